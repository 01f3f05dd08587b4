import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { checkWebhooks } from '../../src/results/webhooks/settings.ts';
import { createLog } from '../../src/server/log.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { kill } from './calls.ts';

const secret = `whsec_${Buffer.alloc(24, 7).toString('base64')}`;
const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((each) => each())));

/** It checks each signature, and takes a result unless `answer` deals with the request. */
async function receiver(answer = () => false) {
  const self = { taken: [], requests: 0 };
  const http = createServer(async (request, response) => {
    const result = new Webhook(secret).verify(await text(request), request.headers);
    self.requests += 1;
    if (answer(response, self)) return;
    self.taken.push({ ...result, id: request.headers['webhook-id'] });
    response.writeHead(204).end();
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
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

  await server.restart();
  failing.up();
  await until(async () => (await lag(server, 'results', 2)) === 0);
  expect([failing.numbers(), steady.numbers()]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ]);
});

test('a redirect is not followed, an error is tried again after longer waits, and silence times out', async () => {
  const elsewhere = await receiver();
  const moved = await receiver(
    (response, { requests }) =>
      requests <= 2 && response.writeHead(requests === 1 ? 307 : 500, { location: elsewhere.url }).end(),
  );
  const silent = await receiver((_response, { requests }) => requests === 1);
  const lines = [];
  await kill(await start([moved, silent], {}, lines), 'a', 'Ana', 'Bia');
  await until(() => moved.taken[0] && silent.taken[0]);
  expect([elsewhere.requests, lines.map(({ why, waitMs }) => `${why}, ${waitMs}`)]).toEqual([
    0,
    ['it answered 307, 500', 'it answered 500, 1000', 'it did not answer in 10 s, 500'],
  ]);
});

test('of two nodes one posts, the other takes over, and the results before PLACAR_WEBHOOKS_AFTER go to nobody', async () => {
  const target = await receiver();
  const settings = { DATABASE_URL: freshDatabaseUrl(), PLACAR_WEBHOOKS_AFTER: '2' };
  const [first, second] = [await start([target], settings), await start([target], settings)];
  for (const arena of ['a', 'b', 'c', 'd']) await kill(second, arena, 'Ana', 'Bia');
  await until(async () => target.taken[1] && (await lag(second, 'results', 1)) === 0);
  await first.stop();
  await kill(second, 'e', 'Ana', 'Bia');
  await until(() => target.taken[2]);
  expect(target.numbers()).toEqual([3, 4, 5]);
});

test.each([
  [['ftp://example.com/hush'], secret, 'Address 1 of PLACAR_WEBHOOKS is not one'],
  [['https://a.example', 'https://me:hush@example.com'], secret, 'Address 2 of PLACAR_WEBHOOKS has a user'],
  [['https://a.example/hush', 'https://a.example/hush'], secret, 'given twice'],
  [['https://a.example'], 'hush', 'needs a PLACAR_WEBHOOK_SECRET'],
])('%j with a secret of %j is refused, without being repeated', (webhooks, webhookSecret, words) => {
  expect(() => checkWebhooks({ webhooks, webhookSecret })).toThrow(new RegExp(`^(?![^]*hush).*${words}`));
});
