import { RollDocument, TransferLaneDocument } from '../generated/graphql.ts';
import { expectAccessible, expectText, screenshot } from './support/checks.ts';
import { openWithKey } from './support/holders.ts';
import { expectSheets, openLane, press } from './support/lane.ts';
import { phone, useSite } from './support/site.ts';

const key = 'the-front-desk-key';
const site = useSite({ PLACAR_API_KEY: key });
const desk = site.server.as(key);

async function openAsOperator(path) {
  const page = await openWithKey(site, key, path, phone);
  await press(page, 'Share');
  return page;
}

async function linkOf(page, label) {
  await press(page, label);
  return page.getByRole('textbox', { name: label }).inputValue();
}

test('with a key, an idle lane shows no code and a stranger cannot score', async () => {
  const page = await site.open('/lanes/1');
  await page.getByText('Ask at the front desk').waitFor();
  expect(await page.locator('.qr').count()).toBe(0);
  await page.goto((await openLane(desk)).keypad);
  await page.getByText('You are watching.').waitFor();
  await expectText(page.getByRole('button'), ['Share', 'Visitor']);
});

test("a party's link leaves the address bar and follows the party, while the lane's own keypad stays", async () => {
  const lane = await openLane(desk, ['Ana']);
  const operator = await openAsOperator(lane.keypad);
  const link = await linkOf(operator, "This game's keypad");
  expect(link).toMatch(new RegExp(`^${site.origin}${lane.keypad}#.*token=`));
  expect(link).not.toContain(key);
  await screenshot(operator, 'phone-share');
  await expectAccessible(operator);
  const fixture = await site.open(await linkOf(operator, "The lane's keypad"), phone);
  await press(fixture, '3 pins');
  const guest = await site.open(link, phone);
  await press(guest, '4 pins');
  expect(guest.url()).toBe(site.origin + lane.keypad);
  const moveButtons = (page) => page.getByRole('button', { name: 'Move lane', includeHidden: true }).count();
  expect([await moveButtons(operator), await moveButtons(guest)]).toEqual([1, 0]);

  await desk.call(TransferLaneDocument, { alley: lane.alley, to: '7' });
  await expectText(guest.locator('h1'), 'Lane 7 · Game 1');
  await guest.reload();
  await press(guest, 'Strike');
  await expectSheets(guest, 'Ana: 34 X = 17');
  expect(guest.url()).toBe(`${site.origin}/lanes/7/keypad`);
  await expectText(fixture.locator('.set-up h2'), 'Who is bowling?');
  expect(fixture.url()).toBe(site.origin + lane.keypad);
});

test("on a free lane, the lane's year-long link comes with a caution, and only when it is asked for", async () => {
  const operator = await openAsOperator('/lanes/free/keypad');
  await operator.getByText('controls every game here for a year').waitFor();
  expect(await operator.locator('dialog [aria-pressed=true], .qr').count()).toBe(0);
  await screenshot(operator, 'phone-share-free');
  expect(await linkOf(operator, "The lane's keypad")).toContain('token=');
});

test("a party is moved among the venue's lanes", async () => {
  await site.server.restart({ PLACAR_LANES: '31-33' });
  await desk.call(RollDocument, { alley: '032', pins: 1 });
  const operator = await openAsOperator('/lanes/32/keypad');
  await operator.keyboard.press('Escape');
  await press(operator, 'Move lane');
  const to = operator.getByLabel('To lane');
  await to.selectOption('33');
  expect(await to.locator('option').allTextContents()).toEqual(['31', '33']);
  await operator.getByRole('dialog').getByRole('button', { name: 'Move lane' }).click();
  await operator.getByRole('link', { name: 'The game has moved to lane 33' }).click();
  await expectText(operator.locator('h1'), 'Lane 33 · Game 1');
});

test('with private reads a screen needs its link, and one without comes back when they are public again', async () => {
  await site.server.restart({ PLACAR_PRIVATE: 'true', PLACAR_LANES: '' });
  const lane = await openLane(desk, ['Ana']);
  const stranger = await site.open(lane.screen);
  await expectText(
    stranger.getByRole('alert'),
    'This needs a link from the front desk, or the operator key.',
  );
  await screenshot(stranger, 'tv-private');
  const operator = await openAsOperator(lane.keypad);
  const screen = await site.open(await linkOf(operator, 'Screen'));
  await expectSheets(screen, 'Ana: = 0');
  expect(screen.url() + (await screen.content())).not.toContain('token');

  const guest = await site.open(await linkOf(operator, "This game's keypad"), phone);
  await expectSheets(guest, 'Ana: = 0');
  await desk.call(TransferLaneDocument, { alley: lane.alley, to: '8' });
  await expectText(guest.locator('h1'), 'Lane 8 · Game 1');

  await site.server.restart({ PLACAR_PRIVATE: 'false' });
  await expectText(stranger.locator('.idle h2'), 'This lane is free');
});
