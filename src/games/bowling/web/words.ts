import type { refuse } from '../desk/rules/refusals.ts';
import type { Details } from '#contract/refusal.ts';
import { worded, type Wording } from '#contract/wording.ts';
import { hour, moment } from '#web/browser/dates.ts';
import { language, wordsOf } from '#web/browser/language.ts';
import type en from './words/en.ts';

export const {
  general: t,
  desk: d,
  keypad: k,
  bowler: b,
  waiting,
  reports,
  league: l,
  season: s,
  leagueRules: r,
  leagueSettings: settings,
  laneRefusals: wording,
  finishedRefusals,
  leagueRefusals,
} = wordsOf<typeof en>('bowling');

/** Points and pins, as the reader writes numbers. */
export const figure = (value: number) => value.toLocaleString(language);

/** A ball in words, as in "7 pins in frame 3". */
export const ballText = ({ mark, frame }: { mark: string; frame: number }) =>
  k.ballIn(t.marks[mark] ?? k.pins(Number(mark)), frame);

/** A refusal of a file begins with its row. */
const inRows: Wording = Object.fromEntries(
  Object.keys(leagueRefusals).map((reason) => [
    reason,
    (details: Details) =>
      [
        typeof details.row === 'number' ? l.inRow(details.row) : '',
        worded({ code: reason, details }, leagueRefusals),
      ].join(''),
  ]),
);

/** A league meets two of the desk's refusals as well as its own. */
export const leagueWording: Wording = {
  ...inRows,
  OUT_OF_ORDER: wording.OUT_OF_ORDER,
  LANE_TAKEN: ({ alley, from, until, league }: Parameters<typeof refuse.laneTaken>[0]) =>
    s.laneTaken(alley, moment.format(from), hour.format(until), league),
};
