import { setTimeout as sleep } from 'node:timers/promises';
import { createLog } from '../../src/server/log.ts';
import { withDatabase } from '../support/database.ts';
import { startServer, TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { atVersion, followBoard, persist, readBoard, roll } from './calls.ts';
import { MongoServers } from './mongo.ts';

const servers = new MongoServers();
afterAll(() => servers.remove());

async function readyzBecomes(node, status) {
  while ((await node.rest('GET', '/readyz')).status !== status) await sleep(100);
}

test('while the database is away a node refuses, keeps its screens, and then recovers by itself', async () => {
  const { pid, port } = await servers.replicaSet('away');
  const settings = { DATABASE_URL: `mongodb://127.0.0.1:${port}/placar?replicaSet=away` };
  const node = await new TestServer(settings, createLog('silent')).start();
  try {
    const alley = '1';
    const second = { alley, pins: 2, requestId: 'second ball' };
    await node.call(roll, { alley });
    const board = node.follow(followBoard, { alley });
    await board.until(atVersion(1));
    await readyzBecomes(node, 200);

    // A frozen server never answers, so every refusal below comes from the node's own timer.
    process.kill(pid, 'SIGSTOP');
    const [write, read, list, onSocket, restWrite, restRead, alive] = await Promise.all([
      node.refusal(roll, second),
      node.refusal(readBoard, { alley }),
      node.refusal('{ matches { nodes { id } } }'),
      node
        .follow(readBoard, { alley })
        .next()
        .catch((error) => error),
      node.rest('POST', '/game/2/score', { name: 'Bo', pins: 1 }),
      node.rest('GET', '/game/1/score'),
      node.rest('GET', '/healthz'),
      readyzBecomes(node, 503),
    ]);
    for (const { code } of [write, read, list, onSocket]) expect(code).toBe('UNAVAILABLE');
    for (const reply of [restWrite, restRead]) {
      expect(reply).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    }
    expect(alive.status).toBe(200);
    expect(board.seen).toHaveLength(1);

    process.kill(pid, 'SIGCONT');
    await readyzBecomes(node, 200);
    expect((await persist(() => node.call(roll, second))).roll.scoreboard.version).toBe(2);
    expect((await board.until(atVersion(2))).scoreboard.players).toEqual([{ total: 3 }]);
  } finally {
    process.kill(pid, 'SIGCONT');
    await node.stop();
  }
});

test('a standalone mongod is refused at start, with the way to mend it', async () => {
  const { port } = await servers.mongod();
  await expect(startServer({ DATABASE_URL: `mongodb://127.0.0.1:${port}/placar` })).rejects.toThrow(
    /standalone server.*--replSet rs0.*rs\.initiate\(\)/,
  );
});

test('a node reads linearizably once its set of one member has gained another', async () => {
  const [first, second] = await Promise.all([
    servers.replicaSet('grown'),
    servers.mongod('--replSet', 'grown', '--oplogSize', '64'),
  ]);
  const DATABASE_URL = `mongodb://127.0.0.1:${first.port}/placar?replicaSet=grown`;
  const node = await startServer({ DATABASE_URL });
  try {
    await node.call(roll, { alley: '1' });
    await withDatabase(DATABASE_URL, async (db) => {
      await db.command({ profile: 2 });
      const levelOfRead = async () => {
        await persist(() => node.call(readBoard, { alley: '1' }));
        const read = { 'command.find': 'events' };
        return (await db.collection('system.profile').findOne(read, { sort: { ts: -1 } })).command.readConcern
          .level;
      };
      expect(await levelOfRead()).toBe('majority');

      const { config } = await db.admin().command({ replSetGetConfig: 1 });
      const members = [...config.members, { _id: 1, host: `127.0.0.1:${second.port}` }];
      await db.admin().command({ replSetReconfig: { ...config, version: config.version + 1, members } });
      await until(async () => (await levelOfRead()) === 'linearizable');
    });
    expect(
      (await persist(() => node.call(roll, { alley: '1', requestId: 'next' }))).roll.scoreboard.version,
    ).toBe(2);
  } finally {
    await node.stop();
  }
});
