// Placar plays itself, and says of each position that it passed how likely the side to move was to win.
import { choose } from '../dist/games/checkers/computer/search/choose.js';
import { randomIntegers } from '../dist/games/checkers/computer/search/random.js';
import { rulesMove } from '../dist/games/checkers/computer/search/rules-move.js';
import { isDecisive } from '../dist/games/checkers/computer/search/score.js';
import { applyMove, startPosition } from '../dist/games/checkers/match/rules/position.js';

const effort = { depth: Infinity, nodes: 400, ms: Infinity };
/** One move in so many is random, so that it also learns the positions that people get into. */
const slipEvery = 60;
/** A position's label is this much what came after it, and the rest its own search. */
const hindsight = 0.88;

/** `perLogit` is the score that multiplies the odds of winning by e. */
export function selfPlay(search, seed, perLogit) {
  const { variant, generator } = search;
  const integers = randomIntegers(seed);
  const below = (count) => (integers() >>> 0) % count;
  const openingPlies = 4 + below(variant.board.size);
  const turns = [];
  let [position, earlier] = [startPosition(variant), []];
  for (;;) {
    const whim = turns.length < openingPlies ? 60 : 4;
    const { place, score } = choose(
      search,
      { ...effort, whim, position, earlier, seed: integers() },
      () => 0,
    );
    const slip = below(slipEvery) === 0;
    const quiet = generator.moves.taken(place) === 0;
    turns.push({ position, quiet, slip: slip || whim > 4, chance: 1 / (1 + Math.exp(-score / perLogit)) });
    if (isDecisive(score) || search.line.pieces <= 3) break;
    const move = rulesMove(generator, slip ? below(generator.moves.size) : place, position);
    earlier = move.king && quiet ? [...earlier, position] : [];
    position = applyMove(variant, position, move);
    search.line.load({ position, earlier: [] });
    if (generator.generate() === 0) break;
    const seen = earlier.filter(({ cells, turn }) => cells === position.cells && turn === position.turn);
    if (seen.length === 2 || earlier.length >= variant.kingMoveLimit) break;
  }
  // What follows a slip says nothing of the position before it.
  for (let ply = turns.length - 2; ply >= 0; ply--) {
    const turn = turns[ply];
    if (!turn.slip) turn.chance += hindsight * (1 - turns[ply + 1].chance - turn.chance);
  }
  return turns.slice(openingPlies).filter(({ quiet }) => quiet);
}
