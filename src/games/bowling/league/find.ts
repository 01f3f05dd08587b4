import type { Reader } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { leagueKind, leagueTable } from './kind.ts';
import type { League, State } from './rules/league.ts';
import { refuse } from './rules/refusals.ts';

export interface LeagueAt {
  /** In its one spelling. */
  readonly id: string;
  readonly league: League;
  readonly version: number;
}

/** The league, or NOT_FOUND. */
export function leagueAt({ id, state: { league, deleted }, version }: Versioned<State>): LeagueAt {
  if (!league) throw new Refused(deleted ? refuse.deleted() : refuse.noLeague());
  return { id, league, version };
}

export const readLeague = async (reader: Reader, id: string) => leagueAt(await reader.read(leagueKind, id));

/** The leagues that a person with these ids bowls in, by id, from beyond the id `after`. */
export function leaguesOf(ids: readonly string[], limit: number, after = '') {
  const where = { people: { $in: ids }, id: { $gt: after } };
  return leagueTable.find({ index: 'byPerson', where, sort: { id: 1 }, limit });
}
