import { freshId } from '../../support/server.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, expectSheets, openLane, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite();

test('a whole game on the keypad appears on the overhead screen', async () => {
  const screen = await site.open('/lanes/1');
  const keypad = await site.open('/', phone);
  await keypad.getByLabel('Lane number').fill('1');
  await press(keypad, 'Keypad');
  await keypad.getByLabel('Name', { exact: true }).fill('Ana');
  await screenshot(keypad, 'phone-set-up');
  await expectAccessible(keypad);
  await press(
    keypad,
    'Start the game',
    'Strike',
    '7 pins',
    'Spare',
    '9 pins',
    '0 pins',
    'Strike',
    '0 pins',
    '8 pins',
  );
  await press(keypad, '8 pins', 'Spare', 'Foul', '6 pins', 'Strike', 'Strike', 'Strike', '8 pins', '1 pin');
  await expectSheets(screen, 'Ana: X 7/ 9- X -8 8/ F6 X X X81 = 167');
  await expectText(screen.locator('.score'), '20 39 48 66 74 84 90 120 148 167'.split(' '));
  await expectText(screen.locator('.turn'), 'Game over');
  expect(await keypad.locator('.counts').count()).toBe(0);

  await press(keypad, 'Next game', 'Next game');
  await expectText(screen.locator('.series strong, .series li'), ['167', '167']);
  await press(keypad, 'Clear lane', 'Clear lane');
  await expectText(screen.locator('.idle h2'), 'This lane is free');
});

test('only possible counts and pins are offered, and a split is circled', async () => {
  const page = await site.open((await openLane(site.server)).keypad, phone);
  await press(page, '7 pins');
  await expectText(page.locator('.counts button:enabled'), ['1', '2', '0', 'Foul', '/']);
  await press(page, '2 pins', 'Pin diagram', 'Pin 7 stands', 'Pin 10 stands');
  await screenshot(page, 'phone-diagram');
  await expectAccessible(page);
  await press(page, 'Enter 8');
  await expectText(page.locator('.split'), '8');
  await expectText(page.locator('.pin-row button:enabled'), ['7', '10']);
  await press(page, 'Pin 7 stands', 'Enter 1');
  await expectSheets(page, 'Ana: 72 = 9', 'Bia: 81 = 9');
});

test('undo names the ball that was entered last and takes it back, after a reload too', async () => {
  const lane = await openLane(site.server);
  for (const name of ['Ana', 'Bia']) await lane.roll(name, 10, 10);
  const page = await site.open(lane.keypad, phone);
  await press(page, 'Add bowler');
  await page.getByLabel('Name', { exact: true }).fill('Caio');
  await press(page, 'Add bowler', '3 pins', '4 pins', 'Undo: Caio 4 pins in frame 1');
  await page.reload();
  await press(page, 'Undo: Caio 3 pins in frame 1', 'Undo: Bia strike in frame 2');
  await expectSheets(page, 'Ana: X X = 30', 'Bia: X = 10', 'Caio: = 0');
  await press(page, /^Frame 2/, 'Take back the last ball');
  await expectSheets(page, 'Ana: X = 10', 'Bia: X = 10', 'Caio: = 0');
});

const expectUp = (page, name) => expectText(page.locator('.prompt strong'), name);

test('a late arrival can be skipped, and is up again once they bowl', async () => {
  const lane = await openLane(site.server, ['Ana', 'Bia']);
  await lane.roll('Ana', 10, 10, 10);
  const page = await site.open(lane.keypad, phone);
  await press(page, 'Skip Bia', 'Strike');
  await expectText(page.locator('.notes span'), 'Skipped');
  await press(page, 'Bia', 'Strike');
  await expectSheets(page, 'Ana: X X X X = 90', 'Bia: X = 10');
  await expectUp(page, 'Bia');
  await press(page, 'Skip Bia', 'Bia', 'Back in: Bia');
  await expectText(page.locator('.notes span'), []);
});

test('the pad goes back to whoever is up after an edit, and after a frame out of turn', async () => {
  const page = await site.open((await openLane(site.server)).keypad, phone);
  await press(page, 'Bia', 'Edit bowler', 'Save');
  await expectUp(page, 'Ana');
  await press(page, 'Bia', '3 pins');
  await expectUp(page, 'Bia');
  await page.reload();
  await press(page, '4 pins');
  await expectSheets(page, 'Ana: = 0', 'Bia: 34 = 7');
  await expectUp(page, 'Ana');
  await press(page, 'Bia', 'Skip Bia');
  await expectUp(page, 'Ana');
});

test('after an undo the pad is back with the bowler whose ball it was', async () => {
  const page = await site.open((await openLane(site.server)).keypad, phone);
  await press(page, 'Bia', 'Strike', 'Undo: Bia strike in frame 1', '9 pins');
  await expectSheets(page, 'Ana: = 0', 'Bia: 9 = 9');
});

test('a correction goes by the no-tap that its frame was bowled with', async () => {
  const lane = await openLane(site.server, ['Ana']);
  await lane.roll('Ana', 8, 1, 2);
  await site.server.call(
    `mutation { updateBowler(alley: "${lane.alley}", name: "Ana", changes: { noTap: 9 }) { id } }`,
  );
  const page = await site.open(lane.keypad, phone);
  await press(page, /^Frame 1/, '9 pins', '0 pins', 'Save');
  await expectSheets(page, 'Ana: 9- 2 = 11');
});

test("the pin diagram forgets its pins with each ball, whoever's device entered it", async () => {
  const lane = await openLane(site.server);
  const page = await site.open(lane.keypad, phone);
  const marked = page.locator('.pin-row [aria-pressed=true]');
  await press(page, 'Pin diagram', 'Pin 7 stands', 'Strike');
  await expectUp(page, 'Bia');
  await expectText(marked, []);
  await press(page, 'Pin 9 stands');
  await lane.roll('Bia', 10);
  await expectText(marked, []);
});

test('set-up refuses a repeated or overlong name at once, and keeps its bowlers over a reload', async () => {
  const page = await site.open(`/lanes/${freshId()}/keypad`, phone);
  const add = async (name) => {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await press(page, 'Add bowler');
  };
  await add('João Silva');
  await add('JOÃO  silva');
  await expectText(page.getByRole('alert'), 'JOÃO  silva is already on this lane.');
  await add('x'.repeat(61));
  await expectText(page.getByRole('alert'), 'A name takes 1 to 60 characters.');
  await press(page, 'Start the game');
  await screenshot(page, 'phone-set-up-refused');
  await add('Bia');
  await page.reload();
  await press(page, 'Start the game');
  await expectSheets(page, 'João Silva: = 0', 'Bia: = 0');
  await press(page, 'Clear lane', 'Clear lane');
  await page.getByText('Who is bowling?').waitFor();
  await expectText(page.locator('.set-up li, [role=alert]'), []);
});

test('removing the last bowler frees the lane', async () => {
  const lane = await openLane(site.server, ['Ana']);
  const [page, screen] = await Promise.all([site.open(lane.keypad, phone), site.open(lane.screen)]);
  await press(page, 'Edit bowler', 'Remove Ana', 'Remove Ana');
  await expectText(screen.locator('.idle h2'), 'This lane is free');
});

test('a frame is corrected, a ball goes to the right bowler, and bowlers are edited, added and removed', async () => {
  const lane = await openLane(site.server, [{ name: 'Ana', noTap: 8 }, 'Bia']);
  await lane.roll('Ana', 3, 4, 5);
  const page = await site.open(lane.keypad, phone);
  await page.getByRole('button', { name: /^Frame 1/ }).click();
  await press(page, '4 pins');
  expect(await button(page, 'Save').isDisabled()).toBe(true);
  await screenshot(page, 'phone-correct');
  await press(page, 'Spare', 'Save');
  await expectSheets(page, 'Ana: 4/ 5 = 20', 'Bia: = 0');

  await press(page, 'Wrong bowler');
  await screenshot(page, 'phone-wrong');
  await press(page, 'Move the balls');
  await expectSheets(page, 'Ana: 4/ = 10', 'Bia: 5 = 5');

  await press(page, 'Ana', 'Edit bowler');
  await page.getByLabel('Name', { exact: true }).fill('Aninha');
  await page.getByLabel('Handicap').fill('20');
  await page.getByLabel('Place in the order').selectOption('2');
  // A ball that arrives meanwhile must leave the form alone.
  await lane.roll('Bia', 1);
  await expectSheets(page, 'Ana: 4/ = 10', 'Bia: 51 = 6');
  await screenshot(page, 'phone-edit');
  await expectAccessible(page);
  await press(page, 'Save');
  await expectSheets(page, 'Bia: 51 = 6', 'Aninha: 4/ = 30');
  await expectText(page.locator('.notes span'), ['Hcp 20', 'No-tap 8']);

  await press(page, 'Aninha', 'Edit bowler', 'Remove Aninha', 'Remove Aninha', 'Add bowler');
  await page.getByLabel('Name', { exact: true }).fill('Caio');
  await press(page, 'Add bowler');
  await expectSheets(page, 'Bia: 51 = 6', 'Caio: = 0');
});

test('the keyboard alone enters a ball, and backs out of ending the game', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad);
  const reach = async (name) => {
    const target = button(page, name);
    for (let tabs = 0; !(await target.evaluate((each) => each.matches(':focus'))); tabs++) {
      expect(tabs).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await reach('3 pins');
  await expectSheets(page, 'Ana: 3 = 3');
  for (const name of ['Next game', 'Clear lane']) {
    await reach(name);
    await expectText(page.locator('dialog :focus'), 'Cancel');
    await page.keyboard.press('Escape');
    await expectText(page.locator('dialog'), []);
    await expectText(page.locator(':focus'), name);
  }
  await expectSheets(page, 'Ana: 3 = 3');
});

test('the printed page is the sheets alone, in black, with the date, whole names and every game', async () => {
  const long = 'Maria Aparecida dos Santos Albuquerque de Oliveira Figueira';
  const lane = await openLane(site.server, [{ name: long, team: long, handicap: 10 }, 'Bia']);
  for (const pins of [1, 2, 3, 4]) {
    await lane.roll(long, ...Array(20).fill(pins));
    await lane.nextGame();
  }
  await lane.roll(long, 10, 7, 3);
  const page = await site.open(`${lane.keypad}?theme=dark`, { viewport: { width: 720, height: 500 } });
  await page.evaluate('void (window.print = () => (window.printed = true))');
  await press(page, 'Print');
  expect(await page.evaluate('window.printed')).toBe(true);
  const games = page.locator('.sheet').first().locator('.series li:visible');
  await expectText(games, ['50', '70', '90']);
  await page.emulateMedia({ media: 'print' });
  await screenshot(page, 'tv-print');
  await expectText(page.locator('button:visible:not(.frame)'), [long, 'Bia']);
  await expectText(games, ['30', '50', '70', '90']);
  expect(await page.locator('.dated:visible').textContent()).toMatch(/^[A-Z][a-z]+ \d+, 20\d\d/);
  const isCut = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
  expect(await page.locator('.sheets .clip').evaluateAll(isCut)).toBe(0);
  expect(await page.evaluate(`getComputedStyle(document.querySelector('.score')).color`)).toBe(
    'rgb(0, 0, 0)',
  );
});

test('a refusal is in Portuguese for a Brazilian browser, and in sight on a short screen', async () => {
  const viewport = { width: 740, height: 340 };
  const page = await site.open((await openLane(site.server)).keypad, { ...phone, viewport, locale: 'pt-BR' });
  await press(page, 'Editar jogador');
  await page.getByLabel('Nome', { exact: true }).fill('Bia');
  await page.keyboard.press('Enter');
  await expectText(page.locator('dialog [role=alert]'), 'Bia já está nesta pista.×');
  await eventually(async () => {
    const { y, height } = await page.locator('dialog [role=alert]').boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  });
  await screenshot(page, 'phone-refusal');
  await page.keyboard.press('Escape');
  await expectText(page.getByRole('alert'), []);
});
