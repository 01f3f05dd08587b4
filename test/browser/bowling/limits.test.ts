import { mutate, openLeague } from '../../league/calls.ts';
import { ask, grantGame, grantRole, key } from '../../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, expectSheets, press } from '../support/lane.ts';
import { phone, tv, useSite } from '../support/site.ts';

const site = useSite({ PLACAR_API_KEY: key, PLACAR_LANES: '1-12', PLACAR_TIME_ZONE: 'UTC' });
const operator = site.server.as(key);
const desk = (name, variables, fields = undefined) => mutate(operator, name, variables, fields);
const asDesk = async (path) => site.open(`${path}#token=${(await grantRole(operator, 'DESK')).token}`, phone);

/** Seats a party as the desk does. A bowler is a name or a whole input. */
async function seat(alley, bowlers, more = {}) {
  const players = bowlers.map((bowler) => (typeof bowler === 'string' ? { name: bowler } : bowler));
  const { id } = await desk('openLane', { alley, players, ...more }, 'id');
  const { token } = await grantGame(operator, 'BOWLING', id);
  return {
    screen: (device = tv) => site.open(`/lanes/${alley}`, device),
    keypad: (network = site.network) => site.open(`/lanes/${alley}/keypad#token=${token}`, phone, network),
    limit: (limit) => desk('setPlayLimit', { alley, limit }),
    async roll(name, ...balls) {
      for (const pins of balls) await desk('roll', { alley, name, pins });
    },
  };
}

const notices = (page) => page.locator('.lane-notice');
const offered = (keypad) => keypad.locator('.desk button');
const spent = { minutes: 0.001 };

test("a limit of minutes counts down by the server's clock, warns, names the last frame and ends on the final scores", async () => {
  const lane = await seat('1', [{ name: 'Ana', bumpers: true }, 'Bia'], { limit: { minutes: 90 } });
  const [screen, keypad] = await Promise.all([lane.screen(), lane.keypad(site.otherNetwork)]);
  for (const page of [screen, keypad])
    await page
      .getByRole('timer')
      .getByText(/^1:29:\d\d$/)
      .waitFor();
  await expectText(screen.locator('.bar .bumpers, .notes span'), ['Bumpers', 'Bumpers']);
  await expectText(notices(screen), []);
  await expectText(offered(keypad), ['Wrong bowler', 'Edit bowler', 'Next game', 'Print', 'Clear lane']);

  await screen.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  await screen.reload();
  await lane.roll('Ana', 7, 2);
  await lane.limit({ minutes: 5 });
  for (const page of [screen, keypad]) await expectText(notices(page), 'Under 5 minutes left');
  await screenshot(screen, 'tv-five-minutes');
  await screenshot(keypad, 'keypad-five-minutes');

  await lane.limit(spent);
  for (const page of [screen, keypad])
    await expectText(notices(page), 'Time is up. Everyone finishes frame 1');
  await screenshot(screen, 'tv-last-frame');
  await expectText(offered(keypad), ['Wrong bowler', 'Edit bowler', 'Print', 'Clear lane']);
  await press(keypad, 'Ana');
  await expectText(keypad.locator('.prompt strong, .counts'), 'Ana has finished.');
  await press(keypad, 'Bia', '3 pins', '4 pins');
  await expectText(screen.locator('.turn'), 'Final scores');
  await expectText(notices(screen), 'Time is up. 9 wins it for Ana');
  await expectText(keypad.locator('.prompt strong, .counts'), 'Time is up');
  await screenshot(screen, 'tv-final');
  await screenshot(keypad, 'keypad-final');

  await press(keypad, /^Frame 1: 3, 4/, '3 pins', '5 pins', 'Save', 'Ask the desk for more');
  await expectSheets(screen, 'Ana: 72 = 9', 'Bia: 35 = 8');
  await expectText(keypad.locator('.calling span'), 'The desk has your call: We need help');
  await expectAccessible(keypad);

  await lane.limit({ minutes: 30 });
  await expectText(screen.locator('.turn'), 'Up Ana');
  await expectText(keypad.locator('.prompt p'), 'AnaFrame 2, ball 1');
  site.otherNetwork.freeze();
  await button(keypad, 'Strike').click();
  await lane.limit(spent);
  site.otherNetwork.mend();
  await keypad.getByRole('alert').getByText('Time is up, so that was not counted.').waitFor();
  await expectSheets(keypad, 'Ana: 72 = 9', 'Bia: 35 = 8');
});

test('a limit of short games is counted down on every screen, and the last frame is mended as a tenth', async () => {
  const lane = await seat('2', ['Cai'], { limit: { games: 2 }, frames: 3 });
  const [screen, keypad, wall] = await Promise.all([lane.screen(), lane.keypad(), site.open('/lanes')]);
  const expectLeft = async (words) => {
    for (const within of [screen, keypad, wall.locator('.tile').nth(1)])
      await expectText(within.locator('.play-left'), words);
  };
  await expectLeft('2 games left');
  await expectText(screen.locator('.numbers li'), ['1', '2', '3']);
  await lane.roll('Cai', 10, 10, 3, 4);
  await press(keypad, /^Frame 3: 3, 4/, 'Strike', 'Strike', '9 pins', 'Save');
  await expectSheets(screen, 'Cai: X X XX9 = 89');
  await expectLeft('1 game left');
  await screenshot(screen, 'tv-short');
  await press(keypad, 'Next game', 'Next game');
  await expectLeft('Last game');
  await lane.roll('Cai', 1, 1, 1, 1, 1, 1);
  await expectText(notices(screen), 'No games left. 95 for Cai');
  await expectText(keypad.locator('.prompt strong'), 'No games left');
  await expectText(offered(keypad), ['Wrong bowler', 'Edit bowler', 'Print', 'Clear lane']);

  const history = await asDesk('/bowlers/Cai');
  await expectText(history.locator('.past-frames'), ['111111', 'XXXX9']);
  await history.getByText('3 frames').first().waitFor();
  await screenshot(history, 'phone-short-history');
});

test('a party that has taken back five balls a bowler corrects whole frames, and calls the desk', async () => {
  const lane = await seat('3', ['Ana'], { limit: { games: 1 } });
  await lane.roll('Ana', 1, 2, 3, 4, 5, 1, 1);
  for (let ball = 0; ball < 4; ball++) await desk('undoRoll', { alley: '3', name: 'Ana' });
  const keypad = await lane.keypad();
  await press(keypad, /^Undo: Ana/);
  await keypad.getByText('No more balls can be taken back.').waitFor();
  await expectText(keypad.locator('.pad .buttons button'), 'Pin diagram');
  await expectText(offered(keypad), ['Edit bowler', 'Print', 'Clear lane']);
  await screenshot(keypad, 'keypad-no-undo');
  await press(keypad, /^Frame 1: 1, 2/, '6 pins');
  expect(await button(keypad, 'Save').isDisabled()).toBe(true);
  await press(keypad, '2 pins', 'Save');
  await expectSheets(keypad, 'Ana: 62 = 8');

  const call = async () => (await ask(operator, 'laneNotices(alley: "3") { call }')).call;
  await press(keypad, 'Call the desk');
  await screenshot(keypad, 'keypad-call');
  await press(keypad, 'A ball is stuck');
  expect(await call()).toBe('BALL_STUCK');
  await press(keypad, 'Withdraw');
  expect(await call()).toBeNull();
  await press(keypad, 'Call the desk', 'Pins are stuck');
  await keypad.reload();
  await expectText(keypad.locator('.calling span'), 'The desk has your call: Pins are stuck');
  await desk('answerCall', { alley: '3' });
  await expectText(keypad.locator('.calling'), 'The desk has answered your call.');
});

test('two phones name a party, and neither writes over the other', async () => {
  const unnamed = [1, 2, 3, 4].map((number) => ({ name: `Bowler ${number}`, unnamed: true }));
  const lane = await seat('4', unnamed, { limit: { games: 1 } });
  const [first, second] = await Promise.all([lane.keypad(), lane.keypad()]);
  const field = (page, number) => page.getByRole('textbox', { name: `Bowler ${number}` });
  await field(second, 1).fill('Cai');
  await field(first, 1).fill('Ana');
  await first.keyboard.press('Enter');
  await first.keyboard.type('ana');
  await press(first, 'Save the names');
  await first.getByRole('dialog').getByText('ana is there twice.').waitFor();
  await field(first, 2).fill('Bia');
  await press(first, 'Save the names');
  await second.getByText('Another phone has named this bowler Ana. Cai will be Bowler 3.').waitFor();
  expect(await field(second, 2).inputValue()).toBe('Bia');
  await screenshot(second, 'keypad-names');
  await expectAccessible(second);
  await press(second, 'Save the names');
  await expectSheets(first, 'Ana: = 0', 'Bia: = 0', 'Cai: = 0', 'Bowler 4: = 0');

  await first.reload();
  await press(first, 'Type the names', 'Later', 'Type the names');
  await press(second, 'Type the names');
  await field(second, 4).fill('Dan');
  await second.keyboard.press('Enter');
  await expectSheets(first, 'Ana: = 0', 'Bia: = 0', 'Cai: = 0', 'Dan: = 0');
  await expectText(first.locator('dialog, .offer, .problem'), []);
});

test('a closed lane says so and takes nobody, and a reserved one gives the time and no name', async () => {
  const close = (alley, outOfOrder = true) => desk('setOutOfOrder', { alley, outOfOrder, note: 'Belt' });
  const [screen, keypad, wall] = await Promise.all([
    site.open('/lanes/5'),
    asDesk('/lanes/5/keypad'),
    site.open('/lanes'),
  ]);
  await keypad.getByLabel('Name', { exact: true }).fill('Eva');
  await keypad.getByLabel('Bumpers').check();
  await Promise.all([close('5'), close('6')]);
  await expectText(screen.locator('.idle h2'), 'This lane is out of order');
  await expectText(wall.locator('[data-closed] h2'), ['Lane 5Out of order', 'Lane 6Out of order']);
  await button(keypad, 'Start the game').waitFor({ state: 'hidden' });
  await screenshot(screen, 'tv-closed');
  await screenshot(wall, 'tv-wall-limits');

  await close('5', false);
  await keypad.getByLabel('Frames in a game').selectOption('5');
  await screenshot(keypad, 'keypad-set-up');
  await press(keypad, 'Start the game');
  await expectText(screen.locator('.notes span, .numbers li:last-child'), ['5', 'Bumpers']);
  await press(keypad, 'Edit bowler');
  await keypad.getByLabel('Bumpers').uncheck();
  await press(keypad, 'Save', 'Move lane');
  await expectText(screen.locator('.notes span'), []);
  await keypad.getByRole('option', { name: '12' }).waitFor({ state: 'attached' });
  expect(await keypad.locator('dialog option').allTextContents()).not.toContain('6');

  const from = new Date(Date.now() + 20 * 60_000);
  await desk('reserve', { name: 'Secret', lanes: ['5'], from: from.toISOString(), minutes: 30 });
  const time = from.toLocaleTimeString('en-US', { hour: 'numeric', minute: '2-digit', timeZone: 'UTC' });
  await screen.getByText(`Reserved from ${time}`).waitFor();
  await close('5');
  await expectText(notices(screen), 'This lane is out of order');
  await expectText(screen.locator('.turn'), 'Up Eva');
  await Promise.all([close('5', false), desk('clearLane', { alley: '5' })]);
  await expectText(screen.locator('.idle h2'), 'This lane is reserved');
  await screenshot(screen, 'tv-reserved');
});

test('the longest message hides nothing of the largest party, on a small TV', async () => {
  const [alley, height] = ['9', 720];
  const names = Array.from({ length: 24 }, (_, index) => `${index + 1} Maria Aparecida dos Santos`);
  const lane = await seat(
    alley,
    names.map((name) => ({ name, bumpers: true })),
    { limit: { minutes: 4 } },
  );
  const screen = await lane.screen({ viewport: { width: 1280, height } });
  const text = '<b>Your pizza</b> is ready at the bar, and the blue car in the door must move. '
    .repeat(3)
    .slice(0, 200);
  await desk('announce', { text, lanes: [alley], seconds: 60 });
  await desk('setOutOfOrder', { alley, outOfOrder: true });
  await expectText(notices(screen), [
    'Under 4 minutes left',
    'This lane is out of order',
    `Front desk ${text.trim()}`,
  ]);
  await eventually(async () => {
    const selectors = ['.bar', '.numbers', '.sheet:last-of-type', '.sheet:last-of-type .sum small', '.strip'];
    const [bar, numbers, sheet, max, strip] = await Promise.all(
      selectors.map((each) => screen.locator(each).boundingBox()),
    );
    const edges = [
      bar.height,
      numbers.y,
      max.y + max.height,
      sheet.y + sheet.height,
      strip.y,
      strip.y + strip.height,
      height,
    ];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  });
  await screenshot(screen, 'tv-message');
});

test('a message is for its lanes alone, and goes when its time is over', async () => {
  const [screen, other] = await Promise.all([site.open('/lanes/10'), site.open('/lanes/11')]);
  await desk('announce', { text: 'We close at ten', seconds: 60 });
  for (const page of [screen, other]) await expectText(notices(page), 'Front desk We close at ten');
  await desk('announce', { text: 'Happy birthday', lanes: ['10'], seconds: 2 });
  await expectText(notices(screen), 'Front desk 1/2 Happy birthday');
  await expectText(notices(other), 'Front desk We close at ten');
  await screenshot(screen, 'tv-idle-message');
  await expectText(notices(screen), 'Front desk We close at ten');
});

test("a league's night holds its lanes for the minutes given, and says why it cannot have them", async () => {
  const league = await openLeague(operator, { lanes: ['11', '12'] });
  const first = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await desk('reserve', { name: 'Party', lanes: ['12'], from: `${first}T20:00:00Z`, minutes: 60 });
  const page = await asDesk(`/leagues/${league.id}?view=schedule`);
  await press(page, 'Dates');
  await page.getByLabel('First day').fill(first);
  await page.getByLabel('Time', { exact: true }).fill('19:00');
  await page.getByLabel('Minutes for which').fill('90');
  await press(page, 'Save');
  await page
    .getByRole('dialog')
    .getByText(/Lane 12 is reserved .*8:00\sPM.*9:00\sPM/)
    .waitFor();
  await screenshot(page, 'league-lane-taken');
  await page.getByLabel('Minutes for which').fill('60');
  await press(page, 'Save');
  expect((await league.read('dates { minutes }')).dates).toEqual({ minutes: 60 });

  await desk('setOutOfOrder', { alley: '12', outOfOrder: true });
  await league.start();
  await page.goto(`/leagues/${league.id}?view=week`);
  await expectText(page.locator('.meeting [role=status]'), 'Not seated: one of its lanes was out of order');
});
