/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { WorkingPosition } from '../../match/rules/generator/working-position.ts';
import { Numbering } from './numbering.ts';

/** What `pliesToEnd` gives for a position that no table has, and for a draw. */
export const UNLISTED = -2;
export const DRAWN = -1;

/** By material, a table with an entry for each position's number: 0 for a draw, or 1 more than the plies to the end. */
export type EndingTables = (material: number) => Uint8Array | undefined;

/** Looks up the position in hand, which has at most `MOST_PIECES` and no capture to make. */
export class Endings {
  private readonly numbering: Numbering;

  constructor(
    position: WorkingPosition,
    private readonly tables: EndingTables,
  ) {
    this.numbering = new Numbering(position);
  }

  /** With best play. The side to move wins if they are odd. */
  pliesToEnd(): number {
    const { numbering } = this;
    numbering.read();
    const table = this.tables(numbering.material);
    return table ? table[numbering.number]! - 1 : UNLISTED;
  }
}
