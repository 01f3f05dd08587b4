import { RecentSource } from '../../api/live/recent-source.ts';
import type { Delivery, Source } from '../../api/live/source.ts';
import type { Followed } from '../../api/live/stream-source.ts';
import type { Engine } from '../../engine/engine.ts';
import { isNamesErased } from '../../engine/erasure.ts';
import type { StampedEvent } from '../../engine/past.ts';
import { allResults, feedKind, versionOf, type Announced, type Feed } from './kind.ts';

export interface ResultEvent {
  readonly number: number;
  readonly at: Date;
  readonly type: string;
  readonly data: object;
}

function resultsIn(events: readonly StampedEvent[]): ResultEvent[] {
  return events
    .filter(({ event }) => !isNamesErased(event))
    .map(({ event }) => event as Announced)
    .map(({ number, decidedAt, result, data }) => ({ number, at: new Date(decidedAt), type: result, data }));
}

/** Up to `most` of the results after a number, and how many there are in all. */
export async function readResults(
  engine: Pick<Engine, 'read' | 'events'>,
  after: number,
  most: number,
): Promise<{ results: ResultEvent[]; count: number }> {
  const { state: feed } = await engine.read(feedKind, allResults);
  const { count } = feed;
  if (after >= count) return { results: [], count };
  const [from, to] = [versionOf(feed, after + 1) - 1, versionOf(feed, Math.min(count, after + most))];
  return { results: resultsIn(await engine.events(feedKind, allResults, from, to - from)), count };
}

/** Every result after a number, in order. */
export class ResultSource extends RecentSource<Feed> implements Source<ResultEvent> {
  constructor(
    followed: Followed<Feed>,
    private readonly after: number,
  ) {
    super(followed);
  }

  next(cursor = this.after) {
    const head = this.head();
    if (!head || cursor >= head.state.count) return undefined;
    const from = versionOf(head.state, cursor + 1) - 1;
    const deliver = (events: StampedEvent[]): Delivery<ResultEvent> => {
      const values = resultsIn(events);
      return { values, cursor: cursor + values.length, key: `${cursor} ${values.length} ${head.version}` };
    };
    const events = this.eventsAfter(from, head.version - from);
    return Array.isArray(events) ? deliver(events) : events.then(deliver);
  }
}
