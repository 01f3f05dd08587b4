// boardgame.io with its default storage, which is memory.
import { createRequire } from 'node:module';
import { clear, emptyBoard, roll } from './bowling.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const bowling = {
  name: 'bowling',
  // Its undo stack and log would otherwise grow with every ball.
  disableUndo: true,
  setup: () => emptyBoard('lane'),
  moves: {
    roll: ({ G }, name, pins) => roll(G, name, pins),
    clear: ({ G }) => clear(G),
  },
};

const { appServer } = await Server({ games: [bowling], origins: false }).run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
