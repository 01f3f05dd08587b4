import type { Board, Square } from '../../match/rules/board.ts';

/**
 * A number that the men on the board add up to, as one side sees them: it sits at the bottom. Each value of the number has
 * a weight. The number never passes 65,535.
 */
export interface Pattern {
  /** What a man adds, by square, if it is that side's own and if it is the enemy's. */
  readonly own: readonly number[];
  readonly enemy: readonly number[];
  /** The number on an empty board. */
  readonly base: number;
  readonly size: number;
}

function patternOf(
  squares: readonly Square[],
  worth: (square: Square) => readonly [number, number],
): Pattern {
  const worths = squares.map(worth);
  const base = -worths.reduce((sum, pair) => sum + Math.min(0, ...pair), 0);
  const most = worths.reduce((sum, pair) => sum + Math.max(0, ...pair), base);
  return { own: worths.map(([own]) => own), enemy: worths.map(([, enemy]) => enemy), base, size: most + 1 };
}

/** Tells apart every way to place men in a window of 4 by 4: each of its 8 dark squares is a digit in base 3. */
function windowAt({ squares }: Board, top: number, left: number): Pattern {
  const inside = squares.filter(
    ({ row, column }) => row >= top && row < top + 4 && column >= left && column < left + 4,
  );
  return patternOf(squares, (square) => {
    const digit = inside.includes(square) ? 3 ** inside.indexOf(square) : 0;
    return [digit, 2 * digit];
  });
}

/** Each is looked at from both sides, so the windows need only cover half the board. Changing them means training again. */
export function patternsOf(board: Board): Pattern[] {
  const { size, squares } = board;
  const corners: [number, number][] = [];
  for (let top = 0; top + 4 <= size; top += 2)
    for (let left = 0; left + 4 <= size; left += 2) corners.push([top, left]);
  return [
    ...corners.slice(0, Math.ceil(corners.length / 2)).map(([top, left]) => windowAt(board, top, left)),
    // How far a side's men lean to one wing, and by how many moves they are further on than the enemy's.
    patternOf(squares, ({ column }) => [2 * column + 1 - size, 0]),
    patternOf(squares, ({ row }) => [size - 1 - row, -row]),
  ];
}
