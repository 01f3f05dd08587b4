import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { lastBall } from '../../src/games/bowling/lane/rules/entries.ts';
import { nextBall, revisionOf } from '../../src/games/bowling/lane/rules/guards.ts';
import { gutters, Table } from './play.ts';

const names = ['Ana', 'Bia', 'Caio'];

function opened() {
  const table = new Table();
  table.run({ type: 'openLane', players: names.map((name) => ({ name })), scoring: 'TRADITIONAL' });
  return table;
}

const named = (table, name) => table.lane.party.bowlers.find((each) => each.name === name);

/** A roll as a keypad would send it now. */
function tap(table, name, pins) {
  const { id, sheet } = named(table, name);
  const { frame, ball, pinsStanding } = nextBall(sheet, 'TRADITIONAL');
  return {
    type: 'roll',
    name,
    pins,
    ifBowler: id,
    ifFrame: frame,
    ifBall: ball,
    ifPinsStanding: pinsStanding,
  };
}

const outcome = (decision) => (decision instanceof Refusal ? decision.details.reason : decision?.type);

describe('a late ball', () => {
  test.each([
    ['others have bowled', [], (table) => table.bowl([10], 'Bia').bowl([3], 'Caio'), 'BallRolled'],
    ['its strike was entered elsewhere', [], (table) => table.bowl([10]), 'ball-passed'],
    ['its first ball was entered elsewhere', [], (table) => table.bowl([0]), 'ball-passed'],
    ["the tenth's fresh rack was taken", [...gutters(9), 10], (table) => table.bowl([10]), 'ball-passed'],
    ['the game was finished', [...gutters(9), 0], (table) => table.bowl([0]), 'ball-passed'],
    [
      'the ball before was taken back',
      [7],
      (table) => table.run({ type: 'undoRoll', name: 'Ana' }),
      'sheet-changed',
    ],
    [
      'the ball before was corrected',
      [7],
      (table) => table.run({ type: 'correctFrame', name: 'Ana', frame: 1, balls: [{ pins: 2 }] }),
      'sheet-changed',
    ],
    [
      'an earlier frame was corrected',
      [7, 1],
      (table) => table.run({ type: 'correctFrame', name: 'Ana', frame: 1, balls: [{ pins: 10 }] }),
      'BallRolled',
    ],
    ['the next game began', [], (table) => table.run({ type: 'nextGame' }), 'sheet-gone'],
    ['the lane was cleared', [], (table) => table.run({ type: 'clearLane' }), 'sheet-gone'],
  ])('after %s', (_, before, meanwhile, expected) => {
    const table = opened().bowl(before);
    const late = tap(table, 'Ana', 3);
    meanwhile(table);
    expect(outcome(table.run(late))).toBe(expected);
  });

  test('counts once, however many keypads send it and however late', () => {
    const sendings = fc.array(
      fc.record({ who: fc.constantFrom(...names), pins: fc.nat(10), again: fc.nat() }),
      {
        maxLength: 70,
        size: 'max',
      },
    );
    fc.assert(
      fc.property(sendings, (all) => {
        const [table, sent] = [opened(), []];
        for (const { who, pins, again } of all) {
          if (named(table, who).finish) continue;
          const ball = tap(table, who, pins);
          sent.push({ ...ball, pins: Math.min(pins, ball.ifPinsStanding) });
          expect(outcome(table.run(sent.at(-1)))).toBe('BallRolled');
          expect(outcome(table.run(sent[again % sent.length]))).toBe('ball-passed');
        }
      }),
      { seed: 12, numRuns: 30 },
    );
  });
});

test("a late undo takes back the ball that was shown, and no later one of that bowler's", () => {
  const table = opened().bowl([10]);
  const undo = () => ({ type: 'undoRoll', name: 'Ana', ifRevisions: [revisionOf(named(table, 'Ana'))] });
  const first = undo();
  table.bowl([4], 'Bia');
  expect(outcome(table.run(first))).toBe('RollUndone');
  table.bowl([10]);
  expect(outcome(table.run(first))).toBe('sheet-changed');
});

test.each([
  { type: 'addBowler', bowler: { name: 'Duda' } },
  { type: 'updateBowler', name: 'Ana', changes: { handicap: 5 } },
  { type: 'skipBowler', name: 'Ana' },
  { type: 'removeBowler', name: 'Ana' },
  { type: 'nextGame' },
  { type: 'clearLane' },
])('a late $type reaches its own party after more balls, and never the next party', (command) => {
  const [same, next] = [opened(), opened()];
  const late = { ...command, ifScoreboard: same.lane.party.id };
  expect(same.bowl([10]).run(late)).toHaveProperty('type');
  next.run({ type: 'clearLane' });
  expect(outcome(next.bowl([10]).run(late))).toBe('party-gone');
});

describe('the last ball', () => {
  /** Undoes every ball, and gives whose each was and its frame. */
  function undoAll(table) {
    const undone = [];
    for (let last; (last = lastBall(table.lane.party));) {
      undone.push(`${last.bowler.name} ${last.frame}`);
      expect(table.run({ type: 'undoRoll', name: last.bowler.name })).toMatchObject({ frame: last.frame });
    }
    return undone;
  }

  test("is a late arrival's, though the others are frames ahead", () => {
    const table = opened().bowl([10, 10]).bowl([10], 'Bia');
    table.run({ type: 'addBowler', bowler: { name: 'Duda' } });
    expect(undoAll(table.bowl([3, 4], 'Duda'))).toEqual(['Duda 1', 'Duda 1', 'Bia 1', 'Ana 2', 'Ana 1']);
  });

  test('follows corrections, reassigned balls and removals', () => {
    const table = opened().bowl([10]).bowl([10], 'Bia').bowl([10], 'Caio').bowl([5]);
    table.run({ type: 'correctFrame', name: 'Ana', frame: 1, balls: [{ pins: 9 }, { pins: 1 }] });
    table.run({ type: 'reassignBalls', from: 'Ana', to: 'Bia', balls: 1 });
    table.run({ type: 'removeBowler', name: 'Caio' });
    expect(undoAll(table)).toEqual(['Bia 2', 'Bia 1', 'Ana 1', 'Ana 1']);
  });

  test('is none in a new game', () => {
    const table = opened().bowl([10]);
    table.run({ type: 'nextGame' });
    expect(lastBall(table.lane.party)).toBeUndefined();
  });

  test('goes by the order of play for a party that arrived with no order of entry', () => {
    const table = opened().bowl([10, 10], 'Bia').bowl([10, 10]);
    table.lane = { ...table.lane, party: { ...table.lane.party, entries: undefined } };
    expect(undoAll(table)).toEqual(['Bia 2', 'Ana 2', 'Bia 1', 'Ana 1']);
  });

  test('accounts for every ball on the sheets, whatever was mended', () => {
    const name = fc.constantFrom(...names);
    const ball = fc.record({ pins: fc.constantFrom(0, 3, 10) });
    const command = fc.oneof(
      { weight: 6, arbitrary: fc.tuple(name, ball).map(([name, ball]) => ({ type: 'roll', name, ...ball })) },
      fc.record({ type: fc.constant('undoRoll'), name }),
      fc.record({
        type: fc.constant('reassignBalls'),
        from: name,
        to: name,
        balls: fc.integer({ min: 1, max: 3 }),
      }),
      fc.record({
        type: fc.constant('correctFrame'),
        name,
        frame: fc.integer({ min: 1, max: 4 }),
        balls: fc.array(ball, { minLength: 1, maxLength: 2 }),
      }),
    );
    fc.assert(
      fc.property(fc.array(command, { maxLength: 80, size: 'max' }), (commands) => {
        const table = opened();
        for (const each of commands) table.run(each);
        const balls = table.lane.party.bowlers.flatMap(({ sheet }) => sheet.flat());
        expect(undoAll(table)).toHaveLength(balls.length);
      }),
      { seed: 12, numRuns: 60 },
    );
  });
});
