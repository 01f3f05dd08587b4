import { mutate } from '../../league/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { expectSheets, openLane } from '../support/lane.ts';
import { phone, tv, useSite } from '../support/site.ts';

const site = useSite({ PLACAR_LANES: '1-4' });
const long = 'Maria Aparecida dos Santos Albuquerque de Oliveira Figueira';
const names = [long, 'Bia', 'Caio', 'Duda', 'W'.repeat(60), 'Fê', 'Guilherme', 'Heloísa'];
const game = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];

/** Nothing reaches past the screen's side, nor past a TV's foot, and no number is cut short. */
async function expectToFit(page, name) {
  await page.evaluate('document.fonts.ready');
  await screenshot(page, name);
  const { width, height } = page.viewportSize();
  const outside = await page.locator('.sheet, .teams, .tile, .tile li, .score, .sum, .series').evaluateAll(
    (all, [width, height]) =>
      all
        .filter((each) => {
          const { right, bottom } = each.getBoundingClientRect();
          return (
            right > width || (width > height && bottom > height) || each.scrollWidth > each.clientWidth + 1
          );
        })
        .map((each) => each.outerHTML.slice(0, 80)),
    [width, height],
  );
  expect(outside).toEqual([]);
}

/** The size of type, in pixels, of each name on the wall that is wholly within its tile. One that is not counts as 0. */
const namesOnWall = (wall) =>
  wall
    .locator('.tile li:visible')
    .evaluateAll((all) =>
      all.map((each) =>
        each.getBoundingClientRect().bottom > each.closest('.tile').getBoundingClientRect().bottom + 1
          ? 0
          : parseFloat(each.ownerDocument.defaultView.getComputedStyle(each).fontSize),
      ),
    );

test('the wall shows idle lanes, live scores and the high scores of the day', async () => {
  const wall = await site.open('/lanes');
  await expectText(wall.locator('.tile small'), Array(4).fill('Free'));
  await screenshot(wall, 'tv-wall-empty');
  const lane = await openLane(site.server, [long, 'Bia'], '02');
  await lane.roll(long, ...game);
  await expectText(wall.locator('.tile small'), ['Free', 'Game 1', 'Free', 'Free']);
  await expectText(wall.locator('.high-scores li'), `${long}167`);
  await expectToFit(wall, 'tv-wall-4');
  expect((await namesOnWall(wall)).map((size) => size > 60)).toEqual([true, true]);
  await expectAccessible(wall);
});

test('eight bowlers with teams, handicaps, a series and long names fit a TV and a phone', async () => {
  const bowlers = names.map((name, index) => ({
    name,
    team: index % 2 ? 'Azul' : long,
    handicap: index * 12,
  }));
  const lane = await openLane(site.server, bowlers, '3');
  await lane.roll('Bia', ...game);
  await lane.nextGame();
  await Promise.all(
    names.map((name, index) =>
      lane.roll(name, ...(index === 1 ? Array(12).fill(10) : game.slice(0, 17 - index))),
    ),
  );
  const page = await site.open(lane.screen);
  await expectText(page.locator('.sheet').nth(1).locator('.notes span'), ['Azul', 'Hcp 12']);
  await expectText(page.locator('.sheet').nth(1).locator('.series strong, .series li'), ['491', '179']);
  await expectText(page.locator('.teams .clip'), [long, 'Azul']);
  await expectToFit(page, 'tv-eight');
  await expectAccessible(page);
  await site.server.stop();
  await page.getByText('No connection.').waitFor();
  await expectToFit(page, 'tv-eight-stale');
  await site.server.start();
  for (const [name, path] of Object.entries({
    keypad: lane.keypad,
    eight: lane.screen,
    wall: '/lanes',
    home: '/',
  })) {
    await page.setViewportSize(phone.viewport);
    await page.goto(path);
    await page.getByText('Bia').first().waitFor();
    await expectToFit(page, `phone-${name}`);
  }
  await expectAccessible(page);
});

describe.each([
  [2, 'pt-BR'],
  [8, 'en-US'],
])('%i bowlers with every note, in their third game, in %s', (count, locale) => {
  let lane;
  beforeAll(async () => {
    const bowlers = names.slice(0, count).map((name, index) => ({
      name,
      team: index % 2 ? 'Os Canaletas' : long,
      handicap: 108,
      noTap: 9,
    }));
    lane = await openLane(site.server, bowlers);
    for (const balls of [Array(12).fill(10), Array(20).fill(4), [10, 7, 3, 8, 1, 10, 10, 4]]) {
      await Promise.all(bowlers.map(({ name }) => lane.roll(name, ...balls)));
      if (balls.length > 8) await lane.nextGame();
    }
  });
  const sizes = [
    [375, 553],
    [740, 340],
    [1280, 720],
  ];

  test.each(sizes)(
    "fit the lane's screen at %i x %i, with room for each team's name",
    async (width, height) => {
      const page = await site.open(lane.screen, { viewport: { width, height }, locale });
      await expectText(page.locator('.sheet').first().locator('.series li:visible'), ['408', '188']);
      await expectToFit(page, `screen-${count}-${width}`);
      const ems = (all) =>
        all.map(
          (each) =>
            each.clientWidth / parseFloat(each.ownerDocument.defaultView.getComputedStyle(each).fontSize),
        );
      expect(Math.min(...(await page.locator('.team, .teams .clip').evaluateAll(ems)))).toBeGreaterThan(3.5);
    },
  );

  test.each(sizes)('leave the whole pad on the screen at %i x %i', async (width, height) => {
    const page = await site.open(lane.keypad, { viewport: { width, height }, locale });
    for (const pad of ['counts', 'diagram']) {
      await page.locator(`.pad .${pad}`).waitFor();
      await page.evaluate('document.fonts.ready');
      await screenshot(page, `keypad-${pad}-${count}-${width}`);
      const box = await page.locator('.pad').boundingBox();
      expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
      await page.locator('.undo + button').click();
    }
  });
});

test('a sheet shows the best that is still possible', async () => {
  const lane = await openLane(site.server, ['Ana']);
  const page = await site.open(lane.screen);
  await expectText(page.locator('.sum small'), 'Max 300');
  await lane.roll('Ana', 10, 7, 3);
  await expectText(page.locator('.sum small'), 'Max 280');
  await expectToFit(page, 'tv-one');
});

const midway = 'document.getAnimations().forEach((each) => (each.currentTime = 700))';

/** A lane's TV, and all that it has celebrated, however briefly. */
async function cheering(path, device = tv) {
  const page = await site.open(path, device);
  await page.locator('.sheet').first().waitFor();
  await page.evaluate(`window.cheers = [];
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(
      (node) => node.className === 'flourish' && cheers.push(node.textContent),
    ))).observe(document.body, { childList: true, subtree: true })`);
  const expectCheers = (...texts) =>
    eventually(async () => expect(await page.evaluate('cheers')).toEqual(texts));
  return { page, expectCheers };
}

test('a strike, a spare and a finished game are celebrated briefly, and no mending is', async () => {
  const { alley, screen, roll } = await openLane(site.server, ['Ana', 'Bia']);
  await roll('Bia', 10);
  const { page, expectCheers } = await cheering(screen);
  const still = await cheering(screen, { ...tv, reducedMotion: 'reduce' });
  const mend = async (name, variables, ...sheets) => {
    await mutate(site.server, name, { alley, ...variables });
    await expectSheets(page, ...sheets);
  };
  await mend('reassignBalls', { from: 'Bia', to: 'Ana', balls: 1 }, 'Ana: X = 10', 'Bia: = 0');
  await mend('removeBowler', { name: 'Ana' }, 'Bia: = 0');
  await mend('restoreBowler', { name: 'Ana' }, 'Ana: X = 10', 'Bia: = 0');
  await mend('roll', { name: 'Bia', pins: 7 }, 'Ana: X = 10', 'Bia: 7 = 7');
  const balls = [{ pins: 7 }, { pins: 3 }];
  await mend('correctFrame', { name: 'Bia', frame: 1, balls }, 'Ana: X = 10', 'Bia: 7/ = 10');
  await mend('undoRoll', { name: 'Bia' }, 'Ana: X = 10', 'Bia: 7 = 7');

  await roll('Bia', 3);
  await expectCheers('Spare! Bia');
  await roll('Ana', 10);
  await expectCheers('Spare! Bia', 'Strike! Ana');
  const moving = await page.evaluate(`document.getAnimations().flatMap(
    ({ effect }) => effect.getKeyframes().flatMap(({ offset, computedOffset, easing, composite, ...rest }) => Object.keys(rest)))`);
  expect(new Set(moving)).toEqual(new Set(['opacity', 'transform']));
  await page.evaluate(midway);
  await screenshot(page, 'tv-strike');
  await expectText(page.locator('.flourish'), []);

  await roll('Ana', ...Array(16).fill(0));
  await roll('Bia', ...Array(17).fill(0));
  await expectText(page.locator('.sum small'), 'Max 30');
  await roll('Bia', 0);
  await expectCheers('Spare! Bia', 'Strike! Ana', 'Game over 30 wins it for Ana');
  await page.evaluate(midway);
  await screenshot(page, 'tv-game-over');
  await expectText(still.page.locator('.turn'), 'Game over');
  await still.expectCheers();
});

test('beyond eight bowlers the screen pages, and a ball brings up its page', async () => {
  const lane = await openLane(site.server, [...'ABCDEFGHI']);
  const page = await site.open(lane.screen);
  const shown = page.locator('.sheet');
  await expectText(page.locator('.pages'), 'Page 1 of 2');
  expect(await shown.count()).toBe(5);
  await lane.roll('I', 4);
  await expectSheets(page, 'F: = 0', 'G: = 0', 'H: = 0', 'I: 4 = 4');
  await expectText(page.locator('.pages'), 'Page 1 of 2');
});

test('a name made of HTML stays text on every page', async () => {
  const name = '<img src=x onerror=alert(1)><b>Ana</b>';
  const lane = await openLane(site.server, [{ name, team: name }], '1');
  await lane.roll(name, ...game);
  const page = await site.open(lane.screen);
  for (const path of [lane.screen, lane.keypad, '/lanes', '/']) {
    await page.goto(path);
    await page.getByText(name).first().waitFor();
    expect(await page.locator('main img, main b').count()).toBe(0);
  }
});

test("an idle lane on an open server shows its keypad's code and public address", async () => {
  const page = await site.open('/lanes/4?lang=pt&theme=light');
  await expectText(page.locator('.idle h2'), 'Esta pista está livre');
  await page.getByRole('img', { name: 'Código QR' }).waitFor();
  expect(await page.locator('.idle a').getAttribute('href')).toBe(`${site.origin}/lanes/4/keypad`);
  await screenshot(page, 'tv-idle');
  await expectAccessible(page);
});

test('sixty lanes fit the wall', async () => {
  await site.server.restart({ PLACAR_LANES: '1-60' });
  await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      openLane(site.server, names.slice(index % 8), String(index + 10)),
    ),
  );
  const wall = await site.open('/lanes');
  await eventually(async () => expect(await wall.locator('.tile').count()).toBeGreaterThanOrEqual(60));
  await eventually(async () => expect(Math.min(...(await namesOnWall(wall)))).toBeGreaterThanOrEqual(30));
  await expectToFit(wall, 'tv-wall-60');
});
