import { addDays } from '../../../src/contract/days.ts';
import { mutate } from '../../league/calls.ts';
import { ask, change, grantRole, key } from '../../people/calls.ts';
import { expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { clippedTexts } from '../support/clipping.ts';
import { button } from '../support/lane.ts';
import { phone, tv, useSite } from '../support/site.ts';
import { link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true', PLACAR_LANES: '1-2' });
const desk = site.server.as(key);
const players = [{ name: 'Ana' }];

const add = (name, lanes = 1) => mutate(desk, 'addWaiting', { name, bowlers: 2, lanes }, 'id ticket day');
const linkTo = async (page) => (await change(desk, `grantScreen(page: "${page}") { path }`)).path;
const shown = (page, panel) => page.locator(`.${panel} li:visible`);

beforeEach(async () => {
  const { waiting, lanes } = await ask(desk, 'desk { waiting { id } lanes { alley scoreboard { id } } }');
  for (const { id } of waiting) await mutate(desk, 'removeWaiting', { id });
  for (const { alley, scoreboard } of lanes) if (scoreboard) await mutate(desk, 'clearLane', { alley });
});

test('a TV with the link from Share, and a phone with its ticket, follow a party from the queue to its lane', async () => {
  const staff = await site.open(`/waiting#token=${(await grantRole(desk, 'DESK')).token}`, tv);
  await button(staff, 'Share').click();
  const screen = await site.open(await staff.getByRole('textbox', { name: 'TV' }).inputValue(), tv);
  await expectText(screen.locator('main'), 'Nobody is waiting for a lane');
  expect(await button(screen, 'Share').count()).toBe(0);
  await screenshot(screen, 'waiting-empty');

  await mutate(desk, 'openLane', { alley: '1', players, limit: { minutes: 13 } });
  await mutate(desk, 'openLane', { alley: '2', players, limit: { minutes: 66 } });
  const [first, second, crowd] = [await add('Almeida'), await add('Baker'), await add('Chen', 3)];
  await expectText(shown(screen, 'queue'), [
    expect.stringMatching(/^1 about (15|20) min$/),
    expect.stringMatching(/^2 about (\d0 min|1 h( 15)?)$/),
    '3 no estimate',
  ]);
  const own = await site.open(await linkTo(`/waiting?ticket=2&day=${second.day}`), phone);
  await expectText(own.locator('h2'), '1 party ahead of you');
  await expectText(own.locator('h1'), 'Ticket 2');
  await screenshot(own, 'ticket-waiting');

  await mutate(desk, 'clearLane', { alley: '1' });
  await mutate(desk, 'seatWaiting', { id: first.id, alley: '1', players, limit: { games: 1 } });
  await expectText(own.locator('h2'), 'You are next');
  await mutate(desk, 'callWaiting', { id: second.id });
  await expectText(own.locator('h2'), 'Come to the desk');
  await expectText(shown(screen, 'called'), '2 ');
  await expectText(shown(screen, 'seated'), '1 Lane 1');
  expect(await screen.content()).not.toMatch(/Almeida|Baker|Chen|Ana\b/);
  await screenshot(screen, 'waiting-few');
  await screenshot(own, 'ticket-called');
  await expectAccessible(screen);
  await expectAccessible(own);

  await mutate(desk, 'clearLane', { alley: '2' });
  await mutate(desk, 'seatWaiting', { id: second.id, alley: '2', players });
  await own.reload();
  await expectText(own.locator('.card > *'), ['2', 'Lane 2', 'Your lane is ready.']);
  await screenshot(own, 'ticket-seated');
  await link(own, 'See the whole list').click();
  await expectText(shown(own, 'queue'), `${crowd.ticket} no estimate`);
  await screenshot(own, 'waiting-phone');
});

test("a ticket says when it is off the list, another day's or none at all, and a stranger is refused", async () => {
  const { id, ticket, day } = await add('Duarte');
  const page = await site.open(await linkTo(`/waiting?ticket=${ticket}&day=${day}`), phone);
  await expectText(page.locator('.card p'), 'Your turn: soon');
  await mutate(desk, 'removeWaiting', { id });
  await expectText(page.locator('h2'), 'This ticket is not on the list');
  await mutate(desk, 'restoreWaiting', { id });
  await expectText(page.locator('h2'), 'You are next');

  await page.goto(`/waiting?ticket=${ticket}&day=${addDays(day, -1)}&lang=pt`);
  await expectText(page.locator('h2'), 'Esta senha é de outro dia');
  await screenshot(page, 'ticket-other-day');
  await page.goto(`/waiting?ticket=${ticket}&day=2026-02-31`);
  await expectText(page.locator('h2'), 'This is not a ticket');

  const stranger = await site.open('/waiting', tv);
  await stranger.getByText('For a TV, the desk presses Share').waitFor();
});

test('a TV turns through 100 tickets, and keeps in view those that are called', async () => {
  const parties = [];
  while (parties.length < 100) parties.push(await add('Evans'));
  await Promise.all(parties.slice(0, 8).map(({ id }) => mutate(desk, 'callWaiting', { id })));
  const page = await site.open(await linkTo('/waiting'), { ...tv, locale: 'pt-BR' });
  await page.locator('.queue').waitFor();
  await page.clock.install();
  await page.reload();

  const seen = [];
  for (let turn = 1; turn <= 4; turn++) {
    await expectText(page.locator('.queue h2 small'), `Página ${turn} de 4`);
    seen.push(...(await shown(page, 'queue').locator('strong').allTextContents()));
    expect(await shown(page, 'called').count()).toBe(8);
    if (turn === 1) {
      await screenshot(page, 'waiting-crowded');
      expect(await clippedTexts(page)).toEqual([]);
    }
    await page.clock.fastForward(8000);
  }
  expect(seen).toEqual(parties.slice(8).map(({ ticket }) => String(ticket)));
});
