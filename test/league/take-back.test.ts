import { ask, createPerson, erased, grantGame, key, refusalOf, ticking } from '../people/calls.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { boardOn, bowlGame, doubles, mutate, openLeague, pinfall, refused } from './calls.ts';
import { bowlersIn, teamsIn } from './office.ts';

const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);
const holderOf = async (id, more = '') => server.as((await grantGame(operator, 'LEAGUE', id, more)).token);
const areFree = (lanes) =>
  until(async () =>
    (await Promise.all(lanes.map((alley) => boardOn(operator, alley, 'id')))).every((board) => !board),
  );
const strikes = { Ana: 10, Bia: 10, Cai: 10, Dan: 10 };

test('a secretary takes back a week whose pair has moved and is being bowled, and it starts afresh', async () => {
  const league = await openLeague(operator);
  const secretary = await holderOf(league.id);
  const fields = 'week(number: 2) { meetings { lanes seating } } weeksOnLanes';
  const before = await league.read(fields);
  await league.start(2);
  await pinfall(operator, league.lanes[0], 7);
  const [to, toSecond] = [freshId(), freshId()];
  await mutate(operator, 'transferLane', { alley: league.lanes[0], to, toSecond });
  expect(await mutate(secretary, 'takeBackWeek', { league: league.id, week: 2 }, fields)).toEqual(before);
  await areFree([to, toSecond]);

  expect(await league.start(2)).toEqual(['ON_LANES']);
  await bowlGame(operator, league.lanes, strikes);
  await league.expectScores([['Cai 300, Dan 300'], ['Ana 300, Bia 300']], 2);
  expect(await refused(secretary, 'takeBackWeek', { league: league.id, week: 2 })).toBe(
    'IN_USE week-has-results',
  );
  await mutate(secretary, 'clearMeeting', { league: league.id, week: 2, team: 1 });
  await areFree(league.lanes);
});

test('a deleted league is out of every list and off its lanes, and comes back whole', async () => {
  const person = await createPerson(operator, 'Ana Lima');
  const teams = [
    { name: 'Owls', bowlers: [{ name: 'Ana', person }, { name: 'Bia' }] },
    ...teamsIn('Cai Dan'),
  ];
  const league = await openLeague(operator, { teams });
  const secretary = await holderOf(league.id);
  const own = { league: league.id };
  await league.start();
  await bowlGame(operator, league.lanes, strikes);
  const screen = secretary.follow(`subscription { league(id: "${league.id}") { version } }`);
  await screen.next();
  const lists = async () => [
    JSON.stringify(await ask(operator, 'leagues { nodes { id } }')).includes(league.id),
    (await ask(operator, `person(id: "${person}") { leagues { id } }`)).leagues.length,
    (
      await ask(
        operator,
        `deletedItems(game: LEAGUE, id: "${league.id.toUpperCase()}") { nodes { id name } }`,
      )
    ).nodes,
  ];

  const deletions = [];
  for (const requestId of ['one', 'one', 'two'])
    deletions.push(await mutate(secretary, 'deleteLeague', { ...own, requestId }));
  expect(deletions).toEqual([true, true, false]);
  await expect(screen.until(() => false)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await areFree(league.lanes);
  expect([await league.read('id'), ...(await lists())]).toEqual([
    null,
    false,
    0,
    [{ id: league.id, name: 'Tuesday' }],
  ]);
  expect(await ask(secretary, `events(game: LEAGUE, id: "${league.id}") { data }`)).toEqual(
    expect.not.arrayContaining([{ data: expect.objectContaining({ name: 'Tuesday' }) }]),
  );
  expect(await refused(secretary, 'renameLeagueTeam', { ...own, team: 1, name: 'X' })).toBe(
    'NOT_FOUND league-deleted',
  );

  await mutate(secretary, 'restoreLeague', own);
  expect(await lists()).toEqual([true, 1, []]);
  await league.expectScores([['Ana 300, Bia 300'], ['Cai 300, Dan 300']]);
});

test('nothing of a deleted league passes to the one that takes its id', async () => {
  const person = await createPerson(operator, 'Xylo');
  const teams = [{ name: 'Owls', bowlers: [{ name: 'Xylo', person }] }, ...teamsIn('Cai')];
  const { id } = await openLeague(operator, { teams });
  const former = await holderOf(id);
  const rename = { league: id, team: 1, name: 'Old owls', requestId: 'rename' };
  await mutate(former, 'renameLeagueTeam', rename);
  await mutate(former, 'deleteLeague', { league: id });
  const league = await openLeague(operator, { id, name: 'New' });

  expect(await refused(former, 'deleteLeague', { league: id })).toBe('FORBIDDEN deleted');
  expect(await refusalOf(former, `league(id: "${id}") { name }`, 'query')).toBe('FORBIDDEN deleted');
  expect(await refused(former, 'grant', { game: 'LEAGUE', id })).toBe('FORBIDDEN deleted');
  expect(await mutate(former, 'renameLeagueTeam', rename, 'name')).toEqual({ name: 'Tuesday' });
  expect(await refused(operator, 'restoreLeague', { league: id })).toBe('ALREADY_EXISTS id-used-again');
  const events = (client) => ask(client, `events(game: LEAGUE, id: "${id}") { type data }`);
  expect((await events(await holderOf(id))).map(({ type }) => type)).toEqual(['LeagueCreated']);

  await erased(operator, `erasePerson(id: "${person}")`);
  expect(JSON.stringify(await events(operator))).not.toContain('Xylo');
  expect((await league.read('bowlers { name }')).bowlers[0].name).toBe('Ana');
});

test('what its lanes tell a deleted league is for staff, and not for the one that takes its id', async () => {
  const { id, start } = await openLeague(operator);
  const types = async (client) =>
    (await ask(client, `events(game: LEAGUE, id: "${id}") { type }`)).map(({ type }) => type);
  const former = await holderOf(id);
  await start();
  await mutate(former, 'deleteLeague', { league: id });
  await until(async () => (await types(operator)).at(-1) === 'MeetingLeft');
  const whileDeleted = await types(former);
  await openLeague(operator, { id });
  expect([whileDeleted, await types(await holderOf(id))]).toEqual([[], ['LeagueCreated']]);
});

test("a removed team's link is of no use to the team that takes its number", async () => {
  const league = await openLeague(operator, { teams: teamsIn('Ana Bia', 'Cai Dan', 'Fay Gil'), lanes: [] });
  const captain = await holderOf(league.id, 'seat: "3"');
  const lineUp = (bowler) => ({
    league: league.id,
    week: 1,
    team: 3,
    lineUp: [{ bowler }, { kind: 'VACANT' }],
  });
  expect(await refused(captain, 'setLineUp', lineUp('Ana'))).toBe('FORBIDDEN other-teams-bowler');
  await league.change('removeLeagueTeam', { team: 3 });
  expect(await refused(captain, 'setLineUp', lineUp('Eva'))).toBe('FORBIDDEN deleted');
  await league.change('restoreLeagueTeam', { team: 3 });
  const setting = () =>
    mutate(captain, 'setLineUp', { ...lineUp('Eva'), requestId: 'set' }, 'teams { name }');
  await setting();
  await league.change('removeLeagueTeam', { team: 3 });
  await league.change('addLeagueTeam', { team: { name: 'Elks', bowlers: bowlersIn('Hal') } });
  expect(await refused(captain, 'setLineUp', lineUp('Eva'))).toBe('FORBIDDEN deleted');
  await expect(setting()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await mutate(await holderOf(league.id, 'seat: "Elks"'), 'setLineUp', lineUp('Hal'));
});

test("the link that starts the next season holds it, and no other link does, nor takes a deleted league's id", async () => {
  const [league, deleted] = [await openLeague(operator), await openLeague(operator)];
  await deleted.change('deleteLeague', {});
  const [secretary, other] = [await holderOf(league.id), await holderOf(league.id)];
  const next = { league: league.id, id: freshId(), name: 'Next', requestId: 'next' };
  expect(await refused(secretary, 'startNextSeason', { ...next, id: deleted.id })).toBe(
    'ALREADY_EXISTS league-taken',
  );
  await mutate(secretary, 'startNextSeason', next);
  await league.record(1, 1, 'Ana 1 1', 'Bia 1 1');
  expect(await mutate(secretary, 'startNextSeason', next, 'name version')).toEqual({
    name: 'Next',
    version: 1,
  });
  expect(await refused(other, 'deleteLeague', { league: next.id })).toBe('FORBIDDEN place');
  await mutate(secretary, 'grant', { game: 'LEAGUE', id: next.id, seat: '1' });
  expect(await mutate(secretary, 'deleteLeague', { league: next.id })).toBe(true);
});

test('a preview stores nothing, and a file says what it rescores and is undone over REST', async () => {
  const league = await openLeague(operator, { rules: { ...doubles, handicap: null } });
  await league.record(1, 1, 'Ana 100 100', 'Bia 100 100');
  await league.record(1, 2, 'Cai 90 90', 'Dan 90 90');
  const fields = 'version standings { won }';
  const [before, scores] = [await league.read(fields), await league.scores()];
  const { consequences } = await league.change(
    'declareForfeit',
    { week: 1, team: 1, preview: true },
    'consequences { team wonBefore won place }',
  );
  expect(consequences).toEqual([
    { team: 2, wonBefore: 0, won: 0, place: 1 },
    { team: 1, wonBefore: 3, won: 0, place: 2 },
  ]);
  expect(await league.read(fields)).toEqual(before);

  const path = `/bowling/leagues/${league.id}`;
  const file = 'Week,Bowler,G1,G2\n1,Cai,200,200\n2,Ana,1,2\n';
  const { body } = await operator.rest('POST', `${path}/scores`, file);
  expect(body.consequences.map(({ team, won }) => [team, won])).toEqual([
    [2, 3],
    [1, 0],
  ]);
  await league.change('amendScores', {
    scores: [{ week: 2, team: 1, game: 1, position: 1, score: { bowler: 'Ana', pins: 7 } }],
  });
  expect((await operator.rest('DELETE', `${path}/import`)).status).toBe(204);
  expect([await league.scores(), (await league.scores(2)).flat()]).toEqual([scores, ['Ana 7']]);
  expect((await operator.rest('DELETE', `${path}/import`)).body.details.reason).toBe('no-import');
});

test('a pair has practice, negative handicaps and declared forfeits from its league, also after a move', async () => {
  const handicap = { base: 160, percent: 100, least: -15 };
  const league = await openLeague(operator, { rules: { ...doubles, handicap, practiceMinutes: 10 } });
  await league.start();
  expect(await pinfall(operator, league.lanes[0], 10)).toBeNull();
  await mutate(operator, 'endPractice', { alley: league.lanes[0] });
  await bowlGame(operator, league.lanes, strikes);
  await league.expectScores([['Ana 300, Bia 300'], ['Cai 300, Dan 300']]);
  await mutate(operator, 'nextGame', { alley: league.lanes[0] });
  const [to, toSecond] = [freshId(), freshId()];
  await mutate(operator, 'transferLane', { alley: league.lanes[0], to, toSecond });
  await league.change('declareForfeit', { week: 1, team: 2, game: 2 });
  const sides = async () =>
    (await boardOn(operator, to, 'meeting { sides { forfeits handicap } }')).meeting.sides;
  await until(async () => (await sides())[1].forfeits);
  expect(await sides()).toEqual([
    { forfeits: false, handicap: -5 },
    { forfeits: true, handicap: 0 },
  ]);
  await server.restart({ PLACAR_API_KEY: key, PLACAR_LANES: '1-2' });
  expect(await refused(operator, 'updateLeague', { league: league.id, changes: { lanes: ['2', '3'] } })).toBe(
    'BAD_USER_INPUT no-lane',
  );
  await server.restart({ PLACAR_API_KEY: key, PLACAR_LANES: '' });
  // The restarts have read the lane's events again.
  const events = await ask(operator, `events(game: BOWLING, id: "${to}") { type }`);
  expect(events[0].type).toBe('PartyArrived');
});

test('an erasure finds the names that were merged into a bowler, even before they were registered, and a name in a reason', async () => {
  const person = await createPerson(operator, 'Zygo');
  const teams = [{ name: 'Owls', bowlers: bowlersIn('Zygo Zigoo Nickname') }, ...teamsIn('Cai')];
  const league = await openLeague(operator, { teams });
  const reason = 'Zygo was not eligible';
  await league.change('mergeLeagueBowlers', { keep: 'Zigoo', drop: 'Nickname' });
  await league.change('mergeLeagueBowlers', { keep: 'Zygo', drop: 'Zigoo' });
  await league.change('updateLeagueBowler', { name: 'Zygo', changes: { person } });
  await league.change('adjustPoints', { week: 1, team: 1, points: -1, reason });
  const csv = async () => (await operator.rest('GET', `/bowling/leagues/${league.id}/standings.csv`)).body;
  expect(await csv()).toContain(`"Week 1, -1: ${reason}"`);
  await erased(
    operator,
    `erasePerson(id: "${person}", ${await ticking(operator, `person: "${person}"`, reason)})`,
  );
  const events = await ask(operator, `events(game: LEAGUE, id: "${league.id}") { data }`);
  expect(JSON.stringify([events, await csv(), await league.read('removedBowlers { name }')])).not.toMatch(
    /Zygo|Zigoo|Nickname/,
  );
});
