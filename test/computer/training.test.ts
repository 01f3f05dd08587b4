import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** The scripts import the build, so they run in a process of their own. `body` returns JSON. */
async function run(body) {
  const script = `
    import { hash } from 'node:crypto';
    import { LearnedEvaluation } from './dist/games/checkers/computer/evaluation/learned.js';
    import { endingsOf } from './dist/games/checkers/computer/knowledge.js';
    import { AlphaBeta } from './dist/games/checkers/computer/search/alpha-beta.js';
    import { TranspositionTable } from './dist/games/checkers/computer/search/transposition-table.js';
    import { russian } from './dist/games/checkers/match/rules/index.js';
    import { learnWeights } from './train/learn-weights.js';
    import { Model } from './train/model.js';
    import { selfPlay } from './train/self-play.js';
    import { solveEndings } from './train/solve-endings.js';
    const endings = endingsOf('RUSSIAN');
    console.log(JSON.stringify((() => { ${body} })()));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script]);
  return JSON.parse(stdout);
}

test.concurrent('the solver makes the shipped tables of three pieces again', async () => {
  const same = await run(`
    return solveEndings(russian, 3).map(({ material, table }) => endings(material).equals(table));`);
  expect(same).toEqual(Array(16).fill(true));
});

test.concurrent('the same seed gives the same weights, and another gives others', async () => {
  const [first, again, other] = await run(`
    return [1, 1, 2].map((seed) => hash('sha1', learnWeights(russian, endings, { games: 1, seed }, () => {})));`);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.concurrent('learning lessens the error, and the search judges as the model does', async () => {
  const { before, after, gap } = await run(`
    const search = new AlphaBeta(russian, new TranspositionTable(12), { endings });
    const samples = Array.from({ length: 20 }, (_, seed) => selfPlay(search, seed, 70)).flat();
    const model = new Model(russian);
    const pass = (pace) => samples.reduce((sum, sample) => sum + model.learn(sample, pace), 0);
    const before = pass(0);
    for (let each = 0; each < 10; each++) pass(1);
    const evaluation = new LearnedEvaluation(search.generator, model.weights(1000));
    const gaps = samples.map(({ position }) => {
      search.generator.position.load(position);
      evaluation.begin();
      return Math.abs(evaluation.score(0) / 1000 - Math.max(-5, Math.min(model.logit(position), 5)));
    });
    return { before, after: pass(0), gap: Math.max(...gaps) };`);
  expect(after).toBeLessThan(before / 2);
  expect(gap).toBeLessThan(0.02);
});
