import fc from 'fast-check';
import { distinctMoves, notation } from '../../src/games/checkers/match/rules/moves/move.ts';
import { legalPaths, parseFen, variants } from '../../src/games/checkers/match/rules/index.ts';
import { landings, movesOf, pickUp, pointAt } from '../../src/games/checkers/web/board/picking.ts';
import { playedPositions, scatteredPosition } from './random-positions.ts';

const legalIn = (variant, fen) => legalPaths(variants[variant], parseFen(variants[variant], fen));

/** Taps the squares until one plays a move, or lies on no path. */
function tap(legal, from, ...squares) {
  let outcome = { hand: pickUp(legal, from) };
  for (const square of squares) if (outcome && !outcome.play) outcome = pointAt(legal, outcome.hand, square);
  return outcome;
}

const oneMove = (path, other) => other !== undefined && distinctMoves([path, other]).length === 1;

test.each(Object.keys(variants))('in %s every legal path is played by tapping along it', (name) => {
  const variant = variants[name];
  let otherPaths = 0;
  const check = (played, ...scattered) => {
    for (const position of [...played, ...scattered]) {
      const legal = legalPaths(variant, position);
      otherPaths += legal.length - distinctMoves(legal).length;
      for (const path of legal) {
        // The end is tapped again where a longer capture goes on from it.
        if (!oneMove(path, tap(legal, path.from, ...landings(path), path.to)?.play))
          throw new Error(`Tapping along ${notation(path)} in ${position.cells} does not play it.`);
        const { hand, play } = tap(legal, path.from, path.to);
        if (!(play ? [play] : movesOf(hand)).some((move) => oneMove(path, move)))
          throw new Error(`The end of ${notation(path)} in ${position.cells} neither plays nor offers it.`);
      }
    }
  };
  const scattered = Array(20).fill(scatteredPosition(variant));
  fc.assert(fc.property(playedPositions(variant), ...scattered, check), { seed: 46, numRuns: 25 });
  expect(otherPaths).toBeGreaterThan(0);
});

test.each(['32', '28', '23'])(
  'a flying king may land on %s on its way, and that is the path played',
  (via) => {
    const legal = legalIn('INTERNATIONAL', 'W:WK46:B37,19,1');
    expect(movesOf(tap(legal, '46', via).hand).map(notation)).toEqual(
      ['14', '10', '5'].map((to) => `46x${via}x${to}`),
    );
    expect(notation(tap(legal, '46', via, '10').play)).toBe(`46x${via}x10`);
  },
);

test('a landing settles which of two captures with the same end is meant', () => {
  const legal = legalIn('ENGLISH', 'B:W6,7,14,15:B2');
  expect(tap(legal, '2', '18', '18').play).toBeUndefined();
  expect(notation(tap(legal, '2', '18', '11').play)).toBe('2x11x18');
});

test('a tap on another path of the piece changes the question, and plays nothing', () => {
  const changed = tap(legalIn('HOUSE', 'B:Wd2,f2,h8:Bc3'), 'c3', 'e1', 'd4');
  expect([changed.play, movesOf(changed.hand).map(notation)]).toEqual([undefined, ['c3-d4']]);
});

test('a double tap on a piece does not play its ring of jumps unasked', () => {
  const legal = legalIn('BRAZILIAN', 'W:Wc3:Bb4,d4,b6,d6');
  expect(tap(legal, 'c3', 'c3').play).toBeUndefined();
  expect(tap(legal, 'c3', 'c3', 'c3').play.captured).toHaveLength(4);
});
