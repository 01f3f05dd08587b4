import { effortAt } from '../../src/games/checkers/computer/levels.ts';
import { effortIn } from '../../src/games/checkers/computer/opponent.ts';
import { questionAbout } from '../../src/games/checkers/computer/question.ts';
import { WON } from '../../src/games/checkers/computer/search/score.ts';
import { think } from '../../src/games/checkers/computer/search/think.ts';
import { legalMoves, notation, variants } from '../../src/games/checkers/match/rules/index.ts';
import { newMatch, play, playOut, playSteps, ponder } from './games.ts';

describe.each(Object.keys(variants))('in %s', (variant) => {
  test('level 4 beats level 1 with either colour, by legal moves', () => {
    expect(playOut(newMatch(variant), { BLACK: 4, WHITE: 1 }).end.result).toBe('BLACK_WON');
    expect(playOut(newMatch(variant), { BLACK: 1, WHITE: 4 }).end.result).toBe('WHITE_WON');
  });

  test('a win that the search announces comes no later than it said', () => {
    const { moves } = playOut(newMatch(variant), { BLACK: 4, WHITE: 1 }, 7);
    let match = newMatch(variant);
    while (ponder(match, 4).score < WON - 100) match = play(match, moves[match.moves.length]);
    const due = match.moves.length + WON - ponder(match, 4).score;
    const { end, moves: played } = playOut(match, { BLACK: 6, WHITE: 6 });
    expect(end.result).toBe(`${match.position.turn}_WON`);
    expect(played.length).toBeLessThanOrEqual(due);
  });

  test.each([4, 6])('its openings vary at level %i', (level) => {
    const opening = (seed) => {
      let match = newMatch(variant);
      for (let ply = 0; ply < 2; ply++)
        match = play(match, ponder(match, level, seed + ply, effortIn(match, level, 0)).move);
      return match.position.cells;
    };
    expect(new Set([0, 2, 4, 6, 8, 10].map(opening)).size).toBeGreaterThan(2);
  });
});

test('it gives a man to take two, seeing the exchange beyond its depth', () => {
  const { move, score } = ponder(newMatch('ENGLISH', 'W:W22,26,30,31:B4,14,15'), 3, 1, { depth: 1, whim: 0 });
  expect(notation(move)).toBe('22-18');
  expect(score).toBeGreaterThan(200);
});

test('it gives the line that it expects, and the plies to a forced end', () => {
  const match = newMatch('ENGLISH', 'W:W22,26,30,31:B14,15');
  const { line, endsIn } = ponder(match, 5);
  expect([line.length, endsIn]).toEqual([3, 3]);
  expect(line.reduce(play, match).end.result).toBe('WHITE_WON');
  expect(ponder(play(match, line[0]), 5).endsIn).toBe(-2);
});

test('a favourite that fails at the last moment is not taken for the worth of the position', () => {
  const match = newMatch('RUSSIAN', 'B:WKa1,Kb8,e1:Ba3,Ke3');
  for (let nodes = 256; nodes < 4000; nodes += 256)
    expect(ponder(match, 4, 1, { nodes, whim: 0 }).endsIn).toBeUndefined();
});

test('in HOUSE it leaves a capture that would cost it two men', () => {
  const match = newMatch('HOUSE', 'B:Wd4,f6,g7:Bc3,c5,a1');
  expect(legalMoves(variants.HOUSE, match.position).map(notation)).toContain('c3xe5');
  expect(notation(ponder(match, 5).move)).not.toBe('c3xe5');
});

test.each([
  ['two kings against one in the double corner', 'ENGLISH', 'B:WK32:BK1,K2'],
  ['three kings against two', 'ENGLISH', 'B:WK32,K27:BK1,K2,K3'],
  ['two kings against one within twenty moves', 'HOUSE', 'B:WKh8:BKc3,Kc5'],
  ['four kings against one', 'RUSSIAN', 'W:WKa1,Kc1,Ke1,Kg1:BKb8'],
])('it wins with %s', (_, variant, fen) => {
  const match = newMatch(variant, fen);
  const { turn } = match.position;
  expect(playOut(match, { BLACK: 5, WHITE: 5, [turn]: 6 }).end.result).toBe(`${turn}_WON`);
});

describe('draws', () => {
  const circle = '1-5 32-28 5-1 28-32 1-5 32-28 5-1';

  test('when behind it repeats a position for the third time', () => {
    const match = playSteps(newMatch('ENGLISH', 'B:WK32,21:BK1,K2,K3,K4'), circle);
    const { move, score } = ponder(match, 5);
    expect([play(match, move).end?.ending, score]).toEqual(['REPETITION', 0]);
  });

  test('when ahead it does not, whatever the seed', () => {
    const match = playSteps(newMatch('ENGLISH', 'B:WK32,K31,K30,K29:BK1'), circle);
    for (let seed = 0; seed < 30; seed++) expect(play(match, ponder(match, 2, seed).move).end).toBeNull();
  });

  test("at HOUSE's move limit it moves a man when ahead and a king when behind", () => {
    const steps = `${'a1-b2 h8-g7 b2-a1 g7-h8 '.repeat(4)}a1-b2 h8-g7 b2-a1`;
    const choice = (fen) => ponder(playSteps(newMatch('HOUSE', fen), steps), 5).move;
    expect(choice('B:WKh8,Kh6,Kh4,h2:BKa1').king).toBe(false);
    expect(choice('B:WKh8,h2:BKa1,Ka3,Ka5,Ka7').king).toBe(true);
  });

  test("it counts down an ending's own limit", () => {
    const match = playSteps(newMatch('INTERNATIONAL', 'W:WK47,K48:BK1'), '47-36 1-6 48-25');
    expect(questionAbout(match, effortAt(5)).endgameCounts).toEqual([Infinity, Infinity, 7]);
  });

  test('that count goes on through a capture that stays in the ending', () => {
    const endsIn = (left) =>
      ponder(newMatch('RUSSIAN', 'W:WKd8,Kh2:BKb8'), 5, 1, {
        endgameCounts: [...Array(4).fill(Infinity), left],
      }).endsIn;
    expect([endsIn(3), endsIn(2)]).toEqual([3, undefined]);
  });
});

describe('time', () => {
  test('level 8 stops when its second is up', () => {
    let ms = 0;
    const { depth } = think(questionAbout(newMatch('INTERNATIONAL'), effortAt(8)), () => (ms += 10));
    expect(ms).toBeLessThan(1100);
    expect(depth).toBeGreaterThan(3);
  });

  test('a short clock shortens the search, and an increment is never spent in advance', () => {
    const msWith = (initialSeconds, incrementSeconds) =>
      effortIn(newMatch('ENGLISH', undefined, { initialSeconds, incrementSeconds }), 8, 0).ms;
    expect([msWith(300, 0), msWith(4, 0), msWith(1, 0), msWith(1, 60)]).toEqual([1000, 100, 1, 250]);
  });

  test('an only move is hardly searched', () => {
    expect(ponder(playSteps(newMatch('ENGLISH'), '11-15 22-18'), 8).nodes).toBeLessThan(2000);
  });
});
