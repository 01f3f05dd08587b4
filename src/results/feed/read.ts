import { RecentSource } from '#api/live/recent-source.ts';
import type { Source } from '#api/live/source.ts';
import type { Followed } from '#api/live/stream-source.ts';
import { otherHistory } from '#api/position.ts';
import type { Engine } from '#engine/engine.ts';
import { isNamesErased } from '#contract/erasure.ts';
import type { Payer } from '#engine/payer.ts';
import type { StampedEvent } from '#engine/read/past.ts';
import { field } from '#contract/fields.ts';
import { allResults, feedKind, versionOf, type Announced, type Feed } from './kind.ts';

export interface ResultEvent {
  readonly id: string;
  readonly number: number;
  readonly at: Date;
  readonly type: string;
  readonly data: object;
}

/** The time sets it apart from the same number on a database that was restored or begun again. */
const idOf = (number: number, decidedAt: number) => `result_${number}_${decidedAt.toString(36)}`;

/** Reads a result's id as its number. */
export const numberInId = field('the id of a result', (given) => {
  const number = /^result_([1-9]\d{0,9})_[\da-z]{1,12}$/.exec(String(given))?.[1];
  return number === undefined ? undefined : Number(number);
});

function resultsIn(events: readonly StampedEvent[]): ResultEvent[] {
  return events
    .filter(({ event }) => !isNamesErased(event))
    .map(({ event }) => event as Announced)
    .map(({ number, decidedAt, result, data }) => ({
      id: idOf(number, decidedAt),
      number,
      at: new Date(decidedAt),
      type: result,
      data,
    }));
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

/** Refuses a reader who claims to have a number that the feed lacks, or with `id`, another result under it. */
export async function checkReader(
  engine: Pick<Engine, 'read' | 'events'>,
  after: number,
  id: string | undefined,
): Promise<void> {
  if (after === 0) return;
  const {
    results: [last],
    count,
  } = await readResults(engine, after - 1, 1);
  if (!last || (id !== undefined && last.id !== id)) throw otherHistory(id ?? `result ${after}`, count);
}

/** Every result after a number, in order. */
export class ResultSource extends RecentSource<Feed> implements Source<ResultEvent> {
  constructor(
    followed: Followed<Feed>,
    private readonly after: number,
  ) {
    super(followed);
  }

  next(given: number | undefined, payer: Payer) {
    const cursor = given ?? this.after;
    const head = this.head();
    if (!head || cursor >= head.state.count) return undefined;
    const from = versionOf(head.state, cursor + 1) - 1;
    return this.eventsAfter(from, head.version - from, payer, (events) => {
      const values = resultsIn(events);
      return { values, cursor: cursor + values.length, key: `${cursor} ${values.length} ${head.version}` };
    });
  }
}
