import { language } from '#web/browser/language.ts';
import { stored } from '#web/browser/storage.ts';
import type { BoardResult, Side, TieBreak, Variant } from '#web/generated/graphql.ts';
import { asked } from '../asked.ts';
import { n } from '../words.ts';
import { sidesOf } from '../../match/rules/variant.ts';

const item = 'placar.win';

/** Whether a win shows as 1 and a draw as ½. The address says so with ?win=1, and the device remembers. */
export const inHalves = stored('localStorage', item, asked.get('win') ?? undefined) === '1';

export function pointsText(points: number): string {
  if (!inHalves) return String(points);
  return points === 1 ? '½' : `${Math.floor(points / 2)}${points % 2 === 1 ? '½' : ''}`;
}

export function tieBreakText(name: TieBreak | undefined, value: number): string {
  if (!inHalves || name === 'WINS') return String(value);
  // It is points times points.
  return name === 'SONNEBORN_BERGER'
    ? (value / 4).toLocaleString(language, { useGrouping: false })
    : pointsText(value);
}

export const scoreOf = (result: BoardResult, side: Side) =>
  pointsText(result === 'DRAW' ? 1 : result.startsWith(side) ? 2 : 0);

export const forfeitMark = (result: BoardResult) => (result.endsWith('FORFEIT') ? n.forfeitMark : '');

/** Such as "2–0", with the side that moves first on the left. */
export const resultText = (variant: Variant, result: BoardResult) =>
  `${sidesOf(variant)
    .map((side) => scoreOf(result, side))
    .join('–')} ${forfeitMark(result)}`.trim();
