// INTERNATIONAL games against Scan 2.0, which speaks version 1 of the Hub protocol. It has no book and no endgame tables.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { effortAt } from '../../dist/games/checkers/computer/levels.js';
import { questionAbout } from '../../dist/games/checkers/computer/question.js';
import { movesIn, placar, series } from './referee.js';

const settings = { book: false, 'bb-size': 0, threads: 1, 'tt-size': 20 };

async function start(program, folder) {
  const child = spawn(program, ['hub'], { cwd: folder, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`);
    for (;;) {
      const { value = 'error: it has ended' } = await lines.next();
      if (value.startsWith('error')) throw new Error(`Scan says ${value}`);
      if (value.startsWith(answer)) return value.split(' ')[1];
    }
  }
  await ask(['hub'], 'wait');
  await ask([...Object.entries(settings).map((pair) => `set ${pair.join(' ')}`), 'init'], 'ready');
  return { ask, stop: () => child.stdin.end() };
}

const written = ({ from, to, captured }) =>
  captured.length > 0 ? [from, to, ...captured.toSorted((a, b) => a - b)].join('x') : `${from}-${to}`;

/** It is told the latest king moves, so that it sees repetitions. */
async function moveOf(scan, match, limit) {
  const { earlier } = questionAbout(match, {});
  const [{ turn, cells } = match.position] = earlier;
  const moves = match.moves.slice(match.moves.length - earlier.length).map((move) => `move ${written(move)}`);
  const chosen = await scan.ask(
    [`pos ${turn[0].toLowerCase()}${cells.replaceAll('.', 'e')}`, ...moves, limit, 'go'],
    'move',
  );
  return movesIn(match).find((move) => written(move) === chosen);
}

/** Without `ms`, level 8 meets Scan at depth 8. With it, each has so long for a move. */
export async function run(program, folder, games = 100, ms = undefined) {
  const scan = await start(program, folder);
  const effort = ms ? { ...effortAt(8), ms: Number(ms) } : effortAt(8);
  const limit = ms ? `time ${ms}` : 'depth 8';
  const { score, text } = await series(
    'INTERNATIONAL',
    Number(games),
    (match) => placar(match, effort),
    (match) => moveOf(scan, match, limit),
  ).finally(scan.stop);
  console.log(
    `Against Scan 2.0 at ${ms ? `${ms} ms a move` : 'depth 8'}: ${text}${ms ? '' : ' (at least 65%)'}`,
  );
  return ms !== undefined || score >= 0.65;
}
