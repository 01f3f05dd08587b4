import { MOST_PIECES } from '../endings/numbering.ts';
import type { Effort } from '../levels.ts';
import type { AlphaBeta } from './alpha-beta.ts';
import type { Situation } from './line.ts';
import { randomIntegers } from './random.ts';
import { isDecisive, WON } from './score.ts';
import { MOST_DEPTH } from './transposition-table.ts';

export interface Choice {
  /** The move's place on the generator's stack. */
  readonly place: number;
  readonly score: number;
  readonly depth: number;
}

interface Candidate {
  readonly place: number;
  readonly bonus: number;
}

interface Found {
  readonly best: Candidate;
  readonly score: number;
}

/** An only move is searched just enough to have a score. */
const nodesForOnlyMove = 1000;
/** Where the favourite move turns out this much worse than it seemed, the others get so many times the positions. */
const setback = { score: 30, nodes: 3 };

/** Chooses a move, in a position that has one, by searching ever deeper. `now` is in milliseconds. */
export function choose(
  search: AlphaBeta,
  question: Situation & Effort & { readonly seed: number },
  now: () => number,
): Choice {
  const deadline = now() + question.ms;
  let mostNodes = question.nodes;
  let isSetBack = false;
  const spent = (nodes: number) => nodes >= mostNodes * (isSetBack ? setback.nodes : 1) || now() >= deadline;
  search.begin(question, !question.easy, spent);
  const count = search.generator.generate();
  if (count === 1) mostNodes = Math.min(mostNodes, nodesForOnlyMove);

  const random = randomIntegers(question.seed);
  // To a table all drawn endings are alike, and without this the computer would give pieces away in them.
  const caution = !question.easy && search.line.pieces <= MOST_PIECES ? question.whim + 1 : 0;
  let candidates: Candidate[] = Array.from({ length: count }, (_, place) => ({
    place,
    bonus: ((random() >>> 0) % (question.whim + 1)) + (caution && offersPiece(search, place) ? 0 : caution),
  })).sort((a, b) => b.bonus - a.bonus);
  let [best] = candidates;
  if (!best) throw new RangeError('There is no move to choose.');

  let score = 0;
  let depth = 0;
  while (depth < Math.min(question.depth, MOST_DEPTH)) {
    // The last best move is tried first, so whatever an unfinished pass prefers has beaten it.
    let found: Found | undefined;
    for (found of betterAndBetter(search, candidates, depth++))
      isSetBack = depth > 1 && found.score < score - setback.score;
    if (!found) break;
    best = found.best;
    // A move that the pass has not come to may still hold the last score.
    if (!(isSetBack && search.stopped)) score = found.score;
    if (search.stopped || WON - Math.abs(score) <= depth) break;
    isSetBack = false;
    candidates = [best, ...candidates.filter((other) => other !== best)];
  }
  return { place: best.place, score, depth };
}

function offersPiece({ generator, line }: AlphaBeta, place: number): boolean {
  line.make(place);
  const offers = generator.canCapture(generator.position.turn);
  line.unmake(place);
  return offers;
}

/** Each candidate that beats those before it. */
function* betterAndBetter(search: AlphaBeta, candidates: readonly Candidate[], depth: number) {
  let found: Found | undefined;
  for (const candidate of candidates) {
    const { place, bonus } = candidate;
    let toBeat = found?.score ?? -WON;
    // No bonus outweighs a win, or a win could be put off for ever.
    if (found && !isDecisive(toBeat)) toBeat += found.best.bonus - bonus;
    let score = found ? search.scoreOf(place, depth, toBeat, toBeat + 1) : WON;
    if (score > toBeat) score = search.scoreOf(place, depth, toBeat, WON);
    if (search.stopped) break;
    if (score > toBeat) yield (found = { best: candidate, score });
  }
}
