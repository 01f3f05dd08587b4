import { addDays } from '../../../src/contract/days.ts';
import { mutate, openLeague } from '../../league/calls.ts';
import { ask, grantGame, grantRole, key } from '../../people/calls.ts';
import { emptyDatabaseUrl } from '../../support/database.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { clippedTexts } from '../support/clipping.ts';
import { button, expectSheets, liftFinger, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { link } from '../support/tables.ts';

/** A zone in which it is now about 15:00, so that no test meets the end of a business day. */
const hoursAhead = ((15 - new Date().getUTCHours() + 35) % 24) - 11;
const afternoon = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;

const site = useSite({ PLACAR_API_KEY: key, PLACAR_LANES: '1-4', PLACAR_TIME_ZONE: afternoon });
const operator = site.server.as(key);
const laptop = { viewport: { width: 1366, height: 768 } };

const openAs = async (role, device = laptop) =>
  site.open(`/desk#token=${(await grantRole(operator, role)).token}`, device);
const tile = (page, alley) => page.locator(`.desk-lane[data-alley="${alley}"]`);
const expectStates = (page, ...states) => expectText(page.locator('.desk-lane .state'), states);
const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const seat = (alley, count, more = {}) =>
  mutate(operator, 'openLane', {
    alley,
    players: ['Ana', 'Bia', 'Caio', 'Duda', 'Edu'].slice(0, count).map((name) => ({ name })),
    ...more,
  });

async function onLane(page, alley, ...buttons) {
  await liftFinger(page);
  await tile(page, alley).locator('.face').click();
  await press(page, ...buttons);
}

/** The link that the open dialog's QR code holds. */
const shownLink = (page) => page.locator('dialog .shared input').inputValue();

afterEach(async () => {
  const { day, lanes } = await ask(operator, 'desk { day lanes { alley scoreboard { id } } }');
  const reservations = await ask(operator, `reservations(day: "${day}") { id }`);
  for (const { alley } of lanes.filter(({ scoreboard }) => scoreboard))
    await mutate(operator, 'clearLane', { alley });
  for (const { id } of reservations) await mutate(operator, 'cancelReservation', { id });
});

test("a desk's link works a shift, from the waiting list to the day's figures", async () => {
  const desk = await openAs('DESK');
  await expectStates(desk, 'Free', 'Free', 'Free', 'Free');
  await screenshot(desk, 'desk-empty', { fullPage: true });
  await press(desk, 'Add a party');
  await field(desk, 'Name').fill('Silva');
  await press(desk, 'Add to the list');
  expect(await shownLink(desk)).toBe(
    `${site.origin}/waiting?ticket=1&day=${(await ask(operator, 'desk { day }')).day}`,
  );
  await screenshot(desk, 'desk-ticket');
  await press(desk, 'Done', 'Edit: Silva', 'Remove from the list');
  await desk.getByText('Nobody is waiting.').waitFor();
  await press(desk, 'Undo', 'Call: Silva');
  await expectText(desk.locator('.outlook'), 'Called to the desk');

  await press(desk, 'Seat: Silva', '30 min');
  await desk.getByText('Names, and bumpers for some').click();
  await field(desk, 'Bowler 1').fill('Ana');
  await field(desk, 'Bumpers: Bowler 2').check();
  await screenshot(desk, 'desk-seat');
  await expectAccessible(desk);
  await press(desk, 'Seat');
  const party = await site.open(await shownLink(desk), phone);
  await screenshot(desk, 'desk-code');
  await press(desk, 'Done');
  await expectStates(desk, '30 min left', 'Free', 'Free', 'Free');
  expect((await ask(operator, 'scoreboard(alley: "1") { players { unnamed bumpers } }')).players).toEqual([
    { unnamed: false, bumpers: false },
    { unnamed: true, bumpers: true },
  ]);
  await button(party, 'Later').waitFor();
  await press(party, 'Later', 'Strike');
  await expectSheets(party, 'Ana: X = 10', 'Bowler 2: = 0');

  await press(party, 'Call the desk', 'Pins are stuck');
  await expectText(tile(desk, 1).locator('.call'), 'Pins stuck');
  const flashes = () => tile(desk, 1).evaluate((each) => each.getAnimations().length > 0);
  expect(await flashes()).toBe(true);
  await desk.emulateMedia({ reducedMotion: 'reduce' });
  expect(await flashes()).toBe(false);
  await press(desk, 'Answer: Lane 1');
  await expectText(tile(desk, 1).locator('.call'), []);
  await party.getByText('The desk has answered your call.').waitFor();

  await onLane(desk, 1, '+ 15 min');
  await onLane(desk, 1, 'Move lane', 'Lane 3', 'Move lane');
  await party.waitForURL(/lanes\/3\/keypad/);
  await onLane(desk, 1, 'Mark out of order');
  await field(desk, 'Note, for staff').fill('<b>Sweep</b> jams');
  await press(desk, 'Mark out of order');
  await expectStates(desk, 'Out of order', 'Free', '45 min left', 'Free');
  await expectText(tile(desk, 1).locator('.fact'), '<b>Sweep</b> jams');

  await onLane(desk, 3, 'Send a message');
  await field(desk, 'Message').fill('Your pizza is ready');
  await press(desk, '10 min', 'Send');
  await expectText(desk.locator('.messages strong'), 'Your pizza is ready');
  await press(desk, 'Undo');
  await expectText(desk.locator('.messages strong'), []);

  await onLane(desk, 3, 'Change the limit', '2 games', 'Save');
  await onLane(desk, 3, 'Clear lane');
  await expectStates(desk, 'Out of order', 'Free', 'Free', 'Free');
  await press(desk, 'Undo');
  await expectStates(desk, 'Out of order', 'Free', '2 games left', 'Free');
  await onLane(desk, 3, 'Clear lane');
  await press(desk, 'Reopen: Lane 1');
  await expectStates(desk, 'Free', 'Free', 'Free', 'Free');

  await link(desk, 'Reports').click();
  await expectText(desk.locator('.report-totals dd'), ['1', '2', '1', '0', expect.stringMatching(/^\d$/)]);
});

test('a birthday party is reserved from now and seated on three lanes, with bumpers and short games', async () => {
  const desk = await openAs('DESK');
  await press(desk, 'Reserve');
  await field(desk, 'Name').fill('Lia is 7');
  await press(desk, 'From now', 'Reserve, and go on to seat');
  await expectText(desk.locator('dialog .problem'), 'Choose a lane first.×');
  await press(desk, 'Lane 2', 'Lane 3', 'Lane 4');
  await field(desk, 'Minutes').fill('90');
  await field(desk, 'Bowlers').fill('14');
  await field(desk, 'Frames in a game').fill('5');
  await field(desk, 'Bumpers for everyone').check();
  await screenshot(desk, 'desk-reserve');
  await press(desk, 'Reserve, and go on to seat');
  await screenshot(desk, 'desk-seat-reservation');
  await press(desk, 'Seat', 'Undo the seating');
  await expectStates(desk, 'Free', 'Reserved', 'Reserved', 'Reserved');

  await press(desk, 'Seat: Lane 3', 'Seat', 'Lane 4');
  await eventually(async () => expect(await shownLink(desk)).toContain('/lanes/4/keypad#party='));
  await screenshot(desk, 'desk-codes');
  await expectStates(desk, 'Free', '90 min left', '90 min left', '90 min left');
  const { lanes } = await ask(operator, 'desk { lanes { label scoreboard { frames players { bumpers } } } }');
  expect(lanes.slice(1)).toEqual(
    [5, 5, 4].map((count) => ({
      label: 'Lia is 7',
      scoreboard: { frames: 5, players: Array(count).fill({ bumpers: true }) },
    })),
  );

  await seat('1', 2, { label: 'Lia is 7', limit: { minutes: 30 } });
  await press(desk, 'Done');
  await onLane(desk, 3, 'The whole party · Lanes 2, 3, 4');
  await screenshot(desk, 'desk-whole-party');
  await press(desk, '+ 15 min');
  await expectStates(desk, '30 min left', '105 min left', '105 min left', '105 min left');
  await onLane(desk, 2, 'The whole party · Lanes 2, 3, 4', 'Clear all its lanes');
  await expectStates(desk, '30 min left', 'Free', 'Free', 'Free');
  // The party on lane 1 has only the name in common with it.
  await button(desk, 'Restore: Lia is 7').waitFor();
  await press(desk, 'Undo');
  await expectStates(desk, '30 min left', '105 min left', '105 min left', '105 min left');
  await button(desk, 'Restore: Lia is 7').waitFor({ state: 'detached' });
});

test('a reservation warns a walk-in, is changed and cancelled, and keeps to its day through a reload and back', async () => {
  const today = (await ask(operator, 'desk { day }')).day;
  await mutate(operator, 'reserve', { name: 'Costa', lanes: ['1'], from: inMinutes(45), minutes: 60 });
  const desk = await openAs('DESK');
  await onLane(desk, 1, 'Seat a walk-in');
  await desk.getByText('Lane 1 is held for Costa from').waitFor();
  await press(desk, '30 min');
  await expectText(desk.locator('.warnings p'), []);
  await press(desk, '60 min', 'Seat', 'Done');
  await tile(desk, 1).getByText('Runs into').waitFor();
  await onLane(desk, 1);
  await desk.getByText('+ 15 min: Lane 1 is held for Costa from').waitFor();
  await press(desk, 'Change the limit', '1 game');
  await expectText(desk.locator('.warnings p'), []);
  await press(desk, '3 games');
  await desk.getByText('Lane 1 is held for Costa from').waitFor();
  await press(desk, 'Close');

  await press(desk, 'Reserve', 'Lane 1');
  await field(desk, 'Name').fill('Rocha');
  await field(desk, 'Minutes').fill('120');
  await press(desk, 'Reserve');
  await desk.getByRole('dialog').getByText('Lane 1 is held for another reservation').waitFor();
  await field(desk, 'Date').fill(addDays(today, -1));
  await press(desk, 'Reserve');
  await desk.getByRole('dialog').getByText('That time has passed.').waitFor();
  await field(desk, 'Date').fill(addDays(today, 1));
  await field(desk, 'Time').fill('19:00');
  await press(desk, 'Reserve', 'Edit: Rocha', 'Lane 2');
  const [{ id }] = await ask(operator, `reservations(day: "${addDays(today, 1)}") { id }`);
  await mutate(operator, 'updateReservation', { id, minutes: 90 });
  await eventually(async () => expect(await field(desk, 'Minutes').inputValue()).toBe('90'));
  await press(desk, 'Save');
  const rocha = (status) => ['Rocha', expect.stringMatching(/^7:00\sPM – 8:30\sPM · Lanes 1, 2$/), status];
  const listed = desk.locator('.holds p > *');
  await expectText(listed, rocha('Booked'));
  await press(desk, 'Cancel: Rocha');
  await desk.reload();
  await expectText(listed, rocha('Cancelled'));
  expect(desk.url()).toBe(`${site.origin}/desk?day=${addDays(today, 1)}`);
  await press(desk, 'Restore: Rocha');
  await expectText(desk.locator('.timeline .block'), 'Rocha');
  await desk.goBack();
  await desk.locator('.holds').getByText('Costa').waitFor();
});

test('two desks: one works by keyboard on a slow network, and is told what the other did first', async () => {
  await Promise.all(['1', '2', '3'].map((alley) => seat(alley, 2)));
  const { id } = await mutate(operator, 'addWaiting', { name: 'Okafor', bowlers: 3 }, 'id');
  const desk = await openAs('DESK');
  await button(desk, 'Seat: Lane 4').press('Enter');
  await field(desk, 'Label, for staff').fill('Red jackets');
  site.network.freeze();
  await desk.keyboard.press('Enter');
  await desk.locator('.sending').waitFor({ state: 'attached' });
  await desk.keyboard.press('Enter');
  site.network.mend();
  expect(await shownLink(desk)).toContain('/lanes/4/keypad#party=');
  await desk.keyboard.press('Escape');
  await expectText(desk.locator('.face:focus strong'), 'Red jackets');

  await onLane(desk, 4, 'Change the limit');
  await mutate(operator, 'setPlayLimit', { alley: '4', limit: { minutes: 90 } });
  await expectText(desk.locator('dialog [aria-pressed=true]'), '90 min');
  await press(desk, 'Save');
  await expectText(tile(desk, 4).locator('.state'), '90 min left');

  await press(desk, 'Seat a walk-in', 'Put the party on the waiting list', 'Close');
  await onLane(desk, 4, 'Clear lane');
  await expectText(tile(desk, 4).locator('.state'), 'Free');
  await press(desk, 'Seat: Okafor');
  await mutate(operator, 'seatWaiting', { id, alley: '4', players: [{ name: 'Obi' }] });
  await expectText(desk.locator('.warnings p'), 'Lane 4 still has a party. Clear it, or use another lane.');
  await press(desk, 'Seat');
  await expectText(desk.locator('dialog .problem'), 'That party has been seated already, on lane 4.×');
});

test('forty busy lanes fit a computer and a tablet, a reader gets no buttons, and a party is sent on', async () => {
  await site.server.restart({ PLACAR_LANES: '1-40', DATABASE_URL: emptyDatabaseUrl() });
  const long = 'Confraternização da Associação dos Funcionários da Prefeitura'.slice(0, 60);
  const labels = ['Silva', 'Red jackets', 'Okafor', long, undefined, 'Tanaka', 'Office night'];
  const limits = [{ minutes: 60 }, { games: 2 }, { minutes: 4 }, { minutes: 45 }, null, { minutes: 120 }];
  const inPlay = [1, 2, 3, 5, 6, 8, 9, 10, 13, 14, 15, 17, 18, 20, 22, 23, 24, 27, 28, 30, 31, 32, 35, 38];
  await Promise.all(
    inPlay.map((alley, at) =>
      seat(String(alley), 2 + (at % 4), { label: labels[at % 7], limit: limits[at % 6] }),
    ),
  );
  await seat('4', 3, { label: 'Moreau', limit: { minutes: 0.001 } });
  await mutate(operator, 'setOutOfOrder', {
    alley: '7',
    outOfOrder: true,
    note: 'Sweep motor, part ordered',
  });
  await mutate(operator, 'callDesk', { alley: '6', reason: 'BALL_STUCK' });
  await mutate(operator, 'announce', { text: 'The kitchen closes at ten', seconds: 600 });
  const party = { name: 'Lia is 7', lanes: ['10', '11', '12'], bowlers: 14, bumpers: true, frames: 5 };
  await mutate(operator, 'reserve', { ...party, from: inMinutes(30), minutes: 90, note: 'Cake at five' });
  await mutate(operator, 'reserve', {
    name: 'Aniversário de trinta anos da Maria Aparecida Albuquerque',
    lanes: ['2', '5', '6'],
    from: inMinutes(150),
    minutes: 120,
  });
  const queue = ['Nguyen', long, ...Array.from({ length: 28 }, (_, at) => `Haddad ${at + 1}`)];
  for (const name of queue)
    await mutate(operator, 'addWaiting', {
      name,
      ...(name === long ? { bowlers: 16, lanes: 3 } : { bowlers: 4 }),
    });
  const league = await openLeague(operator, { name: 'Thursday Doubles', lanes: ['3', '4'] });
  await league.change('setLeagueDates', {
    first: (await ask(operator, 'desk { day }')).day,
    time: '19:30',
    minutes: 150,
  });

  const desk = await openAs('DESK', { viewport: { width: 1600, height: 1000 } });
  await expectText(tile(desk, 4).locator('.state'), 'Time is up');
  await expectText(desk.locator('.timeline .night'), 'Thursday Doubles');
  await screenshot(desk, 'desk-busy', { fullPage: true });
  await liftFinger(desk);
  await button(desk, 'Clear: Lane 4').dblclick();
  await expectText(tile(desk, 4).locator('.state'), 'Free');
  expect(await desk.getByRole('dialog').count()).toBe(0);
  await press(desk, `Seat: ${long}`, 'Lane 40', 'Lane 39');
  await expectText(desk.locator('.lane-picker summary'), expect.stringMatching(/^Lanes \d+, 39, 40$/));
  await screenshot(desk, 'desk-busy-seat');
  await press(desk, 'Seat', 'Done');
  await expectText(
    desk.locator('.waiting-list > ol strong'),
    queue.filter((name) => name !== long),
  );
  await press(desk, 'Undo');
  await expectText(desk.locator('.waiting-list > ol strong'), queue);

  const tablet = await openAs('DESK', { ...phone, locale: 'pt-BR', colorScheme: 'light' });
  await tablet.locator('.holds').waitFor();
  for (const [width, height] of [
    [768, 1024],
    [1024, 768],
  ]) {
    await tablet.setViewportSize({ width, height });
    await screenshot(tablet, `desk-${width}`);
    expect(await clippedTexts(tablet)).toEqual([]);
    expect(await tablet.evaluate('document.documentElement.scrollWidth')).toBe(width);
    const heights = await tablet
      .locator('.desk-lane')
      .evaluateAll((all) => all.map((each) => each.offsetHeight));
    expect(heights).toEqual(Array(40).fill(heights[0]));
  }
  await onLane(tablet, 6);
  await screenshot(tablet, 'desk-tablet-lane');
  await press(tablet, 'Fechar', 'Reservar');
  await screenshot(tablet, 'desk-tablet-reserve');

  const reader = await openAs('READER');
  await reader.locator('.holds').waitFor();
  await expectText(reader.locator('main button'), ['‹', '›', 'Today']);
  await expectAccessible(reader);
  const guest = await site.open(`/desk#token=${(await grantGame(operator, 'BOWLING', '1')).token}`, phone);
  await link(guest, 'Go to the home page').waitFor();
});

test('with no list of lanes one is typed, and on a private server a ticket still follows its party', async () => {
  await site.server.restart({ PLACAR_LANES: '', PLACAR_PRIVATE: 'true', DATABASE_URL: emptyDatabaseUrl() });
  const desk = await openAs('DESK');
  await desk.getByText('PLACAR_LANES=1-24').waitFor();
  await screenshot(desk, 'desk-no-lanes');
  await press(desk, 'Add a party');
  await field(desk, 'Name').fill('Silva');
  await press(desk, 'Lanes: one more', 'Add to the list');
  const ticket = await site.open(await shownLink(desk), phone);
  await press(desk, 'Done', 'Seat: Silva');
  await field(desk, 'Lanes, such as 3, 4').fill('12, 13');
  await press(desk, 'No limit', 'Seat', 'Done');
  await expectStates(desk, 'No limit', 'No limit');
  await expectText(ticket.locator('h2'), expect.stringMatching(/12.*13/));
});
