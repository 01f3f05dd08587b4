import { expectAccessible, expectText, screenshot } from './support/checks.ts';
import { button, expectSheets, openLane, press } from './support/lane.ts';
import { phone, useSite } from './support/site.ts';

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
  await expectText(screen.locator('.notes'), 'Series 167');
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

test('undo goes back through the balls in the order of play, on a keypad that saw none of them too', async () => {
  const lane = await openLane(site.server);
  await lane.roll('Ana', 7, 2);
  await lane.roll('Bia', 10);
  const page = await site.open(lane.keypad, phone);
  await button(page, 'Undo: Bia').waitFor();
  await press(page, '5 pins', 'Undo: Ana', 'Undo: Bia');
  await expectSheets(page, 'Ana: 72 = 9', 'Bia: = 0');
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

  await press(page, 'Edit bowler', 'Remove Aninha', 'Remove Aninha', 'Add bowler');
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

test('the printed page is the sheets alone, in black, whatever the theme', async () => {
  const lane = await openLane(site.server);
  await lane.roll('Ana', 10, 7, 3);
  const page = await site.open(`${lane.keypad}?theme=dark`, { viewport: { width: 720, height: 500 } });
  await page.evaluate('void (window.print = () => (window.printed = true))');
  await press(page, 'Print');
  expect(await page.evaluate('window.printed')).toBe(true);
  await page.emulateMedia({ media: 'print' });
  await screenshot(page, 'tv-print');
  await expectText(page.locator('button:visible:not(.frame)'), ['Ana', 'Bia']);
  expect(await page.evaluate(`getComputedStyle(document.querySelector('.score')).color`)).toBe(
    'rgb(0, 0, 0)',
  );
});

test('keypads follow their party to another lane, even one that was away', async () => {
  const lane = await openLane(site.server);
  const [page, away] = await Promise.all([site.open(lane.keypad, phone), site.open(lane.keypad, phone)]);
  await press(away, 'Strike');
  await away.goto('/lanes');
  await press(page, 'Move lane');
  await page.getByLabel('To lane').fill('20');
  await page.keyboard.press('Enter');
  await away.getByRole('heading', { name: /^Lane 20/ }).waitFor();
  await away.goBack();
  for (const each of [page, away]) {
    await expectText(each.locator('h1'), 'Lane 20 · Game 1');
    await expectSheets(each, 'Ana: X = 10', 'Bia: = 0');
  }
});

test('a refusal is in Portuguese for a Brazilian browser', async () => {
  const page = await site.open((await openLane(site.server)).keypad, { ...phone, locale: 'pt-BR' });
  await press(page, 'Incluir jogador');
  await page.getByLabel('Nome', { exact: true }).fill('Bia');
  await press(page, 'Incluir jogador');
  await expectText(page.locator('dialog [role=alert]'), 'Bia já está nesta pista.×');
  await screenshot(page, 'phone-refusal');
  await page.keyboard.press('Escape');
  await expectText(page.getByRole('alert'), []);
});
