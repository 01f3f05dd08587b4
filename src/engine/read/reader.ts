import { Batcher } from '../batcher.ts';
import type { Entry, EntryKey, Journal, RequestKey } from '../journal.ts';
import { entriesAtOnce, type Past } from './past.ts';
import type { Stream } from '../stream.ts';
import { bounded, Unreadable } from '../unavailable.ts';

const headOf = ({ name, head }: Stream): EntryKey => ({ stream: name, version: head.version });

/** Reads the journal for many streams at once. Every read begins after it was asked for. */
export class Reader {
  private readonly pages = new Batcher<Stream, Set<Stream>>((streams) => bounded(this.load(streams)), 1000);
  private readonly lookUps = new Batcher<RequestKey, Entry[]>(
    (requests) => bounded(this.journal.requests(requests)),
    200,
  );

  constructor(
    private readonly journal: Journal,
    private readonly past: Past,
  ) {}

  /**
   * Brings a stream up to the journal's newest version, or to an event that cannot be read. A long one takes a
   * page in each batch, so the streams beside it do not wait for its end.
   */
  async readOn(stream: Stream): Promise<void> {
    for (let more = true; more;)
      more = (await this.pages.add(stream)).has(stream) || (stream.outdated && (await this.renew(stream)));
  }

  /** As `readOn`, and throws `Unreadable` for a stream that has stopped. */
  async catchUp(stream: Stream): Promise<void> {
    await this.readOn(stream);
    if (stream.unreadable) throw stream.unreadable;
  }

  /** The entry that a request wrote, if it wrote one. */
  async lookUp(stream: string, requestId: string): Promise<Entry | undefined> {
    const found = await this.lookUps.add({ stream, requestId });
    return found.find((entry) => entry.stream === stream && entry.requestId === requestId);
  }

  /** Takes the stream past an erasure, to a state made from the rewritten events. Says whether it could. */
  private async renew(stream: Stream): Promise<boolean> {
    const version = stream.head.version + 1;
    try {
      stream.advance(await this.past.stateAt(stream, version));
      return true;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      stream.stop(`at version ${error.version}, ${error.why}`);
      return false;
    }
  }

  /** Reads a page of each stream, and gives those that may have more. */
  private async load(asked: Stream[]): Promise<Set<Stream>> {
    const all = [...new Set(asked)];
    const cold = all.filter((stream) => !stream.loaded);
    const [moved] = await Promise.all([
      this.probe(all.filter((stream) => stream.loaded)),
      this.restore(cold.filter((stream) => !stream.unreadable)),
    ]);
    const reads = [...cold, ...moved].map((stream) => ({
      stream,
      version: stream.head.version,
      stopped: stream.unreadable,
    }));
    const pages = new Map(reads.map(({ stream }) => [stream.name, [] as Entry[]]));
    const keys = reads.map(({ stream }) => headOf(stream));
    for (const entry of await this.journal.after(keys, entriesAtOnce)) pages.get(entry.stream)?.push(entry);

    const behind = new Set<Stream>();
    for (const { stream, version, stopped } of reads) {
      const page = pages.get(stream.name) ?? [];
      if (stopped && page.length === 0) stream.mend();
      stream.apply(page);
      if (!stream.unreadable && stream.head.version >= version + entriesAtOnce) behind.add(stream);
    }
    const ended = reads
      .map(({ stream }) => stream)
      .filter((each) => !each.unreadable && !each.outdated && !behind.has(each));
    await this.checkEnds(ended.filter(({ loaded, head }) => !loaded && head.version > 0));
    for (const stream of behind) stream.loaded = false;
    for (const stream of ended) stream.loaded = !stream.unreadable && !stream.outdated;
    return behind;
  }

  /** A page also comes short where its last versions are lost. A write would then be spliced into the history. */
  private async checkEnds(streams: Stream[]): Promise<void> {
    for (let left = streams; left.length > 0;) {
      const strays = await this.journal.firstBeyond(left.map(headOf));
      if (strays.length === 0) return;
      for (const stray of strays) left.find(({ name }) => name === stray.stream)?.apply([stray]);
      left = left.filter(({ name }) => !strays.some(({ stream }) => stream === name));
    }
  }

  /** Which streams have moved on. Most have not, and a look for one key each is the cheapest way to know. */
  private async probe(warm: Stream[]): Promise<Stream[]> {
    if (warm.length === 0) return [];
    const next = await this.journal.at(
      warm.map(({ name, head }) => ({ stream: name, version: head.version + 1 })),
    );
    const moved = new Set(next.map(({ stream }) => stream));
    return warm.filter(({ name }) => moved.has(name));
  }

  private async restore(streams: Stream[]): Promise<void> {
    if (streams.length === 0) return;
    const found = await this.journal.snapshots(streams.map(({ name }) => name));
    const snapshots = new Map(found.map((snapshot) => [snapshot.stream, snapshot]));
    for (const stream of streams) {
      const snapshot = snapshots.get(stream.name);
      if (snapshot) stream.restore(snapshot);
    }
  }
}
