// Seeded games in which one move is known to lose, by a search that shares nothing with the computer's but the rules.
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import { questionAbout } from '../../dist/games/checkers/computer/question.js';
import { randomIntegers } from '../../dist/games/checkers/computer/search/random.js';
import { think } from '../../dist/games/checkers/computer/search/think.js';
import {
  applyMove,
  endOf,
  legalMoves,
  startPosition,
  variants,
} from '../../dist/games/checkers/match/rules/index.js';

/** How far every reply is tried after the planted move. Captures are played out beyond it. */
const provenPlies = 7;
const players = { ...effortAt(5), ms: Infinity };

/** In pieces, for the side to move. */
function lead({ turn, cells }) {
  const white = cells.replace(/[^wW]/g, '').length - cells.replace(/[^bB]/g, '').length;
  return turn === 'WHITE' ? white : -white;
}

/** Whether the side to move can make sure of leading by `pieces` once `plies` have been played and no capture is due. */
function secures(variant, position, pieces, plies) {
  const moves = legalMoves(variant, position);
  if (moves.length === 0) return false;
  const mustCapture = moves[0].captured.length > 0;
  if (plies <= 0 && !mustCapture) return lead(position) >= pieces;
  return moves.some((move) => !secures(variant, applyMove(variant, position, move), 1 - pieces, plies - 1));
}

/** Where the sides are level and some move keeps them so: the moves after which the opponent wins a piece by force. */
function losingMoves(variant, position) {
  const moves = legalMoves(variant, position);
  if (lead(position) !== 0 || moves[0].captured.length > 0 || secures(variant, position, 1, provenPlies))
    return [];
  // Either side has the last word once, so that no loss is only the horizon's.
  const loses = (move, plies) => secures(variant, applyMove(variant, position, move), 1, plies);
  const losing = moves.filter((move) => loses(move, provenPlies - 1) && loses(move, provenPlies));
  const holds = (move) =>
    !losing.includes(move) && !loses(move, provenPlies - 1) && !loses(move, provenPlies);
  return moves.some(holds) ? losing : [];
}

/** A whole game at level 5. `instead(position, ply, random)` may give a move of its own. */
export function selfPlay(name, seed, instead = () => undefined) {
  const [variant, next] = [variants[name], randomIntegers(seed)];
  const random = (below) => (next() >>> 0) % below;
  const game = { variant: name, start: startPosition(variant), moves: [] };
  for (let position = game.start; !endOf(variant, position, game.moves, game.start);) {
    const move =
      instead(position, game.moves.length, random) ??
      think({ ...questionAbout(game, players), seed: next() }).move;
    game.moves.push(move);
    position = applyMove(variant, position, move);
  }
  return game;
}

/** `planted` is the index of the losing move. It is undefined where the game gave no chance of one. */
export function plantedGame(name, seed) {
  let planted;
  const game = selfPlay(name, seed, (position, ply, random) => {
    if (planted !== undefined || ply < 6 + (seed % 25) || /[BW]/.test(position.cells)) return undefined;
    const losing = losingMoves(variants[name], position);
    if (losing.length === 0) return undefined;
    planted = ply;
    return losing[random(losing.length)];
  });
  return { game, planted };
}
