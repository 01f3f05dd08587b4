// This search against that of another checkout, which has been built, at equal CPU time for each move.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import { questionAbout } from '../../dist/games/checkers/computer/question.js';
import { cpuMs, placar, series, timed } from './referee.js';

export async function run(
  checkout,
  variants = 'ENGLISH,BRAZILIAN,RUSSIAN,INTERNATIONAL',
  games = 200,
  ms = 50,
) {
  const { think } = await import(
    pathToFileURL(resolve(checkout, 'dist/games/checkers/computer/search/think.js'))
  );
  const effort = { ...effortAt(8), ms: Number(ms) };
  let ahead = true;
  for (const variant of variants.split(',')) {
    const ours = timed((match) => placar(match, effort));
    const theirs = timed((match) => think(questionAbout(match, effort), cpuMs).move);
    const { score, text } = await series(variant, Number(games), ours.play, theirs.play);
    console.log(
      `${variant}: ${text}, at ${ours.mean().toFixed(1)} ms a move against ${theirs.mean().toFixed(1)}`,
    );
    ahead &&= score > 0.5;
  }
  return ahead;
}
