/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { CROWNED } from '../../match/rules/generator/move-stack.ts';

const tried = -1;
const mostHistory = 1 << 20;

/** The table's move, then the largest captures, then crownings, then the steps that have refuted most. */
export class MoveOrder {
  /** Beside the generator's stack of moves. */
  private ranks = new Int32Array(1024);
  /** By side and move, how often it has lately refuted when tried, out of `mostHistory`. */
  private readonly history = new Int32Array(2 << 12);

  constructor(private readonly generator: MoveGenerator) {}

  forget(): void {
    this.history.fill(mostHistory / 2);
  }

  /** Ranks the moves from `start` to the top of the stack. */
  rank(start: number, favourite: number): void {
    const { moves } = this.generator;
    if (moves.size > this.ranks.length) {
      const larger = new Int32Array(2 * moves.size);
      larger.set(this.ranks);
      this.ranks = larger;
    }
    for (let move = start; move < moves.size; move++) {
      let gain = moves.head(move) & CROWNED ? 1 : 0;
      for (let taken = moves.taken(move); taken !== 0; taken &= taken - 1) gain += 2;
      this.ranks[move] = (move === favourite ? 100 : gain) * mostHistory + this.history[this.slotOf(move)]!;
    }
  }

  /** The best move not yet given. */
  next(start: number, end: number): number {
    const { ranks } = this;
    let best = start;
    for (let move = start + 1; move < end; move++) if (ranks[move]! > ranks[best]!) best = move;
    ranks[best] = tried;
    return best;
  }

  /** `best` has refuted, and the others that `next` gave from this range have not. */
  reward(best: number, start: number, end: number): void {
    const { history, ranks } = this;
    for (let move = start; move < end; move++) {
      if (ranks[move] !== tried) continue;
      const slot = this.slotOf(move);
      history[slot]! += ((move === best ? mostHistory - 1 : 0) - history[slot]!) >> 4;
    }
  }

  private slotOf(move: number): number {
    const { moves, position } = this.generator;
    return ((position.turn & 1) << 12) | (moves.head(move) & (CROWNED - 1));
  }
}
