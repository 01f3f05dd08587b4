import { pieces, type Piece, type Position } from './position.ts';
import type { Variant } from './variant.ts';

/** The board as text, top row first: p for BLACK (preto), b for WHITE (branco), and capitals for kings. */
export function diagram(variant: Variant, position: Position): string[] {
  const { size } = variant.board;
  const lines = Array.from({ length: size }, (_, index) => index);
  const marks = new Map(
    pieces(variant, position).map((piece) => [piece.row * size + piece.column, mark(piece)]),
  );
  const line = (label: string, cell: (column: number) => string) =>
    `|${label}|>>|${lines.map(cell).join('|')}|`;
  return [
    ...lines.map((row) =>
      line(
        'ABCDEFGHIJ'.charAt(size - 1 - row),
        (column) => marks.get(row * size + column) ?? ((row + column) % 2 === 1 ? ' ' : '#'),
      ),
    ),
    line('-', () => '^'),
    line('X', (column) => String(column + 1)),
  ];
}

function mark({ side, king }: Piece): string {
  const letter = side === 'BLACK' ? 'p' : 'b';
  return king ? letter.toUpperCase() : letter;
}
