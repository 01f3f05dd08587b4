import type { Prisma, PrismaClient } from '#prisma';
import { defineTable } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { foldCase } from '#contract/names.ts';
import { fingerprintsOf } from '../pdn/fingerprint.ts';
import { isSerious } from './rules/arrangement.ts';
import type { Event } from './rules/events.ts';
import { statuses, statusOf, type State, type Status } from './rules/match.ts';

const byPerson = { people: 1, sortKey: 1 } as const;
const inPlayByPerson = { people: 1, status: 1, serious: 1, sortKey: 1 } as const;

export const sortKeyOf = (id: string, { createdAt }: { createdAt: number }) =>
  `${String(createdAt).padStart(15, '0')} ${id}`;

export const matchTable = defineTable('Match', {
  indexes: [
    { key: { status: 1, imported: 1, sortKey: 1 } },
    { key: { players: 1, status: 1, imported: 1, sortKey: 1 } },
    { key: { current: 1, sortKey: 1 } },
    { key: { fingerprints: 1 }, partialFilterExpression: { fingerprints: { $exists: true } } },
    { key: byPerson, partialFilterExpression: { people: { $exists: true } } },
    { key: inPlayByPerson, partialFilterExpression: { people: { $exists: true }, status: 'PLAYING' } },
  ],
  rows({ id, before: { match: was }, after: { match }, event }: Step<State, Event>) {
    if (!match || (was && statusOf(was) === statusOf(match) && event.type !== 'SideGiven')) return [];
    const people = [match.black, match.white].flatMap(({ person }) => person ?? []);
    const fingerprints = fingerprintsOf(match);
    return [
      {
        id,
        sortKey: sortKeyOf(id, match),
        status: statusOf(match),
        current: match.current,
        players: [match.black, match.white].flatMap(({ name }) =>
          name === undefined ? [] : [foldCase(name)],
        ),
        people: people.length > 0 ? people : undefined,
        fingerprints: fingerprints.length > 0 ? fingerprints : undefined,
        serious: isSerious(match) || undefined,
        imported: match.imported || undefined,
      },
    ];
  },
});

export const sortKeys = /^\d{15} [\da-f-]{36}$/;

interface MatchRow {
  readonly id: string;
  readonly sortKey: string;
}

export interface MatchFilter {
  readonly status?: Status | undefined;
  readonly player?: string | undefined;
  readonly imported?: boolean | undefined;
}

/** Newest first, from beyond the sort key `after`. */
export function findMatchRows(
  prisma: PrismaClient,
  { status, player, imported }: MatchFilter,
  take: number,
  after?: string,
): Promise<MatchRow[]> {
  // Naming every value of a filter that was left out lets MongoDB merge ranges of one index, with no sort.
  const filter = {
    ...(player !== undefined && { players: foldCase(player) }),
    status: { $in: status ? [status] : [...statuses] },
    imported: { $in: imported === undefined ? [true, null] : [imported || null] },
    ...(after !== undefined && { sortKey: { $lt: after } }),
  };
  const index = `${player === undefined ? '' : 'players_1_'}status_1_imported_1_sortKey_1`;
  return findRows(prisma, filter, { sort: { sortKey: -1 }, hint: index, limit: take });
}

/** The matches of a person with these ids, in the same order. */
export function findRowsOfPerson(
  prisma: PrismaClient,
  ids: readonly string[],
  take: number,
  after?: string,
): Promise<MatchRow[]> {
  const filter = { people: { $in: [...ids] }, ...(after !== undefined && { sortKey: { $lt: after } }) };
  return findRows(prisma, filter, { sort: { sortKey: -1 }, hint: byPerson, limit: take });
}

export function findRowsInPlay(
  prisma: PrismaClient,
  ids: readonly string[],
  take: number,
): Promise<MatchRow[]> {
  const filter = { people: { $in: [...ids] }, status: 'PLAYING' };
  return findRows(prisma, filter, { sort: { serious: -1, sortKey: -1 }, hint: inPlayByPerson, limit: take });
}

export interface FingerprintRow {
  readonly id: string;
  readonly fingerprints: readonly string[];
  readonly imported?: true;
}

/** The oldest first. */
export async function findRowsByFingerprint(
  prisma: PrismaClient,
  fingerprints: string[],
): Promise<FingerprintRow[]> {
  const options = {
    hint: { fingerprints: 1 },
    sort: { sortKey: 1 },
    projection: { id: '$_id', fingerprints: 1, imported: 1 },
  };
  const found = await prisma.match.findRaw({ filter: { fingerprints: { $in: fingerprints } }, options });
  return found as unknown as FingerprintRow[];
}

export async function findCurrentRow(prisma: PrismaClient): Promise<MatchRow | undefined> {
  return (await findRows(prisma, { current: true }, { sort: { sortKey: -1 }, limit: 1 }))[0];
}

/** Prisma's own filters become `$expr`, which uses no index for a list or for an absent field. */
async function findRows(
  prisma: PrismaClient,
  filter: Prisma.InputJsonObject,
  options: Prisma.InputJsonObject,
): Promise<MatchRow[]> {
  const found = await prisma.match.findRaw({ filter, options: { ...options, projection: { sortKey: 1 } } });
  return (found as unknown as { _id: string; sortKey: string }[]).map(({ _id, sortKey }) => ({
    id: _id,
    sortKey,
  }));
}
