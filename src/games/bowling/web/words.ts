import { language, wordsOf } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';
import type en from './words/en.ts';

export const {
  general: t,
  keypad: k,
  bowler: b,
  league: l,
  leagueRules: r,
  leagueSettings: settings,
  laneRefusals: wording,
  leagueRefusals,
} = wordsOf<typeof en>('bowling');

/** Points and pins, as the reader writes numbers. */
export const figure = (value: number) => value.toLocaleString(language);

/** A refusal of a file begins with its row. */
export const leagueWording: Wording = Object.fromEntries(
  Object.entries(leagueRefusals).map(([reason, word]) => [
    reason,
    (details: Record<string, string>) => (details.row ? l.inRow(details.row) : '') + (word?.(details) ?? ''),
  ]),
);
