import { laneKind } from '../../src/games/bowling/lane/kind.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLog } from '../../src/server/log.ts';
import { scratchFolder } from '../embedded/scratch.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { changeEvent, documentsIn, exportOf, metric, plantEvent } from '../support/journal.ts';
import { runPlacar } from '../support/process.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { eventsIn } from './answers.ts';
import { exported, imported, served } from './backups.ts';

let server, url, logged;
beforeEach(async () => {
  logged = [];
  const log = createLog('warn', [], { write: (line) => logged.push(JSON.parse(line)) });
  server = await new TestServer({}, log).start();
  url = server.databaseUrl;
  for (const alley of ['1', '2', '3']) for (const pins of [1, 2]) await server.call(roll(alley, pins));
});
afterEach(() => server.stop());

const roll = (alley, pins = 1) =>
  `mutation { roll(alley: "${alley}", name: "Ana", pins: ${pins}) { accepted } }`;
const board = (alley) => `{ scoreboard(alley: "${alley}") { version players { total } } }`;
const listed = async (node = server) =>
  (await node.call('{ scoreboards { nodes { alley } } }')).scoreboards.nodes.map(({ alley }) => alley);
const stoppedAt = (version, stream = 'bowling:2') => ({
  code: 'UNAVAILABLE',
  message: expect.stringContaining('cannot be read'),
  details: { reason: 'unreadable', stream, version },
});
const ball = (fields) => JSON.stringify({ bowler: 'b', name: 'Ana', frame: 2, ball: { pins: 1 }, ...fields });

const damages = [
  ['an unknown type', { type: 'LaneOiled' }, /no event type "LaneOiled"/],
  ['data that is cut short', { type: 'BallRolled', data: ball().slice(0, 20) }, /not a JSON object/],
  [
    'a field of the wrong type',
    { type: 'BallRolled', data: ball({ ball: { pins: '7' } }) },
    /data\.ball\.pins/,
  ],
  [
    'a type inside its data',
    { type: 'BallRolled', data: ball({ type: 'LaneCleared' }) },
    /not a JSON object/,
  ],
  [
    'a time that is no date',
    { type: 'BallRolled', data: ball(), at: 'noon' },
    /field "at" of its stored document/,
  ],
  ['a time beyond the year 9999', { type: 'BallRolled', data: ball(), at: new Date(1.8e15) }, /field "at"/],
  ['no stream', { type: 'BallRolled', data: ball(), stream: null }, /field "stream"/],
  ['data that is no text', { type: 'BallRolled', data: 7 }, /field "data"/],
];

test.each(damages)('an event with %s stops its own lane and nothing else', async (_, event, cause) => {
  await plantEvent(url, 'bowling:2', 3, event);
  for (let start = 0; start < 2; start++) {
    const answers = await Promise.all(['1', '2', '3'].map((alley) => server.post(board(alley))));
    expect(answers.map(({ errors }) => errors?.[0].extensions.code)).toEqual([
      undefined,
      'UNAVAILABLE',
      undefined,
    ]);
    expect(await server.refusal(roll('2'))).toEqual(stoppedAt(3));
    expect(await server.refusal('mutation { transferLane(alley: "2", to: "9") { id } }')).toEqual(
      stoppedAt(3),
    );
    expect(await server.refusal('{ events(game: BOWLING, id: "2") { type } }')).toEqual(stoppedAt(3));
    expect((await server.rest('GET', '/game/2/score')).status).toBe(503);
    await server.call(roll('1'));
    expect(await listed()).toEqual(['1', '3']);
    const { lanes } = await server.follow('subscription { lanes { lanes { alley } } }').next();
    expect(lanes.lanes).toEqual([{ alley: '1' }, { alley: '3' }]);
    expect(await metric(server, 'unreadable_streams')).toBe(1);
    expect(logged.splice(0)).toMatchObject([
      { stream: 'bowling:2', version: 3, cause: expect.stringMatching(cause) },
    ]);
    await server.restart();
  }
  expect((await documentsIn(url, 'events')).filter(({ _id }) => _id.startsWith('bowling:2/'))).toHaveLength(
    3,
  );
});

test.each(damages)('an export reports an event with %s, and its import keeps it', async (_, event, cause) => {
  await plantEvent(url, 'bowling:2', 3, event);
  await plantEvent(url, 'bowling:2', 4, { type: 'LaneCleared', data: '{ "party":\n"p" }' });
  const met = [];
  const text = await exported(url, { reached() {}, unreadable: (stream) => met.push(stream) });
  expect(met).toMatchObject([{ stream: 'bowling:2', version: 3, why: expect.stringMatching(cause) }]);
  const restored = await imported(text);
  expect(eventsIn(await exported(restored))).toEqual(eventsIn(text));
  await served(restored, async (other) => {
    expect(await listed(other)).toEqual(['1', '3']);
    expect(await other.refusal(board('2'))).toEqual(stoppedAt(3));
  });
});

test('screens that are following a lane when it stops are told, and the wall drops it', async () => {
  const screens = [
    server.follow('subscription { scoreboard(alley: "2") { version } }'),
    server.follow('subscription { events(game: BOWLING, id: "2", after: 1) { version } }'),
  ];
  const wall = server.follow('subscription { lanes { complete lanes { alley } } }');
  await Promise.all([...screens, wall].map((screen) => screen.next()));
  await plantEvent(url, 'bowling:2', 3, { type: 'LaneOiled' });
  for (const screen of screens) await expect(screen.next()).rejects.toMatchObject(stoppedAt(3));
  expect((await wall.next()).lanes).toEqual({ complete: true, lanes: [{ alley: '1' }, { alley: '3' }] });
});

test('a lane goes on, with no restart, once its event is mended or removed', async () => {
  await plantEvent(url, 'bowling:2', 3, { type: 'BallRolled', data: '{' });
  await plantEvent(url, 'bowling:3', 3, { type: 'LaneOiled' });
  expect(await listed()).toEqual(['1']);
  await changeEvent(url, 'bowling:2', 3, { $set: { data: ball() } });
  await withDatabase(url, (db) => db.collection('events').deleteOne({ _id: 'bowling:3/0000000003' }));
  await server.call(roll('3'));
  expect([await listed(), await metric(server, 'unreadable_streams')]).toEqual([['1', '2', '3'], 0]);
});

test.each([4, 501, 9000])(
  'versions that are missing before %i stop the stream, and are not written again',
  async (next) => {
    await plantEvent(url, 'bowling:2', next, { type: 'BallRolled', data: ball() });
    await server.restart();
    expect(await server.refusal(roll('2'))).toEqual(stoppedAt(3));
  },
);

test('an event that does not fit its state leaves one match and one arena out of their lists', async () => {
  const { a, b } = await server.call(`mutation { a: createMatch { id } b: createMatch { id }
    x: createCharacter(arena: "x", name: "Ana") { id } y: createCharacter(arena: "y", name: "Bia") { id } }`);
  const move = { side: 'BLACK', king: false, from: 'z9', via: [], to: 'a1', captured: [], crowned: false };
  await plantEvent(url, `checkers:${a.id}`, 2, { type: 'MovePlayed', data: JSON.stringify({ move }) });
  await plantEvent(url, 'rpg:x', 2, { type: 'LevelGained', data: '{"character":"x:9","level":2}' });
  expect(await server.call('{ matches { nodes { id } } arenas { nodes { id } } }')).toEqual({
    matches: { nodes: [b] },
    arenas: { nodes: [{ id: 'y' }] },
  });
  expect(await server.refusal(`{ match(id: "${a.id}") { id } }`)).toEqual(stoppedAt(2, `checkers:${a.id}`));
});

test('the flag of a match that cannot be read fails with that cause', async () => {
  const { id } = (
    await server.call('mutation { createMatch(variant: ENGLISH, clock: { initialSeconds: 2 }) { id } }')
  ).createMatch;
  await server.call(`mutation { move(match: "${id}", side: BLACK, from: "11", to: "15") { match { id } } }`);
  await plantEvent(url, `checkers:${id}`, 3, { type: 'TakebackAsked' });
  const { cause } = await until(async () =>
    (await documentsIn(url, 'tasks')).find(({ failures }) => failures),
  );
  expect(cause).toMatch(/cannot be read at version 3/);
  expect(await metric(server, 'task_failures_total{type="checkers.flag"}')).toBeGreaterThan(0);
  expect(await metric(server, 'tasks_due{type="checkers.flag"}')).toBe(1);
  expect(await metric(server, 'tasks_parked{type="checkers.computer"}')).toBe(0);
});

test.each([
  ['is cut short', '{"alley":'],
  ['has lost its bowlers', '{"alley":"2","party":{"id":"p"},"clearedAt":0}'],
])('a snapshot that %s is passed over', async (_, state) => {
  const snapshot = { _id: 'bowling:2', version: 2, at: new Date(), format: laneKind.snapshotFormat, state };
  await withDatabase(url, (db) => db.collection('snapshots').insertOne(snapshot));
  await server.restart();
  expect((await server.call(board('2'))).scoreboard).toEqual({ version: 2, players: [{ total: 3 }] });
});

test('the commands name what they cannot read, finish their work, and exit with 2', async () => {
  await plantEvent(url, 'bowling:2', 3, { type: 'BallRolled', data: '{' });
  await plantEvent(url, 'chess:1', 1, { type: 'Castled' });
  const file = join(scratchFolder(), 'backup.jsonl');
  const other = freshDatabaseUrl();
  for (const [args, DATABASE_URL] of [
    [['export', file], url],
    [['import', file], other],
    [['rebuild'], other],
  ]) {
    const placar = runPlacar(args, { DATABASE_URL });
    expect(await placar.exited).toBe(2);
    expect(placar.output()).toMatch(
      /bowling:2 cannot be read at version 3[^]*no game "chess"[^]*2 streams cannot be read/,
    );
  }
  expect(eventsIn(await exported(other))).toEqual(eventsIn(readFileSync(file, 'utf8')));
});

test.each([
  ['data.ball.pins', { ball: { pins: '7' } }],
  ['data.ball.pins', { ball: { pins: 11 } }],
  ['data.name', { name: null }],
  ['data.name', { name: '\ud800' }],
  ['data.frame', { frame: 0 }],
])('an import refuses a bad %s by line and field', async (field, fields) => {
  const data = { opens: { party: 'party:p', alley: '1' }, ...JSON.parse(ball(fields)) };
  const text = exportOf([{ game: 'bowling', id: '1', version: 1, type: 'BallRolled', data }]);
  await expect(imported(text)).rejects.toThrow(`Line 2 cannot be imported: "${field}"`);
});
