import { NoticeBoard } from '../../src/people/notices/board.ts';
import { openTournament } from '../club/calls.ts';
import { openLeague } from '../league/calls.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  ask,
  bowl,
  change,
  createMatch,
  createPerson,
  erased,
  grantPerson,
  idsIn,
  key,
  openLane,
  refusalOf,
} from './calls.ts';

const server = useServer({ PLACAR_API_KEY: key });
const desk = server.as(key);

const fields =
  'id name note formerIds bowlerStats { games average } latest { what text } gifts { games } merged { id note }';
const recordOf = (id, client = desk) => ask(client, `person(id: "${id}") { ${fields} }`);
const holderOf = async ({ token }, node = server) =>
  (await ask(node.as(token), 'server { person { id } }')).person?.id;
const pair = (call, keep, drop, more = '') => `${call}(keep: "${keep}", drop: "${drop}" ${more}) { note }`;

async function bowled(alley, bowler, pins) {
  await openLane(desk, alley, bowler);
  await bowl(desk, alley, bowler.name, pins);
}

async function finished(black, white) {
  const match = await createMatch(desk, black, white);
  await change(desk, `resign(match: "${match}", side: BLACK) { id }`);
  return match;
}

test('people with just a name come first, and then those with a name like it', async () => {
  const longer = ['A', 'B', 'C', 'D', 'E', 'F', 'G'].map((letter) => `Maria ${letter}. Silva`);
  const names = [...longer, 'Maria Silva', 'Maria Silvas', 'Silva, Maria', 'Mario Silva', 'Fábio', 'Fabiana'];
  await Promise.all(names.map((name) => createPerson(desk, name)));
  const like = async (name) =>
    (await ask(desk, `peopleLike(name: "${name}") { name }`)).map((each) => each.name);
  expect(await like(' maria  SILVA')).toEqual(['Maria Silva', 'Maria Silvas', 'Silva, Maria']);
  expect(await like('Maira Silva')).toEqual(['Maria Silva', 'Silva, Maria']);
  for (const name of ['Fabio', 'Fabbio']) expect(await like(name)).toEqual(['Fábio']);
  for (const name of ['', '.*', 'Maria']) expect(await like(name)).toEqual([]);
});

test('a person made by mistake is removed with their links, and is restored or erased', async () => {
  const id = await createPerson(desk, 'Zeca Erro', 'a slip');
  const [before, link] = [await recordOf(id), await grantPerson(desk, id)];
  const remove = (requestId) => change(desk, `removePerson(id: "${id}", requestId: "${requestId}")`);
  expect([await remove('first'), await remove('again')]).toEqual([true, true]);
  expect([
    await recordOf(id),
    await idsIn(desk, 'people(search: "zeca")'),
    await idsIn(desk, 'removedPeople'),
  ]).toEqual([null, [], [id]]);
  expect(await ask(server.as(link.token), 'server { reason }')).toEqual({ reason: 'revoked' });
  expect(await refusalOf(desk, `grantPerson(person: "${id}") { id }`)).toBe('NOT_FOUND no-person');

  await change(desk, `restorePerson(id: "${id}") { id }`);
  const second = await grantPerson(desk, id);
  await remove('first');
  expect([await recordOf(id), await holderOf(second)]).toEqual([before, id]);
  expect([await idsIn(desk, 'people(search: "zeca")'), await idsIn(desk, 'removedPeople')]).toEqual([
    [id],
    [],
  ]);

  await remove('last');
  await erased(desk, `erasePerson(id: "${id}")`);
  expect(await idsIn(desk, 'removedPeople')).toEqual([]);
  expect(await refusalOf(desk, `restorePerson(id: "${id}") { id }`)).toBe('NOT_FOUND no-person');
  expect(await exported(server.databaseUrl)).not.toContain('Zeca');
});

test.each([
  ['bowler', 'Rui: 20', (person) => bowled('held', { name: 'Rui', person }, 1)],
  ['player', 'Rui × Eva', (person) => createMatch(desk, { person }, { name: 'Eva' })],
  [
    'league bowler',
    'Friday',
    (person) =>
      openLeague(desk, {
        name: 'Friday',
        teams: [
          { name: 'Owls', bowlers: [{ name: 'Rui', person }] },
          { name: 'Bats', bowlers: [] },
        ],
      }),
  ],
  ['entrant', 'Open', (person) => openTournament(desk, { name: 'Open', entrants: [{ person }] })],
])('someone who has played as %s is not removed, and the refusal says so', async (what, text, play) => {
  const id = await createPerson(desk, 'Rui');
  await play(id);
  expect(await desk.refusal(`mutation { removePerson(id: "${id}") }`)).toMatchObject({
    code: 'IN_USE',
    details: { holds: [what] },
  });
  expect((await recordOf(id)).latest).toEqual([{ what, text }]);
});

test("a person's latest games are read while their league and tournament are being deleted", async () => {
  const person = await createPerson(desk, 'Teo');
  const teams = [
    { name: 'Owls', bowlers: [{ name: 'Teo', person }] },
    { name: 'Bats', bowlers: [] },
  ];
  const league = await openLeague(desk, { teams });
  const tournament = await openTournament(desk, { entrants: [{ person }] });
  const counts = new Set();
  const read = async () =>
    counts.add((await ask(desk, `person(id: "${person}") { latest { what } }`)).latest.length);
  for (let round = 0; round < 10; round++)
    for (const step of ['delete', 'restore']) {
      const calls = [league.change(`${step}League`), tournament.change(`${step}Tournament`)];
      await Promise.all([...calls, read(), read(), read()]);
      await read();
    }
  expect([...counts]).toEqual(expect.arrayContaining([0, 2]));
});

test('a merge keeps both notes, and taken back it leaves each record and link as it was, through an import too', async () => {
  const [a, b, c] = await Promise.all(
    ['Tuesdays', 'the younger', 'Tuesdays'].map((note) => createPerson(desk, 'Bia', note)),
  );
  await bowled('a', { name: 'Bia', person: a }, 1);
  await bowled('b', { name: 'Bia', person: b }, 4);
  await finished({ person: c }, { name: 'Eva' });
  const all = (client) => Promise.all([a, b, c].map((id) => recordOf(id, client)));
  const [before, link] = [await all(), await grantPerson(desk, c)];

  const first = pair('mergePeople', b, c, 'requestId: "first"');
  expect(await change(desk, first)).toEqual({ note: 'the younger; Tuesdays' });
  expect(await change(desk, pair('separatePeople', b, c))).toEqual({ note: 'the younger' });
  await change(desk, first);
  expect([await all(), await holderOf(link)]).toEqual([before, c]);

  expect(await change(desk, pair('mergePeople', a, c))).toEqual({ note: 'Tuesdays' });
  await change(desk, pair('mergePeople', b, a));
  expect(await recordOf(c)).toMatchObject({
    id: b,
    bowlerStats: { average: 50 },
    merged: [{ id: a, note: 'Tuesdays' }],
  });
  expect(await holderOf(link)).toBe(b);
  expect(await refusalOf(desk, pair('separatePeople', b, c))).toBe('STALE not-merged');
  await change(desk, pair('separatePeople', b, a));
  expect(await holderOf(link)).toBe(a);
  const last = pair('separatePeople', a, c, 'requestId: "last"');
  expect([await change(desk, last), await change(desk, last)]).toEqual(Array(2).fill({ note: 'Tuesdays' }));
  expect([await all(), await holderOf(link)]).toEqual([before, c]);

  await served(
    await imported(await exported(server.databaseUrl)),
    async (copy) => {
      expect([await all(copy.as(key)), await holderOf(link, copy)]).toEqual([before, c]);
      expect((await idsIn(copy.as(key), 'people(search: "bia")')).sort()).toEqual([a, b, c].sort());
    },
    { PLACAR_API_KEY: key },
  );
});

test('notes that a merge has joined can be saved again and edited, though they are longer than one may be', async () => {
  const notes = ['k'.repeat(60), 'd'.repeat(60)];
  const [keep, drop] = await Promise.all(notes.map((note) => createPerson(desk, 'Noa', note)));
  const saving = (note) => `updatePerson(id: "${keep}", name: "Noa Paz", note: "${note}") { note }`;
  const refusalAt = (length) => desk.refusal(`mutation { ${saving('n'.repeat(length))} }`);
  const past = (max) => ({ code: 'BAD_USER_INPUT', details: { field: 'note', min: 1, max } });
  expect(await refusalAt(61)).toMatchObject(past(60));

  await change(desk, pair('mergePeople', keep, drop));
  const edited = 'e'.repeat(122);
  for (const note of [notes.join('; '), edited]) expect(await change(desk, saving(note))).toEqual({ note });
  expect(await refusalAt(123)).toMatchObject(past(122));

  await change(desk, pair('separatePeople', keep, drop));
  expect(await change(desk, saving(edited))).toEqual({ note: edited });
});

test('every copy that merges made of a note is erased with its person, also once they are separated', async () => {
  const [top, keep, drop] = await Promise.all([
    createPerson(desk, 'Mel'),
    createPerson(desk, 'Lia', 'Mondays'),
    createPerson(desk, 'Noa', 'left-handed'),
  ]);
  const update = (id, what) => `updatePerson(id: "${id}", ${what}) { id }`;
  for (const call of [
    pair('mergePeople', keep, drop),
    update(keep, 'name: "Lia Reis"'),
    update(keep, 'note: "Fridays; left-handed; tall"'),
    pair('mergePeople', top, keep),
    update(top, 'name: "Mel Dias"'),
    pair('separatePeople', top, keep),
    pair('separatePeople', keep, drop),
  ])
    await change(desk, call);
  await erased(desk, `erasePerson(id: "${drop}")`);
  const journal = await exported(server.databaseUrl);
  expect(journal.match(/.*left-handed.*/)).toBeNull();
  expect(journal).toMatch(/"name":"Lia Reis","note":"Mondays; Anon \w+"/);
  expect([await recordOf(keep), await recordOf(top)]).toMatchObject([
    { name: 'Lia Reis', note: 'Fridays; tall' },
    { name: 'Mel Dias', note: null },
  ]);
});

test("a name that is erased from a merged note leaves no trace in the kept one's", async () => {
  const [keep, drop] = [
    await createPerson(desk, 'Ugo', 'Sundays'),
    await createPerson(desk, 'Ugo', 'son of Zenaide'),
  ];
  await change(desk, pair('mergePeople', keep, drop));
  await change(desk, `updatePerson(id: "${keep}", name: "Ugo Reis") { id }`);
  const { mentions } = await ask(desk, 'erasurePreview(name: "Zenaide") { mentions { id text } }');
  expect(mentions.map(({ text }) => text)).toEqual(['son of Zenaide']);
  await erased(desk, `eraseName(name: "Zenaide", also: ["${mentions[0].id}"])`);
  expect((await exported(server.databaseUrl)).match(/.*Zenaide.*/)).toBeNull();
  expect(await change(desk, pair('separatePeople', keep, drop))).toEqual({ note: 'Sundays' });
});

test('a merge stays once a match has moved the rating that it brought', async () => {
  const [keep, drop, rival] = await Promise.all(
    ['Gil', 'Gil', 'Ivo'].map((name) => createPerson(desk, name)),
  );
  async function rated(person, games) {
    const { id } = await change(desk, `challenge(variant: ENGLISH, rated: true, person: "${person}") { id }`);
    const { id: match } = await change(desk, `acceptChallenge(id: "${id}", person: "${rival}") { id }`);
    for (const move of ['side: BLACK, from: "11", to: "15"', 'side: WHITE, from: "23", to: "19"'])
      await change(desk, `move(match: "${match}", ${move}) { match { id } }`);
    await change(desk, `resign(match: "${match}", side: BLACK) { id }`);
    const rating = () => ask(desk, `person(id: "${person}") { rating(variant: ENGLISH) { games } }`);
    await until(async () => (await rating()).rating?.games === games);
  }
  await rated(drop, 1);
  for (const call of ['mergePeople', 'separatePeople', 'mergePeople'])
    await change(desk, pair(call, keep, drop));
  await rated(keep, 2);
  expect(await refusalOf(desk, pair('separatePeople', keep, drop))).toBe('IN_USE rated-since');
});

test('the notices of merges and separations give the same person in any order', async () => {
  const notices = [
    { type: 'PeopleMerged', drop: 'a', keep: 'b' },
    { type: 'PeopleSeparated', drop: 'a', separations: 1 },
    { type: 'PeopleMerged', drop: 'a', keep: 'c', separations: 1 },
  ];
  async function after(order) {
    let tell;
    const held = { refresh: async () => undefined, head: () => ({ version: 0 }) };
    const board = new NoticeBoard({
      time: { now: () => 0 },
      watch: (_kind, _id, listener) => ((tell = listener), held),
    });
    await board.start(async () => new Map());
    [...order].forEach((index, at) => tell({ version: at + 1 }, notices[index]));
    return board.personNow('a');
  }
  expect(await Promise.all(['012', '021', '102', '120', '201', '210'].map(after))).toEqual(
    Array(6).fill('c'),
  );
  expect(await Promise.all(['01', '10'].map(after))).toEqual(['a', 'a']);
});

test('a gift of games is taken back, and leaves those that they had under that name or were given at another time', async () => {
  const id = await createPerson(desk, 'Leo Lima');
  await bowled('own', { name: 'Leo', person: id }, 1);
  await finished({ name: 'Leo', person: id }, { name: 'Own' });
  await bowled('early', { name: 'Leozinho' }, 2);
  const give = (name) => change(desk, `giveGames(name: "${name}", person: "${id}", requestId: "${name}")`);
  expect([await give('Leozinho'), await give('Nobody')]).toEqual([1, 0]);
  const before = await recordOf(id);
  await bowled('guest', { name: 'Leo' }, 4);
  await finished({ name: 'Eva' }, { name: 'Leo' });
  expect(await give('Leo')).toBe(2);
  await change(desk, 'transferLane(alley: "guest", to: "moved") { id }');

  const { gifts } = await ask(desk, `person(id: "${id}") { gifts { id games } }`);
  expect(gifts.map(({ games }) => games)).toEqual([2, 1]);
  const back = (gift) => `takeGamesBack(person: "${id}", gift: "${gift}")`;
  expect([
    await change(desk, back(gifts[0].id)),
    await change(desk, back(gifts[0].id)),
    await give('Leo'),
  ]).toEqual([2, 0, 0]);
  expect(await recordOf(id)).toEqual(before);
  expect(await refusalOf(desk, back(id))).toBe('NOT_FOUND no-gift');
});
