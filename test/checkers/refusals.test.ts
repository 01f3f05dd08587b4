import fc from 'fast-check';
import { findMove, legalPaths, Refusal, variants } from '../../src/games/checkers/match/rules/index.ts';
import { scatteredPosition } from './random-positions.ts';
import { Table } from './table.ts';

/** `a>c` names a move by its ends, and `a-b-c` by every landing. */
function refusal(variant, fen, move) {
  const [from, ...via] = move.split(/[->]/);
  return new Table(fen, { variant }).move(from, via.pop(), move.includes('>') ? {} : { via });
}

test.each([
  ['HOUSE', 'B:We5:Bd4', 'd4>e4', 'light-square', 'e4'],
  ['HOUSE', 'B:We5:Bd4', 'b2>c1', 'no-piece', 'b2'],
  ['HOUSE', 'B:We5:Bd4', 'e5>f6', 'opponents-piece', 'e5'],
  ['HOUSE', 'B:We5:Bd4', 'd4>d4', 'same-square', 'd4'],
  ['HOUSE', 'B:We5:Bd4', 'd4>e5', 'occupied', 'e5'],
  ['HOUSE', 'B:We5:Bd4', 'd4>f4', 'not-diagonal', 'f4'],
  ['HOUSE', 'B:We5:Bd4', 'd4>c3', 'backwards', 'c3'],
  ['HOUSE', 'B:We5:Bd4', 'd4>f2', 'too-far', 'f2'],
  ['HOUSE', 'B:We5:Bd4', 'd4>g7', 'too-far', 'g7'],
  ['HOUSE', 'B:We5:BKd4', 'd4>b2', 'short-king', 'b2'],
  ['HOUSE', 'B:Wh8:Bd4,e5', 'd4>f6', 'own-piece', 'e5'],
  ['HOUSE', 'B:We5:Bd4', 'd4-f6-g7', 'step-in-chain', 'g7'],
  ['HOUSE', 'B:We5:Bc3', 'c3-d4-f6', 'step-in-chain', 'd4'],
  ['HOUSE', 'B:We5:Bd4', 'd4-f6-d4', 'jumped-twice', 'e5'],
  ['ENGLISH', 'B:W10:B14', '14>7', 'backward-capture', '7'],
  ['ENGLISH', 'W:WK29:B1', '29>22', 'short-king', '22'],
  ['BRAZILIAN', 'W:WKa1:Bc3,d4', 'a1>e5', 'two-pieces', 'd4'],
  ['INTERNATIONAL', 'W:WK46,32:B1', '46>23', 'own-piece', '32'],
  ['INTERNATIONAL', 'W:WK46:B1', '46>47', 'not-diagonal', '47'],
])('in %s %s, %s is illegal by the rule %s at %s', (variant, fen, move, rule, at) => {
  const { code, details } = refusal(variant, fen, move);
  expect([code, details.rule, details.at]).toEqual(['ILLEGAL_MOVE', rule, at]);
  expect(Object.keys(details)).toEqual(['rule', 'at', 'variant', 'movable', 'from', 'via', 'to', 'moves']);
});

test.each([
  ['ENGLISH', 'B:W14:B10,12', '12>16', { rule: 'must-capture', movable: ['10'] }],
  ['ENGLISH', 'B:W14:B10,12', '12>8', { rule: 'backwards' }],
  ['ENGLISH', 'B:W14:B10,12', '10>14', { rule: 'occupied' }],
  ['ENGLISH', 'W:W11:B6,7', '11>9', { rule: 'crowning-ends-move', at: '2' }],
  ['RUSSIAN', 'W:Wh6:Bg7,c5,d2', 'h6>b4', { rule: 'must-finish', at: 'b4' }],
  ['RUSSIAN', 'W:Wh6:Bg7,c5,d2', 'h6-f8-b4', { rule: 'must-finish', at: 'b4' }],
  ['RUSSIAN', 'W:Wh6:Bg7,c5,d2,f2', 'h6-f8-a3', { rule: 'must-land-to-go-on', at: 'a3' }],
  [
    'BRAZILIAN',
    'W:Wa1,h2:Bb2,g3,e5',
    'a1>c3',
    { rule: 'must-take-most', takes: 1, most: 2, movable: ['h2'] },
  ],
  ['INTERNATIONAL', 'W:W46,50:B41,31,44,33,23', '46>26', { rule: 'must-take-most', takes: 2, most: 3 }],
  ['INTERNATIONAL', 'W:WK46:B37,19,1', '46>23', { rule: 'must-finish', movable: ['46'] }],
])('in %s %s, where a capture is compulsory, %s is refused with %j', (variant, fen, move, details) => {
  expect(refusal(variant, fen, move)).toMatchObject({ code: 'CAPTURE_REQUIRED', details });
});

test('a move out of turn has its rule too', () => {
  expect(new Table().move('f2', 'e1', { side: 'WHITE' }).details).toEqual({
    rule: 'not-your-turn',
    side: 'WHITE',
    turn: 'BLACK',
  });
});

test.each(Object.keys(variants))('in %s the rule that is named never contradicts the legal moves', (name) => {
  const variant = variants[name];
  const names = variant.board.squares.map((square) => square.name);
  // Without its duties, a variant allows just what a piece is able to do.
  const free = { ...variant, mustCapture: false, mustFinish: false, mustTakeMost: false };
  const seen = new Set();
  const check = (position) => {
    const able = legalPaths(free, position);
    const routes = new Set(able.map(({ from, via, to }) => [from, ...via, to].join()));
    const starts = able.slice(0, 6).flatMap(({ from, via, to }) => [
      [from, ...via],
      [from, ...via, to],
    ]);
    for (const [from, ...via] of starts) {
      for (const to of names) {
        const found = findMove(variant, position, { from, via, to });
        if (!(found instanceof Refusal)) continue;
        const { rule } = found.details;
        seen.add(rule);
        if (rule.startsWith('must-') !== routes.has([from, ...via, to].join()))
          throw new Error(`${[from, ...via, to].join('-')} was refused for ${rule}.`);
      }
    }
  };
  fc.assert(fc.property(scatteredPosition(variant), check), { seed: 12, numRuns: 12 });
  expect([...seen]).toEqual(expect.arrayContaining(['not-diagonal', 'jumped-twice', 'step-in-chain']));
});
