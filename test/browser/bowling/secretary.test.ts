import { boardOn, openLeague, pinfall } from '../../league/calls.ts';
import { bowlersIn } from '../../league/office.ts';
import { grantGame, key } from '../../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { expectHolder } from '../support/holders.ts';
import { button, liftFinger, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectRows, link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);

test('a secretary takes her mistakes back and runs her season, with her own link', async () => {
  const teams = Object.entries({ Owls: 'Ana:150', Bats: 'Fábio:150', Elks: 'Cai:150', Yaks: 'Dan:150' });
  const league = await openLeague(operator, {
    name: 'Tuesday 2026',
    rules: { teamSize: 1, games: 1 },
    teams: teams.map(([name, bowlers]) => ({ name, bowlers: bowlersIn(bowlers) })),
    lanes: [...'123456'],
  });
  const { token } = await grantGame(operator, 'LEAGUE', league.id);
  const page = await site.open(`/leagues/${league.id}?view=roster#token=${token}`, phone);
  const top = page.locator('dialog[open]').first();
  const tap = async (within, name) => (await liftFinger(page), button(within, name).click());
  const expectSaid = (text) => expectText(page.locator('.saved span'), text);
  const teamNames = async () => (await league.read('teams { name }')).teams.map(({ name }) => name);
  /** The question of consequences stands over the dialog that asked it. */
  async function expectConsequences(answer, ...rows) {
    await expectRows(page.locator('.asking tbody tr'), ...rows);
    await tap(page.locator('.asking'), answer);
  }

  // A team is typed twice, and removed.
  await press(page, 'Add team');
  await top.getByLabel('Name').fill('Owl');
  await expectText(top.locator('.hint'), '“Owl” looks like “Owls”. Is it the same?');
  await press(page, 'Save', 'Remove Owl', 'Remove');
  await expectSaid('Removed: Owl');
  expect(await teamNames()).toEqual(['Owls', 'Bats', 'Elks', 'Yaks']);
  await button(page, 'Restore: Owl').waitFor();

  // A bowler is typed twice and bowls, so he is merged.
  await league.change('addLeagueBowler', { bowler: { name: 'Fabio' } });
  for (const [team, line] of ['Ana 200', 'Fabio 180', 'Cai 170', 'Dan 160'].entries())
    await league.record(1, team + 1, line);
  await press(page, 'Edit Fabio', 'Remove');
  await expectText(
    top.getByRole('alert'),
    'Fabio has scores, in these weeks: 1. Merge them with another bowler, or make them a substitute.×',
  );
  await press(page, 'Merge with another');
  await expectText(top.locator('.records h2'), ['Fabio', 'Fábio']);
  await expectRows(top.locator('.records tbody tr'), '1|Bats|180|180|180');
  await expectAccessible(page);
  await press(page, 'Merge as Fábio');
  await expectSaid('Fabio is now Fábio');

  // A team with results cannot be removed, so it withdraws.
  await press(page, 'Remove Yaks', 'Remove', 'Withdraw it instead', 'Withdraw');
  await page.getByRole('heading', { name: '4 Yaks (out from week 2)' }).waitFor();

  // She hands out a captain's link, which offers no other team's bowler.
  await tap(page.locator('section', { hasText: 'Owls' }).first(), "Captain's link");
  const captain = await site.open(await top.getByRole('textbox').inputValue(), phone);
  await press(captain, 'Line-up: Owls');
  await expectText(captain.getByLabel('Position 1').locator('option'), ['Vacant', 'Ana', 'Eva', 'Dan']);
  await press(captain, 'Save');
  await expectText(captain.locator('.saved'), 'Line-up saved: Owls');
  await page.keyboard.press('Escape');

  // The desk starts the wrong week, and a ball is bowled.
  await league.start(3);
  await pinfall(operator, '1', 7);
  await link(page, 'Meetings').click();
  await press(page, 'Take the week back', 'Take the week back');
  await expectSaid('Week 3 was taken back');
  await eventually(async () => expect(await boardOn(operator, '1', 'id')).toBeNull());
  await expectText(page.locator('.meeting > p'), ['', '']);

  // A ruling shows whom it moves, is printed, and is taken back.
  await page.goto(`/leagues/${league.id}?view=week&week=1`);
  await press(page, 'Adjust points');
  await top.getByLabel('Points').fill('1.5');
  await top.getByLabel('Reason').fill('Fees unpaid');
  await tap(page, 'Save');
  await screenshot(page, 'league-consequences');
  await expectConsequences('Cancel', 'Elks|2|2 → 1', 'Owls|2 → 0.5|1 → 2');
  await expectText(top.getByRole('alert'), 'Nothing was changed.×');
  expect((await league.read('adjustments { points }')).adjustments).toEqual([]);
  await tap(page, 'Save');
  await expectConsequences('Change them', 'Elks|2|2 → 1', 'Owls|2 → 0.5|1 → 2');
  await expectSaid('Saved');
  await link(page, 'Schedule').click();
  await press(page, 'Dates');
  await top.getByLabel('First day').fill('2026-12-22');
  await top.getByLabel('Dec 29').check();
  await press(page, 'Save');
  await expectText(page.locator('.schedule tbody td:nth-child(2)'), ['Dec 22', 'Jan 5', 'Jan 12']);
  await link(page, 'Standings').click();
  await expectText(page.locator('.adjustments li'), 'Week 1 · Owls: −1.5 · Fees unpaid');
  await page.getByRole('heading', { name: 'Meetings of week 2 · Tue, Jan 5, 2027' }).waitFor();
  await link(page, 'Meetings').click();
  await tap(page, 'Take back: Week 1 · Owls: −1.5 · Fees unpaid');
  await expectConsequences('Change them', 'Owls|0.5 → 2|2 → 1', 'Elks|2|1 → 2');
  await expectSaid('Taken back');

  // A file of scores is undone after a reload.
  await link(page, 'Type scores').click();
  await press(page, 'Read scores from CSV');
  await top
    .getByLabel('CSV file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('Bowler,G1\nAna,20') });
  await top.locator('.consequences').waitFor();
  await press(page, 'Store the changes');
  await page.reload();
  await press(page, 'Read scores from CSV');
  await tap(page, /^Undo the file/);
  await tap(page.locator('.asking'), 'Change them');
  await expectSaid('Undone');
  expect((await league.scores())[0]).toEqual(['Ana 200']);

  // A team that joins late is told that it has no meeting in a week that was bowled.
  await league.change('addLeagueTeam', { team: { name: 'Rams', bowlers: [] } });
  await page.goto(`/leagues/${league.id}?view=week&week=1`);
  await page.getByText('No meeting this week: Rams.').waitFor();

  // The next season is hers too. She deletes it, and restores it.
  await link(page, 'Schedule').click();
  await tap(page, 'Next season');
  await tap(top, 'Next season');
  await page.waitForURL('/leagues/tuesday-2027?view=schedule');
  await expectHolder(page, 'Secretary');
  await link(page, 'Rules').click();
  await press(page, 'Delete the league', 'Delete the league');
  await expectText(
    page.locator('.refused [role=alert]'),
    'This league has been deleted. Its secretary or the front desk can restore it.',
  );
  await tap(page, 'Restore');
  await page.getByRole('link', { name: 'Ana' }).waitFor();
  await expectRows(page.locator('.averages tbody tr').first(), 'Ana|(200)|0|0||');
});
