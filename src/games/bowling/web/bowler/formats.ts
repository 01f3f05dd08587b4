import { dateFormat } from '#web/browser/dates.ts';
import { language } from '#web/browser/language.ts';

export const briefMoment = dateFormat({
  year: '2-digit',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export const percent = new Intl.NumberFormat(language, { style: 'percent' });
