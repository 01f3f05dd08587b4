// boardgame.io with its default storage, which is memory.
import { createRequire } from 'node:module';
import { clear, emptyBoard, roll } from './bowling.js';
import { dealt, deck, drew, mayPlay, played, seenBy, undealt, winnerOf } from './eights.js';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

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

const eights = {
  name: 'eights',
  disableUndo: true,
  setup: () => undealt,
  // The rules say whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    deal: ({ G, random }) => (G.turn ? INVALID_MOVE : dealt(G, ['0', '1'], random.Shuffle(deck), Date.now())),
    play: ({ G, playerID }, card) =>
      mayPlay(G, playerID, card) ? played(G, playerID, card, Date.now()) : INVALID_MOVE,
    draw: ({ G, playerID }) => (G.turn === playerID ? drew(G, playerID, Date.now()) : INVALID_MOVE),
  },
  playerView: ({ G, playerID }) => seenBy(G, playerID),
  endIf: ({ G }) => winnerOf(G) && { winner: winnerOf(G) },
};

const { appServer } = await Server({ games: [bowling, eights], origins: false }).run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
