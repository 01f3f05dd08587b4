import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { member } from '../club/calls.ts';
import { change, key } from '../people/calls.ts';
import { raceCalled, ratedTable, sitDown } from '../people/race.ts';
import { expectAccessible, expectText, screenshot } from './support/checks.ts';
import { phone, tv, useSite } from './support/site.ts';

const site = useSite({ PLACAR_API_KEY: key });
site.server.modules = [...modules, moduleOf(raceCalled('race'))];
const operator = site.server.as(key);

test('a member goes by keyboard from their tables to the ladder and to a table in play, and a TV shows the ladder', async () => {
  const { path } = await change(operator, 'grantScreen(page: "/games/race/ladder") { path }');
  const screen = await site.open(path, tv);
  await expectText(screen.locator('main'), 'Nobody has a rating in this game yet.');
  await screenshot(screen, 'game-ladder-empty');

  const [ana, bia] = [await member(operator, 'Ana'), await member(operator, '<b>Bia</b>')];
  await (await sitDown(site.server, [ana, 'Caio', 'Dan'])).end('P2 P1=P3');
  await ratedTable(site.server, [ana, bia]);
  const { id } = await sitDown(site.server, [ana], { unlisted: true });
  const page = await site.open(`/people/${ana.id}#token=${ana.token}`, phone);
  await expectText(page.locator('.own-tables b'), [
    'Waiting for players · race',
    '1st of 2 · race',
    '+162',
    'Tied 2nd of 3 · race',
  ]);
  await expectText(page.locator('.own-tables bdi'), ['<b>Bia</b>', 'Caio', 'Dan']);
  await expectAccessible(page);
  await screenshot(page, 'person-tables', { fullPage: true });

  await page.locator('.rating').getByRole('link', { name: 'Ladder' }).press('Enter');
  await expectText(page.locator('.ladder tbody th'), ['Ana', '<b>Bia</b>']);
  await expectAccessible(page);
  await screenshot(page, 'game-ladder');
  await screen.reload();
  await expectText(screen.locator('.standings .main'), ['1662?', '1338?']);
  await screenshot(screen, 'game-ladder-tv');

  await page.goto('/games/nothing/ladder');
  await expectText(page.locator('h1'), 'Page not found');

  await page.goto(`/people/${ana.id}`);
  await page.route('**/race/?*', (route) => route.fulfill({ contentType: 'text/html', body: '<p>Race' }));
  const open = page.getByRole('link', { name: `Open the table ${id} of race` });
  expect(await open.getAttribute('href')).toBe(`/race/?table=${id}`);
  await open.press('Enter');
  await page.waitForURL(`${site.origin}/race/?table=${id}#token=${ana.token}`);
});
