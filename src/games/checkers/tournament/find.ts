import { isPublic } from '#api/access/needs.ts';
import type { Caller, Reader } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import type { Paging } from '#database/row-pages.ts';
import { findPerson, idsOf } from '#people/person/find.ts';
import { tournamentKind, tournamentTable } from './kind.ts';
import { refuse } from './rules/refusals.ts';
import { editionOf, type State, type Tournament } from './rules/tournament.ts';

export interface TournamentAt {
  /** In its one spelling. */
  readonly id: string;
  readonly tournament: Tournament;
  readonly version: number;
  readonly edition: number | undefined;
  /** When what last had its id was deleted. */
  readonly since: number | undefined;
}

/** The tournament, or NOT_FOUND. */
export function tournamentAt({ id, state, version }: Versioned<State>): TournamentAt {
  const { tournament, deleted, former } = state;
  if (!tournament) throw new Refused(deleted ? refuse.deleted() : refuse.noTournament());
  return { id, tournament, version, edition: editionOf(state), since: former?.at };
}

export async function findTournament(reader: Reader, id: string): Promise<TournamentAt | null> {
  const found = await reader.read(tournamentKind, id);
  return found.state.tournament && tournamentAt(found);
}

export const readTournament = async (reader: Reader, id: string) =>
  tournamentAt(await reader.read(tournamentKind, id));

export const tournamentsOf = (ids: readonly string[], paging: Paging) =>
  tournamentTable.page({ index: 'byPerson', where: { people: { $in: ids } }, ...paging });

/** All that the caller may read. Where history is private, those are the ones in play and the caller's own. */
export async function readableTournaments(caller: Caller, paging: Paging) {
  const { permit } = caller;
  if (permit.readsAll || isPublic(permit, 'history'))
    return tournamentTable.page({ index: 'byAge', ...paging });
  const person = permit.person && (await findPerson(caller, permit.person));
  if (!isPublic(permit, 'live')) return tournamentsOf(person ? idsOf(person) : [], paging);
  const shown = [
    { pastAt: { $gte: caller.node.now() } },
    ...(person ? [{ people: { $in: idsOf(person) } }] : []),
  ];
  return tournamentTable.page({ where: { $or: shown }, ...paging });
}
