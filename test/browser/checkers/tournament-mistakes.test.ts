import { readFileSync } from 'node:fs';
import { member, openTournament } from '../../club/calls.ts';
import { grantGame, key } from '../../people/calls.ts';
import { until } from '../../support/until.ts';
import { headline } from '../support/board.ts';
import { expectAccessible, expectText } from '../support/checks.ts';
import { expectHolder, openWithKey } from '../support/holders.ts';
import { button, liftFinger, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectRows, link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);
const rows = (page) => page.locator('main tbody tr');
const entrants = (page) => page.locator('.lines b');
const changes = (page) => page.locator('.changes tbody tr');
const said = (page, text) => page.locator('.saved', { hasText: text }).waitFor();

async function choose(page, board, result) {
  await liftFinger(page);
  await page.getByRole('button', { name: `Result on board ${board}:` }).click();
  await press(page, result);
}

test('an organiser, with their own link, takes back an entry, a withdrawal, a result, a setting and a deletion', async () => {
  const ana = await member(operator, 'Ana Lima');
  const open = await openTournament(operator, {
    id: 'cup',
    entrants: [{ person: ana.id }, { name: 'Bia' }, { name: 'Cai' }, { name: 'Dan' }],
  });
  const { token } = await grantGame(operator, 'TOURNAMENT', 'cup');
  const page = await site.open(`/tournaments/cup?view=entrants#token=${token}`, phone);
  await expectHolder(page, 'Organiser');

  await page.getByLabel('Name').fill('Ana Lima');
  await expectText(page.locator('ul.hint'), '“Ana Lima” looks like “Ana Lima”. Is it the same?');
  await press(page, 'Add the entrant');
  await expectText(entrants(page), [
    '1. Ana Lima (no.\u00a01)',
    '2. Bia',
    '3. Cai',
    '4. Dan',
    '5. Ana Lima (guest)',
  ]);
  await press(page, 'Edit Ana Lima (guest)', 'Link to play');
  const guest = await site.open(await page.getByLabel('Link to play').inputValue(), phone);
  await expectHolder(guest, 'Ana Lima (guest)');
  await page.keyboard.press('Escape');
  await press(page, 'Edit Ana Lima (guest)', 'Remove');
  await said(page, 'Ana Lima (guest) has been removed.');
  await press(page, 'Edit Bia', 'Remove');
  await expectText(entrants(page), ['1. Ana Lima', '3. Cai', '4. Dan']);
  await page.reload();
  await press(page, 'Restore: Bia');
  await said(page, 'Saved');
  await page.getByLabel('Name').fill('Eva');
  await press(page, 'Add the entrant');
  await expectText(entrants(page), ['1. Ana Lima', '2. Bia', '3. Cai', '4. Dan', '5. Eva']);
  await guest.getByText('Your link was for an entrant who has been removed').waitFor();
  await press(page, 'Edit Eva', 'Half-point bye in round 1');
  await said(page, 'Saved');

  await link(page, 'Pairings').click();
  await press(page, 'Pair round 1');
  await said(page, 'Round 1 is paired.');
  await press(page, 'Undo');
  await said(page, 'Undone');
  await press(page, 'Pair round 1');
  await page.getByText('Half-point bye: Eva').waitFor();
  await press(page, 'Start round 1');
  await said(page, 'Round 1 has started.');

  await link(page, 'Entrants').click();
  await press(page, 'Edit Cai', 'Remove');
  await expectText(
    page.locator('dialog').getByRole('alert'),
    'They have been paired in round 1, so they cannot be removed. You can withdraw them instead.',
  );
  await expectRows(
    changes(page),
    'Ana Lima|1|0 → 2',
    'Bia|1 → 2|0',
    'Cai|1 → 2|0',
    'Dan|1 → 2|0',
    'Eva|1 → 2|0',
  );
  await expectAccessible(page);
  await press(page, 'Withdraw');
  await said(page, 'Cai has withdrawn.');
  await until(
    async () => (await open.read('round { boards { match { ending } } }')).round.boards[0].match.ending,
  );
  await press(page, 'Undo');
  await said(page, 'Undone');
  await link(page, 'Pairings').click();
  await press(page, 'Start round 1');

  const [{ matchId }] = await until(async () => {
    const { boards } = (await open.read('round { boards { matchId } }')).round;
    return boards.every((board) => board.matchId) && boards;
  });
  const anas = await site.open(`/people/${ana.id}#token=${ana.token}`, phone);
  await expectText(headline(anas), 'Your move');
  await until(async () => {
    const { events } = await operator.call(`{ events(game: CHECKERS, id: "${matchId}") { type } }`);
    return events.some(({ type }) => type === 'BoardOpened');
  });
  await press(page, 'Settings', 'Delete the tournament');
  await page.getByText('Matches in play that will be aborted, and would have to start afresh: 2.').waitFor();
  await press(page, 'Delete the tournament');
  await expectText(page.locator('.refused').getByRole('alert'), 'This tournament has been deleted.');
  await anas.getByText('This match’s tournament has been deleted.').waitFor();
  await guest.getByText('Its organiser or the front desk can restore it.').waitFor();
  expect(await button(guest, 'Restore').count()).toBe(0);

  const desk = await openWithKey(site, key, '/tournaments', phone);
  await button(desk, 'Restore: Winter Open').waitFor();
  await link(desk, 'New tournament').click();
  await desk.getByLabel('Name', { exact: true }).fill('Cup');
  await desk.getByLabel('Guests').fill('ana lima\nFábio\nFabio');
  await desk.getByText('that one can no longer be restored').waitFor();
  await desk.getByText('Registered already: Ana Lima.').waitFor();
  await desk.getByText('“Fabio” looks like “Fábio”.').waitFor();
  await member(operator, 'Marta Reis');
  await desk.getByLabel('Guests').fill('Matra Reis');
  await desk.getByText('Registered already: Marta Reis.').waitFor();

  await press(page, 'Restore');
  await said(page, 'The tournament is back.');
  await press(page, 'Start round 1');
  await expectText(headline(anas), 'Your move');
  await choose(page, 1, '2–0 Ana Lima wins');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await choose(page, 2, '2–0 Dan wins');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await press(page, 'Pair round 2');
  await link(page, 'Round 1').click();
  await choose(page, 2, '1–1 Draw');
  await expectRows(changes(page), 'Bia|4 → 2|0 → 1', 'Dan|1 → 2|2 → 1', 'Eva|3 → 4|1', 'Cai|4 → 5|0');
  await press(page, 'Make the change');
  await said(page, 'Saved');

  await link(page, 'Standings').click();
  await press(page, 'Settings');
  await page.getByLabel('Tie-break 2').selectOption('');
  await press(page, 'Save');
  await expectRows(changes(page), 'Eva|4 → 2|1');
  await press(page, 'Make the change');
  await expectText(rows(page).locator('td:first-child'), ['1', '2', '2', '2', '5']);
  await press(page, 'Undo');
  await expectText(rows(page).locator('td:first-child'), ['1', '2', '2', '4', '5']);
  await link(page, '1-½-0').click();
  await rows(page).getByText('Out ½').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Table as CSV')]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('4,5,Eva,,0.5,0,0,out ½,');

  await link(page, 'Entrants').click();
  await press(page, 'Edit Eva', 'No half point in round 1');
  await expectRows(changes(page), 'Cai|5 → 4|0', 'Eva|4|½ → 0');
  await press(page, 'Make the change');
  await said(page, 'Saved');
  expect((await open.read('entrants { halfPointByes }')).entrants[4].halfPointByes).toEqual([]);
});
