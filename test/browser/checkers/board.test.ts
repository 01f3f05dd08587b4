import { DeclineDrawDocument, OfferDrawDocument, ResignDocument } from '../../generated/graphql.ts';
import { by, centre, headline, matchesOn, moveList, play, press, square } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite();
const { start, stateOf, move, openMatch, playOn } = matchesOn(site);

const upright = { ...phone, viewport: { width: 375, height: 553 } };
const sideways = { ...phone, viewport: { width: 740, height: 340 } };
const laptop = { viewport: { width: 1280, height: 720 }, hasTouch: true };

const objection = (page) => page.locator('.objection');
const news = (page) => page.locator('.standing p:not(.spoken)');
const squaresWith = (page, mark) =>
  page.locator(`[data-square][data-${mark}]`).evaluateAll((all) => all.map(({ dataset }) => dataset.square));
const offer = (match, side) => site.server.call(OfferDrawDocument, { match, side });

describe('a wrong move', () => {
  const longest = { variant: 'BRAZILIAN', fen: 'W:Wa1,h2,e1:Bb2,g3,e5' };

  test.each([
    ['en-US', 'You must take the most pieces. That takes 1, and a marked piece can take 2.'],
    ['pt-BR', 'É obrigatório capturar o maior número. Esse lance toma 1, e uma peça marcada toma 2.'],
  ])(
    'that is not the longest capture is explained in %s, and the right piece is marked',
    async (locale, why) => {
      const page = await openMatch(longest, { ...upright, locale });
      await by.tap(page, 'a1', 'c3');
      await expectText(objection(page), why);
      expect(await squaresWith(page, 'movable')).toEqual(['h2']);
      await screenshot(page, `board-refused-${locale}`);
      await expectAccessible(page);
      await by.tap(page, 'h2', 'd6');
      await expectText(moveList(page), 'h2xf4xd6');
      await expectText(objection(page), []);
    },
  );

  test('names its rule and its square, whether it is tapped, dragged or typed', async () => {
    const page = await openMatch({ variant: 'ENGLISH', fen: 'B:W10,32:B14,18,24,28' }, laptop, '?side=BLACK');
    for (const [way, from, to, why, at] of [
      [by.tap, '14', '9', 'A man steps only forwards. Only a king steps back.', '9'],
      [by.mouse, '14', '7', 'Under these rules a man captures only forwards.', '7'],
      [by.keyboard, '18', '26', 'A piece moves only along a diagonal.', '26'],
      [by.finger, '14', '23', 'Your own piece on 18 is in the way, and cannot be jumped.', '18'],
    ]) {
      await play(page, from, to, way);
      await expectText(objection(page), why);
      expect(await squaresWith(page, 'at-fault')).toEqual([at]);
    }
    await square(page, '28').tap();
    await expectText(objection(page), 'That piece is blocked. The marked pieces can move.');
    await by.mouse(page, '10', '7');
    await expectText(objection(page), 'The piece on 10 is the other side’s. Pick one of the marked pieces.');
    const [left, right] = [await centre(page, '14'), await centre(page, '15')];
    await page.mouse.click((left.x + right.x) / 2, left.y);
    await expectText(objection(page), 'Pieces move diagonally, and only on the dark squares.');
  });

  test('is explained out of turn, on an earlier position, to a watcher and after the end', async () => {
    const id = await start();
    await move(id, 'BLACK', 'c1', 'd2');
    const page = await site.open(`/matches/${id}?side=BLACK`, laptop);
    await square(page, 'd2').tap();
    await expectText(objection(page), 'It is the other side’s turn. Wait for their move.');
    await move(id, 'WHITE', 'f2', 'e1');
    await expectText(objection(page), []);
    await press(page, 'Starting position');
    await square(page, 'c3').tap();
    await expectText(objection(page), 'This is an earlier position. Go to the latest one to move.');
    await page.goto(`/matches/${id}?watch`);
    await square(page, 'c3').tap();
    await expectText(objection(page), 'You are watching. To play, take a side or use a side’s link.');
    await site.server.call(ResignDocument, { match: id, side: 'BLACK' });
    await expectText(headline(page), 'White wins');
    await square(page, 'c5').tap();
    await expectText(objection(page), 'The match is over, so no piece moves.');
  });
});

test('a flying king is tapped along a route that legalMoves leaves out', async () => {
  const page = await openMatch({ variant: 'INTERNATIONAL', fen: 'W:WK46:B37,19,1' }, upright);
  await play(page, '46', '23', by.tap);
  await expectText(page.locator('.choice small'), Array(3).fill('takes 37, 19 '));
  await screenshot(page, 'board-route');
  await square(page, '10').tap();
  await expectText(moveList(page), '46x23x10');
});

describe('a tap that reaches the server late', () => {
  /** Black's page taps while its network is down, and `meanwhile` happens on the server first. */
  async function late(id, taps, meanwhile) {
    const page = await site.open(`/matches/${id}?side=BLACK`, upright);
    await expectText(headline(page), 'Your move');
    site.network.freeze();
    await taps(page);
    await meanwhile();
    site.network.mend();
    return page;
  }

  test('is played though it crosses an offer of a draw, and the offer is said to have lapsed', async () => {
    const id = await start();
    const page = await late(
      id,
      (page) => by.tap(page, 'c1', 'd2'),
      () => offer(id, 'WHITE'),
    );
    await expectText(moveList(page), 'c1-d2');
    await expectText(news(page), 'Black played on, so the offer of a draw has lapsed.');
    await expectText(objection(page), []);
  });

  test.each([
    ['a move', (page) => by.tap(page, 'c7', 'd8')],
    ['an offer', (page) => press(page, 'Offer a draw')],
  ])('is refused, as %s, once a second device has played on', async (_, taps) => {
    const id = await start();
    const page = await late(id, taps, async () => {
      await move(id, 'BLACK', 'c1', 'd2');
      await move(id, 'WHITE', 'f2', 'e1');
    });
    await expectText(objection(page), 'Another move was played first, so your tap did not count.');
    await expectText(moveList(page), ['c1-d2', 'f2-e1']);
    expect(await stateOf(id)).toMatchObject({ turn: 'BLACK', result: null, drawOfferedBy: null });
  });

  test('counts, as a resignation, though the other side has just moved', async () => {
    const id = await start();
    const page = await late(
      id,
      (page) => press(page, 'Resign').then(() => press(page.getByRole('dialog'), 'Resign')),
      async () => {
        await move(id, 'BLACK', 'c1', 'd2');
        await move(id, 'WHITE', 'f2', 'e1');
      },
    );
    await expectText(headline(page), 'White wins');
    await expectText(moveList(page), ['c1-d2', 'f2-e1']);
  });

  test('on Accept makes no offer of its own', async () => {
    const id = await start();
    await offer(id, 'WHITE');
    const page = await late(
      id,
      (page) => press(page, 'Accept the draw'),
      () => site.server.call(DeclineDrawDocument, { match: id, side: 'BLACK' }),
    );
    await expectText(objection(page), 'That offer no longer stands.');
    expect(await stateOf(id)).toMatchObject({ result: null, drawOfferedBy: null });
  });

  test('says that the match ended first', async () => {
    const id = await start();
    const page = await late(
      id,
      (page) => by.tap(page, 'c1', 'd2'),
      () => site.server.call(ResignDocument, { match: id, side: 'WHITE' }),
    );
    await expectText(objection(page), 'The match is already over.');
  });

  test('holds back the next tap, which is said even after the first has gone through', async () => {
    const id = await start();
    const taps = async (page) => {
      await by.tap(page, 'c1', 'd2');
      await press(page, 'Offer a draw');
    };
    const page = await late(id, taps, () => undefined);
    await expectText(moveList(page), 'c1-d2');
    await page.locator('.sending').waitFor({ state: 'detached' });
    await expectText(
      objection(page),
      'A tap was not counted, because the one before it was still being sent.',
    );
    expect((await stateOf(id)).drawOfferedBy).toBeNull();
  });
});

test('the notice of a lost connection covers only the bar of a short screen', async () => {
  const pages = [await openMatch({}, upright), await openMatch({}, { ...sideways, locale: 'pt-BR' })];
  for (const page of pages) await headline(page).waitFor();
  await site.server.stop();
  for (const page of pages) {
    const notice = await page.locator('.notice.stale').boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual((await page.locator('.far').boundingBox()).y);
  }
  await site.server.start();
});

test('the tap after a quick drag is not lost', async () => {
  const page = await openMatch({ variant: 'ENGLISH', fen: 'B:W32:B14,21,25,28' }, laptop);
  for (const blocked of ['28', '21', '28', '21', '28', '21']) {
    await play(page, '14', '27', by.finger);
    await objection(page).getByText('That is too far.').waitFor();
    await square(page, blocked).tap();
    await expectText(objection(page), 'That piece is blocked. The marked pieces can move.');
  }
});

test('a double tap neither puts a piece back nor cuts its chain short', async () => {
  const page = await openMatch({ fen: 'B:Wd2,f4,h8:Bc1' }, laptop);
  await square(page, 'c1').dblclick();
  await square(page, 'e3').dblclick();
  await expectText(objection(page), 'A double tap counts once. If you meant two, tap again.');
  await square(page, 'g5').click();
  await expectText(moveList(page), 'c1xe3xg5');
});

test('a declined offer is announced, also after a reload, until both sides have moved', async () => {
  const id = await start();
  const page = await site.open(`/matches/${id}?side=BLACK`, upright);
  await press(page, 'Offer a draw');
  await expectText(news(page), 'Black offers a draw.');
  await site.server.call(DeclineDrawDocument, { match: id, side: 'WHITE' });
  await expectText(news(page), 'White declined the draw.');
  await page.reload();
  await expectText(news(page), 'White declined the draw.');
  await playOn(id, 2);
  await expectText(news(page), '');
});

test.each([
  ['upright', upright],
  ['sideways', sideways],
  ['laptop', laptop],
])('stepping on the %s screen moves no button, and the counts follow it', async (name, device) => {
  const id = await start({ variant: 'BRAZILIAN', fen: 'W:Wc3,a1,g1:Bd4,f6,h8' });
  await move(id, 'WHITE', 'c3', 'g7');
  await move(id, 'BLACK', 'h8', 'f6');
  await move(id, 'WHITE', 'a1', 'b2');
  const page = await site.open(`/matches/${id}?side=both`, device);
  const back = page.getByRole('button', { name: 'Previous move' });
  const places = () =>
    page
      .locator('.tools button, .move-list button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const counts = page.locator('.contestant .muted');
  await expectText(page.locator('.counter'), 'Move 2 of 2, White');
  await expectText(page.locator('.move-list li > .muted'), ['1.', '2.']);
  await back.scrollIntoViewIfNeeded();
  const before = await places();
  for (const [counter, black, white] of [
    ['Move 1 of 2, Black', '1 piece', '2 pieces'],
    ['Move 1 of 2, White', '1 piece', '3 pieces'],
    ['Starting position', '3 pieces', '3 pieces'],
  ]) {
    await back.tap();
    await expectText(page.locator('.counter'), counter);
    await expectText(counts, [black, white]);
    await expectText(news(page), 'The board shows an earlier position.');
    await eventually(async () => expect(await places()).toEqual(before));
  }
  await screenshot(page, `board-stepping-${name}`);
});

test('the side that opens is named first, in the list of matches and in the form for a new one', async () => {
  const players = { black: { name: 'Preta' }, white: { name: 'Branca' } };
  for (const variant of ['ENGLISH', 'RUSSIAN']) await start({ variant, ...players });
  const page = await site.open('/');
  await expectText(page.locator('.match-links li:nth-child(-n+2) b'), ['Branca', 'Preta', 'Preta', 'Branca']);
  await press(page, 'Checkers');
  const names = page.getByText(/: name$/);
  await expectText(names, ['Black: name', 'White: name']);
  await page.getByLabel('Black: name').fill('Ana');
  await page.getByLabel('Rules').selectOption('INTERNATIONAL');
  await expectText(names, ['White: name', 'Black: name']);
  expect(await page.getByLabel('Black: name').inputValue()).toBe('Ana');
});

describe.each([
  ['en-US', 'Your move', 'Accept the draw'],
  ['pt-BR', 'Sua vez', 'Aceitar o empate'],
])('in %s', (locale, yourMove, accept) => {
  test.each([
    ['upright', upright],
    ['sideways', sideways],
    ['laptop', laptop],
  ])('the board, both clocks, the turn, Accept and a refusal all fit the %s screen', async (name, device) => {
    const id = await start({
      variant: 'INTERNATIONAL',
      fen: 'W:W46,50,47,48,49:B41,31,44,33,23,1-10',
      black: { name: 'Maria Aparecida dos Santos Albuquerque de Oliveira' },
      white: { name: 'W'.repeat(60) },
      clock: { initialSeconds: 5400 },
    });
    await offer(id, 'BLACK');
    const page = await site.open(`/matches/${id}?side=WHITE`, { ...device, locale, reducedMotion: 'reduce' });
    await expectText(headline(page), yourMove);
    await expectText(page.locator('.answer .primary'), accept);
    await screenshot(page, `board-offer-${name}-${locale}`);
    const resign = page.locator('.tools .danger');
    const place = await resign.boundingBox();
    await by.tap(page, '46', '26');
    await objection(page)
      .getByText(/ 2, .* 3\.$/)
      .waitFor();
    await screenshot(page, `board-crowded-${name}-${locale}`);

    const { width, height } = device.viewport;
    const wanted = '.checkerboard, [role=timer], .standing h2, .answer button, .objection';
    const boxes = await page
      .locator(wanted)
      .evaluateAll((all) =>
        all.map((each) => ({ ...each.getBoundingClientRect().toJSON(), text: each.textContent })),
      );
    expect(boxes).toHaveLength(7);
    expect(boxes.filter((box) => box.top < 0 || box.bottom > height || box.right > width)).toEqual([]);
    expect(await page.locator('html').evaluate((html) => [html.scrollTop, html.scrollWidth])).toEqual([
      0,
      width,
    ]);
    expect(await resign.boundingBox()).toEqual(place);
  });
});
