import type { Caller } from '../../../api/caller.ts';
import type { Versioned } from '../../../engine/kind.ts';
import { matchKind } from './kind.ts';
import { findRowsInPlay } from './match-table.ts';
import type { State } from './rules/match.ts';

/** A casual match can be left unfinished for good, so a person may have any number. */
export const mostInPlay = 20;

/** The newest matches in play of a person with these ids. It checks no access of its own. */
export async function matchesInPlay(caller: Caller, ids: readonly string[]): Promise<Versioned<State>[]> {
  const reader = caller.vouched();
  const rows = await reader.locate((prisma) => findRowsInPlay(prisma, ids, mostInPlay));
  const found = await Promise.all(rows.map(({ id }) => reader.read(matchKind, id)));
  return found.filter(({ state }) => state.match?.end === null);
}
