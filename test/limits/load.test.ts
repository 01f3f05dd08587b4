import { once } from 'node:events';
import { connect } from 'node:net';
import { ListSource } from '../../src/api/live/list-source.ts';
import { ReadTurns } from '../../src/api/read-limits.ts';
import { Engine } from '../../src/engine/engine.ts';
import { PrismaJournal } from '../../src/database/journal/prisma-journal.ts';
import { Refusal, Refused } from '../../src/contract/refusal.ts';
import { Hub } from '../../src/server/sockets/hub.ts';
import { change, grantGame, key } from '../people/calls.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { aliases, times } from './crowd.ts';
import { eventually, rawSocket } from './raw-socket.ts';

const server = useServer({ PLACAR_RATE_LIMIT: '1000', PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' });
const operator = server.as(key);
const roll = (alley, more = '') =>
  `mutation { roll(alley: "${alley}", name: "Ana", pins: 1 ${more}) { accepted } }`;

afterEach(() => jest.restoreAllMocks());

/** Moves the server's own clock, by which it measures waits. */
function clock() {
  const [now, moved] = [performance.now.bind(performance), { ms: 0 }];
  jest.spyOn(performance, 'now').mockImplementation(() => now() + moved.ms);
  return moved;
}

test('a refusal carries no stack, and other errors keep theirs', () => {
  expect(new Refused(new Refusal('NOT_FOUND', 'Nothing.')).stack).toBe('Error: Nothing.');
  expect(new Error('A fault.').stack).toContain('\n');
});

test("a stranger's crowd of statistics leaves the desk its place, next in turn", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const [{ scan }, order] = [ReadTurns.prototype, []];
  const asked = jest.spyOn(ReadTurns.prototype, 'scan').mockImplementation(function (owner, work, begun) {
    const place = asked.mock.calls.length;
    return scan.call(this, owner, () => order.push(place) && held.then(work), begun);
  });
  const statistics = (count) => `{ ${aliases(count, 'bowlerStats(name: "Nobody") { games }')} }`;
  const crowd = times(4, () => server.post(statistics(30)));
  await until(() => asked.mock.calls.length === 120);
  const ofDesk = operator.call(statistics(1));
  await until(() => asked.mock.calls.length === 121);
  release();
  expect(await ofDesk).toEqual({ a0: null });
  expect(order.slice(0, 3)).toEqual([1, 121, 2]);
  expect(JSON.stringify(await Promise.all(crowd))).toContain('RATE_LIMITED');
});

test('a node that is behind refuses a roll on every transport, stores nothing, and takes its repeat', async () => {
  const [alley, moved] = [freshId(), clock()];
  const socket = operator.socket({ lazy: false });
  await server.follow('{ now }', {}, socket).next();
  const stalled = jest.spyOn(Engine.prototype, 'stalled', 'get').mockReturnValue(true);
  const calls = Promise.all([
    server
      .follow(roll(alley, 'requestId: "1"'), {}, socket)
      .next()
      .catch((error) => error),
    operator.refusal(roll(alley)),
    operator.rest('POST', `/game/${alley}/score`, { name: 'Ana', pins: 1 }),
  ]);
  const passing = setInterval(() => (moved.ms += 500), 5);
  const [onSocket, overHttp, overRest] = await calls.finally(() => clearInterval(passing));
  const busy = { code: 'RATE_LIMITED', details: { reason: 'busy' } };
  expect([onSocket, overHttp]).toMatchObject([busy, busy]);
  expect(overRest).toMatchObject({ status: 429, headers: { 'retry-after': '1' } });

  stalled.mockRestore();
  await server.follow(roll(alley, 'requestId: "1"'), {}, socket).next();
  expect(await server.call(`{ scoreboard(alley: "${alley}") { version } }`)).toEqual({
    scoreboard: { version: 1 },
  });
  expect((await operator.rest('GET', '/metrics')).body).toContain(
    'placar_turned_away_total{reason="busy"} 3',
  );
});

test("strangers who have used their address's operations up do not stop its keypad", async () => {
  const alley = freshId();
  const keypad = server.as((await grantGame(operator, 'BOWLING', alley)).token);
  const clients = await Promise.all(times(5, () => rawSocket(server)));
  jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  for (const client of clients) client.together(() => times(900, (n) => client.start(`${n}`, '{ now }')));
  const refusals = () => clients.flatMap((client) => client.of('error'));
  await eventually(() => refusals().length > 0);
  expect(refusals()[0].payload).toMatchObject([
    { extensions: { code: 'RATE_LIMITED', details: { limit: 1000 } } },
  ]);
  expect(await keypad.call(roll(alley))).toEqual({ roll: { accepted: true } });
  for (const { socket } of clients) socket.terminate();
  jest.restoreAllMocks();
  await server.restart();
});

test('a venue of 380 devices behind one address is not refused as it reconnects', async () => {
  const alleys = times(40, freshId);
  await operator.call(roll(alleys[0]));
  const asked = (alley) => [
    `subscription { scoreboard(alley: "${alley}") { version } }`,
    `subscription { laneNotices(alley: "${alley}") { __typename } }`,
    '{ server { open } }',
    '{ now }',
  ];
  const devices = await Promise.all(times(380, () => rawSocket(server)));
  for (const [index, device] of devices.entries())
    for (const [id, query] of asked(alleys[index % 40]).entries()) device.start(`${id}`, query);
  const answers = () => devices.flatMap((device) => [...device.of('next'), ...device.of('error')]);
  await eventually(() => answers().length === 4 * 380);
  expect(answers().filter(({ payload }) => !payload.data)).toEqual([]);
  for (const { socket } of devices) socket.terminate();
});

test('mutations that a client sends just before it closes its socket are all stored, in order', async () => {
  const alley = freshId();
  const { token } = await grantGame(operator, 'BOWLING', alley);
  const client = await rawSocket(server, { initialise: false });
  client.send({ type: 'connection_init', payload: { authorization: token } });
  await eventually(() => client.of('connection_ack').length > 0);
  client.together(() => {
    for (const pins of [1, 2, 3, 4]) client.start(`${pins}`, roll(alley).replace('pins: 1', `pins: ${pins}`));
    client.socket.close();
  });
  const screen = server.follow(
    `subscription { scoreboard(alley: "${alley}") { version players { frames { balls } } } }`,
  );
  const { scoreboard } = await screen.until((data) => data.scoreboard?.version === 4);
  expect(scoreboard.players[0].frames.flatMap(({ balls }) => balls)).toEqual([1, 2, 3, 4]);
});

/** Holds all work back while `arrive` sends some, and until the server has seen its connections close. */
async function heldWhile(arrive) {
  const stalled = jest.spyOn(Engine.prototype, 'stalled', 'get').mockReturnValue(true);
  await arrive();
  // The server answers this after it has read what came before.
  for (let look = 0; look < 3; look++) await server.rest('GET', '/healthz');
  stalled.mockRestore();
}

test.each([
  ['a length', (body) => `Content-Length: ${body.length}\r\n\r\n${body}`],
  [
    'chunks',
    (body) => `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
  ],
])('rolls with %s that wait for their turn are stored, though their hardware hangs up', async (_, framed) => {
  const alley = freshId();
  const { token } = await grantGame(operator, 'BOWLING', alley);
  const request = `POST /game/${alley}/score HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n`;
  const send = () =>
    once(
      connect(server.port, '127.0.0.1')
        .end(request + framed('name=Ana&pins=1'))
        .resume(),
      'close',
    );
  await heldWhile(() => Promise.all(times(10, send)));
  const screen = server.follow(`subscription { scoreboard(alley: "${alley}") { players { total } } }`);
  const { scoreboard } = await screen.until((data) => data.scoreboard?.players[0].total >= 10);
  expect(scoreboard.players).toEqual([{ total: 10 }]);
});

test('a subscription whose socket closes while it waits is never started', async () => {
  const [client, subscribe] = [await rawSocket(server), jest.spyOn(Hub.prototype, 'subscribe')];
  await heldWhile(() => {
    client.start('1', 'subscription { mutation: scoreboard(alley: "1") { version } }');
    client.socket.close();
    return client.closed;
  });
  await server.call('{ now }');
  expect(subscribe).not.toHaveBeenCalled();
});

test('a socket that floods before it says who it is, is closed', async () => {
  const client = await rawSocket(server, { initialise: false });
  times(30, () => client.send({ type: 'ping' }));
  expect(await client.closed).toBe(4401);
});

test('subscriptions to every lane share one list, whatever their documents, and it ends with the last', async () => {
  const [opened, closed] = ['open', 'close'].map((method) => jest.spyOn(ListSource.prototype, method));
  const screens = times(3, (n) => server.follow(`subscription { a${n}: lanes { lanes { alley } } }`));
  await Promise.all(screens.map((screen) => screen.next()));
  screens[0].stop();
  const alley = freshId();
  await operator.call(roll(alley));
  for (const n of [1, 2]) expect(await screens[n].next()).toEqual({ [`a${n}`]: { lanes: [{ alley }] } });
  expect([opened.mock.calls.length, closed.mock.calls.length]).toEqual([1, 0]);
  for (const screen of screens) screen.stop();
  await eventually(() => closed.mock.calls.length === 1);
});

test('large events are read a page at a time, and all arrive, by query and by subscription', async () => {
  const id = freshId();
  const teams = times(
    16,
    (team) => `{ name: "T${team}", bowlers: [${times(5, (n) => `{ name: "B${team} ${n}" }`)}] }`,
  );
  await change(
    operator,
    `createLeague(id: "${id}", name: "L", teams: [${teams}], weeks: 15, rules: { teamSize: 5 }) { id }`,
  );
  for (const pins of [100, 101, 102]) {
    const rows = times(
      15 * 80,
      (n) => `${Math.floor(n / 80) + 1},B${Math.floor(n / 5) % 16} ${n % 5},${pins},${pins},${pins}`,
    );
    const file = ['Week,Bowler,Game 1,Game 2,Game 3', ...rows].join('\n');
    expect((await operator.rest('POST', `/bowling/leagues/${id}/scores`, file)).body.read).toBe(3600);
  }
  const pages = jest.spyOn(PrismaJournal.prototype, 'page');
  const field = `events(game: LEAGUE, id: "${id}") { version }`;
  expect((await operator.call(`{ ${field} }`)).events).toEqual([1, 2, 3, 4].map((version) => ({ version })));
  const sizes = await Promise.all(pages.mock.results.map(async ({ value }) => (await value).length));
  expect(sizes).toEqual([2, 1, 1, 0]);
  const screen = operator.follow(`subscription { ${field} }`);
  await screen.until(({ events }) => events.version === 4);
  expect(screen.seen.map(({ events }) => events.version)).toEqual([1, 2, 3, 4]);
});
