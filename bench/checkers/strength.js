// ENGLISH games against the alpha-beta of rapid-draughts, at equal CPU time for each move.
import { DraughtsPlayer } from 'rapid-draughts';
import { EnglishDraughts, EnglishDraughtsComputerFactory } from 'rapid-draughts/english';
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import { cpuMs, movesIn, placar, series, timed } from './referee.js';

const msPerMove = 15;
const { adapter } = EnglishDraughts.setup();

function theirGame({ cells, turn }) {
  const squaresOf = (letters) =>
    [...cells].reduce((bits, cell, origin) => {
      const bit = adapter.toEngineMove({ origin, destination: origin, captures: [] }).origin;
      return letters.includes(cell) ? bits + bit : bits;
    }, 0);
  return EnglishDraughts.setup({
    player: turn === 'BLACK' ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { dark: squaresOf('bB'), light: squaresOf('wW'), king: squaresOf('BW') },
  });
}

/** It takes only a depth, so it goes deeper while under half its time, and may always finish a pass. */
async function rapid(match) {
  const game = theirGame(match.position);
  const start = cpuMs();
  let choice;
  for (let maxDepth = 1; maxDepth <= 40 && (!choice || cpuMs() - start < msPerMove / 2); maxDepth++) {
    choice = await EnglishDraughtsComputerFactory.alphaBeta({ maxDepth })(game);
  }
  const name = (index) => String(index + 1);
  const meant = movesIn(match).filter(
    ({ from, captured }) =>
      from === name(choice.origin) && choice.captures.every((index) => captured.includes(name(index))),
  );
  // Where it ends a circular capture early, the capture is finished for it.
  return meant.find(({ to }) => to === name(choice.destination)) ?? meant[0];
}

export async function run(games = 100) {
  const theirs = timed(rapid);
  const ours = timed((match) =>
    placar(match, { ...effortAt(8), ms: Math.min(msPerMove, theirs.mean() || msPerMove) }),
  );
  const { score, text } = await series('ENGLISH', Number(games), ours.play, theirs.play);
  console.log(`Against rapid-draughts: ${text} (at least 75%)`);
  console.log(
    `A move took Placar ${ours.mean().toFixed(1)} ms, and rapid-draughts ${theirs.mean().toFixed(1)} ms`,
  );
  return score >= 0.75;
}
