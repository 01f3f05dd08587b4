// A driver has sitDown(url), which gives a table for two. Each seat has a socket of its own, and follows its own view.
//   seats                   their ids
//   views                   what each was last sent
//   move(index, name, card) resolves once the move is acknowledged, and both seats have been shown it
//   again()                 goes on to a new game
import { randomUUID } from 'node:crypto';
import { post } from '../placar.js';
import { connect } from './socket.js';

/** Counts down the messages that a step waits for. */
class Arrivals {
  expect(count) {
    this.owed = count;
    return new Promise((resolve) => (this.done = resolve));
  }

  heard() {
    if (--this.owed === 0) this.done();
  }
}

/** What `placar/client` asks for. */
const follow = `subscription ($id: ID!) { eights(id: $id) { id version asJson
  seating { status min max seat places next awaited unlisted hasBot sitters { seat name bot left connected rematch } } } }`;
const send = `mutation ($id: ID!, $command: String!, $fields: JSON, $requestId: ID) {
  result: sendToEights(id: $id, command: $command, fields: $fields, requestId: $requestId) { id version } }`;
const rematch =
  'mutation ($id: ID!, $requestId: ID) { result: eightsRematch(id: $id, requestId: $requestId) { id } }';

export async function atPlacar(url) {
  const join = async (more) => (await post(url, `mutation { eightsJoin(${more}) { id token } }`)).eightsJoin;
  const host = await join('name: "Ana", unlisted: true');
  const tokens = [host, await join(`name: "Bia", id: "${host.id}"`)].map(({ token }) => token);
  const [arrivals, views, shown] = [new Arrivals(), [], []];
  let [id, next, calls] = [undefined, host.id, 0];

  function receive(index, bytes) {
    const text = String(bytes);
    if (text.endsWith('"type":"complete"}')) return;
    const { payload } = JSON.parse(text);
    if (!payload.data) throw new Error(`A seat was sent ${bytes}`);
    const { result, eights } = payload.data;
    // Who is connected changes with no move.
    if (eights && (eights.id !== id || shown[index] === eights.version)) return;
    if (eights) [shown[index], views[index]] = [eights.version, eights.asJson];
    else next = result.id;
    arrivals.heard();
  }
  const sockets = await Promise.all(
    tokens.map((token, index) =>
      connect(`${url}/graphql`, {
        protocol: 'graphql-transport-ws',
        hello: JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }),
        greet: () => true,
        receive: (bytes) => receive(index, bytes),
      }),
    ),
  );
  const run = (socket, query, variables, name = String(++calls)) =>
    socket.send(JSON.stringify({ id: name, type: 'subscribe', payload: { query, variables } }));
  function followNext() {
    for (const socket of sockets) {
      if (id) socket.send(JSON.stringify({ id, type: 'complete' }));
      run(socket, follow, { id: next }, next);
    }
    [id, shown.length] = [next, 0];
    return arrivals.expect(2);
  }
  await followNext();
  return {
    seats: ['P1', 'P2'],
    views,
    move(index, command, card) {
      run(sockets[index], send, { id, command, fields: { card }, requestId: randomUUID() });
      return arrivals.expect(3);
    },
    async again() {
      for (const socket of sockets) {
        run(socket, rematch, { id, requestId: randomUUID() });
        await arrivals.expect(3);
      }
      await followNext();
    },
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}

const event = (...args) => `42/eights,${JSON.stringify(args)}`;

export async function atBoardgame(url) {
  const [arrivals, views, seats] = [new Arrivals(), [], ['0', '1']];
  let [match, stateId] = [undefined, 0];
  function receive(index, bytes, socket) {
    if (bytes.length === 1) return socket.send('3');
    const [type, , data] = JSON.parse(bytes.subarray('42/eights,'.length));
    if (type !== 'sync' && type !== 'update') return;
    views[index] = (data.state ?? data).G;
    arrivals.heard();
  }
  const sockets = await Promise.all(
    seats.map((_, index) =>
      connect(`${url}/socket.io/?EIO=4&transport=websocket`, {
        greet(bytes, socket) {
          if (String(bytes).startsWith('0')) socket.send('40/eights,');
          return String(bytes).startsWith('40');
        },
        receive: (bytes, socket) => receive(index, bytes, socket),
      }),
    ),
  );
  async function again() {
    [match, stateId] = [randomUUID(), 0];
    for (const [index, socket] of sockets.entries()) {
      socket.send(event('sync', match, seats[index], null, 2));
      await arrivals.expect(1);
    }
  }
  await again();
  return {
    seats,
    views,
    move(index, type, card) {
      const playerID = seats[index];
      sockets[index].send(
        event(
          'update',
          { type: 'MAKE_MOVE', payload: { type, args: [card], playerID } },
          stateId++,
          match,
          playerID,
        ),
      );
      return arrivals.expect(2);
    },
    again,
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}
