import type { Server } from '#api/trusted.ts';
import { Refused } from '#contract/refusal.ts';
import type { Query } from '#database/row-reader.ts';
import { matchKind } from '../match/kind.ts';
import { matchTable, type Presence } from '../match/match-table.ts';
import type { CommandOf } from '../match/rules/commands.ts';
import { refuse } from '../match/rules/refusals.ts';
import { callLimits } from '../pdn/limits.ts';
import { batchSize } from './import-games.ts';
import { importKind } from './kind.ts';

export type Change = CommandOf<'removeMatch' | 'restoreMatch'>;

/** Gives each match the command, and counts those that it changed. A repeat of its request id counts the same ones. */
export async function changeEach(
  server: Server,
  ids: readonly string[],
  command: Change,
  requestId?: string,
): Promise<number> {
  let changed = 0;
  for (let from = 0; from < ids.length; from += batchSize) {
    const outcomes = await Promise.all(
      ids.slice(from, from + batchSize).map((id) => server.execute(matchKind, id, command, { requestId })),
    );
    changed += outcomes.filter(({ event }) => event !== null).length;
  }
  return changed;
}

/** Throws NOT_FOUND for an import that never came to store a game. */
export async function knownImport(server: Server, given: string): Promise<{ id: string; begunAt: number }> {
  const id = importKind.streamId(given);
  const begunAt = typeof id === 'string' ? (await server.read(importKind, id)).state.begunAt : null;
  if (typeof id !== 'string' || begunAt === null) throw new Refused(refuse.noImport(given));
  return { id, begunAt };
}

/** The next of an import's games that undoing it has yet to remove, or restoring it to bring back. */
export function stillOwed(id: string, type: Change['type']): Query<string[]> {
  const status: Presence = type === 'removeMatch' ? 'FINISHED' : 'UNDONE';
  const rows = matchTable.find({
    index: 'byImport',
    where: { import: id, status },
    sort: { sortKey: 1 },
    limit: callLimits.games,
  });
  return async (reader) => (await rows(reader)).map((row) => row.id);
}

export const countOf = (id: string, status: Presence) =>
  matchTable.count({ import: id, status }, 2 ** 31 - 1);
