import { wordsOf } from '#web/browser/language.ts';
import type { SomeoneFragment } from '#web/generated/graphql.ts';
import { day } from '#web/browser/dates.ts';
import type en from './words/en.ts';

export const { general: p, ladder: ladderWords, refusals: wording } = wordsOf<typeof en>('people');

/** What tells someone from a namesake. */
export const about = ({ note, createdAt }: SomeoneFragment) =>
  [note, p.since(day.format(new Date(createdAt)))].filter(Boolean).join(' · ');
