import { language } from '#web/browser/language.ts';
import { stored } from '#web/browser/storage.ts';
import type { BoardResult, Side, TieBreak, Variant } from '#web/generated/graphql.ts';
import { asked } from '#web/browser/asked.ts';
import { n } from '../words.ts';
import { halvedTieBreak, withHalves } from '../../tournament/rules/halves.ts';
import { sidesOf } from '../../match/rules/variant.ts';

const item = 'placar.win';

/** Whether a win shows as 1 and a draw as ½. The address says so with ?win=1, and the device remembers. */
export const inHalves = stored('localStorage', item, asked.get('win') ?? undefined) === '1';

export const pointsText = (points: number) => (inHalves ? withHalves(points) : String(points));

export function tieBreakText(name: TieBreak | undefined, value: number): string {
  if (!inHalves) return String(value);
  const halved = halvedTieBreak(name, value);
  return name === 'SONNEBORN_BERGER'
    ? halved.toLocaleString(language, { useGrouping: false })
    : withHalves(2 * halved);
}

export const scoreOf = (result: BoardResult, side: Side) =>
  pointsText(result === 'DRAW' ? 1 : result.startsWith(side) ? 2 : 0);

export const forfeitMark = (result: BoardResult) => (result.endsWith('FORFEIT') ? n.forfeitMark : '');

/** Such as "2–0", with the side that moves first on the left. */
export const resultText = (variant: Variant, result: BoardResult) =>
  `${sidesOf(variant)
    .map((side) => scoreOf(result, side))
    .join('–')} ${forfeitMark(result)}`.trim();
