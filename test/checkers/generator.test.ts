import fc from 'fast-check';
import { MoveStack } from '../../src/games/checkers/match/rules/generator/move-stack.ts';
import {
  applyMove,
  house,
  international,
  legalMoves,
  parseFen,
  perft,
} from '../../src/games/checkers/match/rules/index.ts';
import { legalPaths } from '../../src/games/checkers/match/rules/moves/legal-moves.ts';
import { moveKey, naiveMoves } from './naive-moves.ts';

const anyVariant = fc
  .record({
    board: fc.constantFrom(house.board, international.board),
    bottom: fc.constantFrom('BLACK', 'WHITE'),
    mustCapture: fc.boolean(),
    mustFinish: fc.boolean(),
    mustTakeMost: fc.boolean(),
    menCaptureBackwards: fc.boolean(),
    kingsFly: fc.boolean(),
    farRowMidCapture: fc.constantFrom('goes-on-as-man', 'goes-on-as-king', 'stops'),
  })
  .map((switches) => ({ ...house, ...switches }));

const anyPosition = (variant) => {
  const { length } = variant.board.squares;
  const cells = fc.string({
    unit: fc.constantFrom(...'.........bBwwwW'),
    minLength: length,
    maxLength: length,
  });
  return fc.tuple(
    fc.constant(variant),
    fc.record({ turn: fc.constantFrom('BLACK', 'WHITE'), cells: fc.noBias(cells) }),
  );
};

describe.each([
  ['HOUSE', anyPosition(house)],
  ['any mix of switches', anyVariant.chain(anyPosition)],
])('in random positions of %s', (_, positions) => {
  const holds = (numRuns, check) => fc.assert(fc.property(positions, check), { seed: 20, numRuns });

  test('the generator agrees with a naive one', () => {
    holds(400, ([variant, position]) => {
      const expected = naiveMoves(variant, position);
      expect(legalMoves(variant, position).map(moveKey).sort()).toEqual(expected);
      expect(perft(variant, position, 1)).toBe(expected.length);
    });
  });

  test('making and unmaking moves counts the same tree as copying positions', () => {
    holds(60, ([variant, position]) => {
      const subtrees = legalMoves(variant, position).map((move) =>
        perft(variant, applyMove(variant, position, move), 2),
      );
      expect(perft(variant, position, 3)).toBe(subtrees.reduce((sum, leaves) => sum + leaves, 0));
    });
  });
});

test('a HOUSE position crowded with captures has few paths', () => {
  const position = parseFen(house, 'B:Wb2,b4,b6,d2,d4,d6,f2,f4,f6:Ba1,a3,a5,a7,c1,c3,e7,g1,g5');
  const alone = parseFen(house, 'B:Wb2,b4,b6,d2,d4,d6,f2,f4,f6:Bc3');
  for (const each of [position, alone]) {
    expect(legalMoves(house, each).map(moveKey).sort()).toEqual(naiveMoves(house, each));
    expect(legalPaths(house, each).length).toBeLessThan(500);
  }
});

test('the move stack keeps its moves as it grows', () => {
  const moves = new MoveStack();
  for (let move = 0; move < 5000; move++) moves.push(move, -move, move + 1);
  expect(
    [1, 1024, 4999].map((move) => [moves.head(move), moves.taken(move), moves.takenKings(move)]),
  ).toEqual([
    [1, -1, 2],
    [1024, -1024, 1025],
    [4999, -4999, 5000],
  ]);
});
