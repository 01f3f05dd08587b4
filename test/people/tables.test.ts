import { kindsOf } from '../../src/api/catalogue.ts';
import { eventsBetween } from '../../src/engine/read/snapshots.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { acceptCommand } from '../../src/library/game/rules.ts';
import { modules } from '../../src/modules.ts';
import { afterGames, newcomer } from '../../src/people/ratings/glicko.ts';
import { member, ratedMatch } from '../club/calls.ts';
import { exported, imported } from '../operating/backups.ts';
import { documentsIn } from '../support/journal.ts';
import { TestServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { ask, change, collectionsWith, erased, key, refusalOf } from './calls.ts';
import { raceCalled, ratedTable, sitDown, tablesOf } from './race.ts';

const settings = { PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' };
/** Three of the names are those of a checkers ladder and of lists in the download. */
const serving = (friendly = { rated: false, pages: undefined }) => [
  ...modules,
  ...['race', 'ratings'].map((name) => moduleOf(raceCalled(name))),
  moduleOf(raceCalled('english', { bot: undefined })),
  moduleOf(raceCalled('tables', friendly)),
];
const server = useServer(settings);
let engine;
const lender = {
  name: 'lender',
  kinds: [],
  resolvers: [],
  background: (node) => ((engine = node.engine), []),
};
server.modules = [...serving(), { ...lender, shared: true }];
const operator = server.as(key);

const members = (...names) => Promise.all(names.map((name) => member(operator, name)));
const allDone = (url = server.databaseUrl) =>
  until(async () => (await documentsIn(url, 'tasks')).every(({ type }) => /\.(timer|bots)$/.test(type)));
const ratingsOf = async ({ id }, client = server) =>
  (await ask(client, `person(id: "${id}") { gameRatings { game value games } }`)).gameRatings;
const ladder = async (game, among) =>
  (await ask(server, `${game}Ladder { nodes { person { id name } rating { games } } }`)).nodes
    .filter(({ person }) => among.some(({ id }) => id === person.id))
    .map(({ person, rating }) => `${person.name} ${rating.games}`);
const againstNewcomers = (...scores) =>
  afterGames(
    newcomer,
    scores.map((score) => [newcomer, score]),
  ).value;

test('a finished table rates each member against each other, and is on their page, the ladder and the download', async () => {
  const all = await members('Ana', 'Bia', 'Caio');
  const [ana, bia, caio] = all;
  const table = await sitDown(server, [...all, 'Guest']);
  await table.give(0, 'AddBot');
  expect(await tablesOf(server, bia, 'id status place page')).toEqual([
    { id: table.id, status: 'PLAYING', place: null, page: `/race/?table=${table.id}` },
  ]);
  // Caio's bot wins for him, and the bot of the last seat has no place.
  await table.cheer(0);
  await table.give(2, 'Leave');
  await table.end('P3 P4 P1=P2');
  await allDone();

  const [tied, last] = [againstNewcomers(0.5, 1), againstNewcomers(0, 0)];
  expect(await Promise.all(all.map((each) => ratingsOf(each)))).toEqual(
    [tied, tied, last].map((value) => [{ game: 'race', value, games: 1 }]),
  );
  expect((await ladder('race', all)).slice(2)).toEqual(['Caio 1']);
  expect(await tablesOf(server, caio, 'status place page ratingChange { before after }')).toEqual([
    { status: 'OVER', place: 5, page: null, ratingChange: { before: 1500, after: last } },
  ]);
  const { tables, tableRatings } = (await ana.rest('GET', `/people/${ana.id}/data`)).body;
  const [at, human] = [expect.any(String), { bot: false, left: false }];
  expect(tables).toEqual([
    {
      game: 'race',
      id: table.id,
      status: 'OVER',
      createdAt: at,
      endedAt: at,
      seat: 'P1',
      place: 2,
      ratingChange: { before: 1500, after: tied },
      players: [
        { ...human, seat: 'P1', name: 'Ana', place: 2 },
        { ...human, seat: 'P2', name: 'Bia', place: 2 },
        { ...human, seat: 'P3', name: 'Caio', place: 5, left: true },
        { ...human, seat: 'P4', name: 'Guest', place: 1 },
        { ...human, seat: 'P5', name: 'Bot 1', place: 4, bot: true },
      ],
    },
  ]);
  expect(tableRatings).toMatchObject([{ game: 'race', value: tied, games: 1 }]);
  expect(await ask(operator, `person(id: "${ana.id}") { latest { what text } }`)).toEqual({
    latest: [{ what: 'sitter', text: 'race: Ana, Bia, Caio, Guest, Bot 1' }],
  });
  expect(await refusalOf(operator, `removePerson(id: "${ana.id}")`)).toBe('IN_USE has-played');
});

test('a table with one member, an abandoned one and one of a game that is not rated change no rating', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  await (await sitDown(server, [ana, 'Guest'])).end('P1 P2');
  await (await sitDown(server, [ana, bia], { game: 'tables' })).end('P1 P2');
  const abandoned = await sitDown(server, [ana, bia]);
  await abandoned.cheer(0);
  for (const from of [0, 1]) await abandoned.give(from, 'Leave');
  await until(async () => (await tablesOf(ana, ana, 'status'))[0].status === 'ABANDONED');
  await allDone();
  expect([await ratingsOf(ana), await tablesOf(ana, ana, 'game place ratingChange { after }')]).toEqual([
    [],
    [
      { game: 'race', place: null, ratingChange: null },
      { game: 'tables', place: 1, ratingChange: null },
      { game: 'race', place: 1, ratingChange: null },
    ],
  ]);
  expect((await operator.refusal('{ tablesLadder { nodes { __typename } } }')).code).toBe(
    'GRAPHQL_VALIDATION_FAILED',
  );
});

test('a forfeit is rated', async () => {
  const both = await members('Ana', 'Bia');
  const table = await sitDown(server, both, { game: 'english' });
  await table.cheer(0);
  await table.give(0, 'Leave');
  await allDone();
  expect(await ladder('english', both)).toEqual(['Bia 1', 'Ana 1']);
});

test("no game's name takes a ladder of checkers or a list of the download", async () => {
  const both = await members('Ana', 'Bia');
  const [ana, bia] = both;
  await ratedMatch(ana, bia);
  for (const game of ['english', 'ratings']) await ratedTable(server, [bia, ana], { game });
  const checkers = await ask(
    server,
    'ladder(variant: ENGLISH) { nodes { person { name } rating { games } } }',
  );
  expect(checkers.nodes.map(({ person, rating }) => `${person.name} ${rating.games}`)).toEqual([
    'Ana 1',
    'Bia 1',
  ]);
  expect(await ladder('english', both)).toEqual(['Bia 1', 'Ana 1']);
  expect((await ana.rest('GET', `/people/${ana.id}/data`)).body).toMatchObject({
    ratings: [{ variant: 'ENGLISH' }],
    tables: [{ game: 'ratings' }, { game: 'english' }],
    tableRatings: [{ game: 'english' }, { game: 'ratings' }],
  });
});

test('the public and other members get no code of an unlisted table, not even in a cursor', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const listed = await ratedTable(server, [ana, bia]);
  const { id } = await sitDown(server, [ana], { unlisted: true });
  const first = async (client, after = null) =>
    (
      await ask(
        client,
        `person(id: "${ana.id}") { tables(first: 1, after: ${JSON.stringify(after)}) { nodes { id } pageInfo { endCursor } } }`,
      )
    ).tables;
  const [own, desks, publics, bias] = await Promise.all(
    [ana, operator, server, bia].map((each) => first(each)),
  );
  const second = await first(ana, own.pageInfo.endCursor);
  expect([own.nodes, second.nodes]).toEqual([[{ id }], [{ id: listed }]]);
  expect([desks, publics, bias]).toEqual([own, second, second]);
});

test('merged people win nothing from each other, and an import rates nothing again or anew', async () => {
  const all = await members('Keep', 'Drop', 'Other', 'Twin', 'Double');
  const [keep, drop, other, twin, double] = all;
  await ratedTable(server, [drop, other], { game: 'ratings' });
  const three = await sitDown(server, [keep, other, drop], { unlisted: true });
  const two = await sitDown(server, [twin, double], { unlisted: true });
  const pairs = [`keep: "${keep.id}", drop: "${drop.id}"`, `keep: "${twin.id}", drop: "${double.id}"`];
  for (const pair of pairs) await change(operator, `mergePeople(${pair}) { id }`);
  await three.end('P1 P3 P2');
  await two.end('P1 P2');
  await (await sitDown(server, [keep, other], { game: 'tables' })).end('P1 P2');
  await allDone();
  expect(await ratingsOf(keep)).toEqual([
    { game: 'race', value: againstNewcomers(1, 1), games: 1 },
    { game: 'ratings', value: againstNewcomers(1), games: 1 },
  ]);
  expect([await ladder('ratings', all), await tablesOf(keep, keep, 'game')]).toEqual([
    ['Keep 1', 'Other 1'],
    ['tables', 'race', 'ratings'].map((game) => ({ game })),
  ]);
  await change(operator, `separatePeople(${pairs[1]}) { id }`);

  // The copy has made its friendly game a rated one.
  const known = serving({});
  const ofRatings = async (url) =>
    (await documentsIn(url, 'events')).filter(({ stream }) => stream.startsWith('rating:')).length;
  const url = await imported(
    await exported(server.databaseUrl, undefined, kindsOf(known)),
    undefined,
    kindsOf(known),
  );
  expect((await documentsIn(url, 'tasks')).some(({ type }) => type === 'own-games.rating')).toBe(true);
  const copy = Object.assign(new TestServer({ ...settings, DATABASE_URL: url }), { modules: known });
  await copy.start();
  try {
    await allDone(url);
    expect([await ofRatings(url), await ratingsOf(keep, copy), await ratingsOf(twin, copy)]).toEqual([
      await ofRatings(server.databaseUrl),
      await ratingsOf(keep),
      [],
    ]);
  } finally {
    await copy.stop();
  }
});

test('places that changed rules give are shown once accepted, and the ratings stay', async () => {
  const [ana, bia] = await members('Ana', 'Bia');
  const id = await ratedTable(server, [ana, bia]);
  const before = await ratingsOf(ana);
  const reversed = raceCalled('race', { outcome: ({ places }) => places && { places: places.toReversed() } });
  const accept = kindsOf([moduleOf(reversed)])[0].decide;
  const race = kindsOf(server.modules).find(({ name }) => name === 'race');
  jest.spyOn(race, 'decide').mockImplementationOnce(accept);
  await engine.execute(race, id, acceptCommand);
  await allDone();
  expect([await tablesOf(ana, ana, 'place'), await ratingsOf(ana)]).toEqual([[{ place: 2 }], before]);
});

test('people cannot be separated once a table has moved the rating that the dropped one brought', async () => {
  const [keep, drop, other] = await members('Keep', 'Drop', 'Other');
  await ratedTable(server, [drop, other]);
  const pair = `keep: "${keep.id}", drop: "${drop.id}"`;
  await change(operator, `mergePeople(${pair}) { id }`);
  await ratedTable(server, [keep, other]);
  expect(await refusalOf(operator, `separatePeople(${pair}) { id }`)).toBe('IN_USE rated-since');
});

test('erasing a person takes their names from all that tables store, and leaves those of namesakes', async () => {
  const [zoe, bia] = await members('Zoé Lins', 'Bia');
  const over = await sitDown(server, [zoe, bia]);
  // So many events leave a snapshot.
  for (let cheers = 0; cheers < eventsBetween / 2; cheers++)
    await Promise.all([over.cheer(0), over.cheer(1, 'Go, Zoé Lins')]);
  await over.end('P1 P2');
  const rematch = await over.give(0, 'Rematch');
  const nicknamed = await change(zoe, 'raceJoin(unlisted: true, name: "Zozoca") { id }');
  await change(zoe, `raceLeave(id: "${nicknamed.id}") { id }`);
  await allDone();
  const theirs = /Zoé|Zozoca/i;
  await until(async () => (await collectionsWith(server.databaseUrl, theirs)).includes('snapshots'));
  await erased(operator, `erasePerson(id: "${zoe.id}")`);
  expect(await collectionsWith(server.databaseUrl, theirs)).toEqual([]);
  const stored = (await documentsIn(server.databaseUrl, 'events')).filter(
    ({ stream }) => stream === `race:${over.id}`,
  );
  // The checksum of a state that had the name would confirm a guess at it.
  expect([stored.length > eventsBetween, stored.filter(({ data }) => data.includes('marks'))]).toEqual([
    true,
    [],
  ]);
  const shown = (id) =>
    ask(operator, `race(id: "${id}") { names cheers { by } seating { sitters { name } } }`);
  const neutral = expect.stringMatching(/^Anon /);
  expect([(await shown(over.id)).names, (await shown(rematch.id)).names]).toEqual([
    [neutral, 'Bia'],
    [neutral],
  ]);
  expect(await ladder('race', [zoe, bia])).toEqual(['Bia 1']);

  const [ugo, namesake] = await members('Ugo', 'Ugo');
  const tables = [];
  for (const player of [ugo, namesake, 'Ugo']) {
    const table = await sitDown(server, [player, bia]);
    await table.cheer(0);
    await table.end('P1 P2');
    tables.push(table.id);
  }
  await allDone();
  await erased(operator, `erasePerson(id: "${ugo.id}")`);
  const results = await ask(operator, 'results(first: 200) { data }');
  const namesAt = async (id) => {
    const { names, cheers, seating } = await shown(id);
    const [cheered, ended] = results.filter(({ data }) => data.id === id).map(({ data }) => data);
    return [...new Set([names[0], cheers[0].by, seating.sitters[0].name, cheered.by, ended.players[0].name])];
  };
  expect(await Promise.all(tables.map(namesAt))).toEqual([[neutral], ['Ugo'], ['Ugo']]);
});
