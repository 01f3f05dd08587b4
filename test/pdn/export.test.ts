import { evolve, initial, makePdn, parsePdn } from '../../src/games/checkers/match/rules/index.ts';
import { pdnFileName } from '../../src/games/checkers/web/pdn/file-name.ts';
import { Table } from '../checkers/table.ts';

const at = Date.parse('2026-03-14T19:30:00Z');
const later = { at: Date.parse('2027-01-01'), version: 1 };
const created = (setUp) =>
  evolve(
    initial('id'),
    { type: 'MatchCreated', variant: 'ENGLISH', fen: 'B:W21-32:B1-12', ...setUp },
    { at, version: 1 },
  ).match;
const imported = (text) =>
  evolve(initial('id'), { type: 'MatchImported', ...parsePdn(text).games[0] }, later).match;
const playTags = (pdn) => pdn.match(/^\[(Date|TimeControl) .*/gm) ?? [];

test.each([
  ['INTERNATIONAL', 'W:WK46:B37,23', '46x28x14', '46x14'],
  ['INTERNATIONAL', 'W:WK46:B37,23', '46x32x14', '46x14'],
  ['RUSSIAN', 'W:WKa1:Bb2,f6', 'a1xd4xh8', 'a1:h8'],
  ['ENGLISH', 'B:W6,7,14,15:B2', '2x11x18', '2x11x18'],
])('in %s %s, %s is written %s', (variant, fen, move, written) => {
  const { match } = new Table(fen, { variant }).play(move);
  expect(makePdn(match)).toContain(`\n1. ${written} *\n`);
  expect(imported(makePdn(match)).position).toEqual(match.position);
});

test('a played game has its Date, and its TimeControl if it has a clock', () => {
  expect(playTags(makePdn(created({})))).toEqual(['[Date "2026.03.14"]']);
  expect(playTags(makePdn(created({ clock: { initialSeconds: 300, incrementSeconds: 3 } })))).toEqual([
    '[Date "2026.03.14"]',
    '[TimeControl "300+3"]',
  ]);
});

test("a match's own Date stands", () => {
  const tags = [{ name: 'Date', value: '1999.??.??' }];
  expect(playTags(makePdn(created({ tags })))).toEqual(['[Date "1999.??.??"]']);
});

test('an imported game keeps the day on which it was played, and never gets that of its import', () => {
  const pdn = makePdn(created({ clock: { initialSeconds: 60, incrementSeconds: 0 } }));
  expect(imported(pdn).tags).toEqual([]);
  expect(makePdn(imported(pdn))).toBe(pdn);
  expect(playTags(makePdn(imported('1. 11-15 *')))).toEqual([]);
});

test.each([
  [['Ana Lima', 'Rui'], '[Date "2026.03.14"]', 'Ana-Lima_Rui_2026-03-14.pdn'],
  [['Петров П.', '../a:b'], '[Event "A"]\n[Date "1947.??.??"]\n', 'Петров-П_a-b_1947.pdn'],
  [['?', '🙂'], '[Date "????.??.??"]', 'game.pdn'],
  [['棋'.repeat(60), 'Rui'], '', `${'棋'.repeat(28)}_Rui.pdn`],
])('the file of %j with %j is named %s', (players, pdn, name) => {
  expect(pdnFileName(players, pdn)).toBe(name);
});
