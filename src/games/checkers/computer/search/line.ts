/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { CROWNED, fromOf, toOf } from '../../match/rules/generator/move-stack.ts';
import { KING, lowestBit, WHITE } from '../../match/rules/generator/tables.ts';
import type { Position } from '../../match/rules/position.ts';
import { randomIntegers } from './random.ts';
import { stillRunning } from './running-endings.ts';

/** A position, with what the draw rules need to know of the way to it. */
export interface Situation {
  readonly position: Position;
  /** The positions before it, oldest first, back to the last capture or man's move. */
  readonly earlier: readonly Position[];
  /** For each of the variant's endings, the plies that its own move limit still allows. */
  readonly endgameCounts?: readonly number[];
}

/** Zobrist keys at `square * 8 + piece`, in two halves. No piece is 0, so that place stands for the turn. */
const lowKeys = Int32Array.from({ length: 512 }, randomIntegers(1));
const highKeys = Int32Array.from({ length: 512 }, randomIntegers(2));
const longest = 1024;

/** The match's recent positions and then the moves being tried, with the hash and draw counters of each. */
export class Line {
  /** How many moves have been made since the root. */
  ply = 0;
  /** On the board. */
  pieces = 0;
  private root = 0;
  private readonly lows = new Int32Array(longest);
  private readonly highs = new Int32Array(longest);
  private readonly quiets = new Int32Array(longest);
  /** A bit for each ending whose count has run since the root. */
  private readonly running = new Int32Array(longest);
  private endgameCounts: readonly number[] = [];

  constructor(private readonly generator: MoveGenerator) {}

  get low(): number {
    return this.lows[this.root + this.ply]!;
  }

  get high(): number {
    return this.highs[this.root + this.ply]!;
  }

  /** King moves in a row without a capture. */
  get quiet(): number {
    return this.quiets[this.root + this.ply]!;
  }

  /** The plies until a move limit draws, unless something resets it. */
  get pliesLeft(): number {
    let left = this.generator.position.variant.kingMoveLimit - this.quiet;
    for (let bits = this.running[this.root + this.ply]!; bits !== 0; bits &= bits - 1)
      left = Math.min(left, (this.endgameCounts[lowestBit(bits)]! | 0) - this.ply);
    return left;
  }

  load({ position, earlier, endgameCounts = [] }: Situation): void {
    const working = this.generator.position;
    [...earlier, position].forEach((each, at) => {
      working.load(each);
      this.lows[at] = working.turn === WHITE ? lowKeys[0]! : 0;
      this.highs[at] = working.turn === WHITE ? highKeys[0]! : 0;
      this.pieces = 0;
      for (let square = 0; square < each.cells.length; square++) {
        if (working.cells[square] === 0) continue;
        this.toggle(at, square, working.cells[square]!);
        this.pieces++;
      }
    });
    this.generator.moves.size = this.ply = 0;
    this.quiets[earlier.length] = this.root = earlier.length;
    this.endgameCounts = endgameCounts;
    this.running[this.root] = endgameCounts.reduce(
      (bits, left, at) => bits | (left < Infinity ? 1 << at : 0),
      0,
    );
  }

  make(move: number): void {
    const { moves, position } = this.generator;
    const { cells, tables } = position;
    const head = moves.head(move);
    const taken = moves.taken(move);
    const piece = cells[fromOf(head)]!;
    const at = this.root + ++this.ply;
    this.lows[at] = this.lows[at - 1]! ^ lowKeys[0]!;
    this.highs[at] = this.highs[at - 1]! ^ highKeys[0]!;
    this.toggle(at, fromOf(head), piece);
    this.toggle(at, toOf(head), head & CROWNED ? piece | KING : piece);
    for (let bits = taken; bits !== 0; bits &= bits - 1) {
      const square = tables.squareOfBit[lowestBit(bits)]!;
      this.toggle(at, square, cells[square]!);
      this.pieces--;
    }
    this.quiets[at] = taken === 0 && piece & KING ? this.quiets[at - 1]! + 1 : 0;
    position.make(moves, move);
    const running = this.running[at - 1]!;
    const progress = taken !== 0 || (head & CROWNED) !== 0;
    // A plain step ends only the count of a lone king that leaves the long diagonal, among four pieces.
    this.running[at] =
      running !== 0 && (progress || this.pieces === 4) ? stillRunning(position, running, progress) : running;
  }

  unmake(move: number): void {
    this.ply--;
    for (let bits = this.generator.moves.taken(move); bits !== 0; bits &= bits - 1) this.pieces++;
    this.generator.position.unmake(this.generator.moves, move);
  }

  /**
   * A third occurrence draws where the variant says so. A circle within the search counts in any variant,
   * since whoever can force it once can force it until a move limit.
   */
  repeats(): boolean {
    const now = this.root + this.ply;
    let seen = 1;
    for (let at = now - 4; at >= now - this.quiets[now]!; at -= 2) {
      if (this.lows[at] !== this.lows[now] || this.highs[at] !== this.highs[now]) continue;
      if (at > this.root || (++seen === 3 && this.generator.position.variant.repetitionDraws)) return true;
    }
    return false;
  }

  private toggle(at: number, square: number, piece: number): void {
    this.lows[at]! ^= lowKeys[square * 8 + piece]!;
    this.highs[at]! ^= highKeys[square * 8 + piece]!;
  }
}
