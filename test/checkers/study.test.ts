import { parseFen, parsePdn, startPosition, variants } from '../../src/games/checkers/match/rules/index.ts';
import { diagramOf, pathsIn } from '../../src/games/checkers/web/board/positions.ts';
import { studyPdn } from '../../src/games/checkers/web/study/pdn.ts';
import { positionOf, studyOf, withLines } from '../../src/games/checkers/web/study/study.ts';
import * as trees from '../../src/games/checkers/web/study/tree.ts';

function begin(variant, fen = undefined) {
  const start = fen ? parseFen(variants[variant], fen) : startPosition(variants[variant]);
  return studyOf(variant, diagramOf(variant, start));
}
const studied = (lines, variant = 'ENGLISH', fen = undefined) => withLines(begin(variant, fen), lines).study;
const movesOf = (study) => studyPdn(study).split('\n\n')[1].replace(/\s+/g, ' ').trim();
const idOf = ({ tree }, notation) => tree.find(({ move }) => move.notation === notation)?.id ?? trees.root;
const standingAt = (study, notation) => ({ ...study, at: idOf(study, notation) });

const forked = studied('11-15,23-19,8-11;11-15,22-18,15x22,25x18;11-15,22-18,15x22,26x17;9-14;10-14');

test('a line that repeats known moves adds only its new ones', () => {
  expect(forked.tree).toHaveLength(9);
  expect(movesOf(forked)).toBe(
    '1. 11-15 (1. 9-14) (1. 10-14) 1... 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17)) 2. 8-11 *',
  );
});

test.each([
  [
    'promote',
    '26x17',
    '26x17',
    '1. 11-15 (1. 9-14) (1. 10-14) 1... 22-18 (1... 23-19 2. 8-11) 2. 15x22 26x17 (2... 25x18) *',
  ],
  [
    'promote',
    '10-14',
    '10-14',
    '1. 10-14 (1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17)) 2. 8-11) (1. 9-14) *',
  ],
  ['prune', '22-18', '11-15', '1. 11-15 (1. 9-14) (1. 10-14) 1... 23-19 2. 8-11 *'],
  ['prune', '23-19', '11-15', '1. 11-15 (1. 9-14) (1. 10-14) 1... 22-18 2. 15x22 25x18 (2... 26x17) *'],
  ['prune', '11-15', 'start', '1. 9-14 (1. 10-14) *'],
])('%s at %s leaves the board at %s', (change, at, after, moves) => {
  const changed = { ...forked, ...trees[change](standingAt(forked, at)) };
  expect(movesOf(changed)).toBe(moves);
  expect(changed.at).toBe(idOf(forked, after));
});

test.each([
  // at, above, below, the line's end, on the main line
  ['start', undefined, undefined, '8-11', true],
  ['8-11', undefined, '22-18', '8-11', true],
  ['15x22', '23-19', '9-14', '25x18', false],
  ['25x18', '23-19', '26x17', '25x18', false],
  ['10-14', '9-14', undefined, '10-14', false],
])('from %s the keys lead up to %s, down to %s and on to %s', (at, above, below, end, isMain) => {
  const study = standingAt(forked, at);
  const id = (notation) => notation && idOf(forked, notation);
  expect([trees.alternative(study, -1), trees.alternative(study, 1)]).toEqual([id(above), id(below)]);
  expect(trees.endOf(study.tree, study.at)).toBe(id(end));
  expect(trees.isOnMainLine(study.tree, study.at)).toBe(isMain);
});

test("a link's line ends before a move that cannot be played, and the others are kept", () => {
  const { study, unread } = withLines(begin('RUSSIAN'), 'C3-D4, f6-e5,d4-c5,a7-b6;;a3-b4,<b>');
  expect([movesOf(study), unread]).toEqual(['1. c3-d4 (1. a3-b4) 1... f6-e5 *', 'd4-c5']);
});

test('both ways round a ring of jumps are one move', () => {
  const ring = studied('2x9x18x11x2;2x11x18x9x2', 'ENGLISH', 'B:W6,7,14,15:BK2');
  expect(ring.tree.map(({ move }) => move.notation)).toEqual(['2x9x18x11x2']);
});

test('a full tree takes no new move, and still follows its own', () => {
  const shuffle = ['1-5', '32-28', '5-1', '28-32'];
  const line = Array.from({ length: trees.mostMoves + 1 }, (_, ply) => shuffle[ply % 4]);
  const { study, unread } = withLines(begin('ENGLISH', 'B:WK32:BK1'), line.join());
  expect([study.tree.length, unread]).toEqual([trees.mostMoves, '1-5']);
  const [known, other] = pathsIn('ENGLISH', study.start).sort((a, b) => a.to - b.to);
  expect([trees.play(study, known).at, trees.play(study, other)]).toEqual([1, undefined]);
});

test.each([
  [
    'ENGLISH',
    'W:W18,K29:B1,2',
    '18-14,1-5;29-25',
    '[GameType "21"]\n[FEN "W:W18,K29:B1,2"]\n\n1... 18-14 (1... 29-25) 2. 1-5 *',
  ],
  ['HOUSE', undefined, '', '[Variant "House"]\n\n*'],
  ['RUSSIAN', 'W:Wc3:Bd4,f6,h8', 'c3xe5xg7', '[GameType "25"]\n[FEN "W:Wc3:Bd4,f6,h8"]\n\n1. c3:g7 *'],
])('%s from %s is written with its tags', (variant, fen, lines, text) => {
  expect(studyPdn(studied(lines, variant, fen))).toBe(`[Result "*"]\n${text}\n`);
});

test.each(Object.keys(variants))("Placar's reader takes the main line of any %s tree", (variant) => {
  let seed = 7;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  let study = begin(variant);
  for (let step = 0; step < 200; step++) {
    const paths = pathsIn(variant, positionOf(study));
    if (paths.length > 0) study = { ...study, ...trees.play(study, paths[below(paths.length)]) };
    if (below(8) > 0) continue;
    study = { ...study, at: study.tree[below(study.tree.length)].id };
    if (below(3) === 0) study = { ...study, ...trees.promote(study) };
  }
  const pdn = studyPdn(study);
  const { games, problems } = parsePdn(pdn);
  const main = trees.listOf(study.tree);
  const ends = (moves) => moves.map(({ from, to }) => [from, to]);
  expect(problems).toEqual([]);
  expect(games.map((game) => [game.variant, ends(game.moves)])).toEqual([
    [variant, ends(main.map(({ move }) => move))],
  ]);
  expect(pdn.match(/\(/g).length).toBeGreaterThan(5);
  expect(pdn.match(/\w[-x:][\w:]+/g)).toHaveLength(study.tree.length);
});
