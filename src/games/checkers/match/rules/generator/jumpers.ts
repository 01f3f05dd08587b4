/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { BOTH, lowestBit } from './tables.ts';
import type { WorkingPosition } from './working-position.ts';

/** Finds the pieces that can start a capture, for all squares at once. In most positions there is none. */
export class Jumpers {
  // The set last found.
  low = 0;
  high = 0;
  private readonly halfRow: number;

  constructor(private readonly position: WorkingPosition) {
    this.halfRow = position.variant.board.size / 2;
  }

  /** Says whether the colour has any. */
  find(colour: number): boolean {
    const { occupied, tables, variant } = this.position;
    const ownLow = occupied[colour * 2]!;
    const ownHigh = occupied[colour * 2 + 1]!;
    const enemyLow = occupied[(colour ^ BOTH) * 2]!;
    const enemyHigh = occupied[(colour ^ BOTH) * 2 + 1]!;
    const freeLow = tables.board[0]! ^ ownLow ^ enemyLow;
    const freeHigh = tables.board[1]! ^ ownHigh ^ enemyHigh;
    // The squares from which a jump leads up the diagram, and down it.
    let upLow = 0;
    let upHigh = 0;
    let downLow = 0;
    let downHigh = 0;
    for (let step = this.halfRow; step <= this.halfRow + 1; step++) {
      const carry = 32 - step;
      const aboveLow = enemyLow & (freeLow << step);
      const aboveHigh = enemyHigh & ((freeHigh << step) | (freeLow >>> carry));
      upLow |= aboveLow << step;
      upHigh |= (aboveHigh << step) | (aboveLow >>> carry);
      const belowLow = enemyLow & ((freeLow >>> step) | (freeHigh << carry));
      const belowHigh = enemyHigh & (freeHigh >>> step);
      downLow |= (belowLow >>> step) | (belowHigh << carry);
      downHigh |= belowHigh >>> step;
    }
    const kingsLow = ownLow & occupied[0]!;
    const kingsHigh = ownHigh & occupied[1]!;
    this.low = ownLow & (upLow | downLow);
    this.high = ownHigh & (upHigh | downHigh);
    if (!variant.menCaptureBackwards) {
      this.low &= kingsLow | (colour === tables.rising ? upLow : downLow);
      this.high &= kingsHigh | (colour === tables.rising ? upHigh : downHigh);
    }
    if (variant.kingsFly && (kingsLow | kingsHigh) !== 0) {
      this.low |= this.jumpingFromAfar(kingsLow, 0, colour);
      this.high |= this.jumpingFromAfar(kingsHigh, 32, colour);
    }
    return (this.low | this.high) !== 0;
  }

  private jumpingFromAfar(kings: number, first: number, colour: number): number {
    const { cells, tables } = this.position;
    const { next } = tables;
    let found = 0;
    for (let bits = kings; bits !== 0; bits &= bits - 1) {
      const from = tables.squareAt[first + lowestBit(bits)]!;
      for (let direction = 0; direction < 4; direction++) {
        let victim = next[from * 4 + direction]!;
        while (cells[victim] === 0) victim = next[victim * 4 + direction]!;
        if (cells[victim]! & (colour ^ BOTH) && cells[next[victim * 4 + direction]!] === 0)
          found |= bits & -bits;
      }
    }
    return found;
  }
}
