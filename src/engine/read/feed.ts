import { isNamesErased } from '#contract/erasure.ts';
import { splitStreamName, type Entry } from '../journal.ts';
import type { Observer } from '../observer.ts';
import type { Reader } from './reader.ts';
import type { StreamCache } from '../stream-cache.ts';
import type { Stream } from '../stream.ts';

/** Follows all the streams of one kind. */
export interface KindWatcher {
  /** The stream with this id has a new event, on this node or another. */
  touched(id: string): void;
  /** Some events may have gone unannounced. */
  recheck(): Promise<void>;
}

/** Keeps watched streams up with other nodes. What it hears is only a prompt: the journal decides. */
export class Feed {
  heardAt = -Infinity;
  private readonly watchers = new Map<string, Set<KindWatcher>>();

  constructor(
    private readonly cache: StreamCache,
    private readonly reader: Reader,
    private readonly observer: Observer,
  ) {}

  watchKind(kind: string, watcher: KindWatcher): () => void {
    const watchers = this.watchers.get(kind) ?? new Set();
    this.watchers.set(kind, watchers.add(watcher));
    return () => watchers.delete(watcher);
  }

  /** Takes an entry that another node has stored. */
  heard(entry: Entry): void {
    this.heardAt = performance.now();
    this.observer.heard?.(entry.at);
    if (isNamesErased(entry)) this.cache.forgetIdle(entry.stream);
    const stream = this.cache.peek(entry.stream);
    if (stream?.head.version === entry.version - 1) stream.apply([entry]);
    if (stream && stream.head.version < entry.version && stream.listeners.size > 0 && !stream.unreadable)
      this.fillGap(stream);
    const { kind, id } = splitStreamName(entry.stream);
    this.touched(kind, id);
  }

  touched(kind: string, id: string): void {
    for (const watcher of this.watchers.get(kind) ?? []) watcher.touched(id);
  }

  /** Checks everything that is watched against the journal. */
  async recheck(): Promise<void> {
    const watchers = [...this.watchers.values()].flatMap((each) => [...each]);
    await Promise.all([
      ...this.cache.watched().map((stream) => this.reader.readOn(stream)),
      ...watchers.map((watcher) => watcher.recheck()),
    ]);
  }

  /** Should this read fail, the next `recheck` fills the gap. */
  private fillGap(stream: Stream): void {
    this.reader.readOn(stream).catch((error: unknown) => this.observer.trouble('catching up', error));
  }
}
