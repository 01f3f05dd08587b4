import { dayOf } from '#contract/days.ts';
import type { Match } from '../match/rules/index.ts';
import { tagNamed } from '../pdn/header.ts';

const part = (digits: string | undefined, most: number) =>
  String(Number(digits) <= most ? Number(digits) : 0).padStart(2, '0');

/**
 * A Date tag as 1998-03-14, with zeros for what it does not say. PDN puts the year first, and European programs put
 * it last. With slashes the day and the month could be either way round, so only the year is taken.
 */
export function dayIn(text: string): string {
  const [, year, month, day] = /^\s*(\d{4})(?:[./-](\d\d?)(?:[./-](\d\d?))?)?(?!\d)/.exec(text) ?? [];
  if (year) return `${year}-${part(month, 12)}-${part(month, 12) === '00' ? '00' : part(day, 31)}`;
  const turned = /^\s*(\d\d?)[.-](\d\d?)[.-](\d{4})\s*$/.exec(text);
  if (turned) return dayIn(turned.slice(1).reverse().join('.'));
  return `${/(?<!\d)[12]\d{3}(?!\d)/.exec(text)?.[0] ?? '0000'}-00-00`;
}

/** The day that its Date tag gives. A match that was played here need have none. */
export function writtenDay({ tags, playTags = [], imported }: Match): string | undefined {
  const tag = tagNamed([...tags, ...playTags], 'Date');
  return tag || imported ? dayIn(tag?.value ?? '') : undefined;
}

/** By its Date tag, or else the venue's day on which it began here. */
export const playedOn = (match: Match, timeZone: string) =>
  writtenDay(match) ?? dayOf(match.createdAt, timeZone);
