import { killChangeStreams } from '../../chaos/cluster/change-streams.js';
import { announced } from '../results/calls.ts';
import { Client } from '../support/client.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { runPlacar, servePlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { exported, imported, served } from './backups.ts';

afterEach(stopEveryPlacar);

const roll = 'mutation { roll(alley: "1", name: "Ana", pins: 1) { accepted } }';
const lanes = async (server) =>
  (await server.call('{ scoreboards { nodes { version } } }')).scoreboards.nodes;

test.each([
  ['the database is dropped', (db) => db.dropDatabase()],
  ['the journal is dropped', (db) => db.collection('events').drop()],
  ['the journal is renamed', (db) => db.collection('events').rename('old')],
  [
    'the journal is replaced while the change stream is broken',
    async (db, { pid }) => {
      process.kill(pid, 'SIGSTOP');
      while (!(await killChangeStreams(db)));
      await db.collection('events').drop();
      await db.createCollection('events');
      process.kill(pid, 'SIGCONT');
    },
  ],
])('a node says so and ends when %s', async (_, drop) => {
  const DATABASE_URL = freshDatabaseUrl();
  const placar = await servePlacar([], { DATABASE_URL });
  await new Client(() => placar.url).call(roll);
  await announced(DATABASE_URL);
  await withDatabase(DATABASE_URL, (db) => drop(db, placar));
  expect(await placar.exited).toBe(1);
  expect(placar.output()).toMatch(/^placar: The journal has been dropped/m);
});

test('until it has stopped, such a node serves and saves nothing from its cache', async () => {
  const server = await startServer();
  await server.call(
    `mutation { ${Array.from({ length: 70 }, (_, n) => `c${n}: createCharacter(name: "Ana") { id }`).join(' ')} }`,
  );
  await withDatabase(server.databaseUrl, async (db) => {
    await db.dropDatabase();
    await server.placar.failed;
    for (const query of ['{ arena { version } }', roll])
      expect(await server.refusal(query)).toMatchObject({
        code: 'UNAVAILABLE',
        message: expect.stringContaining('dropped'),
      });
    await server.stop();
    expect(await db.collection('events').estimatedDocumentCount()).toBe(0);
  });
});

test('lists that have outlived their journal are not served, until an import or a rebuild', async () => {
  const url = freshDatabaseUrl();
  const backup = await served(url, (server) => server.call(roll).then(() => exported(url)));
  const drop = async () => {
    await withDatabase(url, (db) => db.collection('events').drop());
    await expect(startServer({ DATABASE_URL: url })).rejects.toThrow(/"events" has been dropped or emptied/);
  };
  await drop();
  expect(await served(await imported(backup, url), lanes)).toEqual([{ version: 1 }]);
  await drop();
  expect(await runPlacar(['rebuild'], { DATABASE_URL: url }).exited).toBe(0);
  expect(await served(url, lanes)).toEqual([]);
});
