import { startsOf } from '../../src/people/person/search.ts';
import { documentsIn } from '../support/journal.ts';
import { useServer } from '../support/server.ts';
import { ask, bowl, change, createMatch, createPerson, openLane, refusalOf } from './calls.ts';

const server = useServer();

const found = async (search) =>
  (await ask(server, `people(search: ${JSON.stringify(search)}) { nodes { name } }`)).nodes.map(
    ({ name }) => name,
  );

async function recordOf(id) {
  const fields = 'bowlerStats { name games average } bowlingGames { nodes { id } } matches { nodes { id } }';
  const { bowlerStats, bowlingGames, matches } = await ask(server, `person(id: "${id}") { ${fields} }`);
  return {
    ...bowlerStats,
    bowled: bowlingGames.nodes.length,
    matches: matches.nodes.map((match) => match.id),
  };
}

test('a search matches the start of any word, without case or accents, and its text stays text', async () => {
  const names = ['Álvaro Søren-Łukasz', "Inês D'Ávila", 'Straße 🎳', '$ne', 'Alba Alves', 'Alba Xu'];
  for (const name of names) await createPerson(server, name);
  const cases = {
    ALV: ['Alba Alves', names[0]],
    'lukasz alvaro': [names[0]],
    '  sØr ': [names[0]],
    'ine\u0302s': [names[1]],
    avila: [names[1]],
    'd’áv': [names[1]],
    strasse: [names[2]],
    '🎳': [names[2]],
    $ne: ['$ne'],
    'alb x': ['Alba Xu'],
    'x al': ['Alba Xu'],
    'alba alvez': [],
    varo: [],
    '.*': [],
  };
  for (const [search, expected] of Object.entries(cases))
    expect([search, await found(search)]).toEqual([search, expected]);
  expect(await refusalOf(server, `people(search: "${'a'.repeat(121)}") { nodes { id } }`, 'query')).toBe(
    'BAD_USER_INPUT',
  );

  const listed = [];
  for (let after = null, more = true; more;) {
    const { nodes, pageInfo } = await ask(
      server,
      `people(first: 2, after: ${JSON.stringify(after)}) { nodes { name } pageInfo { hasNextPage endCursor } }`,
    );
    listed.push(...nodes.map(({ name }) => name));
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  expect(listed).toEqual(['$ne', 'Alba Alves', 'Alba Xu', ...names.slice(0, 3)]);
  expect(
    startsOf('abc '.repeat(15).replace(/a/g, (_, at) => String.fromCharCode(97 + at / 4))).length,
  ).toBeLessThan(800);
});

test('a person is made once for a request id, and is renamed without their games changing', async () => {
  const create = 'createPerson(name: " Rui  Reis ", note: "Tuesdays", requestId: "rui") { id name note }';
  const rui = await change(server, create);
  expect([rui, await change(server, create)]).toEqual(
    Array(2).fill({ id: rui.id, name: 'Rui Reis', note: 'Tuesdays' }),
  );
  expect(await refusalOf(server, 'createPerson(name: "Other", requestId: "rui") { id }')).toBe(
    'REQUEST_ID_REUSED',
  );
  expect(await refusalOf(server, 'createPerson(name: " ") { id }')).toBe('BAD_USER_INPUT');
  const start = () => createMatch(server, { person: rui.id }, {}, 'requestId: "first match"');
  const match = await start();

  const update = (changes) => change(server, `updatePerson(id: "${rui.id}", ${changes}) { name note }`);
  expect(await update('name: "Rui Costa"')).toEqual({ name: 'Rui Costa', note: 'Tuesdays' });
  expect(await update('note: null')).toEqual({ name: 'Rui Costa', note: null });
  expect([await found('reis'), await found('costa')]).toEqual([[], ['Rui Costa']]);
  expect(await start()).toBe(match);
  expect(await ask(server, `match(id: "${match}") { black { name person } }`)).toEqual({
    black: { name: 'Rui Reis', person: rui.id },
  });
  expect(await ask(server, 'person(id: "nobody") { id }')).toBeNull();
});

test('two namesakes have their own averages, and the name keeps all its games', async () => {
  const [one, two] = [await createPerson(server, 'Ana'), await createPerson(server, 'Ana')];
  for (const [alley, person, pins] of [
    ['1', one, 4],
    ['2', two, 2],
    ['3', undefined, 3],
  ]) {
    await openLane(server, alley, { name: 'Ana', person });
    await bowl(server, alley, 'Ana', pins);
  }
  await change(server, 'nextGame(alley: "1") { id }');
  await bowl(server, '1', 'ana', 3);
  expect(await recordOf(one)).toMatchObject({ games: 2, average: 70 });
  expect(await recordOf(two)).toMatchObject({ games: 1, average: 40 });
  expect(await ask(server, 'bowlerStats(name: "Ana") { games average }')).toEqual({ games: 4, average: 60 });

  const add = (person) =>
    refusalOf(server, `addBowler(alley: "1", bowler: { name: "B", person: "${person}" }) { id }`);
  expect(await add(one)).toBe('ALREADY_EXISTS person-taken');
  expect(await add('Ana')).toBe('NOT_FOUND no-person');
  const both = `createMatch(black: { person: "${one}" }, white: { person: "${one}" }) { id }`;
  expect(await refusalOf(server, both)).toBe('BAD_USER_INPUT same-person');
  expect(await refusalOf(server, `createMatch(black: { person: "${one}", bot: 1 }) { id }`)).toBe(
    'BAD_USER_INPUT computer',
  );
});

test("a merge gives the dropped person's games to the kept one, along a chain and from either side at once", async () => {
  const [a, b, c] = await Promise.all(['Mia A', 'Mia B', 'Mia C'].map((name) => createPerson(server, name)));
  await openLane(server, 'm', { name: 'Mia', person: a });
  await bowl(server, 'm', 'Mia', 1);
  const match = await createMatch(server, {}, { person: b });
  const merge = (keep, drop) => `mergePeople(keep: "${keep}", drop: "${drop}") { id }`;
  expect(await change(server, merge(b, a))).toEqual({ id: b });
  expect(await change(server, merge(b, a))).toEqual({ id: b });
  expect(await refusalOf(server, merge(b, b))).toBe('BAD_USER_INPUT');

  await Promise.all([merge(b, c), merge(c, b)].map((field) => server.post(`mutation { ${field} }`)));
  const { id: kept, name, formerIds } = await ask(server, `person(id: "${a}") { id name formerIds }`);
  expect([kept, ...formerIds].sort()).toEqual([a, b, c].sort());
  expect(await found('mia')).toEqual([name]);
  for (const id of [a, b, c])
    expect(await recordOf(id)).toEqual({ name, games: 1, average: 20, bowled: 1, matches: [match] });
});

test("a name's past games are given to a person, but not another person's, and one can be taken back", async () => {
  const [leo, other] = [await createPerson(server, 'Leo Lima'), await createPerson(server, 'Leo')];
  await openLane(server, 'g', { name: 'Leo' });
  for (let game = 0; game < 27; game++) {
    await bowl(server, 'g', 'Leo', 2);
    await change(server, 'nextGame(alley: "g") { id }');
  }
  await openLane(server, 'h', { name: 'L', member: 'LEO' }, { name: 'Leo', person: other });
  for (const name of ['L', 'Leo']) await bowl(server, 'h', name, 2);
  const [over] = [await createMatch(server, {}, { name: 'leo' }), await createMatch(server, { name: 'Leo' })];
  await change(server, `resign(match: "${over}", side: BLACK) { id }`);

  const give = `giveGames(name: "Leo", person: "${leo}", requestId: "gift")`;
  expect([await change(server, give), await change(server, give)]).toEqual([29, 0]);
  expect(await recordOf(leo)).toMatchObject({ games: 28, matches: [over] });
  expect(await recordOf(other)).toMatchObject({ games: 1 });

  const games = (await ask(server, 'bowlingGames(alley: "g") { nodes { id } }')).nodes.map(({ id }) => id);
  const fields = games
    .slice(0, 10)
    .flatMap((id) => [`voidGame(id: "${id}") { id }`, `giveGame(id: "${id}") { id }`]);
  await Promise.all(fields.map((field) => change(server, field)));
  await change(server, `giveSide(match: "${over}", side: WHITE) { id }`);
  expect(await recordOf(leo)).toMatchObject({ games: 18, bowled: 18, matches: [] });
  const rows = (await documentsIn(server.databaseUrl, 'bowlingGames')).filter(({ _id }) =>
    games.slice(0, 10).includes(_id),
  );
  expect(rows.map(({ counted, person }) => [counted, person])).toEqual(Array(10).fill([false, undefined]));
});

test('a download has the person, their games ball by ball and their matches as PDN', async () => {
  const id = await createPerson(server, 'Zé "Z"', 'left-handed');
  await openLane(server, 'd', { name: 'Zé', person: id, team: 'Pins' });
  await bowl(server, 'd', 'Zé', 4);
  const matches = [];
  for (let count = 0; count < 26; count++)
    matches.unshift(await createMatch(server, { bot: 1 }, { person: id }, 'variant: BRAZILIAN'));
  const { status, headers, body } = await server.rest('GET', `/people/${id}/data`);
  expect([status, headers['content-disposition']]).toEqual([200, 'attachment; filename="placar-data.json"']);
  expect(body.person).toMatchObject({ id, name: 'Zé "Z"', note: 'left-handed' });
  const frame = Array(2).fill({ pins: 4, foul: false, standing: null });
  expect(body.bowling).toMatchObject([
    { name: 'Zé', team: 'Pins', total: 80, frames: Array(10).fill(frame) },
  ]);
  expect(body.checkers.map((match) => match.id).sort()).toEqual(matches.sort());
  expect(body.checkers[0]).toMatchObject({ side: 'WHITE', pdn: expect.stringContaining('[White "Zé') });
  expect((await server.rest('GET', '/people/nobody/data')).status).toBe(404);
});

test('a new screen does not share an old result that has a list in it, and the old screen catches up', async () => {
  const id = await createPerson(server, 'Listed');
  await change(server, `challenge(variant: ENGLISH, person: "${id}") { id }`);
  const lobby = 'subscription { lobby { challenges { by { matches(first: 2) { nodes { id } } } } } }';
  const matches = async (screen) => (await screen.next()).lobby.challenges[0].by.matches.nodes;
  const old = server.follow(lobby);
  expect(await matches(old)).toEqual([]);
  // A match that was made with the person in it would end the challenge.
  const match = await createMatch(server, {});
  await change(server, `giveSide(match: "${match}", side: BLACK, person: "${id}") { id }`);
  expect([await matches(server.follow(lobby)), await matches(old)]).toEqual([
    [{ id: match }],
    [{ id: match }],
  ]);
});
