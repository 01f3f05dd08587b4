import { readFileSync } from 'node:fs';
import { matchOf, member, playMoves, ratedMatch } from '../../club/calls.ts';
import { mutate } from '../../league/calls.ts';
import { createMatch, createPerson, grantGame, key } from '../../people/calls.ts';
import { by, headline, moveList, play, square } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow, expectRows, link } from '../support/tables.ts';

const laptop = { viewport: { width: 1280, height: 800 } };
const long = 'Maria Auxiliadora da Conceição Albuquerque Wanderley <b>Jr';
const atBoard = (...pages) => Promise.all(pages.map((page) => page.waitForURL(/\/matches\//)));
const nearName = (page) => page.locator('.contestant.near strong');

describe('on a private server that keeps its hints', () => {
  const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true', PLACAR_PRIVATE_HINTS: 'true' });
  const operator = site.server.as(key);

  test('two members go from the lobby through a rated match and its rematch to a changed ladder', async () => {
    const [ana, bia] = [await member(operator, 'Ana'), await member(operator, long)];
    const anas = await site.open(`/lobby#token=${ana.token}`, phone, site.otherNetwork);
    const bias = await site.open(`/#token=${bia.token}`, laptop);
    await link(bias, 'Lobby').click();
    await expectText(bias.locator('p[role=status]'), 'Nobody is waiting for a game.');
    await screenshot(bias, 'lobby-empty');

    await press(anas, 'Offer a game');
    await anas.locator('.lines li').waitFor();
    await anas.getByLabel('Rules').selectOption('ENGLISH');
    await anas.getByLabel('Clock').selectOption('300+3');
    await anas.getByLabel('Your side').selectOption('BLACK');
    await anas.getByLabel('Rated').check();
    await button(anas, 'Offer a game').dblclick();
    await expectText(bias.locator('.lines small'), [
      'House rules · Not rated',
      'English · 5 min + 3 s · Rated · Ana has Black',
    ]);
    await screenshot(anas, 'lobby-phone', { fullPage: true });
    await expectAccessible(bias);

    // The challenger's phone has no network just as the challenge is accepted.
    site.otherNetwork.freeze();
    await button(bias, 'Accept the challenge of Ana').nth(1).dblclick();
    await atBoard(bias);
    site.otherNetwork.mend();
    await atBoard(anas);
    await expectText(nearName(anas), 'Ana');
    await expectText(nearName(bias), long);
    expect((await operator.call('{ challenges { id } }')).challenges).toEqual([]);
    await screenshot(anas, 'rated-first-move');
    await play(anas, '11', '15', by.tap);
    await play(bias, '23', '19');
    expect(await bias.locator('.tools .buttons > *').allTextContents()).toEqual([
      'Offer a draw',
      'Resign',
      'Flip',
      'PDN',
    ]);
    await expectText(moveList(bias), ['11-15', '23-19']);
    await press(bias, 'Resign', 'Resign');
    await expectText(anas.locator('.contestant span.muted'), ['White · 1338 (−162)', 'Black · 1662 (+162)']);

    await press(bias, 'Rematch');
    await expectText(anas.locator('.standing p:not(.spoken)'), 'White resigned. White offers a rematch.');
    await screenshot(anas, 'rematch-offered');
    await anas.locator('.answer .primary').tap();
    await expectText(headline(bias), 'Your move');
    await expectText(headline(anas), 'Black to move');
    await anas.goBack();
    await link(anas, 'Go to the rematch').waitFor();
    await anas.goto('/lobby');
    await link(anas, 'Ladder').click();
    await expectRows(anas.locator('tbody tr'), '1|Ana|1662?|1|', `2|${long}|1338?|1|Challenge`);
    await expectNoOverflow(anas);
    await screenshot(anas, 'ladder-phone');
    await expectAccessible(anas);

    await link(anas, `Challenge ${long}`).click();
    await press(anas, 'Offer a game');
    await expectText(anas.locator('.lines li span'), `Ana 1662? to ${long}`);
    await bias.goto('/lobby?lang=pt');
    await press(bias, 'Recusar');
    await expectText(anas.locator('.lines li'), []);

    // An open page of hers would set off for each of these matches, and cut short the next `goto`.
    await Promise.all([anas.goto('about:blank'), bias.close()]);
    for (const loser of ['WHITE', 'WHITE', 'BLACK']) await ratedMatch(ana, bia, loser);
    await anas.goto(`/people/${ana.id}`);
    await eventually(async () => expect(await anas.locator('.rating circle').count()).toBe(4));
    await screenshot(anas, 'person-rating', { fullPage: true });
    await expectAccessible(anas);

    await anas.goto('/study');
    await button(anas, 'Play from here').waitFor();
    expect(await button(anas, 'Ask the computer').or(anas.getByRole('switch')).count()).toBe(0);
  });

  test("two guests take a move back, abort, and keep their sides' links in the rematch", async () => {
    const id = await createMatch(operator, { name: 'Cai' }, { name: 'Dan' }, 'variant: ENGLISH');
    const seated = async (side) =>
      site.open(
        `/matches/${id}#token=${(await grantGame(operator, 'CHECKERS', id, `seat: "${side}"`)).token}`,
        phone,
      );
    const [cai, dan] = [await seated('BLACK'), await seated('WHITE')];
    await play(cai, '11', '15');
    await play(dan, '23', '19');
    await press(dan, 'Takeback');
    await button(cai, 'Allow takeback').waitFor();
    await screenshot(cai, 'takeback-asked');
    await press(cai, 'Allow takeback');
    await expectText(moveList(dan), ['11-15']);
    expect(await dan.locator('[data-landing]').count()).toBe(0);
    await press(dan, 'Abort', 'Abort');
    await press(cai, 'Rematch');
    await dan.locator('.answer .primary').click();
    await dan.waitForURL((url) => !url.pathname.includes(id));
    await dan.reload();
    await play(dan, '9', '13');
    await play(cai, '24', '20');
    await expectText(moveList(dan), ['9-13', '24-20']);
  });
});

describe('on an open server', () => {
  const site = useSite({ PLACAR_TIME_ZONE: 'Asia/Kathmandu' });

  test('a rematch that is accepted once she has left takes her to it, and other pages link to it', async () => {
    const [ida, rui] = [await createPerson(site.server, 'Ida'), await createPerson(site.server, long)];
    const page = await site.open('/lobby', phone);
    await page.getByLabel('Who is playing?').fill('ida');
    await page.getByRole('option').waitFor();
    for (const stroke of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(stroke);
    await button(page, 'Offer a game').waitFor();
    const terms = { variant: 'ENGLISH', side: 'BLACK', rated: true, person: ida };
    const challenge = await mutate(site.server, 'challenge', terms, 'id');
    const { id: match } = await mutate(site.server, 'acceptChallenge', { ...challenge, person: rui }, 'id');
    await atBoard(page);
    await mutate(site.server, 'resign', { match, side: 'BLACK' });
    await mutate(site.server, 'offerRematch', { match, side: 'BLACK' });
    await page.goto('/lobby');
    await button(page, 'Offer a game').waitFor();

    const { rematch } = await mutate(site.server, 'offerRematch', { match, side: 'WHITE' }, 'rematch');
    await page.waitForURL(`**/matches/${rematch}?side=WHITE`);
    // The time by which to move is the venue's, which is 5:45 ahead of UTC.
    const { forfeitsAt } = await matchOf(site.server, rematch, 'forfeitsAt');
    const minute = new Date(Date.parse(forfeitsAt) + 345 * 60_000).toISOString().slice(13, 16);
    await expectText(page.locator('.standing p:not(.spoken)'), expect.stringContaining(minute));
    for (const path of ['/lanes', '/lobby']) {
      await page.goto(path);
      expect(await link(page, `Your match with ${long}`).getAttribute('href')).toContain(rematch);
    }
    await expectNoOverflow(page);
    await expectAccessible(page);
    await screenshot(page, 'own-match-phone');
  });

  test('whoever is at a device says who they are, by keyboard', async () => {
    const [eva] = [await createPerson(site.server, 'Eva'), await createPerson(site.server, 'Fia')];
    await mutate(site.server, 'challenge', { variant: 'RUSSIAN', side: 'BLACK', person: eva });
    const page = await site.open('/lobby', laptop);
    await page.getByLabel('Who is playing?').fill('fi');
    await page.getByRole('option').waitFor();
    for (const stroke of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(stroke);
    await button(page, 'Accept the challenge of Eva').press('Enter');
    await expectText(nearName(page), 'Fia');
    await expectText(headline(page), 'Your move');
    await page.goBack();
    await link(page, 'Your match with Eva').waitFor();
  });

  test('a game is found in the archive, downloaded, studied, set up otherwise and played from', async () => {
    const game = (index) =>
      `[Event "Winter Open ${long}"][Date "2019.01.${1 + index}"][White "${long}"][Black "Gil ${index}"][GameType "21"] 1. 11-15 23-19 2. 8-11 22-17 1-0\n`;
    await mutate(site.server, 'importPdn', {
      pdn: Array.from({ length: 30 }, (_, index) => game(index)).join(''),
    });
    const other = await createMatch(site.server, { name: 'Gil' }, {});
    await playMoves(site.server, other, 2);
    await mutate(site.server, 'resign', { match: other, side: 'BLACK' });

    const page = await site.open('/archive', phone);
    await page.getByLabel('Player').fill('conceicao maria');
    await page.getByLabel('To', { exact: true }).fill('2019-01-28');
    await page.getByLabel('Player').press('Enter');
    await page.waitForURL(/to=2019/);
    await eventually(async () => expect(await page.locator('.rows li').count()).toBe(25));
    await expectNoOverflow(page);
    await screenshot(page, 'archive-phone');
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download all as PDN')]);
    expect(readFileSync(await file.path(), 'utf8').match(/\[Event /g)).toHaveLength(28);
    await link(page, 'Next page').click();
    await expectText(
      page.locator('.rows b'),
      [2, 1, 0].map((index) => `Gil ${index} × ${long}`),
    );
    await page.locator('.rows a').first().click();
    await press(page, '23-19');
    await page.locator('[data-square="8"][data-occupied]').waitFor();
    await link(page, 'Study board').click();

    await page.waitForURL(/study/);
    await play(page, '15', '18');
    await expectText(page.locator('.standing p:not(.spoken)'), 'You must capture.');
    await press(page, 'Ask the computer');
    await expectText(moveList(page), ['15-18', '22x15']);
    await page.reload();
    await press(page, 'Starting position');
    await play(page, '9', '18');
    await page.locator('.objection').waitFor();
    await page.keyboard.press('Escape');
    await play(page, '10', '14');
    await expectText(moveList(page), ['15-18', '22x15', '1. 10-14']);
    await screenshot(page, 'study-phone');
    await expectAccessible(page);

    await press(page, 'Set up', 'Clear');
    for (const name of ['2', '18']) await square(page, name).tap();
    await press(page, 'black king');
    await square(page, '29').tap();
    await press(page, 'Done');
    await expectText(page.getByRole('alert'), 'The man on 2 would have been crowned. Make it a king.×');
    await press(page, 'white king');
    await square(page, '2').tap();
    await screenshot(page, 'study-set-up', { fullPage: true });
    await expectAccessible(page);
    await page.setViewportSize(laptop.viewport);
    await screenshot(page, 'study-set-up-wide');
    await press(page, 'Done', 'Play from here');
    await page.getByLabel('Black: played by').selectOption('1');
    await press(page, 'Play');
    await atBoard(page);
    await expectText(headline(page), 'Your move');
    expect(
      await page
        .locator('[data-occupied]')
        .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label'))),
    ).toEqual(['2, white king, can move', '18, white man, can move', '29, black king']);
  });
});
