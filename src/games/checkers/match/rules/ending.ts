import { endgamePliesLeft, lastKingMoves, occurrences } from './draws.ts';
import { canMove } from './moves/legal-moves.ts';
import type { Move } from './moves/move.ts';
import { hasPieces, startPosition, type Position } from './position.ts';
import { opponent, type Side } from './side.ts';
import type { Variant } from './variant.ts';

export const results = ['BLACK_WON', 'WHITE_WON', 'DRAW', 'NO_RESULT'] as const;
export const endings = [
  'NO_PIECES',
  'NO_MOVES',
  'RESIGNATION',
  'AGREEMENT',
  'MOVE_LIMIT',
  'REPETITION',
  'TIME',
  'RECORDED',
  'ADJUDICATED',
  'ABORTED',
  'FORFEIT',
] as const;

export type Result = (typeof results)[number];
export type Ending = (typeof endings)[number];

/** Who won, and how. */
export interface End {
  readonly result: Result;
  readonly ending: Ending;
}

export const aborted: End = { result: 'NO_RESULT', ending: 'ABORTED' };
export const bothForfeit: End = { result: 'NO_RESULT', ending: 'FORFEIT' };

export function lossOf(side: Side, ending: Ending): End {
  return { result: `${opponent(side)}_WON`, ending };
}

/** How the match ends in this position, reached by these moves from `start`, if it does. A win comes before a draw. */
export function endOf(
  variant: Variant,
  position: Position,
  moves: readonly Move[] = [],
  start?: Position,
): End | null {
  const { turn } = position;
  const wipedOut = [turn, opponent(turn)].find((side) => !hasPieces(position, side));
  if (wipedOut) return lossOf(wipedOut, 'NO_PIECES');
  if (!canMove(variant, position)) return lossOf(turn, 'NO_MOVES');
  const kingMoves = lastKingMoves(moves);
  if (variant.repetitionDraws && occurrences(variant, position, kingMoves) >= 3)
    return { result: 'DRAW', ending: 'REPETITION' };
  const limitReached =
    kingMoves.length >= variant.kingMoveLimit ||
    (variant.endgames.length > 0 &&
      endgamePliesLeft(variant, position, moves, start ?? startPosition(variant)) <= 0);
  return limitReached ? { result: 'DRAW', ending: 'MOVE_LIMIT' } : null;
}
