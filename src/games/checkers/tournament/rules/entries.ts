import { Refusal } from '#contract/refusal.ts';
import { foldCase } from '#contract/names.ts';
import type { CommandOf, GivenEntry } from './commands.ts';
import type { Decision, Event } from './events.ts';
import { refuse } from './refusals.ts';
import {
  isSwiss,
  mostInRoundRobin,
  mostInSwiss,
  resultOf,
  roundsInAll,
  stillIn,
  type BoardResult,
  type Entrant,
  type Entry,
  type Pair,
  type Settings,
  type Tournament,
} from './tournament.ts';

export function refuseCrowd(settings: Settings, entrants: number): Refusal | undefined {
  const [kind, limit] = isSwiss({ settings }) ? ['Swiss', mostInSwiss] : ['round robin', mostInRoundRobin];
  if (entrants <= limit) return undefined;
  return refuse.crowd(kind, limit);
}

/** Two people may share a name. Nothing would tell two guests apart. */
const isGuest = ({ person, bot }: Entry) => person === undefined && bot === undefined;
const hasTwin = (entry: Entry, others: readonly Entry[]) =>
  isGuest(entry) && others.some((other) => isGuest(other) && foldCase(other.name) === foldCase(entry.name));

export function admit(
  settings: Settings,
  others: readonly Entry[],
  { own, bot, ...given }: GivenEntry,
): Entry | Refusal {
  const number = others.length + 1;
  const name = given.name ?? own?.name ?? (bot && `Computer ${bot}`);
  if (!name) return refuse.noName(number);
  if (bot && given.person) return refuse.personAndComputer(number);
  if (bot && settings.overTheBoard) return refuse.computerOverTheBoard(number);
  const rating =
    given.rating ?? (own?.rating === undefined ? undefined : Math.max(0, Math.round(own.rating)));
  const entry = { name, person: own?.ids[0] ?? given.person, rating, bot };
  const twice = others.some(
    ({ person }) => person !== undefined && (own?.ids ?? [given.person]).includes(person),
  );
  return twice || hasTwin(entry, others) ? refuse.entered(name) : entry;
}

/** A round robin that has begun has room only in the place of its bye. */
function refuseLateEntry(tournament: Tournament, number: number): Refusal | undefined {
  const { field, rounds } = tournament;
  if (field?.includes(number)) return undefined;
  if (field && field.length % 2 === 0) return refuse.fieldFull(field.length);
  return number > tournament.entrants.length && rounds.length >= roundsInAll(tournament)
    ? refuse.allPaired(rounds.length)
    : undefined;
}

export function addEntrant(tournament: Tournament, given: GivenEntry): Decision {
  const { settings, entrants } = tournament;
  const number = entrants.length + 1;
  const entry =
    refuseCrowd(settings, number) ?? refuseLateEntry(tournament, number) ?? admit(settings, entrants, given);
  return entry instanceof Refusal ? entry : { type: 'EntrantAdded', entrant: number, entry };
}

export function updateEntrant(
  { entrants }: Tournament,
  was: Entrant,
  changes: CommandOf<'updateEntrant'>,
): Decision {
  const { person, bot } = was;
  const [name, rating] = [
    changes.name ?? was.name,
    changes.rating === null ? undefined : (changes.rating ?? was.rating),
  ];
  if (name === was.name && rating === was.rating) return null;
  const entry = { name, person, rating, bot };
  if (
    name !== was.name &&
    hasTwin(
      entry,
      entrants.filter((each) => each !== was),
    )
  )
    return refuse.entered(name);
  return { type: 'EntrantChanged', entrant: changes.entrant, entry };
}

/** The result of a board at which only these entrants are still in the tournament, unless both are. */
export function forfeitAt({ white, black }: Pair, remaining: readonly number[]): BoardResult | undefined {
  if (remaining.includes(white)) return remaining.includes(black) ? undefined : 'WHITE_BY_FORFEIT';
  return remaining.includes(black) ? 'BLACK_BY_FORFEIT' : 'BOTH_FORFEIT';
}

function lastBoardOf({ rounds }: Tournament, entrant: number) {
  const boards = rounds.at(-1)?.boards ?? [];
  const index = boards.findIndex(({ white, black }) => white === entrant || black === entrant);
  return { number: index + 1, board: boards[index] };
}

/** They forfeit a game that has been paired and has no result. */
export function withdraw(tournament: Tournament, entrant: number): Event {
  const { number, board } = lastBoardOf(tournament, entrant);
  if (!board || resultOf(board)) return { type: 'EntrantWithdrew', entrant };
  const remaining = stillIn(tournament).filter((each) => each !== entrant);
  return { type: 'EntrantWithdrew', entrant, board: number, forfeited: forfeitAt(board, remaining) };
}

/** A game of the round last paired that they forfeited can be played after all, unless its match was called off. */
export function readmit(tournament: Tournament, entrant: number): Decision {
  const refusal = refuseLateEntry(tournament, entrant);
  if (refusal) return refusal;
  const { number, board } = lastBoardOf(tournament, entrant);
  const side = board?.white === entrant ? 'WHITE' : 'BLACK';
  if (!board?.forfeited || board.match || board.forfeited.startsWith(side))
    return { type: 'EntrantReadmitted', entrant };
  return {
    type: 'EntrantReadmitted',
    entrant,
    board: number,
    forfeited: forfeitAt(board, [...stillIn(tournament), entrant]),
  };
}

export function sitOut(
  tournament: Tournament,
  { sitsOut = [] }: Entrant,
  { entrant, round, out }: CommandOf<'sitOut'>,
): Decision {
  if (!isSwiss(tournament)) return refuse.roundRobinSitOut();
  if (round > roundsInAll(tournament)) return refuse.noSuch('round', round);
  if (sitsOut.includes(round) === out) return null;
  if (round <= tournament.rounds.length) return refuse.roundPaired(round);
  const rounds = out ? [...sitsOut, round].sort((a, b) => a - b) : sitsOut.filter((each) => each !== round);
  return { type: 'SittingOutChanged', entrant, rounds };
}
