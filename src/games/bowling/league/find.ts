import type { Caller } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { byId, byPerson, leagueKind } from './kind.ts';
import type { League, State } from './rules/index.ts';
import { noLeague } from './rules/league.ts';

export interface LeagueAt {
  /** In its one spelling. */
  readonly id: string;
  readonly league: League;
  readonly version: number;
}

/** The league, or NOT_FOUND. */
export function leagueAt({ id, state: { league }, version }: Versioned<State>): LeagueAt {
  if (!league) throw new Refused(noLeague());
  return { id, league, version };
}

export const readLeague = async (caller: Caller, id: string) => leagueAt(await caller.read(leagueKind, id));

interface Row {
  readonly _id: string;
  readonly sortKey: string;
}

export async function findLeagueRows(
  caller: Caller,
  archived: boolean,
  after: string,
  limit: number,
): Promise<Row[]> {
  const query = {
    filter: { archived, sortKey: { $gt: after } },
    options: { hint: byId, sort: { sortKey: 1 }, limit, projection: { sortKey: 1 } },
  };
  return (await caller.rows('history', (prisma) => prisma.league.findRaw(query))) as unknown as Row[];
}

/** The ids of the leagues that a person with these ids bowls in, in order, from beyond `after`. */
export async function leaguesOf(
  caller: Caller,
  ids: readonly [string, ...string[]],
  after: string,
  limit: number,
) {
  const query = {
    filter: { people: { $in: [...ids] }, _id: { $gt: after } },
    options: { hint: byPerson, sort: { _id: 1 }, limit, projection: { _id: 1 } },
  };
  const rows = await caller.rows({ person: ids[0] }, (prisma) => prisma.league.findRaw(query));
  return (rows as unknown as Row[]).map(({ _id }) => _id);
}
