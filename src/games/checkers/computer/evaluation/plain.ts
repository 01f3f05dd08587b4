/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { BLACK, BOTH, KING, lowestBit, WHITE } from '../../match/rules/generator/tables.ts';
import type { WorkingPosition } from '../../match/rules/generator/working-position.ts';
import type { Evaluation } from './evaluation.ts';
import { squareValues, type SquareValues } from './square-values.ts';

const manValue = 100;

/** A few terms, set by hand. The easy levels play by it, and so does HOUSE. */
export class PlainEvaluation implements Evaluation {
  private readonly values: SquareValues;
  private readonly kingValue: number;
  private readonly fullBoard: number;
  /** King steps between two squares, at `from * 64 + to`. */
  private readonly distances = new Uint8Array(64 * 64);
  // By colour, for the position in hand. A colour's squares start at `colour * 64`.
  private readonly squares = new Uint8Array(3 * 64);
  private readonly counts = new Int32Array(3);
  private readonly kings = new Int32Array(3);

  constructor(private readonly position: WorkingPosition) {
    const { variant, tables } = position;
    const { squares, size } = variant.board;
    this.values = squareValues(variant, tables.rising);
    this.kingValue = variant.kingsFly ? 300 : 145;
    this.fullBoard = variant.startingRows * size;
    for (const from of squares) {
      for (const to of squares) {
        const steps = Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
        this.distances[from.index * 64 + to.index] = steps;
      }
    }
  }

  // It keeps nothing from one position to the next.
  begin(): void {}
  follow(): void {}

  score(): number {
    const { turn, variant } = this.position;
    const { counts, kings, fullBoard } = this;
    const placing = this.survey(BLACK) - this.survey(WHITE);
    const pieces = counts[BLACK]! + counts[WHITE]!;
    const lead =
      manValue * (counts[BLACK]! - counts[WHITE]!) +
      (this.kingValue - manValue) * (kings[BLACK]! - kings[WHITE]!);
    // The same lead counts for more among fewer pieces, so whoever is ahead trades.
    let score = lead + (4 * lead) / (pieces + 2) + placing / fullBoard;
    if (lead !== 0) {
      const leader = lead > 0 ? BLACK : WHITE;
      if (variant.kingsFly) {
        const tooFewToTrapAKing = counts[leader]! <= (variant.board.size === 10 ? 3 : 2);
        if (tooFewToTrapAKing && kings[leader ^ BOTH]! > 0) score /= 16;
      } else if (kings[leader]! > 0) {
        score -= Math.sign(lead) * 2 * this.distanceToPrey(leader);
      }
    }
    return (turn === BLACK ? score : -score) | 0;
  }

  /** Lists a colour's pieces, and gives the worth of their squares, times `fullBoard`. */
  private survey(colour: number): number {
    const { cells, occupied, tables } = this.position;
    const { next } = tables;
    const behind = colour === tables.rising ? 2 : 0;
    let count = 0;
    let kings = 0;
    let early = 0;
    let late = 0;
    for (let word = 0; word < 2; word++) {
      for (let bits = occupied[colour * 2 + word]!; bits !== 0; bits &= bits - 1) {
        const square = tables.squareAt[word * 32 + lowestBit(bits)]!;
        const piece = cells[square]!;
        this.squares[colour * 64 + count++] = square;
        early += this.values.early[square * 8 + piece]!;
        late += this.values.late[square * 8 + piece]!;
        if (piece & KING) kings++;
        // A man with a friend behind it cannot be jumped that way.
        if (cells[next[square * 4 + behind]!] === piece) early += 2;
        if (cells[next[square * 4 + behind + 1]!] === piece) early += 2;
      }
    }
    this.counts[colour] = count;
    this.kings[colour] = kings;
    const phase = Math.min(2 * count, this.fullBoard);
    return early * phase + late * (this.fullBoard - phase);
  }

  /** How far beyond striking distance the leader's kings are from the enemy's pieces, each on average. */
  private distanceToPrey(leader: number): number {
    const { squares, counts, distances } = this;
    const prey = leader ^ BOTH;
    let total = 0;
    for (let own = 0; own < counts[leader]!; own++) {
      const from = squares[leader * 64 + own]!;
      if ((this.position.cells[from]! & KING) === 0) continue;
      for (let other = 0; other < counts[prey]!; other++) {
        total += Math.max(0, distances[from * 64 + squares[prey * 64 + other]!]! - 2);
      }
    }
    return total / counts[prey]!;
  }
}
