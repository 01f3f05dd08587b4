import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import type { EventOf, Stamp, Versioned } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { afterChange, fromServer, legible, name, optional, personId, textField } from '#contract/fields.ts';
import { isWithin, longestName, tidyName } from '#contract/names.ts';
import { storedId, storedNumber, storedText } from '#contract/stored.ts';
import { refuse } from '../refusals.ts';
import { betweenNotes, placeIn, roomFor, without } from './notes.ts';

/** A query names each of a person's ids, and MongoDB merges at most 200 ranges of an index without a sort. */
export const mostIds = 100;
const namesKept = 100;
export const giftsKept = 20;

/** One call of `giveGames`. */
export interface Gift {
  readonly id: string;
  readonly at: number;
  /** Undefined until a call has come to its end. */
  readonly games?: number | undefined;
  readonly takenBack?: true;
}

export interface Person {
  readonly name: string;
  /** What tells them from a namesake. */
  readonly note?: string | undefined;
  readonly createdAt: number;
  /** The names before this one, the latest last. An erasure looks for them in free text. */
  readonly formerNames: readonly string[];
  /** Those of the people who were merged into this one. */
  readonly formerIds: readonly string[];
  /** The records that were merged straight into this one, each with the note that it added to this one's. */
  readonly taken?: readonly { readonly id: string; readonly note?: string | undefined }[];
  readonly mergedInto?: string | undefined;
  readonly mergedAt?: number | undefined;
  /** How often a merge of this record into another has been taken back. */
  readonly separations?: number;
  /** The latest last. */
  readonly gifts?: readonly Gift[];
  readonly removedAt?: number | undefined;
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
  /** The dropped record's id comes first. */
  IdsTaken: z.object({ ids: z.array(storedId), note: storedText.optional() }),
  PersonSeparated: z.unknown(),
  IdsReturned: z.object({ ids: z.array(storedId) }),
  /** It is stored once as a gift begins, and again with its count of `games`. */
  GamesGiven: z.object({ gift: storedId, games: storedNumber(0).optional() }),
  GamesTakenBack: z.object({ gift: storedId }),
  PersonRemoved: z.unknown(),
  PersonRestored: z.unknown(),
  PersonErased: z.unknown(),
};

export type Event = EventOf<typeof events>;

const note = name.describe('What tells them from a namesake, in up to 60 characters.');

const joinedNote = textField(
  `1 to ${longestName} characters with no control characters`,
  (text) => tidyName(text, roomFor(mostIds)),
  { min: 1, max: longestName },
)
  .pipe(legible)
  .describe('What tells them from a namesake, in up to 60 characters for each record that they hold.');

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
    input: { name: optional(name), note: joinedNote.nullish() },
    needs: 'desk',
  }),
  merge: command({ mutation: false, input: { drop: personId }, needs: 'desk' }),
  separate: command({ mutation: false, input: { drop: personId }, needs: 'desk' }),
  remove: command({ mutation: false, input: {}, needs: 'desk' }),
  restore: command({ mutation: false, input: {}, needs: 'desk' }),
  erase: command({ mutation: false, input: {}, needs: 'operator' }),
};

export type Command =
  | CommandIn<typeof commands>
  | { readonly type: 'give'; readonly gift: string; readonly games?: number }
  | { readonly type: 'takeBack'; readonly gift: string };

export const check = checkOf(commands);

/** The person, while this is still their stream. */
export const presentIn = ({ person }: State) =>
  person && !person.mergedInto && !person.erased && !person.removedAt ? person : undefined;

/** The person, while they can be restored. */
export const removedIn = ({ person }: State) => (person?.removedAt && !person.erased ? person : undefined);

function absence({ id, person }: State): Refusal {
  return person?.mergedInto ? refuse.merged() : refuse.noPerson(id);
}

export function decide(state: State, command: Command): Event | null | Refusal {
  if (command.type === 'merge' || command.type === 'separate')
    throw new Error('It is decided on both its people, by decideTogether.');
  if (command.type === 'create') {
    const { type, ...fields } = command;
    return state.person ? refuse.personExists(state.id) : { type: 'PersonCreated', ...fields };
  }
  if (command.type === 'erase' && state.person?.erased) return null;
  if (removedIn(state)) {
    if (command.type === 'remove') return null;
    if (command.type === 'restore') return { type: 'PersonRestored' };
    if (command.type === 'erase') return { type: 'PersonErased' };
  }
  const person = presentIn(state);
  if (!person) return absence(state);
  switch (command.type) {
    case 'erase':
      return { type: 'PersonErased' };
    case 'remove':
      return { type: 'PersonRemoved' };
    case 'restore':
      return null;
    case 'give': {
      const { gift, games } = command;
      const known = person.gifts?.find(({ id }) => id === gift);
      const addsNothing = games === undefined || (games === 0 && known?.games !== undefined);
      return known && addsNothing ? null : { type: 'GamesGiven', gift, games };
    }
    case 'takeBack': {
      const known = person.gifts?.find(({ id }) => id === command.gift);
      if (!known) return refuse.noGift(command.gift);
      return known.takenBack ? null : { type: 'GamesTakenBack', gift: known.id };
    }
    case 'update': {
      const next = { name: command.name ?? person.name, note: afterChange(command.note, person.note) };
      const room = roomFor(1 + person.formerIds.length);
      if (next.note && next.note !== person.note && !isWithin(next.note, room)) return refuse.longNote(room);
      return next.name === person.name && next.note === person.note
        ? null
        : { type: 'PersonUpdated', ...next };
    }
  }
}

/** A merge, or its taking back: the person who is kept, then the one who is dropped. */
export function decideTogether(
  [keep, drop]: readonly Versioned<State>[],
  command: Command,
): Event[] | Refusal {
  if (!keep || !drop) throw new Error('A merge takes two people.');
  const kept = presentIn(keep.state);
  if (!kept) return absence(keep.state);
  const ids = [drop.id, ...(drop.state.person?.formerIds ?? [])];
  if (command.type === 'separate')
    return drop.state.person?.mergedInto === keep.id
      ? [{ type: 'IdsReturned', ids }, { type: 'PersonSeparated' }]
      : refuse.notMerged();
  const dropped = presentIn(drop.state);
  if (!dropped) return absence(drop.state);
  if (1 + kept.formerIds.length + ids.length > mostIds) return refuse.tooManyMerged(mostIds);
  const note = dropped.note === undefined || placeIn(kept.note, dropped.note) >= 0 ? undefined : dropped.note;
  return [
    { type: 'IdsTaken', ids, note },
    { type: 'PersonMerged', into: keep.id },
  ];
}

function changed(
  person: Person,
  event: Exclude<Event, { type: 'PersonCreated' }>,
  at: number,
): Partial<Person> {
  const { formerIds, taken = [], gifts = [], separations = 0 } = person;
  switch (event.type) {
    case 'PersonUpdated': {
      const formerNames = [...new Set([...person.formerNames, person.name])].slice(-namesKept);
      return { name: event.name, note: event.note, formerNames };
    }
    case 'IdsTaken':
      return {
        formerIds: [...formerIds, ...event.ids],
        taken: [...taken, { id: event.ids[0] ?? '', note: event.note }],
        note: [person.note, event.note].filter(Boolean).join(betweenNotes) || undefined,
      };
    case 'IdsReturned':
      return {
        formerIds: formerIds.filter((id) => !event.ids.includes(id)),
        taken: taken.filter(({ id }) => id !== event.ids[0]),
        note: without(person.note, taken.find(({ id }) => id === event.ids[0])?.note),
      };
    case 'PersonMerged':
      return { mergedInto: event.into, mergedAt: at };
    case 'PersonSeparated':
      return { mergedInto: undefined, mergedAt: undefined, separations: separations + 1 };
    case 'GamesGiven': {
      const known = gifts.find(({ id }) => id === event.gift);
      if (!known) return { gifts: [...gifts, { id: event.gift, at, games: event.games }].slice(-giftsKept) };
      const games = (known.games ?? 0) + (event.games ?? 0);
      // A call that found nothing must not push out one that can be taken back.
      return {
        gifts: gifts.flatMap((each) => (each !== known ? [each] : games > 0 ? [{ ...each, games }] : [])),
      };
    }
    case 'GamesTakenBack':
      return { gifts: gifts.map((each) => (each.id === event.gift ? { ...each, takenBack: true } : each)) };
    case 'PersonRemoved':
      return { removedAt: at };
    case 'PersonRestored':
      return { removedAt: undefined };
    case 'PersonErased':
      return { erased: true };
  }
}

export function evolve({ id, person }: State, event: Event, { at }: Stamp): State {
  if (event.type === 'PersonCreated')
    return {
      id,
      person: { name: event.name, note: event.note, createdAt: at, formerNames: [], formerIds: [] },
    };
  if (!person) throw new Error('the person was never created');
  return { id, person: { ...person, ...changed(person, event, at) } };
}
