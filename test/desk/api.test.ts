import { businessDayOf } from '../../src/contract/days.ts';
import { boardOn, mutate, mutation, openLeague, pinfall, refused } from '../league/calls.ts';
import { ask, bowl, createPerson, grantGame, grantRole, key } from '../people/calls.ts';
import { documentsIn } from '../support/journal.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { addWaiting, inMinutes, named, reserve, resultsOf, statusOf } from './calls.ts';

// Each test has lanes of its own.
const server = useServer({ PLACAR_API_KEY: key, PLACAR_LANES: '1-40' });
let desk;
beforeAll(async () => {
  desk = server.as((await grantRole(server.as(key), 'DESK')).token);
});

const players = named('Ana', 'Bia');
const open = async (alley, more = {}) =>
  (await mutate(desk, 'openLane', { alley, players, ...more }, 'id')).id;
const linkTo = async (id) => server.as((await grantGame(desk, 'BOWLING', id)).token);
const dayOf = (time) => businessDayOf(Date.parse(time), 'UTC');
const booked = async (from, id) =>
  (await ask(desk, `reservations(day: "${dayOf(from)}") { id status }`)).find((each) => each.id === id)
    ?.status;

test('a limit moves with its party, runs out through a restart, and stops the keypad and the sensor', async () => {
  const visit = await open('1', { limit: { minutes: 60 } });
  await pinfall(desk, '1', 10);
  await mutate(desk, 'transferLane', { alley: '1', to: '2' });
  await pinfall(desk, '2', 10);
  const { startedAt } = await boardOn(desk, '2', 'startedAt');
  const minutes = (Date.now() + 1500 - Date.parse(startedAt)) / 60_000;
  await mutate(desk, 'setPlayLimit', { alley: '2', limit: { minutes } });
  await server.restart();

  const screen = desk.follow(
    'subscription { scoreboard(alley: "2") { limitReached lastFrame up { name } } }',
  );
  const { scoreboard } = await screen.until((data) => data.scoreboard.limitReached);
  expect(scoreboard).toEqual({ limitReached: true, lastFrame: 1, up: null });
  expect(await refused(await linkTo(visit), 'roll', { alley: '2', name: 'Ana', pins: 1 })).toBe(
    'LIMIT_REACHED time-up',
  );
  expect((await desk.rest('POST', '/game/2/score', { name: 'Ana', pins: 1 })).status).toBe(409);
  expect((await desk.rest('POST', '/lanes/2/pinfall', { pins: 1 })).body).toMatchObject({ accepted: false });

  await mutate(desk, 'clearLane', { alley: '2' });
  const results = await until(async () => (await resultsOf(desk, visit))[3] && resultsOf(desk, visit));
  expect(results.map(({ type, data }) => [type, data.lanes, data.inPlay, data.from ?? data.frames])).toEqual([
    ['VisitStarted', ['1'], true, undefined],
    ['VisitMoved', ['2'], true, ['1']],
    ['VisitLimitReached', ['2'], false, undefined],
    ['VisitEnded', ['2'], false, 2],
  ]);
});

test("a lane's own token sets no limit", async () => {
  const lane = await linkTo('3');
  const limited = { alley: '3', players, limit: { games: 9 } };
  expect(await refused(lane, 'openLane', limited)).toBe('FORBIDDEN desks-limit');
});

test('short games and games with bumpers add to the series, and stay out of the statistics', async () => {
  await open('4', { players: named('Kim'), frames: 3 });
  await open('5', { players: [{ name: 'Kim', bumpers: true }] });
  for (let ball = 0; ball < 5; ball++) await pinfall(desk, '4', 10);
  const { headers } = await desk.rest('POST', '/lanes/5/pinfall', { pins: 10 });
  expect(headers['placar-bumpers']).toBe('true');
  await mutate(desk, 'updateBowler', { alley: '5', name: 'Kim', changes: { bumpers: false } });
  for (let ball = 0; ball < 11; ball++) await pinfall(desk, '5', 10);

  const next = await mutate(desk, 'nextGame', { alley: '4' }, 'frames players { seriesTotal }');
  expect(next).toEqual({ frames: 3, players: [{ seriesTotal: 90 }] });
  const { nodes } = await ask(desk, 'bowlingGames(name: "Kim") { nodes { frames bowler { total } } }');
  expect(nodes.map(({ frames, bowler }) => [frames, bowler.total])).toEqual([
    [10, 300],
    [3, 90],
  ]);
  expect(await ask(desk, 'bowlerStats(name: "Kim") { games }')).toBeNull();
  expect(await ask(desk, 'highScores { id }')).toEqual([]);
});

test('an unnamed game counts once it is given to a person', async () => {
  await open('22', { players: [{ name: '#1', unnamed: true }] });
  await bowl(desk, '22', '#1', 4);
  const [{ id }] = (await boardOn(desk, '22', 'players { id }')).players;
  expect(await ask(desk, 'highScores { id }')).toEqual([]);
  await mutate(desk, 'giveGame', { id, person: await createPerson(desk, 'Lia') });
  expect(await ask(desk, 'highScores { id }')).toEqual([{ id }]);
});

test('nothing opens on a lane that is out of order or moves to it, and a party that is there plays on', async () => {
  const [, cleared] = await Promise.all([open('6'), open('7'), open('8')]);
  await mutate(desk, 'clearLane', { alley: '7' });
  for (const alley of ['6', '7'])
    await mutate(desk, 'setOutOfOrder', { alley, outOfOrder: true, note: 'Belt' });
  const id = await addWaiting(desk, 'Costa');
  expect(await ask(desk, 'clearedFrom(alley: "7")')).toBeNull();
  expect([
    await refused(desk, 'openLane', { alley: '7', players }),
    await refused(desk, 'roll', { alley: '7', name: 'Ana', pins: 1 }),
    await refused(desk, 'transferLane', { alley: '8', to: '7' }),
    await refused(desk, 'seatWaiting', { id, alley: '7', players }),
    await refused(desk, 'restoreParty', { alley: '7', scoreboard: cleared }),
  ]).toEqual(Array(5).fill('OUT_OF_ORDER'));
  expect(await mutate(desk, 'removeWaiting', { id })).toBe(true);
  expect(await pinfall(desk, '6', 3)).toBe('Ana');

  await mutate(desk, 'clearLane', { alley: '8' });
  const league = await openLeague(desk, { lanes: ['7', '8'] });
  expect(await league.start().catch(({ code }) => [code])).toEqual(['OUT_OF_ORDER']);
  expect(await boardOn(desk, '8', 'id')).toBeNull();

  const call = await mutate(await linkTo('7'), 'callDesk', { alley: '7', reason: 'HELP' }, 'outOfOrder note');
  expect(call).toEqual({ outOfOrder: true, note: null });
  expect(await ask(server, 'events(game: BOWLING, id: "7") { data }')).not.toContainEqual({
    data: expect.objectContaining({ note: 'Belt' }),
  });
  expect(await statusOf(desk, '7', 'note')).toEqual({ alley: '7', note: 'Belt' });
  await mutate(desk, 'setOutOfOrder', { alley: '7', outOfOrder: false });
  await open('7');
});

describe('a waiting party', () => {
  test('is seated and leaves the list together, once, whoever asks and however often', async () => {
    const id = await addWaiting(desk, 'Lima');
    await open('9');
    const seat = (alley, more) => ({ id, alley, players, limit: { games: 2 }, ...more });
    const others = [{ alley: '9', players }];
    expect(await refused(desk, 'seatWaiting', seat('10', { others }))).toBe('ALREADY_EXISTS lane-in-use');
    expect(await boardOn(desk, '10', 'id')).toBeNull();

    const calls = ['10', '11', '12'].map((alley) => seat(alley, { requestId: `seat ${alley}` }));
    const send = (call) => desk.post(mutation('seatWaiting', call, 'id alley gamesLeft'), call);
    const replies = await Promise.all(calls.map(send));
    const won = replies.findIndex(({ errors }) => !errors);
    expect(
      replies.flatMap(({ errors = [] }) => errors.map((each) => each.extensions.details.reason)),
    ).toEqual(Array(2).fill('seated-already'));
    expect(await send(calls[won])).toEqual(replies[won]);
    const { alley, gamesLeft } = replies[won].data.answer;
    expect(gamesLeft).toBe(2);
    expect(await statusOf(desk, alley, 'label booking')).toEqual({
      alley,
      label: 'Lima',
      booking: calls[won].id,
    });
    expect(await ask(desk, 'desk { waiting { id } }')).toEqual({ waiting: [] });
  });

  test('is sent to the lane that it has now, and to none once it has left', async () => {
    const seatedOn = async () =>
      (await ask(server, 'waitingList { tickets { seatedOn } }')).tickets.flatMap((each) => each.seatedOn);
    const [from] = await seatedOn();
    await mutate(desk, 'transferLane', { alley: from, to: '23' });
    expect(await seatedOn()).toEqual(['23']);
    await mutate(desk, 'clearLane', { alley: '23' });
    await until(async () => (await seatedOn()).length === 0);
  });

  test('is a ticket with no name in public, and keeps its place when it is brought back', async () => {
    const screen = server.follow('subscription { waitingList { tickets { ticket status place } } }');
    const [first, second] = [await addWaiting(desk, 'Rocha'), await addWaiting(desk, 'Souza')];
    const places = (expected) =>
      screen.until(
        ({ waitingList }) =>
          waitingList.tickets.flatMap(({ place, status }) => (place ? `${place} ${status}` : [])).join() ===
          expected,
      );
    await mutate(desk, 'callWaiting', { id: second });
    await mutate(desk, 'removeWaiting', { id: first });
    await places('1 CALLED');
    await mutate(desk, 'restoreWaiting', { id: first });
    await places('1 WAITING,2 CALLED');
    const { waiting } = await ask(desk, 'desk { waiting { name expectedAt } }');
    expect(waiting.map(({ name, expectedAt }) => [name, Date.parse(expectedAt) <= Date.now()])).toEqual([
      ['Rocha', true],
      ['Souza', true],
    ]);
  });
});

describe('a reservation', () => {
  test('for a birthday opens all its lanes or none, with its minutes, bumpers and short games', async () => {
    const from = inMinutes(20);
    const id = await reserve(desk, ['13', '14'], from, { bowlers: 5, bumpers: true, frames: 5, minutes: 90 });
    await open('14', { limit: { minutes: 30 } });
    expect(await statusOf(desk, '14', 'runsIntoHold nextReservation { id }')).toMatchObject({
      runsIntoHold: true,
      nextReservation: { id },
    });
    expect(await refused(desk, 'seatReservation', { id })).toBe('ALREADY_EXISTS lane-in-use');
    expect(await boardOn(desk, '13', 'id')).toBeNull();

    await mutate(desk, 'clearLane', { alley: '14' });
    await mutate(desk, 'seatReservation', { id });
    const bowler = { bumpers: true, unnamed: true };
    for (const [alley, count] of Object.entries({ 13: 3, 14: 2 }))
      expect(await boardOn(desk, alley, 'frames limit { minutes } players { bumpers unnamed }')).toEqual({
        ...{ frames: 5, limit: { minutes: 90 } },
        players: Array(count).fill(bowler),
      });
    expect(await booked(from, id)).toBe('SEATED');
    expect(await refused(desk, 'seatReservation', { id })).toBe('IN_USE seated-already');
  });

  test("and a league's night cannot overlap, until the league gives its dates up", async () => {
    const league = await openLeague(desk, { lanes: ['15', '16'] });
    const first = inMinutes(3 * 24 * 60).slice(0, 10);
    const during = { name: 'Silva', lanes: ['16'], from: `${first}T20:00:00Z`, minutes: 60 };
    await league.change('setLeagueDates', { first, time: '19:00', minutes: 120 });
    expect(await ask(desk, `leagueNights(day: "${first}") { name week lanes from minutes }`)).toEqual([
      { name: 'Tuesday', week: 1, lanes: ['15', '16'], from: `${first}T19:00:00.000Z`, minutes: 120 },
    ]);
    expect(await refused(desk, 'reserve', during)).toBe('LANE_TAKEN');

    await league.change('deleteLeague');
    const { id } = await mutate(desk, 'reserve', during, 'id');
    await mutate(desk, 'cancelReservation', { id });
    await league.change('restoreLeague');
    expect(await refused(desk, 'restoreReservation', { id })).toBe('LANE_TAKEN');
    await league.change('clearLeagueDates');
    await mutate(desk, 'restoreReservation', { id });
    expect(await refused(desk, 'setLeagueDates', { league: league.id, first, time: '20:30' })).toBe(
      'LANE_TAKEN',
    );
    expect(await league.read('dates { first }')).toEqual({ dates: null });
  });
});

test("a call reaches the desk, and its answer and a message reach that lane's keypad alone", async () => {
  const party = await linkTo(await open('17'));
  const fields = 'call answeredAt messages { id text }';
  const keypad = party.follow(`subscription { laneNotices(alley: "17") { ${fields} } }`);
  const tiles = desk.follow('subscription { desk { lanes { alley call } } }');
  await mutate(party, 'callDesk', { alley: '17', reason: 'PINS_STUCK' });
  await tiles.until((data) => data.desk.lanes[16].call === 'PINS_STUCK');
  await mutate(desk, 'answerCall', { alley: '17' });
  await mutate(desk, 'announce', { text: '<b>Pizza</b> is ready', lanes: ['017'] });
  const { laneNotices } = await keypad.until((data) => data.laneNotices.messages.length > 0);
  expect(laneNotices).toEqual({
    call: null,
    answeredAt: expect.any(String),
    messages: [{ id: expect.any(String), text: '<b>Pizza</b> is ready' }],
  });
  expect((await ask(desk, `laneNotices(alley: "18") { ${fields} }`)).messages).toEqual([]);
  expect(await mutate(desk, 'withdrawMessage', { id: laneNotices.messages[0].id })).toBe(true);
  await keypad.until((data) => data.laneNotices.messages.length === 0);
});

test('a call that is sent again is not made again', async () => {
  for (const [name, call] of [
    ['addWaiting', { name: 'Twice', bowlers: 2 }],
    ['reserve', { name: 'Twice', lanes: ['19'], from: inMinutes(60), minutes: 60 }],
  ]) {
    const send = () => mutate(desk, name, { ...call, requestId: name }, 'id');
    expect(await send()).toEqual(await send());
  }
  const answer = () => mutate(desk, 'answerCall', { alley: '19', requestId: 'answer' });
  await answer();
  await mutate(desk, 'callDesk', { alley: '19', reason: 'HELP' });
  await answer();
  expect((await statusOf(desk, '19', 'call')).call).toBe('HELP');
});

test('bad input is refused with its cause, and stores nothing', async () => {
  await open('20');
  const id = await addWaiting(desk, 'Melo');
  const stored = async () =>
    (await documentsIn(server.databaseUrl, 'events')).filter(({ stream }) => /^(desk|bowling):/.test(stream));
  const before = await stored();
  const booking = { name: 'Silva', lanes: ['21'], from: inMinutes(60), minutes: 60 };
  const lacking = /^The venue has no lane 41/;
  for (const [name, call, message] of [
    ['setPlayLimit', { alley: '20', limit: { minutes: 0 } }, /^limit\.minutes must be .*, not 0/],
    ['setPlayLimit', { alley: '20', limit: { games: 0 } }, /^limit\.games must be .*, not 0/],
    ['setPlayLimit', { alley: '20', limit: { games: 1, minutes: 5 } }, /either minutes or games/],
    ['openLane', { alley: '21', players, limit: {} }, /either minutes or games/],
    ['openLane', { alley: '21', players, frames: 2 }, /^frames must be .*3 to 10/],
    ['addWaiting', { name: ' ', bowlers: 2 }, /^name /],
    ['addWaiting', { name: 'Melo', bowlers: 0 }, /^bowlers must be .*1 to 200/],
    ['seatWaiting', { id, alley: '41', players }, lacking],
    ['seatWaiting', { id, alley: '21', players: named('Ana', 'ana') }, /already on this lane/],
    ['seatWaiting', { id: 'nobody', alley: '21', players }, /not on today's waiting list/],
    ['reserve', { ...booking, from: inMinutes(-5) }, /cannot be in the past/],
    ['reserve', { ...booking, lanes: ['21', '41'] }, lacking],
    ['reserve', { ...booking, lanes: [] }, /^lanes /],
    ['reserve', { ...booking, minutes: 0 }, /^minutes must be /],
    ['seatReservation', { id: 'nobody' }, /No reservation has this id/],
    ['setOutOfOrder', { alley: '41', outOfOrder: true }, lacking],
    ['callDesk', { alley: '41', reason: 'HELP' }, lacking],
    ['announce', { text: 'Hello', lanes: ['41'] }, lacking],
    ['announce', { text: 'x'.repeat(201) }, /^text .*200/],
  ])
    expect([name, (await desk.refusal(mutation(name, call), call)).message]).toEqual([
      name,
      expect.stringMatching(message),
    ]);
  expect(await stored()).toEqual(before);
});
