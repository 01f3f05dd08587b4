// Colyseus with `broadcast`. With DATABASE_URL, each change is first stored with a majority insertOne.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MongoClient } from 'mongodb';
import { clear, emptyBoard, roll } from './bowling.js';

const { DATABASE_URL } = process.env;
const events = DATABASE_URL && (await MongoClient.connect(DATABASE_URL)).db().collection('colyseusEvents');

class Lane extends Room {
  onCreate({ alley }) {
    // It has no state to patch.
    this.patchRate = null;
    const board = emptyBoard(alley);
    const publish = async (event) => {
      await (events &&
        events.insertOne({ alley, version: board.version, ...event }, { writeConcern: { w: 'majority' } }));
      this.broadcast('board', board);
    };
    this.onMessage('roll', (_client, { name, pins }) => {
      roll(board, name, pins);
      void publish({ type: 'roll', name, pins });
    });
    this.onMessage('clear', () => {
      clear(board);
      void publish({ type: 'clear' });
    });
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('lane', Lane).filterBy(['alley']);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
