import { searchPool } from '../../src/games/checkers/computer/search-pool.ts';
import { usualLimits } from '../../src/games/checkers/engines/limits.ts';
import { engineTime } from '../../src/games/checkers/engines/player.ts';
import { boardResultOf } from '../../src/games/checkers/tournament/matches.ts';
import { create, matchWhen, serverWith, testEngine } from './engines.ts';

const [good, twin, cheat, held] = [
  testEngine('Good', 'good'),
  testEngine('Twin', 'babble'),
  testEngine('Cheat', 'illegal'),
  testEngine('Held', 'held'),
];
const server = serverWith([good, twin, cheat, held], { matches: 2 });
beforeAll(async () => {
  // So few that an engine's matches would fill them.
  const room = jest.spyOn(searchPool, 'room').mockReturnValue(1);
  await server.start();
  room.mockRestore();
});
afterAll(() => server.stop());

const over = (match) => matchWhen(server, match, ({ result }) => result);
const atPly = (match, ply) => matchWhen(server, match, (now) => now.ply === ply);
const act = (name, { id }, side) => server.call(`mutation { ${name}(match: "${id}", side: ${side}) { id } }`);

test('the server lists the names, and nothing else of the setting', async () => {
  expect(await server.call('{ server { engines } }')).toEqual({
    server: { engines: ['Good', 'Twin', 'Cheat', 'Held'] },
  });
});

test.each([
  ['variant: INTERNATIONAL, white: { engine: "/bin/sh" }', 'no-engine', 'It has Good, Twin, Cheat, Held.'],
  ['variant: INTERNATIONAL, white: { engine: "Good hub" }', 'no-engine', 'no engine called "Good hub"'],
  ['variant: BRAZILIAN, black: { engine: "Good" }', 'engine-variant', 'only INTERNATIONAL, not BRAZILIAN'],
  ['white: { engine: "Good" }', 'engine-variant', 'not HOUSE'],
  ['variant: INTERNATIONAL, white: { engine: "Good", bot: 3 }', 'level-and-engine', 'not both'],
])('refuses %s', async (setUp, reason, message) => {
  expect(await server.refusal(`mutation { createMatch(${setUp}) { id } }`)).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining(message),
    details: { field: 'engine', reason },
  });
});

test("an engine's side is the computer's: nobody moves for it, and it grants a takeback and a rematch", async () => {
  const match = await create(server, 'white: { name: "Ana" }, black: { engine: " good " }');
  expect(match.black).toEqual({ name: 'Good', engine: 'Good', bot: null });
  const move = (side, from, to) =>
    `mutation { move(match: "${match.id}", side: ${side}, from: "${from}", to: "${to}") { move { to } } }`;
  expect((await server.refusal(move('BLACK', 19, 23))).details.reason).toBe('computer');
  await server.call(move('WHITE', 32, 28));
  await atPly(match, 2);
  await act('offerTakeback', match, 'WHITE');
  await atPly(match, 0);
  await act('resign', match, 'WHITE');
  await act('offerRematch', match, 'WHITE');
  const { rematch, pdn } = await matchWhen(server, match, (now) => now.rematch);
  expect(pdn).toContain('[Black "Good"]');
  expect((await atPly({ id: rematch }, 1)).white.engine).toBe('Good');
  for (const player of ['good', 'computer']) {
    const { archive } = await server.call(`{ archive(player: "${player}") { nodes { id } } }`);
    expect(archive.nodes).toContainEqual({ id: match.id });
  }
});

test("it is no person's side", async () => {
  const { createPerson: ana } = await server.call('mutation { createPerson(name: "Ana") { id } }');
  const { id } = await create(server, 'black: { engine: "Good" }');
  for (const call of [
    `createMatch(variant: INTERNATIONAL, black: { engine: "Good", person: "${ana.id}" })`,
    `giveSide(match: "${id}", side: BLACK, person: "${ana.id}")`,
  ])
    expect((await server.refusal(`mutation { ${call} { id } }`)).details.reason).toBe('computer');
});

test.each([
  ['W:W41,42,43:B1', 'AGREEMENT'],
  ['W:W41:B1,2,3', null],
])('in %s, an offer of a draw ends in %s', async (fen, ending) => {
  const match = await create(server, `fen: "${fen}", black: { engine: "Good" }`);
  await act('offerDraw', match, 'WHITE');
  expect((await matchWhen(server, match, ({ version }) => version === 3)).ending).toBe(ending);
});

test.each(['{ engine: "Twin" }', '{ bot: 1 }'])('it plays %s to the end, on a clock', async (black) => {
  // Either move of Black's man ends under a capture.
  const match = await create(
    server,
    `fen: "B:W31,32,33,36,37,38,39:B22", clock: { initialSeconds: 600 }, white: { engine: "Good" }, black: ${black}`,
  );
  expect(await over(match)).toMatchObject({ result: 'WHITE_WON', ending: 'NO_PIECES', engineFailure: null });
});

test.each([
  [null, undefined, 1000],
  [31_000, undefined, 1000],
  [400, undefined, 1],
  [3_600_000, undefined, 5000],
  [3_600_000, 2000, 500],
])('with %s ms on its clock and %s to make a first move, it has %i ms', (leftMs, waitMs, ms) => {
  const clockOf = (whiteMs) => whiteMs && { whiteMs, incrementSeconds: 0, since: 0 };
  const match = { clock: clockOf(leftMs), waiting: clockOf(waitMs), position: { turn: 'WHITE' } };
  expect(engineTime(match, 0, usualLimits)).toBe(ms);
});

test('one that fails twice forfeits, and the match, the log and the metrics say why', async () => {
  const match = await create(server, 'white: { engine: "Cheat" }');
  expect(await over(match)).toMatchObject({
    result: 'BLACK_WON',
    ending: 'FORFEIT',
    engineFailure: { side: 'WHITE', cause: 'ILLEGAL_MOVE' },
  });
  const { events } = await server.call(`{ events(game: CHECKERS, id: "${match.id}") { type data } }`);
  expect(events[1]).toEqual({
    type: 'EngineFailed',
    data: { side: 'WHITE', cause: 'ILLEGAL_MOVE', result: 'BLACK_WON', ending: 'FORFEIT' },
  });
  expect(JSON.stringify(events)).not.toContain('engine.js');
  const line = {
    msg: 'an engine failed',
    engine: 'Cheat',
    cause: 'ILLEGAL_MOVE',
    match: match.id,
    stdout: expect.stringContaining('1-50'),
  };
  expect(server.logged).toMatchObject([line, line]);
  const metrics = await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text();
  expect(metrics).toContain('placar_engine_failures_total{engine="Cheat",cause="ILLEGAL_MOVE"} 2');
});

test('a slow engine holds up neither the computer nor another engine, and offers do not make it think again', async () => {
  const waiting = [];
  for (let count = 1; count <= 2; count++) {
    waiting.push(await create(server, 'white: { engine: "Held" }'));
    await held.asked(count);
  }
  for (let count = 0; count < 8; count++) {
    waiting.push(await create(server, 'white: { engine: "Held" }'));
    for (const name of ['offerDraw', 'withdrawDraw']) await act(name, waiting[0], 'BLACK');
  }
  for (const white of ['{ bot: 1 }', '{ engine: "Good" }'])
    await atPly(await create(server, `white: ${white}`), 1);
  expect(held.searches()).toHaveLength(2);
  held.release();
  for (const match of waiting) await atPly(match, 1);
  expect(held.searches()).toHaveLength(waiting.length);
});

describe('in a tournament', () => {
  const setUp = (terms, entrant, first = '{ name: "Ana" }') =>
    `mutation { createTournament(id: "open", name: "Open", system: ROUND_ROBIN, ${terms}, entrants: [${first}, ${entrant}]) { id } }`;

  test.each([
    ['variant: INTERNATIONAL', '{ engine: "Other" }', 'no-engine'],
    ['variant: RUSSIAN', '{ engine: "Good" }', 'engine-variant'],
    ['variant: INTERNATIONAL', '{ engine: "Good", bot: 2 }', 'level-and-engine'],
    ['variant: INTERNATIONAL, overTheBoard: true', '{ engine: "Good" }', 'computer-over-the-board'],
  ])('with %s, %s is refused', async (terms, entrant, reason) => {
    expect((await server.refusal(setUp(terms, entrant))).details.reason).toBe(reason);
  });

  test.each([
    [0, 'BLACK_WON', 'BLACK_BY_FORFEIT'],
    [1, 'WHITE_WON', 'WHITE_BY_FORFEIT'],
    [2, 'BLACK_WON', 'BLACK_WON'],
    [79, 'WHITE_WON', 'WHITE_WON'],
  ])('a failure after %i plies, with %s, counts as %s', (plies, result, counted) => {
    expect(boardResultOf({ result, ending: 'FORFEIT' }, plies)).toBe(counted);
  });

  test('it plays its board under any name, and its forfeit reaches the standings', async () => {
    const { id } = (await server.call(setUp('variant: INTERNATIONAL', '{ engine: "cheat" }', '{ bot: 1 }')))
      .createTournament;
    for (const call of [
      `updateEntrant(tournament: "${id}", entrant: 2, name: "Guest engine")`,
      `pairRound(tournament: "${id}", round: 1)`,
      `startRound(tournament: "${id}", round: 1)`,
    ])
      await server.call(`mutation { ${call} { id } }`);
    const screen = server.follow(
      `subscription { tournament(id: "${id}") { finished entrants { name engine } standings { entrant { number } points } } }`,
    );
    const { tournament } = await screen.until((data) => data.tournament.finished);
    expect(tournament.entrants[1]).toEqual({ name: 'Guest engine', engine: 'Cheat' });
    expect(tournament.standings).toEqual([
      { entrant: { number: 1 }, points: 2 },
      { entrant: { number: 2 }, points: 0 },
    ]);
  });
});
