import { standingTo, type Endgame, type Force, type Standing } from './endgames.ts';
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
 * For each of the variant's endings, how many more moves, both sides' counted, until it draws. That is Infinity where
 * it does not run, and below 0 where a record, or a match begun under older rules, has gone past it.
 */
export function endgameCounts(
  variant: Variant,
  position: Position,
  moves: readonly Move[],
  start: Position,
): number[] {
  const now = standingIn(variant, position);
  const possible = variant.endgames.filter((endgame) => now(endgame) !== 'outside');
  if (possible.length === 0) return variant.endgames.map(() => Infinity);

  const aroseAt = new Map<Endgame, number>();
  let reached = start;
  for (const [ply, move] of [undefined, ...moves].entries()) {
    if (move) reached = applyMove(variant, reached, move);
    const progress = move !== undefined && (move.crowned || move.captured.length > 0);
    const standing = standingIn(variant, reached);
    for (const endgame of possible) {
      if (standing(endgame) === 'outside' || (endgame.restarts && progress)) aroseAt.delete(endgame);
      if (standing(endgame) === 'inside' && !aroseAt.has(endgame)) aroseAt.set(endgame, ply);
    }
  }
  return variant.endgames.map(
    (endgame) => (aroseAt.get(endgame) ?? Infinity) + 2 * endgame.moves - moves.length,
  );
}

/** The count of the running ending that draws first. */
export const endgamePliesLeft = (...story: Parameters<typeof endgameCounts>) =>
  Math.min(...endgameCounts(...story));

function standingIn(variant: Variant, position: Position): (endgame: Endgame) => Standing {
  if (!/[BW]/.test(position.cells)) return () => 'outside';
  const [black, white] = [forceOf(variant, position, 'BLACK'), forceOf(variant, position, 'WHITE')];
  return (endgame) => standingTo(endgame, black, white);
}

function forceOf(variant: Variant, position: Position, side: Side): Force {
  const own = pieces(variant, position).filter((piece) => piece.side === side);
  return {
    pieces: own.length,
    kings: own.filter(({ king }) => king).length,
    onLongDiagonal: own.some(({ row, column }) => row + column === variant.board.size - 1),
  };
}
