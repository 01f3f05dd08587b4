import { z } from 'zod';
import type { Deletions } from '#contract/deletion.ts';
import { isNeutral } from '#contract/names.ts';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';
import { storedClock, type RatingChanges } from '../../match/rules/events.ts';
import type { Side } from '../../match/rules/side.ts';
import { variantNames } from '../../match/rules/variant.ts';

export const systems = ['ROUND_ROBIN', 'DOUBLE_ROUND_ROBIN', 'SWISS'] as const;
export const tieBreaks = [
  'SOLKOFF',
  'SHORT_SOLKOFF',
  'MEDIAN_SOLKOFF',
  'SOLKOFF_PLUS',
  'SONNEBORN_BERGER',
  'WINS',
  'DIRECT_ENCOUNTER',
] as const;
export const boardResults = [
  'WHITE_WON',
  'BLACK_WON',
  'DRAW',
  'WHITE_BY_FORFEIT',
  'BLACK_BY_FORFEIT',
  'BOTH_FORFEIT',
] as const;

export const playedResults = ['WHITE_WON', 'BLACK_WON', 'DRAW'] as const;

export type PlayedResult = (typeof playedResults)[number];
export type System = (typeof systems)[number];
export type TieBreak = (typeof tieBreaks)[number];
export type BoardResult = (typeof boardResults)[number];

export const mostInSwiss = 256;
export const mostInRoundRobin = 32;
/** Removed entrants leave gaps among the numbers. */
export const highestNumber = 999;
export const mostSwissRounds = 30;
export const mostRounds = 2 * (mostInRoundRobin - 1);

export const win = 2;
export const draw = 1;

// Events store these two for good. A field may be added, if it is optional, and none may change.

export const storedSettings = z.object({
  name: storedText,
  system: z.enum(systems),
  variant: z.enum(variantNames),
  /** Of a Swiss. */
  rounds: storedNumber(1).optional(),
  clock: storedClock.optional(),
  rated: storedFlag,
  overTheBoard: storedFlag,
  tieBreaks: z.array(z.enum(tieBreaks)).readonly(),
  waitSeconds: storedNumber(1),
  /** Of a round robin. */
  dropEarlyLeavers: storedFlag,
  /** Of a rated one over the board. */
  correctionSeconds: storedNumber(0).optional(),
});

export const storedEntry = z.object({
  name: storedText,
  person: storedId.optional(),
  rating: storedNumber(0).optional(),
  bot: storedNumber(1, 8).optional(),
  engine: storedText.optional(),
});

export type Settings = Readonly<z.output<typeof storedSettings>>;
export type Entry = Readonly<z.output<typeof storedEntry>>;

/** Entrants, rounds and boards are numbered from 1, by their places in their lists. */
export interface Entrant extends Entry {
  readonly withdrawn?: true | undefined;
  /** The rounds for which they are not to be paired. */
  readonly sitsOut?: readonly number[];
  /** Those of them for which they get a draw's point. */
  readonly halfPointByes?: readonly number[];
  /** They are in no list, and are kept until their number is used again. `inField` is how they left a round robin. */
  readonly removed?: { readonly inField: boolean } | undefined;
  /** When they took a number that another had had. */
  readonly since?: number | undefined;
  /** Every match that a game of theirs was entered as. One that its board has dropped still has their name. */
  readonly enteredIn?: readonly { readonly match: string; readonly side: Side }[];
}

export interface Pair {
  readonly white: number;
  readonly black: number;
}

export interface Board extends Pair {
  readonly match?: string;
  /** The match exists. */
  readonly made?: true | undefined;
  /** The match was ended from here, and what ended it has been taken back. So the board can have another. */
  readonly calledOff?: true | undefined;
  /** The organiser's word. */
  readonly ruled?: BoardResult | undefined;
  /** What the match said. */
  readonly played?: BoardResult;
  /** What follows from a withdrawal. */
  readonly forfeited?: BoardResult | undefined;
  /** When it first had the organiser's word. */
  readonly ruledAt?: number;
  /** Over the board: the match that its moves were entered as. */
  readonly entered?: { readonly match: string; readonly byOrganiser?: true | undefined } | undefined;
  /** How often its players have entered its moves. */
  readonly playersEntries?: number;
}

/** A game over the board that counts for the ratings. `white` and `black` are people. */
export interface RatedGame {
  readonly id: string;
  readonly white: string;
  readonly black: string;
  /** White's and Black's, as `entrantsAt` gives them. */
  readonly entrants: readonly string[];
  readonly result: PlayedResult;
  readonly at: number;
  /** Left out until the ratings have it. Null where it changed none, since its people have been merged. */
  readonly changes?: RatingChanges | null;
}

export interface Round {
  readonly boards: readonly Board[];
  readonly bye?: number | undefined;
  /** Those who lost a half-point bye by having withdrawn. Taking the round back returns it. */
  readonly lapsed?: readonly number[] | undefined;
  /** When it was paired, or one of its boards last changed. */
  readonly changedAt?: number;
  /** Over the board: when its results were taken for the ratings. */
  readonly ratedAt?: number;
}

export interface Tournament {
  readonly settings: Settings;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Once a round robin has begun, the entrants in the order of its Berger table. */
  readonly field?: readonly number[] | undefined;
  /** By round. They outlast a round that is taken back, as the ratings do. */
  readonly ratedGames?: readonly (readonly RatedGame[])[];
}

export interface State extends Deletions<Tournament> {
  /** Null until it is created, and while it is deleted. */
  readonly tournament: Tournament | null;
}

/** The tournament, deleted or not. */
export const keptIn = ({ tournament, deleted }: State) => tournament ?? deleted?.kept;

/** Tells the tournament from the others that have had its id. The first has none. */
export const editionOf = ({ former }: State) => former?.version;

export const resultOf = ({ ruled, played, forfeited }: Board) => ruled ?? played ?? forfeited;

export const isForfeit = (result: BoardResult) => result.endsWith('FORFEIT');

export const wasPlayed = (result: BoardResult | undefined): result is PlayedResult =>
  result !== undefined && !isForfeit(result);

export const pointsFrom = (result: BoardResult, side: Side) =>
  result === 'DRAW' ? draw : result.startsWith(side) ? win : 0;

export const isSwiss = ({ settings }: Pick<Tournament, 'settings'>) => settings.system === 'SWISS';

/** The numbers of the entrants of whom something holds. A removed one is no entrant. */
export const numbersOf = ({ entrants }: Tournament, holds: (entrant: Entrant) => unknown = () => true) =>
  entrants.flatMap((each, index) => (!each.removed && holds(each) ? index + 1 : []));

export function entrantOf({ entrants }: Tournament, number: number): Entrant | undefined {
  const entrant = entrants[number - 1];
  return entrant?.removed ? undefined : entrant;
}

/** Names White's entrant and Black's, whatever people they become, and nobody who takes their numbers later. */
export const entrantsAt = ({ entrants }: Tournament, { white, black }: Pair) =>
  [white, black].map((number) => `${number} ${entrants[number - 1]?.since ?? ''}`);

export const isErased = ({ name }: Entry) => isNeutral(name);

/** The numbers of those who have neither withdrawn nor been erased. */
export const stillIn = (tournament: Tournament) =>
  numbersOf(tournament, (each) => !each.withdrawn && !isErased(each));

/** The rounds in which an entrant has a board or the bye. */
export const roundsWith = ({ rounds }: Tournament, entrant: number) =>
  rounds.flatMap(({ boards, bye }, index) =>
    bye === entrant || boards.some(({ white, black }) => white === entrant || black === entrant)
      ? index + 1
      : [],
  );

/** A list of rounds in order, with or without this one. */
export const having = (rounds: readonly number[] = [], round: number, has: boolean) =>
  [...rounds.filter((each) => each !== round), ...(has ? [round] : [])].sort((a, b) => a - b);

/** A board's match, unless it has been called off and the board awaits another. */
export const matchAt = (board: Board) => (board.calledOff && !resultOf(board) ? undefined : board.match);

/** The match that has a board's moves, once it exists. */
export const gameAt = (board: Board) => board.entered?.match ?? (board.made && matchAt(board));

/** Those who are to be paired in the next round. */
export const present = (tournament: Tournament) =>
  stillIn(tournament).filter(
    (number) => !tournament.entrants[number - 1]?.sitsOut?.includes(tournament.rounds.length + 1),
  );

export const fieldOf = (tournament: Tournament) => tournament.field ?? stillIn(tournament);

export function roundsInAll(tournament: Tournament): number {
  const { rounds, system } = tournament.settings;
  const seats = 2 * Math.ceil(Math.max(fieldOf(tournament).length, 2) / 2);
  return rounds ?? (seats - 1) * (system === 'DOUBLE_ROUND_ROBIN' ? 2 : 1);
}

/** The first round that lacks a result, or 0. */
export const unfinishedRound = ({ rounds }: Tournament) =>
  1 + rounds.findIndex(({ boards }) => !boards.every(resultOf));

export const isFinished = (tournament: Tournament) =>
  tournament.rounds.length >= roundsInAll(tournament) && unfinishedRound(tournament) === 0;
