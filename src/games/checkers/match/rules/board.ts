/** A playable square. Rows count from 0 at the top of the diagram, and columns from 0 at the left. */
export interface Square {
  /** From 0, in the reading order of the diagram. */
  readonly index: number;
  readonly name: string;
  readonly row: number;
  readonly column: number;
}

export interface Board {
  readonly size: 8 | 10;
  /** By index. */
  readonly squares: readonly Square[];
  /** In the order of their names, in which FEN lists them. */
  readonly sorted: readonly Square[];
  /** Every name that is read, in lower case. That of a light square gives null. */
  readonly names: ReadonlyMap<string, Square | null>;
  /** Those of the first naming, which are the variant's own. The others are for reading set-ups and records. */
  readonly ownNames: ReadonlyMap<string, Square | null>;
}

/** What a square is called, if anything. `index` is undefined for a light square. */
export type Naming = (place: {
  row: number;
  column: number;
  size: number;
  index?: number;
}) => string | undefined;

/** A row letter from the bottom, then a column digit from the left: chess notation, transposed. */
export const rowThenColumn: Naming = ({ row, column, size }) =>
  `${'abcdefghij'.charAt(size - 1 - row)}${column + 1}`;

/** A file letter from the left, then a rank digit from the bottom. */
export const chessStyle: Naming = ({ row, column, size }) => `${'abcdefghij'.charAt(column)}${size - row}`;

/** The dark squares from 1, in reading order. */
export const numbered: Naming = ({ index }) => (index === undefined ? undefined : String(index + 1));

/** The dark squares are played on, and the bottom left one is dark. Names are written by the first naming. */
export function makeBoard(size: 8 | 10, ...namings: [Naming, ...Naming[]]): Board {
  const squares: Square[] = [];
  const names = new Map<string, Square | null>();
  const ownNames = new Map<string, Square | null>();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const index = (row + column) % 2 === 1 ? squares.length : undefined;
      const known = namings.flatMap((naming) => naming({ row, column, size, index }) ?? []);
      const square = index === undefined ? null : { index, name: known[0] ?? '', row, column };
      if (square) squares.push(square);
      for (const name of known) names.set(name, square);
      const own = namings[0]({ row, column, size, index });
      if (own !== undefined) ownNames.set(own, square);
    }
  }
  const sorted = [...squares].sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
  return { size, squares, sorted, names, ownNames };
}

/** For names that the rules themselves wrote. Any other is a fault. */
export function squareNamed(board: Board, name: string): Square {
  const square = board.names.get(name);
  if (!square) throw new RangeError(`${name} is not a playable square.`);
  return square;
}

export function squareAt(board: Board, index: number): Square {
  const square = board.squares[index];
  if (!square) throw new RangeError(`No square has the index ${index}.`);
  return square;
}
