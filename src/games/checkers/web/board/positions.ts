import type { BoardMoveFragment as Move, BoardPieceFragment, Side, Variant } from '#web/generated/graphql.ts';
import { squareNamed } from '../../match/rules/board.ts';
import { legalPaths } from '../../match/rules/moves/legal-moves.ts';
import { notation } from '../../match/rules/moves/move.ts';
import { applyMove, cellFor, pieceOn, pieces, vacant, type Position } from '../../match/rules/position.ts';
import { variants } from '../../match/rules/variant.ts';

// Positions that no match has, such as those of a variation, are worked out on the page by the match's own rules.

/** A position as the API gives it. */
export interface Diagram {
  readonly turn: Side;
  readonly pieces: BoardPieceFragment[];
}

export function positionFrom(variant: Variant, diagram: Diagram): Position {
  const cells = variants[variant].board.squares.map(({ name }) => {
    const piece = diagram.pieces.find(({ square }) => square === name);
    return piece ? cellFor(piece.side, piece.king) : vacant;
  });
  return { turn: diagram.turn, cells: cells.join('') };
}

export const diagramOf = (variant: Variant, position: Position): Diagram => ({
  turn: position.turn,
  pieces: pieces(variants[variant], position),
});

export const pathsIn = (variant: Variant, position: Position): Move[] =>
  legalPaths(variants[variant], position).map(({ king, ...path }) => ({
    ...path,
    via: [...path.via],
    captured: [...path.captured],
    notation: notation({ king, ...path }),
  }));

export function positionAfter(name: Variant, start: Position, moves: readonly Move[]): Position {
  const variant = variants[name];
  return moves.reduce((position, move) => {
    const king = pieceOn(position, squareNamed(variant.board, move.from))?.king === true;
    return applyMove(variant, position, { ...move, king });
  }, start);
}
