import { ask, change, openLane } from '../people/calls.ts';
import { freshId, startServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { boardOn, bowlGame, mutate, openLeague, pinfall, refused, upOn } from './calls.ts';
import { teamsIn } from './office.ts';

const server = useServer();
const pins = { Ana: 10, Bia: 4, Cai: 3, Dan: 2, Eva: 1 };
const firstGame = [['Ana 300, Bia 80'], ['Cai 60, Dan 40']];

async function begun(more = {}) {
  const league = await openLeague(server, more);
  await league.start();
  return league;
}

const sidesOn = async (alley, fields) =>
  (await boardOn(server, alley, `meeting { sides { ${fields} } }`)).meeting.sides;

test('a night goes from the sensors to the standings, with the teams crossing every frame', async () => {
  const league = await begun();
  const { lanes } = league;
  const screens = lanes.map((alley) =>
    server.follow(`subscription { scoreboard(alley: "${alley}") { meeting { sides { won } } } }`),
  );
  const [first, second] = await bowlGame(server, lanes, pins);
  expect(first.slice(0, 10).join(' ')).toBe('Ana Bia Bia Cai Cai Dan Dan Ana Bia Bia');
  expect(second.slice(0, 7).join(' ')).toBe('Cai Cai Dan Dan Ana Bia Bia');
  await league.expectScores(firstGame);
  for (const screen of screens) await screen.until(({ scoreboard }) => scoreboard.meeting.sides[0].won === 1);

  // Ana's team bowled its tenth frame on the second lane.
  expect(await pinfall(server, lanes[1], 10)).toBe('Ana');
  await bowlGame(server, lanes, pins);
  await league.expectScores(firstGame.map(([game]) => [game, game]));
  expect((await league.read('standings { won pinsWithHandicap }')).standings).toEqual([
    { won: 3, pinsWithHandicap: 886 },
    { won: 0, pinsWithHandicap: 362 },
  ]);
  expect(await pinfall(server, lanes[0], 5)).toBeNull();
  expect(await refused(server, 'nextGame', { alley: lanes[1] })).toBe('LIMIT_EXCEEDED series-over');
  const events = await ask(server, `events(game: LEAGUE, id: "${league.id}") { type }`);
  expect(events.filter(({ type }) => type === 'SheetReported')).toHaveLength(8);
});

test('two team-mates may be up at once, and nobody bowls before their last frame is over', async () => {
  const { lanes } = await begun();
  for (const count of [10, 10]) await pinfall(server, lanes[1], count);
  expect(await upOn(server, lanes[1])).toEqual(['Ana', null]);
  expect(await pinfall(server, lanes[1], 7)).toBeNull();
  await pinfall(server, lanes[0], 10);
  expect(await upOn(server, lanes[0])).toEqual(['Bia', 'Ana']);
});

test('both lanes give one scoreboard, and the wall has both in use', async () => {
  const { lanes } = await begun();
  const [one, other] = await Promise.all(
    lanes.map((alley) => boardOn(server, alley, 'id alley players { name team handicap }')),
  );
  expect(other).toEqual(one);
  expect(one.players[3]).toEqual({ name: 'Dan', team: 'Team 2', handicap: 54 });
  const wall = server.follow(
    'subscription { lanes { lanes { alley scoreboard { id lastBall { mark } } } } }',
  );
  const shows =
    (mark) =>
    ({ lanes: update }) =>
      update.lanes.some(
        ({ alley, scoreboard }) =>
          alley === lanes[1] && scoreboard?.id === one.id && scoreboard.lastBall?.mark === mark,
      );
  await wall.until(shows(undefined));
  await pinfall(server, lanes[0], 10);
  await wall.until(shows('X'));
  expect(await refused(server, 'openLane', { alley: lanes[1], players: [{ name: 'Zed' }] })).toMatch(
    /^ALREADY_EXISTS/,
  );
  expect(await refused(server, 'addBowler', { alley: lanes[1], bowler: { name: 'Zed' } })).toMatch(
    /league-line-up/,
  );
  expect((await server.rest('POST', `/game/${lanes[1]}/score`, { name: 'Zed', pins: 1 })).status).toBe(404);

  await mutate(server, 'clearLane', { alley: lanes[1] });
  expect(await Promise.all(lanes.map((alley) => boardOn(server, alley, 'id')))).toEqual([null, null]);
  await wall.until(({ lanes: update }) =>
    update.lanes.some(({ alley, scoreboard }) => alley === lanes[1] && !scoreboard),
  );
  await openLane(server, lanes[1], { name: 'Zed' });
  expect(await pinfall(server, lanes[1], 3)).toBe('Zed');
});

test('starting a week says which pairs were in use, and starting it again seats those', async () => {
  const lanes = [1, 2, 3, 4].map(() => freshId());
  const league = await openLeague(server, { lanes, teams: teamsIn('Ana Bia', 'Cai Dan', 'Fay Gil') });
  await openLane(server, lanes[3], { name: 'Zed' });
  expect(await league.start()).toEqual(['ON_LANES', 'LANES_IN_USE']);
  expect(await boardOn(server, lanes[2], 'id')).toBeNull();
  await pinfall(server, lanes[0], 10);
  await mutate(server, 'clearLane', { alley: lanes[3] });
  expect(await league.start()).toEqual(['ON_LANES', 'ON_LANES']);
  expect(await upOn(server, lanes[0])).toEqual(['Bia', 'Cai']);

  // The team with the bye crosses too.
  expect(await upOn(server, lanes[2])).toEqual(['Fay', null]);
  await pinfall(server, lanes[2], 10);
  expect(await upOn(server, lanes[2])).toEqual(['Gil', 'Fay']);
});

test('absentees and vacancies are never up, and a line-up holds from the first game that a position has not begun', async () => {
  const league = await begun();
  const { lanes } = league;
  const lineUp = (team, ...starters) => league.change('setLineUp', { week: 1, team, lineUp: starters });
  await pinfall(server, lanes[0], 10);
  await lineUp(1, { bowler: 'Eva' }, { bowler: 'Bia', kind: 'ABSENT' });
  await lineUp(2, { kind: 'VACANT' }, { bowler: 'Dan' });
  expect(await sidesOn(lanes[1], 'scratch handicap positions { name kind pins }')).toEqual([
    {
      scratch: 150,
      handicap: 63,
      positions: [
        { name: 'Ana', kind: 'BOWLED', pins: 10 },
        { name: 'Bia', kind: 'ABSENT', pins: 140 },
      ],
    },
    {
      scratch: 120,
      handicap: 126,
      positions: [
        { name: null, kind: 'VACANT', pins: 120 },
        { name: 'Dan', kind: 'BOWLED', pins: 0 },
      ],
    },
  ]);
  await bowlGame(server, lanes, pins);
  expect(await pinfall(server, lanes[1], 1)).toBe('Eva');
  await bowlGame(server, lanes, pins);
  await league.expectScores([
    ['Ana 300, Bia A140', 'Eva 20, Bia A140'],
    ['- V120, Dan 40', '- V120, Dan 40'],
  ]);
});

test('a late bowler is skipped, and catches up by name', async () => {
  const { lanes } = await begun();
  await mutate(server, 'skipBowler', { alley: lanes[1], name: 'Ana' });
  for (const lane of [0, 1, 1]) await pinfall(server, lanes[lane], 10);
  expect(await upOn(server, lanes[0])).toEqual(['Cai', 'Bia']);
  await mutate(server, 'roll', { alley: lanes[0], name: 'Ana', pins: 10 });
  expect(await upOn(server, lanes[0])).toEqual(['Cai', 'Ana']);
});

test("a newcomer's handicap is provisional, and follows their games", async () => {
  const { lanes } = await begun({ teams: teamsIn('Ana:180 Bia', 'Cai:170 Dan:139') });
  const bia = async () => (await sidesOn(lanes[0], 'positions { handicap provisional }'))[0].positions[1];
  expect(await bia()).toEqual({ handicap: 72, provisional: true });
  await bowlGame(server, lanes, pins);
  await until(async () => (await bia()).handicap === 108);
});

test('corrections, undos and voids reach the league, and the later word wins', async () => {
  const league = await begun();
  const alley = league.lanes[1];
  await bowlGame(server, league.lanes, pins);
  await league.expectScores(firstGame);
  await mutate(server, 'correctFrame', { alley, name: 'Bia', frame: 1, balls: [{ pins: 0 }, { pins: 1 }] });
  await mutate(server, 'undoRoll', { alley, name: 'Dan' });
  await league.expectScores([['Ana 300, Bia 73'], ['Cai 60']]);

  await mutate(server, 'roll', { alley, name: 'Dan', pins: 7 });
  const amend = (count) =>
    league.change('amendScores', {
      scores: [{ week: 1, team: 1, game: 1, position: 2, score: { bowler: 'Bia', pins: count } }],
    });
  await amend(150);
  await league.expectScores([['Ana 300, Bia 150'], ['Cai 60, Dan 45']]);
  await mutate(server, 'correctFrame', { alley, name: 'Bia', frame: 1, balls: [{ pins: 0 }, { pins: 2 }] });
  const [ana, , cai] = (await boardOn(server, alley, 'players { id }')).players;
  await mutate(server, 'nextGame', { alley });
  await mutate(server, 'voidGame', { id: ana.id });
  await league.expectScores([['Bia 74'], ['Cai 60, Dan 45']]);

  // Once the party has left, its sheets are no longer the league's.
  await mutate(server, 'clearLane', { alley });
  await until(
    async () =>
      (await league.read('latestWeek { meetings { seating } }')).latestWeek.meetings[0].seating === 'LEFT',
  );
  await mutate(server, 'voidGame', { id: cai.id });
  await until(async () => !/placar_tasks_due\S* [1-9]/.test((await server.rest('GET', '/metrics')).body));
  expect(await league.scores()).toEqual([['Bia 74'], ['Cai 60, Dan 45']]);
});

test('a broken pair moves to another, whole or not at all', async () => {
  const league = await begun();
  const [to, toSecond] = [freshId(), freshId()];
  await pinfall(server, league.lanes[0], 10);
  await openLane(server, toSecond, { name: 'Zed' });
  const move = { alley: league.lanes[1], to, toSecond };
  expect(await refused(server, 'transferLane', move)).toMatch(/^ALREADY_EXISTS/);
  expect(await refused(server, 'transferLane', { ...move, toSecond: undefined })).toBe('BAD_USER_INPUT pair');
  await mutate(server, 'clearLane', { alley: toSecond });
  await mutate(server, 'transferLane', move);
  expect(await Promise.all(league.lanes.map((alley) => pinfall(server, alley, 1)))).toEqual([null, null]);
  expect(await upOn(server, toSecond)).toEqual(['Bia', 'Cai']);
  await bowlGame(server, [to, toSecond], pins);
  await league.expectScores(firstGame);
  expect((await league.read('latestWeek { meetings { lanes } }')).latestWeek.meetings[0].lanes).toEqual([
    to,
    toSecond,
  ]);
  await until(async () => (await sidesOn(to, 'won'))[0].won === 1);
});

test('a meeting that was broken off goes on from its first game that lacks a score', async () => {
  const league = await begun();
  await bowlGame(server, league.lanes, pins);
  await mutate(server, 'clearLane', { alley: league.lanes[0] });
  await league.expectScores(firstGame);
  await until(async () => (await league.start())[0] === 'LEFT');
  const lanes = [freshId(), freshId()];
  await league.change('seatMeeting', { week: 1, team: 2, lanes });
  expect(await boardOn(server, lanes[0], 'gameNumber')).toEqual({ gameNumber: 2 });
  await bowlGame(server, lanes, { ...pins, Ana: 0 });
  await league.expectScores([
    ['Ana 300, Bia 80', 'Ana 0, Bia 80'],
    ['Cai 60, Dan 40', 'Cai 60, Dan 40'],
  ]);
});

const lineUpIn = (league, team, ...starters) => ({
  ...{ league: league.id, week: 1, team },
  lineUp: starters.map((each) => ({ bowler: each.split(' ')[0], kind: each.split(' ')[1] })),
});

const amendIn = (league, team, game, position, score) =>
  league.change('amendScores', { scores: [{ week: 1, team, game, position, score }] });

test('a bowler who has begun a game for one team cannot join another', async () => {
  const league = await begun();
  await pinfall(server, league.lanes[0], 1);
  await mutate(server, 'setLineUp', lineUpIn(league, 1, 'Eva', 'Bia'));
  expect(await refused(server, 'setLineUp', lineUpIn(league, 2, 'Cai', 'ana'))).toBe(
    'BAD_USER_INPUT two-teams',
  );
});

test('an undo after a game leaves it its own line-up, and a blind score leaves a game that was bowled beforehand', async () => {
  const league = await begun();
  await amendIn(league, 2, 1, 1, { bowler: 'Cai', pins: 222 });
  await mutate(server, 'setLineUp', lineUpIn(league, 1, 'Ana', 'Bia ABSENT'));
  await mutate(server, 'setLineUp', lineUpIn(league, 2, 'Cai ABSENT', 'Dan'));
  await bowlGame(server, league.lanes, pins);
  await mutate(server, 'setLineUp', lineUpIn(league, 1, 'Ana', 'Bia'));
  await mutate(server, 'undoRoll', { alley: league.lanes[0], name: 'Dan' });
  await league.expectScores([['Ana 300, Bia A140'], ['Cai 222']]);
  expect((await sidesOn(league.lanes[0], 'positions { name kind pins }'))[1].positions[0]).toEqual({
    name: 'Cai',
    kind: 'BOWLED',
    pins: 222,
  });
  await league.change('renameLeagueTeam', { team: 1, name: 'Owls' });
  expect(await upOn(server, league.lanes[0])).toEqual(['Dan', null]);
});

test('a game goes on without a bowler who has left it, once their score is typed in', async () => {
  const league = await begun({ rules: { teamSize: 1, games: 2 } });
  const { lanes } = league;
  await pinfall(server, lanes[1], 3);
  await mutate(server, 'skipBowler', { alley: lanes[0], name: 'Cai' });
  for (let ball = 0; ball < 12; ball++) await pinfall(server, lanes[Math.min(ball, 9) % 2], 10);
  expect(await Promise.all(lanes.map((alley) => pinfall(server, alley, 1)))).toEqual([null, null]);
  await amendIn(league, 2, 1, 1, { bowler: 'Cai', kind: 'TEAM_ONLY', pins: 120 });
  expect(await pinfall(server, lanes[1], 1)).toBe('Ana');
  await league.expectScores([['Ana 300'], ['Cai T120']]);
});

test('a game that was bowled beforehand is not bowled again, and its bowler is up for the next', async () => {
  const league = await openLeague(server, { rules: { teamSize: 1, games: 2 } });
  await amendIn(league, 2, 1, 1, { bowler: 'Cai', pins: 222 });
  await league.start();
  expect(await upOn(server, league.lanes[0])).toEqual(['Ana', null]);
  await bowlGame(server, league.lanes, pins);
  await league.expectScores([['Ana 300'], ['Cai 222']]);
  expect(await pinfall(server, league.lanes[0], 10)).toBe('Cai');
  expect((await sidesOn(league.lanes[0], 'seriesWithHandicap'))[1]).toEqual({ seriesWithHandicap: 232 });
});

test('a sensor starts the next game after one that was typed in for everybody', async () => {
  const league = await begun({ rules: { teamSize: 1, games: 2 } });
  await amendIn(league, 1, 1, 1, { bowler: 'Ana', pins: 111 });
  await amendIn(league, 2, 1, 1, { bowler: 'Cai', pins: 222 });
  expect(await pinfall(server, league.lanes[0], 10)).toBe('Cai');
  expect(await boardOn(server, league.lanes[0], 'gameNumber')).toEqual({ gameNumber: 2 });
  await league.expectScores([['Ana 111'], ['Cai 222']]);
});

test('a meeting does not bowl a game that the league has already', async () => {
  const league = await openLeague(server, { rules: { teamSize: 1, games: 2 } });
  await amendIn(league, 1, 2, 1, { bowler: 'Ana', pins: 1 });
  await amendIn(league, 2, 2, 1, { bowler: 'Cai', pins: 2 });
  await league.start();
  await bowlGame(server, league.lanes, { Ana: 10, Cai: 10 });
  expect(await pinfall(server, league.lanes[0], 1)).toBeNull();
  expect(await refused(server, 'nextGame', { alley: league.lanes[0] })).toBe('ALREADY_EXISTS game-recorded');
});

test('a week that was started by mistake is taken back by clearing it', async () => {
  const league = await openLeague(server, { positionRounds: [3] });
  await league.start(3);
  await mutate(server, 'clearLane', { alley: league.lanes[0] });
  await until(async () => (await league.read('latestWeek { number }')).latestWeek === null);
  expect(await league.change('updateLeague', { changes: { weeks: 2 } }, 'weekCount')).toEqual({
    weekCount: 2,
  });
});

test('a team that bowled beforehand rests', async () => {
  const league = await openLeague(server);
  await league.record(1, 1, 'Ana 100 100', 'Bia 100 100');
  await league.start();
  expect(await upOn(server, league.lanes[0])).toEqual([null, 'Cai']);
  expect((await sidesOn(league.lanes[0], 'scratch handicap'))[0]).toEqual({ scratch: 200, handicap: 63 });
});

describe('a sensor', () => {
  const post = (alley, body, id) =>
    server.rest('POST', `/lanes/${alley}/pinfall`, body, id ? { 'idempotency-key': id } : {});

  test('gives the ball to whoever is up in open play, and to nobody on a free lane or after the game', async () => {
    const alley = freshId();
    expect(await post(alley, { pins: 3 })).toMatchObject({
      status: 200,
      headers: { 'placar-discarded': 'true' },
      body: { accepted: false, bowler: null, scoreboard: null },
    });
    await openLane(server, alley, { name: 'Ana' }, { name: 'Bia' });
    expect((await post(alley, 'standing=7,10')).body).toMatchObject({ accepted: true, bowler: 'Ana' });
    expect((await post(alley, { pins: 3 })).body.code).toBe('TOO_MANY_PINS');
    expect((await post(alley, { foul: true })).body.bowler).toBe('Ana');
    await bowlGame(server, [alley], pins);
    expect(await pinfall(server, alley, 1)).toBeNull();
    expect((await server.rest('POST', `/game/${alley}/score`, { pins: 1 })).body.detail).toBe(
      'name is missing.',
    );
  });

  test('has request ids of its own, which outlast the pair', async () => {
    const { lanes } = await begun();
    const bowlers = async () =>
      Promise.all(lanes.map(async (alley) => (await post(alley, { pins: 10 }, 'ball-1')).body.bowler));
    expect([await bowlers(), await bowlers()]).toEqual([
      ['Ana', 'Cai'],
      ['Ana', 'Cai'],
    ]);
    expect((await post(lanes[1], { pins: 9 }, 'ball-1')).status).toBe(409);
    await mutate(server, 'clearLane', { alley: lanes[0] });
    await openLane(server, lanes[1], { name: 'Zed' });
    await post(lanes[1], { pins: 10 }, 'ball-1');
    expect((await boardOn(server, lanes[1], 'players { total }')).players).toEqual([{ total: 0 }]);
  });

  test('has its repeats known after its lane has been in other pairs, and in open play between', async () => {
    const { lanes } = await begun();
    const alley = lanes[1];
    await post(alley, { pins: 10 }, 'in-the-pair');
    await mutate(server, 'clearLane', { alley });
    await openLane(server, alley, { name: 'Zed' });
    await post(alley, { pins: 10 }, 'in-open-play');
    await mutate(server, 'clearLane', { alley });
    for (const next of [await begun(), await begun()]) {
      await mutate(server, 'transferLane', { alley: next.lanes[0], to: freshId(), toSecond: alley });
      const before = await boardOn(server, alley, 'version');
      expect((await post(alley, { pins: 10 }, 'in-the-pair')).body.bowler).toBe('Cai');
      expect((await post(alley, { pins: 10 }, 'in-open-play')).body.bowler).toBe('Zed');
      expect(await boardOn(server, alley, 'version')).toEqual(before);
      await mutate(server, 'clearLane', { alley });
    }
  });

  test('never has a discarded ball, or the clearing of a free lane, repeated on the next party', async () => {
    const alley = freshId();
    const clear = () => server.rest('DELETE', `/game/${alley}`, undefined, { 'idempotency-key': 'clear' });
    const named = () =>
      server.rest('POST', `/game/${alley}/score`, { name: 'Ana', pins: 4 }, { 'idempotency-key': 'named' });
    const discarded = { status: 200, headers: { 'placar-discarded': 'true' } };
    expect(await post(alley, { pins: 3 }, 'stray')).toMatchObject(discarded);
    expect((await clear()).status).toBe(404);
    await openLane(server, alley, { name: 'Ana' });
    await bowlGame(server, [alley], pins);
    expect(await named()).toMatchObject(discarded);
    await mutate(server, 'nextGame', { alley });

    expect(await post(alley, { pins: 3 }, 'stray')).toMatchObject(discarded);
    expect(await named()).toMatchObject(discarded);
    expect((await clear()).status).toBe(404);
    expect((await boardOn(server, alley, 'players { total }')).players).toEqual([{ total: 0 }]);
  });

  test('reaches its pair through a node that knew the lane as it was before', async () => {
    const other = await startServer({ DATABASE_URL: server.databaseUrl });
    try {
      const league = await openLeague(server);
      const alley = league.lanes[1];
      expect(await pinfall(other, alley, 1)).toBeNull();
      await league.start();
      expect(await pinfall(other, alley, 10)).toBe('Cai');
      await change(server, `clearLane(alley: "${alley}") { cleared }`);
      await openLane(server, alley, { name: 'Zed' });
      expect(await pinfall(other, alley, 10)).toBe('Zed');
    } finally {
      await other.stop();
    }
  });
});
