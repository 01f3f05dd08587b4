import { decideTogether } from '../../src/games/checkers/analysis/rules/analysis.ts';
import { appraise } from '../../src/games/checkers/analysis/rules/appraise.ts';
import { evolve, limits, refuseAsker } from '../../src/games/checkers/analysis/rules/backlog.ts';
import { judge } from '../../src/games/checkers/analysis/rules/judgement.ts';
import { reviewMove, storyAfter, tryMove } from '../../src/games/checkers/analysis/rules/review.ts';
import { worthOf } from '../../src/games/checkers/analysis/rules/worth.ts';
import {
  findMove,
  legalMoves,
  notation,
  parseFen,
  variants,
} from '../../src/games/checkers/match/rules/index.ts';
import { positionAfter } from '../../src/games/checkers/match/rules/match.ts';

/** A number is a score, and text such as `#-3` a forced end. */
const worth = (given) =>
  worthOf(typeof given === 'number' ? { score: given } : { score: 0, endsIn: Number(given.slice(1)) });

test.each([
  [0, -21, undefined],
  [0, -22, 'INACCURACY'],
  [0, -43, 'INACCURACY'],
  [0, -44, 'MISTAKE'],
  [0, -76, 'MISTAKE'],
  [0, -77, 'BLUNDER'],
  [0, 50, undefined],
  [500, 300, undefined],
  [-300, -500, undefined],
  [200, 100, 'INACCURACY'],
  ['#3', '#41', undefined],
  ['#21', 120, undefined],
  [8950, 120, undefined],
  [8950, 0, 'BLUNDER'],
  [1998, 120, 'MISTAKE'],
  ['#3', 0, 'BLUNDER'],
  ['#-40', '#-2', undefined],
  [0, '#-2', 'BLUNDER'],
])('where the best move gives %p, one that gives %p is %p', (best, played, judgement) => {
  expect(judge(worth(best), worth(played))).toBe(judgement);
});

test.each([
  [
    { score: 29_995, endsIn: 5 },
    { score: 2000, endsIn: 5 },
  ],
  [
    { score: -29_996, endsIn: -4 },
    { score: -2000, endsIn: -4 },
  ],
  [{ score: 5000 }, { score: 1999 }],
  [{ score: -12.4 }, { score: -12 }],
])("a searcher's %j is shown as %j", (found, shown) => {
  expect(worthOf(found)).toEqual(shown);
});

function storyOf(fen, steps = '', variant = 'RUSSIAN') {
  const story = { variant, start: parseFen(variants[variant], fen), moves: [] };
  for (const step of steps.split(' ').filter(Boolean)) story.moves.push(moveIn(story, step));
  return story;
}

function moveIn(story, step) {
  const [from, to] = step.split(/[-x]/);
  return findMove(variants[story.variant], positionAfter(story), { from, to });
}

/** A searcher that knows only these stories: for each one's moves, the score and the move of its choice. */
const scripted = (answers) => async (story) => {
  const [score, step] = answers[story.moves.map(notation).join(' ')];
  const move = step ? moveIn(story, step) : legalMoves(variants[story.variant], positionAfter(story))[0];
  return { ...worth(score), line: [move], depth: 9 };
};

const review = (story, step, answers) => reviewMove(story, moveIn(story, step), scripted(answers));

describe('a move', () => {
  const story = storyOf('W:Wa1,c3,g1:Bb8,e5,h8');

  test('is marked by the positions after it and after the better one, each with its forced moves played out', async () => {
    const { played, mark } = await review(story, 'c3-d4', {
      '': [30, 'a1-b2'],
      'a1-b2': [-5, 'b8-c7'],
      'c3-d4 e5xc3': [-100],
    });
    expect({ played, ...mark, better: mark.better.map(notation) }).toEqual({
      played: { score: -100 },
      judgement: 'BLUNDER',
      best: { score: 5 },
      better: ['a1-b2', 'b8-c7'],
    });
  });

  test.each([
    ["is the engine's own choice, whatever comes to light after it", { '': [0, 'g1-f2'], 'g1-f2': [300] }],
    [
      'is no worse than the other once both are searched alike',
      { '': [0, 'a1-b2'], 'g1-f2': [300], 'a1-b2': [290] },
    ],
    ['is nearly as good, and then costs no third search', { '': [0, 'a1-b2'], 'g1-f2': [10] }],
  ])('is not marked where it %s', async (_, answers) => {
    expect(await review(story, 'g1-f2', answers)).toEqual({ played: { score: -answers['g1-f2'][0] } });
  });

  test('that is the only one is neither searched nor marked', async () => {
    const forced = storyOf('W:Wa1,c3,g1:Bb8,e5,h8', 'c3-d4');
    expect(await review(forced, 'e5xc3', { 'c3-d4 e5xc3': ['#7'] })).toEqual({
      played: { score: -2000, endsIn: -7 },
    });
  });

  // The analysis marked g1-h2, and prefers a1-b2 by scores on a scale of its own. A search's scores are Black's.
  test.each([
    ['a1-b2', {}, 'BEST', undefined, 300],
    ['g1-h2', { 'g1-h2': [-900] }, 'WORSE', 'INACCURACY', 150],
    ['g1-f2', { 'a1-b2': [-5], 'g1-h2': [100], 'g1-f2': [10] }, 'AS_GOOD', undefined, -10],
    ['g1-f2', { 'a1-b2': [-5], 'g1-h2': [100], 'g1-f2': [50] }, 'WORSE', 'MISTAKE', -50],
    ['g1-f2', { 'a1-b2': ['#-8'], 'g1-h2': [0], 'g1-f2': [-60] }, 'WORSE', 'BLUNDER', 60],
    ['g1-f2', { 'a1-b2': [200], 'g1-h2': [0], 'g1-f2': [100] }, 'UNCLEAR', undefined, -100],
    ['g1-f2', { 'a1-b2': [-5], 'g1-h2': [5], 'g1-f2': [5] }, 'UNCLEAR', undefined, -5],
  ])('%s, tried again where the search finds %j, is %s', async (step, answers, verdict, judgement, score) => {
    const mark = { judgement: 'INACCURACY', best: { score: 300 }, better: [moveIn(story, 'a1-b2')] };
    const marked = { played: moveIn(story, 'g1-h2'), worth: { score: 150 }, mark };
    const { line, ...attempt } = await tryMove(story, marked, moveIn(story, step), scripted(answers));
    expect([attempt, notation(line[0])]).toEqual([{ verdict, judgement, worth: { score } }, step]);
  });
});

test('a position with one move has the score and the line that follow it, with its plies counted', async () => {
  const story = storyOf('B:Wa1,d4,g1:Bb8,e5,h8');
  const { line, ...rest } = await appraise(story, scripted({ e5xc3: ['#-6', 'g1-h2'] }));
  expect([rest, line.map(notation)]).toEqual([{ score: 2000, endsIn: 7, depth: 10 }, ['e5xc3', 'g1-h2']]);
});

describe('a draw by rule', () => {
  const circle = 'c1-d2 h2-g1 d2-c1 g1-h2 c1-d2 h2-g1 d2-c1';
  const fen = 'W:WKc1:BKh2,h8,f8';

  test('scores 0, and is a blunder by the side that was winning', async () => {
    const answers = { [circle]: [200, 'h8-g7'], [`${circle} h8-g7`]: [-200] };
    expect(await review(storyOf(fen, circle), 'g1-h2', answers)).toMatchObject({
      played: { score: 0 },
      draws: true,
      mark: { judgement: 'BLUNDER' },
    });
  });

  test('that a record goes past starts the count anew', () => {
    const record = storyOf(fen, `${circle} g1-h2 c1-d2 h2-g1`);
    const reviews = Array.from({ length: 9 }, (_, index) => ({ draws: index === 7 }));
    expect(storyAfter(record, reviews)).toEqual(storyOf(fen, 'c1-d2'));
    expect(storyAfter(record, reviews.slice(0, 7))).toEqual(storyOf(fen, circle));
  });
});

describe('the backlog', () => {
  const minuteMs = 60_000;
  const admitted = (count, holderOf, waits) =>
    Array.from({ length: count }).reduce(
      (backlog, _, n) =>
        evolve(backlog, { type: 'AnalysisAdmitted', match: `m${n}`, holder: holderOf(n), waits }, { at: n }),
      { unfinished: [], asked: [] },
    );
  const [ana, desk] = [
    { holder: 'ana', staff: false },
    { holder: 'desk', staff: true },
  ];

  test.each([
    [1, 'ana', true, ana, undefined],
    [2, 'ana', true, ana, 'own-analyses'],
    [49, 'desk', true, desk, undefined],
    [50, 'desk', true, desk, 'own-analyses'],
    [50, 'desk', true, ana, undefined],
    [19, 'ana', false, ana, undefined],
    [20, 'ana', false, ana, 'hourly-analyses'],
    [500, 'desk', false, desk, 'hourly-analyses'],
  ])('with %i by %s, unfinished: %p, answers %j with %p', (count, holder, waits, asker, reason) => {
    expect(
      refuseAsker(
        admitted(count, () => holder, waits),
        asker,
        minuteMs,
      )?.details.reason,
    ).toBe(reason);
  });

  test('says when the hour lets a holder ask again, and then does', () => {
    const backlog = admitted(20, () => 'ana', false);
    expect(refuseAsker(backlog, ana, 15 * minuteMs).details).toMatchObject({ limit: 20, minutes: 45 });
    expect(refuseAsker(backlog, ana, 60 * minuteMs)).toBeUndefined();
  });

  test('that is full turns a new analysis away, but not a second asking', () => {
    const full = { state: admitted(limits.backlog, (n) => `member${n}`, true) };
    const ask = (analysis) =>
      decideTogether(
        [{ id: 'new', state: { analysis } }, full],
        { type: 'ask', plies: 2, ...ana },
        { at: minuteMs },
      );
    expect(ask(null).details).toEqual({ reason: 'analysis-backlog', limit: 200 });
    expect(ask({ plies: 2, reviews: [] })).toEqual([null, null]);
  });
});
