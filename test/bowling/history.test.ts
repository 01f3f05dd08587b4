import { parse } from 'csv-parse/sync';
import {
  BowlerStatsDocument,
  BowlingGamesDocument,
  ClearLaneDocument,
  CorrectFrameDocument,
  HighScoresDocument,
  NextGameDocument,
  OpenLaneDocument,
  TransferLaneDocument,
  UndoRollDocument,
  UpdateBowlerDocument,
  VoidGameDocument,
} from '../generated/graphql.ts';
import { loadCases, testSteps } from '../support/cases.ts';
import { withDatabase } from '../support/database.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer();
const games = async (variables) => (await server.call(BowlingGamesDocument, variables)).bowlingGames.nodes;
const stats = async (name, since = undefined) =>
  (await server.call(BowlerStatsDocument, { name, since })).bowlerStats;

/** A whole game in one request. A ball is a count, or the pins left standing. */
async function bowl(alley, name, balls) {
  const rolls = balls.map(
    (ball, index) =>
      `b${index}: roll(alley: $alley, name: $name, ${Array.isArray(ball) ? 'standing' : 'pins'}: ${JSON.stringify(ball)}) { accepted }`,
  );
  await server.call(`mutation ($alley: ID!, $name: String!) { ${rolls.join(' ')} }`, { alley, name });
}
const all = (pins) => Array(20).fill(pins);

describe('the cases', () => testSteps(server, loadCases('bowling-centre')));

test('a correction, an undo and a rename change the history until the next game', async () => {
  const [alley, name] = [freshId(), freshId()];
  await bowl(alley, name, all(4));
  const [{ id, finishedAt }] = await games({ name });
  await server.call(CorrectFrameDocument, { alley, name, frame: 1, balls: [{ pins: 10 }] });
  expect(await games({ alley })).toMatchObject([{ id, finishedAt, bowler: { total: 90 } }]);
  await server.call(UndoRollDocument, { alley, name });
  expect([await games({ alley }), await stats(name)]).toEqual([[], null]);
  await bowl(alley, name, [0]);
  await server.call(UpdateBowlerDocument, { alley, name, changes: { name: `${name}x` } });
  await server.call(NextGameDocument, { alley });
  await server.call(UpdateBowlerDocument, { alley, name: `${name}x`, changes: { name: 'Later' } });
  await server.call(ClearLaneDocument, { alley });
  expect([await stats(name), await stats(`${name}X`)]).toMatchObject([
    null,
    { name: `${name}x`, games: 1, average: 86 },
  ]);
});

test('statistics add up the games that count, by member', async () => {
  const member = freshId();
  const play = async (player, balls, scoring = undefined) => {
    const alley = freshId();
    await server.call(OpenLaneDocument, { alley, players: [{ name: 'Ana', member, ...player }], scoring });
    await bowl(alley, 'Ana', balls);
  };
  await play({}, [[7, 10], [], [7, 10], [7], [5], [], ...Array(14).fill(0)]);
  await play({ member: member.toUpperCase() }, Array(12).fill(10));
  await play({ counts: false }, all(1));
  await play({ noTap: 9 }, all(1));
  await play({}, all(1), 'CURRENT_FRAME');
  expect(await games({ name: member })).toHaveLength(5);
  expect(await stats(member)).toEqual({
    name: member,
    games: 2,
    average: 168,
    highGame: 300,
    strikes: 12,
    strikeChances: 22,
    spares: 2,
    spareChances: 10,
    splits: 2,
    splitsConverted: 1,
    leaves: [
      { standing: [7, 10], times: 2, converted: 1 },
      { standing: [5], times: 1, converted: 1 },
    ],
  });
  expect(await stats(member, '2100-01-01T00:00:00Z')).toBeNull();
});

test('high scores put the earlier of two equal games first, and games are paged newest first', async () => {
  const alley = freshId();
  for (const [name, pins] of [
    ['First', 3],
    ['Best', 4],
    ['Second', 3],
  ])
    await bowl(alley, name, all(pins));
  const { nodes, pageInfo } = (await server.call(BowlingGamesDocument, { alley, first: 2 })).bowlingGames;
  const listed = [...nodes, ...(await games({ alley, after: pageInfo.endCursor }))];
  expect(listed.map(({ bowler }) => bowler.name)).toEqual(['Second', 'Best', 'First']);
  const { highScores } = await server.call(HighScoresDocument, { since: listed[2].finishedAt });
  expect(highScores.map(({ bowler }) => bowler.name)).toEqual(['Best', 'First', 'Second']);
});

test.each([
  ['still on its lane', async () => {}],
  ['of a cleared lane', (alley) => server.call(ClearLaneDocument, { alley })],
  ['of an earlier game of the series', (alley) => server.call(NextGameDocument, { alley })],
  ['moved to another lane', (alley) => server.call(TransferLaneDocument, { alley, to: freshId() })],
])('a game %s can be voided, twice too', async (_name, move) => {
  const [alley, name] = [freshId(), freshId()];
  await bowl(alley, name, all(4));
  await move(alley);
  const [{ id }] = await games({ name });
  for (let time = 0; time < 2; time++)
    expect(await server.call(VoidGameDocument, { id })).toEqual({ voidGame: { voided: true } });
  expect([await games({ name }), await stats(name)]).toMatchObject([
    [{ voided: true, alley, bowler: { total: 80 } }],
    null,
  ]);
});

test('a voided game stays voided through a correction, and an unknown one is NOT_FOUND', async () => {
  const alley = freshId();
  await bowl(alley, 'Ana', all(4));
  await server.call(VoidGameDocument, { id: (await games({ alley }))[0].id });
  await server.call(CorrectFrameDocument, { alley, name: 'Ana', frame: 1, balls: [{ pins: 10 }] });
  expect(await games({ alley })).toMatchObject([{ voided: true, bowler: { total: 90 } }]);
  expect((await server.refusal(VoidGameDocument, { id: '$ne' })).code).toBe('NOT_FOUND');
});

test.each([
  ['', ','],
  ['&separator=semicolon', ';'],
])('the CSV keeps accents, and a formula stays text (%s)', async (option, delimiter) => {
  const alley = freshId();
  const names = ['João; "Jr", II', '=1+1', '@SUM(A1)', '-2'];
  for (const name of names) await bowl(alley, name, all(0));
  const response = await fetch(`${server.url}/bowling/games.csv?alley=${alley}&since=2020-01-01${option}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  expect([response.headers.get('content-type'), bytes.subarray(0, 3).toString('hex')]).toEqual([
    'text/csv; charset=utf-8',
    'efbbbf',
  ]);
  const records = parse(bytes, { bom: true, columns: true, delimiter, record_delimiter: '\r\n' });
  expect(records.map(({ Name }) => Name)).toEqual(["'-2", "'@SUM(A1)", "'=1+1", names[0]]);
  expect(records[0]).toMatchObject({ Total: '0', Frames: '[--]'.repeat(10) });
});

test('a wrong CSV parameter is named', async () => {
  expect((await server.rest('GET', '/bowling/games.csv?since=14/03/2026')).body).toMatchObject({
    status: 400,
    details: { field: 'since' },
  });
});

test('among 3,000 games, each query reads a few index keys and sorts nothing, and the CSV has them all', async () => {
  const [alley, name] = [freshId(), freshId()];
  await bowl(alley, name, all(1));
  const [{ id, finishedAt: since }] = await games({ name });
  await withDatabase(server.databaseUrl, async (database) => {
    const collection = database.collection('bowlingGames');
    const row = await collection.findOne({ _id: id });
    const old = (n) => ({
      ...row,
      _id: `old${n}`,
      sortKey: `${String(n).padStart(15, '0')} old${n}`,
      bowler: `b${n}`,
      alley: 'old',
      total: 200 + (n % 50),
    });
    await collection.insertMany(Array.from({ length: 3000 }, (_, n) => old(n)));
    await database.command({ profile: 2 });
    await Promise.all([
      games({}),
      games({ name }),
      games({ alley: 'old' }),
      stats(name),
      server.call(HighScoresDocument),
      server.call(HighScoresDocument, { since }),
    ]);
    await database.command({ profile: 0 });
    const reads = await database
      .collection('system.profile')
      .find({ ns: collection.namespace }, { readConcern: { level: 'local' } })
      .toArray();
    expect(reads).toHaveLength(6);
    for (const { keysExamined, hasSortStage } of reads)
      expect([keysExamined < 150, hasSortStage]).toEqual([true, undefined]);
  });
  expect(parse((await server.rest('GET', '/bowling/games.csv?alley=old')).body)).toHaveLength(3001);
});
