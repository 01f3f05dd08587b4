import type { Variant } from '../variant.ts';

// A cell is 0, a colour with or without KING, or WALL.
export const BLACK = 1;
export const WHITE = 2;
export const BOTH = BLACK | WHITE;
export const KING = 4;
export const WALL = 8;

/** Rows and columns for each direction. The two that go up the diagram come first. */
const directions = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

/** A variant's geometry, worked out once. One index past the last square stands for everywhere off the board. */
export interface Tables {
  /** At `square * 4 + direction`, the next square. From off the board it is off the board again. */
  readonly next: Uint8Array;
  /**
   * A square's bit in a set of captured pieces. Nothing is captured on an edge, and 10x10 has exactly 32
   * other squares, so any such set is one integer.
   */
  readonly bit: Int32Array;
  /** The square of each of those bits. */
  readonly squareOfBit: Uint8Array;
  /**
   * A square's place in a set of squares, which is two integers. One place is left out after every second row, so each
   * diagonal step is the same shift from any square, and a step off the side lands on no square.
   */
  readonly place: Uint8Array;
  /** The square at each of those places. */
  readonly squareAt: Uint8Array;
  /** The set of all squares. */
  readonly board: Int32Array;
  /** The colour that is crowned on a square, or 0. */
  readonly crowns: Uint8Array;
  /** The colour that moves up the diagram. */
  readonly rising: number;
}

export function makeTables({ board: { squares, size }, bottom }: Variant): Tables {
  const off = squares.length;
  const rising = bottom === 'BLACK' ? BLACK : WHITE;
  const next = new Uint8Array((off + 1) * 4).fill(off);
  const bit = new Int32Array(off + 1);
  const squareOfBit = new Uint8Array(32);
  const crowns = new Uint8Array(off);
  const place = new Uint8Array(off);
  const squareAt = new Uint8Array(64);
  const board = new Int32Array(2);
  let bits = 0;
  for (const { index, row, column } of squares) {
    const neighbours = directions.map(
      ([down, right]) =>
        squares.find((to) => to.row === row + down && to.column === column + right)?.index ?? off,
    );
    next.set(neighbours, index * 4);
    if (!neighbours.includes(off)) {
      bit[index] = 1 << bits;
      squareOfBit[bits++] = index;
    }
    const at = index + (row >> 1);
    place[index] = at;
    squareAt[at] = index;
    board[at >> 5] = (board[at >> 5] ?? 0) | (1 << at);
    if (row === 0) crowns[index] = rising;
    if (row === size - 1) crowns[index] = rising ^ BOTH;
  }
  return { next, bit, squareOfBit, place, squareAt, board, crowns, rising };
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
