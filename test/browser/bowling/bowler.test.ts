import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { expectAccessible, expectText } from '../support/checks.ts';
import { button, openLane } from '../support/lane.ts';
import { phone, tv, useSite } from '../support/site.ts';

const key = 'the-front-desk-key';
const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const desk = site.server.as(key);
const name = '<b>Ana & Zé</b>';
const open = (who, device) => site.open(`/bowlers/${encodeURIComponent(who)}#token=${key}`, device);

/** 300, then 8 spared in the first frame and 8, 0 in the second for 26, then a game that does not count. */
beforeAll(async () => {
  const lane = await openLane(desk, [name]);
  await lane.roll(name, ...Array(12).fill(10));
  await lane.nextGame();
  for (const second of [2, 0]) {
    await desk.call(
      'mutation ($alley: ID!, $name: String!) { roll(alley: $alley, name: $name, standing: [7, 10]) { accepted } }',
      { alley: lane.alley, name },
    );
    await lane.roll(name, second);
  }
  await lane.roll(name, ...Array(16).fill(0));
  await (await openLane(desk, [{ name, counts: false }])).roll(name, ...Array(20).fill(1));
});

test("a bowler's page shows the figures, plot and leaves of the games that count, and the name as text", async () => {
  const page = await open(name, tv);
  await expectText(page.locator('.figures .figure'), ['163', '300', '2', '55%', '10%', '50%']);
  await expectText(page.locator('h1'), name);
  await expectText(page.locator('.chart .total'), ['300', '26']);
  await page.getByRole('img', { name: 'The average went from 300 to 163.' }).waitFor();
  await expectText(page.locator('.leaves li'), '7-101 of 2 spared');
  expect(await page.locator('.leaves .standing').count()).toBe(2);
  await expectText(page.locator('.recent .figure'), ['20', '26', '300']);
  await expectAccessible(page);
});

test.each([
  ['en-US', 'Download CSV', ','],
  ['pt-BR', 'Baixar CSV', ';'],
])('in %s the CSV downloads from a private server', async (locale, label, delimiter) => {
  const page = await open(name, { ...phone, locale });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const [, ...rows] = parse(readFileSync(await download.path()), { bom: true, delimiter });
  expect(rows.map((row) => [row[2], row[5]])).toEqual([
    [name, '20'],
    [name, '26'],
    [name, '300'],
  ]);
});

test('past 200 games, the line still ends on the average of them all', async () => {
  const bowlers = Array.from({ length: 20 }, (_, index) => ({ name: `B${index}`, member: 'Veteran' }));
  const lane = await openLane(desk, bowlers);
  const games = (pins, balls) =>
    bowlers.map(({ name }, index) =>
      Array.from(
        { length: balls },
        (_, ball) =>
          `b${index}x${ball}: roll(alley: "${lane.alley}", name: "${name}", pins: ${pins}) { accepted }`,
      ),
    );
  await Promise.all(games(0, 20).map((rolls) => desk.call(`mutation { ${rolls.join(' ')} }`)));
  for (let game = 0; game < 10; game++) {
    await lane.nextGame();
    await Promise.all(games(10, 12).map((rolls) => desk.call(`mutation { ${rolls.join(' ')} }`)));
  }
  const page = await open('Veteran', tv);
  await expectText(page.locator('.figures .figure').first(), '272');
  await page.getByRole('img', { name: 'The average went from 14 to 272.' }).waitFor();
});

test('a name with no game says so', async () => {
  const page = await open('Nobody', phone);
  await expectText(page.locator('main'), 'No game has been finished under this name.');
});
