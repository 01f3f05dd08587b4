import { decide, house, initial, pieces } from '../../src/games/checkers/match/rules/index.ts';
import { Table } from './table.ts';

const shuffle = (moves) =>
  Array.from({ length: moves }, (_, ply) => ['a1-b2', 'h8-g7', 'b2-a1', 'g7-h8'][ply % 4]);

describe('the rules of HOUSE', () => {
  test('each side starts with twelve men on the dark squares of its three rows', () => {
    expect(new Table().fen).toBe(
      'B:Wf2,f4,f6,f8,g1,g3,g5,g7,h2,h4,h6,h8:Ba1,a3,a5,a7,b2,b4,b6,b8,c1,c3,c5,c7',
    );
  });

  test('a square is a row letter from the bottom, then a column digit from the left', () => {
    expect(pieces(house, new Table('B:WKh2:Bc1').match.position)).toEqual([
      { square: 'c1', row: 5, column: 0, side: 'BLACK', king: false },
      { square: 'h2', row: 0, column: 1, side: 'WHITE', king: true },
    ]);
  });

  test('two players take turns, BLACK first', () => {
    const table = new Table();
    expect(table.move('f2', 'e1', { side: 'WHITE' })).toMatchObject({
      code: 'NOT_YOUR_TURN',
      details: { turn: 'BLACK' },
    });
    expect(table.play('c1-d2').move('c3', 'd4', { side: 'BLACK' }).code).toBe('NOT_YOUR_TURN');
  });

  test('a man steps one square diagonally forward', () => {
    expect(new Table('B:Wh8:Bd4').legal).toEqual(['d4-e3', 'd4-e5']);
    expect(new Table('W:Wd4:Ba1').legal).toEqual(['d4-c3', 'd4-c5']);
  });

  test('a man captures forwards and backwards', () => {
    expect(new Table('B:Wc3,e5:Bd4').legal).toEqual(['d4-e3', 'd4xb2', 'd4xf6']);
  });

  test('a jump needs an enemy next to the piece and an empty square behind it', () => {
    expect(new Table('B:We5,f6,b2:BKd4,e3').legal.filter((move) => move.includes('x'))).toEqual([]);
  });

  test('a king steps and captures either way, one square at a time', () => {
    expect(new Table('B:Wc3,f6:BKd4').legal).toEqual(['d4-c5', 'd4-e3', 'd4-e5', 'd4xb2']);
  });

  test('capturing is optional', () => {
    expect(new Table('B:Wd2:Bc1,a7').play('a7-b8').fen).toBe('W:Wd2:Bb8,c1');
  });

  test('a chain may stop after any jump, and that ends the turn', () => {
    expect(new Table('B:Wd2,f4,h8:Bc1').play('c1xe3').fen).toBe('W:Wf4,h8:Be3');
    expect(new Table('B:Wd2,f4,h8:Bc1').play('c1xe3xg5').fen).toBe('W:Wh8:Bg5');
  });

  test('no piece is jumped twice', () => {
    expect(new Table('B:Wd2,h8:Bc1').move('c1', 'c1', { via: ['e3'] }).code).toBe('ILLEGAL_MOVE');
  });

  test('a man that stops on the far row is crowned', () => {
    expect(new Table('B:Wb2,g5:Bg1,f4').play('g1-h2', 'b2-a1', 'f4xh6').fen).toBe('W:WKa1:BKh2,Kh6');
  });

  test('a man that passes through the far row stays a man', () => {
    expect(new Table('B:Wg3,g5,d8:Bf2').play('f2xh4xf6').fen).toBe('W:Wd8:Bf6');
  });

  test('a king is not crowned again', () => {
    expect(new Table('B:Wf8:BKg1').move('g1', 'h2').move.crowned).toBe(false);
  });

  test('the side that captures every enemy piece wins', () => {
    expect(new Table('W:Wd2:Bc3').play('d2xb4').match.end).toEqual({
      result: 'WHITE_WON',
      ending: 'NO_PIECES',
    });
  });

  test('a side with no move loses', () => {
    expect(new Table('B:Wb8:Ba7,a1').play('a1-b2').match.end).toEqual({
      result: 'BLACK_WON',
      ending: 'NO_MOVES',
    });
  });

  test('both players may agree to a draw', () => {
    const table = new Table();
    table.send({ type: 'offerDraw', side: 'WHITE' });
    expect(table.send({ type: 'offerDraw', side: 'WHITE' })).toBeNull();
    table.send({ type: 'offerDraw', side: 'BLACK' });
    expect(table.match).toMatchObject({ end: { result: 'DRAW', ending: 'AGREEMENT' }, drawOfferedBy: null });
  });

  test('twenty king moves in a row draw, and repetition does not', () => {
    const table = new Table('B:WKh8:BKa1').play(...shuffle(19));
    expect(table.match.end).toBeNull();
    expect(table.play('g7-h8').match.end).toEqual({ result: 'DRAW', ending: 'MOVE_LIMIT' });
  });

  test.each([
    ["a man's move", 'B:WKh8,f2:BKa1,a7', ['a7-b8', 'f2-e1']],
    ["a king's capture", 'B:WKh8,Ke1,b6:BKa1,Ka7,d2', ['a7xc5', 'e1xc3']],
  ])('%s starts the count of twenty again', (_, fen, progress) => {
    const table = new Table(fen).play(...shuffle(16), ...progress);
    expect(table.play(...shuffle(19)).match.end).toBeNull();
    expect(table.play('g7-h8').match.end.ending).toBe('MOVE_LIMIT');
  });

  test.each([
    ['B:Wd2:B', 'WHITE_WON', 'NO_PIECES'],
    ['B:W:Bc1', 'BLACK_WON', 'NO_PIECES'],
    ['B:Wb2,c3:Ba1', 'WHITE_WON', 'NO_MOVES'],
  ])('a match from the lost position %s is already over', (fen, result, ending) => {
    expect(new Table(fen).match.end).toEqual({ result, ending });
  });
});

describe('offers and resignation', () => {
  test("an offer outlasts its own side's move, and lapses with the other's", () => {
    const table = new Table();
    table.send({ type: 'offerDraw', side: 'BLACK' });
    expect(table.play('c1-d2').match.drawOfferedBy).toBe('BLACK');
    expect(table.play('f2-e1').match.drawOfferedBy).toBeNull();
  });

  test('only the other side declines an offer', () => {
    const table = new Table();
    expect(table.send({ type: 'declineDraw', side: 'WHITE' })).toBeNull();
    table.send({ type: 'offerDraw', side: 'BLACK' });
    expect(table.send({ type: 'declineDraw', side: 'BLACK' })).toBeNull();
    table.send({ type: 'declineDraw', side: 'WHITE' });
    expect(table.match).toMatchObject({ drawOfferedBy: null, end: null });
  });

  test('a side may resign out of turn, and nothing follows', () => {
    const table = new Table();
    table.send({ type: 'resign', side: ' white ' });
    expect(table.match.end).toEqual({ result: 'BLACK_WON', ending: 'RESIGNATION' });
    for (const type of ['offerDraw', 'acceptDraw', 'declineDraw', 'resign']) {
      expect(table.send({ type, side: 'BLACK' }).code).toBe('MATCH_OVER');
    }
  });
});

describe('naming a move', () => {
  const ring = 'B:Wd2,f2,d4,f4,h8:Bc3';

  test('different captures with the same ends are ambiguous, and are listed', () => {
    const refusal = new Table(ring).move('c3', 'g3');
    expect(refusal).toMatchObject({ code: 'AMBIGUOUS_MOVE', details: { moves: ['c3xe1xg3', 'c3xe5xg3'] } });
    expect(refusal.message).toContain('c3xe1xg3, c3xe5xg3');
  });

  test('a single jump is meant before a longer way round', () => {
    expect(new Table(ring).move('c3', 'e5').move.captured).toEqual(['d4']);
    expect(new Table(ring).move('c3', 'e5', { via: ['e1', 'g3'] }).move.captured).toEqual(['d2', 'f2', 'f4']);
  });

  test('the two ways round a ring are one move, and via may name either', () => {
    expect(new Table(ring).legal.filter((move) => move.endsWith('c3'))).toHaveLength(1);
    expect(new Table(ring).move('c3', 'c3').move.captured).toHaveLength(4);
    expect(new Table(ring).move('c3', 'c3', { via: ['e1', 'g3', 'e5'] }).move.captured).toEqual([
      'd2',
      'f2',
      'f4',
      'd4',
    ]);
    expect(new Table(ring).move('c3', 'c3', { via: [' E5', 'G3 ', 'e1'] }).move.captured).toEqual([
      'd4',
      'f4',
      'f2',
      'd2',
    ]);
  });

  test('an empty via means a single step or jump', () => {
    expect(new Table('B:Wd2,f4:Bc1').move('c1', 'g5', { via: [] }).code).toBe('ILLEGAL_MOVE');
  });

  test.each(['', 'z9', 'a0', 'i1', 'c 1', '11', '__proto__', 'c1,d2', '\ud800'])(
    '%j is no square',
    (text) => {
      expect(new Table().move('c1', 'd2', { via: [text] })).toMatchObject({
        code: 'BAD_USER_INPUT',
        details: { field: 'via.0' },
      });
    },
  );

  test('refusals come in their order', () => {
    const wrong = { type: 'move', side: 'WHITE', from: 'a1', to: 'z9', ifVersion: 7 };
    const over = new Table('B:W:Bc1');
    expect([
      decide(initial('match'), wrong, { version: 0 }).code,
      over.send(wrong).code,
      over.send({ ...wrong, to: 'a2' }).code,
      new Table().send({ ...wrong, to: 'a2' }).code,
      new Table().send({ ...wrong, to: 'a2', ifVersion: 1 }).code,
      new Table().send({ ...wrong, to: 'a2', ifVersion: 1, side: 'BLACK' }).code,
    ]).toEqual(['NOT_FOUND', 'BAD_USER_INPUT', 'MATCH_OVER', 'STALE', 'NOT_YOUR_TURN', 'ILLEGAL_MOVE']);
  });
});
