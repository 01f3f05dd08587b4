import { squareNamed, type Square } from './board.ts';
import type { Move } from './moves/move.ts';
import { opponent, type Side } from './side.ts';
import type { Variant } from './variant.ts';

export interface Position {
  readonly turn: Side;
  /** A character for each square, by index: b and w for men, B and W for kings, and a dot where it is empty. */
  readonly cells: string;
}

export interface Piece {
  readonly square: string;
  readonly row: number;
  readonly column: number;
  readonly side: Side;
  readonly king: boolean;
}

export const vacant = '.';

export function cellFor(side: Side, king: boolean): string {
  const man = side === 'BLACK' ? 'b' : 'w';
  return king ? man.toUpperCase() : man;
}

export function pieceOn({ cells }: Position, { index, name, row, column }: Square): Piece | undefined {
  const cell = cells[index];
  if (cell === vacant) return undefined;
  const side = cell === 'b' || cell === 'B' ? 'BLACK' : 'WHITE';
  return { square: name, row, column, side, king: cell === 'B' || cell === 'W' };
}

/** In the order of their squares' names. */
export function pieces(variant: Variant, position: Position): Piece[] {
  return variant.board.sorted
    .map((square) => pieceOn(position, square))
    .filter((piece) => piece !== undefined);
}

/** `B:Wd2,Kh8:Bc1` has BLACK to move, a white man on d2, a white king on h8 and a black man on c1. */
export function fenOf(diagram: {
  turn: Side;
  pieces: readonly Pick<Piece, 'square' | 'side' | 'king'>[];
}): string {
  const list = (side: Side) =>
    diagram.pieces
      .filter((piece) => piece.side === side)
      .map(({ king, square }) => (king ? `K${square}` : square))
      .join();
  return `${diagram.turn.charAt(0)}:W${list('WHITE')}:B${list('BLACK')}`;
}

export function hasPieces({ cells }: Position, side: Side): boolean {
  return cells.includes(cellFor(side, false)) || cells.includes(cellFor(side, true));
}

export function startPosition({ board, bottom, first, startingRows }: Variant): Position {
  const cells = board.squares.map(({ row }) => {
    if (row < startingRows) return cellFor(opponent(bottom), false);
    return row < board.size - startingRows ? vacant : cellFor(bottom, false);
  });
  return { turn: first, cells: cells.join('') };
}

/** The position after a move. It does what the move says, and does not ask whether that is legal. */
export function applyMove({ board }: Variant, position: Position, move: Move): Position {
  const cells = position.cells.split('');
  for (const name of [move.from, ...move.captured]) cells[squareNamed(board, name).index] = vacant;
  cells[squareNamed(board, move.to).index] = cellFor(move.side, move.king || move.crowned);
  return { turn: opponent(move.side), cells: cells.join('') };
}
