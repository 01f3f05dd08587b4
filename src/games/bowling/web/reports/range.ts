import { addDays, countDays, isDay } from '#contract/days.ts';
import { mostDaysReported } from '../../desk/rules/limits.ts';

/** Business days, both included. */
export interface Range {
  readonly from: string;
  readonly to: string;
}

export function faultOf(range: Range): 'noDay' | 'reversed' | 'tooLong' | undefined {
  if (!isDay(range.from) || !isDay(range.to)) return 'noDay';
  if (range.to < range.from) return 'reversed';
  return countDays(range) > mostDaysReported ? 'tooLong' : undefined;
}

export const onlyDay = (day: string): Range => ({ from: day, to: day });

const firstOfMonth = (day: string) => `${day.slice(0, 7)}-01`;

export function usualRanges(today: string) {
  const endOfLastMonth = addDays(firstOfMonth(today), -1);
  return {
    today: onlyDay(today),
    yesterday: onlyDay(addDays(today, -1)),
    week: { from: addDays(today, -6), to: today },
    month: { from: firstOfMonth(today), to: today },
    lastMonth: { from: firstOfMonth(endOfLastMonth), to: endOfLastMonth },
    year: { from: `${today.slice(0, 4)}-01-01`, to: today },
  };
}
