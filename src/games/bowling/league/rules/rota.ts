import type { Fixture, League, Schedule } from './league.ts';
import { hasBegun, isOut, numbersOf } from './lookups.ts';
import { roundRobin } from './schedule.ts';

// A stored schedule keeps a team that has withdrawn, so that the withdrawal can be taken back. Who bowls is worked out from it.

type Teams = Pick<League, 'teams'>;

/** The team that has joined in this one's place. */
export const replacementOf = ({ teams }: Teams, team: number) =>
  numbersOf(teams).find((other) => teams[other - 1]?.replaces?.team === team);

/** The teams that have a place of their own in the schedule. */
export const placeHolders = ({ teams }: Teams) =>
  numbersOf(teams).filter((team) => {
    const replaces = teams[team - 1]?.replaces;
    return !replaces || teams[replaces.team - 1]?.removed;
  });

/** Whether a team is due a meeting in this week. */
export const bowlsIn = (league: Teams, team: number, week: number) =>
  !isOut(league, team, week) && week >= (league.teams[team - 1]?.replaces?.fromWeek ?? 1);

/** So many weeks, in rounds in which every team meets every other. */
export function roundsFor(league: Teams, weeks: number): Schedule[] {
  const teams = placeHolders(league);
  return roundRobin(teams.length, weeks).map((week) => week.map((place) => teams[(place ?? 0) - 1] ?? null));
}

/** The season with the weeks that have not begun scheduled afresh. */
export function afresh(league: League): Fixture[] {
  const schedules = roundsFor(league, league.weeks.length);
  return league.weeks.map((week) => {
    const { positionRound } = week;
    const fresh = positionRound ? null : (schedules.shift() ?? null);
    return { positionRound, schedule: hasBegun(week) ? week.schedule : fresh };
  });
}

/** What a week would have now, had it not begun. It is undefined unless teams have come or gone since it did. */
export function missedFixture(league: League, number: number): Fixture | undefined {
  const week = league.weeks[number - 1];
  if (!week?.schedule) return undefined;
  const bowled = asBowled(league, number, week.schedule);
  const isOutdated = league.teams.some(({ removed }, index) =>
    removed
      ? week.schedule?.includes(index + 1)
      : bowlsIn(league, index + 1, number) && !bowled.includes(index + 1),
  );
  const weeks = league.weeks.with(number - 1, { ...week, teams: {}, seatings: [] });
  return isOutdated ? afresh({ ...league, weeks })[number - 1] : undefined;
}

/** A stored schedule as it is bowled: a team that is out leaves its place to its replacement, or else empty. */
export function asBowled(league: Teams, week: number, schedule: Schedule): Schedule {
  const holder = (team: number | null): number | null => {
    if (team === null || !isOut(league, team, week)) return team;
    const next = replacementOf(league, team) ?? 0;
    const joins = league.teams[next - 1]?.replaces?.fromWeek ?? Infinity;
    return week >= joins && !schedule.includes(next) ? holder(next) : null;
  };
  return schedule.map(holder);
}

/** A schedule as it is stored: each withdrawn team that could yet come back has a bye's place, or else a pair of its own. */
export function asStored(league: Teams, week: number, schedule: Schedule): Schedule {
  const away = numbersOf(league.teams).filter(
    (team) => isOut(league, team, week) && !schedule.includes(team) && !replacementOf(league, team),
  );
  const filled = [...schedule.map((team) => team ?? away.shift() ?? null), ...away];
  return filled.length % 2 === 0 ? filled : [...filled, null];
}
