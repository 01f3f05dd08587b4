import { testEngine } from '../../engines/engines.ts';
import { by, headline, moveList, play } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow } from '../support/tables.ts';

const long = 'An engine with the longest name there is';
const site = useSite({
  PLACAR_ENGINES: [testEngine('Good', 'good'), testEngine(long, 'die')].map(({ entry }) => entry).join(),
});
const laptop = { viewport: { width: 1280, height: 800 } };

test('an engine is offered under the international rules alone, and answers a move', async () => {
  const page = await site.open('/', laptop);
  await press(page, 'Checkers');
  const [rules, black] = [page.getByLabel('Rules'), page.getByLabel('Black: played by')];
  const engines = black.locator('option', { hasText: '(engine)' });
  await rules.selectOption('INTERNATIONAL');
  await expectText(engines, ['Good (engine)', `${long} (engine)`]);
  await rules.selectOption('RUSSIAN');
  await expectText(engines, []);
  await rules.selectOption('INTERNATIONAL');
  await black.selectOption({ label: 'Good (engine)' });
  await screenshot(page, 'engine-choice', { fullPage: true });
  await press(page, 'Play');
  await play(page, '32', '28', by.click);
  await eventually(async () => expect(await moveList(page).count()).toBe(2));
  await expectText(headline(page), 'Your move');
  await expectText(page.locator('.far p'), expect.stringMatching(/^Good.*Engine$/));
  await screenshot(page, 'engine-match');
});

test("an engine is entered in a tournament, and its board's page says why it forfeited", async () => {
  const call = (mutation) => site.server.call(`mutation { it: ${mutation} }`);
  await call(
    'createTournament(id: "open", name: "Open", system: ROUND_ROBIN, variant: INTERNATIONAL, entrants: [{ bot: 1 }]) { id }',
  );
  const page = await site.open('/tournaments/open', { ...phone, locale: 'pt-BR' });
  await page.getByText('Inscritos', { exact: true }).click();
  await page.locator('select[name=bot]').selectOption({ label: `${long} (motor)` });
  await expectNoOverflow(page);
  await screenshot(page, 'engine-entering', { fullPage: true });
  await page.locator('form:has(select[name=bot]) button.primary').click();
  await page.getByText('Motor', { exact: true }).waitFor();
  await screenshot(page, 'engine-entrant', { fullPage: true });

  await call('pairRound(tournament: "open", round: 1) { id }');
  const { it } = await call(
    'startRound(tournament: "open", round: 1) { rounds { boards { match { id } } } }',
  );
  await page.goto(`/matches/${it.rounds[0].boards[0].match.id}`);
  await expectText(page.locator('.standing p:not(.spoken)'), `${long} perdeu por W.O.: fechou com erro.`);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await screenshot(page, 'engine-forfeit');
});
