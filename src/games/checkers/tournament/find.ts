import type { Reach } from '#api/access/permit.ts';
import type { Caller } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { findPerson, idsOf } from '#people/person/find.ts';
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

type Ids = readonly [string, ...string[]];

interface Row {
  readonly _id: string;
  readonly sortKey: string;
}

async function findRows(
  caller: Caller,
  reach: Reach,
  filter: object,
  hint: object | undefined,
  after = '~',
  limit: number,
) {
  const query = {
    filter: { ...filter, sortKey: { $lt: after } },
    options: { ...(hint && { hint }), sort: { sortKey: -1 }, limit, projection: { sortKey: 1 } },
  };
  return (await caller.rows(reach, (prisma) => prisma.tournament.findRaw(query))) as unknown as Row[];
}

const enteredBy = (ids: Ids) => ({ people: { $in: [...ids] } });

/**
 * The newest first, from beyond the sort key `after`: those of a person with these ids, or else all that the caller may
 * read. Where history is private, those are the ones in play and the caller's own.
 */
export async function findTournamentRows(
  caller: Caller,
  ids: Ids | undefined,
  after: string | undefined,
  limit: number,
): Promise<Row[]> {
  const { permit } = caller;
  if (ids) return findRows(caller, { person: ids[0] }, enteredBy(ids), byPerson, after, limit);
  if (permit.lists('history')) return findRows(caller, 'history', {}, byAge, after, limit);
  const person = permit.person && (await findPerson(caller, permit.person));
  if (person && !permit.lists('live')) return findTournamentRows(caller, idsOf(person), after, limit);
  const shown = [{ pastAt: { $gte: caller.now() } }, ...(person ? [enteredBy(idsOf(person))] : [])];
  return findRows(caller, 'live', { $or: shown }, undefined, after, limit);
}
