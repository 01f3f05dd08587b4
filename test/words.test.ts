import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { worded } from '../src/contract/wording.ts';
import { refuse as league } from '../src/games/bowling/league/rules/refusals.ts';
import bowlingEn from '../src/games/bowling/web/words/en.ts';
import bowlingPt from '../src/games/bowling/web/words/pt.ts';
import { refuse as tournament } from '../src/games/checkers/tournament/rules/refusals.ts';
import checkersEn from '../src/games/checkers/web/words/en.ts';
import checkersPt from '../src/games/checkers/web/words/pt.ts';

test('every folder of words has one file for each language of the list', () => {
  const list = readFileSync('src/web/browser/language.ts', 'utf8');
  const files = Array.from(list.matchAll(/\bfile: '(\w+)'/g), ([, file]) => `${file}.ts`).sort();
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\bwords[\\/].*\.ts$/.test(path),
  );
  const folders = new Set(paths.map(dirname));
  expect(files).toEqual(expect.arrayContaining(['en.ts', 'pt.ts']));
  expect(folders.size).toBeGreaterThan(1);
  expect(paths.sort()).toEqual(
    [...folders].flatMap((folder) => files.map((file) => join(folder, file))).sort(),
  );
});

test("words for a reason go before words for a code, and a page's before the shell's", () => {
  const refusal = league.noBowler('Ana');
  const byReason = { 'no-bowler': ({ name }: { name: string }) => `No ${name}` };
  expect(worded(refusal, { NOT_FOUND: 'page' }, byReason)).toBe('No Ana');
  expect(worded(refusal, { NOT_FOUND: 'page' }, { NOT_FOUND: 'shell' })).toBe('page');
  expect(worded(refusal, { STALE: 'page' })).toBeUndefined();
});

test.each([
  [league.beyond('team', 9, 4), bowlingEn.leagueRefusals, 'The league has no team 9.'],
  [league.placeOfSubstitute(), bowlingEn.leagueRefusals, 'The league has no such team.'],
  [league.noTeam('9'), bowlingPt.leagueRefusals, 'A liga não tem essa equipe.'],
  [tournament.noSuch('entrant', 9), checkersEn.tournamentRefusals, 'No entrant has the number 9.'],
  [tournament.noSeat('x'), checkersEn.tournamentRefusals, 'There is no such entrant.'],
  [tournament.noSeat('x'), checkersPt.tournamentRefusals, 'Esse inscrito não existe.'],
])('a reason that may come without its number is worded either way: %#', (refusal, wording, text) => {
  expect(worded(refusal, wording)).toBe(text);
});
