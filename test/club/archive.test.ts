import { dayIn } from '../../src/games/checkers/archive/played-on.ts';
import { parsePdn } from '../../src/games/checkers/match/rules/index.ts';
import { endOfDay, startOfDay } from '../../src/contract/days.ts';
import { mutate } from '../league/calls.ts';
import { ask, createMatch, createPerson } from '../people/calls.ts';
import { useServer } from '../support/server.ts';

test.each([
  ['1998.03.14', '1998-03-14'],
  [' 1998-3-4 ', '1998-03-04'],
  ['1998/03/14 19:30', '1998-03-14'],
  ['1998.03.??', '1998-03-00'],
  ['1998.??.14', '1998-00-00'],
  ['1998.14.03', '1998-00-00'],
  ['14.03.1998', '1998-03-14'],
  ['14-3-1998', '1998-03-14'],
  ['03/04/1998', '1998-00-00'],
  ['March 1998', '1998-00-00'],
  ['????.??.??', '0000-00-00'],
  ['', '0000-00-00'],
])('the Date tag %j is the day %s', (tag, day) => {
  expect(dayIn(tag)).toBe(day);
});

const server = useServer();

const game = (round, white, black, event, date, result, type = 20) =>
  `[Event "${event}"]\n[Round "${round}"]\n[Date "${date}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n[GameType "${type}"]\n\n*\n\n`;

beforeAll(async () => {
  const pdn = [
    game('a', 'Jansen, Jan', 'João Conceição', 'Dutch Open', '1998.03.14', '2-0'),
    game('b', 'Jan de Vries', 'Piet Jansen', 'Dutch Cup', '1998.??.??', '1-1'),
    game('c', 'Piet Jansen', 'Jan Jansen', 'Open de Paris', '2001.07.01', '0-2'),
    game('d', '$where', 'Joao Silva', 'Club', '????.??.??', '0-1', 26),
    ...Array.from({ length: 60 }, (_, index) =>
      game(index, 'Many', 'More', 'Marathon', `1950.01.${1 + (index % 28)}`, '1-1'),
    ),
  ].join('');
  await mutate(server, 'importPdn', { pdn });
});

const roundOf = ({ tags }) => tags.find(({ name }) => name === 'Round').value;

test.each([
  ['player: "jan JANSEN"', 'ca'],
  ['player: "Jansen"', 'cab'],
  ['player: "Vries, Jan de"', 'b'],
  ['player: "joao"', 'ad'],
  ['player: "Jans"', ''],
  ['player: "$where"', 'd'],
  ['player: "jansen", opponent: "jansen"', 'c'],
  ['player: "piet", opponent: "jan"', 'cb'],
  ['player: "conceicao", opponent: "jan", event: "dutch"', 'a'],
  ['player: "vries", opponent: "jan"', ''],
  ['opponent: "vries"', 'b'],
  ['event: "open"', 'ca'],
  ['event: "dutch", player: "piet"', 'b'],
  ['from: "1998-01-01", to: "1998-12-31"', 'ab'],
  ['from: "1998-03-14", to: "1998-03-14"', 'a'],
  ['to: "1998-03-13", player: "jansen", event: " "', 'b'],
  ['to: "2030-01-01", player: "joao"', 'a'],
  ['variant: BRAZILIAN', 'd'],
  ['result: BLACK_WON, variant: INTERNATIONAL', 'c'],
])('a search by %s finds %j', async (search, rounds) => {
  expect(
    (await ask(server, `archive(${search}) { nodes { tags { name value } } }`)).nodes.map(roundOf).join(''),
  ).toBe(rounds);
});

test.each([
  ['from: "2026-02-30"', 'from'],
  ['to: "14/03/2026"', 'to'],
  ['player: "?"', 'player'],
  ['after: "eA"', 'after'],
])('a search by %s is refused, naming %s', async (search, field) => {
  expect(await server.refusal(`{ archive(${search}) { nodes { id } } }`)).toMatchObject({
    code: 'BAD_USER_INPUT',
    details: { field },
  });
});

test('pages and the download give the same games, each once, the latest first', async () => {
  const nodes = [];
  for (let after = null, more = true; more;) {
    const page = await ask(
      server,
      `archive(event: "marathon", first: 7, after: ${JSON.stringify(after)}) { nodes { playedOn tags { name value } } pageInfo { endCursor hasNextPage } }`,
    );
    nodes.push(...page.nodes);
    ({ endCursor: after, hasNextPage: more } = page.pageInfo);
  }
  expect(new Set(nodes.map(roundOf)).size).toBe(60);
  expect(nodes.map(({ playedOn }) => playedOn)).toEqual(
    nodes
      .map(({ playedOn }) => playedOn)
      .sort()
      .reverse(),
  );
  const { body } = await server.rest('GET', '/checkers/games.pdn?event=marathon&player=&variant=');
  expect(parsePdn(body).games.map(roundOf)).toEqual(nodes.map(roundOf));
});

test('a match played here is found once it has ended, unless it was aborted', async () => {
  const [played, aborted] = [
    await createMatch(server, { name: 'Zed' }),
    await createMatch(server, { name: 'Zed' }),
  ];
  const found = async () =>
    (await ask(server, 'archive(player: "zed") { nodes { id playedOn createdAt } }')).nodes;
  expect(await found()).toEqual([]);
  await mutate(server, 'abortMatch', { match: aborted, side: 'BLACK' });
  const { createdAt } = await mutate(server, 'resign', { match: played, side: 'BLACK' }, 'createdAt');
  expect(await found()).toEqual([{ id: played, playedOn: createdAt.slice(0, 10), createdAt }]);
});

test('a member is found by their present name, through a merge too, and the computer in either language', async () => {
  const [kept, dropped] = [await createPerson(server, 'Lia Prado'), await createPerson(server, 'Lili')];
  const sides = [
    [{ person: kept }, { bot: 3 }],
    [{ name: 'Lia Moura' }],
    [{ person: dropped }],
    [{ name: 'Lia Moura', person: kept }],
  ];
  const ids = [];
  for (const [black, white] of sides) {
    ids.push(await createMatch(server, black, white, 'variant: BRAZILIAN'));
    await mutate(server, 'resign', { match: ids.at(-1), side: 'BLACK' });
  }
  await mutate(server, 'updatePerson', { id: kept, name: 'Lia Moura' });
  await mutate(server, 'mergePeople', { keep: kept, drop: dropped });
  async function found(search, after = null) {
    const { nodes, pageInfo } = await ask(
      server,
      `archive(${search}, first: 1, after: ${JSON.stringify(after)}) { nodes { id } pageInfo { endCursor hasNextPage } }`,
    );
    const rest = pageInfo.hasNextPage ? await found(search, pageInfo.endCursor) : [];
    return [...nodes.map(({ id }) => ids.indexOf(id)), ...rest].sort();
  }
  const searches = [
    'player: "moura"',
    'player: "prado"',
    'player: "mour"',
    'player: "Computador, nível 3"',
    'player: "computer 4"',
    'player: "computer", opponent: "lia moura"',
  ];
  expect(await Promise.all(searches.map((search) => found(search)))).toEqual([
    [0, 1, 2, 3],
    [0],
    [],
    [0],
    [],
    [0],
  ]);
});

test.each([
  ['America/Los_Angeles', '2026-03-08', '2026-03-08T08:00', 23],
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00', 23],
  ['America/Sao_Paulo', '2018-02-17', '2018-02-17T02:00', 25],
  ['Asia/Kathmandu', '2026-03-14', '2026-03-13T18:15', 24],
  ['Pacific/Kiritimati', '2026-01-01', '2025-12-31T10:00', 24],
])('in %s, %s begins at %s in UTC and lasts %i hours', (zone, day, start, hours) => {
  const at = Date.parse(`${start}Z`);
  expect([startOfDay(day, zone), endOfDay(day, zone)]).toEqual([at, at + hours * 3600_000]);
});

test("every day is the venue's, also for what was stored under another zone", async () => {
  const match = await createMatch(server, { name: 'Owl' });
  const { createdAt } = await mutate(server, 'resign', { match, side: 'BLACK' }, 'createdAt');
  await mutate(server, 'openLane', { alley: 'owl', players: [{ name: 'Owl' }] });
  for (let ball = 0; ball < 12; ball++) await mutate(server, 'roll', { alley: 'owl', name: 'Owl', pins: 10 });
  // One of these two is always on another day than UTC.
  const utcDay = createdAt.slice(0, 10);
  const shifted = (hours) => new Date(Date.parse(createdAt) + hours * 3600_000).toISOString().slice(0, 10);
  const [zone, hours] = shifted(14) === utcDay ? ['Pacific/Pago_Pago', -11] : ['Pacific/Kiritimati', 14];
  const day = shifted(hours);
  await mutate(server, 'importPdn', { pdn: game('e', 'Owl', 'Bat', 'Club', utcDay, '1-1') });
  await server.restart({ PLACAR_TIME_ZONE: zone.toLowerCase() });

  const found = async (on) =>
    (await ask(server, `archive(player: "owl", from: "${on}", to: "${on}") { nodes { imported playedOn } }`))
      .nodes;
  expect(await found(day)).toEqual([{ imported: false, playedOn: day }]);
  expect(await found(utcDay)).toEqual([{ imported: true, playedOn: utcDay }]);
  const tag = `[Date "${day.replaceAll('-', '.')}"]`;
  expect((await ask(server, `match(id: "${match}") { pdn }`)).pdn).toContain(tag);
  expect((await server.rest('GET', '/checkers/games.pdn?player=owl&to=9999-12-31')).body).toContain(tag);
  expect(await ask(server, 'server { timeZone }')).toEqual({ timeZone: zone });

  const csv = async (since) => (await server.rest('GET', `/bowling/games.csv?since=${since}`)).body;
  expect(await csv(day)).toMatch(new RegExp(`Finished \\(${zone}\\).*\\s+${day} \\d\\d:\\d\\d:\\d\\d,owl`));
  expect(await csv(shifted(hours + 24))).not.toContain('Owl');
});
