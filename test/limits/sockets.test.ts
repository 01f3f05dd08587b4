import express from 'express';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Engine } from '../../src/engine/engine.ts';
import { expressServer } from '../../src/server/express-server.ts';
import { Hub } from '../../src/server/sockets/hub.ts';
import { Inbox } from '../../src/server/sockets/inbox.ts';
import { freshId, useServer } from '../support/server.ts';
import { fillArena, times } from './crowd.ts';
import { eventually, rawSocket } from './raw-socket.ts';

const server = useServer({ PLACAR_RATE_LIMIT: '0' });
const spies = {
  hub: jest.spyOn(Hub.prototype, 'subscribe'),
  engine: jest.spyOn(Engine.prototype, 'watch'),
  inbox: jest.spyOn(Inbox.prototype, 'open'),
};
const newest = (part) => spies[part].mock.contexts.at(-1);

const lane = 'subscription ($alley: ID!) { scoreboard(alley: $alley) { version } }';
const roll = (alley, name = 'Ana') =>
  server.call(`mutation { roll(alley: "${alley}", name: "${name}", pins: 1) { accepted } }`);

async function limitOf(client, id = undefined) {
  await eventually(() => client.of('error', id).length > 0);
  const { code, details } = client.of('error', id)[0].payload[0].extensions;
  expect(code).toBe('LIMIT_EXCEEDED');
  return details.limit;
}

test('one subscription too many is refused, the others run on, and ending one makes room', async () => {
  const client = await rawSocket(server);
  const alley = freshId();
  times(501, (n) => client.start(`${n}`, lane, { alley }));
  expect(await limitOf(client, '500')).toBe('subscriptions');
  client.together(() => {
    client.send({ id: '0', type: 'complete' });
    client.start('500', lane, { alley });
  });
  await roll(alley);
  await eventually(() => client.of('next').filter(({ payload }) => payload.data.scoreboard).length === 500);
  client.socket.close();
});

test('a long id, large variables and much held text are each refused', async () => {
  const client = await rawSocket(server);
  client.start('i'.repeat(129), '{ __typename }');
  client.start('large', lane, { alley: '1', unused: 'x'.repeat(9000) });
  times(5, (n) => client.start(`${n}`, lane + ' '.repeat(240_000), { alley: '1' }));
  expect(await limitOf(client, 'i'.repeat(129))).toBe('operationId');
  expect(await limitOf(client, 'large')).toBe('subscriptionVariables');
  expect(await limitOf(client, '4')).toBe('subscriptionBytes');
  client.socket.close();
});

test('calls beyond those allowed in flight are refused, and the rest are answered', async () => {
  const client = await rawSocket(server);
  const { read } = Engine.prototype;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const slow = jest.spyOn(Engine.prototype, 'read').mockImplementation(function (...args) {
    return held.then(() => read.apply(this, args));
  });
  times(1001, (n) => client.start(`${n}`, '{ arena { id } }'));
  expect(await limitOf(client, '1000')).toBe('operationsInFlight');
  release();
  slow.mockRestore();
  await eventually(() => client.of('next').length === 1000);
  client.socket.close();
});

test.each([
  [1009, 'a message over 2 MB', (client) => client.start('1', ' '.repeat(2_100_000))],
  [1009, 'a large ping', (client) => client.send({ type: 'ping', payload: { text: 'x'.repeat(9000) } })],
  [
    4409,
    'a long id that is in use',
    (client) => times(2, () => client.start('i'.repeat(128), lane, { alley: '1' })),
  ],
])('the socket closes with %i after %s', async (code, _what, act) => {
  const client = await rawSocket(server);
  act(client);
  expect(await client.closed).toBe(code);
});

test('a socket that never initialises is closed', async () => {
  expect(await (await rawSocket(server, { initialise: false })).closed).toBe(4408);
});

test('a connection that never sends is closed', async () => {
  const app = express();
  const http = expressServer(app, app, 200);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const wire = connect(http.address().port, '127.0.0.1').resume();
  await once(wire, 'close');
  expect(wire.bytesWritten).toBe(0);
  http.close();
});

test('an id that is reused at once belongs to its new operation alone', async () => {
  const client = await rawSocket(server);
  const alley = freshId();
  client.start('1', lane, { alley: freshId() });
  await eventually(() => client.of('next').length === 1);
  client.together(() => {
    client.send({ id: '1', type: 'complete' });
    client.start('1', '{ arena { id } }');
    client.send({ id: '1', type: 'complete' });
    client.start('1', lane, { alley });
  });
  await roll(alley);
  await eventually(() => client.of('next').at(-1).payload.data.scoreboard?.version === 1);
  expect(client.of('complete')).toEqual([]);
  expect(client.of('next').filter(({ payload }) => payload.data.arena)).toEqual([]);
  client.send({ id: '1', type: 'complete' });
  await eventually(() => newest('hub').subscribers === 0);
  client.socket.close();
});

test('a reader that stops costs little, holds nobody up, and later misses nothing', async () => {
  const alley = freshId();
  const client = await rawSocket(server);
  const { wire } = newest('inbox').outlet;
  const wide = 'v'.repeat(100_000);
  client.start('state', `subscription { scoreboard(alley: "${alley}") { version ${wide}: id } }`);
  client.start('lanes', `subscription { lanes { lanes { alley version } ${wide}: complete } }`);
  client.start('events', `subscription { events(game: BOWLING, id: "${alley}") { version } }`);
  await eventually(() => client.of('next').length === 2);
  client.socket.pause();
  const other = server.follow(lane, { alley });
  for (let ball = 0; ball < 240; ball++) await roll(alley, `Bowler ${ball % 12}`);
  await other.until(({ scoreboard }) => scoreboard?.version === 240);
  expect(wire.writableNeedDrain).toBe(true);
  expect(wire.writableLength).toBeLessThan(400_000);

  client.socket.resume();
  const data = (id) => client.of('next', id).map(({ payload }) => payload.data);
  await eventually(() => data('state').at(-1).scoreboard?.version === 240);
  await eventually(() =>
    data('lanes')
      .at(-1)
      .lanes.lanes.some(({ version }) => version === 240),
  );
  await eventually(() => data('events').length >= 240);
  expect(data('events').map(({ events }) => events.version)).toEqual(times(240, (n) => n + 1));
  client.socket.close();
});

test.each([
  [
    'queries',
    'next',
    300,
    (client, n) =>
      client.start(`${n}`, `{ arena(id: "crowd") { characters { ${'n'.repeat(10_000)}: name } } }`),
  ],
  ['pings', 'pong', 3000, (client) => client.send({ type: 'ping', payload: { text: 'x'.repeat(7000) } })],
])('replies to %s do not pile up for a client that is not reading', async (what, reply, count, ask) => {
  if (what === 'queries') await fillArena(server, 'crowd', 10);
  const client = await rawSocket(server);
  const { socket, outlet } = newest('inbox');
  client.socket.pause();
  times(count, (n) => ask(client, n));
  await eventually(() => socket.isPaused && outlet.congested);
  await roll(freshId());
  expect(outlet.wire.writableLength).toBeLessThan(1_500_000);
  client.socket.resume();
  await eventually(() => client.of(reply).length === count);
  client.socket.close();
});

test('subscribing and disconnecting, at any moment, leaves nothing watched', async () => {
  const alley = freshId();
  await roll(alley);
  const cycle = async (n) => {
    const client = await rawSocket(server);
    client.together(() => {
      client.start('1', lane, { alley: n % 2 ? alley : freshId() });
      client.start('2', 'subscription { lanes { complete } }');
      client.send({ id: '1', type: 'complete' });
      client.start('1', `subscription { events(game: BOWLING, id: "${alley}") { version } }`);
      client.start('3', 'subscription { match(id: "00000000-0000-4000-8000-000000000000") { id } }');
    });
    if (n % 3 === 0) await eventually(() => client.of('next').length >= 2);
    if (n % 4 === 0) client.socket.close();
    else client.socket.terminate();
    await client.closed;
  };
  for (let round = 0; round < 10; round++) await Promise.all(times(24, cycle));
  await eventually(() => newest('hub').subscribers === 0 && newest('engine').watchedStreams === 0);
  expect(newest('hub').audiences.size).toBe(0);
});

test.each([1, 2, 3])(
  'a client that sends %i calls and hangs up in the same packet is heard',
  async (calls) => {
    const [client, alley] = [await rawSocket(server), freshId()];
    const board = server.follow(lane, { alley });
    client.together(() => {
      times(calls, (n) =>
        client.start(`${n}`, `mutation { roll(alley: "${alley}", name: "Ana", pins: 1) { accepted } }`),
      );
      client.socket.close();
    });
    expect(await board.until(({ scoreboard }) => scoreboard?.version === calls)).toBeDefined();
  },
);
