import type { Reader } from '#api/caller.ts';
import type { Target } from '#database/erasure/target.ts';
import { idsOf, trace, type Found } from '../person/find.ts';
import { personKind } from '../person/kind.ts';

const registeredIn = (reader: Reader) => async (id: string) => !(await trace(reader, id))?.erased;

export function nameTarget(reader: Reader, name: string): Target {
  return { names: [name], people: [], isRegistered: registeredIn(reader) };
}

/** Every id and name of a person, with those of the people who were merged into them. */
export async function personTarget(reader: Reader, found: Found): Promise<Target> {
  const people = idsOf(found);
  const streams = await Promise.all(people.map((id) => reader.read(personKind, id)));
  const names = streams.flatMap(({ state: { person } }) =>
    person ? [person.name, ...person.formerNames] : [],
  );
  return { names: [...new Set(names)], people, isRegistered: registeredIn(reader) };
}
