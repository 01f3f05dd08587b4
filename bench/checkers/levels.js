// Each level against the one below it, with level 1 against random moves.
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import { movesIn, placar, series } from './referee.js';

/** Fewer where a game takes long. */
const gamesAt = { 1: 100, 2: 100, 3: 100, 4: 100, 5: 100, 6: 30, 7: 12, 8: 4 };

function playerAt(level) {
  if (level > 0) return (match) => placar(match, effortAt(level));
  return (match) => {
    const moves = movesIn(match);
    return moves[Math.floor(Math.random() * moves.length)];
  };
}

export async function run(variant = 'ENGLISH', levels = '1,2,3,4,5,6,7,8', games = undefined) {
  let rising = true;
  for (const level of levels.split(',').map(Number)) {
    const count = Number(games ?? gamesAt[level]);
    const { score, text } = await series(variant, count, playerAt(level), playerAt(level - 1));
    console.log(`${variant}, level ${level} against ${level - 1 || 'random moves'}: ${text}`);
    rising &&= score > 0.5;
  }
  return rising;
}
