import { isWin } from './scale.ts';
import type { Worth } from './worth.ts';

export const judgements = ['INACCURACY', 'MISTAKE', 'BLUNDER'] as const;

export type Judgement = (typeof judgements)[number];

/** As a record writes them after the move. */
export const signs: Record<Judgement, string> = { INACCURACY: '?!', MISTAKE: '?', BLUNDER: '??' };

/** The chance to win, from -1 for a certain loss to 1 for a certain win. */
export const chanceOf = (score: number) => Math.tanh(score / 140);

/** How much of that chance a move has to give up. */
const leastLoss: Record<Judgement, number> = { INACCURACY: 0.15, MISTAKE: 0.3, BLUNDER: 0.5 };

/** A move that keeps this lead where another wins by force may well win too, further off than the search sees. */
const winningLead = 100;

/** Both are for the mover: after the best move, and after the one that is judged. */
export function judge(best: Worth, played: Worth): Judgement | undefined {
  if (isWin(best.score) && played.score >= winningLead) return undefined;
  const loss = chanceOf(best.score) - chanceOf(played.score);
  return judgements.findLast((judgement) => loss >= leastLoss[judgement]);
}
