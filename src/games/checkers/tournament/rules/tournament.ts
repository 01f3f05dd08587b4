import { z } from 'zod';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';
import { storedClock } from '../../match/rules/events.ts';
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

export type System = (typeof systems)[number];
export type TieBreak = (typeof tieBreaks)[number];
export type BoardResult = (typeof boardResults)[number];

export const mostInSwiss = 256;
export const mostInRoundRobin = 32;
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
});

export const storedEntry = z.object({
  name: storedText,
  person: storedId.optional(),
  rating: storedNumber(0).optional(),
  bot: storedNumber(1, 8).optional(),
});

export type Settings = Readonly<z.output<typeof storedSettings>>;
export type Entry = Readonly<z.output<typeof storedEntry>>;

/** Entrants, rounds and boards are numbered from 1, by their places in their lists. */
export interface Entrant extends Entry {
  readonly withdrawn?: true | undefined;
  /** The rounds for which they are not to be paired. */
  readonly sitsOut?: readonly number[];
}

export interface Pair {
  readonly white: number;
  readonly black: number;
}

export interface Board extends Pair {
  readonly match?: string;
  /** The match exists. */
  readonly made?: true;
  /** The organiser's word. */
  readonly ruled?: BoardResult | undefined;
  /** What the match said. */
  readonly played?: BoardResult;
  /** What follows from a withdrawal. */
  readonly forfeited?: BoardResult | undefined;
}

export interface Round {
  readonly boards: readonly Board[];
  readonly bye?: number | undefined;
}

export interface Tournament {
  readonly settings: Settings;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Once a round robin has begun, the entrants in the order of its Berger table. */
  readonly field?: readonly number[] | undefined;
}

export interface State {
  /** Null until it is created. */
  readonly tournament: Tournament | null;
}

export const resultOf = ({ ruled, played, forfeited }: Board) => ruled ?? played ?? forfeited;

export const isForfeit = (result: BoardResult) => result.endsWith('FORFEIT');

export const pointsFrom = (result: BoardResult, side: Side) =>
  result === 'DRAW' ? draw : result.startsWith(side) ? win : 0;

export const isSwiss = ({ settings }: Pick<Tournament, 'settings'>) => settings.system === 'SWISS';

/** The numbers of those who have not withdrawn. */
export const stillIn = ({ entrants }: Tournament) =>
  entrants.flatMap(({ withdrawn }, index) => (withdrawn ? [] : index + 1));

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
