// The floor for a server that stores before it shows: `ws`, and group commit to a collection with the journal's two unique keys.
import { MongoClient } from 'mongodb';
import { WebSocketServer } from 'ws';
import { clear, emptyBoard, roll } from './bowling.js';

const client = await MongoClient.connect(process.env.DATABASE_URL, { writeConcern: { w: 'majority' } });
const events = client.db().collection('floor');
await events.createIndex({ stream: 1, requestId: 1 }, { unique: true });

let waiting = [];
let writing = false;

/** One write is in flight, and all that arrives meanwhile goes into the next. */
async function commit() {
  writing = true;
  while (waiting.length > 0) {
    const group = waiting;
    waiting = [];
    await events.insertMany(group.map(({ event }) => event));
    for (const { show } of group) show();
  }
  writing = false;
}

const lanes = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

server.on('connection', (socket, { url: stream }) => {
  if (!lanes.has(stream)) lanes.set(stream, { board: emptyBoard(stream), sockets: new Set() });
  const { board, sockets } = lanes.get(stream);
  sockets.add(socket);
  socket.on('close', () => sockets.delete(socket));
  socket.on('message', (text) => {
    const { name, pins, requestId } = JSON.parse(text);
    if (name) roll(board, name, pins);
    else clear(board);
    const { version } = board;
    const _id = `${stream}/${String(version).padStart(10, '0')}`;
    const event = {
      _id,
      stream,
      version,
      at: new Date(),
      type: 'BallRolled',
      data: JSON.stringify({ name, pins }),
      requestId,
    };
    const show = () => {
      const message = Buffer.from(JSON.stringify(board));
      for (const each of sockets) each.send(message, { binary: false });
    };
    waiting.push({ event, show });
    if (!writing) void commit();
  });
});
