import { leagueDays } from '../dates.ts';
import type { League, Week } from '../league.ts';
import { hasResult, isSeated, seatingOf } from '../lookups.ts';
import type { Meeting } from './meeting.ts';
import { season, type ScoredWeek } from './season.ts';

/** Each week's day. A league with no dates has none. */
export const daysOf = ({ settings: { dates }, weeks }: League): string[] =>
  dates ? leagueDays(dates, weeks.length).filter((day) => !dates.skip.includes(day)) : [];

// What goes by most of a week's meetings is moved by no pre-bowled score, and by no postponed meeting.

const inMost = ({ meetings }: ScoredWeek, holds: (meeting: Meeting) => boolean) =>
  2 * meetings.filter(holds).length > meetings.length;

const seatingFor = (week: Week | undefined, { sides: [side] }: Meeting) =>
  week && seatingOf(week, side?.team ?? 0);

/** The week that is on the lanes now, or else the first in which most meetings lack scores, or else the last. */
export function weekToBowl(league: League): number {
  const open = season(league).filter((week) => inMost(week, ({ complete }) => !complete));
  const onLanes = open.findLast((week) =>
    inMost(week, (meeting) => {
      const seating = seatingFor(league.weeks[week.number - 1], meeting);
      return seating !== undefined && isSeated(seating);
    }),
  );
  return (onLanes ?? open[0])?.number ?? league.weeks.length;
}

/** The week to bowl once it has been started, and until then the week before, which may be 0. */
export function weekToShow(league: League): number {
  const number = weekToBowl(league);
  const [week, scored] = [league.weeks[number - 1], season(league, number).at(-1)];
  const isStarted = (meeting: Meeting) => {
    const status = seatingFor(week, meeting)?.status;
    if (meeting.complete) return true;
    return status === 'LEFT'
      ? meeting.sides.some(({ team }) => hasResult(week?.teams[team]))
      : status !== undefined;
  };
  return scored && inMost(scored, isStarted) ? number : number - 1;
}
