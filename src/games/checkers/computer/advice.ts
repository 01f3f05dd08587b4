import { orThrow } from '#contract/refusal.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import { appraise, type Appraisal } from '../analysis/rules/appraise.ts';
import { adviser } from '../analysis/searchers.ts';
import { legalMoves, variants, type Move, type Position, type VariantName } from '../match/rules/index.ts';
import { effortAt, topLevel } from './levels.ts';
import { questionAbout } from './question.ts';
import { searchPool } from './search-pool.ts';

const levels = wholeNumber(1, topLevel);

const effortOf = (level: number) => effortAt(orThrow(parse(levels, level, 'level')));

/** The computer's choice in a position on its own, or null where there is no move. */
export async function bestMove(
  variant: VariantName,
  position: Position,
  level: number,
): Promise<Move | null> {
  const effort = effortOf(level);
  const moves = legalMoves(variants[variant], position);
  if (moves.length <= 1) return moves[0] ?? null;
  const question = questionAbout({ variant, start: position, moves: [] }, effort);
  return (await searchPool.think('advice', question)).move;
}

/** What a position on its own is worth, with no random bonus, or null where there is no move. */
export async function evaluate(
  variant: VariantName,
  position: Position,
  level: number,
): Promise<Appraisal | null> {
  const effort = { ...effortOf(level), whim: 0 };
  if (legalMoves(variants[variant], position).length === 0) return null;
  return appraise({ variant, start: position, moves: [] }, (story) => adviser(story, effort));
}
