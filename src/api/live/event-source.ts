import type { Payer } from '#engine/payer.ts';
import { publicEvents, type GameEvent } from '../public-events.ts';
import { RecentSource } from './recent-source.ts';
import type { Source } from './source.ts';
import type { Followed } from './stream-source.ts';

/** Every event of a stream, in order. A reader that is far behind is served from the journal. */
export class EventSource extends RecentSource<unknown> implements Source<GameEvent> {
  constructor(
    followed: Followed<unknown>,
    private readonly after: number,
  ) {
    super({ ...followed, audience: `${followed.audience} ${after}` });
  }

  next(given: number | undefined, payer: Payer) {
    const cursor = given ?? this.after;
    const missing = (this.head()?.version ?? 0) - cursor;
    if (missing <= 0) return undefined;
    return this.eventsAfter(cursor, missing, payer, (events) => {
      const end = cursor + events.length;
      return { values: publicEvents(this.followed.kind, events), cursor: end, key: `${cursor}-${end}` };
    });
  }
}
