import { endsIn } from '../../src/games/checkers/computer/search/score.ts';
import {
  makePos,
  parseLine,
  parseMove,
  parseMoves,
  parseScore,
} from '../../src/games/checkers/engines/protocol.ts';
import {
  international,
  notation,
  parseFen,
  startPosition,
} from '../../src/games/checkers/match/rules/index.ts';

const at = (fen) => parseFen(international, fen);
const start = startPosition(international);

test.each([
  ['done move=32-28 ponder=17-22', 'done', { move: '32-28', ponder: '17-22' }],
  [
    '  info  pv="32-28 17-22" note="a=b" book empty=""\r',
    'info',
    { pv: '32-28 17-22', note: 'a=b', book: '', empty: '' },
  ],
  ['done move = 32-28', 'done', { move: '32-28' }],
  ['info pv="32-28 17', 'info', { pv: '32-28 17' }],
  ['', '', {}],
])('reads the line %j', (text, command, values) => {
  expect(parseLine(text)).toEqual({ command, values: new Map(Object.entries(values)) });
});

test('gives a position as it was before its last king moves, and then those', () => {
  const variant = 'INTERNATIONAL';
  expect(makePos({ variant, start, moves: [] })).toBe(
    `pos pos=W${'b'.repeat(20)}${'e'.repeat(10)}${'w'.repeat(20)}`,
  );
  const ending = at('W:WK48,50:BK1');
  expect(makePos({ variant, start: ending, moves: parseMoves(ending, '50-45 1-6 48-42') })).toBe(
    `pos pos=BB${'e'.repeat(43)}weeWee moves="1-6 48-42"`,
  );
});

test.each([
  ['W:W32:B1', '32-28', '32-28'],
  ['W:W32:B1', '32-23', undefined],
  ['W:W32:B1', '32x28x1', undefined],
  ['W:W32:B1', '', undefined],
  ['B:W32:B1', '01-07', '1-7'],
  ['W:W28:B23', '28x19x23', '28x19'],
  ['W:W28:B23', '28x19', '28x19'],
  ['W:W28:B23', '28x19x22', undefined],
  ['W:W28:B23', '28-22', undefined],
  ['W:W38:B32,22', '38x18x22x32', '38x27x18'],
  ['W:W38:B32,22', '38x18x32x22', '38x27x18'],
  ['W:W38:B32,22', '38x18x32', undefined],
  ['W:W38:B32,22,33,23', '38x38x22x23x32x33', '38x27x18x29x38'],
  ['W:WK47:B19,38,14,18', '47x22x18x19x38', '47x24x13x22'],
  ['W:WK47:B19,38,14,18', '47x22x18x14x38', '47x20x9x22'],
  ['W:WK47:B19,38,14,18', '47x22', undefined],
])('in %s, the move %j is %s', (fen, text, expected) => {
  const move = parseMove(at(fen), text);
  expect(move && notation(move)).toBe(expected);
});

test('keeps as much of a line as is legal', () => {
  expect(parseMoves(start, ' 32-28 17-22 28x17x22 1-50 12x21x17').map(notation)).toEqual([
    '32-28',
    '17-22',
    '28x17',
  ]);
});

test.each([
  ['0.37', 37, undefined],
  ['-0.00', 0, undefined],
  ['+12', 1200, undefined],
  ['99.97', 29_997, 3],
  ['-99.98', -29_998, -2],
  ['89.5', 8950, undefined],
  ['-1e9', -10_000, undefined],
])('the score %s is %i, and ends in %s', (text, score, plies) => {
  expect([parseScore(text), endsIn(parseScore(text))]).toEqual([score, plies]);
});

test.each([undefined, '', 'mate', 'Infinity'])('%j is no score', (text) => {
  expect(parseScore(text)).toBeUndefined();
});
