import { BSON } from 'mongodb';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entryId } from '../../src/database/stored-entry.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { documentsIn, plantEvent } from '../support/journal.ts';
import { runPlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { eventsIn } from './answers.ts';
import { exported, imported } from './backups.ts';

// The last release of format 1 wrote these, by scripts/record-release.js.
const read = (name) => readFileSync(join(__dirname, '../fixtures/format-1', name), 'utf8');
const { key, tokens, matches, repeats, answers } = JSON.parse(read('answers.json'));

const servers = [];
afterEach(() => Promise.all([stopEveryPlacar(), ...servers.splice(0).map((server) => server.stop())]));

async function serve(DATABASE_URL, settings = {}) {
  const server = await startServer({ DATABASE_URL, PLACAR_API_KEY: key, ...settings });
  servers.push(server);
  return server;
}

/** Every collection as that release left it, with its indexes. */
async function releasedDatabase() {
  const url = freshDatabaseUrl();
  await withDatabase(url, async (db) => {
    for (const line of read('collections.ejson').trim().split('\n')) {
      const { name, indexes, documents } = BSON.EJSON.parse(line);
      await db.command({ createIndexes: name, indexes });
      if (documents.length > 0) await db.collection(name).insertMany(documents);
    }
  });
  return url;
}

const storage = async (url) => (await documentsIn(url, 'meta'))[0];

/** The quick match runs out of time within seconds of the start, and then joins the finished ones. */
function withoutQuickMatch(data) {
  const nodes = data.matches?.nodes.filter(({ id }) => id !== matches.quick);
  return nodes ? { ...data, matches: { ...data.matches, nodes } } : data;
}

/** That release wrote no Date in the PDN of a played game. */
const undated = (data) =>
  JSON.parse(JSON.stringify(data), (name, value) =>
    name === 'pdn' ? value.replace(/^\[Date ".*\n([^]*\[PlacarAdded ")Date /, '$1') : value,
  );

async function expectWhole(server) {
  const operator = server.as(key);
  for (const { query, data } of [...answers, ...repeats])
    expect({ query, data: withoutQuickMatch(undated(await operator.call(query))) }).toEqual({
      query,
      data: withoutQuickMatch(data),
    });

  const follow = (id) =>
    server.follow(`subscription { match(id: "${id}") { ending moves { side } clock { whiteMs } } }`);
  await follow(matches.computer).until(({ match }) => match.moves.length === 2);
  const { match: slow } = await follow(matches.slow).until(({ match }) => match.clock.whiteMs < 600_000);
  expect(slow.ending).toBeNull();
  expect(slow.clock.whiteMs).toBeGreaterThan(500_000);
  expect((await follow(matches.quick).until(({ match }) => match.ending)).match.ending).toBe('TIME');

  const feed = operator.follow('subscription { results { type data } }');
  await feed.until(({ results }) => results.data.match === matches.quick);
  expect(feed.seen.filter(({ results }) => results.type.startsWith('BowlingGame'))).toHaveLength(6);

  const idsOf = async (list) => (await operator.call(`{ all: ${list} { nodes { id } } }`)).all.nodes;
  const finished = await idsOf('matches(status: FINISHED)');
  expect(finished.length).toBeGreaterThan(1);
  expect(await idsOf('archive')).toEqual(expect.arrayContaining(finished));

  for (const [token, allowed, forbidden] of [
    ['lane', 'roll(alley: "3", name: "Cid", pins: 1) { accepted }', 'clearLane(alley: "2") { cleared }'],
    [
      'party',
      'roll(alley: "2", name: "João", pins: 1) { accepted }',
      'roll(alley: "2", name: "Bia", pins: 1) { accepted }',
    ],
    [
      'side',
      `move(match: "${matches.slow}", side: WHITE, from: "23", to: "19", ifVersion: 2) { match { id } }`,
      `resign(match: "${matches.slow}", side: BLACK) { id }`,
    ],
    ['character', 'leaveGuild(character: "ana", guild: "Corujas") { id }', 'clearArena { id }'],
  ]) {
    await server.as(tokens[token]).call(`mutation { ${allowed} }`);
    expect((await server.as(tokens[token]).refusal(`mutation { ${forbidden} }`)).code).toBe('FORBIDDEN');
  }
  expect(await storage(server.databaseUrl)).toEqual({ _id: 'storage', format: 2 });
}

test('a database of format 1 opens whole, with its clocks, computers, tokens and request ids', async () => {
  const url = await releasedDatabase();
  const [server] = await Promise.all([serve(url), serve(url), serve(url)]);
  await expectWhole(server);
});

test('so does an export of format 1', async () => {
  await expectWhole(await serve(await imported(read('export.jsonl'))));
});

test('a node that serves one game upgrades the others too', async () => {
  const url = await releasedDatabase();
  await serve(url, { PLACAR_GAMES: 'rpg' });
  const tasks = (await documentsIn(url, 'tasks')).filter(({ type }) => type !== 'results.announce');
  expect(tasks.map(({ _id }) => _id).sort()).toEqual(
    [`${matches.slow}/flag`, `${matches.quick}/flag`, `${matches.computer}/computer`]
      .map((id) => `checkers:${id}`)
      .sort(),
  );
});

test("an export leaves format 1 as it is, and is that release's own", async () => {
  const url = await releasedDatabase();
  const withoutTime = (text) => text.replace(/"exportedAt":"[^"]+"/, '');
  expect(withoutTime(await exported(url))).toBe(withoutTime(read('export.jsonl')));
  expect((await storage(url)).format).toBe(1);
});

const olderNode = (db, secondsAgo) =>
  db
    .collection('nodes')
    .updateOne(
      { _id: 'old' },
      { $set: { seenAt: new Date(Date.now() - 1000 * secondsAgo) } },
      { upsert: true },
    );

test('nothing is upgraded beside a node of format 1', async () => {
  const url = await releasedDatabase();
  await withDatabase(url, async (db) => {
    await olderNode(db, 5);
    const placar = runPlacar(['serve', '--port', '0'], { DATABASE_URL: url });
    await placar.printed(/Waiting to see that it has stopped/);
    await olderNode(db, 0);
    expect(await placar.exited).toBe(1);
    expect(placar.output()).toMatch(/^placar: A Placar of storage format 1 is using the database/m);
  });
  expect(await storage(url)).toEqual({ _id: 'storage', format: 1 });
});

test('the upgrade waits out a node of format 1 that was killed', async () => {
  const url = await releasedDatabase();
  await withDatabase(url, (db) => olderNode(db, 28));
  await serve(url);
  const [old] = (await documentsIn(url, 'nodes')).filter(({ format }) => !format);
  expect(Date.now() - old.seenAt).toBeGreaterThanOrEqual(30_000);
});

/** Arenas that sort between the fixture's matches and its own arena, and take a while to replay. */
async function addBulk(url) {
  const [{ at }] = eventsIn(read('export.jsonl'));
  const events = Array.from({ length: 50_000 }, (_, index) => {
    const place = { stream: `rpg:bulk${Math.floor(index / 100)}`, version: (index % 100) + 1 };
    return {
      _id: entryId(place),
      ...place,
      at: new Date(at),
      type: 'ArenaCleared',
      data: '{}',
      requestId: `${index}`,
    };
  });
  await withDatabase(url, (db) => db.collection('events').insertMany(events));
}

async function killHalfway(url, args) {
  const placar = runPlacar(args, { DATABASE_URL: url });
  await withDatabase(url, async (db) => {
    const changes = db.collection('meta').watch([], { fullDocument: 'updateLookup' });
    for await (const { fullDocument } of changes) if (fullDocument.rebuilding?.after) break;
  });
  await placar.kill();
  return (await storage(url)).rebuilding;
}

test('an upgrade that is killed halfway resumes at the next start', async () => {
  const url = await releasedDatabase();
  await addBulk(url);
  expect(await killHalfway(url, ['serve', '--port', '0'])).toMatchObject({
    purpose: 'upgrade',
    after: expect.stringMatching(/^rpg:bulk/),
  });
  await expectWhole(await serve(url));
  expect((await documentsIn(url, 'snapshots')).filter(({ _id }) => _id.startsWith('rpg:bulk'))).toHaveLength(
    500,
  );
});

describe('placar rebuild', () => {
  const derived = ['lanes', 'bowlingGames', 'matches', 'arenas', 'tasks', 'snapshots'];
  const everything = (url) => Promise.all(derived.map((name) => documentsIn(url, name)));

  async function spoil(url) {
    await withDatabase(url, async (db) => {
      await db.collection('bowlingGames').updateMany({}, { $set: { total: 1 } });
      await db.collection('snapshots').updateMany({}, { $set: { state: '{"party":null}' } });
      await db.collection('lanes').insertOne({ _id: 'ghost', sortKey: 'ghost ghost' });
      await db.collection('tasks').deleteMany({});
      await db.collection('tasks').insertOne({ _id: 'checkers:ghost/flag' });
      await db.collection('matches').drop();
    });
  }

  test('makes rows, snapshots and owed tasks again, and goes on after a kill', async () => {
    const url = await imported(read('export.jsonl'));
    const before = await everything(url);
    await spoil(url);
    await addBulk(url);
    const { after } = await killHalfway(url, ['rebuild']);
    const again = runPlacar(['rebuild'], { DATABASE_URL: url });
    expect(await again.exited).toBe(0);
    expect(again.output()).toMatch(
      new RegExp(`from where it was stopped: after ${after}\\.[^]*Replayed [\\d,]+ events\\.`),
    );
    const now = await everything(url);
    expect(now.map((documents) => documents.filter(({ _id }) => !_id.startsWith('rpg:bulk')))).toEqual(
      before,
    );
    await expectWhole(await serve(url));
  });

  test('names a stream that it could not read before it was killed, once', async () => {
    const url = await releasedDatabase();
    await plantEvent(url, 'bowling:3', 2, { type: 'LaneOiled' });
    await addBulk(url);
    expect((await killHalfway(url, ['rebuild'])).purpose).toBe('rebuild');
    const again = runPlacar(['rebuild'], { DATABASE_URL: url });
    expect(await again.exited).toBe(2);
    expect(again.output()).toMatch(
      /bowling:3 cannot be read at version 2[^]*placar: 1 stream cannot be read/,
    );
  });

  test('upgrades on its way, and is refused beside a server', async () => {
    const url = await releasedDatabase();
    await spoil(url);
    expect(await runPlacar(['rebuild'], { DATABASE_URL: url }).exited).toBe(0);
    await expectWhole(await serve(url));
    const refused = runPlacar(['rebuild'], { DATABASE_URL: url });
    expect(await refused.exited).toBe(1);
    expect(refused.output()).toMatch(/server is using the database/);
    expect((await storage(url)).rebuilding).toBeUndefined();
  });
});
