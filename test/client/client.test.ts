import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { createClient, Refusal } from '../../src/client/node.ts';
import { Relay } from '../browser/support/relay.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const key = 'the-key-of-this-test';
const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);
const network = new Relay(() => server.port);
const clients = [];
let alley;

beforeAll(() => network.start());
beforeEach(() => (alley = freshId()));
afterEach(() => {
  for (const client of clients.splice(0)) client.close();
  network.mend();
  jest.restoreAllMocks();
});
afterAll(() => network.stop());

function clientOf(options = {}) {
  clients.push(createClient({ url: `http://127.0.0.1:${network.port}`, token: key, ...options }));
  return clients.at(-1);
}

async function connected(options = {}) {
  const client = clientOf(options);
  await client.query('{ __typename }');
  return client;
}

const roll = `mutation ($alley: ID!, $pins: Int!, $requestId: ID) {
  roll(alley: $alley, name: "Ana", pins: $pins, requestId: $requestId) { scoreboard { players { total } } }
}`;
const rollWithNoId =
  'mutation ($alley: ID!, $pins: Int!) { roll(alley: $alley, name: "Ana", pins: $pins) { accepted } }';
const totalOf = (total) => ({ roll: { scoreboard: { players: [{ total }] } } });
const gaveUp = (reason) => ({ code: 'UNAVAILABLE', details: { reason } });
const refusalOf = (call) => call.catch((error) => error);

async function storedBalls() {
  const { events } = await operator.call(`{ events(game: BOWLING, id: "${alley}") { type } }`);
  return events.filter(({ type }) => type === 'BallRolled').length;
}

function storageWith(items = new Map()) {
  return {
    items,
    getItem: (item) => items.get(item) ?? null,
    setItem: (item, value) => items.set(item, value),
    removeItem: (item) => items.delete(item),
  };
}

describe('an intention', () => {
  test('whose answer is lost is sent again as it was made, and counts once', async () => {
    const client = await connected();
    network.loseReplies();
    const variables = { alley, pins: 3 };
    const answer = client.mutate(roll, variables);
    variables.pins = 4;
    await until(storedBalls);
    network.mend();
    expect(await answer).toEqual(totalOf(3));
    expect(await storedBalls()).toBe(1);
  });

  test('keeps its id after a refusal, while the next has its own', async () => {
    const client = clientOf();
    await client.mutate(roll, { alley, pins: 7 });
    const intention = client.intend();
    const refusal = await refusalOf(intention.mutate(roll, { alley, pins: 9 }));
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal).toMatchObject({ code: 'TOO_MANY_PINS', details: { standing: 3 } });
    expect(await intention.mutate(roll, { alley, pins: 1 })).toEqual(totalOf(8));
    expect(await intention.mutate(roll, { alley, pins: 1 })).toEqual(totalOf(8));
    expect(await client.mutate(roll, { alley, pins: 1 })).toEqual(totalOf(9));
  });

  test.each([
    ['that is withdrawn', 'withdrawn', roll, {}],
    ['that is for once', 'cut-off', roll, { once: true }],
    ['whose mutation has no request id', 'cut-off', rollWithNoId, {}],
  ])('%s is not sent again', async (_which, reason, mutation, options) => {
    const storage = storageWith();
    const client = await connected({ storage });
    network.freeze();
    const intention = client.intend({ ...options, keepAs: 'ball' });
    const refusal = refusalOf(intention.mutate(mutation, { alley, pins: 3 }));
    const later = client.mutate(roll, { alley, pins: 1 });
    if (reason === 'withdrawn') intention.withdraw();
    network.mend();
    expect(await refusal).toMatchObject(gaveUp(reason));
    await later;
    // A second loss outlasts any wait that the first one began.
    network.mend();
    expect(await client.mutate(roll, { alley, pins: 1 })).toEqual(totalOf(2));
    expect(client.recall('ball')).toBeUndefined();
  });

  test('that is for once is not sent again after a proxy has closed its socket politely', async () => {
    const proxy = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    let calls = 0;
    proxy.on('connection', (socket) =>
      socket.on('message', (text) => {
        const { type } = JSON.parse(String(text));
        if (type === 'connection_init') socket.send('{"type":"connection_ack"}');
        else if (++calls === 1) socket.close(1000);
        else socket.close(1011);
      }),
    );
    await once(proxy, 'listening');
    const client = clientOf({ url: `http://127.0.0.1:${proxy.address().port}` });
    const refusal = await refusalOf(client.intend({ once: true }).mutate(roll, { alley, pins: 3 }));
    proxy.close();
    expect([refusal.details.reason, calls]).toEqual(['cut-off', 1]);
  });

  test('that is kept outlives its client, and is forgotten at its answer', async () => {
    const storage = storageWith();
    const first = await connected({ storage });
    network.loseReplies();
    const refusal = refusalOf(first.intend({ keepAs: 'ball' }).mutate(roll, { alley, pins: 3 }));
    await until(storedBalls);
    first.close();
    expect(await refusal).toMatchObject(gaveUp('closed'));
    expect(await refusalOf(first.query('{ now }'))).toMatchObject(gaveUp('closed'));
    network.mend();

    const kept = clientOf({ storage }).recall('ball');
    // Browsers hold items of this shape.
    expect(JSON.parse(storage.getItem('ball'))).toEqual({ alley, pins: 3, requestId: kept.requestId });
    expect(await kept.mutate(roll, kept.variables)).toEqual(totalOf(3));
    expect([await storedBalls(), storage.items.size]).toEqual([1, 0]);
  });

  test('goes through where storage is missing or damaged', async () => {
    expect(await clientOf().intend({ keepAs: 'ball' }).mutate(roll, { alley, pins: 3 })).toEqual(totalOf(3));
    expect(clientOf({ storage: storageWith(new Map([['ball', '{']])) }).recall('ball')).toBeUndefined();
  });

  test('that is too large for a socket is refused, and not sent for ever', async () => {
    const call = clientOf().mutate(roll, { alley: 'é'.repeat(1024 * 1024), pins: 3 });
    expect(await refusalOf(call)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

test('through a restart, a call waits and a subscription goes on from its cursor', async () => {
  const client = clientOf();
  const seen = [];
  client.subscribe(
    'subscription ($id: ID!, $resume: String) { events(game: BOWLING, id: $id, resume: $resume) { version cursor } }',
    { id: alley },
    {
      next: ({ events }) => seen.push(events.version),
      resume: ({ events }) => ({ resume: events.cursor }),
      lost: () => seen.at(-1) === 'lost' || seen.push('lost'),
      refused: (refusal) => seen.push(refusal),
    },
  );
  await client.mutate(roll, { alley, pins: 3 });
  await until(() => seen.length === 1);
  await server.stop();
  const answer = client.mutate(roll, { alley, pins: 4 });
  await server.start();
  expect(await answer).toEqual(totalOf(7));
  await until(() => seen.length > 2);
  expect(seen).toEqual([1, 'lost', 2]);
});

test('a query is withdrawn by its signal, even while the socket is still opening', async () => {
  network.freeze();
  const withdrawal = new AbortController();
  const refusal = refusalOf(clientOf().query('{ now }', {}, { signal: withdrawal.signal }));
  withdrawal.abort();
  expect(await refusal).toMatchObject(gaveUp('withdrawn'));
});

test('of two tokens, the client names the one that has ended, and why', async () => {
  const { createPerson } = await operator.call('mutation { createPerson(name: "Ana") { id } }');
  const { lane, own } = await operator.call(`mutation {
    lane: grant(game: BOWLING, id: "${alley}") { token }
    own: grantPerson(person: "${createPerson.id}") { token }
  }`);
  const client = clientOf({ token: [lane.token, own.token] });
  const heard = [];
  client.watchTokens({ accepted: () => heard.push('accepted'), ended: (...told) => heard.push(told) });
  await until(() => heard.length === 1);
  expect(await client.mutate(roll, { alley, pins: 3 })).toEqual(totalOf(3));

  await operator.call(`mutation { revoke(grant: "${lane.token}") }`);
  await until(() => heard.length > 1);
  expect(heard).toEqual(['accepted', [lane.token, 'revoked']]);
  expect(await refusalOf(client.mutate(roll, { alley, pins: 3 }))).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await Promise.all([own.token, 'guess', 'não'].map(client.faultOf))).toEqual([
    null,
    'wrong',
    'wrong',
  ]);
});

test("the time is the server's, and is measured again when the device's clock jumps", async () => {
  const trueTime = Date.now;
  const setClock = (aheadMs) => jest.spyOn(Date, 'now').mockImplementation(() => trueTime() + aheadMs);
  const client = clientOf();
  const error = () => Math.abs(client.now() - trueTime());
  setClock(3_600_000);
  await client.syncClock();
  expect(error()).toBeLessThan(2000);
  setClock(-3_600_000);
  expect(error()).toBeGreaterThan(3_600_000);
  await until(() => error() < 2000);
});

test('files go both ways with the token, and a failure is a refusal', async () => {
  const client = clientOf();
  const roster = new Blob(['Team,Bowler\nOwls,Ana']);
  expect(await client.intend().upload('/bowling/roster', roster)).toMatchObject({
    teams: [{ name: 'Owls' }],
  });
  expect(await (await client.download('/bowling/games.csv')).text()).toMatch(/,/);
  const stranger = clientOf({ token: undefined }).intend();
  expect(await refusalOf(stranger.upload('/bowling/roster', roster))).toMatchObject({
    code: 'UNAUTHENTICATED',
  });

  await server.stop();
  expect(await refusalOf(client.download('/bowling/games.csv'))).toMatchObject(gaveUp('no-answer'));
  await server.start();
});

test('an address that is not HTTP is an error at once', () => {
  expect(() => createClient({ url: 'localhost:4000' })).toThrow(/must begin with http/);
});
