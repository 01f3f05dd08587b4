import { openTournament } from '../club/calls.ts';
import { openLeague } from '../league/calls.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  ask,
  change,
  createMatch,
  createPerson,
  grantGame,
  grantRole,
  key,
  openLane,
  refusalOf,
} from './calls.ts';

const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);

const teams = ['Owls', 'Bats'].map((name) => ({ name, bowlers: [] }));
const listedBy = async ({ token }, filter = '') =>
  (await ask(server.as(token), `grants(first: 200 ${filter}) { nodes { id } }`)).nodes.map(({ id }) => id);

test("a secretary grants, lists and revokes their own league's links, and none outlasts their own", async () => {
  await Promise.all(['own', 'other'].map((id) => openLeague(operator, { id, teams })));
  const made = (client, more) =>
    change(client, `grant(game: LEAGUE, id: "own", ${more}) { id token expiresAt }`);
  const link = await made(operator, 'expiresInSeconds: 3600');
  const secretary = server.as(link.token);
  const terms = 'seat: "Owls", expiresInSeconds: 86400, requestId: "one"';
  const [ofDesk, captain] = [await made(operator, terms), await made(secretary, terms)];
  expect(captain.expiresAt).toBe(link.expiresAt);
  expect(await made(secretary, terms)).toEqual(captain);
  expect(await ask(server.as(captain.token), 'server { grant { seat delegates } }')).toEqual({
    grant: { seat: '1', delegates: false },
  });
  const deputy = await made(secretary, 'expiresInSeconds: 60');
  expect(Date.parse(deputy.expiresAt)).toBeLessThan(Date.parse(link.expiresAt));
  const reader = await made(server.as(deputy.token), 'readOnly: true');
  expect(reader.expiresAt).toBe(deputy.expiresAt);

  expect(await listedBy(link)).toEqual([reader.id, deputy.id, captain.id]);
  expect(await listedBy(link, `grantedBy: "${deputy.id}"`)).toEqual([reader.id]);
  expect(await listedBy(deputy)).toEqual([reader.id]);
  for (const id of ['other', 'none'])
    expect(await refusalOf(secretary, `grant(game: LEAGUE, id: "${id}") { id }`)).toBe('FORBIDDEN place');
  for (const { id } of [ofDesk, link, captain])
    expect(await refusalOf(server.as(deputy.token), `revoke(grant: "${id}")`)).toBe('FORBIDDEN operator');
  expect(await change(secretary, `revoke(grant: "${deputy.id}")`)).toBe(true);
  expect(await listedBy(link)).toEqual([captain.id]);
});

test("a lane's link ends the screen that it made, which cannot outlast it", async () => {
  const lane = await change(operator, 'grant(game: BOWLING, id: "1") { token expiresAt }');
  const holder = server.as(lane.token);
  const { id, expiresAt } = await change(
    holder,
    'grantScreen(page: "/lanes/1", game: BOWLING, id: "1") { id expiresAt }',
  );
  expect(expiresAt).toBe(lane.expiresAt);
  expect(await listedBy(lane)).toEqual([id]);
  expect(await change(holder, `revoke(grant: "${id}")`)).toBe(true);
  expect(await listedBy(lane)).toEqual([]);
});

test('a shared link is shown again to whoever may have it, and can end with a desk link that saw it', async () => {
  await openLeague(operator, { id: 'again', teams });
  const [desk, secretary] = [await grantRole(operator, 'DESK'), await grantGame(operator, 'LEAGUE', 'again')];
  const captain = (client, share, seat = 1) =>
    grantGame(client, 'LEAGUE', 'again', `seat: "${seat}", share: ${share}`);
  const unshared = await captain(operator, null);
  const first = await captain(operator, 'AGAIN');
  expect(first.id).not.toBe(unshared.id);
  for (const client of [operator, server.as(desk.token)])
    expect(await captain(client, 'AGAIN')).toEqual(first);
  const [other, own] = [
    await captain(operator, 'AGAIN', 2),
    await captain(server.as(secretary.token), 'AGAIN'),
  ];
  const newest = await captain(operator, 'ANEW');
  expect(new Set([first, other, own, newest].map(({ id }) => id)).size).toBe(4);
  expect(await captain(server.as(secretary.token), 'AGAIN')).toEqual(own);
  expect(await captain(operator, 'AGAIN')).toEqual(newest);

  const whole = await grantGame(operator, 'LEAGUE', 'again', 'share: AGAIN');
  const third = await captain(server.as(whole.token), 'ANEW', 2);
  expect(await grantGame(server.as(desk.token), 'LEAGUE', 'again', 'share: AGAIN')).toEqual(whole);
  expect(await captain(server.as(desk.token), 'AGAIN', 2)).toEqual(third);
  expect(await listedBy({ token: key }, `grantedBy: "${desk.id}"`)).toEqual([third.id, whole.id, first.id]);
  await change(operator, `revoke(grant: "${desk.id}")`);
  const left = await listedBy({ token: key });
  expect([first, whole, third, other, newest].map(({ id }) => left.includes(id))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  expect(await captain(operator, 'AGAIN', 2)).toEqual(other);
});

test("the desk is shown the secretary's own link, whose end takes a deputy's with it", async () => {
  await openLeague(operator, { id: 'deputy', teams });
  const desk = server.as((await grantRole(operator, 'DESK')).token);
  const whole = (client) => grantGame(client, 'LEAGUE', 'deputy', 'share: AGAIN');
  const secretary = await whole(desk);
  const deputy = await whole(server.as(secretary.token));
  expect(deputy.id).not.toBe(secretary.id);
  expect([await whole(desk), await whole(operator), await whole(server.as(secretary.token))]).toEqual([
    secretary,
    secretary,
    deputy,
  ]);
  await change(desk, `revoke(grant: "${secretary.id}")`);
  expect(await ask(server.as(deputy.token), 'server { reason }')).toEqual({ reason: 'revoked' });
});

test('a screen, a personal link and an entry code are shown again, and an ended code says why', async () => {
  const person = await createPerson(operator, 'Ana');
  const calls = [
    'grantScreen(page: "/ladder", share: AGAIN) { id path }',
    'grantScreen(page: "/lanes", share: AGAIN) { id path }',
    `grantPerson(person: "${person}", share: AGAIN) { id token }`,
    'grantEntry(share: AGAIN) { id token }',
    'grant(game: RPG, id: "main", readOnly: true, share: AGAIN) { id token }',
    ...['Ana', 'Bia'].map(
      (seat) => `grant(game: BOWLING, id: "2", seat: "${seat}", share: AGAIN) { id token }`,
    ),
  ];
  const made = [];
  for (const call of calls) made.push(await change(operator, call));
  expect(new Set(made.map(({ id }) => id)).size).toBe(calls.length);
  expect(await Promise.all(calls.map((call) => change(operator, call)))).toEqual(made);

  const endOf = ({ path }) => ask(server, `screenEnd(code: "${path.slice(4)}")`);
  const brief = await change(operator, 'grantScreen(page: "/ladder", expiresInSeconds: 1) { path }');
  await change(operator, `revoke(grant: "${made[0].id}")`);
  expect(await Promise.all([made[0], made[1], { path: '/tv/unknown' }].map(endOf))).toEqual([
    'REVOKED',
    null,
    null,
  ]);
  expect(await until(() => endOf(brief))).toBe('EXPIRED');
});

describe('a link says what it is for now', () => {
  const purposeOf = async ({ id }) =>
    (await ask(operator, `grantRecord(grant: "${id}") { purpose { gone party place seat } }`)).purpose;
  const named = (place, seat = null, party = false) => ({ gone: false, party, place, seat });
  const gone = (party = false) => ({ gone: true, party, place: null, seat: null });

  test('as its party moves and leaves', async () => {
    const { id } = await openLane(operator, '3', { name: 'Ana' });
    const bowler = () => grantGame(operator, 'BOWLING', '4', 'seat: "Ana", share: AGAIN');
    const [party, lane] = [
      await grantGame(operator, 'BOWLING', id),
      await grantGame(operator, 'BOWLING', '3'),
    ];
    await change(operator, 'transferLane(alley: "3", to: "4") { id }');
    const seat = await bowler();
    const all = () => Promise.all([party, lane, seat].map(purposeOf));
    expect(await all()).toEqual([named('4', null, true), named('3'), named('4', 'Ana')]);
    await change(operator, 'clearLane(alley: "4") { cleared }');
    await openLane(operator, '4', { name: 'Ana' });
    expect(await all()).toEqual([gone(true), named('3'), gone()]);
    expect((await bowler()).id).not.toBe(seat.id);
  });

  test('as its team is removed, its league deleted, and that id used again', async () => {
    const league = {
      id: 'trial',
      name: 'Trial',
      lanes: [],
      teams: [...teams, { name: 'Cats', bowlers: [] }],
    };
    await openLeague(operator, league);
    const whole = () => grantGame(operator, 'LEAGUE', 'trial', 'share: AGAIN');
    const secretary = await whole();
    const holder = server.as(secretary.token);
    const captain = await grantGame(holder, 'LEAGUE', 'trial', 'seat: "Cats"');
    const both = () => Promise.all([secretary, captain].map(purposeOf));
    await change(holder, 'removeLeagueTeam(league: "trial", team: 3) { id }');
    expect(await both()).toEqual([named('Trial'), gone()]);
    await change(holder, 'startNextSeason(league: "trial", id: "next", name: "Next") { id }');
    expect(await purposeOf(await grantGame(holder, 'LEAGUE', 'next'))).toEqual(named('Next'));

    await change(operator, 'deleteLeague(league: "trial")');
    expect(await both()).toEqual([gone(), gone()]);
    await openLeague(operator, league);
    expect(await both()).toEqual([gone(), gone()]);
    expect((await whole()).id).not.toBe(secretary.id);
    for (const call of [
      'grant(game: LEAGUE, id: "trial") { id }',
      'grantScreen(page: "/leagues/trial", game: LEAGUE, id: "trial") { id }',
      `revoke(grant: "${captain.id}")`,
    ])
      expect(await refusalOf(holder, call)).toBe('FORBIDDEN deleted');
  });

  test('in a league, a tournament, a match and an arena', async () => {
    await openLeague(operator, { id: 'named', name: 'Friday', teams });
    await openTournament(operator, {
      id: 'named',
      name: 'Open',
      entrants: [{ name: 'Ana' }, { name: 'Rui' }],
    });
    const match = await createMatch(operator, { name: 'Ana' }, { name: 'Rui' });
    await change(operator, 'createCharacter(name: "Orc", key: "orc") { id }');
    const links = [
      await grantGame(operator, 'LEAGUE', 'named', 'seat: "2"'),
      await grantGame(operator, 'TOURNAMENT', 'named', 'seat: "2"'),
      await grantGame(operator, 'CHECKERS', match, 'seat: "WHITE"'),
      await grantGame(operator, 'RPG', 'main', 'seat: "orc"'),
    ];
    await change(operator, 'renameLeagueTeam(league: "named", team: 2, name: "Cats") { id }');
    expect(await Promise.all(links.map(purposeOf))).toEqual([
      named('Friday', 'Cats'),
      named('Open', 'Rui'),
      named('Ana × Rui', 'Rui'),
      named('main', 'Orc'),
    ]);
    await change(operator, 'removeFromArena(id: "orc") { __typename }');
    expect(await purposeOf(links[3])).toEqual(gone());
  });
});
