import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import type { Eraser } from '#contract/erasure.ts';
import type { EventOf, Stamp, Versioned } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { afterChange, fromServer, name, optional, personId } from '#contract/fields.ts';
import { storedId, storedText } from '#contract/stored.ts';
import { refuse } from '../refusals.ts';

/** A query names each of a person's ids, and MongoDB merges at most 200 ranges of an index without a sort. */
const mostIds = 100;
const namesKept = 100;

export interface Person {
  readonly name: string;
  /** What tells them from a namesake. */
  readonly note?: string | undefined;
  readonly createdAt: number;
  /** The names before this one, the latest last. An erasure looks for them in free text. */
  readonly formerNames: readonly string[];
  /** Those of the people who were merged into this one. */
  readonly formerIds: readonly string[];
  readonly mergedInto?: string | undefined;
  readonly erased?: true | undefined;
}

export interface State {
  readonly id: string;
  /** Null until they are created. */
  readonly person: Person | null;
}

const described = z.object({ name: storedText, note: storedText.optional() });

/** These are stored for good. A field may be added, if it is optional, and none may change. */
export const events = {
  PersonCreated: described.extend({ invitation: storedId.optional() }),
  PersonUpdated: described,
  PersonMerged: z.object({ into: storedId }),
  IdsTaken: z.object({ ids: z.array(storedId) }),
  PersonErased: z.unknown(),
};

export type Event = EventOf<typeof events>;

const note = name.describe('What tells them from a namesake, in up to 60 characters.');

export const commands = {
  create: command({
    mutation: 'createPerson',
    about: 'Two people may have the same name.',
    input: { name, note: optional(note), invitation: fromServer<string | undefined>() },
    needs: 'desk',
  }),
  update: command({
    mutation: 'updatePerson',
    about:
      'Renames a person, or changes their note. A field left out stays as it is, and a null note clears it. Games keep the name that they were played under.',
    input: { name: optional(name), note: note.nullish() },
    needs: 'desk',
  }),
  merge: command({ mutation: false, input: { drop: personId }, needs: 'desk' }),
  erase: command({ mutation: false, input: {}, needs: 'operator' }),
};

export type Command = CommandIn<typeof commands>;

export const check = checkOf(commands);

/** The person, while this is still their stream. */
export const presentIn = ({ person }: State) =>
  person && !person.mergedInto && !person.erased ? person : undefined;

function absence({ id, person }: State): Refusal {
  return person?.mergedInto ? refuse.merged() : refuse.noPerson(id);
}

export function decide(state: State, command: Command): Event | null | Refusal {
  if (command.type === 'merge') throw new Error('A merge is decided on both its people, by decideTogether.');
  if (command.type === 'create') {
    const { type, ...fields } = command;
    return state.person ? refuse.personExists(state.id) : { type: 'PersonCreated', ...fields };
  }
  if (command.type === 'erase' && state.person?.erased) return null;
  const person = presentIn(state);
  if (!person) return absence(state);
  if (command.type === 'erase') return { type: 'PersonErased' };
  const next = { name: command.name ?? person.name, note: afterChange(command.note, person.note) };
  return next.name === person.name && next.note === person.note ? null : { type: 'PersonUpdated', ...next };
}

/** A merge: the person who is kept, then the one who is dropped. */
export function decideTogether([keep, drop]: readonly Versioned<State>[]): Event[] | Refusal {
  if (!keep || !drop) throw new Error('A merge takes two people.');
  const [kept, dropped] = [presentIn(keep.state), presentIn(drop.state)];
  if (!kept || !dropped) return absence(kept ? drop.state : keep.state);
  const ids = [drop.id, ...dropped.formerIds];
  if (1 + kept.formerIds.length + ids.length > mostIds) return refuse.tooManyMerged(mostIds);
  return [
    { type: 'IdsTaken', ids },
    { type: 'PersonMerged', into: keep.id },
  ];
}

export function evolve({ id, person }: State, event: Event, { at }: Stamp): State {
  if (event.type === 'PersonCreated')
    return {
      id,
      person: { name: event.name, note: event.note, createdAt: at, formerNames: [], formerIds: [] },
    };
  if (!person) throw new Error('the person was never created');
  switch (event.type) {
    case 'PersonUpdated': {
      const formerNames = [...new Set([...person.formerNames, person.name])].slice(-namesKept);
      return { id, person: { ...person, name: event.name, note: event.note, formerNames } };
    }
    case 'IdsTaken':
      return { id, person: { ...person, formerIds: [...person.formerIds, ...event.ids] } };
    case 'PersonMerged':
      return { id, person: { ...person, mergedInto: event.into } };
    case 'PersonErased':
      return { id, person: { ...person, erased: true } };
  }
}

export function erase(event: Event, eraser: Eraser, id: string): Event {
  if (!('name' in event)) return event;
  const whose = { holder: id, person: id };
  return {
    ...event,
    name: eraser.name(event.name, { ...whose, what: 'person' }),
    note: event.note && eraser.text(event.note, { ...whose, what: 'note' }),
  };
}
