import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { identifier, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';
import { mostGames, mostPositions, mostTeams, mostWeeks, perfectGame } from './limits.ts';
import { refuse, type Numbered } from './refusals.ts';
import { handicapMethods, scoreKinds, type HandicapRule, type Terms } from './terms.ts';

// Teams, bowlers, weeks, games and positions are numbered from 1. Only the roster has names.
// Events hold what is named `stored` here, so a new field of it has to be optional.

const pins = storedNumber(0, perfectGame);
const worth = z.number().min(0);

export const storedMember = z.object({
  name: storedText,
  /** The id that the person had when they were named. */
  person: storedId.optional(),
  enteringAverage: pins.optional(),
});
export type Member = Stored<typeof storedMember>;

/** It has its bowlers' numbers. The first of them are the usual line-up. */
export const storedTeam = z.object({ name: storedText, bowlers: z.array(storedNumber(1)) });
export type Team = Stored<typeof storedTeam>;

/** Who has a position. A vacancy has no bowler. */
export const storedStarter = z.object({ kind: z.enum(scoreKinds), bowler: storedNumber(1).optional() });
export type Starter = Stored<typeof storedStarter>;

/** Only a bowler who is present has pins. */
export const storedScore = storedStarter.extend({ pins: pins.optional() });
export type Score = Stored<typeof storedScore>;

/** When a score was last given or withdrawn. Of a lane's words in one millisecond, the higher revision is the later. */
export type Word = readonly [at: number, revision: number];

/** One team's part in one week. */
export interface TeamWeek {
  readonly lineUp?: readonly Starter[] | undefined;
  /** By game, and then by position. */
  readonly games?: readonly (readonly (Score | null)[])[] | undefined;
  readonly words?: readonly (readonly (Word | null)[])[] | undefined;
}

/** Team numbers lane by lane, with null opposite a bye. */
export const storedSchedule = z.array(storedNumber(1, mostTeams).nullable());
export type Schedule = Stored<typeof storedSchedule>;

export const seatingStatuses = ['CALLED', 'LANES_IN_USE', 'ON_LANES', 'LEFT'] as const;

export const storedCall = z.object({
  party: storedId,
  /** The first lane's team and the second's. */
  teams: storedSchedule,
  lanes: z.array(storedId),
  firstGame: storedNumber(1, mostGames),
  /** Teams that had all their scores already, and so do not bowl. */
  resting: z.array(storedNumber(1, mostTeams)),
});

/** A meeting's party, from when it is called to its pair. */
export interface Seating extends Stored<typeof storedCall> {
  readonly status: (typeof seatingStatuses)[number];
  /** How often the party has been moved. */
  readonly moves: number;
  readonly leftAt?: number | undefined;
}

/** The schedule is null while a position round follows the standings. */
export const storedFixture = z.object({ positionRound: z.boolean(), schedule: storedSchedule.nullable() });
export type Fixture = Stored<typeof storedFixture>;

export interface Week extends Fixture {
  /** By team number. */
  readonly teams: Readonly<Record<number, TeamWeek | undefined>>;
  /** Oldest first. */
  readonly seatings: readonly Seating[];
}

export const storedHandicap = z.object({
  base: pins,
  percent: storedNumber(0, 100),
  most: pins.optional(),
  method: z.enum(handicapMethods),
}) satisfies z.ZodType<HandicapRule>;

const terms = z.object({
  teamSize: storedNumber(1, mostPositions),
  games: storedNumber(1, mostGames),
  handicap: storedHandicap.optional(),
  enteringGames: storedNumber(0),
  absentPenalty: pins,
  vacancyScore: pins,
  earningMargin: pins,
  legalLineUp: storedNumber(1, mostPositions),
  points: z.object({ teamGame: worth, teamSeries: worth, bowlerGame: worth, bowlerSeries: worth }),
}) satisfies z.ZodType<Terms>;

export const storedSettings = z.object({
  name: storedText,
  terms,
  lanes: z.array(storedId),
  /** The first week of each segment but the first. */
  segmentStarts: z.array(storedNumber(1, mostWeeks)),
  archived: storedFlag,
});
export type Settings = Stored<typeof storedSettings>;

export interface League {
  /** As the call that created it spelt it. */
  readonly id: string;
  readonly settings: Settings;
  readonly teams: readonly Team[];
  readonly bowlers: readonly Member[];
  readonly weeks: readonly Week[];
}

export interface State {
  readonly league: League | null;
}

/** Case does not count. */
export function leagueId(given: string): string | Refusal {
  const id = parse(identifier, given, 'league');
  return id instanceof Refusal ? id : id.toLowerCase();
}

/** The refusal of a team, week, game or position that the league does not have. */
export const beyond = (what: Numbered, number: number, most: number) =>
  number > most ? refuse.beyond(what, number, most) : undefined;

const directories = new WeakMap<readonly { name: string }[], Map<string, number>>();

/** The number of the bowler or team with this name, in any case. */
export function numberNamed(all: readonly { name: string }[], name: string): number | undefined {
  let directory = directories.get(all);
  if (!directory)
    directories.set(all, (directory = new Map(all.map((each, index) => [foldCase(each.name), index + 1]))));
  return directory.get(foldCase(name));
}

export const nameOf = ({ bowlers }: League, bowler: number) => bowlers[bowler - 1]?.name ?? '';

/** Undefined for a substitute. */
export function teamOf({ teams }: Pick<League, 'teams'>, bowler: number): number | undefined {
  return teams.findIndex(({ bowlers }) => bowlers.includes(bowler)) + 1 || undefined;
}

export const scoresOf = (team: TeamWeek | undefined): Score[] =>
  team?.games?.flatMap((game) => game.filter((score) => score !== null)) ?? [];

export const hasEveryScore = (team: TeamWeek | undefined) =>
  team?.games?.every((game) => !game.includes(null)) ?? false;

export const isSeated = ({ status }: Seating) => status === 'CALLED' || status === 'ON_LANES';

export const isBowling = ({ seatings }: Week, team: number) =>
  seatings.some((seating) => isSeated(seating) && seating.teams.includes(team));

export const seatingOf = ({ seatings }: Week, team: number) =>
  seatings.findLast(({ teams }) => teams.includes(team));

/** A week that was started by mistake, and cleared with no score, has not. */
export const hasBegun = ({ teams, seatings }: Week) =>
  seatings.some(isSeated) || Object.values(teams).some((team) => scoresOf(team).length > 0);

/** A schedule, pair by pair. */
export const pairsOf = <T>(lanes: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(lanes.length / 2) }, (_, pair) => lanes.slice(2 * pair, 2 * pair + 2));

export function segmentsOf({ settings: { segmentStarts }, weeks }: League) {
  return [1, ...segmentStarts].map((firstWeek, index) => ({
    number: index + 1,
    firstWeek,
    lastWeek: (segmentStarts[index] ?? weeks.length + 1) - 1,
  }));
}
