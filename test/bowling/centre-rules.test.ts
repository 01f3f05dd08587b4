import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { gameTable } from '../../src/games/bowling/lane/history/game-table.ts';
import {
  deliveries,
  handicapFor,
  isSplit,
  isSplitLeave,
  marks,
  maxPossible,
  scores,
  tally,
  teams,
  total,
  totals,
  whoIsUp,
} from '../../src/games/bowling/lane/rules/index.ts';
import { gutters, Table } from './play.ts';

const F = { foul: true };
const thrown = (ball) =>
  typeof ball === 'number' ? { pins: ball } : Array.isArray(ball) ? { standing: ball } : ball;

/** A ball is a count, a list of the pins left standing, or F. */
function play(table, balls, name = 'Ana') {
  for (const ball of balls)
    expect(table.run({ type: 'roll', name, ...thrown(ball) })).toMatchObject({ type: 'BallRolled' });
  return table;
}
const tenth = (balls) => play(new Table(), [...gutters(9), ...balls]);
const opened = (players, scoring = undefined) => {
  const table = new Table();
  expect(table.run({ type: 'openLane', players, scoring })).toMatchObject({ type: 'LaneOpened' });
  return table;
};
const correct = (table, frame, balls) =>
  table.run({ type: 'correctFrame', name: 'Ana', frame, balls: balls.map(thrown) });
const bowlers = (table) => table.lane.party.bowlers;

describe('the tenth frame', () => {
  test.each([
    [[10, 10, 0], 'XX-', 20, true, 20],
    [[6, 4, 7], '6/7', 17, true, 17],
    [[10, 10, 10], 'XXX', 30, true, 30],
    [[0, 10], '-/', 10, false, 20],
    [[0, 10, 10], '-/X', 20, true, 20],
    [[10, 7, 3], 'X7/', 20, true, 20],
    [[F, 10, 10], 'F/X', 20, true, 20],
    [[F, 9], 'F9', 9, true, 9],
    [[7, F], '7F', 7, true, 7],
    [[10, F], 'XF', 10, false, 20],
    [[10, F, 10], 'XF/', 20, true, 20],
    [[10, 10, F], 'XXF', 20, true, 20],
    [[7, 3, F], '7/F', 10, true, 10],
    [[F, F], 'FF', 0, true, 0],
  ])('%j is marked %s and scores %i', (balls, marked, score, finished, best) => {
    const table = tenth(balls);
    const { sheet } = table;
    expect([marks(sheet[9]).join(''), total(sheet), !!bowlers(table)[0].finish, maxPossible(sheet)]).toEqual([
      marked,
      score,
      finished,
      best,
    ]);
  });

  test('10, 7, 3 is one strike and one spare', () => {
    expect(tally(tenth([10, 7, 3]).sheet.slice(9))).toMatchObject({
      strikes: 1,
      strikeChances: 2,
      spares: 1,
      spareChances: 1,
    });
  });

  test('10, 6, 10 is refused, as a roll and as a correction', () => {
    expect(tenth([10, 6]).roll(10)).toMatchObject({ code: 'TOO_MANY_PINS' });
    expect(correct(tenth([10, 10, 10]), 10, [10, 6, 10])).toMatchObject({
      code: 'TOO_MANY_PINS',
      details: { frame: 10 },
    });
  });

  test.each([
    [[10, [7, 10], []], [false, true, false], 1],
    [[10, 10, [4, 6]], [false, false, true], 0],
    [[[5], [], [7, 10]], [false, false, true], 0],
    [
      [
        [4, 7, 10],
        [7, 10],
      ],
      [true, false],
      0,
    ],
    [[F, [7, 10]], [false, false], 0],
  ])('in %j only a fresh rack can leave a split', (balls, splits, splitsConverted) => {
    const { sheet } = tenth(balls);
    expect(deliveries(sheet[9]).map(isSplit)).toEqual(splits);
    expect(tally(sheet)).toMatchObject({ splitsConverted });
  });

  test('a first-ball strike corrected to 6 takes the fill ball away, and reopens the game', () => {
    const table = tenth([10, 3, 4]);
    expect(correct(table, 10, [6, 3, 4])).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('frame 10'),
    });
    correct(table, 10, [6]);
    expect([bowlers(table)[0].finish, maxPossible(table.sheet)]).toEqual([undefined, 20]);
    play(table, [3]);
    expect(table.roll(4)).toBeNull();
  });

  test('has no fill ball in current-frame scoring', () => {
    const table = play(opened([{ name: 'Ana' }], 'CURRENT_FRAME'), [7, 3, ...Array(8).fill(10)]);
    expect(maxPossible(table.sheet, 'CURRENT_FRAME')).toBe(287);
    expect(scores(table.sheet, 'CURRENT_FRAME')[0]).toEqual({ score: 17, settled: true });
    expect(play(table, [10]).roll(10)).toBeNull();
  });
});

test('459 of the 502 leaves of two or more pins without the head pin are splits', () => {
  const leaves = Array.from({ length: 512 }, (_, bits) =>
    [2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => bits & (1 << (pin - 2))),
  );
  expect([leaves.filter((leave) => leave.length > 1).length, leaves.filter(isSplitLeave).length]).toEqual([
    502, 459,
  ]);
});

test.each([
  [[], { pins: 3, foul: true }],
  [[], { standing: [7], foul: true }],
  [[], { pins: 3, standing: [7] }],
  [[], { standing: [7, 7] }],
  [[], { standing: [11] }],
  [[], {}],
  [[8], { standing: [1, 2, 3] }],
])('after %j the throw %j is bad input', (before, ball) => {
  expect(play(new Table(), before).run({ type: 'roll', name: 'Ana', ...ball }).code).toBe('BAD_USER_INPUT');
});

test.each([
  [3, [1], 'not-begun'],
  [1, [6], 'too-few-balls'],
  [2, [], 'too-few-balls'],
  [1, [10, 0], 'too-many-balls'],
  [1, [[7], [8]], 'pin-risen'],
])('correcting frame %i to %j is refused, and says which frame', (frame, balls, reason) => {
  expect(correct(play(new Table(), [10, 4]), frame, balls)).toMatchObject({
    code: 'BAD_USER_INPUT',
    details: { frame, reason },
  });
});

test('a handicap is exact for every average, base and percent', () => {
  for (let gap = 0; gap <= 300; gap++) {
    const handicaps = Array.from({ length: 101 }, (_, percent) =>
      handicapFor({ average: 0, base: gap, percent }),
    );
    expect(handicaps).toEqual(handicaps.map((_, percent) => Number(BigInt(gap * percent) / 100n)));
  }
});

test("no-tap is for a full rack's first ball, and a change of it for later balls", () => {
  const table = play(opened([{ name: 'Ana', noTap: 8 }]), [[7, 10], F, 9]);
  table.run({ type: 'updateBowler', name: 'Ana', changes: { noTap: null } });
  play(table, [9, 0]);
  expect(table.sheet.map((frame) => marks(frame).join(''))).toEqual(['X', 'F9', '9-']);
  expect([table.sheet[0][0].fell, isSplit(deliveries(table.sheet[0])[0])]).toEqual([8, false]);
  correct(table, 1, [9]);
  expect(table.sheet[0]).toMatchObject([{ pins: 10, fell: 9 }]);
});

test('balls go to another bowler all together or not at all', () => {
  const table = play(play(opened([{ name: 'Ana' }, { name: 'Bia', noTap: 9 }]), [9, 1, 6]), [5], 'Bia');
  const reassign = (balls, to = 'Bia') => table.run({ type: 'reassignBalls', from: 'Ana', to, balls });
  expect([reassign(1).code, reassign(4).code, reassign(1, 'ANA').code, reassign(1, 'Cid').code]).toEqual([
    'TOO_MANY_PINS',
    'NOT_FOUND',
    'BAD_USER_INPUT',
    'NOT_FOUND',
  ]);
  play(table, [0], 'Bia');
  reassign(3);
  expect(bowlers(table).map(({ sheet }) => sheet.map((frame) => marks(frame).join('')))).toEqual([
    [],
    ['5-', 'X', '16'],
  ]);
});

test('bowlers are renamed, reordered, added and removed, and a name is on a lane once', () => {
  const table = opened([
    { name: 'Ana', team: 'Red', handicap: 9 },
    { name: 'Bia', team: 'RED' },
  ]);
  const update = (name, changes) => table.run({ type: 'updateBowler', name, changes });
  expect([
    update('Ana', { name: 'bia' }).code,
    table.run({ type: 'addBowler', bowler: { name: 'ANA' } }).code,
  ]).toEqual(['ALREADY_EXISTS', 'ALREADY_EXISTS']);
  expect([
    update('Ana', { place: 3 }).code,
    update('Ana', { name: null }).code,
    update('Ana', { team: 'red' }),
  ]).toEqual(['BAD_USER_INPUT', 'BAD_USER_INPUT', null]);
  table.run({ type: 'addBowler', bowler: { name: 'Cid' } });
  update('Ana', { name: 'ANA', place: 3, handicap: null });
  table.run({ type: 'removeBowler', name: 'cid' });
  expect(bowlers(table)).toMatchObject([
    { name: 'Bia', team: 'Red' },
    { name: 'ANA', team: 'Red', handicap: 0 },
  ]);
});

test('a series adds up finished games, each with its own handicap, and who is up follows the frames', () => {
  const table = opened([
    { name: 'Ana', team: 'Red', handicap: 10 },
    { name: 'Bia', team: 'Red', handicap: 1 },
  ]);
  expect(whoIsUp(play(table, [4]).lane.party).name).toBe('Ana');
  expect(whoIsUp(play(table, Array(19).fill(4)).lane.party).name).toBe('Bia');
  play(table, [9], 'Bia').run({ type: 'nextGame' });
  table.run({ type: 'updateBowler', name: 'Ana', changes: { handicap: 20 } });
  play(table, [5]).run({ type: 'addBowler', bowler: { name: 'Cid' } });
  expect(bowlers(table).map(({ previous }) => previous)).toEqual([
    [{ total: 80, handicap: 10 }],
    [null],
    [null],
  ]);
  expect(totals([bowlers(table)[0]], 'TRADITIONAL')).toMatchObject({
    seriesTotal: 85,
    seriesTotalWithHandicap: 115,
  });
  expect(teams(table.lane.party)).toEqual([
    { name: 'Red', total: 5, totalWithHandicap: 26, seriesTotal: 85, seriesTotalWithHandicap: 116 },
  ]);
});

test('any run of rolls, undos and corrections ends as bowling the final game directly does, history included', () => {
  const ball = fc
    .oneof(fc.constant(10), fc.integer({ min: 0, max: 10 }), fc.subarray([1, 2, 4, 6, 7, 10]), fc.constant(F))
    .map(thrown);
  const step = fc.oneof(
    { weight: 6, arbitrary: ball.map((each) => ({ type: 'roll', ...each })) },
    { weight: 1, arbitrary: fc.constant({ type: 'undoRoll' }) },
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('correctFrame'),
        frame: fc.integer({ min: 1, max: 10 }),
        balls: fc.array(ball, { minLength: 1, maxLength: 3 }),
      }),
    },
  );
  const format = fc.record({
    scoring: fc.constantFrom('TRADITIONAL', 'CURRENT_FRAME'),
    noTap: fc.constantFrom(undefined, 8),
  });
  /** Keeps the history as the database would, and the throws that still stand, frame by frame. */
  function run({ scoring, noTap }, commands) {
    const table = opened([{ name: 'Ana', noTap }], scoring);
    let frames = [];
    let history = null;
    for (const { type, ...args } of commands) {
      const before = table.lane;
      const event = table.run({ type, name: 'Ana', ...args });
      if (!event || event instanceof Refusal) continue;
      if (type === 'roll') frames[event.frame - 1] = [...(frames[event.frame - 1] ?? []), args];
      else if (type === 'correctFrame') frames[args.frame - 1] = args.balls;
      else frames = frames.with(-1, frames.at(-1).slice(0, -1)).filter((frame) => frame.length > 0);
      for (const { row } of gameTable.rows({ id: '1', before, after: table.lane, event }))
        history = row && { ...row, sortKey: null, game: null };
    }
    return { frames, history, sheet: table.sheet, finished: !!bowlers(table)[0].finish };
  }
  let finishedGames = 0;
  fc.assert(
    fc.property(
      format,
      fc.array(step, { minLength: 20, maxLength: 90, size: 'max' }),
      (settings, commands) => {
        const mended = run(settings, commands);
        expect(
          run(
            settings,
            mended.frames.flat().map((each) => ({ type: 'roll', ...each })),
          ),
        ).toEqual(mended);
        finishedGames += Number(mended.finished);
      },
    ),
    { seed: 1010, numRuns: 300 },
  );
  expect(finishedGames).toBeGreaterThan(50);
});

test('a series has up to 100 games', () => {
  const table = new Table().bowl([1]);
  for (let gameNumber = 2; gameNumber <= 100; gameNumber++)
    expect(table.run({ type: 'nextGame' })).toMatchObject({ gameNumber });
  expect(table.run({ type: 'nextGame' })).toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit: 100 } });
});
