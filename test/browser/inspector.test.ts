import { moduleOf } from '../../src/library/game/module.ts';
import { defineGame, z } from '../../src/library/index.ts';
import { modules } from '../../src/modules.ts';
import { raceParts, tally } from '../library/games.ts';
import { change, key } from '../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from './support/checks.ts';
import { useSite } from './support/site.ts';

const hide = raceParts.commands.hide.extend({
  times: z.int().default(1),
  loud: z.boolean(),
  mood: z.enum(['CALM', 'WILD']).optional(),
  tags: z.array(z.string()),
});
const race = defineGame({
  ...raceParts,
  pages: new URL(`file://${__dirname}`),
  commands: { ...raceParts.commands, hide },
  events: { ...raceParts.events, Hid: hide },
});

const site = useSite({ PLACAR_API_KEY: key, PLACAR_GAMES: 'race,tally' });
site.server.modules = [...modules, moduleOf(race), moduleOf(tally)];

test('the home page leads the operator to the inspector, where a table is opened, played and wound back', async () => {
  const page = await site.open('/', { viewport: { width: 1280, height: 800 } });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const region = (name) => page.getByRole('group', { name });
  await expectText(page.locator('.panels .card'), ['racePlay', 'tallyThis game has no page on this server.']);
  await page.goto('/games/race/inspector');
  await page.getByLabel('Operator key').fill(key);
  await button('Enter').click();
  await page.getByText('Nothing of this game is stored yet.').waitFor();
  await page.goto('/');
  await page.getByRole('navigation', { name: 'race' }).getByRole('link', { name: 'Inspector' }).click();

  await page.getByLabel('Test player').fill('<b>Ana</b>');
  await page.keyboard.press('Enter');
  const expectVersion = (text) => expectText(page.locator('.slider b'), `Version ${text}`);
  await expectVersion('1 of 1');
  const id = new URL(page.url()).searchParams.get('id');
  await page.locator('summary', { hasText: 'begin' }).click();
  await button('Send begin').press('Enter');
  await page.getByRole('alert').getByText('Refused (TOO_FEW_PLAYERS)').waitFor();
  await button('Seat').press('Enter');
  await expectVersion('2 of 2');
  await button('Remove Tester 2').press('Enter');
  await expectVersion('3 of 3');
  await button('Add a bot').press('Enter');
  await expectVersion('4 of 4');

  await page.locator('summary', { hasText: 'hide' }).press('Enter');
  await page.getByLabel('word').fill('pear');
  await page.getByLabel('loud').selectOption('false');
  await page.getByLabel('tags').fill('[ripe]');
  await button('Send hide').press('Enter');
  await page.getByRole('alert').getByText('tags is not valid JSON').waitFor();
  await page.getByLabel('tags').fill('["ripe"]');
  await button('Send hide').press('Enter');
  await region('View of P1 · <b>Ana</b>').getByText('pear').waitFor();
  const { $, ...stored } = JSON.parse(await region('Event 5 · Hid').innerText());
  expect(stored).toEqual({ seat: 'P1', word: 'pear', times: 1, loud: false, tags: ['ripe'] });
  expect(await region('The public’s view').innerText()).not.toContain('pear');
  await screenshot(page, 'inspector');
  await expectAccessible(page);

  await page.getByRole('slider').press('ArrowLeft');
  await change(site.server.as(key), `raceBegin(id: "${id}", seat: "P1") { id }`);
  await expectVersion('4 of 6');
  await eventually(() => expect(page.url()).toContain(`?id=${id}&version=4`));
  await page.reload();
  expect(await region('State at version 4').innerText()).not.toContain('pear');
  await page.getByRole('slider').press('End');
  await change(site.server.as(key), `raceStep(id: "${id}", seat: "P1") { id }`);
  await page.getByRole('button', { name: /^8 Stepped A bot/ }).waitFor();
  await expectVersion('8 of 8');
});
