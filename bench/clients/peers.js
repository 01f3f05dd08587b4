import { pack, unpack } from '@colyseus/msgpackr';
import { randomUUID } from 'node:crypto';
import { connect, echoedBowler, showingInJson } from './socket.js';

const joinBare = (url, alley, receive) => connect(`${url}/${alley}`, { receive });

export const bareWs = {
  screen: joinBare,
  showing: showingInJson,
  decode: (bytes) => JSON.parse(bytes),
  bowler: (url, alley) =>
    echoedBowler((receive) => joinBare(url, alley, receive), {
      roll: (name, pins) => JSON.stringify({ name, pins, requestId: randomUUID() }),
      clear: () => JSON.stringify({ requestId: randomUUID() }),
    }),
};

const event = (...args) => `42/bowling,${JSON.stringify(args)}`;
const update = Buffer.from('42/bowling,["update"');

function joinBoardgame(url, alley, player, deliver) {
  return connect(`${url}/socket.io/?EIO=4&transport=websocket`, {
    greet(bytes, socket) {
      const text = String(bytes);
      if (text.startsWith('0')) socket.send('40/bowling,');
      if (text.startsWith('40')) socket.send(event('sync', alley, player, null, 1));
      return text.startsWith('42/bowling,["sync"');
    },
    receive(bytes, socket) {
      if (bytes.length === 1) socket.send('3');
      else if (update.compare(bytes, 0, update.length) === 0) deliver(bytes);
    },
  });
}

export const boardgame = {
  screen: (url, alley, deliver) => joinBoardgame(url, alley, null, deliver),
  showing: showingInJson,
  decode: (bytes) => JSON.parse(bytes.subarray('42/bowling,'.length))[2].G,
  bowler(url, alley) {
    let stateId = 0;
    const move = (type, args) =>
      event('update', { type: 'MAKE_MOVE', payload: { type, args, playerID: '0' } }, stateId++, alley, '0');
    return echoedBowler((receive) => joinBoardgame(url, alley, '0', receive), {
      roll: (...args) => move('roll', args),
      clear: () => move('clear', []),
    });
  },
};

const [joinRoom, roomData] = [10, 13];
const roomMessage = (type, data) => Buffer.concat([Buffer.of(roomData), pack(type), pack(data)]);
const boardStart = 1 + pack('board').length;

async function joinColyseus(url, alley, deliver) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ alley }),
  };
  const { room, sessionId } = await (await fetch(`${url}/matchmake/joinOrCreate/lane`, request)).json();
  return connect(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, {
    greet(bytes, socket) {
      socket.send(Buffer.of(joinRoom));
      return bytes[0] === joinRoom;
    },
    receive: (bytes) => bytes[0] === roomData && deliver(bytes),
  });
}

export const colyseus = {
  screen: joinColyseus,
  showing: (name, total) => Buffer.concat([name, 'total', total].map((each) => pack(each))),
  decode: (bytes) => unpack(bytes.subarray(boardStart)),
  bowler: (url, alley) =>
    echoedBowler((receive) => joinColyseus(url, alley, receive), {
      roll: (name, pins) => roomMessage('roll', { name, pins }),
      clear: () => roomMessage('clear', {}),
    }),
};
