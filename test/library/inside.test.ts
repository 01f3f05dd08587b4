import { randomUUID } from 'node:crypto';
import { createPlacar, Refusal } from '../../src/library/index.ts';
import { createPerson, grantPerson, grantRole, key } from '../people/calls.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { duel, race, tally } from './games.ts';
import { tableOf, useNodes } from './servers.ts';

const start = useNodes([race, tally]);

const refusalOf = (call) =>
  call.then(
    () => 'no refusal',
    (error) => (error instanceof Refusal ? [error.code, error.details] : error),
  );

let held;
const routes = {
  'GET /hello/:name': (request, { params, caller: { role, person } }) =>
    Response.json({ ...params, role, person, query: new URL(request.url).search }),
  'GET /mine/:id': async (_request, { params, caller }) => Response.json(await caller.read(race, params.id)),
  'POST /own/:id': async (_request, { params, caller }) =>
    Response.json(await caller.send(tally, params.id, 'add', { points: 1 })),
  'POST /add/:id': async (request, { params, placar }) =>
    Response.json(await placar.send(tally, params.id, 'add', await request.json()), {
      status: 201,
      headers: [
        ['set-cookie', 'a=1'],
        ['set-cookie', 'b=2'],
      ],
    }),
  'GET /fail/throw': () => Promise.reject(Object.assign(new Error('A secret.'), { status: 404 })),
  'GET /fail/nothing': () => undefined,
  'GET /fail/query': (_request, { placar }) => placar.call('{ noSuchField }'),
  'GET /slow': async (_request, { placar }) => {
    await new Promise((release) => held(release));
    return Response.json(await placar.send(tally, 'late', 'add', { points: 1 }));
  },
};

describe('the program that has started a server', () => {
  let placar, nobody, operator;
  beforeAll(async () => {
    const options = { routes, builtIn: ['bowling'], origins: ['*'] };
    ({ placar, nobody, operator } = await start(freshDatabaseUrl(), undefined, options));
  });
  const get = (path, token) =>
    fetch(placar.url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  const post = (path, body, headers) => fetch(placar.url + path, { method: 'POST', body, headers });

  test('sends and reads as the operator, once for each request id, and is refused as a client is', async () => {
    const add = (fields, options) => placar.send(tally, 'a', 'add', fields, options);
    const first = await add({ points: 3 }, { requestId: 'one' });
    expect(first).toStrictEqual({ id: 'a', version: 1, view: { total: 3, entries: [], extra: {} } });
    first.view.entries.push('mine');
    expect(await add({ points: 3 }, { requestId: 'one' })).toEqual(await placar.read(tally, 'a'));
    expect((await placar.read(tally, 'a')).view).toEqual({ total: 3, entries: [], extra: {} });
    for (const [call, code, details] of [
      [() => add({ points: 1 }, { ifVersion: 0 }), 'STALE', { version: 1 }],
      [() => add({ points: 11 }), 'BAD_USER_INPUT', { field: 'points' }],
      [() => add([1]), 'BAD_USER_INPUT', { field: 'fields' }],
      [() => add({ points: 1 }, { requestID: 'misspelt' }), 'BAD_USER_INPUT', {}],
      [() => placar.send(race, 'BBBBBB', 'addBot'), 'BAD_USER_INPUT', { field: 'command' }],
      [() => placar.read(race, 7), 'BAD_USER_INPUT', { field: 'id' }],
      [() => placar.read(duel, 'a'), 'NOT_FOUND', { game: 'duel' }],
      [() => placar.call('{ race(id: "BBBBBB") { id } }'), 'NOT_FOUND', { reason: 'no-table' }],
    ])
      expect(await refusalOf(call())).toMatchObject([code, details]);
    await expect(placar.read('tally', 'a')).rejects.toThrow('the game that defineGame made');
    await expect(placar.send(tally, 'a', 'fail', { how: 'throw' })).rejects.toThrow(
      'The rules have a fault.',
    );
  });

  test("seats players, sees any seat's view, and reaches the built-in games", async () => {
    const join = 'mutation ($id: ID, $key: ID) { raceJoin(id: $id, name: "Ana", requestId: $key) { id } }';
    const { id } = (await placar.call(join, { key: randomUUID() })).raceJoin;
    await placar.call(join, { id, key: randomUUID() });
    const hid = await placar.send(race, id.toLowerCase(), 'hide', { seat: 'P2', word: 'pear' });
    expect(hid).toMatchObject({
      id,
      seat: 'P2',
      view: { word: 'pear' },
      seating: { seat: 'P2', next: null },
    });
    expect(await placar.read(race, id, { seat: 'P2' })).toEqual(hid);
    expect(await placar.read(race, id)).toMatchObject({ view: { word: null }, seating: { seat: null } });
    expect(await placar.call('mutation { clearLane(alley: "1") { cleared } }')).toStrictEqual({
      clearLane: { cleared: false },
    });
  });

  test('has routes that know who calls, and can act as them or as the operator', async () => {
    const person = await createPerson(operator, 'Ana');
    const [ana] = await tableOf(nobody, ['Ana', 'Bia']);
    const tokens = [undefined, 'mistyped', key, (await grantRole(operator, 'DESK')).token, ana.token];
    const hello = async (token) => (await get('/hello/Jo%C3%A3o?a=1', token)).json();
    expect(await Promise.all(tokens.map(hello))).toEqual(
      ['NOBODY', 'NOBODY', 'OPERATOR', 'DESK', 'TOKEN'].map((role) => ({
        name: 'João',
        query: '?a=1',
        role,
      })),
    );
    expect(await hello((await grantPerson(operator, person)).token)).toMatchObject({ person });

    await placar.send(race, ana.id, 'hide', { seat: 'P1', word: 'pear' });
    const mine = async (token) => (await get(`/mine/${ana.id}`, token)).json();
    expect(await mine(ana.token)).toMatchObject({ seat: 'P1', view: { word: 'pear' } });
    expect((await mine()).view.word).toBeNull();
    expect((await post('/own/b')).status).toBe(401);

    const added = await post('/add/b', '{ "points": 2 }');
    expect([added.status, added.headers.getSetCookie()]).toEqual([201, ['a=1', 'b=2']]);
    expect(await (await post('/add/b', '{ "points": 11 }')).json()).toMatchObject({
      status: 400,
      code: 'BAD_USER_INPUT',
    });
    expect((await post('/add/b', ' '.repeat(1024 * 1024 + 1))).status).toBe(413);
    expect((await post('/add/b', '{ "points": 2 }', { origin: 'https://other.example' })).status).toBe(403);
    for (const how of ['throw', 'nothing', 'query']) {
      const failed = await get(`/fail/${how}`);
      expect([failed.status, await failed.text()]).toEqual([
        500,
        expect.stringContaining('Its log has the cause'),
      ]);
    }
    expect((await placar.read(tally, 'b')).version).toBe(1);
  });
});

test('on an open server only routes are limited, and a stop answers those in flight and then refuses calls', async () => {
  const { placar } = await start(freshDatabaseUrl(), undefined, { routes, apiKey: undefined, rateLimit: 1 });
  const slow = fetch(`${placar.url}/slow`);
  const release = await new Promise((resolve) => (held = resolve));
  const statusOf = async (headers) => (await fetch(`${placar.url}/hello/Ana`, { headers })).status;
  expect(await statusOf({ origin: 'https://other.example' })).toBe(403);
  while ((await statusOf()) !== 429);
  const join = 'mutation ($key: ID) { raceJoin(name: "Ana", unlisted: true, requestId: $key) { id } }';
  await Promise.all(Array.from({ length: 61 }, () => placar.call(join, { key: randomUUID() })));

  const sent = placar.send(tally, 'last', 'add', { points: 1 });
  const stopped = placar.stop();
  release();
  expect([(await sent).version, (await (await slow).json()).version]).toEqual([1, 1]);
  await stopped;
  for (const call of [placar.read(tally, 'a'), placar.send(tally, 'a', 'add'), placar.call('{ now }')].map(
    refusalOf,
  ))
    expect(await call).toEqual(['UNAVAILABLE', { reason: 'stopped' }]);
});

test.each([
  ['GET /', 'home page'],
  ['POST /GraphQL', 'under /graphql'],
  ['GET /openapi.json', 'under /openapi.json'],
  ['GET /lanes/top', 'under /lanes'],
  ['GET /race/qr/:code', 'under /race'],
  ['GET /:anything', 'a fixed word'],
  ['/hello', 'and a path'],
  ['GET /hello/(a)', 'and a path'],
  ['GET /text', 'must be a function'],
])('the route %s stops the start', async (route, why) => {
  const handler = route === 'GET /text' ? 'Hello' : () => new Response();
  await expect(createPlacar({ games: [race], routes: { [route]: handler } })).rejects.toThrow(why);
});
