import type { Caller } from '../../../api/caller.ts';
import type { Versioned } from '../../../engine/kind.ts';
import { Refused } from '../../../engine/refusal.ts';
import { byAge, byPerson, tournamentKind } from './kind.ts';
import { noTournament, type State, type Tournament } from './rules/tournament.ts';

export interface TournamentAt {
  /** In its one spelling. */
  readonly id: string;
  readonly tournament: Tournament;
  readonly version: number;
}

/** The tournament, or NOT_FOUND. */
export function tournamentAt({ id, state: { tournament }, version }: Versioned<State>): TournamentAt {
  if (!tournament) throw new Refused(noTournament());
  return { id, tournament, version };
}

export const readTournament = async (caller: Caller, id: string) =>
  tournamentAt(await caller.read(tournamentKind, id));

export const sortKeys = /^\d{15} [\w-]{1,64}$/;

/** The newest first, from beyond the sort key `after`: all of them, or those of a person with these ids. */
export async function findTournamentRows(
  caller: Caller,
  ids: readonly [string, ...string[]] | undefined,
  after = '~',
  limit: number,
) {
  const query = {
    filter: { ...(ids && { people: { $in: [...ids] } }), sortKey: { $lt: after } },
    options: { hint: ids ? byPerson : byAge, sort: { sortKey: -1 }, limit, projection: { sortKey: 1 } },
  };
  const rows = await caller.rows(ids ? { person: ids[0] } : 'history', (prisma) =>
    prisma.tournament.findRaw(query),
  );
  return rows as unknown as { _id: string; sortKey: string }[];
}
