import { member } from '../../club/calls.ts';
import { opening } from '../../club/wood.ts';
import { mutate } from '../../league/calls.ts';
import { grantGame, grantRole, key } from '../../people/calls.ts';
import { by, headline, moveList, play } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, liftFinger, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow, link } from '../support/tables.ts';

const laptop = { viewport: { width: 1280, height: 800 } };
const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = site.server.as(key);

test('a club’s evening goes from typed results to a rated round and an entered game', async () => {
  const desk = await site.open(`/tournaments#token=${(await grantRole(operator, 'DESK')).token}`, laptop);
  await link(desk, 'New tournament').click();
  await desk.getByLabel('Name', { exact: true }).fill('Wood');
  await desk.getByLabel('Rules').selectOption('BRAZILIAN');
  await desk.getByLabel('Played').selectOption('board');
  await desk.getByLabel('Rated', { exact: true }).check();
  await desk.getByLabel('Minutes to mend').fill('10');
  await desk.getByLabel('Guests').fill('Caio\nDavi\nBia');
  await screenshot(desk, 'wood-set-up');
  await press(desk, 'Create the tournament');
  await desk.waitForURL(/tournaments\/wood/);
  const [ana, bia] = [
    await member(operator, 'Ana Maria Auxiliadora da Conceição Albuquerque'),
    await member(operator, 'Bia Wanderley'),
  ];
  await mutate(operator, 'addEntrant', { tournament: 'wood', entrant: { person: ana.id } });
  await press(desk, 'Edit Bia');
  const name = desk.locator('dialog').getByLabel('Name', { exact: true });
  await name.fill('auxil');
  await desk.getByRole('option', { name: /^Ana Maria/ }).click();
  await name.fill('wan');
  await desk.getByText(/^Under this name too, the games count for Ana Maria/).waitFor();
  await desk.getByRole('option', { name: /^Bia Wanderley/ }).waitFor();
  await screenshot(desk, 'wood-entrant');
  await desk.getByRole('option', { name: /^Bia Wanderley/ }).click();
  expect(await name.inputValue()).toBe('Bia Wanderley');
  await press(desk, 'Save');
  await desk.locator('dialog').waitFor({ state: 'detached' });
  await mutate(operator, 'pairRound', {
    tournament: 'wood',
    boards: [
      { white: 4, black: 3 },
      { white: 1, black: 2 },
    ],
  });

  const { token } = await grantGame(operator, 'TOURNAMENT', 'wood');
  const page = await site.open(`/tournaments/wood#token=${token}`, phone);
  async function give(board, result) {
    await liftFinger(page);
    await page.getByRole('button', { name: `Result on board ${board}:` }).click();
    await liftFinger(page);
    await page.locator('.results button', { hasText: result }).first().click();
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  await give(1, 'Bia Wanderley wins');
  await give(2, 'Draw');
  await page.getByText(/are rated at .*a result can be mended/).waitFor();
  await give(1, 'Albuquerque wins');
  await screenshot(page, 'wood-round-waiting');
  await press(page, 'Rate now');
  await liftFinger(page);
  await button(page.locator('dialog'), 'Rate now').click();
  await expectText(page.locator('.rating-change'), ['1662 (+162)', '1338 (−162)']);

  await link(page, 'Enter moves, board 1').click();
  await play(page, 'c3', 'd4', by.tap);
  await play(page, 'b6', 'a5', by.mouse);
  await expectText(headline(page), ['Move 2: White']);
  await press(page, 'Undo the move');
  await play(page, 'f6', 'e5', by.keyboard);
  const text = page.getByLabel('Moves as text');
  const expectTyped = (typed) => eventually(async () => expect(await text.inputValue()).toBe(typed));
  await expectTyped('1. c3-d4 f6-e5\n');
  const slip = '1. c3-d4 f6-e5\n2 A3–B4 g7:e5';
  await text.fill(slip);
  await page.reload();
  await page
    .getByText('White’s move 2, a3-b4, cannot be played (Brazilian). A capture is compulsory: d4xf6.')
    .waitFor();
  await play(page, 'd4', 'f6', by.tap);
  await page.locator('.objection', { hasText: 'Mend the text first' }).waitFor();
  await expectTyped(slip);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await screenshot(page, 'wood-entering-phone', { fullPage: true });
  await text.fill(slip.replace('A3–B4', 'D4:F6'));
  await press(page, 'Save the game');
  await expectText(moveList(page), opening.match(/\w\d[-x]\w\d/g));
  await expectText(headline(page), ['White wins']);
  await screenshot(page, 'wood-match-phone', { fullPage: true });

  // A draft does not hide what another device saves, and a removal gives that back.
  const replaced = page.url();
  await page.goBack();
  await text.fill('1. a3-b4');
  await page.getByText('These are not the saved moves').waitFor();
  await mutate(operator, 'enterMoves', { tournament: 'wood', round: 1, board: 1, moves: 'g3-h4' });
  await page.getByText('Other moves have been saved since').waitFor();
  await page.reload();
  await page.getByText('Other moves have been saved since').waitFor();
  await expectNoOverflow(page);
  await screenshot(page, 'wood-saved-since', { fullPage: true });
  await press(page, 'Remove the moves');
  await button(page, 'Show the removed moves').waitFor();
  await press(page, 'Undo', 'Show the saved moves');
  await expectTyped('1. g3-h4');
  await press(page, 'Undo');
  await expectTyped('1. a3-b4');
  await page.goto(replaced);
  await link(page, 'Back to the round').waitFor();
  await screenshot(page, 'wood-replaced');
  await link(page, 'Back to the round').click();
  await link(page, 'Edit moves, board 1').waitFor();

  // A player reaches the round from their rating. The organiser's entry is not theirs to change.
  const own = await site.open(`/people/${bia.id}?lang=pt#token=${bia.token}`, laptop);
  await own.getByRole('link', { name: /Rodada 1 · No tabuleiro/ }).waitFor();
  await screenshot(own, 'wood-person');
  await own.getByRole('link', { name: /Rodada 1 · No tabuleiro/ }).click();
  await link(own, 'Ver a mesa 1').waitFor();
  expect([await own.locator('.enter').count(), await button(own, 'Calcular o rating agora').count()]).toEqual(
    [0, 0],
  );
});
