import { dateFormat } from '#web/browser/dates.ts';
import { language } from '#web/browser/language.ts';

const time = { hour: 'numeric', minute: '2-digit' } as const;

export const day = dateFormat({ year: 'numeric', month: 'short', day: 'numeric' });
export const moment = dateFormat({
  year: '2-digit',
  month: 'numeric',
  day: 'numeric',
  ...time,
});
export const hour = dateFormat(time);
export const percent = new Intl.NumberFormat(language, { style: 'percent' });
