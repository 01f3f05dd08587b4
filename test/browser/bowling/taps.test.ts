import { ClearLaneDocument } from '../../generated/graphql.ts';
import { freshId } from '../../support/server.ts';
import { expectText, screenshot } from '../support/checks.ts';
import { button, expectSheets, liftFinger, openLane, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite();
const expectWord = (page, words) => expectText(page.locator('[role=alert]:visible'), `${words}×`);
const doubleTap = 'A double tap counts once. If you meant two, tap again.';

test('a game on two keypads, one of them offline for parts of it, counts every ball once', async () => {
  const lane = await openLane(site.server);
  const [a, b] = [
    await site.open(lane.keypad, phone, site.otherNetwork),
    await site.open(lane.keypad, phone),
  ];
  const expectTurn = async (name, frame) => {
    for (const each of [a, b]) await expectText(each.locator('.prompt p'), `${name}Frame ${frame}, ball 1`);
  };
  /** A taps with no network, or loses only the answer, and is back after whatever happens meanwhile. */
  async function whileAway(loss, tap, meanwhile) {
    site.otherNetwork[loss]();
    await liftFinger(a);
    await button(a, tap).click();
    await meanwhile();
    site.otherNetwork.mend();
    await a.locator('.sending').waitFor({ state: 'detached' });
  }

  await expectTurn('Ana', 1);
  await whileAway('freeze', 'Strike', () => press(b, 'Strike', '3 pins', '4 pins'));
  await expectWord(a, "Ball 1 of Ana's frame 1 had been entered already, so your tap was not counted.");
  await screenshot(a, 'phone-ball-passed');

  await expectTurn('Ana', 2);
  await whileAway('freeze', 'Strike', () => press(b, 'Bia', '9 pins', 'Spare'));
  await expectText(a.getByRole('alert'), []);

  await expectTurn('Ana', 3);
  await whileAway('loseReplies', '7 pins', async () => {
    await expectText(b.locator('.prompt p'), 'AnaFrame 3, ball 2');
    await press(b, '2 pins', 'Strike');
  });
  await expectText(a.getByRole('alert'), []);

  for (let frame = 4; frame < 10; frame++) {
    await expectTurn('Ana', frame);
    await press(frame % 2 ? a : b, 'Strike', '0 pins', '0 pins');
  }
  await expectTurn('Ana', 10);
  await press(a, 'Strike');
  await expectText(b.locator('.prompt p'), 'AnaFrame 10, ball 2');
  await whileAway('freeze', 'Strike', () => press(b, 'Strike'));
  await expectWord(a, "Ball 2 of Ana's frame 10 had been entered already, so your tap was not counted.");
  await expectText(a.locator('.prompt p'), 'AnaFrame 10, ball 3');
  await press(a, '8 pins', '5 pins', '1 pin');
  for (const each of [a, b])
    await expectSheets(each, 'Ana: X X 72 X X X X X X XX8 = 263', 'Bia: 34 9/ X -- -- -- -- -- -- 51 = 43');
  const { events } = await site.server.call(`{ events(game: BOWLING, id: "${lane.alley}") { type } }`);
  expect(events.filter(({ type }) => type === 'BallRolled')).toHaveLength(13 + 19);
});

test('a double tap enters one ball, though the first has been answered by the second', async () => {
  const page = await site.open((await openLane(site.server)).keypad);
  await button(page, 'Strike').hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expectSheets(page, 'Ana: X = 10', 'Bia: = 0');
    await page.locator('.sending').waitFor({ state: 'detached' });
  }
  await expectWord(page, doubleTap);
  await press(page, '3 pins');
  await expectSheets(page, 'Ana: X = 10', 'Bia: 3 = 3');
  await expectText(page.getByRole('alert'), []);
  await liftFinger(page);
  await button(page, /^Undo/).dblclick();
  await expectWord(page, doubleTap);
  await expectSheets(page, 'Ana: X = 10', 'Bia: = 0');
});

test('two quick taps of a finger count once, and two with a pause between count twice', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad, phone);
  const { x, y } = await button(page, '1 pin').boundingBox();
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const seconds of [0, 0.3, 1.2]) {
    const timestamp = start + seconds;
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 10 + 60 * (seconds % 1), y: y + 20 }],
      timestamp,
    });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    if (seconds === 0.3) await expectWord(page, doubleTap);
    await expectSheets(page, seconds < 1 ? 'Ana: 1 = 1' : 'Ana: 11 = 2');
    await page.locator('.sending').waitFor({ state: 'detached' });
  }
});

test('a held key enters one ball', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad);
  await button(page, '0 pins').focus();
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down('Enter');
    await expectSheets(page, 'Ana: - = 0');
    await page.locator('.sending').waitFor({ state: 'detached' });
  }
  await expectWord(page, doubleTap);
});

test('a tap that lands just after another device has entered that ball is not taken', async () => {
  const lane = await openLane(site.server);
  const page = await site.open(lane.keypad, phone);
  await expectSheets(page, 'Ana: = 0', 'Bia: = 0');
  await page.evaluate(`new MutationObserver((_, watch) => {
    watch.disconnect();
    document.querySelector('[aria-label=Strike]').click();
  }).observe(document.querySelector('.prompt strong'), { characterData: true, childList: true, subtree: true })`);
  await lane.roll('Ana', 10);
  await expectWord(page, 'Another device changed the game just as you tapped, so that was not counted.');
  await press(page, '3 pins');
  await expectSheets(page, 'Ana: X = 10', 'Bia: 3 = 3');
});

test('a second ball tapped while the first waits is not dropped in silence', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad, phone);
  await expectSheets(page, 'Ana: = 0');
  site.network.freeze();
  for (const name of ['7 pins', '2 pins']) await button(page, name).click();
  site.network.mend();
  await expectSheets(page, 'Ana: 7 = 7');
  await expectWord(page, 'A tap was not counted, because the one before it was still being sent.');
});

test('the late answer to a dialog leaves the word about a later tap', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad, phone);
  await press(page, 'Edit bowler');
  await page.getByLabel('Handicap').fill('5');
  site.network.freeze();
  for (const name of ['Save', 'Close', '2 pins']) {
    await liftFinger(page);
    await button(page, name).click();
  }
  site.network.mend();
  await expectSheets(page, 'Ana: = 5');
  await page.locator('.sending').waitFor({ state: 'detached' });
  await expectWord(page, 'A tap was not counted, because the one before it was still being sent.');
});

test('a correction is tied to the frame as its dialog showed it, and to no other frame', async () => {
  const lane = await openLane(site.server, ['Ana']);
  await lane.roll('Ana', 7);
  const page = await site.open(lane.keypad, phone);
  await press(page, /^Frame 1/, '6 pins');
  await lane.roll('Ana', 2);
  await expectSheets(page, 'Ana: 72 = 9');
  await press(page, 'Save');
  await expectWord(page, 'That score sheet had changed, so this was not counted. Look at it again.');
  await expectText(page.locator('.correction s'), '7 2');
  await press(page, '2 pins');
  await lane.roll('Ana', 5);
  await expectSheets(page, 'Ana: 72 5 = 14');
  await press(page, 'Save');
  await expectSheets(page, 'Ana: 62 5 = 13');
});

test('the second of a double tap does not reach what a dialog covered', async () => {
  const page = await site.open((await openLane(site.server)).keypad);
  await press(page, 'Next game');
  await page
    .locator('.pick')
    .last()
    .evaluate((name) => {
      name.style.cssText = 'position: fixed; top: 0; left: 0; width: 100%; height: 100%';
    });
  await liftFinger(page);
  await button(page, 'Cancel').dblclick();
  await expectText(page.locator('dialog, .prompt strong'), 'Ana');
});

test('a reload with a tap unanswered says so, once', async () => {
  const page = await site.open((await openLane(site.server, ['Ana'])).keypad, phone);
  await expectSheets(page, 'Ana: = 0');
  site.network.freeze();
  await button(page, 'Strike').click();
  const address = page.url();
  await page.goto('about:blank');
  site.network.mend();
  await page.goto(address);
  await expectWord(page, 'The page was closed before your last tap was answered. Check whether it counted.');
  await page.reload();
  await expectSheets(page, 'Ana: = 0');
  await expectText(page.getByRole('alert'), []);
});

test('a form that the game overtakes says so', async () => {
  const alley = freshId();
  const page = await site.open(`/lanes/${alley}/keypad`, phone);
  await page.getByLabel('Name', { exact: true }).fill('Zed');
  const lane = await openLane(site.server, ['Ana'], alley);
  await expectWord(page, 'Another device started a game on this lane, so your bowlers were not added.');
  for (const overtake of [lane.nextGame, () => site.server.call(ClearLaneDocument, { alley })]) {
    await press(page, 'Edit bowler');
    await expectText(page.getByRole('alert'), []);
    await overtake();
    await expectWord(page, 'The game moved on while that form was open, so nothing was changed.');
  }
});

test('a second tap on Play, while the match is loading, makes no second match', async () => {
  const page = await site.open('/');
  await press(page, 'Checkers');
  let load;
  const held = new Promise((resolve) => (load = resolve));
  await page.route('**/matches/*', (route) => held.then(() => route.continue()));
  // The page takes taps until the next has loaded, but Playwright's own calls wait for that.
  const said = page.waitForEvent('console');
  await button(page, 'Play').evaluate((play) => {
    play.ownerDocument.defaultView.addEventListener('beforeunload', () =>
      setTimeout(() => {
        play.ownerDocument.body.click();
        play.click();
        setTimeout(() => console.info(play.form.textContent), 0);
      }, 0),
    );
    play.click();
  });
  expect((await said).text()).toContain('A tap was not counted');
  load();
  await page.waitForURL('**/matches/*');
  expect((await site.server.call('{ matches { nodes { id } } }')).matches.nodes).toHaveLength(1);
});
