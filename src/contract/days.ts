// The venue's calendar, for the server and its pages. A day is written 2026-03-14, and a zone is an IANA name.

export const minuteMs = 60_000;
export const dayMs = 24 * 3600_000;

export const dayPattern = /^(19|2\d)\d\d-\d\d-\d\d$/;

/** A day that the calendar has. `Date` alone would take 30 February for a day in March. */
export const isDay = (text: string) =>
  dayPattern.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const two = '2-digit';
  const format =
    formats.get(timeZone) ??
    // Swedish writes dates as ISO 8601 does.
    new Intl.DateTimeFormat('sv-SE', {
      timeZone,
      year: 'numeric',
      month: two,
      day: two,
      hour: two,
      minute: two,
      second: two,
    });
  formats.set(timeZone, format);
  return format;
}

/** The zone's usual spelling, or undefined where there is no such zone. */
export function zoneNamed(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A machine whose own zone has no name keeps UTC. */
export const machineZone = () => zoneNamed(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';

/** Such as `2026-03-14 22:30:00`. */
export const clockTime = (at: number, zone: string) => formatIn(zone).format(at);

export const dayOf = (at: number, zone: string) => clockTime(at, zone).slice(0, -9).padStart(10, '0');

/** The first instant whose day passes a test that all later days pass too. It lies within a day of `near`. */
function firstInstant(near: number, zone: string, passes: (day: string) => boolean): number {
  let [before, after] = [near - dayMs, near + dayMs];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (passes(dayOf(middle, zone))) after = middle;
    else before = middle;
  }
  return after;
}

/** A day's first instant. It is searched for, since some zones skip midnight when their clocks change. */
export const startOfDay = (day: string, zone: string) =>
  firstInstant(Date.parse(day), zone, (each) => each >= day);

/** The first instant after a day. */
export const endOfDay = (day: string, zone: string) =>
  firstInstant(Date.parse(day) + dayMs, zone, (each) => each > day);

/** How many days there are from one to another, both included. */
export const countDays = ({ from, to }: { from: string; to: string }) =>
  (Date.parse(to) - Date.parse(from)) / dayMs + 1;

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * dayMs).toISOString().slice(0, 10);

/** What the venue's clock shows, as if it were UTC. */
const shownAt = (at: number, zone: string) =>
  Date.parse(`${clockTime(at, zone).padStart(19, '0').replace(' ', 'T')}Z`);

/** When the venue's clock shows HH:MM on a day. A time that it shows twice is the first, and one that it skips is that much later. */
export function instantAt(day: string, time: string, zone: string): number {
  const wanted = Date.parse(`${day}T${time}:00Z`);
  const byOffsetAt = (near: number) => wanted - (shownAt(near, zone) - near);
  const [before, after] = [byOffsetAt(wanted - dayMs), byOffsetAt(wanted + dayMs)];
  return shownAt(before, zone) !== wanted && shownAt(after, zone) === wanted ? after : before;
}

/** A business day starts at this hour, so that a late night belongs to its evening. */
export const firstHour = 4;

export const startOfBusinessDay = (day: string, zone: string) => instantAt(day, `0${firstHour}:00`, zone);

export const businessDayOf = (at: number, zone: string) =>
  new Date(shownAt(at, zone) - firstHour * 3600_000).toISOString().slice(0, 10);

/** Its end is not part of it. */
export interface Period {
  readonly from: number;
  readonly until: number;
}

/** From the start of one business day to the end of another. */
export const businessDays = (first: string, last: string, zone: string): Period => ({
  from: startOfBusinessDay(first, zone),
  until: startOfBusinessDay(addDays(last, 1), zone),
});
