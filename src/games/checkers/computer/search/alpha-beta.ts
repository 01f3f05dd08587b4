/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { BOTH } from '../../match/rules/generator/tables.ts';
import type { Variant } from '../../match/rules/variant.ts';
import { DRAWN, Endings, UNLISTED } from '../endings/endings.ts';
import { MOST_PIECES } from '../endings/numbering.ts';
import type { Evaluation } from '../evaluation/evaluation.ts';
import { LearnedEvaluation } from '../evaluation/learned.ts';
import { PlainEvaluation } from '../evaluation/plain.ts';
import type { Knowledge } from '../knowledge.ts';
import { Line, type Situation } from './line.ts';
import { MoveOrder } from './move-order.ts';
import { isDecisive, MOST_PLIES, WON } from './score.ts';
import * as table from './transposition-table.ts';

const { AT_LEAST, AT_MOST, boundIn, depthIn, entryOf, placeIn, scoreIn } = table;

/** No score is as low as this. */
const unknown = -2 * WON;
/** At `depth * 64 + moves tried before`, by how many plies the first look at a step is shallower. */
const reductions = Uint8Array.from({ length: 64 * 64 }, (_, at) => {
  const [depth, tried] = [at >> 6, at & 63];
  return depth < 2 || tried < 2 ? 0 : Math.max(1, Math.round(0.45 * Math.log(depth) * Math.log(tried + 1)));
});
// For each ply that is left, the lead that a position needs at a glance, or after a shallow search, to be looked at no further.
const glanceMargin = 35;
const shallowMargin = 15;

/** Principal-variation search below the root. Once `stopped`, the scores it gives mean nothing. */
export class AlphaBeta {
  readonly generator: MoveGenerator;
  readonly line: Line;
  nodes = 0;
  stopped = false;
  private readonly order: MoveOrder;
  private readonly evaluation: Evaluation;
  private readonly endings: Endings | undefined;
  /** It spends less on moves and positions that look hopeless. */
  private selective = true;
  private spent: (nodes: number) => boolean = () => false;

  constructor(
    readonly variant: Variant,
    readonly known: table.TranspositionTable,
    { weights, endings }: Knowledge,
  ) {
    this.generator = new MoveGenerator(variant);
    const { position } = this.generator;
    this.line = new Line(this.generator);
    this.order = new MoveOrder(this.generator);
    this.evaluation = weights
      ? new LearnedEvaluation(this.generator, weights)
      : new PlainEvaluation(position);
    this.endings = endings && new Endings(position, endings);
  }

  /** `spent` is asked now and then whether to stop. */
  begin(situation: Situation, selective: boolean, spent: (nodes: number) => boolean): void {
    this.selective = selective;
    this.line.load(situation);
    this.evaluation.begin();
    this.known.forget();
    this.order.forget();
    this.spent = spent;
    this.nodes = 0;
    this.stopped = false;
  }

  /** The score of a move on the stack, for the side that makes it, with `depth` more plies after it. */
  scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    const { moves } = this.generator;
    const top = moves.size;
    if ((++this.nodes & 255) === 0 && this.spent(this.nodes)) this.stopped = true;
    this.make(move);
    const score = 0 - this.search(depth, 0 - beta, 0 - alpha);
    this.line.unmake(move);
    moves.size = top;
    return score | 0;
  }

  /** Lets a search that is over score some more moves. */
  resume(): void {
    this.spent = () => false;
    this.stopped = false;
  }

  make(move: number): void {
    this.evaluation.follow(move, this.line.ply);
    this.line.make(move);
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { line, generator, order } = this;
    const { ply, pliesLeft } = line;
    const { occupied, turn } = generator.position;
    const lost = ply - WON;
    if ((occupied[turn * 2]! | occupied[turn * 2 + 1]!) === 0) return lost;
    if (pliesLeft <= 0) return generator.generate() === 0 ? lost : 0;
    if (line.repeats()) return 0;
    if (ply >= MOST_PLIES) return this.judge();
    if (line.pieces <= MOST_PIECES) {
      const score = this.lookUp(depth);
      if (score !== unknown) return score;
    }
    if (depth <= 0) return this.settle(alpha, beta);

    // With a move limit in sight, the same pieces at another count are another position.
    const low = pliesLeft <= depth ? line.low ^ pliesLeft : line.low;
    let entry = this.known.find(low, line.high);
    if (depthIn(entry) >= depth) {
      const score = scoreIn(entry, ply);
      if (boundIn(entry) & AT_LEAST && score >= beta) return score;
      if (boundIn(entry) & AT_MOST && score <= alpha) return score;
    }

    if (this.selective && beta - alpha === 1 && !isDecisive(beta)) {
      const score = this.safeLead(depth, beta);
      if (score >= beta) return score;
      if (entry === 0 && depth > 2) entry = this.known.find(low, line.high);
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
      const late = this.selective && generator.moves.taken(move) === 0;
      const less = late ? reductions[depth * 64 + Math.min(tried, 63)]! : 0;
      let score = less > 0 ? this.scoreOf(move, Math.max(0, deeper - less), alpha, alpha + 1) : WON;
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
    if (best >= beta && count > 1) order.reward(bestMove, start, start + count);
    // Where every move failed, none is known to be better than the last favourite.
    if (bound === AT_MOST && entry !== 0) bestMove = start + placeIn(entry);
    this.known.store(low, line.high, entryOf(best, ply, depth, bound, bestMove - start));
    return best;
  }

  /** A score that the position very likely has at least, found for much less than a search to this depth costs. */
  private safeLead(depth: number, beta: number): number {
    const { generator } = this;
    if (depth <= 2) {
      const { turn } = generator.position;
      if (generator.canCapture(turn) || generator.canCapture(turn ^ BOTH)) return unknown;
      return this.judge() - glanceMargin * depth;
    }
    const top = generator.moves.size;
    const margin = shallowMargin * depth;
    const score = this.search((0.4 * depth) | 0, beta + margin - 1, beta + margin);
    generator.moves.size = top;
    return isDecisive(score) ? score : score - margin;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private settle(alpha: number, beta: number): number {
    const { generator, order } = this;
    const start = generator.moves.size;
    const count = generator.generateCaptures();
    if (count === 0) return this.judge();
    let best = this.variant.mustCapture ? -WON : this.judge();
    order.rank(start, -1);
    for (let tried = 0; tried < count && best < beta && !this.stopped; tried++) {
      const move = order.next(start, start + count);
      best = Math.max(best, this.scoreOf(move, 0, Math.max(alpha, best), beta));
    }
    return best;
  }

  /** A lead fades as king moves use up the limit, which urges progress. */
  private judge(): number {
    const { ply, quiet } = this.line;
    const score = this.evaluation.score(ply);
    return quiet === 0 ? score : (score * (1 - quiet / (4 * this.variant.kingMoveLimit))) | 0;
  }

  private lookUp(depth: number): number {
    const { generator, line, endings } = this;
    if (!endings || generator.canCapture(generator.position.turn)) return unknown;
    const plies = endings.pliesToEnd();
    if (plies === UNLISTED) return unknown;
    if (plies === DRAWN) return 0;
    const sign = plies & 1 ? 1 : -1;
    if (plies <= line.pliesLeft) return sign * (WON - line.ply - plies);
    // A move limit may come first, or be reset on the way. The search decides, and heads for the shortest win.
    return depth > 0 ? unknown : sign * Math.max(1, 128 - plies);
  }
}
