import type { Caller } from '#api/caller.ts';
import { orThrow } from '#contract/refusal.ts';
import { timeKey, type Paging } from '#database/row-pages.ts';
import { anyName, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { laneId, type FinishedGame } from '../rules/index.ts';
import { gameTable } from './game-table.ts';

export interface GameFilter {
  readonly name?: string | null | undefined;
  /** The ids of one person, the present one first. */
  readonly people?: readonly [string, ...string[]] | undefined;
  /** With `people`: the games that they have disowned, in place of the others. */
  readonly disowned?: boolean | undefined;
  readonly alley?: string | null | undefined;
  readonly since?: Date | null | undefined;
}

function matching({ name, people, disowned, alley, since }: GameFilter) {
  return {
    index: people ? 'byPerson' : name != null ? 'byBowler' : alley != null ? 'byLane' : 'byTime',
    where: {
      ...(people && { person: { $in: people }, disowned: disowned ? true : { $ne: true } }),
      ...(name != null && { bowler: foldCase(orThrow(parse(anyName, name, 'name'))) }),
      ...(alley != null && { alley: orThrow(laneId(alley)) }),
      sortKey: { $gte: timeKey(since?.getTime() ?? 0) },
    },
  } as const;
}

const gameIn = ({ game }: { game: string }) => JSON.parse(game) as FinishedGame;

/** With the lane that owns it. */
export async function gameWithId(caller: Caller, id: string) {
  if (!/^[\w-]{1,64}$/.test(id)) return undefined;
  const [row] = await caller.query(gameTable.find({ where: { id }, select: ['owner', 'game'] }));
  return row && { owner: row.owner, game: gameIn(row) };
}

/** Newest first. */
export async function findGames(caller: Caller, filter: GameFilter, paging: Paging) {
  const page = await caller.query(gameTable.page({ ...paging, ...matching(filter), select: ['game'] }));
  return { ...page, rows: page.rows.map(gameIn) };
}

/** With `since`, the index is entered once for each score, so older games cost nothing. */
export async function highScores(caller: Caller, since: GameFilter['since'], limit: number) {
  const where = { counted: true, total: { $gte: 0 }, ...matching({ since }).where };
  const best = gameTable.find({
    index: 'byScore',
    where,
    sort: { total: -1, sortKey: 1 },
    limit,
    select: ['game'],
  });
  return (await caller.query(best)).map(gameIn);
}

export interface LeaveCount {
  readonly standing: number[];
  readonly times: number;
  readonly converted: number;
}

const groupings = {
  totals: {
    fields: {
      name: { $first: '$spelling' },
      games: { $sum: 1 },
      highGame: { $max: '$total' },
      totalPins: { $sum: '$total' },
      strikes: { $sum: '$strikes' },
      strikeChances: { $sum: '$strikeChances' },
      spares: { $sum: '$spares' },
      spareChances: { $sum: '$spareChances' },
      splits: { $sum: '$splits' },
      splitsConverted: { $sum: '$splitsConverted' },
    },
  },
  leaves: {
    unwind: '$leaves',
    by: '$leaves.standing',
    fields: {
      standing: { $first: '$leaves.standing' },
      times: { $sum: 1 },
      converted: { $sum: { $toInt: '$leaves.converted' } },
    },
  },
};

type Totals = Record<Exclude<keyof typeof groupings.totals.fields, 'name'>, number> & { name: string };

/** Over one bowler's games that count, added up by the database. */
export async function statistics(caller: Caller, filter: GameFilter) {
  const { index, where } = matching(filter);
  const summary = gameTable.summarize<{ totals: Totals; leaves: LeaveCount }>(
    { index, where: { ...where, counted: true } },
    groupings,
  );
  const { totals, leaves } = await caller.scan(() => caller.query(summary));
  const order = ({ standing }: LeaveCount) => String.fromCharCode(...standing);
  leaves.sort((a, b) => b.times - a.times || (order(a) < order(b) ? -1 : 1));
  const [all] = totals;
  return all && { ...all, average: Math.floor(all.totalPins / all.games), allLeaves: leaves };
}
