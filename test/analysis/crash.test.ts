import { Client } from '../support/client.ts';
import { emptyDatabaseUrl, withDatabase } from '../support/database.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { until } from '../support/until.ts';
import { analyse, finished, haarlem, imported } from './calls.ts';

afterAll(stopEveryPlacar);

test('an analysis goes on from where a killed server left it, with nobody asking again', async () => {
  const settings = { DATABASE_URL: emptyDatabaseUrl() };
  let placar = await servePlacar([], settings);
  const client = new Client(() => placar.url);
  const id = await imported(client, haarlem.replace(/3\. .*/, '0-2'));
  const stored = () =>
    withDatabase(settings.DATABASE_URL, (db) =>
      db
        .collection('events')
        .find({ stream: `match-analysis:${id}`, type: 'MoveAnalysed' })
        .sort({ _id: 1 })
        .toArray(),
    );
  const screen = client.follow(`subscription { match(id: "${id}") { analysis { moves { ply } } } }`);
  await screen.next();
  await analyse(client, id);
  await screen.until(({ match }) => match.analysis?.moves.length > 0);
  await placar.kill();
  await client.closeSockets();
  const before = await stored();
  expect(before.length).toBeLessThan(4);

  placar = await servePlacar([], settings);
  const { moves } = await finished(client, id);
  expect([moves.length, moves[2].judgement]).toEqual([4, 'BLUNDER']);
  expect((await stored()).slice(0, before.length)).toEqual(before);
  await until(() =>
    withDatabase(settings.DATABASE_URL, async (db) => (await db.collection('tasks').countDocuments()) === 0),
  );
}, 180_000);
