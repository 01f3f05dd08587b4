import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { addDays } from '../../../src/contract/days.ts';
import { timeKey } from '../../../src/database/row-pages.ts';
import { ask, bowl, grantGame, grantRole, key, openLane } from '../../people/calls.ts';
import { withDatabase } from '../../support/database.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button } from '../support/lane.ts';
import { expectPrintsWhole } from '../support/paper.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow, expectRows, link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key, PLACAR_LANES: '1-24' });
const operator = site.server.as(key);
const laptop = { viewport: { width: 1366, height: 768 } };
let token;

const open = (search, device = laptop) => site.open(`/reports${search}#token=${token}`, device);
const totals = (page) => page.locator('.report-totals dd');
const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr');

/** The row that a past visit left. No call makes a visit in the past. */
function stay(time, alley, more = {}) {
  const [party, began] = [randomUUID(), new Date(`${time}Z`)];
  const figures = { visits: 1, bowlers: 3, frames: 60, games: 6, minutes: 50, ...more };
  const left = new Date(began.getTime() + figures.minutes * 60_000);
  return { _id: party, sortKey: timeKey(began.getTime(), party), party, alley, began, left, ...figures };
}

beforeAll(async () => {
  ({ token } = await grantRole(operator, 'READER'));
  const year = Array.from({ length: 2000 }, (_, index) => {
    const [day, hour] = [addDays('2020-01-01', ((index * index + index / 7) % 366) | 0), 10 + (index % 13)];
    return stay(`${day}T${hour}:00`, String(1 + (index % 24)));
  });
  const weekend = [
    stay('2024-03-30T18:10', '1'),
    stay('2024-03-30T18:40', '2', { bowlers: 5, frames: 25, games: 0, minutes: 20 }),
    stay('2024-03-30T20:00', '1', { league: 'trios', bowlers: 6, frames: 180, games: 18, minutes: 1200 }),
    stay('2024-04-02T01:30', '3'),
  ];
  await withDatabase(site.server.databaseUrl, (db) =>
    db.collection('bowlingStays').insertMany([...year, ...weekend]),
  );
});

test("the menu leads staff to today's figures, which count a visit under way, and a lane's link is refused", async () => {
  await openLane(operator, '7', { name: 'Ana' }, { name: 'Bia' });
  await bowl(operator, '7', 'Ana', 3);
  const page = await site.open(`/leagues#token=${token}`, laptop);
  await link(page, 'Reports').click();
  await expectText(totals(page), ['1', '2', '10', '1', expect.stringMatching(/^[01]$/)]);
  await expectText(page.locator('main [aria-current=page]'), 'Today');
  await link(page, 'Yesterday').click();
  await page.getByText('No visit began in this period.').waitFor();
  expect(page.url()).toContain(`from=${addDays((await ask(operator, 'desk { day }')).day, -1)}`);
  await screenshot(page, 'reports-empty');

  const party = await site.open(`/reports#token=${(await grantGame(operator, 'BOWLING', '7')).token}`, phone);
  await party.getByText('The front desk can give you a link for this page.').waitFor();
});

test('a range is shown by lane, hour, day and sort of play, and a reload and the back button keep to it', async () => {
  const page = await open('?from=2024-03-30');
  await expectText(totals(page), ['3', '14', '265', '24', '1,270']);
  await expectRows(
    rowsOf(page, 'By lane').filter({ hasNotText: /00000$/ }),
    '1|2|9|240|24|1,250',
    '2|1|5|25|0|20',
  );
  await expectRows(
    rowsOf(page, 'Open play and leagues'),
    'Open play|2|8|85|6|70',
    'Leagues|1|6|180|18|1,200',
  );
  await expectText(rowsOf(page, 'By hour').locator('td:nth-child(2)'), ['2', '0', '1']);
  await button(page, 'Frames').click();
  await page.reload();
  await expectText(page.locator('.chart .total'), ['85', '0', '180']);
  await page.getByRole('img', { name: /^Frames by hour. The highest is 180: 8\sPM/ }).waitFor();
  await screenshot(page, 'reports-day', { fullPage: true });
  await expectAccessible(page);
  expect(await expectPrintsWhole(page, 'reports-day')).toEqual([1, 1]);

  await page.getByLabel('Last day').fill('2024-04-01');
  await page.keyboard.press('Enter');
  await expectRows(rowsOf(page, 'April 2024'), '1 Mon|1|3|60|6|50', 'Total|1|3|60|6|50');
  await expectText(page.locator('figure').first().locator('.total'), ['265', '0', '60']);
  await page.goBack();
  await expectText(page.locator('.period h2'), 'Sat, Mar 30, 2024');
  expect(await page.getByLabel('Last day').inputValue()).toBe('2024-03-30');
});

test('a range that is reversed, too long or no date says so, and keeps what was typed', async () => {
  const page = await open('?from=2024-02-30&to=2024-03-30');
  await expectText(page.getByRole('alert'), expect.stringContaining('each as a whole date'));
  for (const [from, fault] of [
    ['2024-03-31', 'The last day is before the first.'],
    ['2023-03-30', 'A report covers at most 366 days, and that is 367.'],
  ]) {
    await page.getByLabel('First day').fill(from);
    await button(page, 'Show').click();
    await expectText(page.getByRole('alert'), fault);
    expect(await page.getByLabel('First day').inputValue()).toBe(from);
  }
  await screenshot(page, 'reports-too-long');
  await page.getByLabel('First day').fill('2023-03-31');
  await button(page, 'Show').click();
  await expectText(totals(page).first(), '3');
});

test.each([
  ['en-US', 'Download CSV', ',', laptop],
  ['pt-BR', 'Baixar CSV', ';', { ...phone, viewport: { width: 360, height: 640 } }],
])('in %s a year fits the screen and the paper, and downloads', async (locale, label, delimiter, device) => {
  const page = await open('?from=2020-01-01&to=2020-12-31&chart=minutes', { ...device, locale });
  await expectText(totals(page).last(), (100_000).toLocaleString(locale));
  await eventually(() => expectNoOverflow(page));
  await screenshot(page, `reports-year-${locale}`, { fullPage: true });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  expect(download.suggestedFilename()).toBe('visits-2020-01-01-to-2020-12-31.csv');
  const rows = parse(readFileSync(await download.path()), { bom: true, delimiter });
  expect([rows.length, rows[0].length > 5]).toEqual([2001, true]);
  if (locale === 'pt-BR') await expectPrintsWhole(page, 'reports-year');
});
