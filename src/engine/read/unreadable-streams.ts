import { LRUCache } from 'lru-cache';
import type { Observer } from '../observer.ts';
import type { Unreadable } from '../unavailable.ts';

/** The streams in which this node has met an event that it cannot read. It outlasts their stay in the cache. */
export class UnreadableStreams {
  private readonly versions = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly observer: Observer) {}

  get count(): number {
    return this.versions.size;
  }

  /** Tells the observer, unless it knows. */
  met({ stream, version, why }: Unreadable): void {
    if (this.versions.get(stream) === version) return;
    this.versions.set(stream, version);
    this.observer.unreadable?.(stream, version, why);
  }

  mended(stream: string): void {
    this.versions.delete(stream);
  }
}
