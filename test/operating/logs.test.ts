import { PassThrough } from 'node:stream';
import WebSocket from 'ws';
import { createLog } from '../../src/server/log.ts';
import { secretsOf } from '../../src/server/operating/log-text.ts';
import { FollowScoreboardDocument, RollDocument } from '../generated/graphql.ts';
import { announced } from '../results/calls.ts';
import { withDatabase } from '../support/database.ts';
import { startServer, useServer } from '../support/server.ts';

function capture(secrets = [], isTTY = false) {
  let text = '';
  const output = Object.assign(new PassThrough(), { isTTY }).on('data', (piece) => (text += piece));
  const lines = () =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const until = async (part) => {
    while (!text.includes(part)) await new Promise(setImmediate);
    return text;
  };
  return { log: createLog('info', secrets, output), lines, until };
}

const { log, lines, until } = capture();
const server = useServer({}, log);
const named = (id) => ({ 'x-request-id': id });

test('a sane request id is echoed, and only failures are logged, with no query or credentials', async () => {
  expect((await server.rest('GET', '/healthz', undefined, named('fine'))).headers['x-request-id']).toBe(
    'fine',
  );
  expect((await server.rest('GET', '/healthz', undefined, named('a b'))).headers['x-request-id']).toMatch(
    /^\w+-\d+$/,
  );
  await server.rest('GET', '/nowhere?token=hush', undefined, {
    ...named('lost'),
    authorization: 'Bearer hush',
  });
  await server.rest('POST', '/graphql', { query: '{ match(id: "hush") { hush } }' }, named('wrong'));
  expect(await until('"wrong"')).not.toMatch(/hush|fine/);
  expect(lines()).toContainEqual(
    expect.objectContaining({ level: 'info', requestId: 'lost', path: '/nowhere' }),
  );
  expect(lines()).toContainEqual(
    expect.objectContaining({ requestId: 'wrong', code: 'GRAPHQL_VALIDATION_FAILED' }),
  );
});

test('a fault carries its request id, over HTTP and on a socket', async () => {
  const broken = { _id: 'bad', sortKey: '000000000000001 bad', game: '{' };
  await withDatabase(server.databaseUrl, (db) => db.collection('bowlingGames').insertOne(broken));
  const query = '{ bowlingGames { nodes { id } } }';
  await server.rest('POST', '/graphql', { query }, named('web'));
  class Named extends WebSocket {
    constructor(url, protocol) {
      super(url, protocol, { headers: named('screen') });
    }
  }
  const socket = server.socket({ webSocketImpl: Named, generateID: () => '7' });
  await expect(server.follow(query, undefined, socket).next()).rejects.toMatchObject({
    code: 'INTERNAL_SERVER_ERROR',
  });
  await until('screen/7');
  await withDatabase(server.databaseUrl, (db) => db.collection('bowlingGames').deleteOne({ _id: 'bad' }));
  const faults = lines().filter(({ level }) => level === 'error');
  expect(faults.map(({ requestId, err }) => [requestId, err.name])).toEqual([
    ['web', 'SyntaxError'],
    ['screen/7', 'SyntaxError'],
  ]);
});

test.each([false, true])('secrets and escape codes never reach the log (terminal: %s)', async (isTTY) => {
  const { log, until } = capture(
    secretsOf({ apiKey: 'the-key', databaseUrl: 'mongodb://ana:p%40ss@db/x' }),
    isTTY,
  );
  const err = new Error(
    'the-key p@ss Bearer abc123 placar1.abc123.sig \u001b]0;title\u0007\u009b2J\u202e\nforged',
    { cause: new Error('p%40ss') },
  );
  log.error({ err: Object.assign(err, { body: 'whole-body' }) }, 'it failed \u001b[2J');
  const text = await until('forged');
  for (const part of [
    'the-key',
    'p@ss',
    'p%40ss',
    'abc123',
    'whole-body',
    '\u001b]',
    '\u001b[2J',
    '\u009b',
    '\u202e',
  ])
    expect(text).not.toContain(part);
  expect(text).not.toMatch(/^\s*forged/m);
  expect(text.startsWith('{')).toBe(!isTTY);
});

test('a flood is cut to 30 lines a minute and counted, and hides no other kind of line', async () => {
  const { log, lines, until } = capture();
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  for (let count = 0; count < 1000; count++) log.info('flood');
  log.error('rare');
  jest.advanceTimersByTime(60_000);
  jest.useRealTimers();
  await until('left out');
  expect(lines().slice(29)).toMatchObject([{ msg: 'flood' }, { msg: 'rare' }, { like: 'flood', count: 970 }]);
});

test('/metrics counts the work of its own server', async () => {
  const other = await startServer({ DATABASE_URL: server.databaseUrl });
  try {
    const screen = other.follow(FollowScoreboardDocument, { alley: '1' });
    await screen.next();
    await server.call(RollDocument, { alley: '1', pins: 7 });
    await server.refusal(RollDocument, { alley: '1', pins: 7 });
    await screen.next();
    // The second commit tells the feed of the visit.
    await announced(server.databaseUrl);
    const scrape = async (node) => (await node.rest('GET', '/metrics')).body.split('\n');
    await scrape(server);
    expect(await scrape(server)).toEqual(
      expect.arrayContaining([
        'placar_commands_total{game="bowling",outcome="changed"} 1',
        'placar_commands_total{game="bowling",outcome="TOO_MANY_PINS"} 1',
        'placar_commit_seconds_count 2',
        'placar_commit_group_size_sum 2',
        expect.stringMatching(/^process_resident_memory_bytes \d+/),
      ]),
    );
    const figures = [
      'subscribers 1',
      'open_sockets 1',
      'watched_streams 1',
      'feed_live 1',
      'commit_seconds_count 0',
    ];
    expect(await scrape(other)).toEqual(expect.arrayContaining(figures.map((figure) => `placar_${figure}`)));
    expect(await scrape(other)).toContainEqual(expect.stringMatching(/^placar_feed_lag_seconds_count [12]$/));
  } finally {
    await other.stop();
  }
});
