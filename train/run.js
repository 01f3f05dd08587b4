// Makes the files in assets/checkers again. The same code and options give the same contents on any machine.
import { Option, program } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { hasTable, MOST_PIECES } from '../dist/games/checkers/computer/endings/numbering.js';
import { endingFile, endingsOf, weightsFile } from '../dist/games/checkers/computer/knowledge.js';
import { variants } from '../dist/games/checkers/match/rules/variant.js';
import { learnWeights } from './learn-weights.js';
import { solveEndings } from './solve-endings.js';

const usualGames = { ENGLISH: 40_000, BRAZILIAN: 50_000, RUSSIAN: 50_000, INTERNATIONAL: 70_000 };

function write(file, data) {
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, brotliCompressSync(data));
}

function whole(text) {
  if (!/^[1-9]\d*$/.test(text)) program.error(`${text} is no whole number above 0.`);
  return Number(text);
}

const { variant, only, games, seed } = program
  .name('npm run train --')
  .addOption(new Option('--variant <names...>', 'all four if left out').choices(Object.keys(usualGames)))
  .addOption(new Option('--only <part>', 'the weights need the endings').choices(['endings', 'weights']))
  .option('--games <count>', 'to learn from', whole)
  .option('--seed <number>', 'of the games', whole, 1)
  .parse()
  .opts();

for (const name of variant ?? Object.keys(usualGames)) {
  if (only !== 'weights') {
    for (const { material, table } of solveEndings(variants[name], MOST_PIECES))
      if (hasTable(material)) write(endingFile(name, material), table);
    console.log(`${name}: the endings are solved`);
  }
  if (only !== 'endings') {
    const report = ({ round, positions, error }) =>
      console.log(
        `${name}, round ${round}: ${positions} positions, and an error of ${error.toFixed(4)} on the new ones`,
      );
    const plan = { games: games ?? usualGames[name], seed };
    write(weightsFile(name), learnWeights(variants[name], endingsOf(name), plan, report));
  }
}
