import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { webhookId } from '../../src/results/webhooks/kind.ts';
import { post } from '../../src/results/webhooks/post.ts';
import { receiversOf } from '../../src/results/webhooks/settings.ts';
import { createLog } from '../../src/server/log.ts';
import { mutate, pinfall } from '../league/calls.ts';
import { imported } from '../operating/backups.ts';
import { exportOf } from '../support/journal.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { kill } from './calls.ts';

const [secret, own] = [7, 251].map((byte) => `whsec_${Buffer.alloc(24, byte).toString('base64')}`);
const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((each) => each())));

/** It checks each signature, and takes a result unless `answer` deals with the request. */
async function receiver(answer = () => false, { key = secret, wanted = 0 } = {}) {
  const self = { taken: [], requests: 0 };
  const http = createServer(async (request, response) => {
    const result = new Webhook(key).verify(await text(request), request.headers);
    self.requests += 1;
    if (answer(response, self)) return;
    self.taken.push({ ...result, header: request.headers['webhook-id'] });
    response.writeHead(204).end();
  });
  await once(http.listen(wanted, '127.0.0.1'), 'listening');
  const { port } = http.address();
  const down = () => new Promise((resolve) => http.close(resolve).closeAllConnections());
  cleanUps.push(down);
  const numbers = () => self.taken.map(({ number }) => number);
  return Object.assign(self, {
    url: `http://127.0.0.1:${port}/hush`,
    down,
    up: () => http.listen(port, '127.0.0.1'),
    numbers,
  });
}

async function start(receivers, more = {}, lines = []) {
  const settings = {
    PLACAR_WEBHOOKS: receivers.map(({ url }) => url).join(),
    PLACAR_WEBHOOK_SECRET: secret,
    ...more,
  };
  const server = new TestServer(
    settings,
    createLog('warn', [], { write: (line) => lines.push(JSON.parse(line)) }),
  );
  cleanUps.push(() => server.stop());
  return server.start();
}

const lag = async (server, unit, webhook) =>
  Number(
    new RegExp(`lag_${unit}\\{webhook="${webhook}"\\} (.*)`).exec(
      (await server.rest('GET', '/metrics')).body,
    )[1],
  );

test('a receiver that was down gets every result, signed and in order, and holds up no other', async () => {
  const [steady, failing, lines] = [await receiver(), await receiver(), []];
  const server = await start([steady, failing], {}, lines);
  await kill(server, 'a', 'Ana', 'Bia');
  await until(() => failing.taken[0]);
  expect(failing.taken).toEqual([
    {
      number: 1,
      type: 'CharacterDied',
      timestamp: expect.stringMatching(/^20.*Z$/),
      data: { arena: 'a', name: 'Bia', by: 'Ana' },
      id: expect.stringMatching(/^result_1_/),
      header: (await server.call('{ results { id } }')).results[0].id,
    },
  ]);

  await failing.down();
  for (const arena of ['b', 'c', 'd']) await kill(server, arena, 'Ana', 'Bia');
  await until(async () => (await lag(server, 'results', 1)) === 0 && steady.taken[3] && lines[0]);
  expect([await lag(server, 'results', 2), (await lag(server, 'seconds', 2)) > 0]).toEqual([3, true]);
  expect(lines[0]).toMatchObject({
    webhook: '2',
    result: 2,
    why: expect.stringMatching(/could not be reached/),
  });
  expect(JSON.stringify(lines)).not.toContain('hush');

  // Neither a start for new receivers nor a new token moves it.
  await server.restart({
    PLACAR_WEBHOOKS: `${steady.url},${failing.url}?token=new`,
    PLACAR_WEBHOOKS_AFTER: '4',
  });
  failing.up();
  await until(async () => (await lag(server, 'results', 2)) === 0);
  expect([failing.numbers(), steady.numbers()]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ]);
});

/** A database with so many results, and any other events. */
const withResults = (count, more = []) =>
  imported(
    exportOf([
      ...Array.from({ length: count }, (_, index) => ({
        ...{ game: 'result', id: 'all', version: index + 1, type: 'Announced' },
        data: { number: index + 1, decidedAt: 1000 + index, result: 'Decided', data: {} },
      })),
      ...more,
    ]),
  );

test('a redirect is not followed, waits grow or are as asked, and 410 ends the posts', async () => {
  const elsewhere = await receiver();
  const moved = await receiver(
    (response, { requests }) =>
      requests <= 2 && response.writeHead(requests === 1 ? 307 : 500, { location: elsewhere.url }).end(),
  );
  const busy = await receiver((response) => response.writeHead(429, { 'retry-after': '120' }).end());
  const gone = await receiver((response) => response.writeHead(410).end());
  const lines = [];
  await start([moved, busy, gone], { DATABASE_URL: await withResults(1) }, lines);
  await until(() => moved.taken[0]);
  expect([elsewhere.requests, busy.requests, gone.requests]).toEqual([0, 1, 1]);
  expect(lines.map(({ why, waitMs, msg }) => `${why}, ${waitMs ?? msg}`).sort()).toEqual([
    'it answered 307, 500',
    'it answered 410, a webhook is gone, and is sent nothing until Placar restarts',
    'it answered 429, 120000',
    'it answered 500, 1000',
  ]);
});

test('each receiver has its own start, which counts once, and of two nodes one posts and the other takes over', async () => {
  const targets = await Promise.all([1, 2, 3, 4, 5].map(() => receiver()));
  const [, known, skipping, fresh, beyond] = targets;
  const delivered = ({ url }) => ({
    game: 'webhook',
    id: webhookId(url),
    version: 1,
    type: 'Delivered',
    data: { number: 1 },
  });
  const settings = {
    DATABASE_URL: await withResults(4, [known, skipping].map(delivered)),
    PLACAR_WEBHOOKS_AFTER: '2',
  };
  skipping.url += '#after=3';
  fresh.url += '#after=now';
  beyond.url += '#after=43';
  const lines = [];
  const first = await start(targets, settings, lines);
  const reach = (number) => until(() => targets.every((each) => each.numbers().includes(number)));
  const settled = async () => {
    for (const webhook of [1, 2, 3, 4, 5])
      await until(async () => (await lag(first, 'results', webhook)) === 0);
  };
  await settled();
  await kill(first, 'a', 'Ana', 'Bia');
  await reach(5);
  const second = await start(targets, settings, lines);
  await kill(second, 'b', 'Ana', 'Bia');
  await reach(6);
  await settled();
  await first.stop();
  await kill(second, 'c', 'Ana', 'Bia');
  await reach(7);
  expect(targets.map((each) => each.numbers().join(''))).toEqual(['34567', '234567', '4567', '567', '567']);
  expect(lines).toMatchObject([{ webhook: '5', wanted: 43, after: 4 }]);
});

describe('a post', () => {
  const result = { id: 'result_1_a', number: 1, at: new Date(0), type: 'Decided', data: {} };
  const send = ({ url }, webhookSecret = [secret], withinMs = undefined) =>
    post(receiversOf({ webhooks: [url], webhookSecret })[0], result, new AbortController().signal, withinMs);

  test('is signed with both secrets while one is being changed, and with no other where it has its own', async () => {
    const [before, after] = [await receiver(), await receiver(undefined, { key: own })];
    for (const each of [before, after]) {
      await send(each, [own, secret]);
      await send({ url: `${each.url}#secret=${own}&secret=${secret}` }, []);
    }
    expect([before.numbers(), after.numbers()]).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(
      receiversOf({ webhooks: [`${after.url}#secret=${own}`], webhookSecret: [secret] })[0].secrets,
    ).toEqual([own]);
  });

  test('reaches a port that fetch refuses', async () => {
    const target = await receiver(undefined, { wanted: 10_080 }).catch(() =>
      receiver(undefined, { wanted: 6000 }),
    );
    expect([await send(target), target.numbers()]).toEqual([undefined, [1]]);
  });

  test('times out on silence, and counts a status whose body never ends', async () => {
    expect(await send(await receiver(() => true), [secret], 50)).toEqual({
      why: 'it did not answer in 0.05 s',
      waitMs: 0,
    });
    expect(await send(await receiver((response) => (response.write('.'), true)))).toBeUndefined();
  });

  test.each([
    ['Fri, 01 Jan 2100 00:00:00 GMT', 86_400_000],
    ['Sat, 01 Jan 2000 00:00:00 GMT', 0],
    ['soon', 0],
  ])('reads Retry-After: %s as %i ms', async (header, waitMs) => {
    const target = await receiver((response) => response.writeHead(503, { 'retry-after': header }).end());
    expect(await send(target)).toEqual({ why: 'it answered 503', waitMs });
  });
});

test.each([
  [['ftp://example.com/hush'], secret, 'Address 1 of PLACAR_WEBHOOKS is not one'],
  [['https://a.example', 'https://me:hush@example.com'], secret, 'Address 2 of PLACAR_WEBHOOKS has a user'],
  [['https://a.example/hush', 'https://a.example/hush#after=1'], secret, 'given twice'],
  [['https://a.example'], 'hush', 'needs a PLACAR_WEBHOOK_SECRET'],
  [['https://a.example#secret=hush'], secret, 'or a #secret= of its own'],
  [['https://a.example#after=hush'], secret, 'one after=NUMBER'],
  [['https://a.example#after=1&after=2'], secret, 'one after=NUMBER'],
])('%j with a secret of %j is refused, without being repeated', (webhooks, shared, words) => {
  expect(() => receiversOf({ webhooks, webhookSecret: [shared] })).toThrow(
    new RegExp(`^(?![^]*hush).*${words}`),
  );
});

test("the manual's receiver runs a lane only while a party may bowl there, though its relay fails once", async () => {
  const [switched, root] = [[], join(__dirname, '../..')];
  let calls = 0;
  const board = createServer((request, response) => {
    if (++calls === 2) return response.writeHead(503).end();
    switched.push(request.url);
    response.end();
  });
  await once(board.listen(0, '127.0.0.1'), 'listening');
  const [, code] = /^```js relay\n([^]*?)^```/m.exec(readFileSync(join(root, 'docs/results.md'), 'utf8'));
  const relay = spawn(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: root,
    env: { PLACAR_WEBHOOK_SECRET: secret, RELAYS: `http://127.0.0.1:${board.address().port}`, PORT: '0' },
  });
  cleanUps.push(
    () => relay.kill(),
    () => board.close().closeAllConnections(),
  );
  const [port] = /\d+/.exec(await once(relay.stdout, 'data'));
  const server = await start([{ url: `http://127.0.0.1:${port}/#after=now` }]);

  const terms = { players: [{ name: 'Ana' }], frames: 3, limit: { games: 1 } };
  await mutate(server, 'openLane', { alley: '03', ...terms });
  await mutate(server, 'transferLane', { alley: '3', to: '4' });
  for (let ball = 0; ball < 5; ball++) await pinfall(server, '4', 10);
  await mutate(server, 'setPlayLimit', { alley: '4', limit: { games: 2 } });
  await mutate(server, 'clearLane', { alley: '4' });
  await until(() => switched.length === 6);
  expect(switched.join(' ').replaceAll('?turn', '')).toBe('/3=on /3=off /4=on /4=off /4=on /4=off');
});
