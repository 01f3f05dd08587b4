import type { Endgame, Force } from './endgames.ts';
import type { Move } from './moves/move.ts';
import { applyMove, pieces, type Position } from './position.ts';
import type { Side } from './side.ts';
import type { Variant } from './variant.ts';

/** The moves since the last that cannot be taken back: a capture, or the move of a man. */
export function lastKingMoves(moves: readonly Move[]): readonly Move[] {
  return moves.slice(moves.findLastIndex(({ king, captured }) => !king || captured.length > 0) + 1);
}

/** How often this position has stood, now included, given the king moves that led to it. */
export function occurrences(variant: Variant, position: Position, kingMoves: readonly Move[]): number {
  let count = 1;
  let earlier = position;
  for (const move of kingMoves.toReversed()) {
    earlier = applyMove(variant, earlier, { ...move, from: move.to, to: move.from });
    if (move.side === position.turn && earlier.cells === position.cells) count++;
  }
  return count;
}

/**
 * How many more moves, both sides' counted, until the first of the running endings draws. It is Infinity where none
 * runs, and below 0 where a record, or a match begun under older rules, has gone past one.
 */
export function endgamePliesLeft(
  variant: Variant,
  position: Position,
  moves: readonly Move[],
  start: Position,
): number {
  const now = standingOf(variant, position);
  const possible = variant.endgames.filter((endgame) => now(endgame) !== 'outside');
  if (possible.length === 0) return Infinity;

  const aroseAt = new Map<Endgame, number>();
  let reached = start;
  for (const [ply, move] of [undefined, ...moves].entries()) {
    if (move) reached = applyMove(variant, reached, move);
    const progress = move !== undefined && (move.crowned || move.captured.length > 0);
    const standing = standingOf(variant, reached);
    for (const endgame of possible) {
      if (standing(endgame) === 'outside' || (endgame.restarts && progress)) aroseAt.delete(endgame);
      if (standing(endgame) === 'inside' && !aroseAt.has(endgame)) aroseAt.set(endgame, ply);
    }
  }
  return Math.min(...Array.from(aroseAt, ([endgame, ply]) => ply + 2 * endgame.moves - moves.length));
}

/** Where a position stands to each ending. `beyond` keeps a count running, but starts none. */
function standingOf(
  variant: Variant,
  position: Position,
): (endgame: Endgame) => 'inside' | 'beyond' | 'outside' {
  if (!/[BW]/.test(position.cells)) return () => 'outside';
  const [black, white] = [forceOf(variant, position, 'BLACK'), forceOf(variant, position, 'WHITE')];
  return ({ is, goesOnAs }) => {
    if (black.kings > 0 && white.kings > 0 && (is(black, white) || is(white, black))) return 'inside';
    return goesOnAs?.(black, white) || goesOnAs?.(white, black) ? 'beyond' : 'outside';
  };
}

function forceOf(variant: Variant, position: Position, side: Side): Force {
  const own = pieces(variant, position).filter((piece) => piece.side === side);
  return {
    pieces: own.length,
    kings: own.filter(({ king }) => king).length,
    onLongDiagonal: own.some(({ row, column }) => row + column === variant.board.size - 1),
  };
}
