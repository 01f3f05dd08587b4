import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { legalMoves } from '../../match/rules/moves/legal-moves.ts';
import type { Move } from '../../match/rules/moves/move.ts';
import { applyMove, type Position } from '../../match/rules/position.ts';
import { variants, type VariantName } from '../../match/rules/variant.ts';
import type { Effort } from '../levels.ts';
import { AlphaBeta } from './alpha-beta.ts';
import type { Situation } from './line.ts';
import { keyOf, keyOfMove } from './move-key.ts';
import { randomIntegers } from './random.ts';
import { endsIn, isDecisive, WON } from './score.ts';
import { MOST_DEPTH, TranspositionTable } from './transposition-table.ts';

export interface Question extends Situation, Effort {
  readonly variant: VariantName;
  readonly seed: number;
}

export interface Thought {
  readonly move: Move;
  /** The move, and the play that is expected to follow. */
  readonly line: readonly Move[];
  /** For the side to move, where a man is 100. */
  readonly score: number;
  /** Where a forced end was found: the plies to it, and negative where the side to move loses. */
  readonly endsIn: number | undefined;
  readonly depth: number;
  readonly nodes: number;
}

interface Candidate {
  readonly move: Move;
  /** Its place on the generator's stack. */
  readonly place: number;
  readonly bonus: number;
}

/** An only move is searched just enough to have a score. */
const nodesForOnlyMove = 1000;
const longestLine = 16;
const known = new TranspositionTable();
const searches = new Map<VariantName, AlphaBeta>();

/** Chooses a move, in a position that has one, by searching ever deeper. `now` is in milliseconds. */
export function think(question: Question, now = () => performance.now()): Thought {
  const deadline = now() + question.ms;
  const variant = variants[question.variant];
  const search = searches.get(question.variant) ?? new AlphaBeta(variant, known);
  searches.set(question.variant, search);
  const legal = legalMoves(variant, question.position);
  const mostNodes = legal.length === 1 ? nodesForOnlyMove : question.nodes;
  search.begin(question, (nodes) => nodes >= mostNodes || now() >= deadline);

  const random = randomIntegers(question.seed);
  const placeOf = placesIn(search.generator);
  let candidates: Candidate[] = legal
    .map((move) => ({ move, place: placeOf(move), bonus: (random() >>> 0) % (question.whim + 1) }))
    .sort((a, b) => b.move.captured.length - a.move.captured.length || b.bonus - a.bonus);
  let [best] = candidates;
  if (!best) throw new RangeError('There is no move to choose.');

  let score = 0;
  let depth = 0;
  while (depth < Math.min(question.depth, MOST_DEPTH) && !search.stopped) {
    // The last best move is tried first, so whatever an unfinished pass prefers has beaten it.
    const found = bestOf(search, candidates, depth++);
    if (!found) break;
    ({ best, score } = found);
    candidates = [best, ...candidates.filter((other) => other !== best)];
    if (WON - Math.abs(score) <= depth) break;
  }
  const line = movesOf(search.generator, question.position, search.lineFrom(best.place, longestLine));
  return { move: best.move, line, score, endsIn: endsIn(score), depth, nodes: search.nodes };
}

function bestOf(search: AlphaBeta, candidates: readonly Candidate[], depth: number) {
  let found: { best: Candidate; score: number } | undefined;
  for (const candidate of candidates) {
    const { place, bonus } = candidate;
    let toBeat = found?.score ?? -WON;
    // No bonus outweighs a win, or a win could be put off for ever.
    if (found && !isDecisive(toBeat)) toBeat += found.best.bonus - bonus;
    let score = found ? search.scoreOf(place, depth, toBeat, toBeat + 1) : WON;
    if (score > toBeat) score = search.scoreOf(place, depth, toBeat, WON);
    if (search.stopped) break;
    if (score > toBeat) found = { best: candidate, score };
  }
  return found;
}

/** Generates the root's moves, and gives a way to find each on the stack. */
function placesIn(generator: MoveGenerator): (move: Move) => number {
  const { moves, position } = generator;
  const keys = Array.from({ length: generator.generate() }, (_, place) => keyOf(moves, place));
  return (move) => keys.indexOf(keyOfMove(position, move));
}

function movesOf(generator: MoveGenerator, from: Position, [key, ...later]: readonly string[]): Move[] {
  const { position } = generator;
  const move = legalMoves(position.variant, from).find((each) => keyOfMove(position, each) === key);
  return move ? [move, ...movesOf(generator, applyMove(position.variant, from, move), later)] : [];
}
