import { member, playMoves } from '../../club/calls.ts';
import { mutate } from '../../league/calls.ts';
import { ask, createMatch, grantRole, key } from '../../people/calls.ts';
import { headline, square } from '../support/board.ts';
import { eventually, expectAccessible, expectText } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);
const news = (page) => page.locator('.standing p:not(.spoken)');

test('the desk imports more than one call takes, undoes it after a reload, and restores a removed match', async () => {
  const game = (name, round) =>
    `[Event "Open"]\n[Round "${round}"]\n[Date "2019.03.??"]\n[Black "${name}"]\n[GameType "21"]\n*\n\n`;
  await mutate(operator, 'importPdn', { pdn: game('Kept', 1) });
  const page = await site.open(`/archive#token=${(await grantRole(operator, 'DESK')).token}`, phone);
  await press(page, 'Import PDN');
  // Games that are not read count towards a call's limit, and take no time to store.
  const unread = '[GameType "99"]\n*\n\n'.repeat(998);
  const pdn = `${game('Kept', 1)}${game('Slip', 2)}${unread}${game('Slip', 3)}1. 1-2 *`;
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'club.pdn', mimeType: 'text/plain', buffer: Buffer.from(pdn) });
  await eventually(async () => expect((await page.locator('textarea').inputValue()).length).toBe(pdn.length));
  await press(page, 'Import');
  const report = page.locator('.pdn-outcome p');
  await expectText(
    report.first(),
    'Games imported: 2. Already here, and not stored again: 1. Not read: 999.',
  );
  await expectText(report.last(), expect.stringContaining('Game 1002, line 3016,'));
  await press(page, 'Undo the import');
  await button(page, 'Restore the import').waitFor();

  await page.goto('/archive?imports');
  const counts = page.locator('.imports span');
  await expectText(counts, ['Undone. Games removed: 2.', 'Games in the archive: 1.']);
  await expectAccessible(page);
  await link(page, 'Matches').click();
  await expectText(page.locator('.rows b'), 'Kept × White');
  await page.locator('.rows a').click();
  await expectText(page.locator('.about-match p'), ['Imported game.', 'Open · Round 1 · Mar 2019']);
  await press(page, 'Remove');
  await expectText(page.getByRole('alert'), expect.stringContaining('was removed from the archive'));
  await page.reload();
  await press(page, 'Restore');
  await expectText(headline(page), 'No result');
});

test('a member is told what became of each offer, and withdraws one that was a slip', async () => {
  const [ana, bia] = [await member(operator, 'Ana'), await member(operator, 'Bia')];
  const match = await createMatch(operator, { person: ana.id }, { person: bia.id }, 'variant: ENGLISH');
  await playMoves(operator, match, 3);
  const white = (name) => mutate(bia, name, { match, side: 'WHITE' });
  const page = await site.open(`/matches/${match}#token=${ana.token}`, phone);
  await press(page, 'Offer a draw');
  await white('offerTakeback');
  await expectText(page.locator('.answer .primary'), 'Allow takeback');
  await expectText(news(page), 'White asks to take a move back.');
  await press(page, 'Decline', 'Withdraw draw');
  await button(page, 'Offer a draw').waitFor();
  await press(page, 'Takeback');
  await button(page, 'Withdraw takeback').waitFor();
  await white('declineTakeback');
  await expectText(news(page), 'White declined the takeback.');

  await mutate(ana, 'resign', { match, side: 'BLACK' });
  await press(page, 'Rematch');
  await button(page, 'Withdraw the rematch').waitFor();
  await white('declineRematch');
  await expectText(news(page), 'Black resigned. White declined the rematch.');

  await page.goto('/lobby');
  await page.getByLabel('Opponent').selectOption({ label: 'Bia' });
  await press(page, 'Offer a game');
  await page.locator('.lines li').waitFor();
  await mutate(bia, 'cancelChallenge', (await ask(bia, 'challenges { id }'))[0]);
  await expectText(page.locator('.ended b'), 'Bia declined your challenge.');
});

test("a link's bad FEN opens in Set up, and is kept through a change of side and of rules", async () => {
  const page = await site.open('/study?variant=ENGLISH&fen=W:W46,K33:B19', phone);
  await expectText(page.getByRole('alert'), expect.stringContaining('46 is not a playable square'));
  expect(await page.getByLabel('To move').inputValue()).toBe('WHITE');
  await page.getByLabel('To move').selectOption('BLACK');
  await page.getByLabel('Rules').selectOption('INTERNATIONAL');
  await eventually(async () =>
    expect(await square(page, '33').getAttribute('aria-label')).toBe('33, white king'),
  );
  expect(await page.getByLabel('FEN').inputValue()).toBe('B:W46,K33:B19');
  await press(page, 'Done');
  await expectText(headline(page), 'Black to move');
  expect(await page.locator('[data-occupied]').count()).toBe(3);
});
