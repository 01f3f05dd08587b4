import { readFileSync } from 'node:fs';
import { member, openTournament, playMoves } from '../../club/calls.ts';
import { mutate } from '../../league/calls.ts';
import { change, grantGame, key } from '../../people/calls.ts';
import { headline } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { expectHolder, openWithKey } from '../support/holders.ts';
import { button, liftFinger, press } from '../support/lane.ts';
import { expectPrintsWhole } from '../support/paper.ts';
import { phone, tv, useSite } from '../support/site.ts';
import { expectNoOverflow, expectRows, link } from '../support/tables.ts';

const laptop = { viewport: { width: 1280, height: 800 } };
const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = site.server.as(key);
const tokenOf = async (id, more) => (await grantGame(operator, 'TOURNAMENT', id, more)).token;
const rows = (page) => page.locator('main tbody tr');
const resultButton = (page, board) => page.getByRole('button', { name: `Result on board ${board}:` });

async function give(page, board, result) {
  await liftFinger(page);
  await resultButton(page, board).click();
  await press(page, result);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

const crowd = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name:
      index % 3
        ? `Entrant ${index + 1}`
        : `${index + 1} Maria Auxiliadora da Conceição Albuquerque Wanderley`,
  }));

/** Types a result in on every board of so many rounds. */
async function playRounds(open, count) {
  for (let round = 1; round <= count; round++) {
    const { boards } = (await open.change('pairRound', {}, 'round { boards { number } }')).round;
    const results = ['WHITE_WON', 'DRAW', 'BLACK_WON', 'WHITE_WON', 'DRAW', 'BLACK_WON', 'WHITE_BY_FORFEIT'];
    await Promise.all(
      boards.map(({ number }) =>
        open.change('setBoardResult', { round, board: number, result: results[(number * round) % 7] }),
      ),
    );
  }
}

test('an organiser takes a Swiss of seven through a withdrawal and an overruling, and its players are taken to their boards', async () => {
  const gil = await member(operator, 'Gil');
  const desk = await openWithKey(site, key, '/tournaments', laptop);
  await link(desk, 'New tournament').click();
  await desk
    .getByLabel('Guests')
    .fill('1. Ana, 1900\n2. Bia, 1800\nCai\t1700\nDan; 1600\n\nEva, 1500\nFia, 1400');
  await desk.reload();
  await desk.getByLabel('Name', { exact: true }).fill('Taça de Inverno');
  await desk.getByLabel('Rules').selectOption('BRAZILIAN');
  await desk.getByLabel('Rounds').fill('2');
  await desk.getByLabel('Clock').selectOption('600+5');
  await expectText(desk.locator('.figures td').nth(4), 'Cai');
  await expectText(desk.locator('.figures td').nth(5), '1700');
  await screenshot(desk, 'tournament-set-up', { fullPage: true });
  await expectAccessible(desk);
  await button(desk, 'Create the tournament').dblclick();
  await desk.waitForURL('/tournaments/taca-de-inverno?view=entrants');
  await desk.getByLabel('Name').fill('gi');
  await desk.getByRole('option', { name: 'Gil' }).click();
  await press(desk, 'Add the entrant');
  await expectText(desk.locator('main h2'), '7 entrants');
  await press(desk, 'Edit Ana', 'Link to play');
  const anas = await site.open(await desk.getByLabel('Link to play').inputValue(), phone);
  await desk.keyboard.press('Escape');
  await screenshot(desk, 'tournament-entrants');
  await expectHolder(anas, 'Ana');
  const gils = await site.open(`/people/${gil.id}#token=${gil.token}`, phone);
  const wall = await site.open(
    `/tournaments/taca-de-inverno/tv#token=${await tokenOf('taca-de-inverno', 'readOnly: true')}`,
    tv,
  );

  await link(desk, 'Pairings').click();
  await button(desk, 'Pair round 1').dblclick();
  await expectRows(rows(desk), '1|Ana 1|–|Dan 4', '2|Eva 5|–|Bia 2', '3|Cai 3|–|Fia 6', '|Gil 7|Bye|');
  expect(await anas.locator('main button').allTextContents()).toEqual(['Print']);
  await screenshot(anas, 'tournament-entrant-phone');
  await press(desk, 'Start round 1');
  await expectText(headline(anas), 'Your move');
  await expectText(wall.locator('.tile p'), [
    'Dan10:00',
    'Ana10:00',
    'Bia10:00',
    'Eva10:00',
    'Fia10:00',
    'Cai10:00',
  ]);
  await press(anas, 'Resign', 'Resign');
  await expectText(wall.locator('.tile:first-child p'), ['Dan2', 'Ana0']);
  await screenshot(wall, 'tournament-tv-3');
  await screenshot(anas, 'tournament-match-over');

  await resultButton(desk, 1).filter({ hasText: '0–2' }).click();
  await screenshot(desk, 'tournament-result');
  await expectAccessible(desk);
  await press(desk, '2–0 Ana wins');
  await desk.locator('dialog').waitFor({ state: 'detached' });
  await give(desk, 2, '1–1 Draw');
  await link(desk, 'Entrants').click();
  await press(desk, 'Edit Fia', 'Withdraw', 'Withdraw');
  await desk.getByText('1400 · Withdrawn').waitFor();
  await link(desk, 'Pairings').click();
  await expectRows(
    rows(desk),
    '1|Ana 1|2–0*|Dan 4|ViewView board 1',
    '2|Eva 5|1–1|Bia 2|ViewView board 2',
    '3|Cai 3|2–0 F|Fia 6|ViewView board 3',
    '|Gil 7|Bye|',
  );
  await expectText(wall.locator('.slide'), 'Standings after round 1 1/2');
  await screenshot(desk, 'tournament-round');
  await expectAccessible(desk);

  await press(desk, 'Pair by hand');
  for (const [index, number] of ['1', '1'].entries())
    await desk.getByRole('spinbutton').nth(index).fill(number);
  await desk.keyboard.press('Enter');
  await expectText(desk.locator('dialog').getByRole('alert'), 'Number 1 is paired twice.×');
  await desk.getByRole('spinbutton').nth(1).fill('2');
  await screenshot(desk, 'tournament-by-hand');
  await desk.keyboard.press('Enter');
  await expectRows(rows(desk), '1|Ana 1|–|Bia 2');
  await press(desk, 'Take the round back', 'Take the round back');
  await desk.locator('dialog').waitFor({ state: 'detached' });
  await press(desk, 'Pair round 2');
  await expectRows(rows(desk), '1|Cai 3|–|Ana 1', '2|Bia 2|–|Gil 7', '3|Dan 4|–|Eva 5');
  await press(desk, 'Start round 2');
  await expectText(anas.locator('.contestant strong'), ['Cai', 'Ana']);
  await expectText(gils.locator('.contestant strong'), ['Bia', 'Gil']);
  await press(gils, 'Resign', 'Resign');
  await give(desk, 1, '0–2 Ana wins');
  await give(desk, 3, '1–1 Draw');

  await link(desk, 'Standings').click();
  await expectText(desk.locator('main h2'), 'Final standings');
  await expectRows(
    rows(desk),
    '1|Ana|4|2|10|1|4w2|3b2',
    '2|Bia|3|2|7|2|5b1|7w2',
    '3|Cai|2|4|5|3|6w2F|1w0',
    '4|Eva|2|3|10|5|2w1|4b1',
    '5|Gil|2|3|4|7|Bye 2|2b0',
    '6|Dan|1|4|7|4|1b0|5w1',
    '7|Fia Withdrawn|0|2|4|6|3b0F|–',
  );
  await screenshot(desk, 'tournament-table');
  await expectAccessible(desk);
  for (const [name, text] of [
    ['Table as CSV', '1,1,Ana,1900,4,'],
    ['Games as PDN', '[Event "Taça de Inverno"]\n[Round "2"]'],
  ]) {
    const [file] = await Promise.all([desk.waitForEvent('download'), press(desk, name)]);
    expect(readFileSync(await file.path(), 'utf8')).toContain(text);
  }
  await link(anas, 'Tournament').click();
  await link(anas, 'Standings').click();
  await link(anas, '1-½-0').click();
  await expectRows(rows(anas).nth(1), '2|Bia|1½|1|3½|2|5b½|7w1');
  await expectNoOverflow(anas);
  await screenshot(anas, 'tournament-table-phone');
});

test('a member is taken to their board when entered with their page open, and on from a match that was ruled on', async () => {
  const lia = await member(operator, 'Lia');
  const page = await site.open(`/people/${lia.id}#token=${lia.token}`, phone);
  await expectHolder(page, 'Lia');
  await openTournament(operator, {
    id: 'ruled',
    system: 'DOUBLE_ROUND_ROBIN',
    rounds: undefined,
    entrants: [{ person: lia.id }, { name: 'Rui' }],
  });
  const run = (call) => change(operator, `${call} tournament: "ruled") { round { boards { matchId } } }`);
  for (const round of [1, 2]) {
    await run('pairRound(');
    const [{ matchId }] = (await run('startRound(')).round.boards;
    await page.waitForURL((url) => url.pathname.endsWith(matchId));
    await run(`setBoardResult(round: ${round}, board: 1, result: DRAW`);
  }
  await expectText(headline(page), 'Draw');
});

test('a TV shows 20 boards at once, live, and turns pages beyond that', async () => {
  const open = await openTournament(operator, {
    entrants: crowd(80),
    variant: 'INTERNATIONAL',
    clock: { initialSeconds: 5400 },
  });
  const wall = await site.open(
    `/tournaments/${open.id}/tv?lang=pt#token=${await tokenOf(open.id, 'readOnly: true')}`,
    tv,
  );
  await wall.locator('.standings').waitFor();
  const matches = await open.start();
  await playMoves(operator, matches[0], 1);
  await mutate(operator, 'resign', { match: matches[1], side: 'WHITE' });
  const showsFrom = async (first) => {
    while ((await wall.locator('.tile .number').first().textContent()) !== String(first))
      await wall.keyboard.press('ArrowRight');
    await expectText(
      wall.locator('.tile .number'),
      Array.from({ length: 20 }, (_, index) => String(first + index)),
    );
  };
  await showsFrom(21);
  await showsFrom(1);
  await wall.locator('.tile:first-child p:first-child[data-lit]').waitFor();
  await eventually(async () => expect(await wall.locator('.tile circle').count()).toBe(20 * 40));
  const boxes = await wall
    .locator('.tile')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.filter(({ bottom, right, width }) => bottom > 1080 || right > 1920 || width < 200)).toEqual(
    [],
  );
  await screenshot(wall, 'tournament-tv-20');
  await expectAccessible(wall);
});

test.each([
  ['SWISS', 40, 12],
  ['DOUBLE_ROUND_ROBIN', 13, 26],
])(
  'the pairings and the cross table of a %s of %i after %i rounds print whole',
  async (system, count, rounds) => {
    const open = await openTournament(operator, {
      system,
      rounds: system === 'SWISS' ? 30 : undefined,
      entrants: crowd(count),
      overTheBoard: true,
    });
    await playRounds(open, rounds);
    const page = await site.open(`/tournaments/${open.id}?lang=pt#token=${await tokenOf(open.id)}`, phone);
    await expectHolder(page, 'Organização');
    await page.locator('.pairings').waitFor();
    await expectNoOverflow(page);
    await screenshot(page, `pairings-phone-${system}`);
    expect(await expectPrintsWhole(page, `pairings-${system}`)).toEqual([1, 1]);
    await link(page, 'Classificação').click();
    await page.locator('.standings').first().waitFor();
    await expectNoOverflow(page);
    await expectPrintsWhole(page, `cross-${system}`);
    expect(await page.locator('thead .cross').count()).toBe(2 + (system === 'SWISS' ? rounds : count));
    await link(page, 'TV').click();
    await page.setViewportSize(tv.viewport);
    await page.locator('.slide').waitFor();
    await screenshot(page, `tournament-tv-${system}`);
  },
);
