import fc from 'fast-check';
import * as rules from '../../src/games/checkers/match/rules/index.ts';

const { makePdn, parsePdn, parseFen, Refusal, variants } = rules;
const names = Object.keys(variants);
const stamp = { at: 0, version: 1 };
const joined = (...parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 40, size: 'max' }).map((list) => list.join(''));

const tag = fc.record({
  name: fc.constantFrom(
    ...'Event event FEN Fen Result GameType Variant SetUp PlacarAdded Noted_FEN Noted_ Date TimeControl'.split(
      ' ',
    ),
  ),
  value: fc.oneof(
    fc.constantFrom('', '1-0', '*', '20', '21', 'House', 'Russian', 'W:W21:B1', '0'),
    joined('"', '\\', ']', '[', '{', '}', '%', ' ', '\n', '\r', '\0', '%0a', 'é', 'Ж', '🙂', '1-0'),
  ),
});
const player = fc.option(fc.constantFrom('?', 'João "Dama" \\', 'Иванов И.'), { nil: undefined });

/** A set-up has no man on the first or last row. */
function crowned({ board }, cells) {
  const atEdge = (row) => row === 0 || row === board.size - 1;
  return board.squares
    .map(({ row, index }) => (atEdge(row) ? cells[index].toUpperCase() : cells[index]))
    .join('');
}

function playOut({ name, cells, blackFirst, choices, tags, black, white, result }) {
  const variant = variants[name];
  const start = cells
    ? {
        turn: blackFirst ? 'BLACK' : 'WHITE',
        cells: crowned(variant, ['b', 'w', ...cells]),
      }
    : rules.startPosition(variant);
  const moves = [];
  let position = start;
  for (const choice of choices) {
    const legal = rules.legalMoves(variant, position);
    if (legal.length === 0) break;
    moves.push(legal[choice % legal.length]);
    position = rules.applyMove(variant, position, moves.at(-1));
  }
  const end = rules.endOf(variant, position, moves, start) ?? { result, ending: 'RECORDED' };
  return { variant: name, start, position, moves, end, tags, black: { name: black }, white: { name: white } };
}

const matches = (name) =>
  fc
    .record({
      name: fc.constant(name),
      cells: fc.option(fc.array(fc.constantFrom(...'......bwBW'), { minLength: 48, maxLength: 48 }), {
        freq: 3,
      }),
      blackFirst: fc.boolean(),
      choices: fc.array(fc.nat(1000), { maxLength: 120, size: 'max' }),
      tags: fc.array(tag, { maxLength: 6 }),
      black: player,
      white: player,
      result: fc.constantFrom('BLACK_WON', 'WHITE_WON', 'DRAW', 'NO_RESULT'),
    })
    .map(playOut);

test.each(names)('in %s, export then import gives the same match', (name) => {
  const sameAgain = (match) => {
    const { games, problems } = parsePdn(makePdn(match));
    expect(problems).toEqual([]);
    expect(games).toHaveLength(1);
    const back = rules.evolve(rules.initial('id'), { type: 'MatchImported', ...games[0] }, stamp).match;
    expect(Object.fromEntries(Object.keys(match).map((key) => [key, back[key]]))).toEqual(match);
  };
  fc.assert(fc.property(matches(name), sameAgain), { seed: 5, numRuns: 100 });
});

test.each(names)('in %s, marks and better lines leave the game that is read as it is', (name) => {
  const sameAgain = (match, picks) => {
    let start = match.start;
    const marks = match.moves.map((move, ply) => {
      const [before, pick] = [start, picks[ply % picks.length]];
      start = rules.applyMove(variants[name], start, move);
      const judgement = ['INACCURACY', 'MISTAKE', 'BLUNDER'][pick % 5];
      const [first] = rules.legalMoves(variants[name], before).slice(-1);
      const replies = rules.legalMoves(variants[name], rules.applyMove(variants[name], before, first));
      return judgement && { judgement, better: [first, ...replies.slice(0, pick % 2)] };
    });
    const text = makePdn({ ...match, marks });
    expect(text.slice(text.indexOf('\n\n')).match(/[?!]\s\(/g) ?? []).toHaveLength(
      marks.filter(Boolean).length,
    );
    expect(parsePdn(text)).toEqual(parsePdn(makePdn(match)));
  };
  const picks = fc.array(fc.nat(9), { minLength: 1, maxLength: 7 });
  fc.assert(fc.property(matches(name), picks, sameAgain), { seed: 5, numRuns: 25 });
});

test('an export is PDN 3.0, with a full path only where the short form is ambiguous', () => {
  const again = (text) => {
    const [game] = parsePdn(text).games;
    return makePdn(rules.evolve(rules.initial('id'), { type: 'MatchImported', ...game }, stamp).match);
  };
  expect(again('1. 32-28 19-23 28x19 1-0')).toBe(
    '[Result "2-0"]\n[GameType "20"]\n[PlacarAdded "Result GameType"]\n\n1. 32-28 19-23 2. 28x19 *\n',
  );
  expect(again('[FEN "B:W6,7,14,15:B2"] 2x9x18')).toContain('1. 2x9x18 *');
  expect(again('[FEN "B:W6,14:B2"] 2x9x18')).toContain('1. 2x18 *');
  expect(again('[FEN "B:Wc3:Bd4"] d4xb2')).toContain('1... d4:b2 *');
  expect(again('c1-d2')).toContain('[Variant "House"]');
});

test('any text gives games and problems, with numbers and lines that it has', () => {
  const scraps = [
    '[Event "',
    '"]',
    '[FEN "',
    'W:W21:B1',
    '11-15 ',
    '22-18 ',
    'c3',
    '1-0',
    '1.',
    '\n\n',
    '\ud800',
  ];
  const damaged = fc
    .tuple(fc.constantFrom(...names).chain(matches), fc.nat(400), fc.nat(9), joined(...'{}()["x-9\n'))
    .map(([match, at, cut, noise]) => {
      const text = makePdn(match);
      return text.slice(0, at) + noise.slice(0, 3) + text.slice(at + cut);
    });
  const survives = (text) => {
    const { games, problems } = parsePdn(text);
    expect(games.length + problems.length).toBeGreaterThan(0);
    for (const { game, line, message } of problems) {
      expect(game).toBeLessThanOrEqual(games.length + problems.length);
      expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      expect(message.isWellFormed()).toBe(true);
    }
  };
  const texts = fc.oneof(
    joined(...scraps, ...'{}()[]"\\%$*x:-. \n\r09'),
    fc.string({ unit: 'binary' }),
    damaged,
  );
  fc.assert(fc.property(texts, survives), { seed: 5, numRuns: 600 });
});

test('any FEN is refused, or is a position that can be written and read again', () => {
  const list = joined('1', '2', '32', '50', 'K', ',', ',', '-', 'c3', '.', ' ', ':', '0').map((text) =>
    text.slice(0, 6),
  );
  const fens = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(list, list).map(([w, b]) => `B:W${w}:B${b}`),
  );
  const survives = (name, fen) => {
    const read = parseFen(variants[name], fen);
    if (read instanceof Refusal) expect(read.code).toBe('BAD_USER_INPUT');
    else expect(parseFen(variants[name], rules.makeFen(variants[name], read))).toEqual(read);
  };
  fc.assert(fc.property(fc.constantFrom(...names), fens, survives), { seed: 5, numRuns: 2000 });
});

test('variations may be nested 100,000 deep', () => {
  const { games } = parsePdn(`1. 11-15 ${'('.repeat(100_000)}${')'.repeat(100_000)} 22-18 *`);
  expect(games[0].moves).toHaveLength(2);
});
