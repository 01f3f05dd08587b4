import fc from 'fast-check';
import { DRAWN, Endings, UNLISTED } from '../../src/games/checkers/computer/endings/endings.ts';
import { endingsOf } from '../../src/games/checkers/computer/knowledge.ts';
import { endgameCounts } from '../../src/games/checkers/match/rules/draws.ts';
import { longDiagonalAgainstThree } from '../../src/games/checkers/match/rules/endgames.ts';
import { WorkingPosition } from '../../src/games/checkers/match/rules/generator/working-position.ts';
import { applyMove, legalMoves, makeFen, variants } from '../../src/games/checkers/match/rules/index.ts';
import { clubVariants, newMatch, play, playOut, playSteps, ponder } from './games.ts';

/** Two to four pieces, and a move to make that is no capture. No man stands where it would be a king. */
function endings(variant) {
  const { squares, size } = variant.board;
  const forces = fc.constantFrom(
    'wb',
    'Wb',
    'WB',
    'WwB',
    'wbb',
    'WWb',
    'WWBB',
    'WwBb',
    'wwbb',
    'WWbb',
    'WWWB',
    'WwwB',
    'WBBb',
  );
  return fc
    .noBias(
      fc.tuple(
        forces,
        fc.uniqueArray(fc.nat(squares.length - 1), { minLength: 4, maxLength: 4 }),
        fc.constantFrom('WHITE', 'BLACK'),
      ),
    )
    .map(([force, places, turn]) => ({
      turn,
      cells: squares.map(({ index }) => force[places.indexOf(index)] ?? '.').join(''),
    }))
    .filter(({ cells }) => !cells.slice(0, size / 2).includes('w') && !cells.slice(-size / 2).includes('b'))
    .filter((position) => legalMoves(variant, position)[0]?.captured.length === 0);
}

describe.each(clubVariants)('in %s', (name) => {
  const variant = variants[name];
  const working = new WorkingPosition(variant);
  const table = new Endings(working, endingsOf(name));
  const listed = (position) => (working.load(position), table.pliesToEnd());
  const counts = (position) => endgameCounts(variant, position, [], position);
  const diagonal = variant.endgames.indexOf(longDiagonalAgainstThree);

  /** The plies to the end that follow from the tables' word on each move. */
  function derived(position) {
    const after = legalMoves(variant, position).map((move) => {
      const next = applyMove(variant, position, move);
      return legalMoves(variant, next)[0]?.captured.length === 0 ? listed(next) : derived(next);
    });
    const wins = after.filter((plies) => plies % 2 === 0);
    if (wins.length === 0 && after.includes(DRAWN)) return DRAWN;
    const plies = 1 + (wins.length > 0 ? Math.min(...wins) : Math.max(-1, ...after));
    return plies > Math.min(...counts(position).filter((_, at) => at !== diagonal)) ? DRAWN : plies;
  }

  test('every entry of the tables follows from those of its moves', () => {
    const agrees = (position) => {
      expect(listed(position)).not.toBe(UNLISTED);
      const plies = derived(position);
      // A longer win depends on when the king must leave the long diagonal, which games under the referee show.
      fc.pre(plies <= (counts(position)[diagonal] ?? Infinity));
      expect(listed(position)).toBe(plies);
    };
    fc.assert(fc.property(endings(variant), agrees), { seed: 1, numRuns: 250 });
  });

  test('under the referee, a won ending is won in the plies that the computer announces', () => {
    const won = fc
      .sample(endings(variant), { seed: 2, numRuns: 40 })
      .filter((position) => listed(position) > 4);
    expect(won.length).toBeGreaterThan(5);
    for (const position of won.slice(0, 8)) {
      const match = newMatch(name, makeFen(variant, position));
      const { endsIn } = ponder(match, 4);
      const { end, moves } = playOut(match, { BLACK: 4, WHITE: 4 });
      expect(end.result).toBe(endsIn > 0 === (position.turn === 'WHITE') ? 'WHITE_WON' : 'BLACK_WON');
      expect(moves.length).toBe(Math.abs(endsIn));
    }
  });
});

test.each([
  ['three kings against one', 'INTERNATIONAL', 'W:WK47,K48,K49:BK1'],
  ['three kings against one that holds the long diagonal', 'RUSSIAN', 'W:WKc1,Ke1,Kg1:BKh8'],
  ['two kings against one', 'BRAZILIAN', 'W:WKa1,Kc1:BKb8'],
  ['First Position without the opposition', 'ENGLISH', 'W:WK18,K23:B12,K32'],
  ['two kings against two', 'ENGLISH', 'W:WK28,K32:BK1,K5'],
])('%s is a draw in %s', (_, variant, fen) => {
  expect(ponder(newMatch(variant, fen), 4).score).toBe(0);
});

test.each([
  ["Petrov's triangle", 'RUSSIAN', 'W:WKa1,Kc1,Ke1:BKb8'],
  ['First Position', 'ENGLISH', 'W:WK22,K23:B12,K32'],
  ['against a king that has to leave the long diagonal', 'BRAZILIAN', 'B:WKa1,f4,Kh4:BKf6'],
  ['against a king that has to leave the long diagonal', 'RUSSIAN', 'B:Wc5,e1,Kh8:BKg7'],
])('level 4 wins %s against the best defence', (_, variant, fen) => {
  expect(playOut(newMatch(variant, fen), { BLACK: 6, WHITE: 4 }).end.result).toBe('WHITE_WON');
});

test('a win that the move limit no longer leaves time for is a draw', () => {
  let match = newMatch('RUSSIAN', 'W:WKa1,Kc1,Ke1:BKb8');
  expect(ponder(match, 5).endsIn).toBeGreaterThan(10);
  match = playSteps(
    match,
    'a1-b2 b8-a7 b2-c3 a7-b8 c3-f6 b8-a7 f6-g7 a7-b8 g7-h8 b8-a7 c1-a3 a7-b8 h8-a1 b8-a7 a1-b2 a7-b8 b2-c3 b8-a7 c3-f6 a7-b8 f6-g7 b8-a7 g7-h8 a7-b8',
  );
  expect(ponder(match, 5)).toMatchObject({ score: 0, endsIn: undefined });
});

test('in a drawn ending it gives no piece away', () => {
  const match = newMatch('INTERNATIONAL', 'W:WK47,K48,K49:BK1');
  for (let seed = 0; seed < 30; seed++) {
    const { position } = play(match, ponder(match, 4, seed).move);
    expect(legalMoves(variants.INTERNATIONAL, position)[0].captured).toEqual([]);
  }
});
