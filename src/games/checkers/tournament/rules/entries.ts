import { afterChange } from '#contract/fields.ts';
import { Refusal } from '#contract/refusal.ts';
import { foldCase } from '#contract/names.ts';
import { refuseEngine } from '../../match/rules/set-up.ts';
import { isComputer } from '../../match/rules/side.ts';
import type { CommandOf, GivenEntry } from './commands.ts';
import type { Decision } from './events.ts';
import { refuse } from './refusals.ts';
import {
  highestNumber,
  isSwiss,
  mostInRoundRobin,
  mostInSwiss,
  numbersOf,
  roundsInAll,
  roundsWith,
  type Entrant,
  type Entry,
  type Settings,
  type Tournament,
} from './tournament.ts';

export function refuseCrowd(settings: Settings, entrants: number): Refusal | undefined {
  const [kind, limit] = isSwiss({ settings }) ? ['Swiss', mostInSwiss] : ['round robin', mostInRoundRobin];
  if (entrants <= limit) return undefined;
  return refuse.crowd(kind, limit);
}

/** Two people may share a name. Nothing would tell two guests apart. */
const isGuest = (entry: Entry) => entry.person === undefined && !isComputer(entry);
const hasTwin = (entry: Entry, others: readonly Entry[]) =>
  isGuest(entry) && others.some((other) => isGuest(other) && foldCase(other.name) === foldCase(entry.name));

const hasPerson = (others: readonly Entry[], ids: readonly (string | undefined)[]) =>
  others.some(({ person }) => person !== undefined && ids.includes(person));

const entered = ({ entrants }: Tournament) => entrants.filter(({ removed }) => !removed);

export function admit(
  settings: Settings,
  others: readonly Entry[],
  { own, bot, engine, ...given }: GivenEntry,
  number = others.length + 1,
): Entry | Refusal {
  const name = given.name ?? own?.name ?? engine ?? (bot && `Computer ${bot}`);
  if (!name) return refuse.noName(number);
  const computer = isComputer({ bot, engine });
  if (computer && given.person) return refuse.personAndComputer(number);
  if (computer && settings.overTheBoard) return refuse.computerOverTheBoard(number);
  const unfit = refuseEngine(settings.variant, { bot, engine });
  if (unfit) return unfit;
  const rating =
    given.rating ?? (own?.rating === undefined ? undefined : Math.max(0, Math.round(own.rating)));
  const entry = { name, person: own?.ids[0] ?? given.person, rating, bot, ...(engine && { engine }) };
  const twice = hasPerson(others, own?.ids ?? [given.person]);
  return twice || hasTwin(entry, others) ? refuse.entered(name) : entry;
}

/** A round robin that has begun has room only in the place of its bye. */
export const refuseFullField = ({ field }: Tournament, number: number): Refusal | undefined =>
  field && !field.includes(number) && field.length % 2 === 0 ? refuse.fieldFull(field.length) : undefined;

export function addEntrant(tournament: Tournament, given: GivenEntry): Decision {
  const { settings, rounds } = tournament;
  const others = entered(tournament);
  const number = (numbersOf(tournament).at(-1) ?? 0) + 1;
  const refusal = refuseCrowd(settings, others.length + 1) ?? refuseFullField(tournament, number);
  if (refusal) return refusal;
  if (rounds.length >= roundsInAll(tournament)) return refuse.allPaired(rounds.length);
  if (number > highestNumber) return refuse.noNumberLeft(highestNumber);
  const entry = admit(settings, others, given, number);
  return entry instanceof Refusal ? entry : { type: 'EntrantAdded', entrant: number, entry };
}

export function updateEntrant(
  tournament: Tournament,
  was: Entrant,
  changes: CommandOf<'updateEntrant'>,
): Decision {
  const { own } = changes;
  const { bot, engine } = was;
  const isTheirs = was.person !== undefined && own?.ids.includes(was.person);
  const person = isTheirs ? was.person : (own?.ids[0] ?? afterChange(changes.person, was.person));
  const relinked = person !== was.person;
  if (relinked && !tournament.settings.overTheBoard) return refuse.personOnScreens(changes.entrant);
  const [name, rating] = [
    changes.name ?? (relinked ? own?.name : undefined) ?? was.name,
    changes.rating === null ? undefined : (changes.rating ?? was.rating),
  ];
  if (name === was.name && rating === was.rating && !relinked) return null;
  const entry = { name, person, rating, bot, ...(engine && { engine }) };
  const others = entered(tournament).filter((each) => each !== was);
  if (relinked && hasPerson(others, own?.ids ?? [person])) return refuse.entered(name);
  if ((relinked || name !== was.name) && hasTwin(entry, others)) return refuse.entered(name);
  return { type: 'EntrantChanged', entrant: changes.entrant, entry };
}

/** A round robin's table can lose only its last place, which then is its bye. */
export function removeEntrant(tournament: Tournament, number: number): Decision {
  const { entrants, field = [] } = tournament;
  const entrant = entrants[number - 1];
  if (!entrant) return refuse.noSuch('entrant', number);
  if (entrant.removed) return null;
  const rounds = roundsWith(tournament, number);
  if (rounds.length > 0) return refuse.entrantPaired(number, rounds);
  const leavesBye = field.length % 2 === 0 && field.at(-1) === number;
  if (field.includes(number) && !leavesBye) return refuse.entrantInTable(number);
  return { type: 'EntrantRemoved', entrant: number };
}

export function restoreEntrant(tournament: Tournament, number: number): Decision {
  const entrant = tournament.entrants[number - 1];
  if (!entrant) return refuse.noSuch('entrant', number);
  if (!entrant.removed) return refuse.notRemoved(number);
  const others = entered(tournament);
  if (hasTwin(entrant, others) || hasPerson(others, [entrant.person])) return refuse.entered(entrant.name);
  const joins = tournament.field && (entrant.removed.inField || !entrant.withdrawn) ? true : undefined;
  return (
    refuseCrowd(tournament.settings, others.length + 1) ??
    (joins && refuseFullField(tournament, number)) ?? { type: 'EntrantRestored', entrant: number, joins }
  );
}
