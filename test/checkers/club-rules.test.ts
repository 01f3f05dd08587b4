import {
  applyMove,
  diagram,
  endOf,
  legalMoves,
  pieces,
  variants,
} from '../../src/games/checkers/match/rules/index.ts';
import { Table } from './table.ts';

const table = (variant, fen = undefined, more = {}) => new Table(fen, { variant, ...more });

test.each([
  ['ENGLISH', 'B:W14:B10,12', '12-16', 'CAPTURE_REQUIRED', 'must-capture', ['10x17']],
  ['RUSSIAN', 'W:Wh6:Bg7,c5,d2', 'h6-f8', 'CAPTURE_REQUIRED', 'must-finish', ['h6xf8xb4xe1']],
  ['RUSSIAN', 'W:WKa1:Bc3,f4', 'a1-d4', 'CAPTURE_REQUIRED', 'must-land-to-go-on', ['a1xe5xg3', 'a1xe5xh2']],
  ['BRAZILIAN', 'W:Wa1,h2:Bb2,g3,e5', 'a1-c3', 'CAPTURE_REQUIRED', 'must-take-most', ['h2xf4xd6']],
  ['ENGLISH', 'B:W10:B14', '14-7', 'ILLEGAL_MOVE', 'backward-capture', ['14-17', '14-18']],
  ['ENGLISH', 'W:WK29:B1', '29-22', 'ILLEGAL_MOVE', 'short-king', ['29-25']],
  ['ENGLISH', 'W:W11:B6,7', '11-2-9', 'CAPTURE_REQUIRED', 'crowning-ends-move', ['11x2']],
])('in %s %s, %s is %s for the rule %s', (variant, fen, move, code, rule, moves) => {
  const [from, ...rest] = move.split('-');
  const refusal = table(variant, fen).move(from, rest.pop(), rest.length > 0 ? { via: rest } : {});
  expect(refusal).toMatchObject({ code, details: { variant, rule, moves } });
  expect(refusal.message).toContain(`In ${variant}, `);
});

test('a set-up may use either naming of 8x8, and a move only its own', () => {
  expect(table('ENGLISH', 'B:Wa1:Bb8,02-3.').fen).toBe('B:W29:B1,2,3');
  expect(table('RUSSIAN', 'W:W29:BK1').fen).toBe('W:Wa1:BKb8');
  expect(table('ENGLISH').move('b6', 'a5').code).toBe('BAD_USER_INPUT');
  expect(table('RUSSIAN').move('22', '18').code).toBe('BAD_USER_INPUT');
  expect(table('RUSSIAN').move('c3', 'c4').details.rule).toBe('light-square');
});

test.each([
  ['ENGLISH', 'B', { square: '1', row: 0, column: 1, side: 'BLACK' }, '|29-32|>>|b|#|b|#|b|#|b|#|'],
  ['RUSSIAN', 'W', { square: 'a1', row: 7, column: 0, side: 'WHITE' }, '|X|>>|A|B|C|D|E|F|G|H|'],
  ['INTERNATIONAL', 'W', { square: '1', row: 0, column: 1, side: 'BLACK' }, '|46-50|>>|b|#|b|#|b|#|b|#|b|#|'],
])('%s starts with %s to move, on its own diagram', (variant, turn, piece, lastLine) => {
  const { fen, match } = table(variant);
  expect(fen[0]).toBe(turn);
  expect(pieces(variants[variant], match.position)[0]).toMatchObject(piece);
  expect(diagram(variants[variant], match.position).at(-1)).toBe(lastLine);
});

test('the third occurrence of a position draws, and the start counts as one', () => {
  const there = ['1-5', '32-28', '5-1', '28-32'];
  const played = table('ENGLISH', 'B:WK32:BK1').play(...there, ...there.slice(0, 3));
  expect(played.match.end).toBeNull();
  expect(played.play('28-32').match.end).toEqual({ result: 'DRAW', ending: 'REPETITION' });
});

/** Plays king moves that repeat no position, offer no capture and suit `allowed`, until the match ends. */
function wander(played, allowed = (move) => move.king) {
  const variant = variants[played.match.variant];
  const seen = new Set([JSON.stringify(played.match.position)]);
  const search = (position, moves) => {
    if (moves.length > 130) return undefined;
    if (moves.length > played.match.moves.length && endOf(variant, position, moves, played.match.start))
      return moves;
    for (const move of legalMoves(variant, position).filter((each) => each.king && allowed(each))) {
      const next = applyMove(variant, position, move);
      if (seen.has(JSON.stringify(next)) || legalMoves(variant, next)[0]?.captured.length !== 0) continue;
      seen.add(JSON.stringify(next));
      const found = search(next, [...moves, move]);
      if (found) return found;
    }
    return undefined;
  };
  const moves = search(played.match.position, played.match.moves).slice(played.match.moves.length);
  played.play(...moves.map(({ from, to }) => `${from}-${to}`));
  expect(played.match.end).toEqual({ result: 'DRAW', ending: 'MOVE_LIMIT' });
  return played.match.moves.length;
}

test.each([
  ['ENGLISH', 'B:WK32,K31:BK1,K2', 40],
  ['BRAZILIAN', 'W:WKc1,Ke1,Kg1:BKb8', 20],
  ['BRAZILIAN', 'W:WKc1,h2:BKb8,a7', 20],
  ['BRAZILIAN', 'W:WKc1,Ke1:BKb8,Kd8', 5],
  ['BRAZILIAN', 'W:WKc1,Ke1:BKd8,a7', 5],
  ['BRAZILIAN', 'W:WKc1:BKd8,a7', 5],
  ['BRAZILIAN', 'W:WKc1:BKb8', 5],
  ['RUSSIAN', 'W:WKc1,h2:BKd8,a7', 15],
  ['RUSSIAN', 'W:WKc1,h2:BKd8', 5],
  ['INTERNATIONAL', 'W:WK47,K48:BK2,K3', 25],
  ['INTERNATIONAL', 'W:WK47,K48,45:BK2', 16],
  ['INTERNATIONAL', 'W:WK47,45:BK2', 5],
  ['INTERNATIONAL', 'W:WK47:BK2', 5],
])('%s %s is drawn after exactly %i quiet moves each', (variant, fen, each) => {
  expect(wander(table(variant, fen))).toBe(2 * each);
});

test('in RUSSIAN a lone king that holds the long diagonal against three draws in 5', () => {
  const holds = ({ side, to }) => side === 'WHITE' || 'a1 b2 c3 d4 e5 f6 g7 h8'.includes(to);
  expect(wander(table('RUSSIAN', 'W:WKc1,a3,h2:BKh8'), holds)).toBe(10);
  expect(wander(table('RUSSIAN', 'W:WKc1,a3,h2:BKd8'), (move) => move.side === 'WHITE' || !holds(move))).toBe(
    30,
  );
});

test.each([
  ['BRAZILIAN', 'W:WKc1,a3,h2:BKh8', 'a1 b2 c3 d4 e5 f6 g7 h8'],
  ['INTERNATIONAL', 'W:WK47,K48,45:BK5', '5 10 14 19 23 28 32 37 41 46'],
])('in %s %s, the lone king draws in 5 by holding the long diagonal', (variant, fen, squares) => {
  expect(
    wander(table(variant, fen), ({ side, to }) => side === 'WHITE' || squares.split(' ').includes(to)),
  ).toBe(10);
});

test('a king that leaves the long diagonal counts its 5 from its return', () => {
  const played = table('INTERNATIONAL', 'W:WK47,K48,45:BK5').play(
    '45-40',
    '5-10',
    '40-35',
    '10-4',
    '35-30',
    '4-10',
  );
  const holds = ({ side, to }) =>
    side === 'WHITE' || [5, 10, 14, 19, 23, 28, 32, 37, 41, 46].includes(Number(to));
  expect(wander(played, holds)).toBe(16);
});

test('three men with no king among them are not held to a draw on the long diagonal', () => {
  const moves = '36-31 5-10 31-26 10-5 26-21 5-14 45-40 14-10 40-35 10-5 21-16 5-14';
  expect(table('INTERNATIONAL', 'W:W36,45,50:BK5').play(...moves.split(' ')).match.end).toBeNull();
});

test.each([
  ['a man', 28, 'W:WK47,K48,22:BK2', 32],
  ['the only king', 28, 'W:W47,48,K22:BK2', 32],
  ['a man', 4, 'W:WK47,K48,22:BK2', 16],
])(
  "INTERNATIONAL's 16 moves run on when %s is taken after %i plies, unless 5 end first",
  (_, plies, fen, drawnAt) => {
    const start = table('INTERNATIONAL', fen).match.position;
    // The count looks only at the material, so a man that marks time stands for any quiet move.
    const pass = (side, square) => ({
      side,
      king: false,
      from: square,
      to: square,
      via: [],
      captured: [],
      crowned: false,
    });
    const passes = (count) => Array(count).fill(pass('WHITE', '47'));
    const capture = { ...pass('BLACK', '2'), king: true, captured: ['22'] };
    const end = (all) => {
      const moves = [...passes(plies + 1), capture, ...passes(all - plies - 2)];
      const position = moves.reduce((before, move) => applyMove(variants.INTERNATIONAL, before, move), start);
      return endOf(variants.INTERNATIONAL, position, moves, start)?.ending;
    };
    expect([end(drawnAt - 1), end(drawnAt)]).toEqual([undefined, 'MOVE_LIMIT']);
  },
);

test("an ending is counted from the move that brings it about, and a man's move does not restart it", () => {
  expect(wander(table('INTERNATIONAL', 'W:W7:BK45').play('7-2'))).toBe(11);
  expect(wander(table('INTERNATIONAL', 'W:WK47,45:BK2').play('45-40'))).toBe(10);
});

test.each([
  ['W:WKc1,Ke1,Kg1,h2:BKd8', 15, false],
  ['W:WKc1,h2:BKd8,a7', 30, true],
  ['W:WKc1,h2,a3:BKd8,a7,h6', 60, true],
])('RUSSIAN %s is drawn in %i moves each even though men move', (fen, each, restarts) => {
  const { position } = table('RUSSIAN', fen).match;
  // The count looks only at the material, so a man that marks time stands for any move of a man.
  const pass = { side: 'WHITE', king: false, from: 'h2', to: 'h2', via: [], captured: [], crowned: false };
  const end = (moves) => endOf(variants.RUSSIAN, position, moves, position)?.ending;
  const passes = Array(2 * each - 1).fill(pass);
  expect([end(passes), end([pass, ...passes])]).toEqual([undefined, 'MOVE_LIMIT']);
  expect(end([{ ...pass, captured: ['h2'] }, ...passes])).toBe(restarts ? undefined : 'MOVE_LIMIT');
});

describe('a clock', () => {
  function started() {
    const played = table('ENGLISH', undefined, { clock: { initialSeconds: 60, incrementSeconds: 2 } });
    played.now = 500_000;
    expect(played.send({ type: 'callFlag' })).toBeNull();
    return played.play('11-15');
  }

  test('is started by the first move, adds the increment and stops at the end', () => {
    const played = started();
    expect(played.match.clock).toMatchObject({ blackMs: 62_000, whiteMs: 60_000, since: 500_000 });
    played.now += 59_999;
    expect(played.play('23-19').match.clock).toMatchObject({
      blackMs: 62_000,
      whiteMs: 2001,
      since: 559_999,
    });
    played.now += 1000;
    played.send({ type: 'resign', side: 'WHITE' });
    expect(played.match.clock).toMatchObject({ blackMs: 61_000, whiteMs: 2001, since: null });
  });

  describe('with outages recorded', () => {
    /** White's minute starts at 500 s, and the server is away from 510 s to 610 s. */
    function afterOutage(now) {
      const played = started();
      played.outageMs = (since) => Math.max(0, 610_000 - Math.max(since, 510_000));
      return Object.assign(played, { now });
    }

    test('gives the time back once', () => {
      const played = afterOutage(612_000);
      expect(played.send({ type: 'callFlag' })).toEqual({
        type: 'TimeGivenBack',
        side: 'WHITE',
        givenMs: 100_000,
        leftMs: 48_000,
      });
      expect(played.match.clock).toMatchObject({ whiteMs: 48_000, blackMs: 62_000, since: 612_000 });
      expect(played.send({ type: 'callFlag' })).toBeNull();
    });

    test('does not charge a move that comes first', () => {
      expect(afterOutage(612_000).play('23-19').match.clock.whiteMs).toBe(50_000);
    });

    test.each([
      [659_999, undefined],
      [660_000, 'TIME'],
      [900_000, 'TIME'],
    ])('at %i ms ends by %s', (now, ending) => {
      const played = afterOutage(now);
      played.send({ type: 'callFlag' });
      expect(played.match.end?.ending).toBe(ending);
    });

    test('takes a move that was made for the version before the time was given back, and no older one', () => {
      const played = afterOutage(612_000);
      played.send({ type: 'callFlag' });
      for (const ifVersion of [1, 4]) expect(played.move('23', '19', { ifVersion }).code).toBe('STALE');
      expect(played.move('23', '19', { ifVersion: 2 }).type).toBe('MovePlayed');
      expect(played.move('8', '11', { ifVersion: 3 }).code).toBe('STALE');
    });
  });

  describe.each([
    { type: 'callFlag' },
    { type: 'move', side: 'WHITE', from: '23', to: '19' },
    { type: 'resign', side: 'BLACK' },
  ])('that $type finds', (command) => {
    test.each([
      [0, 'BLACK_WON', 'TIME'],
      [3_600_000, 'BLACK_WON', 'TIME'],
    ])('%i ms past its flag gives %s by %s', (late, result, ending) => {
      const played = started();
      played.now += 60_000 + late;
      played.send(command);
      expect(played.match).toMatchObject({ end: { result, ending }, clock: { whiteMs: 0, since: null } });
      expect(played.match.moves).toHaveLength(1);
      expect(played.send({ type: 'callFlag' })).toBeNull();
    });
  });
});

test('only the computer moves or answers for its side, but anyone may resign for it', () => {
  const played = table('ENGLISH', undefined, { black: { bot: 1 } });
  expect(played.move('11', '15').code).toBe('FORBIDDEN');
  for (const type of ['offerDraw', 'acceptDraw', 'declineDraw'])
    expect(played.send({ type, side: 'BLACK' }).code).toBe('FORBIDDEN');
  expect(played.move('11', '15', { byComputer: true }).type).toBe('MovePlayed');
  expect(played.send({ type: 'resign', side: 'BLACK' }).type).toBe('Resigned');
});
