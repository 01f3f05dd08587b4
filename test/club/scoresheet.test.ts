import { notation } from '../../src/games/checkers/match/rules/moves/move.ts';
import {
  longestScoresheet,
  readScoresheet,
  refuseScoresheet,
} from '../../src/games/checkers/tournament/rules/over-the-board/scoresheet.ts';
import { opening, won } from './wood.ts';

function read(variant, text, result = 'WHITE_WON') {
  const sheet = readScoresheet(variant, text);
  return { moves: sheet.moves.map(notation).join(' '), refusal: refuseScoresheet(sheet, result) };
}

test.each([
  opening,
  'c3-d4 f6-e5 d4xf6 g7xe5',
  'c3d4 f6e5 d4f6 g7e5',
  '  1.C3-D4   F6 - E5\r\n2.D4:F6 g7 X e5\r\n\r\n',
  '1 c3-d4 f6-e5 2 d4xf6 g7xe5',
  '1) c3-d4 f6-e5\n2)d4xf6 g7xe5',
  '1\tc3-d4\tf6-e5\n2\td4xf6\tg7xe5',
  '1,"c3-d4","f6-e5"\n2,"d4xf6","g7xe5"',
  '1;c3-d4;f6-e5\n2;d4xf6;g7xe5',
  'c3-d4; f6-e5; d4xf6; g7xe5;',
  '1. c3-d4, f6-e5; 2. d4xf6, g7xe5 ; Ana was short of time',
  '1. c3—d4 f6‑e5 2. d4×f6 g7×e5 2–0',
  '\ufeff1.\u00a0c3−d4 f6\u200b-e5 2. d4xf6! g7xe5?! 2:0',
  '1. с3-d4 f6-е5 2. d4хf6 g7:Е5 1x0',
  '1. 22-18 11-15 2. 18x11 08x15 *',
  '1. c3-d4 1... f6-e5 {1 c3-d4; c3-b4} (1... b6-a5) 2. d4xf6 2… g7xe5',
  `[Event "Copa — 1, 2"]\n[GameType "26"]\n[Result "1-0"]\n\n${opening} 1-0`,
  `\`\`\`pdn\n${opening}\n\`\`\``,
  `[Event "Open [A]"]\n[Site "{Hall] 2"] [Black "Bia \\"[B]\\""]\n${opening}`,
  `Ana x Bia\n\n${opening}`,
])('%j is the same game', (text) => {
  expect(read('BRAZILIAN', text)).toEqual({ moves: 'c3-d4 f6-e5 d4xf6 g7xe5', refusal: undefined });
});

test.each([
  '32-28 19-23 28x19 14x23',
  '1 32-28 19-23 2 28x19 14x23 1-1',
  '1 32 - 28 19 - 23\n2 28 x 19 14 x 23\n½–½',
  '01. 32-28 19-23 02. 28:19 14:23 0,5-0,5',
  '32-28,19-23,28-19,14-23 1:1',
])('%j is the same draw', (text) => {
  expect(read('INTERNATIONAL', text, 'DRAW')).toEqual({
    moves: '32-28 19-23 28x19 14x23',
    refusal: undefined,
  });
});

test.each([
  [
    '1. c3-d4 f6-e5 2. a3-b4',
    2,
    { number: 2, side: 'WHITE', problem: 'BAD_MOVE', about: { refusal: { code: 'CAPTURE_REQUIRED' } } },
  ],
  ['1. c3-d4 f6-f5', 1, { number: 1, side: 'BLACK', problem: 'BAD_MOVE' }],
  [
    'c3-d4 f6-e5 d4xf6 g7 a3-b4',
    3,
    { number: 2, side: 'BLACK', problem: 'NOT_A_MOVE', about: { text: 'g7' } },
  ],
  ['c3-d4; oops; d4xf6', 1, { problem: 'NOT_A_MOVE', about: { text: 'oops' } }],
  ['c3-d4; f6 e5', 1, { problem: 'NOT_A_MOVE' }],
  ['c3 f6-e5', 0, { number: 1, side: 'WHITE', problem: 'NOT_A_MOVE' }],
  ['1 22-18 11 15 2 18x11', 1, { number: 1, side: 'BLACK', problem: 'NOT_A_MOVE', about: { text: '11' } }],
  ['c3-d4 {good', 1, { problem: 'OPEN_COMMENT' }],
  ['c3-d4 1-0 f6-e5', 1, { reason: 'after-the-end' }],
  [`${opening}\n\n${opening}`, 4, { reason: 'after-the-end', line: 3 }],
  [`[GameType "25"] ${opening}`, 0, { reason: 'other-rules' }],
  ['[FEN "W:Wc3:Bf6"] c3-d4', 0, { reason: 'set-up' }],
  [`${opening} 0-2`, 4, { reason: 'other-result', written: 'BLACK_WON' }],
  [`[Result "1/2-1/2"] ${opening}`, 4, { reason: 'other-result', written: 'DRAW' }],
  [' \n', 0, { reason: 'no-moves' }],
  ['[Event "Open"] 2-0', 0, { reason: 'no-moves' }],
])('%j is refused after %i moves', (text, count, details) => {
  const sheet = readScoresheet('BRAZILIAN', text);
  expect([sheet.moves.length, refuseScoresheet(sheet, 'WHITE_WON').details]).toMatchObject([count, details]);
});

test('a text past the limit is not read', () => {
  expect(read('BRAZILIAN', opening.padEnd(longestScoresheet + 1)).refusal.code).toBe('LIMIT_EXCEEDED');
});

test('a short capture is taken where it names one move, and refused with the choices where it names two', () => {
  expect(read('BRAZILIAN', 'c3-d4 b6-a5 a3-b4 a5xe5').moves).toMatch(/ a5xc3xe5$/);
  const ambiguous = `a3-b4 d6-e5 e3-d4 h6-g5 b2-a3 g7-h6 a1-b2 g5-h4 b4-a5 h8-g7 f2-e3 h4xf2 e1xg3 e7-d6 g1-f2 d6-c5 a3-b4 c5xa3
    e3-f4 h6-g5 f4xh6 c7-d6 a5xc7 d8xb6 f2-e3 b8-c7 c3-b4 e5xa1 c1-b2 a1xh4`;
  expect(read('BRAZILIAN', ambiguous).refusal.message).toMatch(
    /^BLACK's move 15, .* ambiguous: write a1x\S+h4 or a1x\S+h4/,
  );
});

test('a game that was won on the board fits no other result', () => {
  const reasons = ['WHITE_WON', 'DRAW', 'BLACK_WON'].map(
    (result) => read('BRAZILIAN', won, result).refusal?.details.reason,
  );
  expect(reasons).toEqual([undefined, 'won-on-board', 'won-on-board']);
});
