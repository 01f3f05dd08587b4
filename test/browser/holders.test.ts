import {
  change,
  createMatch,
  createPerson,
  grantGame,
  grantPerson,
  grantRole,
  key,
  openLane,
} from '../people/calls.ts';
import { headline, play } from './support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from './support/checks.ts';
import { expectHolder, openWithKey } from './support/holders.ts';
import { button, expectSheets, press } from './support/lane.ts';
import { phone, tv, useSite } from './support/site.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);

test('a wrong key is not kept, a link can be left for the key, and signing out reaches every tab', async () => {
  await openLane(operator, '1', { name: 'Ana' });
  const { token } = await grantGame(operator, 'BOWLING', '1', 'seat: "Ana"');
  const page = await site.open(`/lanes/1/keypad#token=${token}`, phone);
  await press(page, 'You are: Ana');
  await page.getByLabel('Operator key').fill('a guess');
  await page.keyboard.press('Enter');
  await page.getByText('That key is not valid here.').waitFor();
  await screenshot(page, 'holder-dialog');
  await expectAccessible(page);
  await page.getByLabel('Operator key').fill(key);
  await page.keyboard.press('Enter');
  await expectHolder(page, 'Operator');

  const tab = await page.context().newPage();
  await tab.goto(`/lanes/1/keypad#token=${token}`);
  await press(tab, 'You are: Ana', 'Leave this link');
  await expectHolder(tab, 'Operator');

  const playground = await page.context().newPage();
  await playground.goto('/graphql');
  const type = (editor, text) =>
    playground
      .locator(`${editor} .CodeMirror:visible`)
      .evaluate((box, all) => box.CodeMirror.setValue(all), text);
  await button(playground, 'Headers').click();
  await type('.graphiql-editor-tool', `{ "Authorization": "Bearer ${key}" }`);
  await type('.graphiql-query-editor', `{ now } # ${token}`);
  const kept = () => tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const history = () => playground.evaluate(`localStorage['graphiql:queries']`);
  await eventually(async () => expect(await kept()).toContain('{ now } #'));
  await playground.locator('.graphiql-execute-button').click();
  await eventually(async () => expect(await history()).toContain(token));
  expect(await history()).not.toContain(key);

  await press(page, 'You are: Operator', 'Sign out', 'Sign out');
  for (const each of [page, tab]) await expectHolder(each, 'Visitor');
  await playground.locator('.graphiql-query-editor .CodeMirror', { hasNotText: token }).waitFor();
  for (const secret of [key, token]) expect(await kept()).not.toContain(secret);
});

test("a party's link cannot undo a locked name, and does not become the next party's keypad", async () => {
  const party = await openLane(operator, '2', { name: 'Rude' });
  const guest = await site.open(
    `/lanes/2/keypad#token=${(await grantGame(operator, 'BOWLING', party.id)).token}`,
    phone,
  );
  const desk = await site.open(`/lanes/2/keypad#token=${(await grantRole(operator, 'DESK')).token}`, phone);
  await expectHolder(desk, 'Front desk');
  await press(desk, 'Edit bowler');
  await desk.getByLabel('Name', { exact: true }).fill('Rui');
  await desk.getByLabel('Lock the name').check();
  await screenshot(desk, 'holder-lock');
  await press(desk, 'Save');
  await expectSheets(guest, 'Rui: = 0');
  await press(guest, 'Edit bowler');
  expect(await guest.getByLabel('Name, locked by the front desk').isEditable()).toBe(false);
  await guest.keyboard.press('Escape');

  await change(operator, 'clearLane(alley: "2") { cleared }');
  await openLane(operator, '2', { name: 'Next' });
  await guest.reload();
  await guest.getByText('The game that this link was for is over.').waitFor();
  await expectText(guest.getByRole('button'), ['Share', 'Player']);
});

test("a regular's phone outlives a party's link, and keeps its own link when another's is opened", async () => {
  const [bea, yan] = [await createPerson(operator, 'Bea'), await createPerson(operator, 'Yan')];
  const party = await openLane(operator, '3', { name: 'Guest' });
  const page = await site.open(`/#token=${(await grantPerson(operator, bea)).token}`, phone);
  await expectHolder(page, 'Bea');
  await page.goto(`/lanes/3/keypad#token=${(await grantGame(operator, 'BOWLING', party.id)).token}`);
  await press(page, 'Strike');
  await change(operator, 'clearLane(alley: "3") { cleared }');
  await openLane(operator, '3', { name: 'Bea', person: bea });
  await expectSheets(page, 'Bea: = 0');
  await press(page, '7 pins');
  await expectSheets(page, 'Bea: 7 = 7');

  const childs = `/people/${yan}#token=${(await grantPerson(operator, yan)).token}`;
  await page.goto(childs);
  await expectHolder(page, 'Yan');
  await page.goto('/');
  await expectHolder(page, 'Bea');
  await page.goto(childs);
  await press(page, 'You are: Yan');
  await Promise.all([page.waitForEvent('load'), press(page, 'Keep it on this device')]);
  await page.goto('/');
  await expectHolder(page, 'Yan');
});

test('a person plays only their side, the desk says where it sits, and a link to watch only watches', async () => {
  const ana = await createPerson(operator, 'Ana');
  const own = await site.open(`/#token=${(await grantPerson(operator, ana)).token}`, phone);
  await expectHolder(own, 'Ana');
  await screenshot(own, 'holder-home-person');
  const match = `/matches/${await createMatch(operator, { person: ana }, { name: 'Bia' })}`;
  // Her page takes her to the new match, which would cut short a `goto` that began meanwhile.
  await expectText(headline(own), 'Your move');
  await own.goto(`${match}?watch`);
  await expectText(headline(own), 'Black to move');
  expect(await own.locator('[data-movable]').or(button(own, 'Resign')).count()).toBe(0);
  await own.goto(match);
  await play(own, 'c1', 'd2');

  const desk = await openWithKey(site, key, match, phone);
  await expectText(headline(desk), 'White to move');
  expect(await button(desk, 'Resign').count()).toBe(0);
  await screenshot(desk, 'holder-seats');
  await press(desk, 'Play both here', 'Resign');
  await screenshot(desk, 'holder-resign');
  await press(desk, 'Ana resigns');
  await expectText(headline(own), 'White wins');
});

test("a reader's wall on a private server says why it stopped when its link is revoked", async () => {
  await site.server.restart({ PLACAR_PRIVATE: 'true' });
  await openLane(operator, '9', { name: 'Wally' });
  const { id, token } = await grantRole(operator, 'READER');
  const wall = await site.open(`/lanes#token=${token}`, tv);
  await wall.getByText('Wally').waitFor();
  await screenshot(wall, 'holder-wall');
  await change(operator, `revoke(grant: "${id}")`);
  await wall.locator('.refused').getByText('revoked').waitFor();
  expect(await wall.getByText('Wally').count()).toBe(0);
  await screenshot(wall, 'holder-wall-revoked');
});
