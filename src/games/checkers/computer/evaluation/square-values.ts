import { BLACK, KING, WHITE } from '../../match/rules/generator/tables.ts';
import type { Variant } from '../../match/rules/variant.ts';

/** What a piece gains by its square, at `square * 8 + piece`, with a full board and with an empty one. */
export interface SquareValues {
  readonly early: Int16Array;
  readonly late: Int16Array;
}

export function squareValues({ board: { squares, size }, kingsFly }: Variant, rising: number): SquareValues {
  const early = new Int16Array(squares.length * 8);
  const late = new Int16Array(squares.length * 8);
  const last = size - 1;
  for (const { index, row, column } of squares) {
    const fromSide = Math.min(column, last - column);
    const fromEdge = Math.min(fromSide, row, last - row);
    const onLongDiagonal = row + column === last;
    for (const colour of [BLACK, WHITE]) {
      const man = index * 8 + colour;
      const advance = colour === rising ? last - row : row;
      // The man in the corner guards no square that its neighbour does not.
      const guard = advance === 0 && !onLongDiagonal ? 14 : 0;
      const centre = advance >= 2 ? 3 * Math.min(fromSide, 2) : fromSide;
      const nearlyKing = Math.max(0, advance - (last - 3)) * (kingsFly ? 18 : 4);
      early[man] = guard + centre + nearlyKing;
      late[man] = 3 * advance + Math.min(fromSide, 2) + nearlyKing;
      const kingsPlace = kingsFly ? (onLongDiagonal ? 12 : 0) : 4 * Math.min(fromEdge, 2);
      early[man | KING] = late[man | KING] = kingsPlace;
    }
  }
  return { early, late };
}
