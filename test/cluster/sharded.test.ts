import { MongoClient } from 'mongodb';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../../src/database/embedded/mongod-cache.ts';
import { searchPath } from '../../src/database/embedded/search-path.ts';
import { entryId } from '../../src/database/journal/stored-entry.ts';
import { eventsIn } from '../operating/answers.ts';
import { exported } from '../operating/backups.ts';
import { startServer } from '../support/server.ts';
import { skipFor } from '../support/wanting.ts';
import {
  atVersion,
  createCharacter,
  followBoard,
  followEvents,
  persist,
  readArena,
  readBoard,
  roll,
} from './calls.ts';
import { abandonCommit, MongoServers } from './mongo.ts';

const installs = existsSync(cacheFolder()) ? readdirSync(cacheFolder()) : [];
const mongos = [
  ...(process.env.PLACAR_MONGOD ? [join(dirname(process.env.PLACAR_MONGOD), 'mongos')] : []),
  ...searchPath('mongos'),
  ...installs.map((install) => join(cacheFolder(), install, 'env/bin/mongos')),
].find(existsSync);

// MongoDB's own download gives mongod alone.
if (!mongos) skipFor('mongos, beside mongod or on PATH', 'the journal sharded by stream');
(mongos ? describe : describe.skip)('through mongos, with the journal sharded by stream', () => {
  const servers = new MongoServers();
  let url, client, one, other;

  beforeAll(async () => {
    const [config, ...shards] = await Promise.all([
      servers.replicaSet('config', 'configsvr'),
      servers.replicaSet('a', 'shardsvr'),
      servers.replicaSet('b', 'shardsvr'),
    ]);
    const { port } = await servers.run(mongos, () => ['--configdb', config.address]);
    url = `mongodb://127.0.0.1:${port}/placar`;
    client = await MongoClient.connect(url);
    for (const { address } of shards) await client.db('admin').command({ addShard: address });
    await client.db('admin').command({ shardCollection: 'placar.events', key: { stream: 'hashed' } });
    [one, other] = await Promise.all([1, 2].map(() => startServer({ DATABASE_URL: url })));
  }, 120_000);

  afterAll(async () => {
    await Promise.all([one?.stop(), other?.stop(), client?.close()]);
    await servers.remove();
  });

  test.each([
    ['events', { stream: 1, requestId: 1 }],
    ['tasks', { _id: 'hashed' }],
  ])('a node refuses to start where %s is sharded by %j', async (name, key) => {
    await client.db('admin').command({ shardCollection: `split_${name}.${name}`, key });
    await expect(startServer({ DATABASE_URL: url.replace(/placar$/, `split_${name}`) })).rejects.toThrow(
      `${name} is sharded by ${JSON.stringify(key)}`,
    );
  });

  test('lanes on both shards take rolls at once, and a repeat through another node is stored once', async () => {
    const calls = Array.from({ length: 12 }, (_, index) => ({ alley: `${index}`, requestId: 'first ball' }));
    for (const node of [one, other]) await Promise.all(calls.map((call) => node.call(roll, call)));

    const { scoreboards } = await other.call('{ scoreboards { nodes { alley version } } }');
    expect(scoreboards.nodes).toEqual(calls.map(({ alley }) => ({ alley, version: 1 })));
    const shards = await client
      .db()
      .collection('events')
      .aggregate([{ $collStats: { count: {} } }])
      .toArray();
    expect(shards.map(({ count }) => count > 0)).toEqual([true, true]);
  });

  test('a match is created once, played through both nodes and followed', async () => {
    const create = 'mutation { createMatch(requestId: "final") { id turn legalMoves { from to } } }';
    const { createMatch: match } = await one.call(create);
    expect(await other.call(create)).toEqual({ createMatch: match });
    const events = one.follow(followEvents, { game: 'CHECKERS', id: match.id });

    const move = `mutation ($id: ID!, $turn: Side!, $from: String!, $to: String!) {
      move(match: $id, side: $turn, from: $from, to: $to, requestId: "opening") { match { version } } }`;
    for (const node of [other, one]) {
      const reply = await node.call(move, { id: match.id, turn: match.turn, ...match.legalMoves[0] });
      expect(reply.move.match.version).toBe(2);
    }
    await events.until((data) => data.events.version === 2);
    expect(events.seen.map((data) => data.events.type)).toEqual(['MatchCreated', 'MovePlayed']);
  });

  test('both nodes write one arena at once, each call through both', async () => {
    const calls = [...'abcdef'].map((key) => ({ arena: 'pit', key, requestId: key }));
    const [first, second] = await Promise.all(
      [one, other].map((node) =>
        Promise.all(calls.map((call) => persist(() => node.call(createCharacter, call)))),
      ),
    );
    expect(second).toEqual(first);
    expect(await other.call(readArena, { arena: 'pit' })).toEqual({ arena: { version: 6 } });
  });

  test('a screen and a query on another node keep up while one shard is idle', async () => {
    const alley = 'quiet';
    const board = other.follow(followBoard, { alley });
    await board.next();
    for (let version = 1; version <= 3; version++) {
      await one.call(roll, { alley });
      await board.until(atVersion(version));
    }
    await one.call(roll, { alley });
    expect((await other.call(readBoard, { alley })).scoreboard.version).toBe(4);
  });

  test('an export has each event of both shards once, over several pages', async () => {
    const ids = Array.from({ length: 4100 }, (_, index) => `many${index}`).sort();
    const cleared = { version: 1, at: new Date(), type: 'ArenaCleared', data: '{}', requestId: 'r' };
    const events = ids
      .map((id) => ({ ...cleared, stream: `rpg:${id}` }))
      .map((each) => ({ ...each, _id: entryId(each) }));
    await client.db().collection('events').insertMany(events, { ordered: false });
    const found = eventsIn(await exported(url)).map(({ id }) => id);
    expect(found.filter((id) => id.startsWith('many'))).toEqual(ids);
  });

  test('a commit that a dead node left open on a shard does not block its lane', async () => {
    const abandoned = await abandonCommit(url, 'bowling:crashed');
    try {
      const reply = await persist(() => other.call(roll, { alley: 'crashed', requestId: 'after the crash' }));
      expect(reply.roll.scoreboard.version).toBe(1);
    } finally {
      await abandoned.close();
    }
  }, 30_000);
});
