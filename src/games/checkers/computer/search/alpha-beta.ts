/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import type { Variant } from '../../match/rules/variant.ts';
import { Evaluation } from './evaluation.ts';
import { Line, type Situation } from './line.ts';
import { keyOf } from './move-key.ts';
import { MoveOrder } from './move-order.ts';
import { MOST_PLIES, WON } from './score.ts';
import * as table from './transposition-table.ts';

const { AT_LEAST, AT_MOST, boundIn, depthIn, entryOf, placeIn, scoreIn } = table;

/** Principal-variation search below the root. Once `stopped`, the scores it gives mean nothing. */
export class AlphaBeta {
  readonly generator: MoveGenerator;
  readonly line: Line;
  nodes = 0;
  stopped = false;
  private readonly order: MoveOrder;
  private readonly evaluation: Evaluation;
  private spent: (nodes: number) => boolean = () => false;

  constructor(
    private readonly variant: Variant,
    private readonly known: table.TranspositionTable,
  ) {
    this.generator = new MoveGenerator(variant);
    this.line = new Line(this.generator);
    this.order = new MoveOrder(this.generator);
    this.evaluation = new Evaluation(this.generator.position);
  }

  /** `spent` is asked now and then whether to stop. */
  begin(situation: Situation, spent: (nodes: number) => boolean): void {
    this.line.load(situation);
    this.known.forget();
    this.order.forget();
    this.spent = spent;
    this.nodes = 0;
    this.stopped = false;
  }

  /** The score of a move on the stack, for the side that makes it, with `depth` more plies after it. */
  scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    const { line, generator } = this;
    const top = generator.moves.size;
    if ((++this.nodes & 255) === 0 && this.spent(this.nodes)) this.stopped = true;
    line.make(move);
    const score = 0 - this.search(depth, 0 - beta, 0 - alpha);
    line.unmake(move);
    generator.moves.size = top;
    return score | 0;
  }

  /** The keys of a move on the stack and of the replies that the search expects, up to `most` in all. */
  lineFrom(move: number, most: number): string[] {
    const { line, generator } = this;
    const keys = [keyOf(generator.moves, move)];
    const top = generator.moves.size;
    line.make(move);
    const entry = this.known.find(line.low, line.high);
    const count = most > 1 && line.pliesLeft > 0 && !line.repeats() ? generator.generate() : 0;
    const place = count === 1 ? 0 : entry === 0 ? count : placeIn(entry);
    if (place < count) keys.push(...this.lineFrom(top + place, most - 1));
    line.unmake(move);
    generator.moves.size = top;
    return keys;
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { line, generator, order } = this;
    const { ply, pliesLeft } = line;
    const { occupied, turn } = generator.position;
    const lost = ply - WON;
    if ((occupied[turn * 2]! | occupied[turn * 2 + 1]!) === 0) return lost;
    if (pliesLeft <= 0) return generator.generate() === 0 ? lost : 0;
    if (line.repeats()) return 0;
    if (ply >= MOST_PLIES) return this.evaluation.score(line.quiet);
    if (depth <= 0) return this.settle(alpha, beta);

    // With a move limit in sight, the same pieces at another count are another position.
    const low = pliesLeft <= depth ? line.low ^ pliesLeft : line.low;
    const entry = this.known.find(low, line.high);
    if (depthIn(entry) >= depth) {
      const score = scoreIn(entry, ply);
      if (boundIn(entry) & AT_LEAST && score >= beta) return score;
      if (boundIn(entry) & AT_MOST && score <= alpha) return score;
    }

    const start = generator.moves.size;
    const count = generator.generate();
    if (count === 0) return lost;
    order.rank(start, entry === 0 ? -1 : start + placeIn(entry));
    const deeper = count === 1 ? depth : depth - 1;
    let best = -WON;
    let bestMove = start;
    let bound = AT_MOST;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const move = order.next(start, start + count);
      // A later move has only to be shown worse, and a late step gets a shallower look first.
      const late = tried >= 3 && depth >= 3 && generator.moves.taken(move) === 0;
      let score = late ? this.scoreOf(move, deeper - 1, alpha, alpha + 1) : WON;
      if (score > alpha && tried > 0) score = this.scoreOf(move, deeper, alpha, alpha + 1);
      if (tried === 0 || (score > alpha && score < beta)) score = this.scoreOf(move, deeper, alpha, beta);
      if (this.stopped) return 0;
      if (score <= best) continue;
      best = score;
      bestMove = move;
      if (score > alpha) {
        alpha = score;
        bound = score >= beta ? AT_LEAST : AT_LEAST | AT_MOST;
      }
    }
    if (best >= beta) order.reward(bestMove, depth);
    this.known.store(low, line.high, entryOf(best, ply, depth, bound, bestMove - start));
    return best;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private settle(alpha: number, beta: number): number {
    const { generator, order } = this;
    const start = generator.moves.size;
    const count = generator.generateCaptures();
    const mayStand = count === 0 || !this.variant.mustCapture;
    let best = mayStand ? this.evaluation.score(this.line.quiet) : -WON;
    order.rank(start, -1);
    for (let tried = 0; tried < count && best < beta && !this.stopped; tried++) {
      const move = order.next(start, start + count);
      best = Math.max(best, this.scoreOf(move, 0, Math.max(alpha, best), beta));
    }
    return best;
  }
}
