import { newestUuidFirst, timeKey, type Paging } from '#database/row-pages.ts';
import { defineTable } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { foldCase } from '#contract/names.ts';
import { fingerprintsOf } from '../pdn/fingerprint.ts';
import { isSerious } from './rules/arrangement.ts';
import { changesRecord, type Event } from './rules/events.ts';
import { statuses, statusOf, storedIn, type State, type Status } from './rules/match.ts';

/** Of an imported match: in the lists, removed by itself, or removed with its whole import. */
export type Presence = 'FINISHED' | 'REMOVED' | 'UNDONE';

export const matchTable = defineTable('Match', {
  indexes: {
    byStatus: { key: { status: 1, imported: 1, sortKey: 1 } },
    byPlayer: { key: { players: 1, status: 1, imported: 1, sortKey: 1 } },
    byCurrent: { key: { current: 1, sortKey: 1 } },
    byFingerprint: { key: { fingerprints: 1 }, partialFilterExpression: { fingerprints: { $exists: true } } },
    byPerson: { key: { people: 1, sortKey: 1 }, partialFilterExpression: { people: { $exists: true } } },
    byImport: {
      key: { import: 1, status: 1, sortKey: 1 },
      partialFilterExpression: { import: { $exists: true } },
    },
    inPlayByPerson: {
      key: { people: 1, status: 1, serious: 1, sortKey: 1 },
      partialFilterExpression: { people: { $exists: true }, status: 'PLAYING' },
    },
  },
  order: newestUuidFirst,
  // A removed match keeps its row, so that its import can bring it back and a later one knows it. Lists go by status.
  rows({ id, before: { match: was }, after, event }: Step<State, Event>) {
    const match = storedIn(after);
    if (!match) return [];
    const removal: Presence | undefined = after.deleted && (after.deleted.undone ? 'UNDONE' : 'REMOVED');
    const status = removal ?? statusOf(match);
    if (was && statusOf(was) === status && !changesRecord(event)) return [];
    const people = [match.black, match.white].flatMap(({ person }) => person ?? []);
    // An import must not bring back moves that their tournament has dropped.
    const fingerprints = removal && match.entered ? [] : fingerprintsOf(match);
    return [
      {
        id,
        sortKey: timeKey(match.createdAt, id),
        status,
        current: match.current,
        players: [match.black, match.white].flatMap(({ name }) =>
          name === undefined ? [] : [foldCase(name)],
        ),
        people: people.length > 0 ? people : undefined,
        fingerprints: fingerprints.length > 0 ? fingerprints : undefined,
        serious: isSerious(match) || undefined,
        imported: match.imported || undefined,
        import: match.import,
      },
    ];
  },
});

interface MatchFilter {
  readonly status?: Status | null | undefined;
  readonly player?: string | undefined;
  readonly imported?: boolean | null | undefined;
}

export function matchPage({ status, player, imported }: MatchFilter, paging: Paging) {
  // Naming every value of a filter that was left out lets MongoDB merge ranges of one index, with no sort.
  const where = {
    players: player && foldCase(player),
    status: { $in: status ? [status] : statuses },
    imported: { $in: imported == null ? [true, null] : [imported || null] },
  };
  return matchTable.page({ index: player === undefined ? 'byStatus' : 'byPlayer', where, ...paging });
}

export const matchesOfPerson = (ids: readonly string[], paging: Paging) =>
  matchTable.page({
    index: 'byPerson',
    where: { people: { $in: ids }, status: { $in: statuses } },
    select: ['people'],
    ...paging,
  });
