import type { Caller, Reader } from '#api/caller.ts';
import { pausesFor, type Pause } from '#api/slices.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { leagueKind, leagueTable } from './kind.ts';
import type { League, State } from './rules/league.ts';
import { refuse } from './rules/refusals.ts';
import { season } from './rules/season/season.ts';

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

/** Scores a season week by week. What is worked out from it afterwards finds that done. */
export async function scoreInSlices(league: League, pause: Pause): Promise<void> {
  for (let week = 1; week <= league.weeks.length; week++) {
    season(league, week);
    await pause();
  }
}

/** For a client, who is about to be shown the league. */
export async function readScored(caller: Caller, id: string): Promise<LeagueAt> {
  const found = await readLeague(caller, id);
  await scoreInSlices(found.league, pausesFor(caller.payer));
  return found;
}

/** The leagues that a person with these ids bowls in, by id, from beyond the id `after`. */
export function leaguesOf(ids: readonly string[], limit: number, after = '') {
  const where = { people: { $in: ids }, id: { $gt: after } };
  return leagueTable.find({ index: 'byPerson', where, sort: { id: 1 }, limit });
}
