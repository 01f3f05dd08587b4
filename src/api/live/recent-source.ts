import type { Stamp, Typed } from '#contract/kind.ts';
import type { Payer } from '#engine/payer.ts';
import type { StampedEvent } from '#engine/read/past.ts';
import type { Delivery } from './source.ts';
import { StreamSource } from './stream-source.ts';

export const eventsKept = 100;

/** The part of a source that keeps a stream's newest events, so that a reader who keeps up costs no read. */
export abstract class RecentSource<State> extends StreamSource<State> {
  /** There is no gap between them, or before the stream's head. */
  private recent: StampedEvent[] = [];

  protected override heard({ version, at }: Stamp, event?: Typed): void {
    if (!event) this.recent = [];
    else if (this.recent.push({ version, at, event }) > eventsKept) this.recent.shift();
  }

  /** Delivers the first of the `missing` events that lie between a cursor and the head: as many as are ever kept, or fit a page. */
  protected eventsAfter<T>(
    cursor: number,
    missing: number,
    payer: Payer,
    deliver: (events: StampedEvent[]) => Delivery<T>,
  ): Delivery<T> | Promise<Delivery<T>> {
    if (missing <= this.recent.length) return deliver(this.recent.slice(this.recent.length - missing));
    const { engine, kind, id } = this.followed;
    return engine
      .page(kind, id, cursor, Math.min(missing, eventsKept), payer)
      .then((page) => deliver(page.events()));
  }
}
