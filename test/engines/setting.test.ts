import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { readConfig } from '../../src/config.ts';
import { programsOf } from '../../src/games/checkers/engines/programs.ts';
import { parseEntries } from '../../src/games/checkers/engines/setting.ts';
import { createPlacar } from '../../src/library/index.ts';
import { modules } from '../../src/modules.ts';
import { StartupError } from '../../src/startup-error.ts';

const settingsFrom = (text) => readConfig({}, { PLACAR_ENGINES: text }, modules).ofModules.checkers;
const read = (text) =>
  parseEntries(settingsFrom(text).engines).map(({ name, program, args }) => [name, program, ...args]);

const scan = ['Scan', '/opt/scan/scan', 'hub'];

test.each([
  ['', []],
  ['Scan=/opt/scan/scan hub', [scan]],
  ['  Scan = /opt/scan/scan \t hub ;', [scan]],
  ['"Scan=/opt/scan/scan hub"', [scan]],
  ['\'Scan="/opt/scan/scan" hub\'', [scan]],
  ['Scan=/opt/scan/scan hub, B=b', [scan, ['B', 'b']]],
  ['Scan=/opt/scan/scan hub;B=b', [scan, ['B', 'b']]],
  ['Scan=/opt/scan/scan hub\r\n\r\nB=b\r\n', [scan, ['B', 'b']]],
  ['Dragão 4.6=dragon', [['Dragão 4.6', 'dragon']]],
  [
    String.raw`K="C:\Program Files\K\new.exe" "D:\db\" \\host\x`,
    [['K', 'C:\\Program Files\\K\\new.exe', 'D:\\db\\', '\\\\host\\x']],
  ],
  [
    'K=\'/my engines/k\' --book=\'a, b\' --db="c; d" ""',
    [['K', '/my engines/k', '--book=a, b', '--db=c; d', '']],
  ],
  [
    "K=/home/o'neil/k,L=/home/o'neil/l",
    [
      ['K', "/home/o'neil/k"],
      ['L', "/home/o'neil/l"],
    ],
  ],
  ['K=k $HOME `id` && *', [['K', 'k', '$HOME', '`id`', '&&', '*']]],
])('reads %j', (text, engines) => {
  expect(read(text)).toEqual(engines);
});

test.each([
  ['/opt/scan/scan hub', 'where NAME=PROGRAM belongs'],
  ['K=k --sizes 1,2', 'with a comma or a semicolon goes in double quotes'],
  ['=k', 'has the name ""'],
  ['/opt/k --book=off', 'has the name "/opt/k --book"'],
  [`${'k'.repeat(41)}=k`, 'up to 39'],
  ['placar=k', "the computer's own"],
  ['Scan=a,SCAN=b', 'has the name "SCAN" twice'],
  ['K=', 'gives no program for K'],
  ['K="/my engines/k', 'a quote that is not closed'],
  ["K='/my engines/k", 'a quote that is not closed'],
  ['K=/no such/k', 'gives K the program /no, which was not found. A path with spaces goes in double quotes.'],
  [`K="${__dirname}"`, 'cannot be run'],
  [`K="${__filename}"`, 'cannot be run'],
])('refuses %j', (text, message) => {
  expect(() => programsOf(settingsFrom(text))).toThrow(StartupError);
  expect(() => programsOf(settingsFrom(text))).toThrow(message);
});

test('finds a program from the working folder, from the home folder and on PATH', () => {
  const { execPath } = process;
  process.env.PATH = join(execPath, '..');
  const given = [`./${relative('.', execPath)}`, `~/${relative(homedir(), execPath)}`, 'node'];
  const found = programsOf(settingsFrom(given.map((path, index) => `E${index}="${path}"`).join()));
  expect(found.map(({ program }) => program)).toEqual([execPath, execPath, execPath]);
});

test('a missing program stops the start', async () => {
  const engines = [`Node="${process.execPath}"`, 'Gone=/no/such/engine'];
  await expect(createPlacar({ port: 0, engines })).rejects.toThrow(
    'PLACAR_ENGINES gives Gone the program /no/such/engine, which was not found.',
  );
});
