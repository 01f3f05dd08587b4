import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../embedded/scratch.ts';
import { Client } from '../support/client.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { documentsIn, metric } from '../support/journal.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const servers = [];
afterEach(() => Promise.all([stopEveryPlacar(), ...servers.splice(0).map((server) => server.stop())]));

async function serve(settings) {
  servers.push(await startServer(settings));
  return servers.at(-1);
}

/** A match in which White is to move. */
async function running(server, setUp) {
  const { id } = (await server.call(`mutation { createMatch(variant: ENGLISH, ${setUp}) { id } }`))
    .createMatch;
  await server.call(`mutation { move(match: "${id}", side: BLACK, from: "11", to: "15") { match { id } } }`);
  return id;
}

const reply = (id) =>
  `mutation { move(match: "${id}", side: WHITE, from: "23", to: "19", ifVersion: 2) { match { ending clock { whiteMs } } } }`;
const eventsOf = async (server, id) =>
  (await server.call(`{ events(game: CHECKERS, id: "${id}") { type at data } }`)).events;

/** Moves every time in a stopped database back, which is the same as waiting that long. */
function letPass(url, ms) {
  const back = (...fields) => [
    { $set: Object.fromEntries(fields.map((name) => [name, { $subtract: [`$${name}`, ms] }])) },
  ];
  return withDatabase(url, async (db) => {
    await db.collection('events').updateMany({}, back('at'));
    await db.collection('tasks').updateMany({}, back('dueAt', 'readyAt'));
    await db.collection('uptime').updateMany({}, back('seenAt'));
  });
}

test('the time of an outage is given back, with nobody calling, whether or not the flag would have fallen', async () => {
  const server = await serve();
  const ids = [];
  for (const initialSeconds of [20, 600])
    ids.push(await running(server, `clock: { initialSeconds: ${initialSeconds} }`));
  await server.stop();
  await letPass(server.databaseUrl, 60_000);
  await server.start();
  for (const [index, ms] of [20_000, 600_000].entries()) {
    const { data } = await until(async () =>
      (await eventsOf(server, ids[index])).find(({ type }) => type === 'TimeGivenBack'),
    );
    expect(data.side).toBe('WHITE');
    expect(data.givenMs).toBeGreaterThan(59_000);
    expect(data.leftMs).toBeGreaterThan(ms - 10_000);
    const { match } = (await server.call(reply(ids[index]))).move;
    expect(match.ending).toBeNull();
    expect(match.clock.whiteMs).toBeLessThanOrEqual(data.leftMs);
  }
});

test('a process that serves other games does not count as service for checkers', async () => {
  const server = await serve();
  const id = await running(server, 'clock: { initialSeconds: 20 }');
  await server.stop();
  await letPass(server.databaseUrl, 60_000);
  const bowling = await serve({ DATABASE_URL: server.databaseUrl, PLACAR_GAMES: 'bowling' });
  await until(() => metric(bowling, 'tasks_late{type="checkers.flag"}'));
  await server.start();
  expect((await server.call(reply(id))).move.match.ending).toBeNull();
});

test('a node that is frozen past the flag gives the time back when it wakes', async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const placar = await servePlacar([], { DATABASE_URL });
  const client = new Client(() => placar.url);
  const id = await running(client, 'clock: { initialSeconds: 3 }');
  process.kill(placar.pid, 'SIGSTOP');
  const [{ dueAt }] = await documentsIn(DATABASE_URL, 'tasks');
  await until(() => Date.now() > dueAt.getTime() + 500);
  const move = client.call(reply(id));
  process.kill(placar.pid, 'SIGCONT');
  expect((await move).move.match.ending).toBeNull();
});

test("a node whose clock is five minutes fast says so, and goes by the database's", async () => {
  const shim = join(scratchFolder(), 'fast.cjs');
  writeFileSync(
    shim,
    `const now = Date.now; Date.now = () => now() + 300000;
    Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + 300000 });`,
  );
  const settings = { DATABASE_URL: freshDatabaseUrl(), PLACAR_API_KEY: 'key' };
  const right = (await serve(settings)).as('key');
  const id = await running(right, 'clock: { initialSeconds: 180 }');
  const { token } = (
    await right.call(`mutation { grant(game: CHECKERS, id: "${id}", expiresInSeconds: 120) { token } }`)
  ).grant;
  const fast = await servePlacar([], { ...settings, NODE_OPTIONS: `--require "${shim}"` });
  await fast.printed(/clock is 300 s ahead of the database's/);

  const client = new Client(() => fast.url, token);
  const { match } = (await client.call(reply(id))).move;
  expect(match.ending).toBeNull();
  expect(match.clock.whiteMs).toBeGreaterThan(120_000);
  const times = [(await client.call('{ now }')).now, (await eventsOf(client, id)).at(-1).at];
  for (const time of times) expect(Math.abs(Date.parse(time) - Date.now())).toBeLessThan(60_000);
  expect(Math.round(await metric(client.as('key'), 'clock_ahead_seconds'))).toBe(300);
});

test('another node plays the move that a killed node was searching for', async () => {
  const other = await serve();
  const doomed = await servePlacar([], { DATABASE_URL: other.databaseUrl });
  const id = await running(new Client(() => doomed.url), 'white: { bot: 8 }');
  await doomed.kill();
  expect(await documentsIn(other.databaseUrl, 'tasks')).toMatchObject([
    { version: 2, holder: expect.any(String) },
  ]);
  await other
    .follow(`subscription { match(id: "${id}") { version } }`)
    .until(({ match }) => match.version === 3);
  expect(await documentsIn(other.databaseUrl, 'tasks')).toEqual([]);
});
