import { documentsIn } from '../support/journal.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { Client } from '../support/client.ts';
import { emptyDatabaseUrl } from '../support/database.ts';
import { until } from '../support/until.ts';
import { create, matchWhen, serverWith, testEngine } from './engines.ts';

const servers = [];
afterEach(() => Promise.all([stopEveryPlacar(), ...servers.splice(0).map((server) => server.stop())]));

function serve(...terms) {
  servers.push(serverWith(...terms));
  return servers.at(-1).start();
}

const answered = (node, match) => matchWhen(node, match, ({ ply, result }) => ply === 1 || result);

test('a node that lacks an engine leaves its moves to one that has it, and forfeits them once none has', async () => {
  const owner = await serve([testEngine('Good', 'good')]);
  const other = await serve([], { missingMs: 0 }, { DATABASE_URL: owner.databaseUrl });
  const [first, second] = [
    await create(owner, 'black: { engine: "Good" }'),
    await create(owner, 'black: { engine: "Good" }'),
  ];
  const moveIn = ({ id }) =>
    other.call(`mutation { move(match: "${id}", side: WHITE, from: "32", to: "28") { move { to } } }`);
  const replied = (match) => matchWhen(other, match, ({ ply, result }) => ply === 2 || result);
  await moveIn(first);
  expect(await replied(first)).toMatchObject({ ply: 2, result: null });
  await owner.stop();
  await moveIn(second);
  expect(await replied(second)).toMatchObject({
    result: 'WHITE_WON',
    engineFailure: { side: 'BLACK', cause: 'MISSING' },
  });
  expect(other.logged).toMatchObject([{ engine: 'Good', cause: 'MISSING', match: second.id }]);
});

test('a match outlasts a stop in mid-search, and a start without its engine', async () => {
  const engine = testEngine('E', 'hang', 'good');
  const server = await serve([engine]);
  const match = await create(server, 'white: { engine: "E" }');
  await engine.asked();
  await server.stop();
  expect(engine.running()).toEqual([]);
  const readyAt = async () =>
    (await documentsIn(server.databaseUrl, 'tasks')).find(({ holder }) => !holder)?.readyAt.getTime();
  const handedBack = await readyAt();
  await server.restart({ PLACAR_ENGINES: '' });
  await until(async () => (await readyAt()) > handedBack);
  await server.restart({ PLACAR_ENGINES: engine.entry });
  expect(await answered(server, match)).toMatchObject({ ply: 1, result: null });
  expect(server.logged).toEqual([]);
});

test('placar serve takes --engines, and leaves no process behind when it is told to stop', async () => {
  const engine = testEngine('E', 'stubborn');
  const placar = await servePlacar(['--engines', engine.entry], { DATABASE_URL: emptyDatabaseUrl() });
  await create(new Client(() => placar.url), 'white: { engine: "E" }');
  await engine.asked();
  expect(engine.running()).toHaveLength(2);
  expect(engine.runs()[0].priority).toBeGreaterThanOrEqual(10);
  expect(await placar.stop()).toBe(0);
  await until(() => engine.running().length === 0);
  expect(placar.output()).not.toContain('an engine failed');
});
