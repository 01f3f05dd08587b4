import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const released = `# 1.0.0
  type Query { lane(id: ID, first: Int = 5, by: By): Side  old: Gone }
  type Gone { id: ID }  enum Side { LEFT RIGHT }  input By { name: String }`;
const broken = `
  type Query { lane(first: Int = 6, by: By, key: ID!): Side }
  enum Side { LEFT }  input By { name: String, team: ID! }`;
const breaks = [
  'Gone',
  'Query.old',
  'Query.lane(id:)',
  'Query.lane(first:)',
  'Query.lane(key:)',
  'Side.RIGHT',
  'By.team',
];
const steps = (names) => names.map((name) => `- Stop using \`${name}\`.\n`).join('');

function check(changelog) {
  const cwd = mkdtempSync(join(tmpdir(), 'placar-contract-'));
  mkdirSync(join(cwd, 'test/fixtures'), { recursive: true });
  writeFileSync(join(cwd, 'test/fixtures/released.graphql'), released);
  writeFileSync(join(cwd, 'schema.graphql'), broken);
  writeFileSync(join(cwd, 'CHANGELOG.md'), `# Changelog\n\n${changelog}`);
  const script = join(__dirname, '../scripts/check-contract.js');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  return { status, unnamed: [...stderr.matchAll(/`(.+)`/g)].map(([, name]) => name).sort() };
}

test('a break of the schema passes where the changelog names it', () => {
  expect(check(`## 1.1.0\n${steps(breaks)}\n## 1.0.0\n`)).toEqual({ status: 0, unnamed: [] });
});

test('a step of a release that is already out excuses no new break', () => {
  const [named, ...others] = breaks;
  expect(check(`## 1.1.0\n${steps([named])}\n## 1.0.0\n${steps(others)}`)).toEqual({
    status: 1,
    unnamed: others.sort(),
  });
});
