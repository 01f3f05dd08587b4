import { randomUUID } from 'node:crypto';
import { mutate, refused } from '../league/calls.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { ask, createMatch, createPerson, erased, key } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' });
const desk = server.as(key);

const game = (name, round) =>
  `[Black "${name}"]\n[White "Rui"]\n[Round "${round}"]\n[GameType "21"]\n1. 11-15 1-0\n\n`;
const games = (name, ...rounds) => rounds.map((round) => game(name, round)).join('');

async function bring(pdn, more = {}) {
  const report = await mutate(desk, 'importPdn', { pdn, ...more }, 'import skipped matches { id }');
  return { ...report, ids: report.matches.map(({ id }) => id) };
}

const idsIn = ({ nodes }) => nodes.map(({ id }) => id).sort();
const archived = async (name, client = desk) =>
  idsIn(await ask(client, `archive(player: "${name}") { nodes { id } }`));
const remove = (matches, requestId = undefined) =>
  mutate(desk, 'removeImportedMatches', { matches, requestId });
const counts = (name, id, requestId = undefined) =>
  mutate(desk, name, { import: id, requestId }, 'stored undone');
const removed = async (client = desk) =>
  (await ask(client, 'deletedItems(game: CHECKERS) { nodes { id name } }')).nodes;

test('a removed match leaves every list and download, and comes back whole, also after an export', async () => {
  const name = freshId();
  const person = await createPerson(desk, name);
  const [match] = (await bring(games(name, 1, 2))).ids;
  await mutate(desk, 'giveSide', { match, side: 'BLACK', person });
  const everywhere = async (client) => [
    await client.call(`{
      match(id: "${match}") { pdn createdAt black { person } }
      archive(player: "${name}") { nodes { id } }
      matches(player: "${name}") { nodes { id } }
      all: matches(imported: true) { nodes { id } }
      person(id: "${person}") { matches { nodes { id } } }
    }`),
    (await client.rest('GET', `/checkers/games.pdn?player=${name}`)).body,
    JSON.stringify((await client.rest('GET', `/people/${person}/data`)).body).includes(match),
  ];
  const before = await everywhere(desk);
  expect(before[2]).toBe(true);

  expect(await remove([match, match.toUpperCase()])).toBe(1);
  const without = await everywhere(desk);
  expect(JSON.stringify(without)).not.toContain(match);
  expect(without).toEqual([
    expect.objectContaining({ match: null }),
    expect.not.stringContaining('[Round "1"]'),
    false,
  ]);
  expect(await ask(server, `events(game: CHECKERS, id: "${match}") { type }`)).toEqual([]);
  expect(await refused(desk, 'giveSide', { match, side: 'WHITE', person })).toBe('NOT_FOUND removed');

  await served(await imported(await exported(server.databaseUrl)), async (copy) => {
    expect(await everywhere(copy)).toEqual(without);
    expect(await removed(copy)).toEqual([{ id: match, name: `${name} × Rui` }]);
    expect(await mutate(copy, 'restoreImportedMatches', { matches: [match] })).toBe(1);
    expect([await everywhere(copy), await removed(copy)]).toEqual([before, []]);
  });
});

test('a gift that is taken back while its import is undone does not return with the games', async () => {
  const name = freshId();
  const [person, rui] = [await createPerson(desk, 'Someone Else'), await createPerson(desk, 'Rui')];
  const {
    import: id,
    ids: [match],
  } = await bring(game(name, 1));
  await mutate(desk, 'giveSide', { match, side: 'WHITE', person: rui });
  expect(await mutate(desk, 'giveGames', { name, person })).toBe(1);
  await counts('undoImport', id);
  const { gifts, ...rest } = await ask(
    desk,
    `person(id: "${person}") { gifts { id } opponents { id } latest { text } }`,
  );
  expect(rest).toEqual({ opponents: [], latest: [] });
  expect(await mutate(desk, 'takeGamesBack', { person, gift: gifts[0].id })).toBe(1);
  expect(await ask(server, `events(game: CHECKERS, id: "${match}") { type }`)).toEqual([]);
  await counts('restoreImport', id);
  expect(await ask(desk, `match(id: "${match}") { black { name person } white { person } }`)).toEqual({
    black: { name, person: null },
    white: { person: rui },
  });
});

test('a list with a played or an unknown match, or with too many, is refused whole', async () => {
  const name = freshId();
  const { ids } = await bring(game(name, 1));
  const refusal = (...more) => refused(desk, 'removeImportedMatches', { matches: [...ids, ...more] });
  expect([
    await refusal(await createMatch(desk, {})),
    await refusal(randomUUID()),
    await refusal('nonsense'),
    await refusal(...Array.from({ length: 1000 }, randomUUID)),
    await refused(desk, 'undoImport', { import: randomUUID() }),
    await refused(desk, 'importPdn', { pdn: game(name, 2), import: 'nonsense' }),
  ]).toEqual([
    'BAD_USER_INPUT played-here',
    'NOT_FOUND',
    'NOT_FOUND',
    'BAD_USER_INPUT',
    'NOT_FOUND no-import',
    'BAD_USER_INPUT',
  ]);
  expect(await archived(name)).toEqual(ids);
});

test('a late repeat gives its first answer, and takes back nothing that was done since', async () => {
  const [name, importing, removing, undoing] = [freshId(), freshId(), freshId(), freshId()];
  const first = await bring(games(name, 1, 2), { requestId: importing });
  expect([await remove(first.ids, removing), await remove(first.ids)]).toEqual([2, 0]);
  expect(await bring(games(name, 1, 2), { requestId: importing })).toEqual(first);
  expect(await archived(name)).toEqual([]);
  await mutate(desk, 'restoreImportedMatches', { matches: first.ids });
  expect(await remove(first.ids, removing)).toBe(2);
  expect(
    await refused(desk, 'removeImportedMatches', { matches: first.ids.slice(1), requestId: removing }),
  ).toBe('REQUEST_ID_REUSED');
  await counts('undoImport', first.import, undoing);
  await counts('restoreImport', first.import);
  expect(await counts('undoImport', first.import, undoing)).toEqual({ stored: 2, undone: 0 });
});

test('undoing an import of several calls removes what it stored, and nothing that it skipped', async () => {
  const name = freshId();
  const played = await createMatch(desk, { name });
  const { pdn } = await mutate(desk, 'resign', { match: played, side: 'BLACK' }, 'pdn');
  const earlier = await bring(game(name, 1));
  const first = await bring(`${games(name, 1, 2)}${pdn}`);
  const second = await bring(games(name, 3, 4), { import: first.import });
  expect([first.skipped, second.import]).toEqual([2, first.import]);
  await remove([second.ids[1]]);
  const before = await archived(name);

  expect(await counts('undoImport', first.import)).toEqual({ stored: 0, undone: 2 });
  expect(await archived(name)).toEqual([played, ...earlier.ids].sort());
  const [latest] = (await ask(desk, 'imports { nodes { id matches { nodes { id } } } }')).nodes;
  expect([latest.id, idsIn(latest.matches)]).toEqual([first.import, [first.ids[1], second.ids[0]].sort()]);
  expect(await counts('restoreImport', first.import)).toEqual({ stored: 2, undone: 0 });
  expect(await archived(name)).toEqual(before);
});

test('a removed game is imported again as the same match, and is then the later import’s', async () => {
  const name = freshId();
  const first = await bring(games(name, 1, 2));
  const { pdn } = await ask(desk, `match(id: "${first.ids[0]}") { pdn }`);
  await counts('undoImport', first.import);
  const again = await bring(pdn);
  expect(again).toMatchObject({ skipped: 0, ids: [first.ids[0]] });
  expect(await counts('restoreImport', first.import)).toEqual({ stored: 1, undone: 0 });
  await counts('undoImport', first.import);
  expect(await archived(name)).toEqual(again.ids);
  expect(await ask(desk, `import(id: "${(await bring(pdn)).import}") { id }`)).toBeNull();
});

test('a copy that was removed as a double stays out when its game comes once more', async () => {
  const name = freshId();
  const { ids } = await bring(games(name, 1, 1));
  await remove([ids[0]]);
  expect(await bring(game(name, 1))).toMatchObject({ skipped: 1, ids: [ids[1]] });
  expect((await bring(games(name, 1, 1))).skipped).toBe(1);
  expect(await archived(name)).toEqual(ids.toSorted());
});

test('an erasure reaches a removed match, and importing it again does not bring the name back', async () => {
  const name = freshId();
  const { ids } = await bring(game(name, 1));
  await remove(ids);
  await erased(desk, `eraseName(name: "${name}")`);
  expect((await removed())[0].name).toMatch(/^Anon \w+ × Rui$/);
  const rowIn = (url) => withDatabase(url, (db) => db.collection('matches').findOne({ _id: ids[0] }));
  expect(await rowIn(server.databaseUrl)).toEqual(
    await rowIn(await imported(await exported(server.databaseUrl))),
  );
  expect(await bring(game(name, 1))).toMatchObject({ skipped: 0, ids });
  expect([await archived(name), await archived('anon')]).toEqual([[], ids]);
  expect(await exported(server.databaseUrl)).not.toContain(name);
});
