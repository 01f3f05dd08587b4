import { randomFrom } from '../../src/library/game/random.ts';
import { defineGame, seat, z } from '../../src/library/index.ts';
import { playBots } from '../../src/library/testing/index.ts';
import { seeded } from '../../src/library/testing/seeded.ts';
import { race, raceParts, tally } from './games.ts';

/** The seats roll in turn, and the first six wins. */
const sixes = {
  name: 'sixes',
  refusals: ['NOT_YOUR_TURN'],
  table: { min: 2, max: 4 },
  state: z.object({ rolls: z.int(), winner: seat.nullable() }),
  initial: { rolls: 0, winner: null },
  commands: { roll: z.object({ seat }) },
  events: { Rolled: z.object({ seat, pips: z.int() }) },
  decide: {
    roll: ({ rolls }, { seat }, { random, refuse, sitters }) =>
      sitters[rolls % sitters.length].seat === seat
        ? { type: 'Rolled', seat, pips: random.die() }
        : refuse('NOT_YOUR_TURN', 'Wait.'),
  },
  evolve: { Rolled: ({ rolls }, { seat, pips }) => ({ rolls: rolls + 1, winner: pips === 6 ? seat : null }) },
  bot: () => ['roll'],
  outcome: ({ winner }) => winner && { places: [[winner]] },
};

const play = (change, options) => playBots(defineGame({ ...sixes, ...change }), { games: 200, ...options });

function reportOf(change, options) {
  try {
    return play(change, options);
  } catch (error) {
    return error.message;
  }
}

test('bots play every size of table, and a seed decides the games', () => {
  const figures = play();
  expect(Object.values(figures.wins).reduce((a, b) => a + b)).toBe(200);
  expect(figures.wins.P4).toBeGreaterThan(0);
  expect(figures.moves / 200).toBeCloseTo(6, -0.3);
  expect(play()).toEqual(figures);
  expect(play({}, { seed: 1000 })).not.toEqual(figures);
  expect(play({}, { players: 2 }).wins).toMatchObject({ P3: 0, P4: 0 });
});

const late =
  (usual, then) =>
  (state, ...rest) =>
    (state.rolls === 9 ? then : usual)(state, ...rest);

test.each([
  [
    { bot: late(sixes.bot, (view) => view.hand.length) },
    /TypeError.*\n.*\n {2}It was thrown for P\d, at .*bots\.test/,
  ],
  [{ bot: late(sixes.bot, () => ['fly']) }, /bot must give \[command, fields\]/],
  [{ evolve: { Rolled: late(sixes.evolve.Rolled, () => ({})) } }, /does not fit the schema of the state/],
  [
    {
      view: sixes.state,
      show: late(
        (state) => state,
        () => ({}),
      ),
    },
    /does not fit the schema of the view/,
  ],
  [
    {
      results: late(
        () => null,
        () => ({ type: 'no' }),
      ),
    },
    /results\(\) must give/,
  ],
  [
    {
      decide: {
        roll: late(sixes.decide.roll, (_state, _command, { refuse }) => refuse('NOT_YOUR_TURN', 'No.')),
      },
    },
    /The game is stuck: .*\n.*\n {2}P1 was refused: NOT_YOUR_TURN \(No\.\)\n {2}P2 was/,
  ],
])('a fault is counted, and its seed replays it: %#', (change, words) => {
  const report = reportOf(change);
  expect(report).toMatch(words);
  expect(report).toMatch(/^The bots did not finish (\d\d) of 200 games of sixes\.\n\n\1 games: /);
  expect(report).toMatch(/Its last moves:(\n {4}P\d: \{"type":"Rolled".*\}){8}$/);
  const again = reportOf(change, { games: 1, seed: Number(/seed: (\d+)/.exec(report)[1]) });
  const fromSeed = (text) => text.slice(text.indexOf('Replay one'));
  expect(fromSeed(again)).toBe(fromSeed(report));
});

test('games that never end are given up', () => {
  expect(reportOf({ outcome: () => null }, { mostMoves: 30 })).toMatch(
    /10 of 10 games.*no outcome after 30 moves/s,
  );
});

test('a game that a human begins takes an opening, and its timers move where no bot does', () => {
  expect(() => playBots(race, { games: 2 })).toThrow(/stuck at its start.*opening/);
  const options = { games: 2, opening: [['begin']] };
  expect(playBots(race, options)).toMatchObject({ moves: 9, longest: 5, timersFired: 0, wins: { P1: 2 } });
  expect(playBots(defineGame({ ...raceParts, bot: () => null }), options).timersFired).toBe(7);
});

test.each([
  [tally, {}, 'a bot and an outcome'],
  [race, { players: 4 }, 'players must be from 2 to 3'],
  [race, { games: 0 }, 'games must be a whole number from 1'],
  [race, { opening: ['begin'] }, 'opening must be a list of [command, fields]'],
  [race, { games: 1, opening: [['step']] }, "The opening's step was refused: NOT_YOUR_TURN"],
])('what cannot be played is refused by name: %#', (game, options, words) => {
  expect(() => playBots(game, options)).toThrow(words);
});

describe('chance', () => {
  const cards = Object.freeze(['a', 'b', 'c', 'd']);

  // Each limit is the value of chi-squared that an even draw passes once in a thousand times.
  test.each([
    ['shuffle', (random) => random.shuffle(cards).join(''), 24, 49.7],
    ['die', (random) => random.die(), 6, 20.5],
    ['pick', (random) => random.pick(cards), 4, 16.3],
  ])('%s gives everything equally often', (_name, draw, count, limit) => {
    const random = randomFrom(seeded(1));
    const drawn = Array.from({ length: count * 500 }, () => draw(random));
    const seen = [...new Set(drawn)].map((value) => drawn.filter((each) => each === value).length);
    expect(seen).toHaveLength(count);
    expect(seen.reduce((sum, times) => sum + (times - 500) ** 2 / 500, 0)).toBeLessThan(limit);
  });

  test('stays within its bounds, and refuses what has no answer', () => {
    const [low, high] = [randomFrom(() => 0), randomFrom(() => 1 - 2 ** -47)];
    expect([low.die(), high.die(), high.die(20), low.pick(cards), high.pick(cards)]).toEqual([
      1,
      6,
      20,
      'a',
      'd',
    ]);
    expect(low.shuffle([])).toEqual([]);
    expect(() => low.die(2.5)).toThrow('a whole number of sides');
    expect(() => low.pick([])).toThrow('an empty list');
  });
});
