import { mutate, openLeague, pinfall } from '../../league/calls.ts';
import {
  ask,
  bowl,
  change,
  createPerson,
  grantGame,
  grantPerson,
  grantRole,
  key,
} from '../../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, expectSheets, liftFinger, openLane, press } from '../support/lane.ts';
import { phone, tv, useSite } from '../support/site.ts';

const site = useSite({ PLACAR_API_KEY: key, PLACAR_LANES: '1-10' });
const operator = site.server.as(key);
const asDesk = async (path, device = phone) =>
  site.open(`${path}#token=${(await grantRole(operator, 'DESK')).token}`, device);

async function undoSaved(page) {
  await liftFinger(page);
  await button(page.locator('.saved'), 'Undo').click();
}

test('the desk takes each slip at a keypad back', async () => {
  const lane = await openLane(operator, ['Fábio', 'Bia', 'Caio'], '1');
  await lane.roll('Bia', 3, 4);
  await lane.roll('Fábio', 10);
  await lane.roll('Bia', 5);
  const page = await asDesk(lane.keypad);
  await press(page, /^Undo: Bia/, 'Wrong bowler');
  await expectText(page.locator('.moving'), "strike in frame 1 From Fábio's sheet to Bia's, at frame 2.");
  await page.getByLabel('Really thrown by').selectOption({ label: 'Caio' });
  await press(page, 'Move the balls');
  const sheets = ['Fábio: = 0', 'Bia: 34 = 7', 'Caio: X = 10'];
  await expectSheets(page, ...sheets);

  await press(page, 'Add bowler');
  await page.getByLabel('Name', { exact: true }).fill('Fabio');
  await page
    .getByRole('dialog')
    .getByText(/Fabio.*Fábio/)
    .waitFor();
  await press(page, 'Add bowler');
  await expectSheets(page, ...sheets, 'Fabio: = 0');
  await undoSaved(page);
  await expectSheets(page, ...sheets);

  await press(page, 'Bia', 'Edit bowler', 'Remove Bia', 'Remove Bia');
  await page.reload();
  await press(page, 'Bring back Bia', 'Next game', 'Next game');
  await expectText(page.locator('h1'), 'Lane 1 · Game 2');
  await press(page, 'Back to game 1', 'Clear lane', 'Clear lane');
  await page.reload();
  await press(page, 'Bring back the game that was cleared', 'Move lane', 'Move lane');
  await expectText(page.locator('.moved'), 'The game has moved to lane 2');
  await press(page, 'Move it back here');
  await expectSheets(page, ...sheets);

  await bowl(operator, '1', 'Fábio', 4);
  await page.goto('/bowlers/Fábio');
  await press(page, /^Change the 80/, 'Void the game', 'Void the game');
  await page.getByText('voided').waitFor();
  await press(page, /^Change the 80/, 'Take the voiding back');
  await page.getByText('voided').waitFor({ state: 'detached' });
});

test("a regular finds her sheet, and her party's link is reopened and revoked after a move", async () => {
  await openLane(operator, ['Ana', 'Bia'], '9');
  const { id } = await ask(operator, 'scoreboard(alley: "9") { id }');
  const [link, ana] = [await grantGame(operator, 'BOWLING', id), await createPerson(operator, 'Ana Souza')];
  const page = await site.open(`/#token=${(await grantPerson(operator, ana)).token}`, phone);
  await page.getByText('Ana Souza').first().waitFor();
  await page.goto(`/lanes/9/keypad#token=${link.token}`);
  await press(page, 'This is me', 'Ana');
  await button(page, 'This is me').waitFor({ state: 'detached' });
  expect((await ask(operator, 'scoreboard(alley: "9") { players { person } }')).players).toEqual([
    { person: ana },
    { person: null },
  ]);

  await page.goto('about:blank');
  await mutate(operator, 'transferLane', { alley: '9', to: '10' });
  await openLane(operator, ['Next'], '9');
  await page.goto('/lanes/9/keypad');
  await expectText(page.locator('h1'), 'Lane 10 · Game 1');
  await expectSheets(page, 'Ana: = 0', 'Bia: = 0');
  await change(operator, `revoke(grant: "${link.id}")`);
  await page.getByRole('alert').getByText('Your link has been revoked.').waitFor();
});

test("a meeting's practice shows on every screen, is ended and extended at the keypad, and runs out by itself", async () => {
  await (await openLeague(operator, { lanes: ['3', '4'] })).start();
  const [keypad, screen] = [await asDesk('/lanes/3/keypad'), await site.open('/lanes/4', tv)];
  const wall = await site.open('/lanes', tv);
  const timers = [keypad, screen, wall].map((page) => page.getByRole('timer').first());
  const expectLeft = async (pattern) => {
    for (const timer of timers)
      await eventually(async () => expect(await timer.textContent()).toMatch(pattern));
  };
  await press(keypad, 'Start practice', 'Start practice');
  await expectLeft(/^(10:00|9:\d\d)$/);
  expect([await pinfall(operator, '4', 9), await button(keypad, 'Strike').count()]).toEqual([null, 0]);
  await expectAccessible(screen);
  await screenshot(screen, 'tv-practice');
  await press(keypad, 'More time', 'Save');
  await expectLeft(/^(15:00|14:\d\d)$/);
  await press(keypad, 'End practice');
  for (const timer of timers) await timer.waitFor({ state: 'detached' });
  await undoSaved(keypad);
  await expectLeft(/^(15:00|14:\d\d)$/);

  // Cut off from the server, the screen can only go by its own clock.
  site.network.freeze();
  await screen.clock.setFixedTime(Date.now() + 16 * 60_000);
  await timers[1].waitFor({ state: 'detached' });
});
