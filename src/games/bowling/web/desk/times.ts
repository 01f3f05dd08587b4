import { businessDayOf, minuteMs } from '#contract/days.ts';
import { dateFormat, hour, timeZone } from '#web/browser/dates.ts';

/** Rounded up, so that 0 means that the time has come. */
export const minutesUntil = (at: string, now: number) =>
  Math.max(0, Math.ceil((Date.parse(at) - now) / minuteMs));

export const minutesSince = (at: string, now: number) =>
  Math.max(0, Math.floor((now - Date.parse(at)) / minuteMs));

export const timeOf = (at: string | number) => hour.format(new Date(at));

const weekdayAndTime = dateFormat({ weekday: 'short', hour: 'numeric', minute: '2-digit' });

/** With its weekday, where it is not in the business day of `now`. */
export function timeNear(at: string, now: number): string {
  const isToday = businessDayOf(Date.parse(at), timeZone) === businessDayOf(now, timeZone);
  return isToday ? timeOf(at) : weekdayAndTime.format(new Date(at));
}

/** A reservation's time, or a league night's. */
export interface Span {
  readonly from: string;
  readonly minutes: number;
}

export const endOf = ({ from, minutes }: Span) => Date.parse(from) + minutes * minuteMs;

export const spanText = (span: Span) => `${timeOf(span.from)} – ${timeOf(endOf(span))}`;
