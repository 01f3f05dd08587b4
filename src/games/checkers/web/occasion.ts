import { language } from '#web/browser/language.ts';
import type { OccasionFragment } from '#web/generated/graphql.ts';
import { n } from './words.ts';

const inUtc = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language, { ...options, year: 'numeric', month: 'short', timeZone: 'UTC' });

/** By the length of what is known of the date. A year alone stands as it is. */
const formats: Partial<Record<number, Intl.DateTimeFormat>> = { 7: inUtc({}), 10: inUtc({ day: 'numeric' }) };

function dateText(written: string): string {
  const date = new Date(written);
  // A tag may name a day that its month lacks, which would be shown as one of the next.
  const exists = !isNaN(date.getTime()) && date.toISOString().startsWith(written);
  return (exists ? formats[written.length]?.format(date) : undefined) ?? written;
}

/** Such as "Winter Open · Round 3 · Mar 14, 2026", with as much as is known. */
export function occasionOf({ tags, playedOn }: OccasionFragment): string {
  const [event, round] = ['event', 'round'].map((wanted) =>
    tags.find(({ name, value }) => name.toLowerCase() === wanted && !/^[\s?-]*$/.test(value))?.value.trim(),
  );
  return [event, round && /^\d{1,3}$/.test(round) && n.round(Number(round)), playedOn && dateText(playedOn)]
    .filter(Boolean)
    .join(' · ');
}
