import type { Prisma } from '#prisma';
import type { Reach } from '#api/access/permit.ts';
import type { Caller } from '#api/caller.ts';
import { orThrow } from '#contract/refusal.ts';
import { patienceMs } from '#engine/unavailable.ts';
import { anyName, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { laneId, type FinishedGame } from '../rules/index.ts';
import { byBowler, byLane, byPerson, byScore, byTime, timeKey } from './game-table.ts';

// These are raw queries, each naming its index: Prisma's filters do not always keep to one.

/** The database gives a scan up when its caller does. */
const maxTimeMS = patienceMs;

export interface GameFilter {
  readonly name?: string | null | undefined;
  /** The ids of one person, the present one first. */
  readonly people?: readonly [string, ...string[]] | undefined;
  /** With `people`: the games that they have disowned, in place of the others. */
  readonly disowned?: boolean | undefined;
  readonly alley?: string | null | undefined;
  readonly since?: Date | null | undefined;
}

export interface StoredGame {
  readonly sortKey: string;
  readonly owner: string;
  readonly game: FinishedGame;
}

const reachOf = ({ people }: GameFilter): Reach => (people ? { person: people[0] } : 'history');

const indexFor = ({ people, name, alley }: GameFilter) =>
  people ? byPerson : name != null ? byBowler : alley != null ? byLane : byTime;

function matching({ name, people, disowned, alley, since }: GameFilter, before?: string) {
  return {
    ...(people && { person: { $in: [...people] }, disowned: disowned ? true : { $ne: true } }),
    ...(name != null && { bowler: foldCase(orThrow(parse(anyName, name, 'name'))) }),
    ...(alley != null && { alley: orThrow(laneId(alley)) }),
    sortKey: { $gte: timeKey(since?.getTime() ?? 0), ...(before !== undefined && { $lt: before }) },
  };
}

async function find(
  caller: Caller,
  reach: Reach,
  filter: Prisma.InputJsonObject,
  options: Prisma.InputJsonObject,
): Promise<StoredGame[]> {
  const projection = { sortKey: 1, owner: 1, game: 1 };
  const rows = await caller.rows(reach, (prisma) =>
    prisma.bowlingGame.findRaw({ filter, options: { ...options, projection } }),
  );
  return (rows as unknown as Record<keyof StoredGame, string>[]).map((row) => ({
    ...row,
    game: JSON.parse(row.game) as FinishedGame,
  }));
}

export async function gameWithId(caller: Caller, id: string): Promise<StoredGame | undefined> {
  return /^[\w-]{1,64}$/.test(id) ? (await find(caller, 'history', { _id: id }, {}))[0] : undefined;
}

/** Newest first, from beyond the sort key `after`. */
export function findGames(
  caller: Caller,
  filter: GameFilter,
  after: string | undefined,
  limit: number,
): Promise<StoredGame[]> {
  return find(caller, reachOf(filter), matching(filter, after), {
    hint: indexFor(filter),
    sort: { sortKey: -1 },
    limit,
  });
}

/** With `since`, the index is entered once for each score, so older games cost nothing. */
export function highScores(
  caller: Caller,
  since: Date | null | undefined,
  limit: number,
): Promise<StoredGame[]> {
  const filter = { counted: true, total: { $gte: 0 }, ...matching({ since }) };
  return find(caller, 'history', filter, { hint: byScore, sort: { total: -1, sortKey: 1 }, limit });
}

const sums = [
  'total',
  'strikes',
  'strikeChances',
  'spares',
  'spareChances',
  'splits',
  'splitsConverted',
] as const;

export interface LeaveCount {
  readonly standing: number[];
  readonly times: number;
  readonly converted: number;
}

export type Statistics = Record<(typeof sums)[number] | 'games' | 'highGame', number> & {
  name: string;
  leaves: LeaveCount[];
};

/** Over one bowler's games that count, added up by the database. */
export async function statistics(caller: Caller, filter: GameFilter): Promise<Statistics | undefined> {
  const reach = reachOf(filter);
  caller.permit.toList(reach);
  const totals = [
    {
      $group: {
        _id: null,
        name: { $first: '$spelling' },
        games: { $sum: 1 },
        highGame: { $max: '$total' },
        ...Object.fromEntries(sums.map((field) => [field, { $sum: `$${field}` }])),
      },
    },
  ];
  const leaves = [
    { $unwind: '$leaves' },
    {
      $group: {
        _id: '$leaves.standing',
        times: { $sum: 1 },
        converted: { $sum: { $toInt: '$leaves.converted' } },
      },
    },
    { $project: { _id: 0, standing: '$_id', times: 1, converted: 1 } },
  ];
  const pipeline = [
    { $match: { ...matching(filter), counted: true } },
    { $sort: { sortKey: 1 } },
    { $facet: { totals, leaves } },
  ];
  const found = await caller.scan(reach, () =>
    caller.rows(reach, (prisma) =>
      prisma.bowlingGame.aggregateRaw({ pipeline, options: { hint: indexFor(filter), maxTimeMS } }),
    ),
  );
  const [result] = found as unknown as { totals: Statistics[]; leaves: LeaveCount[] }[];
  const order = ({ standing }: LeaveCount) => String.fromCharCode(...standing);
  return (
    result?.totals[0] && {
      ...result.totals[0],
      leaves: result.leaves.sort((a, b) => b.times - a.times || (order(a) < order(b) ? -1 : 1)),
    }
  );
}
