import type { PrismaClient } from '#prisma';
import { putRow, type TableDefinition } from '../../database/rows.ts';
import type { RowChange, Step } from '../../engine/game.ts';
import type { Event } from './rules/events.ts';
import { statusOf, type State, type Status } from './rules/match.ts';

export const matchTable: TableDefinition = {
  model: 'Match',
  collection: 'matches',
  indexes: [{ key: { sortKey: 1 } }, { key: { status: 1, sortKey: 1 } }, { key: { current: 1, sortKey: 1 } }],
};

export const sortKeys = /^\d{15} [\da-f-]{36}$/;

export function matchRows({ id, before, after: { match } }: Step<State, Event>): RowChange[] {
  if (!match || (before.match && statusOf(before.match) === statusOf(match))) return [];
  const sortKey = `${String(match.createdAt).padStart(15, '0')} ${id}`;
  return [putRow('Match', { id, sortKey, status: statusOf(match), current: match.current })];
}

/** Newest first, from beyond the sort key `after`. */
export function findMatchRows(
  prisma: PrismaClient,
  filter: { status?: Status | undefined; current?: true },
  take: number,
  after?: string,
): Promise<{ id: string; sortKey: string }[]> {
  return prisma.match.findMany({
    where: { ...filter, sortKey: after === undefined ? undefined : { lt: after } },
    orderBy: { sortKey: 'desc' },
    select: { id: true, sortKey: true },
    take,
  });
}
