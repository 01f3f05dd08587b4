/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { Position } from '../position.ts';
import type { Variant } from '../variant.ts';
import { CROWNED, fromOf, toOf, type MoveStack } from './move-stack.ts';
import { BLACK, BOTH, KING, lowestBit, makeTables, WALL, WHITE, type Tables } from './tables.ts';

/** A cell's letter in a `Position`. */
export const letters = '.bw  BW';

/** A position that is changed in place, for the inside of perft or a search. */
export class WorkingPosition {
  /** BLACK or WHITE. */
  turn = BLACK;
  readonly tables: Tables;
  readonly cells: Uint8Array;
  /** Sets of squares, by `Tables.place`: the kings at 0, and a colour's pieces at `colour * 2`. */
  readonly occupied = new Int32Array(6);

  constructor(readonly variant: Variant) {
    this.tables = makeTables(variant);
    this.cells = new Uint8Array(variant.board.squares.length + 1);
  }

  load(position: Position): void {
    const { length } = position.cells;
    this.turn = position.turn === 'BLACK' ? BLACK : WHITE;
    this.occupied.fill(0);
    this.cells.fill(0)[length] = WALL;
    for (let square = 0; square < length; square++) {
      const piece = letters.indexOf(position.cells[square]!);
      if (piece > 0) this.put(square, piece);
    }
  }

  make(moves: MoveStack, move: number): void {
    const head = moves.head(move);
    const piece = this.lift(fromOf(head));
    this.put(toOf(head), head & CROWNED ? piece | KING : piece);
    for (let taken = moves.taken(move); taken !== 0; taken &= taken - 1) {
      this.lift(this.tables.squareOfBit[lowestBit(taken)]!);
    }
    this.turn ^= BOTH;
  }

  /** Takes back the last move made. */
  unmake(moves: MoveStack, move: number): void {
    const head = moves.head(move);
    const piece = this.lift(toOf(head));
    this.put(fromOf(head), head & CROWNED ? piece ^ KING : piece);
    for (let taken = moves.taken(move); taken !== 0; taken &= taken - 1) {
      const wasKing = moves.takenKings(move) & taken & -taken;
      this.put(this.tables.squareOfBit[lowestBit(taken)]!, wasKing ? this.turn | KING : this.turn);
    }
    this.turn ^= BOTH;
  }

  put(square: number, piece: number): void {
    this.cells[square] = piece;
    this.flip(square, piece);
  }

  lift(square: number): number {
    const piece = this.cells[square]!;
    this.cells[square] = 0;
    this.flip(square, piece);
    return piece;
  }

  private flip(square: number, piece: number): void {
    const place = this.tables.place[square]!;
    this.occupied[(piece & BOTH) * 2 + (place >> 5)]! ^= 1 << place;
    if (piece & KING) this.occupied[place >> 5]! ^= 1 << place;
  }
}
