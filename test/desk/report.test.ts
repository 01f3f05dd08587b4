import { mutate, openLeague } from '../league/calls.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { ask, createPerson, erased, key, refusalOf, ticking } from '../people/calls.ts';
import { documentsIn, exportOf } from '../support/journal.ts';
import { TestServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { addWaiting, inMinutes, named, reserve } from './calls.ts';

const figures = 'visits bowlers frames games minutes';
const used = (rows) => rows.filter(({ minutes }) => minutes > 0).map((row) => Object.values(row).join(' '));

/** A lane's events as an earlier release stored them, each with its time in São Paulo. */
const onLane = (id, ...events) =>
  events.map(([time, type, data], index) => ({
    ...{ game: 'bowling', id, version: index + 1 },
    ...{ at: new Date(`2026-03-${time}:00-03:00`), type, data },
  }));

const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/** One bowler opens a lane with a ball, bowls strikes, and is cleared. */
function visit(alley, number, from, until, strikes) {
  const [party, bowler] = [`party:${uuid(number)}`, uuid(1e6 + number)];
  const balls = Array.from({ length: strikes }, (_, index) => [
    from,
    'BallRolled',
    {
      ...{ bowler, name: 'Ana', frame: Math.min(10, index + 1), ball: { pins: 10 } },
      ...(index === 0 && { opens: { party, alley } }),
      ...(index === 11 && { finished: true }),
    },
  ]);
  return [...balls, [until, 'LaneCleared', { party }]];
}

describe('of visits that an earlier release stored', () => {
  const server = new TestServer({ PLACAR_TIME_ZONE: 'America/Sao_Paulo', PLACAR_LANES: '1-3' });
  const report = (from, to, fields) =>
    ask(server, `venueReport(from: "2026-03-${from}", to: "2026-03-${to}") { ${fields} }`);
  const crowd = Array.from({ length: 450 }, (_, index) => visit('3', 10 + index, '20T12:00', '20T12:00', 1));

  beforeAll(async () => {
    const events = [
      ...onLane(
        '1',
        ...visit('1', 1, '14T19:10', '14T20:10', 12),
        ...visit('1', 2, '15T03:50', '15T04:20', 3),
        ...visit('1', 3, '15T04:30', '15T04:45', 1),
      ),
      ...onLane('10', ...visit('10', 4, '14T19:55', '14T20:00', 2)),
      ...onLane('3', ...crowd.flat()),
    ];
    await imported(exportOf(events), server.databaseUrl);
    await server.start();
  });
  afterAll(() => server.stop());

  test('a late night belongs to its evening, and an abandoned game has its frames', async () => {
    const { byLane, byHour, ...day } = await report(
      '14',
      '14',
      `${figures} byLane { alley ${figures} } byHour { hour ${figures} }`,
    );
    expect(day).toEqual({ visits: 3, bowlers: 3, frames: 15, games: 1, minutes: 95 });
    expect(byLane.map(({ alley }) => alley)).toEqual(['1', '2', '3', '10']);
    expect(used(byLane)).toEqual(['1 2 2 13 1 90', '10 1 1 2 0 5']);
    expect(used(byHour)).toEqual(['19 2 2 12 1 65', '3 1 1 3 0 30']);
    const { byDay } = await report('01', '31', 'byDay { day minutes }');
    expect([byDay.length, used(byDay)]).toEqual([31, ['2026-03-14 95', '2026-03-15 15']]);
  });

  test('a day near the start of 1970 is as empty as any other', async () => {
    expect(await ask(server, 'venueReport(from: "1970-01-01", to: "1970-01-01") { visits }')).toEqual({
      visits: 0,
    });
  });

  test('the CSV has one row for each, however many pages they fill', async () => {
    const { body } = await server.rest('GET', '/bowling/visits.csv?from=2026-03-15&to=2026-03-20');
    const rows = body.trim().split('\r\n');
    expect(rows.slice(0, 2)).toEqual([
      'Day,Began (America/Sao_Paulo),Ended,Lanes,Label,League,Bowlers,Frames,Games,Minutes,Id',
      `2026-03-15,2026-03-15 04:30:00,2026-03-15 04:45:00,1,,,1,1,0,15,party:${uuid(3)}`,
    ]);
    expect([rows.length, new Set(rows).size]).toEqual([452, 452]);
  });

  test('none is announced, so no till charges for it again', async () => {
    await until(async () => (await documentsIn(server.databaseUrl, 'tasks')).length === 0);
    expect(await ask(server, 'results { type }')).toEqual([{ type: 'BowlingGameFinished' }]);
  });

  test.each([
    ['2026-03-15', '2026-03-14', 'BAD_USER_INPUT reversed-days'],
    ['2026-02-30', '2026-03-14', expect.stringMatching(/^BAD_USER_INPUT/)],
    ['2026-01-01', '2027-01-02', 'LIMIT_EXCEEDED too-many-days'],
  ])('a report from %s to %s is refused', async (from, to, refusal) => {
    expect(await refusalOf(server, `venueReport(from: "${from}", to: "${to}") { visits }`, 'query')).toEqual(
      refusal,
    );
  });
});

describe('of today', () => {
  const server = useServer({ PLACAR_API_KEY: key });
  const desk = server.as(key);
  const [from, to] = [-2, 1].map((days) => inMinutes(days * 24 * 60).slice(0, 10));
  const csv = async () => (await desk.rest('GET', `/bowling/visits.csv?from=${from}&to=${to}`)).body;

  test('a visit that is moved and brought back counts once, and its label stays text in a spreadsheet', async () => {
    const opening = { alley: '1', players: named('Ana', 'Slip'), label: '=1+1' };
    const { id } = await mutate(desk, 'openLane', opening, 'id');
    await mutate(desk, 'removeBowler', { alley: '1', name: 'Slip' });
    await mutate(desk, 'roll', { alley: '1', name: 'Ana', pins: 10 });
    await mutate(desk, 'transferLane', { alley: '1', to: '2' });
    await mutate(desk, 'clearLane', { alley: '2' });
    await mutate(desk, 'restoreParty', { alley: '2', scoreboard: id });
    for (const pins of [10, 3]) await mutate(desk, 'roll', { alley: '2', name: 'Ana', pins });
    const query = `venueReport(from: "${from}", to: "${to}") { byLane { alley visits bowlers frames } }`;
    const byLane = [
      { alley: '1', visits: 1, bowlers: 1, frames: 1 },
      { alley: '2', visits: 0, bowlers: 0, frames: 2 },
    ];
    expect(await ask(desk, query)).toEqual({ byLane });
    expect(await csv()).toMatch(/Id\r\n[^,]+,[^,]+,,1 \+ 2,"?'=1\+1"?,,1,3,0,0,party:[^,]+$/);
    await mutate(desk, 'clearLane', { alley: '2' });
    expect(await ask(desk, query)).toEqual({ byLane });
    const copy = await imported(await exported(server.databaseUrl));
    expect(await served(copy, (restored) => ask(restored, query))).toEqual({ byLane });
  });

  test('a name or a ball that is taken back after a move comes off the lane where it was counted', async () => {
    await mutate(desk, 'openLane', { alley: '21', players: named('Ana', 'Slip') });
    await mutate(desk, 'roll', { alley: '21', name: 'Ana', pins: 10 });
    await mutate(desk, 'transferLane', { alley: '21', to: '22' });
    await mutate(desk, 'transferLane', { alley: '22', to: '23' });
    await mutate(desk, 'removeBowler', { alley: '23', name: 'Slip' });
    await mutate(desk, 'undoRoll', { alley: '23', name: 'Ana' });
    const query = `venueReport(from: "${from}", to: "${to}") { byLane { alley bowlers frames } }`;
    const lanes = async () =>
      (await ask(desk, query)).byLane.slice(-3).map((row) => Object.values(row).join(' '));
    expect(await lanes()).toEqual(['21 1 0', '22 0 0', '23 0 0']);
    expect(await csv()).toMatch(/,,21 \+ 22 \+ 23,,,1,0,0,0,party:/);
    await mutate(desk, 'clearLane', { alley: '23' });
    expect(await lanes()).toEqual(['21 1 0', '22 0 0', '23 0 0']);
  });

  test('a seating that is taken back is in no report, unless it has a ball', async () => {
    const visits = async () =>
      (await ask(desk, `venueReport(from: "${from}", to: "${to}") { visits }`)).visits;
    const before = await visits();
    const league = await openLeague(desk);
    await league.start();
    await league.change('takeBackWeek', { week: 1 });
    for (const alley of ['7', '8']) await mutate(desk, 'openLane', { alley, players: named('Ana') });
    await mutate(desk, 'roll', { alley: '8', name: 'Ana', pins: 1 });
    for (const alley of ['7', '8']) await mutate(desk, 'clearLane', { alley, mistaken: true });
    expect(await visits()).toBe(before + 1);
  });

  test("a league's meeting that was scored on paper is in the report, though its league clears it", async () => {
    const visits = async () =>
      (await ask(desk, `venueReport(from: "${from}", to: "${to}") { leagues { visits } }`)).leagues.visits;
    const before = await visits();
    const league = await openLeague(desk);
    await league.start();
    await league.record(1, 1, 'Ana 100 110', 'Bia 120 130');
    await league.record(1, 2, 'Cai 100 110', 'Dan 120 130');
    await league.change('clearMeeting', { week: 1, team: 1 });
    expect(await visits()).toBe(before + 1);
  });

  test('an erasure takes a name from waiting parties, reservations, labels, notes and messages', async () => {
    const id = await addWaiting(desk, "Zuleika's lot");
    await mutate(desk, 'seatWaiting', { id, alley: '3', players: named('Zuleika', 'Bia') });
    await mutate(desk, 'transferLane', { alley: '3', to: '4' });
    await addWaiting(desk, 'zuleika');
    await reserve(desk, ['5'], inMinutes(30), { name: 'Zuleika', note: 'Cake for Zuleika' });
    await mutate(desk, 'announce', { text: 'Zuleika to the desk', seconds: 600 });
    await mutate(desk, 'setOutOfOrder', { alley: '6', outOfOrder: true, note: 'Zuleika broke it' });
    const texts = ['Cake for Zuleika', 'Zuleika to the desk', 'Zuleika broke it'];
    await erased(desk, `eraseName(name: "Zuleika", ${await ticking(desk, 'name: "Zuleika"', ...texts)})`);

    const shown = await ask(
      desk,
      'desk { waiting { name } gone { name } messages { text } lanes { label note } }',
    );
    expect(
      JSON.stringify(shown)
        .replace(/Anon \w{8}/g, '?')
        .match(/[^"]*\?[^"]*/g),
    ).toEqual([...['?', "?'s lot", '? to the desk'], ...["?'s lot", '? broke it']]);
    const collections = ['events', 'snapshots', 'reservations', 'bowlingStays', 'laneNotices', 'lanes'];
    for (const name of collections) {
      const documents = await documentsIn(server.databaseUrl, name);
      expect([name, documents.length > 0 || name === 'snapshots']).toEqual([name, true]);
      expect(JSON.stringify(documents)).not.toMatch(/zuleika/i);
    }
    expect(await csv()).toMatch(/3 \+ 4,Anon \w{8}'s lot,/);
  });

  test("a person's erasure reaches the booking of a party that they joined, and its label on every lane", async () => {
    const person = await createPerson(desk, 'Yolanda');
    const id = await addWaiting(desk, "Yolanda's lot");
    const others = [{ alley: '12', players: named('Cai') }];
    await mutate(desk, 'seatWaiting', { id, alley: '11', players: named('Bia'), others });
    await mutate(desk, 'transferLane', { alley: '11', to: '13' });
    await mutate(desk, 'addBowler', { alley: '13', bowler: { name: 'Yolanda', person } });
    await erased(desk, `erasePerson(id: "${person}")`);
    const shown = JSON.stringify(await ask(desk, 'desk { gone { name } lanes { label } }'));
    expect(shown + (await csv())).not.toMatch(/Yolanda/);
  });
});

test('a reservation whose time came while Placar was stopped lapses at the next start', async () => {
  const from = Date.parse('2026-03-14T19:00:00Z');
  const data = { id: uuid(1), name: 'Silva', lanes: ['1'], from, minutes: 60, lapsesAt: from + 900_000 };
  const url = await imported(
    exportOf([{ game: 'front-desk', id: 'all', version: 1, at: new Date(from), type: 'Reserved', data }]),
  );
  const status = await served(url, (server) =>
    until(async () => {
      const [{ status }] = await ask(server, 'reservations(day: "2026-03-14") { status }');
      return status !== 'BOOKED' && status;
    }),
  );
  expect(status).toBe('LAPSED');
});
