import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { useServer } from '../support/server.ts';
import { openLeague } from './calls.ts';
import { bowlersIn, teamsIn } from './office.ts';

const server = useServer();
const send = (league, what, file, headers = {}) =>
  server.rest('POST', `/bowling/leagues/${league.id}/${what}`, file, headers);
const fetched = async (league, what) =>
  (await server.rest('GET', `/bowling/leagues/${league.id}/${what}`)).body;
const readRoster = async (file) => (await server.rest('POST', '/bowling/roster', file)).body;

const roster = 'Team,Bowler,Average\nLeões,João,170\nLeões,"Silva, Ana",\nOwls,Cai,99\nSubstitute,Eva,120\n';
const semicolons = roster.replace(/,(?! )/g, ';');
const saved = {
  semicolons,
  tabs: roster.replace(/,(?! )/g, '\t'),
  'a byte-order mark and CRLF': `\ufeff${roster.replaceAll('\n', '\r\n')}`,
  'CR alone, and no last line end': roster.trim().replaceAll('\n', '\r'),
  'Windows-1252': iconv.encode(semicolons, 'windows-1252'),
  'UTF-16': iconv.encode(roster, 'utf-16le', { addBOM: true }),
  'decomposed accents': roster.normalize('NFD'),
  'another letter case': roster
    .replace('Team,Bowler,Average', 'TEAM,bowler name,Entering_Avg.')
    .replace('Leões,"', 'LEÕES,"'),
  Portuguese: semicolons
    .replace('Team;Bowler;Average', 'Equipe;Nome;Média')
    .replace('170', '170,67')
    .replace('Substitute', 'reserva'),
  'empty rows and columns': `\n,,,\n${roster.replaceAll('\n', ',\n , ,,\n\n')}`,
  'a title': `sep=;\n"Tuesday, the ""big"" league";;\nTeam list, 2026\n\n${semicolons}`,
  'team numbers and positions':
    'Team #,Team Name,Pos#,Bowler,Avg\n2,Owls,1,Cai,99\n1,Leões,2,"Silva, Ana",0\n0,,0,Eva,120\n1,Leões,1,João,170',
  'a word for no average': roster.replace('Ana",', 'Ana",N/A'),
  'vacancies and a bye': `${roster}Owls,VACANT,120\nLeões,Vaga 2,\nBYE,Vacant,0`,
  'names in two columns':
    'first_name,last_name,team_name,entering_avg\nJoão,,Leões,170\n"Silva,",Ana,Leões,\nCai,,Owls,99\n,Eva,Sub,120',
  'a Portuguese surname':
    'Nome;Sobrenome;Equipe;Média\nJoão;;Leões;170\nSilva,;Ana;Leões;-\nCai;;Owls;99\nEva;;0;120',
  "last season's figures":
    'Team,Bowler,Entering average,Games,Average\nLeões,João,150,30,170\nLeões,"Silva, Ana",,0,\nOwls,Cai,,3,99\nSub,Eva,120,0,',
  'spaces around cells': roster.replace(/,(?! )/g, ' , '),
  'the header again': roster.replace('Owls', 'Team,Bowler,Average\nOwls'),
  'every cell in quotes': roster.replace(/"[^"]*"|[^,\n]+/g, (cell) => `"${cell.replaceAll('"', '')}"`),
};

test.each(Object.entries({ nothing: roster, ...saved }))(
  'a roster saved with %s is read the same',
  async (_, file) => {
    expect(await readRoster(file)).toEqual({
      teams: [
        {
          name: 'Leões',
          bowlers: [
            { name: 'João', enteringAverage: 170 },
            { name: 'Silva, Ana', enteringAverage: null },
          ],
        },
        { name: 'Owls', bowlers: [{ name: 'Cai', enteringAverage: 99 }] },
      ],
      substitutes: [{ name: 'Eva', enteringAverage: 120 }],
      ignored: [],
    });
  },
);

test.each([
  ['', 'no-header', undefined],
  [Buffer.from('PK\x03\x04\x14\x00\xff', 'latin1'), 'no-header', undefined],
  ['Team,Bowler\n\n', 'no-rows', undefined],
  ['Title\nTeam,Bowler,Name\nOwls,Cai,Cai', 'column-twice', 2],
  ['Team,Bowler\n\nOwls,Silva, Ana', 'extra-cells', 3],
  ['Team,Bowler\nOwls,Bia\nOwls,"Cai\nOwls,Dan', 'open-quote', 3],
  ['Team,Bowler\nOwls,Cai\n,Dan', 'team-empty', 3],
  ['Team#,Team,Bowler\n1,Owls,Cai\n2,Owls,Dan', 'team-differs', 3],
  ['Team#,Team,Bowler\n1,Owls,Cai\n1,Bats,Dan', 'team-differs', 3],
  ['Team,Bowler\nOwls,Cai\nBats,CAI', 'bowler-twice', 3],
  ['Team,Bowler\nOwls,"Cai\nDan"', 'bad-bowler', 2],
  ['Team,Bowler,Average\nOwls,Cai,301', 'bad-average', 2],
  ['Team;Bowler;Average\nOwls;Cai;1.700', 'bad-average', 2],
])('the roster %j is refused as %s, at row %s', async (file, reason, row) => {
  const { status, detail, details } = await readRoster(file);
  expect([status, details.reason, details.row]).toEqual([400, reason, row]);
  if (row) expect(detail).toMatch(`Row ${row}: `);
});

test('a roster is previewed, and then merged into the league', async () => {
  const league = await openLeague(server);
  const file = 'Bowler,Team,Average,Phone\nana,Team 1,\nBia,2,155,555\nZoe,Sub,90';
  const changes = [
    { row: 3, bowler: 'Bia', was: { team: 1, enteringAverage: 150 }, now: { team: 2, enteringAverage: 155 } },
    { row: 4, bowler: 'Zoe', was: null, now: { team: null, enteringAverage: 90 } },
  ];
  const answer = { read: 3, changed: 2, changes, ignored: ['Phone'] };
  expect((await send(league, 'roster?preview=true', file)).body).toEqual({ ...answer, stored: false });
  expect((await league.read('version')).version).toBe(1);
  expect((await send(league, 'roster', file)).body).toEqual({ ...answer, stored: true });
  expect((await league.read('teams { bowlers }')).teams).toEqual([
    { bowlers: ['Ana'] },
    { bowlers: ['Cai', 'Dan', 'Bia'] },
  ]);
  expect((await send(league, 'roster', 'Team,Name\n3,Ana')).body.details).toMatchObject({
    reason: 'no-team',
    row: 2,
  });
});

test("a roster's positions order a league's teams, and an average of 0 is none", async () => {
  const league = await openLeague(server);
  const file =
    'Name,Pos#,Team#,Team,Avg,EnteringAvg\nAna,3,1,Owls,1,0\nZoe,2,1,Owls,150,0\nBia,1,1,Owls,1,\nDan,0,0,,1,';
  const { changes, ignored } = (await send(league, 'roster', file)).body;
  expect([changes.map(({ now }) => Object.values(now)), ignored]).toEqual([
    [
      [1, 3, 180],
      [1, 2, null],
      [1, 1, 150],
      [null, 139],
    ],
    ['Avg'],
  ]);
  await league.change('updateLeagueBowler', { name: 'Ana', changes: { enteringAverage: 0 } });
  const { teams, bowlers } = await league.read('teams { bowlers } bowlers { name enteringAverage }');
  expect(teams).toEqual([{ bowlers: ['Bia', 'Zoe', 'Ana'] }, { bowlers: ['Cai'] }]);
  expect(bowlers).toContainEqual({ name: 'Ana', enteringAverage: null });
});

test('scores are read as league software writes them', async () => {
  const league = await openLeague(server);
  const file = `Week#,Team#,Team,Pos#,First,Last,Gm1,Gm2,Gm3
1,1,Owls,2,Ana,,a161,i148,0
1,1,Owls,1,Bia,,150,v120,0
1,2,Bats,2,Cai,,160a,0,0
1,2,Bats,1,VACANT,VACANT,120,-,0
2,0,,0,Eva,,0,0,0`;
  expect((await send(league, 'scores', file)).body).toMatchObject({ read: 6, zeros: 8, ignored: [] });
  expect(await league.scores()).toEqual([['Bia 150, Ana A170', '- V120, Ana T148'], ['- V120, Cai A160']]);
});

test("one bowler's games go to their place in the usual line-up", async () => {
  const league = await openLeague(server);
  const { changes } = (await send(league, 'scores?week=1', 'Bowler,G1\nBia,150')).body;
  expect(changes).toMatchObject([{ team: 1, position: 2 }]);
});

test('scores need only names and games, and a second file amends only what it has', async () => {
  const league = await openLeague(server);
  const file = 'Nome;Jogo 1;Jogo 2;Total\nAna;180;t190\nbia;a;150,0\nCai;100;V\nDan;1;2\nEva;;';
  expect((await send(league, 'scores?week=1&preview=1', file)).body).toMatchObject({
    read: 8,
    changed: 8,
    ignored: ['Total'],
  });
  expect(await league.scores()).toEqual([[], []]);
  const key = { 'idempotency-key': 'file-1' };
  await send(league, 'scores?week=1', file, key);
  expect((await send(league, 'scores', 'Week,Bowler,G1,G2\n1,Dan,,20')).body.changes).toEqual([
    {
      row: 2,
      week: 1,
      team: 2,
      game: 2,
      position: 2,
      was: { bowler: 'Dan', score: '2' },
      now: { bowler: 'Dan', score: '20' },
    },
  ]);
  expect((await send(league, 'scores?week=1', file, key)).status).toBe(200);
  expect(await league.scores()).toEqual([
    ['Ana 180, Bia A140', 'Ana T190, Bia 150'],
    ['Cai 100, Dan 1', '- V120, Dan 20'],
  ]);
});

test('rows with no position follow the line-up, and teams with no name their numbers', async () => {
  const league = await openLeague(server);
  await league.change('setLineUp', { week: 1, team: 1, lineUp: [{ bowler: 'Bia' }, { bowler: 'Ana' }] });
  await send(league, 'scores?week=1', 'Team No.,Bowler,G1,G2\n1,Eva,,3\n1,Ana,1,\n1,Bia,2,4');
  expect((await league.scores())[0]).toEqual(['Bia 2, Ana 1', 'Bia 4, Eva 3']);
  expect((await readRoster('Team,Name\n10,Ana\n2,Bia')).teams.map(({ name }) => name)).toEqual(['2', '10']);
});

test.each([
  ['1,1,,Ana,18O,', 'bad-score'],
  ['1,1,,Ana,301,', 'bad-score'],
  ['1,1,,Ana,1,1,1', 'no-game'],
  ['1,1,,Anna,1,', 'no-bowler'],
  ['4,1,,Ana,1,', 'bad-week'],
  [',1,,Ana,1,', 'week-empty'],
  ['1,,,Ana,1,', 'team-needed'],
  ['1,1,3,Ana,1,', 'bad-position'],
  ['1,1,2,Ana,1,', 'position-twice'],
  ['1,2,,Eva,1,', 'team-full'],
  ['1,1,1,Bia,1,', 'two-positions'],
  ['1,1,1,Cai,1,', 'two-teams'],
])('the row %s is refused as %s, and nothing of its file is stored', async (row, reason) => {
  const league = await openLeague(server);
  await league.record(1, 2, 'Cai 1 1', 'Dan 1 1');
  for (const what of ['scores?preview=true', 'scores']) {
    const { body } = await send(
      league,
      what,
      `Week,Team,Position,Bowler,Game 1,Game 2,Game 3\n1,1,2,Bia,1,1\n${row}`,
    );
    expect([body.status, body.details.reason, body.details.row]).toEqual([400, reason, 3]);
  }
  expect((await league.scores())[0]).toEqual([]);
});

test.each(['comma', 'semicolon'])(
  'what is written with a %s keeps names as text, and is read back whole',
  async (separator) => {
    const teams = [
      { name: '2', bowlers: bowlersIn('=1+1:180 @Bia') },
      { name: '-A;"b",', bowlers: bowlersIn('Cai:170 João:139') },
    ];
    const [league, copy] = [
      await openLeague(server, { teams }),
      await openLeague(server, { teams: teams.map((team) => ({ ...team, bowlers: [] })), substitutes: [] }),
    ];
    await league.record(1, 1, '=1+1 200 Eva T100', '@Bia 100 V');
    await league.record(1, 2, 'Cai 200 A', 'João 127 10');
    const files = {};
    for (const name of ['standings', 'bowlers', 'scores'])
      files[name] = await fetched(league, `${name}.csv?separator=${separator}`);
    const cells = (name) => parse(files[name], { delimiter: separator === 'comma' ? ',' : ';' });
    expect(
      Object.keys(files)
        .flatMap(cells)
        .flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    const half = separator === 'comma' ? '.5' : ',5';
    expect(cells('standings')[1]).toEqual(['1', '1', '2', `2${half}`, `0${half}`, '0', '520', '790']);
    expect(cells('bowlers')[1]).toEqual(['2', "'=1+1", '180', '1', '200', '200', '18', '200', '', '218', '']);

    const entering = async (which, file) =>
      (await send(which, 'roster?preview=true', file)).body.changes.map(({ now }) => now.enteringAverage);
    // To another league the file is last season's, and to its own it changes nothing.
    expect(await entering(copy, files.bowlers)).toEqual([200, 100, 200, 68, 100]);
    expect(await entering(league, files.bowlers)).toEqual([]);
    await send(copy, 'roster', files.bowlers.replace('Average', 'So far'));
    await send(copy, 'scores', files.scores);
    for (const name of Object.keys(files))
      expect(await fetched(copy, `${name}.csv?separator=${separator}`)).toBe(files[name]);
  },
);

test('a download takes a week or a segment, and a file has a limit', async () => {
  const league = await openLeague(server, {
    rules: { teamSize: 1, games: 1 },
    teams: teamsIn('Ana', 'Bia'),
    segmentStarts: [2],
  });
  for (const week of [1, 2])
    await Promise.all([league.record(week, 1, `Ana ${week}00`), league.record(week, 2, 'Bia 150')]);
  const rows = async (what) => (await fetched(league, what)).split('\r\n').slice(1, -1);
  expect((await rows('standings.csv?week=1'))[0]).toBe('1,2,Team 2,2,0,0,150,150');
  expect((await rows('standings.csv?segment=2'))[0]).toBe('1,1,Team 1,2,0,0,200,200');
  expect(await rows('scores.csv?week=2')).toEqual([
    '2,Team 2,1,Bia,150,150,150,0',
    '2,Team 1,1,Ana,200,200,100,0',
  ]);
  expect((await fetched(league, 'scores.csv?week=4')).detail).toBe(
    'week must be a whole number from 1 to 3, not "4".',
  );
  expect((await send(league, 'scores', 'x'.repeat(2 ** 20 + 1))).status).toBe(413);
});
