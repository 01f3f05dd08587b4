import { by, headline, matchesOn, moveList, play, press } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { phone, tv, useSite } from '../support/site.ts';

async function linkFor(page, label) {
  await press(page, 'Share');
  await press(page.getByRole('dialog'), label);
  const link = await page.getByRole('textbox', { name: label }).inputValue();
  await press(page, 'Close');
  return link;
}

describe('on an open server', () => {
  const site = useSite();
  const { start, stateOf, openMatch, playOn } = matchesOn(site);

  test('two browsers play a match to its end by tap, drag and keyboard, while a third can only watch', async () => {
    const id = await start({
      variant: 'ENGLISH',
      fen: 'B:W22,23,30:B9,10,11,12',
      black: { name: 'Ana' },
      white: { name: 'Bia' },
    });
    const watcher = await site.open(`/matches/${id}?watch`);
    const black = await site.open(await linkFor(watcher, 'Play Black'), phone);
    const white = await site.open(await linkFor(watcher, 'Play White'));
    await expectText(headline(black), 'Your move');
    await expectText(headline(white), 'Black to move');
    for (const page of [white, watcher]) expect(await page.locator('[data-movable]').count()).toBe(0);

    const turns = [
      [black, '10', '14', by.tap],
      [white, '22', '18', by.mouse],
      [black, '11', '15', by.finger],
      [white, '18', '11', by.keyboard],
      [black, '14', '18', by.finger],
      [white, '23', '5', by.mouse],
      [black, '12', '16', by.keyboard],
      [white, '30', '26', by.click],
      [black, '16', '19', by.tap],
      [white, '26', '23', by.keyboard],
      [black, '19', '26', by.tap],
    ];
    for (const turn of turns) await play(...turn);
    await expectText(watcher.locator('.standing .spoken'), 'Black: 19 to 26, taking 23.');
    await play(white, '5', '1');
    await expectText(watcher.locator('.standing .spoken'), 'White: 5 to 1, crowned.');
    for (const turn of [
      [black, '26', '30'],
      [white, '1', '6'],
      [black, '30', '26'],
      [white, '6', '10'],
      [black, '26', '23'],
      [white, '10', '14'],
      [black, '23', '18'],
      [white, '14', '23'],
    ])
      await play(...turn);

    for (const page of [black, white, watcher]) await expectText(headline(page), 'White wins');
    await expectText(watcher.locator('.standing p:not(.spoken)'), 'Black has no pieces left.');
    expect((await stateOf(id)).result).toBe('WHITE_WON');
    await screenshot(watcher, 'match-over-tv');

    await press(watcher, '22-18');
    await watcher.getByRole('button', { name: '18, white man' }).waitFor();
    await press(watcher, 'Starting position');
    await watcher.getByRole('button', { name: '22, white man' }).waitFor();
    await expectAccessible(watcher);
    await press(watcher, 'Latest position');
    await watcher.getByRole('button', { name: '23, white king' }).waitFor();
  });

  test.each(['HOUSE', 'ENGLISH', 'BRAZILIAN', 'RUSSIAN', 'INTERNATIONAL'])(
    'the squares of %s lie where the server has them, and Flip turns them round',
    async (variant) => {
      const id = await start({ variant });
      const { pieces } = await stateOf(id);
      const page = await site.open(`/matches/${id}`);
      const places = () =>
        page
          .locator('[data-square]:has(.piece)')
          .evaluateAll((all) =>
            Object.fromEntries(all.map(({ dataset, style }) => [dataset.square, style.gridArea])),
          );
      const expected = (place) =>
        Object.fromEntries(
          pieces.map(({ square, row, column }) => [square, `${place(row)} / ${place(column)}`]),
        );
      await eventually(async () => expect(await places()).toEqual(expected((index) => index + 1)));
      await press(page, 'Flip');
      const size = variant === 'INTERNATIONAL' ? 10 : 8;
      await eventually(async () => expect(await places()).toEqual(expected((index) => size - index)));
    },
  );

  test('the home page shows the newest matches in play, and more when asked', async () => {
    for (const name of ['Eva', 'Duda', 'Caio', 'Beto', 'Alice']) await start({ black: { name } });
    const page = await site.open('/');
    await expectText(page.locator('.match-links b:first-child'), ['Alice', 'Beto', 'Caio', 'Duda']);
    await press(page, 'More matches');
    await page.getByRole('link', { name: 'Eva' }).waitFor();
  });

  test('two captures with the same ends are offered as a choice', async () => {
    const page = await openMatch({ variant: 'ENGLISH', fen: 'B:W6,7,14,15:B2' }, phone);
    await play(page, '2', '18', by.tap);
    await expectText(page.locator('.choice small'), ['takes 6, 14 ', 'takes 7, 15 ']);
    await expectAccessible(page);
    await screenshot(page, 'match-choice-phone');
    await press(page, '2x11x18 takes 7, 15');
    await expectText(moveList(page), '2x11x18');
  });

  test('a HOUSE chain may stop early, but only when the player says so', async () => {
    const page = await openMatch({ fen: 'B:Wd2,f4,h8:Bc1' });
    await play(page, 'c1', 'e3');
    await press(page, 'c1xe3 takes d2 and stops there');
    await expectText(moveList(page), 'c1xe3');
  });

  test('a match started on the home page is answered by the computer, and its clock runs on a device with the wrong time', async () => {
    const page = await site.open('/', phone);
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await press(page, 'Checkers');
    await page.getByLabel('Rules').selectOption('BRAZILIAN');
    await page.getByLabel('Clock').selectOption('5 min + 3 s');
    await page.getByLabel('Black: played by').selectOption('2');
    await press(page, 'Play');
    await play(page, 'c3', 'd4', by.tap);
    await eventually(async () => expect(await moveList(page).count()).toBe(2));
    await expectText(headline(page), 'Your move');
    const shown = () => page.locator('.near [role=timer]').textContent();
    const earlier = await shown();
    await eventually(async () => expect(await shown()).not.toBe(earlier));
    expect(await shown()).toMatch(/^[45]:\d\d$/);
    await screenshot(page, 'match-computer-phone');
  });

  test('a draw is declined and then agreed, in each player’s language', async () => {
    const id = await start();
    const black = await site.open(`/matches/${id}?side=BLACK`);
    const white = await site.open(`/matches/${id}?side=WHITE`, { ...phone, locale: 'pt-BR' });
    await press(black, 'Offer a draw');
    await press(white, 'Recusar');
    await press(white, 'Propor empate');
    await screenshot(white, 'match-offer-phone');
    await press(black, 'Accept the draw');
    await expectText(headline(white), 'Empate');
  });

  test('resigning asks first', async () => {
    const page = await openMatch({}, tv, '?side=WHITE');
    await press(page, 'Resign');
    await press(page, 'Cancel');
    await play(await site.open(page.url().replace('WHITE', 'BLACK')), 'c1', 'd2');
    await expectText(headline(page), 'Your move');
    await press(page, 'Resign');
    await press(page.getByRole('dialog'), 'Resign');
    await expectText(headline(page), 'Black wins');
  });

  test.each([
    ['tv', tv],
    ['phone', { ...phone, colorScheme: 'light' }],
  ])('a long match between very long names fits a %s', async (name, device) => {
    const black = { name: '<b>Maria Aparecida dos Santos Albuquerque de Oliveira</b>' };
    const id = await start({
      variant: 'INTERNATIONAL',
      black,
      white: { name: 'W'.repeat(60) },
      clock: { initialSeconds: 5400 },
    });
    await playOn(id, 40);
    const page = await site.open(`/matches/${id}?side=both`, { ...device, reducedMotion: 'reduce' });
    await expectText(page.locator('.far strong'), black.name);
    await page.locator('[data-movable]').first().click();
    await screenshot(page, `match-long-${name}`);
    const { width, height } = await page
      .locator('html')
      .evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
    expect(width).toBe(device.viewport.width);
    if (device === tv) expect(height).toBe(tv.viewport.height);
    await expectAccessible(page);

    await page.goto('/');
    await page.getByRole('link', { name: black.name }).first().waitFor();
    await screenshot(page, `match-home-${name}`);
    await page.goto('/matches/unknown');
    await expectText(page.getByRole('alert'), 'There is no such match. Check the link.');
    await screenshot(page, `match-unknown-${name}`);
  });
});

describe('on a server with a key', () => {
  const key = 'a-key-for-the-checkers-pages-0123456789';
  const site = useSite({ PLACAR_API_KEY: key });

  test('a side’s link plays that side and no other, and a page with no token plays none', async () => {
    const desk = await site.open('/');
    await desk.getByLabel('Operator key').fill(key);
    await press(desk, 'Enter');
    await press(desk, 'Checkers');
    await press(desk, 'Play');
    const black = await site.open(await linkFor(desk, 'Play Black'), phone);
    await play(black, 'c1', 'd2', by.tap);
    await expectText(moveList(desk), 'c1-d2');
    expect(black.url()).not.toContain('token');

    await black.goto(black.url().replace('BLACK', 'WHITE'));
    await expectText(headline(black), 'White to move');
    expect(await black.locator('[data-movable]').count()).toBe(0);

    const stranger = await site.open(desk.url());
    await stranger.getByText('You are watching.').waitFor();
    await expectText(moveList(stranger), 'c1-d2');
    expect(await stranger.locator('[data-movable]').count()).toBe(0);
  });
});
