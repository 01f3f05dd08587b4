import { orThrow } from '#contract/refusal.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import { legalMoves, variants, type Move, type Position, type VariantName } from '../match/rules/index.ts';
import { effortAt, topLevel } from './levels.ts';
import { questionAbout } from './question.ts';
import { searchPool } from './search-pool.ts';

const levels = wholeNumber(1, topLevel);

/** The computer's choice in a position on its own, or null where there is no move. */
export async function bestMove(
  variant: VariantName,
  position: Position,
  level: number,
): Promise<Move | null> {
  const effort = effortAt(orThrow(parse(levels, level, 'level')));
  const moves = legalMoves(variants[variant], position);
  if (moves.length <= 1) return moves[0] ?? null;
  const question = questionAbout({ variant, start: position, moves: [] }, effort);
  return (await searchPool.think('advice', question)).move;
}
