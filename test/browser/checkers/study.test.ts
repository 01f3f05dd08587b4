import { readFileSync } from 'node:fs';
import { parsePdn } from '../../../src/games/checkers/pdn/read.ts';
import { by, headline, moveList, play } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow, link } from '../support/tables.ts';

const site = useSite();
const current = (page) => page.locator('.move-list [aria-current]');

test('variations are kept, walked, promoted, deleted, brought back and exported', async () => {
  const page = await site.open('/study?variant=ENGLISH&lines=11-15,23-19,9-99', phone);
  await expectText(page.getByRole('alert'), expect.stringContaining('9-99 cannot be played'));
  await press(page, '11-15');
  await play(page, '22', '18', by.tap);
  await play(page, '15', '22', by.keyboard);
  const tried = ['11-15', '23-19', '1... 22-18', '2. 15x22'];
  await expectText(moveList(page), tried);

  await current(page).focus();
  for (const [key, move] of [
    ['ArrowUp', '23-19'],
    ['ArrowDown', '1... 22-18'],
    ['ArrowLeft', '11-15'],
    ['End', '23-19'],
  ]) {
    await page.keyboard.press(key);
    await expectText(page.locator('[aria-current]:focus'), move);
  }
  await press(page, '1... 22-18', 'Delete from here');
  await expectText(moveList(page), ['11-15', '23-19']);
  await press(page, 'Undo');
  await expectText(moveList(page), tried);
  await press(page, 'Make main line');
  const promoted = ['11-15', '22-18', '1... 23-19', '15x22'];
  await expectText(moveList(page), promoted);

  await page.reload();
  await expectText(current(page), '22-18');
  await page.goto('/lobby');
  await page.goBack();
  await expectText(moveList(page), promoted);
  await expectText(headline(page), 'Black to move');
  await press(page, 'Set up');
  // Both taps of a double tap come before the server's answer.
  await button(page, 'Done').evaluate((done) => [done.click(), done.click()]);
  await expectText(headline(page), 'Black to move');
  await expectText(moveList(page), []);
  await press(page, 'Undo');
  await expectText(moveList(page), promoted);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await screenshot(page, 'study-variations', { fullPage: true });

  await press(page, 'PDN');
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
  const pdn = readFileSync(await file.path(), 'utf8');
  expect(pdn).toContain('1. 11-15 22-18 (1... 23-19) 2. 15x22 *');
  expect(parsePdn(pdn).games.map(({ moves }) => moves.map(({ to }) => to))).toEqual([['15', '18', '22']]);
  await press(page, 'Copy');
  await button(page, 'Copied').waitFor();

  await press(page, 'Close', 'Menu');
  await link(page, 'Português').click();
  await button(page, 'Tornar principal').waitFor();
  await expectText(moveList(page), promoted);
});

test('the live score is for White, stays on, asks little, and plays its line', async () => {
  const page = await site.open('/study?variant=ENGLISH&fen=B:W18:B14', phone);
  const score = page.locator('.live-score output');
  await page.getByRole('switch').check();
  await expectText(score, 'Black wins in 1');
  await page.locator('.arrows [data-move="14x23"]').waitFor({ state: 'attached' });
  await expectAccessible(page);
  await screenshot(page, 'study-score');
  await press(page, '1. 14x23');
  await expectText(headline(page), 'White has no move');
  expect([await score.innerText(), await page.locator('.arrows').count()]).toEqual(['', 0]);

  // A slow server: no answer comes while the moves are stepped through.
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    globalThis.held = [];
    WebSocket.prototype.send = function (message) {
      if (globalThis.held && message.includes('StudyScore'))
        globalThis.held.push(() => send.call(this, message));
      else send.call(this, message);
    };
  });
  await page.clock.install();
  await page.goto('/study?variant=ENGLISH&fen=B:W22,30,31,32:B1,2,3,14&lines=2-6,32-28,14-18');
  await eventually(async () => expect(await page.evaluate('held.length')).toBe(1));
  for (const move of ['2-6', '32-28', '14-18']) {
    await press(page, move);
    await page.clock.runFor(1000);
  }
  expect(await page.evaluate('held.length')).toBe(1);
  await page.evaluate('{ const [first] = held; held = undefined; first(); }');
  await expectText(page.locator('.engine-line button').first(), '2... 22x15');
  await expectText(score, expect.stringMatching(/^(\+\d|White wins)/));
});
