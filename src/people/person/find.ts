import type { Caller, Reader } from '#api/caller.ts';
import { isUuid } from '#api/derived-id.ts';
import { Refused } from '#contract/refusal.ts';
import { refuse } from '../refusals.ts';
import { personKind } from './kind.ts';
import type { Person } from './rules.ts';

/** A person under the id that they have now. */
export interface Found extends Person {
  readonly id: string;
}

/** Every id that their games may name. */
export const idsOf = ({ id, formerIds }: Found): [string, ...string[]] => [id, ...formerIds];

/** Follows merges, and finds the erased and the removed too. It checks no access of its own. */
export async function trace(reader: Reader, given: string): Promise<Found | undefined> {
  const id = given.toLowerCase();
  const person = isUuid(id) ? (await reader.read(personKind, id)).state.person : null;
  if (!person) return undefined;
  return person.mergedInto ? trace(reader, person.mergedInto) : { ...person, id };
}

/** For a caller who has been allowed to know of this person. */
export async function findPerson(caller: Caller, id: string): Promise<Found | undefined> {
  const found = await trace(caller.trusted, id);
  return found?.erased || found?.removedAt ? undefined : found;
}

/** As `findPerson`, or NOT_FOUND. */
export async function knownPerson(caller: Caller, id: string): Promise<Found> {
  const found = await findPerson(caller, id);
  if (!found) throw new Refused(refuse.noPerson(id));
  return found;
}

/** As `knownPerson`, for each id that is given. */
export const knownPeople = (caller: Caller, ids: readonly (string | null | undefined)[]) =>
  Promise.all(ids.map(async (id) => (id == null ? undefined : knownPerson(caller, id.toLowerCase()))));

/** The newest of each sort of thing, in every game that is served, that names these ids. */
export async function latestOf(caller: Caller, ids: readonly [string, ...string[]], most: number) {
  const played = [];
  for (const history of caller.node.histories.values())
    played.push(...(await history.latest(caller, ids, most)));
  return played;
}
