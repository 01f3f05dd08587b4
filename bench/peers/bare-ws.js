// The ceiling for fan-out: `ws` sending one ready buffer to each screen, and storing nothing.
import { WebSocketServer } from 'ws';
import { clear, emptyBoard, roll } from './bowling.js';

const lanes = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

server.on('connection', (socket, { url: alley }) => {
  if (!lanes.has(alley)) lanes.set(alley, { board: emptyBoard(alley), sockets: new Set() });
  const { board, sockets } = lanes.get(alley);
  sockets.add(socket);
  socket.on('close', () => sockets.delete(socket));
  socket.on('message', (text) => {
    const { name, pins } = JSON.parse(text);
    if (name) roll(board, name, pins);
    else clear(board);
    const message = Buffer.from(JSON.stringify(board));
    for (const each of sockets) each.send(message, { binary: false });
  });
});
