import { language } from '#web/browser/language.ts';
import { t } from '../words.ts';
import { c } from './words.ts';

/** As White sees it. */
export interface Score {
  readonly score: number;
  readonly endsIn?: number | null;
}

const men = new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Such as "+1.25", in men, or "Black wins in 3", in moves. */
export function scoreText({ score, endsIn }: Score): string {
  if (endsIn == null) return `${score > 0 ? '+' : score < 0 ? '−' : ''}${men.format(Math.abs(score) / 100)}`;
  const winner = score > 0 ? 'WHITE' : 'BLACK';
  if (endsIn === 0) return t.results[`${winner}_WON`];
  return c.winsIn(t.sides[winner], Math.ceil(Math.abs(endsIn) / 2));
}
