import { setTimeout as sleep } from 'node:timers/promises';
import { changeStreams } from '../../chaos/cluster/change-streams.js';
import { createLog } from '../../src/server/log.ts';
import { withDatabase } from '../support/database.ts';
import { freshId, startServer, TestServer } from '../support/server.ts';
import { atVersion, followBoard, roll } from './calls.ts';

let node;
beforeEach(async () => (node = await new TestServer({}, createLog('silent')).start()));
afterEach(async () => {
  await node.stop();
  await withDatabase(node.databaseUrl, (database) => database.dropDatabase());
});

/** Keeps forty lanes busy until the database has so many change streams. */
async function bowlUntilChangeStreams(count) {
  const alleys = Array.from({ length: 40 }, freshId);
  await withDatabase(node.databaseUrl, async (database) => {
    for (let ball = 0; (await changeStreams(database)).length !== count; ball++) {
      const name = `Bowler ${Math.floor(ball / 20)}`;
      await Promise.all(alleys.map((alley) => node.follow(roll, { alley, name }).next()));
      await sleep(200);
    }
  });
}

test('a busy node that is alone needs no change stream, and opens one for a newcomer', async () => {
  const alley = freshId();
  const board = node.follow(followBoard, { alley });
  await bowlUntilChangeStreams(0);
  expect((await node.rest('GET', '/readyz')).status).toBe(200);

  const newcomer = await startServer({ DATABASE_URL: node.databaseUrl });
  try {
    await newcomer.call(roll, { alley, pins: 7 });
    await bowlUntilChangeStreams(2);
    expect((await board.until(atVersion(1))).scoreboard.players).toEqual([{ total: 7 }]);
  } finally {
    await newcomer.stop();
  }
});

test('it still notices that its journal is dropped', async () => {
  await bowlUntilChangeStreams(0);
  await withDatabase(node.databaseUrl, (database) => database.collection('events').drop());
  expect(await node.placar.failed).toMatch(/dropped/);
});
