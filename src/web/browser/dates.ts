import { machineZone, zoneNamed } from '#contract/days.ts';
import { language } from './language.ts';

/** The venue's. An old browser may not know a zone that was named since, and then keeps its own. */
export const timeZone = zoneNamed(document.documentElement.dataset.timeZone ?? '') ?? machineZone();

/** Dates and times in the reader's language, as the venue's clock shows them. */
export const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language, { ...options, timeZone });

const date = { year: 'numeric', month: 'short', day: 'numeric' } as const;
const time = { hour: 'numeric', minute: '2-digit' } as const;
export const [day, hour, moment] = [dateFormat(date), dateFormat(time), dateFormat({ ...date, ...time })];

/** Writes a day that is the venue's already, such as 2026-03-14. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (day: string) => string {
  const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
  return (text) => format.format(new Date(text));
}

export const shortDay = dayFormat({ month: 'short', day: 'numeric' });
export const longDay = dayFormat({ weekday: 'short', ...date });
