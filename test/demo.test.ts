import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './browser/support/checks.ts';
import { ClearArenaDocument } from './generated/graphql.ts';
import { Client } from './support/client.ts';
import { runPlacar, stopEveryPlacar } from './support/process.ts';

const scratch = mkdtempSync(join(tmpdir(), 'placar-test-'));
const demoFolders = () => readdirSync(scratch).filter((name) => name.startsWith('placar-demo-'));

afterAll(async () => {
  await stopEveryPlacar();
  rmSync(scratch, { recursive: true, force: true });
});

test("the demo plays every game, outlasts a visitor, and keeps nothing, in the user's database or its own", async () => {
  const dataDir = join(scratch, 'real-data');
  const demo = runPlacar(['demo', '--port', '0'], {
    TMPDIR: scratch,
    PLACAR_DATA_DIR: dataDir,
    DATABASE_URL: 'this cannot be opened',
  });
  const [, origin] = await demo.printed(/(http:\/\/127\.0\.0\.1:\d+)\/arenas\/main/);
  const visitor = new Client(() => origin);
  const until = (subscription, condition) =>
    visitor.follow(`subscription { ${subscription} }`).until(condition);
  expect(demoFolders()).toHaveLength(1);

  await until('laneNotices(alley: "2") { call }', ({ laneNotices }) => laneNotices.call);
  await until('scoreboard(alley: "4") { gameNumber }', ({ scoreboard }) => scoreboard?.gameNumber > 1);
  await until('arena { characters { health } }', ({ arena }) =>
    arena.characters.some(({ health }) => health < 1000),
  );
  await until(
    'arena(id: "brawl") { rules { speed } standings { damageDealt } }',
    ({ arena }) => arena.rules && arena.standings[0]?.damageDealt > 0,
  );
  await until(
    'scoreboard(alley: "14") { meeting { week sides { won } } }',
    ({ scoreboard }) =>
      scoreboard?.meeting.week === 10 && scoreboard.meeting.sides.some(({ won }) => won > 0),
  );
  await until(
    'tournament(id: "winter-open") { round { number boards { match { ply } } } }',
    ({ tournament: { round } }) => round?.number === 4 && round.boards.every(({ match }) => match),
  );
  await until(
    'desk { waiting { id } lanes { outOfOrder nextReservation { id } scoreboard { frames limit { games minutes } } } }',
    ({ desk: { waiting, lanes } }) =>
      waiting.length > 0 &&
      [
        ({ outOfOrder }) => outOfOrder,
        ({ nextReservation }) => nextReservation,
        ({ scoreboard }) => scoreboard?.limit?.games,
        ({ scoreboard }) => scoreboard?.limit?.minutes && scoreboard.frames === 10,
        ({ scoreboard }) => scoreboard?.frames === 5,
      ].every((state) => lanes.some(state)),
  );
  const loose = async () =>
    (
      await visitor.call('{ matches(first: 100, imported: false) { nodes { id pairing { round } } } }')
    ).matches.nodes.filter(({ pairing }) => !pairing);
  const seen = await visitor.call(`{
    server { lanes }
    bowlerStats(name: "João") { leaves { times } }
    matches(imported: true) { nodes { analysis { plies } } }
    ladder(variant: BRAZILIAN) { nodes { rating { games } } }
  }`);
  expect(seen.ladder.nodes).toHaveLength(12);
  expect(seen.matches.nodes).toEqual([{ analysis: { plies: 8 } }]);
  expect(seen.server.lanes).toHaveLength(20);
  expect(seen.bowlerStats.leaves).not.toEqual([]);
  const match = (await loose())[0].id;
  await until(`match(id: "${match}") { moves { notation } }`, (data) => data.match.moves.length > 0);

  // The lane is empty between two parties.
  const party = (await until('scoreboard(alley: "4") { id }', ({ scoreboard }) => scoreboard)).scoreboard.id;
  await visitor.call(ClearArenaDocument, { arena: 'main' });
  await visitor.call(
    `mutation { clearLane(alley: "4") { cleared } resign(match: "${match}", side: WHITE) { id } }`,
  );
  await until('scoreboard(alley: "4") { id }', ({ scoreboard }) => scoreboard && scoreboard.id !== party);
  await until('arena { characters { id } }', ({ arena }) => arena.characters.length === 8);
  await eventually(async () => expect(await loose()).toHaveLength(2));

  await visitor.closeSockets();
  process.kill(demo.pid, 'SIGINT');
  expect(await demo.exited).toBe(0);
  expect(demo.output()).not.toContain('failed');
  expect(demoFolders()).toEqual([]);
  expect(existsSync(dataDir)).toBe(false);
}, 90_000);

test('Ctrl-C while the database is starting leaves nothing behind', async () => {
  const demo = runPlacar(['demo', '--port', '0'], { TMPDIR: scratch });
  await eventually(() => expect(readdirSync(join(scratch, demoFolders()[0], 'db'))).toContain('WiredTiger'));
  process.kill(demo.pid, 'SIGINT');
  expect(await demo.exited).toBe(0);
  expect(demoFolders()).toEqual([]);
});
