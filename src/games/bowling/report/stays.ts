import { z } from 'zod';
import type { Caller } from '#api/caller.ts';
import { addDays, countDays, type Period } from '#contract/days.ts';
import { day } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { timeKey } from '#database/row-pages.ts';
import { mostDaysReported } from '../desk/rules/limits.ts';
import { refuse } from '../desk/rules/refusals.ts';
import { laneKind } from '../lane/kind.ts';
import { laneTable } from '../lane/lane-table.ts';
import { stayRows, type Stay } from '../lane/visits/stay-table.ts';

/** Business days, both included. */
export const range = z.object({ from: day, to: day });
export type Range = z.output<typeof range>;

export function daysIn({ from, to }: Range): string[] {
  const length = countDays({ from, to });
  orThrow(
    length < 1 ? refuse.reversedDays() : length > mostDaysReported ? refuse.tooManyDays(length) : undefined,
  );
  return Array.from({ length }, (_, index) => addDays(from, index));
}

/** The stays that are under way, of the visits that began in a period. They have no rows yet. */
export async function staysUnderWay(caller: Caller, { from, until }: Period): Promise<Stay[]> {
  const where = { began: { $gte: new Date(from), $lt: new Date(until) } };
  const rows = await caller.query(laneTable.find({ index: 'byId', where }));
  const lanes = await Promise.all(rows.map(({ id }) => caller.trusted.load(laneKind, id)));
  return lanes
    .filter(({ state: { party } }) => party && party.startedAt >= from && party.startedAt < until)
    .flatMap(({ state }) => stayRows(state, caller.node.now()));
}

/** The rows of a period, but for those that were read while they were under way and may have ended since. */
export const endedStays = ({ from, until }: Period, underWay: readonly Stay[]) =>
  ({
    index: 'byTime',
    where: {
      sortKey: { $gte: timeKey(from), $lt: timeKey(until) },
      id: { $nin: underWay.map(({ id }) => id) },
    },
  }) as const;
