import { Conflict, type Entry, type Journal } from '#engine/journal.ts';
import { quote } from '#contract/fields.ts';
import { entryId } from '../journal/stored-entry.ts';
import { BadLine } from './export-format.ts';

const mostEvents = 2000;
const mostCharacters = 2_000_000;

/** A line that only the database could tell was bad, some lines later. */
export class RepeatedLine extends BadLine {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** The events that an import writes in one transaction. */
export class ImportBatch {
  private readonly lines = new Map<Entry, number>();
  private characters = 0;

  get full(): boolean {
    return this.lines.size >= mostEvents || this.characters >= mostCharacters;
  }

  add(entry: Entry, line: number): void {
    this.lines.set(entry, line);
    this.characters += entry.data.length;
  }

  async write(journal: Journal): Promise<void> {
    if (this.lines.size === 0) return;
    try {
      await journal.append([...this.lines.keys()], []);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      throw (await this.findRepeat(journal)) ?? new Error('Something else is writing to the database.');
    }
  }

  private async findRepeat(journal: Journal): Promise<RepeatedLine | undefined> {
    const entries = [...this.lines.keys()];
    const requestKey = ({ stream, requestId }: Entry) => `${stream} ${requestId}`;
    const keys = new Set((await journal.at(entries)).map(entryId));
    const requests = new Set((await journal.requests(entries)).map(requestKey));
    for (const [entry, line] of this.lines) {
      if (keys.has(entryId(entry)))
        return new RepeatedLine(line, `${entry.stream} already has a version ${entry.version}`);
      if (requests.has(requestKey(entry)))
        return new RepeatedLine(line, `${entry.stream} already has the request id ${quote(entry.requestId)}`);
      keys.add(entryId(entry));
      requests.add(requestKey(entry));
    }
    return undefined;
  }
}
