import { Refusal } from '#contract/refusal.ts';
import { identifier, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { refuse, type Numbered } from './refusals.ts';
import type { ScoreKind, Terms } from './terms.ts';

// Teams, bowlers, weeks, games and positions are numbered from 1. Only the roster has names.

export interface Member {
  readonly name: string;
  /** The id that the person had when they were named. */
  readonly person?: string | undefined;
  readonly enteringAverage?: number | undefined;
}

export interface Team {
  readonly name: string;
  /** Their numbers. The first of them are the usual line-up. */
  readonly bowlers: readonly number[];
}

/** Who has a position. A vacancy has no bowler. */
export interface Starter {
  readonly kind: ScoreKind;
  readonly bowler?: number | undefined;
}

/** Only a bowler who is present has pins. */
export interface Score extends Starter {
  readonly pins?: number | undefined;
}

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
export type Schedule = readonly (number | null)[];

export const seatingStatuses = ['CALLED', 'LANES_IN_USE', 'ON_LANES', 'LEFT'] as const;

/** A meeting's party, from when it is called to its pair. */
export interface Seating {
  readonly party: string;
  /** The first lane's team and the second's. */
  readonly teams: Schedule;
  readonly lanes: readonly string[];
  readonly firstGame: number;
  /** Teams that had all their scores already, and so do not bowl. */
  readonly resting: readonly number[];
  readonly status: (typeof seatingStatuses)[number];
  /** How often the party has been moved. */
  readonly moves: number;
  readonly leftAt?: number | undefined;
}

export interface Fixture {
  readonly positionRound: boolean;
  /** Null while a position round follows the standings. */
  readonly schedule: Schedule | null;
}

export interface Week extends Fixture {
  /** By team number. */
  readonly teams: Readonly<Record<number, TeamWeek | undefined>>;
  /** Oldest first. */
  readonly seatings: readonly Seating[];
}

export interface Settings {
  readonly name: string;
  readonly terms: Terms;
  readonly lanes: readonly string[];
  /** The first week of each segment but the first. */
  readonly segmentStarts: readonly number[];
  readonly archived?: true | undefined;
}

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

export const seatingOf = ({ seatings }: Week, team: number) =>
  seatings.findLast(({ teams }) => teams.includes(team));

/** A week that was started by mistake, and cleared with no score, has not. */
export const hasBegun = ({ teams, seatings }: Week) =>
  seatings.some(isSeated) || Object.values(teams).some((team) => scoresOf(team).length > 0);

/** A schedule, pair by pair. */
export const pairsOf = <T>(lanes: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(lanes.length / 2) }, (_, pair) => lanes.slice(2 * pair, 2 * pair + 2));

export interface Segment {
  readonly number: number;
  readonly firstWeek: number;
  readonly lastWeek: number;
}

export function segmentsOf({ settings: { segmentStarts }, weeks }: League): Segment[] {
  return [1, ...segmentStarts].map((firstWeek, index) => ({
    number: index + 1,
    firstWeek,
    lastWeek: (segmentStarts[index] ?? weeks.length + 1) - 1,
  }));
}
