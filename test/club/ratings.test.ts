import { afterAbsence, afterGames, isProvisional, newcomer } from '../../src/people/ratings/glicko.ts';
import { mutate, refused } from '../league/calls.ts';
import { ask, erased, key } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { begunMatch, matchOf, member, playMoves, ratedMatch, resigned } from './calls.ts';

const strength = (value, deviation) => ({ value, deviation, volatility: 0.06 });
const day = 24 * 3600_000;

// From Mark Glickman's "Example of the Glicko-2 system". He rounds as he goes, and prints 1464.06.
test("Glickman's worked example", () => {
  const games = [
    [strength(1400, 30), 1],
    [strength(1550, 100), 0],
    [strength(1700, 300), 0],
  ];
  // His games make up one rating period.
  expect(afterGames(afterAbsence(strength(1500, 200), day / 0.21436), games, 0.5)).toEqual({
    value: expect.closeTo(1464.05, 2),
    deviation: expect.closeTo(151.52, 2),
    volatility: expect.closeTo(0.059995, 5),
  });
});

test('the deviation grows with absence, and stays within 50 to 350', () => {
  expect(afterAbsence(strength(1500, 60), 365 * day).deviation).toBeCloseTo(110, 1);
  expect([364, 366].map((days) => isProvisional(afterAbsence(strength(1500, 60), days * day)))).toEqual([
    false,
    true,
  ]);
  expect(afterAbsence(strength(1500, 60), -day).deviation).toBe(60);
  expect(afterAbsence(newcomer, 9999 * day).deviation).toBe(350);
  expect(
    afterGames({ ...strength(1500, 50), volatility: 0.001 }, [[strength(1500, 50), 0.5]]).deviation,
  ).toBe(50);
});

test('three matches a week bring the deviation down to 50, since a match adds no period', () => {
  let own = newcomer;
  for (let match = 0; match < 300; match++)
    own = afterGames(afterAbsence(own, (7 * day) / 3), [[strength(own.value, 60), match % 2]]);
  expect(own.deviation).toBeLessThan(52);
});

test('volatility stays at 0.1 or below', () => {
  expect(afterGames({ ...strength(2200, 50), volatility: 0.1 }, [[strength(1000, 50), 0]]).volatility).toBe(
    0.1,
  );
});

describe('on a server', () => {
  const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' });
  const operator = server.as(key);
  const members = (...names) => Promise.all(names.map((name) => member(operator, name)));
  const ratingOf = async ({ id }, variant) =>
    (
      await ask(
        server,
        `person(id: "${id}") { rating(variant: ${variant}) { value deviation games provisional } }`,
      )
    ).rating;
  const ladder = async (variant) =>
    (
      await ask(server, `ladder(variant: ${variant}) { nodes { person { name } rating { games } } }`)
    ).nodes.map(({ person, rating }) => `${person.name} ${rating.games}`);
  const noTasks = () =>
    until(() =>
      withDatabase(
        server.databaseUrl,
        async (database) =>
          (await database.collection('tasks').countDocuments({ type: 'checkers.rating' })) === 0,
      ),
    );

  test('two newcomers end a first match at 1662.2 and 1337.8, in that variant alone', async () => {
    const [ana, bia] = await members('Ana', 'Bia');
    const id = await ratedMatch(ana, bia);
    expect(await ratingOf(ana, 'ENGLISH')).toEqual({
      value: expect.closeTo(1662.2, 1),
      deviation: expect.closeTo(290.2, 1),
      games: 1,
      provisional: true,
    });
    expect(await ratingOf(ana, 'RUSSIAN')).toBeNull();
    expect(
      (await matchOf(server, id, 'ratingChanges { black { before after } }')).ratingChanges.black,
    ).toEqual({ before: 1500, after: expect.closeTo(1337.8, 1) });
    expect(
      (await ask(server, `person(id: "${bia.id}") { ratings { variant history { match } } }`)).ratings,
    ).toEqual([{ variant: 'ENGLISH', history: [{ match: id }] }]);
    expect(await ladder('ENGLISH')).toEqual(['Ana 1', 'Bia 1']);
    expect(await refused(operator, 'giveSide', { match: id, side: 'WHITE' })).toBe('BAD_USER_INPUT rated');
  });

  test("one person's matches that end at once each count once, each from the rating that the last left", async () => {
    const [host, ...others] = await members('Host', 'A', 'B', 'C');
    const ids = [];
    for (const other of others) ids.push(await begunMatch(host, other, 'RUSSIAN'));
    await Promise.all(ids.map((id, index) => resigned(id, host, others[index])));
    const changes = await Promise.all(
      ids.map(
        async (id) =>
          (await matchOf(server, id, 'ratingChanges { white { before after } }')).ratingChanges.white,
      ),
    );
    changes.sort((a, b) => a.before - b.before);
    expect(changes.map(({ before }) => before)).toEqual([1500, changes[0].after, changes[1].after]);
    expect(await ratingOf(host, 'RUSSIAN')).toMatchObject({ value: changes[2].after, games: 3 });
  });

  test.each([
    [false, 2, 'WHITE_WON', null],
    [true, 1, 'WHITE_WON', null],
    [true, 2, 'NO_RESULT', null],
    [true, 2, 'DRAW', 1500],
  ])(
    'with rated %s, a match adjudicated after %i moves as %s leaves the rating %s',
    async (rated, moves, result, value) => {
      const [ana, bia] = await members('Ana', 'Bia');
      const { id } = await mutate(
        bia,
        'acceptChallenge',
        await mutate(ana, 'challenge', { variant: 'HOUSE', rated }, 'id'),
        'id',
      );
      await playMoves(operator, id, moves);
      await mutate(operator, 'adjudicate', { match: id, result });
      await noTasks();
      expect((await ratingOf(ana, 'HOUSE'))?.value ?? null).toBe(value);
    },
  );

  test.each([
    [0, ['resign']],
    [1, ['resign']],
    [1, ['offerDraw', 'acceptDraw']],
  ])('after %i moves, %j ends a rated match unrated', async (moves, calls) => {
    const [ana, bia] = await members('Ana', 'Bia');
    const challenge = await mutate(ana, 'challenge', { variant: 'HOUSE', rated: true }, 'id');
    const { id: match } = await mutate(bia, 'acceptChallenge', challenge, 'id');
    await playMoves(operator, match, moves);
    for (const [index, call] of calls.entries())
      await mutate(operator, call, { match, side: ['BLACK', 'WHITE'][index] });
    await noTasks();
    expect([
      await matchOf(operator, match, 'status ratingChanges { white { after } }'),
      await ratingOf(ana, 'HOUSE'),
    ]).toEqual([{ status: 'FINISHED', ratingChanges: null }, null]);
  });

  test('merged people keep the rating with the most games and go on from it, and an erased person leaves the ladder', async () => {
    const [keep, drop, other] = await members('Keep', 'Drop', 'Other');
    await ratedMatch(keep, other, 'WHITE', 'BRAZILIAN');
    for (let game = 0; game < 2; game++) await ratedMatch(drop, other, 'BLACK', 'BRAZILIAN');
    const { value } = await ratingOf(drop, 'BRAZILIAN');
    await mutate(operator, 'mergePeople', { keep: keep.id, drop: drop.id });
    expect([(await ratingOf(keep, 'BRAZILIAN')).value, await ladder('BRAZILIAN')]).toEqual([
      value,
      ['Keep 2', 'Other 3'],
    ]);
    await ratedMatch(keep, other, 'BLACK', 'BRAZILIAN');
    await erased(operator, `erasePerson(id: "${other.id}")`);
    expect(await ladder('BRAZILIAN')).toEqual(['Keep 3']);
  });
});
