import { ask, change, createPerson, erased, grantGame, grantPerson, key } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { useServer } from '../support/server.ts';
import { boardOn, bowlGame, mutate, openLeague, pinfall, refused } from './calls.ts';
import { bowlersIn, gamesIn } from './office.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = server.as(key);
const holderOf = async (...what) => server.as((await grantGame(operator, ...what)).token);

const withPerson = (name, person, more = {}) =>
  openLeague(operator, {
    teams: [
      { name: 'Owls', bowlers: [{ name, person, enteringAverage: 150 }, { name: 'Bia' }] },
      { name: 'Bats', bowlers: bowlersIn('Cai Dan') },
    ],
    ...more,
  });

test("a captain's link sets that team's line-up and nothing else", async () => {
  const league = await openLeague(operator);
  const captain = await holderOf('LEAGUE', league.id, 'seat: "team 2"');
  const lineUp = { league: league.id, week: 1, team: 2, lineUp: [{ bowler: 'Eva' }, { bowler: 'Cai' }] };
  await mutate(captain, 'setLineUp', lineUp);
  expect(await refused(captain, 'setLineUp', { ...lineUp, team: 1 })).toMatch(/^FORBIDDEN/);
  expect(await refused(captain, 'recordScores', { ...lineUp, games: gamesIn('Cai 1 1', 'Dan 1 1') })).toMatch(
    /^FORBIDDEN/,
  );
  await league.start();
  expect(await refused(captain, 'pinfall', { alley: league.lanes[0], pins: 1 })).toMatch(/^FORBIDDEN/);
  expect(await pinfall(operator, league.lanes[1], 1)).toBe('Eva');
});

test("a lane's own token serves its lane of a pair, and not the other", async () => {
  const league = await openLeague(operator);
  const [first, second] = league.lanes;
  const sensor = await holderOf('BOWLING', second);
  await league.start();
  expect(await pinfall(sensor, second, 3)).toBe('Cai');
  expect((await boardOn(sensor, second, 'players { name }')).players).toHaveLength(4);
  await mutate(sensor, 'undoRoll', { alley: second, name: 'Cai' });
  expect(await refused(sensor, 'pinfall', { alley: first, pins: 1 })).toMatch(/^FORBIDDEN/);
  const screen = sensor.follow(`subscription { scoreboard(alley: "${second}") { players { name } } }`);
  await screen.next();
  await mutate(operator, 'clearLane', { alley: first });
  await screen.until(({ scoreboard }) => scoreboard === null);
});

test("a bowler's own link finds their leagues, bowls on either lane, and downloads their season", async () => {
  const person = await createPerson(operator, 'Ana Lima');
  const league = await withPerson('Ana', person);
  const ana = server.as((await grantPerson(operator, person)).token);
  await league.record(2, 1, 'Ana 180 A', 'Bia 1 1');
  await league.start();
  for (const alley of league.lanes) await mutate(ana, 'roll', { alley, name: 'Ana', pins: 1 });
  expect(await refused(ana, 'roll', { alley: league.lanes[1], name: 'Bia', pins: 1 })).toMatch(/^FORBIDDEN/);
  expect(await ask(ana, `person(id: "${person}") { leagues { id } }`)).toEqual({
    leagues: [{ id: league.id }],
  });
  const games = [
    { number: 1, kind: 'BOWLED', pins: 180 },
    { number: 2, kind: 'ABSENT', pins: 140 },
  ];
  expect((await ana.rest('GET', `/people/${person}/data`)).body.leagues).toEqual([
    {
      league: league.id,
      leagueName: 'Tuesday',
      name: 'Ana',
      enteringAverage: 150,
      weeks: [{ week: 2, team: 'Owls', average: 150, handicap: 45, games }],
    },
  ]);
});

test.each(['erasePerson', 'eraseName'])(
  '%s takes a name out of a league and its lanes, and the standings stay',
  async (how) => {
    const name = `Xyl${how}`;
    const person = how === 'erasePerson' ? await createPerson(operator, name) : undefined;
    const league = await withPerson(name, person);
    await league.record(1, 1, `${name} 180 190`, 'Bia 1 1');
    await league.record(1, 2, 'Cai 1 1', 'Dan 1 1');
    await league.start(2);
    await bowlGame(operator, league.lanes, { [name]: 10, Bia: 10, Cai: 10, Dan: 10 });
    await league.expectScores([['Cai 300, Dan 300'], [`${name} 300, Bia 300`]], 2);
    const numbers = () => league.read('standings { won pinsWithHandicap } bowlers { pins }');
    const before = await numbers();

    await erased(operator, person ? `erasePerson(id: "${person}")` : `eraseName(name: "${name}")`);
    expect(await numbers()).toEqual(before);
    const stored = await withDatabase(server.databaseUrl, async (database) =>
      Promise.all((await database.collections()).map((each) => each.find().hint({ _id: 1 }).toArray())),
    );
    const shown = [
      await league.scores(2),
      await boardOn(operator, league.lanes[1], 'players { name } meeting { sides { positions { name } } }'),
    ];
    expect(JSON.stringify([stored, shown]).match(new RegExp(`.{0,200}${name}`, 'gi'))).toBeNull();
    await change(operator, `nextGame(alley: "${league.lanes[0]}") { id }`);
    expect(await pinfall(operator, league.lanes[0], 1)).toBe(
      (await league.read('bowlers { name }')).bowlers[0].name,
    );
  },
);

test('a repeated call changes a league once, and an archived league leaves the list', async () => {
  const league = await openLeague(operator);
  const screen = operator.follow(`subscription { league(id: "${league.id}") { version teams { name } } }`);
  const team = { team: { name: 'Late', bowlers: [] }, requestId: 'late' };
  await league.change('updateLeague', { changes: { lanes: [], archived: true } });
  for (let call = 0; call < 2; call++) await league.change('addLeagueTeam', team);
  expect((await screen.until(({ league: { teams } }) => teams.length === 3)).league.version).toBe(3);
  const listed = async (archived) =>
    (await ask(operator, `leagues(archived: ${archived}) { nodes { id } }`)).nodes;
  expect(await listed(true)).toEqual([{ id: league.id }]);
  expect(await listed(false)).not.toContainEqual({ id: league.id });
});
