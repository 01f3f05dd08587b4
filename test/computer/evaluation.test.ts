import fc from 'fast-check';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LearnedEvaluation } from '../../src/games/checkers/computer/evaluation/learned.ts';
import { knowledgeOf } from '../../src/games/checkers/computer/knowledge.ts';
import { MoveGenerator } from '../../src/games/checkers/match/rules/generator/move-generator.ts';
import { opponent, startPosition, variants } from '../../src/games/checkers/match/rules/index.ts';
import { playedPositions, scatteredPosition } from '../checkers/random-positions.ts';
import { clubVariants, newMatch, ponder } from './games.ts';

const turned = ({ turn, cells }) => ({
  turn: opponent(turn),
  cells: [...cells]
    .map((cell) => '.wbWB'['.bwBW'.indexOf(cell)])
    .reverse()
    .join(''),
});

describe.each(clubVariants)('the learned evaluation of %s', (name) => {
  const variant = variants[name];
  const generator = new MoveGenerator(variant);
  const { moves, position: working } = generator;
  const evaluation = new LearnedEvaluation(generator, knowledgeOf(name).weights);
  const positions = [
    ...fc.sample(playedPositions(variant), { seed: 3, numRuns: 3 }).flat(),
    ...fc.sample(scatteredPosition(variant), { seed: 3, numRuns: 30 }),
  ];

  function scoreOf(position) {
    working.load(position);
    evaluation.begin();
    return evaluation.score(0);
  }

  test('is the same for either colour', () => {
    expect(positions.map(turned).map(scoreOf)).toEqual(positions.map(scoreOf));
  });

  test('is the same after a move as when it is worked out anew', () => {
    for (const position of positions) {
      scoreOf(position);
      moves.size = 0;
      if (generator.generate() === 0) continue;
      evaluation.follow(0, 0);
      working.make(moves, 0);
      const followed = evaluation.score(1);
      evaluation.begin();
      expect(evaluation.score(0)).toBe(followed);
    }
  });

  test('finds the start even, and a man worth about 100', () => {
    const { turn, cells } = startPosition(variant);
    expect(Math.abs(scoreOf({ turn, cells }))).toBeLessThan(25);
    const own = [...cells.matchAll(new RegExp(turn[0], 'gi'))];
    const without = own.map(({ index }) =>
      scoreOf({ turn, cells: `${cells.slice(0, index)}.${cells.slice(index + 1)}` }),
    );
    expect(without.reduce((sum, score) => sum - score, 0) / own.length / 100).toBeCloseTo(1, 0);
  });

  test.each(['w', 'W'])('knows who leads on a board that is full of %s', (piece) => {
    const { length } = variant.board.squares;
    const cells = `b${'.'.repeat(5)}${piece.repeat(length - 6)}`;
    expect(scoreOf({ turn: 'WHITE', cells })).toBeGreaterThan(300);
  });
});

test('levels 1 to 3 use neither the weights nor the tables', () => {
  const drawn = newMatch('BRAZILIAN', 'W:WKc1,Ke1,Kg1:BKh8');
  expect([1, 2, 3, 4].map((level) => ponder(drawn, level, 1, { whim: 0 }).score > 100)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('all that the computer knows takes under 5 MB', () => {
  const sizes = readdirSync('assets', { recursive: true }).map((file) => statSync(join('assets', file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_000_000);
});
