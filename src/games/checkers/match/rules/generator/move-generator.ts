/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { Variant } from '../variant.ts';
import { CaptureFinder, type PathListener } from './capture-finder.ts';
import { Jumpers } from './jumpers.ts';
import { headOf, MoveStack } from './move-stack.ts';
import { KING, lowestBit } from './tables.ts';
import { WorkingPosition } from './working-position.ts';

/** Pushes the legal moves of `position` on `moves`, for any variant, and allocates nothing while it does. */
export class MoveGenerator {
  readonly position: WorkingPosition;
  readonly moves = new MoveStack();
  private readonly captures: CaptureFinder;
  private readonly jumpers: Jumpers;

  constructor(private readonly variant: Variant) {
    this.position = new WorkingPosition(variant);
    this.captures = new CaptureFinder(this.position, this.moves);
    this.jumpers = new Jumpers(this.position);
  }

  /** Pushes every legal move, captures first, and gives their number. */
  generate(listener?: PathListener): number {
    const start = this.moves.size;
    if (this.generateCaptures(listener) === 0 || !this.variant.mustCapture) this.addSteps();
    return this.moves.size - start;
  }

  /** Pushes the legal captures only, and gives their number. */
  generateCaptures(listener?: PathListener): number {
    const { jumpers, position } = this;
    if (!jumpers.find(position.turn)) return 0;
    const start = this.moves.size;
    this.captures.listener = listener;
    this.captures.begin();
    for (let word = 0; word < 2; word++) {
      for (let bits = word === 0 ? jumpers.low : jumpers.high; bits !== 0; bits &= bits - 1)
        this.captures.addFrom(position.tables.squareAt[word * 32 + lowestBit(bits)]!);
    }
    return this.moves.size - start;
  }

  /** Whether a colour could capture, were it to move. */
  canCapture(colour: number): boolean {
    return this.jumpers.find(colour);
  }

  private addSteps(): void {
    const { cells, occupied, turn, tables } = this.position;
    const { next, crowns, squareAt } = tables;
    const forward = turn === tables.rising ? 0 : 2;
    for (let word = 0; word < 2; word++) {
      for (let bits = occupied[turn * 2 + word]!; bits !== 0; bits &= bits - 1) {
        const from = squareAt[word * 32 + lowestBit(bits)]!;
        if (cells[from]! & KING) {
          this.addKingSteps(from);
          continue;
        }
        const left = next[from * 4 + forward]!;
        const right = next[from * 4 + forward + 1]!;
        if (cells[left] === 0) this.moves.push(headOf(from, left, crowns[left] === turn), 0, 0);
        if (cells[right] === 0) this.moves.push(headOf(from, right, crowns[right] === turn), 0, 0);
      }
    }
  }

  private addKingSteps(from: number): void {
    const { cells, tables } = this.position;
    for (let direction = 0; direction < 4; direction++) {
      for (
        let to = tables.next[from * 4 + direction]!;
        cells[to] === 0;
        to = tables.next[to * 4 + direction]!
      ) {
        this.moves.push(headOf(from, to, false), 0, 0);
        if (!this.variant.kingsFly) break;
      }
    }
  }
}
