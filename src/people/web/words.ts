import { dateFormat } from '#web/browser/dates.ts';
import { wordsOf } from '#web/browser/language.ts';
import type { SomeoneFragment } from '#web/generated/graphql.ts';
import type en from './words/en.ts';

export const { general: p, refusals: wording } = wordsOf<typeof en>('people');

const date = { year: 'numeric', month: 'short', day: 'numeric' } as const;
const day = dateFormat(date);
export const moment = dateFormat({ ...date, hour: 'numeric', minute: '2-digit' });

/** What tells someone from a namesake. */
export const about = ({ note, createdAt }: SomeoneFragment) =>
  [note, p.since(day.format(new Date(createdAt)))].filter(Boolean).join(' · ');
