import { addDays } from '../../src/contract/days.ts';
import { entryId } from '../../src/database/journal/stored-entry.ts';
import { framesIn } from '../desk/party.ts';
import { ask } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { documentsIn, plantEvent } from '../support/journal.ts';
import { runPlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { eventsIn } from './answers.ts';
import { exported, imported } from './backups.ts';
import { expectWhole, released, storage } from './released.ts';

const [first, last] = [released(1), released(2)];

const servers = [];
afterEach(() => Promise.all([stopEveryPlacar(), ...servers.splice(0).map((server) => server.stop())]));

async function serve(DATABASE_URL, settings = {}) {
  const server = await startServer({
    DATABASE_URL,
    PLACAR_API_KEY: last.key,
    PLACAR_TIME_ZONE: 'UTC',
    ...settings,
  });
  servers.push(server);
  return server;
}

/** Bowls the rest of the league's night, and plays the rest of the tournament's round. */
async function finishEvening(operator) {
  const change = async (field) => (await operator.call(`mutation { it: ${field} }`)).it;
  const ball = async (alley) => (await change(`pinfall(alley: "${alley}", pins: 0) { accepted }`)).accepted;
  while ((await ball(11)) || (await ball(12)));
  const league = operator.follow(
    'subscription { league(id: "tuesday") { bowlers { games } standings { won } } }',
  );
  const { standings } = (await league.until(({ league }) => league.bowlers.every(({ games }) => games === 4)))
    .league;
  // Each week has 3 points for teams and 4 for bowlers.
  expect(standings[0].won + standings[1].won).toBe(14);

  const cup = operator.follow(
    'subscription { tournament(id: "cup") { round { boards { matchId result } } } }',
  );
  const { boards } = (await cup.next()).tournament.round;
  await change(`resign(match: "${boards[1].matchId}", side: BLACK) { id }`);
  await cup.until(({ tournament }) => tournament.round.boards[1].result === 'WHITE_WON');
  const { rounds } = await change('pairRound(tournament: "cup") { rounds { boards { result } } }');
  expect(rounds.map(({ boards }) => boards.length)).toEqual([2, 2, 2]);
}

/** That release knew of no visits, so they are worked out from its journal. */
async function expectVisits(operator, events) {
  const [from, to] = [-1, 1].map((days) => addDays(events[0].at.slice(0, 10), days));
  const onLanes = events
    .filter(({ game }) => game === 'bowling')
    .map(({ type, data }) => ({ type, ...data }));
  const openings = onLanes.filter(({ type, opens }) => opens ?? /^(LaneOpened|MeetingSeated)$/.test(type));
  expect(await ask(operator, `venueReport(from: "${from}", to: "${to}") { visits frames }`)).toEqual({
    visits: openings.length,
    frames: framesIn(onLanes),
  });
}

describe.each([first, last])('of format $format', (release) => {
  async function expectToGoOn(server) {
    await expectWhole(server, release);
    await expectVisits(server.as(last.key), eventsIn(release.export));
    if (release === last) await finishEvening(server.as(last.key));
  }

  test('a database opens whole, also where several nodes start on it at once', async () => {
    const url = await release.database();
    const [server] = await Promise.all([serve(url), serve(url), serve(url)]);
    await expectToGoOn(server);
  });

  test('an export opens whole', async () => {
    await expectToGoOn(await serve(await imported(release.export)));
  });

  test("an export leaves the database as it is, and is that release's own", async () => {
    const url = await release.database();
    const withoutTime = (text) => text.replace(/"exportedAt":"[^"]+"/, '');
    expect(withoutTime(await exported(url))).toBe(withoutTime(release.export));
    expect((await storage(url)).format).toBe(release.format);
  });
});

test('a node that serves one game upgrades the others too', async () => {
  const url = await first.database();
  await serve(url, { PLACAR_GAMES: 'rpg' });
  const tasks = (await documentsIn(url, 'tasks')).filter(({ type }) => type !== 'results.announce');
  const { slow, quick, computer } = first.matches;
  expect(tasks.map(({ _id }) => _id).sort()).toEqual(
    [`${slow}/flag`, `${quick}/flag`, `${computer}/computer`].map((id) => `checkers:${id}`).sort(),
  );
});

const olderNode = (db, secondsAgo, fields = {}) =>
  db
    .collection('nodes')
    .updateOne(
      { _id: 'old' },
      { $set: { seenAt: new Date(Date.now() - 1000 * secondsAgo), ...fields } },
      { upsert: true },
    );

test.each([
  [first, {}],
  [last, { format: 2 }],
])('nothing is upgraded beside a node of an older format (%#)', async (release, fields) => {
  const url = await release.database();
  await withDatabase(url, async (db) => {
    await olderNode(db, 5, fields);
    const placar = runPlacar(['serve', '--port', '0'], { DATABASE_URL: url });
    await placar.printed(/Waiting to see that it has stopped/);
    await olderNode(db, 0, fields);
    expect(await placar.exited).toBe(1);
    expect(placar.output()).toMatch(/^placar: An older Placar is using the database/m);
  });
  expect(await storage(url)).toEqual({ _id: 'storage', format: release.format });
});

test('the upgrade waits out an older node that was killed', async () => {
  const url = await last.database();
  await withDatabase(url, (db) => olderNode(db, 28, { format: 2 }));
  await serve(url);
  const [old] = (await documentsIn(url, 'nodes')).filter(({ _id }) => _id === 'old');
  expect(Date.now() - old.seenAt).toBeGreaterThanOrEqual(30_000);
});

/** Arenas that sort between the fixture's matches and its own arena, and take a while to replay. */
async function addBulk(url) {
  const [{ at }] = eventsIn(last.export);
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
  const url = await last.database();
  await addBulk(url);
  expect(await killHalfway(url, ['serve', '--port', '0'])).toMatchObject({
    after: expect.stringMatching(/^rpg:bulk/),
  });
  await expectWhole(await serve(url), last);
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
    const url = await imported(last.export);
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
    await expectWhole(await serve(url), last);
  });

  test('names a stream that it could not read before it was killed, once', async () => {
    const url = await last.database();
    await plantEvent(url, 'bowling:3', 2, { type: 'LaneOiled' });
    await addBulk(url);
    await killHalfway(url, ['rebuild']);
    const again = runPlacar(['rebuild'], { DATABASE_URL: url });
    expect(await again.exited).toBe(2);
    expect(again.output()).toMatch(
      /bowling:3 cannot be read at version 2[^]*placar: 1 stream cannot be read/,
    );
  });

  test('upgrades on its way, and is refused beside a server', async () => {
    const url = await last.database();
    await spoil(url);
    expect(await runPlacar(['rebuild'], { DATABASE_URL: url }).exited).toBe(0);
    await expectWhole(await serve(url), last);
    const refused = runPlacar(['rebuild'], { DATABASE_URL: url });
    expect(await refused.exited).toBe(1);
    expect(refused.output()).toMatch(/server is using the database/);
    expect((await storage(url)).rebuilding).toBeUndefined();
  });
});
