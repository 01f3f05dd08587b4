import { foldCase } from '#contract/names.ts';
import type { League, Score, Seating, Starter, TeamWeek, Week } from './league.ts';
import { refuse, type Numbered } from './refusals.ts';

// What a league's state says of its teams, bowlers and weeks.

/** The refusal of a team, week, game or position that the league does not have. */
export const beyond = (what: Numbered, number: number, most: number) =>
  number > most ? refuse.beyond(what, number, most) : undefined;

type Listed = readonly { readonly name: string; readonly removed?: unknown }[];

/** The numbers of the teams or bowlers that have not been removed. */
export const numbersOf = (all: Listed) => all.flatMap(({ removed }, index) => (removed ? [] : index + 1));

/** The refusal of a team that the league does not have. */
export const noSuchTeam = ({ teams }: Pick<League, 'teams'>, team: number) =>
  teams[team - 1]?.removed ? refuse.teamRemoved(team) : beyond('team', team, teams.length);

const directories = new WeakMap<Listed, Map<string, number>>();

/** The number of the bowler or team with this name, in any case. */
export function numberNamed(all: Listed, name: string): number | undefined {
  let directory = directories.get(all);
  if (!directory) {
    directory = new Map(numbersOf(all).map((number) => [foldCase(all[number - 1]?.name ?? ''), number]));
    directories.set(all, directory);
  }
  return directory.get(foldCase(name));
}

/** The number that a bowler has after any merges. */
export function bowlerNow(league: Pick<League, 'bowlers'>, bowler: number): number {
  const into = league.bowlers[bowler - 1]?.removed?.into;
  return into === undefined ? bowler : bowlerNow(league, into);
}

/** Whether a team bowls no more by this week. */
export function isOut({ teams }: Pick<League, 'teams'>, team: number, week: number): boolean {
  const { removed, withdrawnFrom = Infinity } = teams[team - 1] ?? {};
  return Boolean(removed) || week >= withdrawnFrom;
}

export const gameNumbers = ({ settings }: League) =>
  Array.from({ length: settings.terms.games }, (_, index) => index + 1);

export const nameOf = ({ bowlers }: League, bowler: number) => bowlers[bowler - 1]?.name ?? '';

/** Undefined for a substitute. */
export function teamOf({ teams }: Pick<League, 'teams'>, bowler: number): number | undefined {
  return teams.findIndex(({ bowlers }) => bowlers.includes(bowler)) + 1 || undefined;
}

export const scoresOf = (team: TeamWeek | undefined): Score[] =>
  team?.games?.flatMap((game) => game.filter((score) => score !== null)) ?? [];

export const hasEveryScore = (team: TeamWeek | undefined) =>
  team?.games?.every((game) => !game.includes(null)) ?? false;

/** The games that a team has still to bowl. */
export const gamesOwed = (league: League, team: TeamWeek | undefined) =>
  gameNumbers(league).filter(
    (game) => !team?.forfeits?.includes(game) && (team?.games?.[game - 1]?.includes(null) ?? true),
  );

export const hasResult = (team: TeamWeek | undefined) =>
  scoresOf(team).length > 0 || Boolean(team?.forfeits?.length);

export const isSeated = ({ status }: Seating) => status === 'CALLED' || status === 'ON_LANES';

export const isBowling = ({ seatings }: Week, team: number) =>
  seatings.some((seating) => isSeated(seating) && seating.teams.includes(team));

export const seatingOf = ({ seatings }: Week, team: number) =>
  seatings.findLast(({ teams }) => teams.includes(team));

/** A week that was started by mistake, and cleared with no score, has not. */
export const hasBegun = ({ teams, seatings }: Week) =>
  seatings.some(isSeated) || Object.values(teams).some(hasResult);

/** Null for a position round that follows the standings, as it does again once its start has come to nothing. */
export const fixedIn = (week: Week) => (week.following && !hasBegun(week) ? null : week.schedule);

/** The line-up that was set. One that only the start of the week set lasts while that start does. */
export function lineUpSetIn(week: Week, team: number): readonly Starter[] | undefined {
  const own = week.teams[team];
  return own?.frozen && !isBowling(week, team) && !hasResult(own) ? undefined : own?.lineUp;
}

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
