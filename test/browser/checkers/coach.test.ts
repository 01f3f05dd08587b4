import { limits } from '../../../src/games/checkers/analysis/rules/backlog.ts';
import { finished, imported, quickSearches } from '../../analysis/calls.ts';
import { begunMatch, matchOf, member } from '../../club/calls.ts';
import { testEngine } from '../../engines/engines.ts';
import { mutate } from '../../league/calls.ts';
import { createMatch, grantGame, grantRole, key } from '../../people/calls.ts';
import { by, headline, moveList, play } from '../support/board.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow, link } from '../support/tables.ts';

const site = useSite({ PLACAR_API_KEY: key, PLACAR_ENGINES: testEngine('Mute', 'scoreless').entry });
const operator = site.server.as(key);
beforeEach(() => void quickSearches());
afterEach(() => jest.restoreAllMocks());
const laptop = { viewport: { width: 1280, height: 800 } };

const arrows = (page) =>
  page.locator('.arrows g').evaluateAll((all) => all.map(({ dataset }) => `${dataset.kind} ${dataset.move}`));
const expectArrows = (page, ...expected) =>
  eventually(async () => expect(await arrows(page)).toEqual(expected));
const verdict = (page) => page.locator('.verdict');
const loadsCoach = (page) =>
  page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => /coach/.test(name))`);

test('a member goes from a finished match to its analysis, and tries her mistakes again', async () => {
  const ana = await member(operator, 'Ana');
  const setUp = 'variant: ENGLISH, fen: "B:W22,30,31,32:B1,2,3,14"';
  const id = await createMatch(operator, { person: ana.id }, { name: 'Rui' }, setUp);
  // Black gives a man away, White gives it back, and Black gives another.
  for (const [ply, text] of '14-18 22-15 2-6 15-10 6-15 31-26 15-19 32-28 19-23 26-19'.split(' ').entries()) {
    const [from, to] = text.split('-');
    await mutate(operator, 'move', { match: id, side: ply % 2 ? 'WHITE' : 'BLACK', from, to });
  }
  const page = await site.open(`/matches/${id}#token=${ana.token}`, phone);
  const { token } = await grantGame(operator, 'CHECKERS', id, 'seat: "WHITE"');
  const guest = await site.open(`/matches/${id}#token=${token}`, { ...laptop, locale: 'pt-BR' });
  await expectText(headline(page), 'Your move');
  expect(await loadsCoach(page)).toBe(false);
  await press(page, 'Resign', 'Resign');
  await button(page, 'Analyse').waitFor();
  expect(await page.getByLabel('Engine').count()).toBe(0);
  await press(page, 'Analyse');
  await finished(operator, id);
  await link(page, 'Try again').waitFor();
  expect(await loadsCoach(page)).toBe(true);
  await page.locator('.graph:focus').waitFor();

  const { moves } = (await matchOf(operator, id, 'analysis { moves { side judgement better { from to } } }'))
    .analysis;
  const count = (side, ...marks) =>
    moves.filter((move) => move.side === side && marks.includes(move.judgement)).length;
  const { from, to } = moves[0].better[0];
  await expectText(
    guest.locator('.verdicts tbody td'),
    ['INACCURACY', 'MISTAKE', 'BLUNDER'].flatMap((mark) =>
      ['BLACK', 'WHITE'].map((side) => `${count(side, mark)}`),
    ),
  );
  await expectText(guest.locator('.verdicts p'), 'Motor: Placar');
  expect(await button(guest, 'Descartar').count()).toBe(0);
  await expectText(moveList(page).first(), expect.stringMatching(/^14-18\?\??$/));

  await press(guest, 'PDN comentado');
  await eventually(async () =>
    expect(await guest.locator('textarea').inputValue()).toMatch(
      new RegExp(`1\\. 14-18\\?+ \\(1\\. ${from}-${to}`),
    ),
  );
  await press(guest, 'Fechar');

  await guest.getByRole('slider').press('Home');
  await guest.keyboard.press('PageUp');
  await expectArrows(guest, 'played 14-18', `better ${from}-${to}`);
  await expectAccessible(guest);
  await screenshot(guest, 'coach-laptop');

  await page.getByRole('slider').tap({ position: { x: 40, y: 30 } });
  await expectArrows(page, 'played 14-18', `better ${from}-${to}`);
  await expectNoOverflow(page);
  await screenshot(page, 'coach-phone', { fullPage: true });
  await press(page, 'On in the line');
  await page.locator(`[data-square="${to}"][data-occupied][data-last]`).waitFor();
  await press(page, 'Leave the line');
  await page.locator('[data-square="18"][data-occupied][data-last]').waitFor();
  await link(page, 'Study').click();
  await expectText(page.locator('.variation button').first(), '1. 14-18');
  await expectText(moveList(page).first(), `${from}-${to}`);
  await page.goBack();
  await expectArrows(page, 'played 14-18', `better ${from}-${to}`);

  await link(page, 'Try again').click();
  const all = count('BLACK', 'MISTAKE', 'BLUNDER');
  await expectText(headline(page), `Mistake 1 of ${all}`);
  await expectArrows(page, 'played 14-18');
  expect(await page.locator('main').innerText()).not.toContain(`${from}-${to}`);
  await play(page, '14', '17', by.tap);
  await expectText(verdict(page), '14-17 still loses. Try again.');
  await expectAccessible(page);
  await screenshot(page, 'retry-phone');
  await play(page, from, to, by.keyboard);
  await expectText(verdict(page), `Yes, ${from}-${to} is best.`);
  await page.keyboard.press('Enter');
  await expectText(headline(page), `Mistake 2 of ${all}`);
  await page.reload();
  await expectText(headline(page), `Mistake 2 of ${all}`);
  await press(page, 'See the answer');
  await expectArrows(page, expect.stringMatching(/^played/), expect.stringMatching(/^better/));
  await press(page, 'Next', ...Array(all - 2).fill('Skip'));
  await page.getByRole('heading', { name: `You found 1 of ${all}.` }).waitFor();

  await press(page, 'Start again');
  const quiet = ['1-5', '1-6', '2-6', '2-7'].map((text) => text.split('-'));
  const tries = quiet.map(
    (ends, index) => `m${index}: tryMove(ply: 1, from: "${ends[0]}", to: "${ends[1]}") { verdict }`,
  );
  const judged = Object.values((await matchOf(operator, id, `analysis { ${tries.join(' ')} }`)).analysis);
  const other = quiet[judged.findIndex((each) => each.verdict === 'AS_GOOD')];
  await play(page, ...other, by.tap);
  await expectText(verdict(page), `Yes, ${other.join('-')} is as good as the computer’s ${from}-${to}.`);

  // A guest may not ask the computer, so his moves are only compared with its choice.
  await link(guest, 'Tentar de novo').click();
  await play(guest, '15', '10');
  await expectText(verdict(guest), '15-10 é o lance que foi jogado. Tente de novo.');
  const [unchosen] = [
    ['32', '28'],
    ['31', '26'],
  ].filter(([square]) => square !== moves[3].better[0].from);
  await play(guest, ...unchosen);
  await expectText(verdict(guest), expect.stringContaining('não é a escolha do computador'));

  await link(page, 'Back to the match').click();
  await press(page, 'Discard');
  await expectText(guest.locator('.retry-note p'), expect.stringContaining('não foi analisada'));
  await press(page, 'Undo');
  await page.getByRole('slider').waitFor();
});

test('a game from the archive can be given to an engine, and the page says why Placar took over', async () => {
  const id = await imported(
    operator,
    '[GameType "20"]\n[White "Gil"]\n[FEN "W:W28:B23,19"]\n\n1. 28-22 23-28 0-2',
  );
  const { token } = await grantRole(operator, 'DESK');
  const page = await site.open(`/archive#token=${token}`, phone);
  await page.getByRole('link', { name: 'Gil' }).click();
  await page.getByLabel('Engine').selectOption('Mute');
  await screenshot(page, 'coach-engine');
  await press(page, 'Analyse');
  await finished(operator, id);
  await expectText(page.locator('.verdicts p'), [
    'Engine: Placar',
    'Placar took over from Mute: it gave no score.',
  ]);
  await screenshot(page, 'coach-engine-failed', { fullPage: true });

  const shuffle = ['47-42', '4-9', '42-47', '9-4'];
  const moves = Array.from({ length: limits.plies + 1 }, (_, ply) => shuffle[ply % 4]).join(' ');
  await page.goto(
    `/matches/${await imported(operator, `[GameType "20"]\n[FEN "W:WK47:BK4"]\n\n1. ${moves} 1-1`)}`,
  );
  await expectText(
    page.locator('.analyse'),
    `Only a match of up to ${limits.plies / 2} moves can be analysed.`,
  );
  await screenshot(page, 'coach-too-long', { fullPage: true });
});

test('a member whose rated match begins is told why the live score has stopped', async () => {
  const [cai, dan] = [await member(operator, 'Cai'), await member(operator, 'Dan')];
  const page = await site.open(`/study?variant=ENGLISH&fen=B:W18:B14#token=${cai.token}`, phone);
  const liveScore = page.getByRole('switch');
  await liveScore.waitFor();
  await page.route('**/matches/*', (route) => route.fulfill({ status: 204 }));
  await begunMatch(cai, dan, 'ENGLISH');
  await liveScore.check();
  await expectText(page.locator('.live-score p'), expect.stringContaining('no help until your rated'));
});
