/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { CROWNED, fromOf, toOf } from '../../match/rules/generator/move-stack.ts';
import { BLACK, BOTH, KING, lowestBit, WHITE } from '../../match/rules/generator/tables.ts';
import { MOST_PLIES } from '../search/score.ts';
import { patternsOf, type Pattern } from './patterns.ts';

/** More men or kings than this count as this many in the table of material. */
export const MOST_MEN = 20;
export const MOST_KINGS = 5;
const forces = (MOST_MEN + 1) * (MOST_KINGS + 1);

/**
 * Lists what a position has that bears a weight, as one side sees it from the bottom of the board: its material against
 * the enemy's, the value of each pattern, and each of its kings paired with every piece. The weights are in two
 * halves, for the view of the side to move and for the other's.
 */
export class Features {
  readonly patterns: readonly Pattern[];
  /** Within a half, where each pattern's weights start. Those of material start at 0. */
  readonly starts: Int32Array;
  readonly pairsStart: number;
  readonly half: number;
  /** The places of the weights, as `list` left them. */
  readonly places: Int32Array;
  /** Of the position last listed. */
  pieces = 0;

  /**
   * For each ply, a sum for each pattern, and then one that counts pieces. The low 16 bits are the view of the side that
   * moves up the diagram, and the high 16 the other's. A move changes them by a few additions.
   */
  private readonly sums: Int32Array;
  /** What a piece adds to them, from `(square * 8 + piece) * width`. */
  private readonly adds: Int32Array;
  private readonly width: number;
  private readonly squares: number;

  constructor(private readonly generator: MoveGenerator) {
    const { variant, tables } = generator.position;
    const squares = (this.squares = variant.board.squares.length);
    this.patterns = patternsOf(variant.board);
    let end = forces * forces;
    this.starts = Int32Array.from(this.patterns, ({ size }) => (end += size) - size);
    this.pairsStart = end;
    this.half = end + squares * squares * 4;
    this.places = new Int32Array(squares * squares + 2 * this.patterns.length + 2);

    this.width = this.patterns.length + 1;
    this.sums = new Int32Array(2 * MOST_PLIES * this.width);
    this.adds = new Int32Array(squares * 8 * this.width);
    for (let square = 0; square < squares; square++) {
      const turned = squares - 1 - square;
      for (const colour of [BLACK, WHITE]) {
        const rises = colour === tables.rising;
        const adds = this.patterns.map(({ own, enemy }) =>
          rises ? own[square]! + (enemy[turned]! << 16) : enemy[square]! + (own[turned]! << 16),
        );
        const man = rises ? 1 : 1 << 16;
        this.adds.set([...adds, man], (square * 8 + colour) * this.width);
        this.adds[(square * 8 + (colour | KING) + 1) * this.width - 1] = man << 8;
      }
    }
  }

  begin(): void {
    const { cells } = this.generator.position;
    this.sums[this.width - 1] = 0;
    for (let each = 0; each < this.width - 1; each++) this.sums[each] = this.patterns[each]!.base * 0x10001;
    for (let square = 0; square < this.squares; square++) {
      if (cells[square] !== 0) this.change(0, 0, 0, square * 8 + cells[square]!);
    }
  }

  follow(move: number, ply: number): void {
    const { moves, position } = this.generator;
    const { cells, tables } = position;
    const head = moves.head(move);
    const piece = cells[fromOf(head)]!;
    this.change(
      ply,
      ply + 1,
      fromOf(head) * 8 + piece,
      toOf(head) * 8 + (head & CROWNED ? piece | KING : piece),
    );
    for (let bits = moves.taken(move); bits !== 0; bits &= bits - 1) {
      const square = tables.squareOfBit[lowestBit(bits)]!;
      this.change(ply + 1, ply + 1, square * 8 + cells[square]!, 0);
    }
  }

  /** Fills `places`, and gives their number. */
  list(ply: number): number {
    const { places, sums, starts, half, width } = this;
    const { turn, tables, occupied } = this.generator.position;
    const lowHalf = turn === tables.rising ? 0 : half;
    const highHalf = half - lowHalf;
    const at = ply * width;
    let count = 0;
    for (let each = 0; each < width - 1; each++) {
      const sum = sums[at + each]!;
      places[count++] = lowHalf + starts[each]! + (sum & 0xffff);
      places[count++] = highHalf + starts[each]! + (sum >>> 16);
    }
    const counts = sums[at + width - 1]!;
    const low = forceOf(counts);
    const high = forceOf(counts >> 16);
    places[count++] = lowHalf + low * forces + high;
    places[count++] = highHalf + high * forces + low;
    this.pieces = Math.imul(counts, 0x01010101) >>> 24;
    if ((occupied[0]! | occupied[1]!) === 0) return count;
    return this.listPairs(tables.rising ^ BOTH, highHalf, this.listPairs(tables.rising, lowHalf, count));
  }

  /** A pair's place is by the king's square, the piece's square, and its kind: 1 for an enemy, and 2 for a king. */
  private listPairs(colour: number, half: number, count: number): number {
    const { places, squares } = this;
    const { cells, occupied, tables } = this.generator.position;
    const { squareAt } = tables;
    const way = colour === tables.rising ? 1 : -1;
    const start = half + this.pairsStart + (way > 0 ? 0 : (squares * squares - 1) * 4);
    for (let kingWord = 0; kingWord < 2; kingWord++) {
      for (
        let kings = occupied[colour * 2 + kingWord]! & occupied[kingWord]!;
        kings !== 0;
        kings &= kings - 1
      ) {
        const king = squareAt[kingWord * 32 + lowestBit(kings)]!;
        for (let word = 0; word < 2; word++) {
          for (let bits = occupied[2 + word]! | occupied[4 + word]!; bits !== 0; bits &= bits - 1) {
            const square = squareAt[word * 32 + lowestBit(bits)]!;
            const piece = cells[square]!;
            const kind = (piece & colour ? 0 : 1) | ((piece & KING) >> 1);
            places[count++] = start + way * (king * squares + square) * 4 + kind;
          }
        }
      }
    }
    return count;
  }

  /** The sums of ply `to` become those of `from`, less one piece and with another. No piece adds nothing. */
  private change(from: number, to: number, gone: number, come: number): void {
    const { sums, adds, width } = this;
    from *= width;
    to *= width;
    gone *= width;
    come *= width;
    for (const end = to + width; to < end;) sums[to++] = (sums[from++]! - adds[gone++]! + adds[come++]!) | 0;
  }
}

function forceOf(counts: number): number {
  return Math.min(counts & 255, MOST_MEN) * (MOST_KINGS + 1) + Math.min((counts >> 8) & 255, MOST_KINGS);
}
