// Plays and learns by turns, starting from the plain evaluation.
import { AlphaBeta } from '../dist/games/checkers/computer/search/alpha-beta.js';
import { randomIntegers } from '../dist/games/checkers/computer/search/random.js';
import { TranspositionTable } from '../dist/games/checkers/computer/search/transposition-table.js';
import { Model } from './model.js';
import { Samples } from './samples.js';
import { selfPlay } from './self-play.js';

/** Each round's share of the games. The early ones are short, since the weights improve fastest then. */
const shares = [1, 1, 2, 2, 3, 4, 5, 6, 8, 8, 10, 10, 10, 15, 15].map((percent) => percent / 100);
/** A round learns from this latest part of all positions so far. */
const remembered = 0.8;

/** What a man is worth in an even position that still has half of the pieces, as a logit. */
function worthOfMan(model, samples) {
  const losses = [];
  for (let age = 0; age < Math.min(samples.count, 50_000); age++) {
    const { position } = samples.recent(age);
    const logit = model.logit(position);
    const square = age % position.cells.length;
    if (
      Math.abs(logit) > 0.5 ||
      model.phase < 0.5 ||
      position.cells[square] !== position.turn[0].toLowerCase()
    )
      continue;
    const cells = `${position.cells.slice(0, square)}.${position.cells.slice(square + 1)}`;
    losses.push(logit - model.logit({ ...position, cells }));
  }
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}

export function learnWeights(variant, endings, { games, seed }, report) {
  const integers = randomIntegers(seed);
  const known = new TranspositionTable(12);
  const model = new Model(variant);
  const samples = new Samples(variant.board.squares.length, games * 10 * variant.board.size);
  let [weights, perLogit] = [undefined, 70];
  for (const [round, share] of shares.entries()) {
    const search = new AlphaBeta(variant, known, { weights, endings });
    // The model has not seen these positions yet, so its error on them is a fair one.
    let [errors, fresh] = [0, 0];
    for (let game = 0; game < share * games; game++) {
      for (const sample of selfPlay(search, integers(), perLogit)) {
        samples.add(sample);
        if (fresh >= 50_000) continue;
        errors += model.learn(sample, 0);
        fresh++;
      }
    }
    const among = Math.ceil(samples.count * remembered);
    const steps = among * (round === shares.length - 1 ? 3 : 1);
    for (let step = 0; step < steps; step++)
      model.learn(samples.recent((integers() >>> 0) % among), 1 - step / steps);
    // A very short run may have no even position yet.
    perLogit = 100 / worthOfMan(model, samples) || perLogit;
    weights = model.weights(perLogit);
    report({ round: round + 1, positions: samples.count, error: Math.sqrt(errors / fresh) });
  }
  return weights;
}
