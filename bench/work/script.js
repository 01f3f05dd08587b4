import { emptyBoard, frameIsOver, roll } from '../peers/bowling.js';

const names = ['Ana', 'Bruno', 'Carla', 'Diego'];

let seed = 2026;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

/** Four bowlers' game, then the lane's clearing. Each ball has the total that a screen must then show. */
function game() {
  const board = emptyBoard('');
  const steps = [];
  for (let frame = 0; frame < 10; frame++) {
    for (const [index, name] of names.entries()) {
      let standing = 10;
      do {
        const pins = Math.min(standing, Math.floor(standing * (0.4 + 0.8 * random())));
        standing = standing - pins || 10;
        roll(board, name, pins);
        steps.push({ name, pins, index, total: board.players[index].total });
      } while (!frameIsOver(board.players[index]));
    }
  }
  return [...steps, {}];
}

/** The same seeded games for every server. */
export const games = Array.from({ length: 64 }, game);
