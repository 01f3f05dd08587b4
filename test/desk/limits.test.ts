import { endsAt, gamesLeft, isLimitReached } from '../../src/games/bowling/lane/rules/visit/limit.ts';
import { tallyOf } from '../../src/games/bowling/lane/rules/visit/figures.ts';
import { visitResults } from '../../src/games/bowling/lane/visits/results.ts';
import { gutters, Table } from '../bowling/play.ts';
import { asParty, reasonOf, seated } from './party.ts';

const hour = 3600_000;
const resultsOf = ({ steps }) => steps.flatMap(visitResults);
const typesOf = (table) => resultsOf(table).map(({ type }) => type);

describe('a limit of games', () => {
  test('is reached when every bowler has finished that many, and the desk can extend it', () => {
    const table = seated({ limit: { games: 2 }, frames: 3 });
    const state = () => [gamesLeft(table.lane), isLimitReached(table.lane)];
    table.bowl(gutters(3)).bowl(gutters(3), 'Bia');
    expect(state()).toEqual([1, false]);
    table.run({ type: 'nextGame' });
    table.bowl(gutters(3));
    expect(state()).toEqual([1, false]);
    table.bowl(gutters(3), 'Bia');
    expect(state()).toEqual([0, true]);
    expect(reasonOf(table.run({ type: 'nextGame' }))).toBe('LIMIT_REACHED games-over');

    table.run({ type: 'setPlayLimit', limit: { games: 3 } });
    expect(table.run({ type: 'nextGame' })).toMatchObject({ type: 'GameStarted', gameNumber: 3 });
    expect(typesOf(table)).toEqual(['VisitStarted', 'VisitLimitReached', 'VisitResumed']);
  });

  test('counts an abandoned game that has a ball in it, and not one that has none', () => {
    const table = seated({ limit: { games: 2 } });
    table.run({ type: 'nextGame' });
    expect(gamesLeft(table.lane)).toBe(2);
    table.bowl([3]).run({ type: 'nextGame' });
    expect(gamesLeft(table.lane)).toBe(1);
    expect(reasonOf(table.bowl([3]).run({ type: 'nextGame' }))).toBe('LIMIT_REACHED games-over');
  });

  test('still counts a game whose only bowler with a ball was removed', () => {
    const table = seated({ limit: { games: 1 } }).bowl([3]);
    asParty(table, { type: 'removeBowler', name: 'Ana' });
    expect(reasonOf(asParty(table, { type: 'nextGame' }))).toBe('LIMIT_REACHED games-over');
  });
});

describe('a limit of minutes', () => {
  /** Ana has begun frame 2 when the time runs out, and Bia has not bowled. */
  function outOfTime() {
    const table = seated({ limit: { minutes: 60 } }).bowl([10, 3]);
    table.waitedMs = hour;
    return table;
  }

  test.each([
    ['its task has run', true],
    ['its task is late', false],
  ])('lets everyone finish the frame that the furthest had begun, where %s', (_, hasRun) => {
    const table = outOfTime();
    if (hasRun) expect(table.run({ type: 'endTime' })).toEqual({ type: 'TimeRanOut', lastFrame: 2 });
    table.bowl([4]);
    expect(reasonOf(table.roll(5))).toBe('LIMIT_REACHED time-up');
    table.bowl([10, 10], 'Bia');
    expect(isLimitReached(table.lane, table.now)).toBe(true);
    expect(reasonOf(table.roll(5, 'Bia'))).toBe('LIMIT_REACHED time-up');
    expect(table.run({ type: 'pinfall', pins: 5 })).toBeNull();
    expect(reasonOf(table.run({ type: 'nextGame' }))).toBe('LIMIT_REACHED time-up');
  });

  test('takes corrections once it is reached', () => {
    const table = outOfTime().bowl([4]).bowl([10, 10], 'Bia');
    const balls = [{ pins: 3 }, { pins: 7 }];
    expect(asParty(table, { type: 'correctFrame', name: 'Ana', frame: 2, balls }).type).toBe(
      'FrameCorrected',
    );
    expect(asParty(table, { type: 'undoRoll', name: 'Bia' }).type).toBe('RollUndone');
    table.bowl([9, 1], 'Bia');
  });

  test('does not wait for a bowler who is skipped', () => {
    const table = outOfTime().bowl([4]);
    table.run({ type: 'skipBowler', name: 'Bia' });
    expect(isLimitReached(table.lane, table.now)).toBe(true);
  });

  test('counts from the opening, so a new one extends or shortens it, and null takes it away', () => {
    const table = outOfTime();
    table.run({ type: 'endTime' });
    table.bowl([4]).run({ type: 'setPlayLimit', limit: { minutes: 90.5 } });
    expect(endsAt(table.lane)).toBe(90.5 * 60_000);
    table.bowl([10]).run({ type: 'setPlayLimit', limit: { minutes: 30 } });
    expect(reasonOf(table.roll(1))).toBe('LIMIT_REACHED time-up');
    table.run({ type: 'setPlayLimit', limit: null });
    table.bowl([1]);
  });

  test('has a task that does nothing before its time', () => {
    expect(seated({ limit: { minutes: 60 } }).run({ type: 'endTime' })).toBeNull();
  });
});

describe("a party's link", () => {
  test('adds no bowler under a limit, and does with none', () => {
    const add = { type: 'addBowler', bowler: { name: 'Cai' } };
    expect(reasonOf(asParty(seated({ limit: { games: 1 } }), add))).toBe('FORBIDDEN limited');
    expect(asParty(seated({}), add).type).toBe('BowlerAdded');
  });

  test('adds none by a ball either, on a lane that a ball opened', () => {
    const table = new Table().bowl([1]);
    table.run({ type: 'setPlayLimit', limit: { games: 1 } });
    expect(reasonOf(asParty(table, { type: 'roll', name: 'Cai', pins: 1 }))).toBe('FORBIDDEN limited');
  });

  test.each([
    ['undoing it', [{ type: 'undoRoll', name: 'Ana' }]],
    ['cutting its frame short', [{ type: 'correctFrame', name: 'Ana', frame: 1, balls: [{ pins: 0 }] }]],
    [
      'turning strikes into spares and back',
      [
        { type: 'correctFrame', name: 'Ana', frame: 1, balls: [{ pins: 10 }] },
        { type: 'reassignBalls', from: 'Ana', to: 'Bia' },
        { type: 'roll', name: 'Ana', pins: 0 },
        { type: 'correctFrame', name: 'Bia', frame: 1, balls: [{ pins: 10 }] },
        { type: 'reassignBalls', from: 'Bia', to: 'Ana' },
        { type: 'roll', name: 'Bia', pins: 0 },
      ],
    ],
  ])('cannot bowl one ball for ever by %s', (_, trick) => {
    const table = seated({ limit: { games: 1 } })
      .bowl([0, 0])
      .bowl([0], 'Bia');
    const refusals = [];
    for (let round = 0; round < 11 && refusals.length === 0; round++) {
      refusals.push(...trick.map((command) => reasonOf(asParty(table, command))).filter(Boolean));
      if (trick.length === 1) table.roll(0);
    }
    expect(refusals[0]).toBe('FORBIDDEN undone-enough');
    expect(table.run({ type: 'undoRoll', name: 'Ana' }).type).toBe('RollUndone');
  });
});

test("a short game's last frame has the tenth's extra balls", () => {
  const table = seated({ frames: 3 }, ['Ana']).bowl([10, 10, 10, 10, 10]);
  expect(table.roll(10)).toBeNull();
  table.run({ type: 'nextGame' });
  expect(table.lane.party.bowlers[0].previous).toEqual([{ total: 90, handicap: 0 }]);
});

test('a visit ends once, with its figures, and one that is brought back amends them', () => {
  const table = seated({ limit: { games: 2 }, frames: 3, label: 'Silva' }).bowl(gutters(3));
  const { id } = table.lane.party;
  table.run({ type: 'nextGame' });
  table.bowl([1], 'Bia').waitedMs = hour;
  table.run({ type: 'clearLane' });
  table.run({ type: 'restoreParty', scoreboard: id });
  table.bowl([1, 1], 'Bia').run({ type: 'clearLane' });
  const figures = { limit: { games: 2 }, league: null, mistaken: false, bowlers: 2, games: 1, minutes: 60 };
  const ended = { visit: id, lanes: ['1'], inPlay: false, startedAt: new Date(0).toISOString(), ...figures };
  expect(resultsOf(table)).toEqual([
    { type: 'VisitStarted', data: { visit: id, lanes: ['1'], inPlay: true } },
    { type: 'VisitEnded', data: { ...ended, frames: 4 } },
    { type: 'VisitResumed', data: { visit: id, lanes: ['1'], inPlay: true } },
    { type: 'VisitAmended', data: { ...ended, frames: 5 } },
  ]);
});

test('a bowler who leaves after an abandoned game is counted, and a name that never bowled is not', () => {
  const table = seated({}, ['Ana', 'Bia', 'Slip']).bowl([3]);
  for (const type of ['nextGame', 'undoNextGame', 'nextGame', 'nextGame']) table.run({ type });
  for (const name of ['Slip', 'Ana']) table.run({ type: 'removeBowler', name });
  expect(tallyOf(table.lane).bowlers).toBe(2);
  table.run({ type: 'restoreBowler', name: 'Ana' });
  expect(tallyOf(table.lane).bowlers).toBe(2);
});
