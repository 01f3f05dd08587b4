// Whether analysis finds planted losing moves, how long it takes on a real server, and what it costs rolls beside it.
import { setTimeout as sleep } from 'node:timers/promises';
import { judgements } from '../../dist/games/checkers/analysis/rules/judgement.js';
import { reviewMove, storyAfter } from '../../dist/games/checkers/analysis/rules/review.js';
import { ownSearcher, remembering } from '../../dist/games/checkers/analysis/searchers.js';
import { analysisEffort } from '../../dist/games/checkers/computer/levels.js';
import { think } from '../../dist/games/checkers/computer/search/think.js';
import {
  legalMoves,
  makeFen,
  makePdn,
  notation,
  variants,
} from '../../dist/games/checkers/match/rules/index.js';
import { positionAfter } from '../../dist/games/checkers/match/rules/match.js';
import { post, withPlacar } from '../placar.js';
import { plantedGame, selfPlay } from './planted.js';
import { rollsKeepUp } from './rolls.js';

const clubVariants = ['INTERNATIONAL', 'ENGLISH', 'BRAZILIAN', 'RUSSIAN'];

const positionAt = (game, ply) => positionAfter({ ...game, moves: game.moves.slice(0, ply) });
const hasChoice = (game, ply) => legalMoves(variants[game.variant], positionAt(game, ply)).length > 1;

async function reviewsOf(game, effort) {
  const search = remembering(ownSearcher(think), effort);
  const reviews = [];
  for (const move of game.moves) reviews.push(await reviewMove(storyAfter(game, reviews), move, search));
  return reviews;
}

const tally = (moves) =>
  `${moves.filter(({ judgement }) => judgement).length} of ${moves.length} (${judgements
    .map((each) => `${moves.filter(({ judgement }) => judgement === each).length} ${each.toLowerCase()}`)
    .join(', ')})`;

async function marks(games = 50, nodes = analysisEffort.nodes) {
  const moves = { planted: [], only: [], other: [] };
  for (let seed = 1; moves.planted.length < games; seed++) {
    const { game, planted } = plantedGame(clubVariants[moves.planted.length % clubVariants.length], seed);
    if (planted === undefined) continue;
    const reviews = await reviewsOf(game, { ...analysisEffort, nodes });
    for (const [ply, { mark }] of reviews.entries())
      moves[ply === planted ? 'planted' : hasChoice(game, ply) ? 'other' : 'only'].push({ ...mark });
    if (reviews[planted].mark) continue;
    const fen = makeFen(variants[game.variant], positionAt(game, planted));
    console.log(
      `Missed ${notation(game.moves[planted])} in ${game.variant} ${fen}, scored ${reviews[planted].played.score}`,
    );
  }
  const needed = Math.ceil(0.9 * games);
  console.log(`Planted moves marked: ${tally(moves.planted)}, at least ${needed}`);
  console.log(`Only moves marked: ${tally(moves.only)}, at most 0`);
  console.log(`The level-5 players' other moves marked: ${tally(moves.other)}`);
  const marked = (list) => list.filter(({ judgement }) => judgement).length;
  return marked(moves.planted) >= needed && marked(moves.only) === 0;
}

function gameOf(plies) {
  for (let seed = 1; ; seed++) {
    const game = selfPlay('INTERNATIONAL', seed);
    if (game.moves.length >= plies) return { ...game, moves: game.moves.slice(0, plies) };
  }
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function speed(plies = 80, roundMs = undefined) {
  const game = gameOf(plies);
  const choices = [...game.moves.keys()]
    .filter((ply) => hasChoice(game, ply))
    .slice(0, Math.ceil((30 * plies) / 80));
  return withPlacar(async ({ url }) => {
    const pdn = makePdn({ ...game, end: null, black: {}, white: {}, tags: [] });
    const { importPdn } = await post(
      url,
      `mutation { importPdn(pdn: ${JSON.stringify(pdn)}) { matches { id } } }`,
    );
    const [{ id }] = importPdn.matches;
    const call = (name) => post(url, `mutation { ${name}(match: "${id}") { id } }`);
    const analyse = async (givenUp = () => false) => {
      await call('analyseMatch');
      const look = `{ match(id: "${id}") { analysis { finished } } }`;
      while (!givenUp() && !(await post(url, look)).match.analysis.finished) await sleep(100);
      await call('removeAnalysis');
    };
    const whileAnalysing = async (_url, measure) => {
      let done = false;
      const keepBusy = async () => {
        while (!done) await analyse(() => done);
      };
      return (await Promise.all([measure().finally(() => (done = true)), keepBusy()]))[0];
    };

    const moving = await secondsOf(async () => {
      for (const ply of choices)
        await post(url, `{ match(id: "${id}") { positionAt(ply: ${ply}) { bestMove(level: 8) { to } } } }`);
    });
    const analysing = await secondsOf(analyse);
    console.log(
      `${plies} plies analysed in ${analysing.toFixed(1)} s, ${choices.length} level-8 moves in ${moving.toFixed(1)} s: ${(analysing / moving).toFixed(2)} of their time (at most 1)`,
    );
    return (await rollsKeepUp(url, 'an analysis', whileAnalysing, roundMs)) && analysing <= moving;
  });
}

/** `analysis marks GAMES NODES` and `analysis speed PLIES ROUND_MS` run one half. */
export async function run(only, ...numbers) {
  const halves = { marks, speed };
  if (only && !(only in halves)) throw new Error(`Choose marks or speed, not ${only}.`);
  let passed = true;
  for (const half of only ? [only] : Object.keys(halves))
    passed = (await halves[half](...numbers.map(Number))) && passed;
  return passed;
}
