import { z } from 'zod';
import type { Eraser } from '#contract/erasure.ts';
import type { EventOf, StreamKind } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { resultStream, type NameInResult, type Result } from '#contract/result.ts';
import { storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';

/** There is one stream of this kind. */
export const allResults = resultStream.id;

const name = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  what: storedText,
  holder: storedText,
  person: storedId.optional(),
});

/** These are stored for good. `result` is the result's own type. */
const events = {
  Announced: z.object({
    number: storedNumber(1),
    decidedAt: storedTime,
    result: storedText,
    data: z.custom<object>((data) => typeof data === 'object' && data !== null, 'must be an object'),
    names: z.array(name).optional(),
  }),
};

export type Announced = EventOf<typeof events>;

interface Announce {
  readonly type: 'announce';
  readonly result: Result;
  readonly decidedAt: number;
}

export interface Feed {
  readonly count: number;
  /** An erasure takes a version and no number. From each `number` on, the versions are so far `ahead`. */
  readonly shifts: readonly { readonly number: number; readonly ahead: number }[];
}

export const versionOf = ({ shifts }: Feed, number: number) =>
  number + (shifts.findLast((shift) => shift.number <= number)?.ahead ?? 0);

function withoutName(data: unknown, path: NameInResult['path'], erase: (name: string) => string): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return typeof data === 'string' ? erase(data) : data;
  const inner = withoutName((data as Record<PropertyKey, unknown>)[key], rest, erase);
  return Array.isArray(data) ? data.with(Number(key), inner) : { ...(data as object), [key]: inner };
}

const erase = (event: Announced, eraser: Eraser): Announced => ({
  ...event,
  data: (event.names ?? []).reduce<unknown>(
    (data, { path, ...bearer }) =>
      withoutName(data, path, (each) => eraser.name(each, { ...bearer, copied: true })),
    event.data,
  ) as object,
});

export const feedKind: StreamKind<Feed, Announce, Announced> = {
  name: resultStream.kind,
  snapshotFormat: 1,
  events,
  streamId: (id) => (id === allResults ? id : new Refusal('NOT_FOUND', 'There is one stream of results.')),
  initial: () => ({ count: 0, shifts: [] }),
  check: (command) => command as Announce,
  decide: ({ count }, { result: { type, data, names }, decidedAt }) => ({
    type: 'Announced',
    number: count + 1,
    decidedAt,
    result: type,
    data,
    names,
  }),
  evolve: (feed, { number }, { version }) => ({
    count: number,
    shifts:
      versionOf(feed, number) === version
        ? feed.shifts
        : [...feed.shifts, { number, ahead: version - number }],
  }),
  publish: ({ result, data }) => ({ type: result, data }),
  erase,
};
