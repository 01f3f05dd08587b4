import { testEngine } from '../engines/engines.ts';
import { Client } from '../support/client.ts';
import { emptyDatabaseUrl, withDatabase } from '../support/database.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { until } from '../support/until.ts';
import { analyse, analysisOf, finished, imported, slip } from './calls.ts';

afterAll(stopEveryPlacar);

test('an analysis goes on from where a killed server left it, with nobody asking again', async () => {
  // Its first process answers two searches, which is enough for one move.
  const { entry, asked, runs } = testEngine('Tiring', 'tiring', 'good');
  const settings = { DATABASE_URL: emptyDatabaseUrl(), PLACAR_ENGINES: entry };
  let placar = await servePlacar([], settings);
  const client = new Client(() => placar.url);
  const id = await imported(client, slip);
  await analyse(client, id, 'engine: "Tiring"');
  await asked(3);
  expect((await analysisOf(client, id)).moves).toHaveLength(1);
  await placar.kill();

  placar = await servePlacar([], settings);
  const { engine, moves } = await finished(client, id);
  expect([engine, moves.map(({ judgement }) => judgement)]).toEqual([
    'Tiring',
    [null, null, 'BLUNDER', null],
  ]);
  const [[start, ...later], again] = runs().map(({ heard }) =>
    heard.filter((line) => line.startsWith('pos ')),
  );
  expect(again.slice(0, 2)).toEqual(later);
  expect(again).not.toContain(start);
  await until(() =>
    withDatabase(settings.DATABASE_URL, async (db) => (await db.collection('tasks').countDocuments()) === 0),
  );
}, 180_000);
