/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { BOTH, KING, lowestBit } from '../../match/rules/generator/tables.ts';
import type { WorkingPosition } from '../../match/rules/generator/working-position.ts';

export const MOST_PIECES = 4;

/** At `n * 8 + k`, the ways to choose k of n. */
const choices = new Int32Array(64 * 8);
for (let n = 0; n < 64; n++) {
  choices[n * 8] = 1;
  for (let k = 1; k <= Math.min(n, MOST_PIECES); k++)
    choices[n * 8 + k] = choices[n * 8 + k - 8]! + choices[n * 8 + k - 9]!;
}

/** How many numbers the positions of some material take. Some of them put two pieces on one square, and are unused. */
export function sizeOf(material: number, squares: number): number {
  return [0, 1, 2, 3].reduce((size, kind) => size * choices[squares * 8 + countIn(material, kind)]!, 1);
}

/** The kinds are the men of the side to move, its kings, the enemy's men and the enemy's kings. */
export const countIn = (material: number, kind: number) => (material >> (2 * kind)) & 3;

/** Three pieces against a lone man have no table, since a search soon comes to the end or to another table. */
export function hasTable(material: number): boolean {
  const [men, kings, enemyMen, enemyKings] = [0, 1, 2, 3].map((kind) => countIn(material, kind));
  return (
    !(men === 1 && kings === 0 && enemyMen! + enemyKings! === 3) &&
    !(enemyMen === 1 && enemyKings === 0 && men! + kings! === 3)
  );
}

/** Numbers a position of a few pieces, as the side to move sees it from the bottom of the board. */
export class Numbering {
  // Of the position last read.
  material = 0;
  number = 0;
  private readonly ranks = new Int32Array(4);

  constructor(private readonly position: WorkingPosition) {}

  read(): void {
    const { cells, occupied, turn, tables } = this.position;
    const { ranks } = this;
    const squares = cells.length - 1;
    const rises = turn === tables.rising;
    let material = 0;
    ranks[0] = ranks[1] = ranks[2] = ranks[3] = 0;
    for (let step = 0; step < 2; step++) {
      const word = rises ? step : 1 - step;
      let bits = occupied[2 + word]! | occupied[4 + word]!;
      while (bits !== 0) {
        const bit = rises ? lowestBit(bits) : 31 - Math.clz32(bits);
        bits ^= 1 << bit;
        const square = tables.squareAt[word * 32 + bit]!;
        const piece = cells[square]!;
        const kind = (piece & KING ? 1 : 0) | ((piece & BOTH) === turn ? 0 : 2);
        material += 1 << (2 * kind);
        ranks[kind]! += choices[(rises ? square : squares - 1 - square) * 8 + countIn(material, kind)]!;
      }
    }
    // Men first, since neighbouring numbers are then most alike, and the tables pack smallest.
    let number = ranks[0];
    number = number * choices[squares * 8 + countIn(material, 2)]! + ranks[2];
    number = number * choices[squares * 8 + countIn(material, 1)]! + ranks[1];
    this.number = number * choices[squares * 8 + countIn(material, 3)]! + ranks[3];
    this.material = material;
  }
}
