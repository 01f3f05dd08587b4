import { streamName, type Entry, type Journal } from '../journal.ts';
import { bounded } from '../unavailable.ts';

/** Reads the journal as it is stored, with no rules. So it also reads a stream that has stopped. */
export class Stored {
  constructor(private readonly journal: Journal) {}

  entries(kind: string, id: string, after: number, count: number): Promise<Entry[]> {
    return bounded(this.journal.after([{ stream: streamName(kind, id), version: after }], count));
  }

  last(kind: string, id: string): Promise<Entry | undefined> {
    return bounded(this.journal.last(streamName(kind, id)));
  }

  /** The names of up to `count` of a kind's streams, in the journal's order, beyond the one with the id `after`. */
  async streams(kind: string, after: string | undefined, count: number): Promise<string[]> {
    const found: string[] = [];
    while (found.length < count) {
      const passed = found.at(-1) ?? (after === undefined ? undefined : streamName(kind, after));
      const next = await bounded(this.journal.nextStream(kind, passed));
      if (next === undefined) break;
      found.push(next);
    }
    return found;
  }
}
