import type { Square } from '../board.ts';
import type { LegRule } from './move-rule.ts';
import { pieceOn, type Position } from '../position.ts';
import type { Variant } from '../variant.ts';

/** A piece part of the way through its move. The position is still the one before the move. */
export interface Walk {
  readonly origin: Square;
  readonly on: Square;
  readonly king: boolean;
  readonly landings: readonly Square[];
  readonly captured: readonly Square[];
}

interface BadLeg {
  readonly rule: LegRule;
  /** The piece in the way, or else the square aimed at. */
  readonly at: Square;
}

/** Takes the piece one step or one jump further. */
export function walkTo(variant: Variant, position: Position, walk: Walk, end: Square): Walk | BadLeg {
  const { origin, on, king, landings, captured } = walk;
  const occupied = (square: Square) => square !== origin && pieceOn(position, square) !== undefined;
  if (end === on) return { rule: 'same-square', at: end };
  if (occupied(end)) return { rule: 'occupied', at: end };
  const length = distance(on, end);
  if (length === undefined) return { rule: 'not-diagonal', at: end };

  const passed = between(variant, on, end).filter(occupied);
  const [victim, second] = passed;
  if (length > (victim ? 2 : 1) && !(king && variant.kingsFly))
    return { rule: king ? 'short-king' : 'too-far', at: end };
  const own = passed.find((square) => pieceOn(position, square)?.side === position.turn);
  if (own) return { rule: 'own-piece', at: own };
  const again = passed.find((square) => captured.includes(square));
  if (again) return { rule: 'jumped-twice', at: again };
  if (second) return { rule: 'two-pieces', at: second };

  const rises = position.turn === variant.bottom;
  if (!king && end.row > on.row === rises && !(victim && variant.menCaptureBackwards))
    return { rule: victim ? 'backward-capture' : 'backwards', at: end };
  const onFarRow = end.row === (rises ? 0 : variant.board.size - 1);
  return {
    origin,
    on: end,
    king: king || (onFarRow && variant.farRowMidCapture !== 'goes-on-as-man'),
    landings: [...landings, end],
    captured: [...captured, ...passed],
  };
}

/** In squares along a diagonal, where the two share one. */
function distance(one: Square, other: Square): number | undefined {
  const rows = Math.abs(one.row - other.row);
  return rows === Math.abs(one.column - other.column) ? rows : undefined;
}

/** The squares between two on one diagonal, the nearest to `from` first. */
function between({ board }: Variant, from: Square, to: Square): Square[] {
  const squares = board.squares.filter(
    (square) =>
      (square.row - from.row) * (square.row - to.row) < 0 && distance(from, square) && distance(square, to),
  );
  return from.row < to.row ? squares : squares.reverse();
}
