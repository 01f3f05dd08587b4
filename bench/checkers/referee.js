// Plays whole games by Placar's rules. A player is a function from a match to its move.
import { questionAbout } from '../../dist/games/checkers/computer/question.js';
import { randomIntegers } from '../../dist/games/checkers/computer/search/random.js';
import { think } from '../../dist/games/checkers/computer/search/think.js';
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import {
  decide,
  evolve,
  initial,
  legalMoves,
  Refusal,
  variants,
} from '../../dist/games/checkers/match/rules/index.js';

/** The process's own time, which other work on the machine does not stretch. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const movesIn = (match) => legalMoves(variants[match.variant], match.position);

export const placar = (match, effort) => think(questionAbout(match, effort), cpuMs).move;

/** The player, with its mean time for a move so far. */
export function timed(player) {
  let [total, moves] = [0, 0];
  return {
    mean: () => total / moves,
    async play(match) {
      const start = cpuMs();
      const move = await player(match);
      total += cpuMs() - start;
      moves++;
      return move;
    },
  };
}

function apply(state, command) {
  const stamp = { version: 0, at: 0 };
  const event = decide(state, command, stamp);
  if (event instanceof Refusal) throw new Error(event.message);
  return evolve(state, event, stamp);
}

const play = (state, { side, from, via, to }) => apply(state, { type: 'move', side, from, via, to });

/** Different positions after four random moves, none of which is already lopsided. */
function openings(variant, count) {
  const random = randomIntegers(1);
  const found = new Map();
  while (found.size < count) {
    let state = apply(initial('bench'), { type: 'createMatch', variant });
    for (let ply = 0; ply < 4; ply++) {
      const moves = movesIn(state.match);
      state = play(state, moves[(random() >>> 0) % moves.length]);
    }
    // The plain evaluation picks them, so that they favour no weights.
    const { score } = think({
      ...questionAbout(state.match, { ...effortAt(3), depth: 8, whim: 0 }),
      seed: 1,
    });
    if (Math.abs(score) < 50) found.set(state.match.position.cells, state);
  }
  return found.values();
}

/** Each opening is played twice, with the colours swapped. The tally is the first player's. */
export async function series(variant, games, first, second) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const opening of openings(variant, games / 2)) {
    for (const side of ['BLACK', 'WHITE']) {
      let state = opening;
      while (!state.match.end) {
        const player = state.match.position.turn === side ? first : second;
        const moves = movesIn(state.match);
        state = play(state, moves.length === 1 ? moves[0] : await player(state.match));
      }
      const { result } = state.match.end;
      tally[result === 'DRAW' ? 'drawn' : result === `${side}_WON` ? 'won' : 'lost']++;
      if (process.stderr.isTTY) process.stderr.write(`+${tally.won} =${tally.drawn} -${tally.lost}\r`);
    }
  }
  const score = (tally.won + tally.drawn / 2) / games;
  return { score, text: `+${tally.won} =${tally.drawn} -${tally.lost}, ${(100 * score).toFixed(1)}%` };
}
