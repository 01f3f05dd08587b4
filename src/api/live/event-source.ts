import type { StampedEvent } from '#engine/read/past.ts';
import { publicEvents, type GameEvent } from '../public-events.ts';
import { RecentSource } from './recent-source.ts';
import type { Delivery, Source } from './source.ts';
import type { Followed } from './stream-source.ts';

/** Every event of a stream, in order. A reader that is far behind is served from the journal. */
export class EventSource extends RecentSource<unknown> implements Source<GameEvent> {
  constructor(
    followed: Followed<unknown>,
    private readonly after: number,
  ) {
    super({ ...followed, audience: `${followed.audience} ${after}` });
  }

  next(cursor = this.after) {
    const missing = (this.head()?.version ?? 0) - cursor;
    if (missing <= 0) return undefined;
    const events = this.eventsAfter(cursor, missing);
    return Array.isArray(events)
      ? this.deliver(cursor, events)
      : events.then((read) => this.deliver(cursor, read));
  }

  private deliver(from: number, events: StampedEvent[]): Delivery<GameEvent> {
    const cursor = from + events.length;
    return { values: publicEvents(this.followed.kind, events), cursor, key: `${from}-${cursor}` };
  }
}
