// An engine that speaks the Hub protocol, well or badly: node engine.js FOLDER MODE...
// Its nth process takes the nth mode, or the last. Each leaves FOLDER/N.jsonl, with how it was started and what it heard.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { legalMoves } from '../../dist/games/checkers/match/rules/moves/legal-moves.js';
import { applyMove } from '../../dist/games/checkers/match/rules/position.js';
import { international } from '../../dist/games/checkers/match/rules/variant.js';

const [folder, ...modes] = process.argv.slice(2);
const number = readdirSync(folder).filter((name) => name.endsWith('.jsonl')).length;
const mode = modes[Math.min(number, modes.length - 1)];
const note = (entry) => appendFileSync(join(folder, `${number}.jsonl`), `${JSON.stringify(entry)}\n`);
const say = (line) => process.stdout.write(line + (mode === 'babble' ? '\r\n' : '\n'));
const written = ({ from, to, captured }) =>
  captured.length > 0 ? [from, to, ...captured.toReversed()].join('x') : `${from}-${to}`;

let helper;
if (mode === 'stubborn') {
  process.on('SIGTERM', () => undefined);
  setInterval(() => undefined, 1000);
  helper = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'inherit' }).pid;
}
note({ pid: process.pid, helper, cwd: process.cwd(), env: process.env, priority: getPriority() });

let position;
let thinking = false;
let searches = 0;

function setUp(line) {
  const [, turn, cells, moves] = /^pos pos=([WB])([wbWBe]{50})(?: moves="(.*)")?$/.exec(line);
  position = { turn: turn === 'W' ? 'WHITE' : 'BLACK', cells: cells.replaceAll('e', '.') };
  for (const text of moves?.split(' ') ?? []) {
    const move = legalMoves(international, position).find((each) => written(each) === text);
    position = applyMove(international, position, move);
  }
}

/** The men that the side to move is ahead by once every capture has been made, with the moves that lead there. */
function look(from, plies) {
  const moves = legalMoves(international, from);
  if (moves.length === 0) return { score: -100, line: [] };
  const lead = from.cells.replace(/[^w]/gi, '').length - from.cells.replace(/[^b]/gi, '').length;
  if (plies <= 0 && moves[0].captured.length === 0)
    return { score: from.turn === 'WHITE' ? lead : -lead, line: [] };
  const tried = moves.map((move) => {
    const { score, line } = look(applyMove(international, from, move), plies - 1);
    return { score: -score, line: [move, ...line] };
  });
  return tried.sort((a, b) => b.score - a.score)[0];
}

function answer() {
  thinking = false;
  const { score, line } = look(position, 1);
  const pv = line.map(written).join(' ');
  if (mode !== 'scoreless') say(`info depth=7 score=${score.toFixed(2)} pv="${pv}"`);
  say(
    mode === 'babble'
      ? `  done  note="move=1-2"  move="${written(line[0])}" sure`
      : `done move=${written(line[0])}`,
  );
}

function go() {
  if (mode === 'babble') {
    for (const line of ['', 'hello "there', 'info pv="9-9 what" score=', 'error message="done move=1-2"'])
      say(line);
    process.stderr.write('x'.repeat(200_000));
  }
  if (mode === 'die') process.stderr.write('out of cheese\n', () => process.exit(3));
  else if (mode === 'illegal') say('done move=1-50');
  else if (mode === 'flood') setInterval(() => say('info nodes=1\n'.repeat(10_000)), 1);
  else if (mode === 'long-line') process.stdout.write('x'.repeat(20_000));
  else if (mode === 'slow') thinking = true;
  else if (mode === 'held' || (mode === 'tiring' && ++searches > 2)) held();
  else if (mode !== 'hang' && mode !== 'stubborn') answer();
}

/** Answers once the test has made FOLDER/release. */
const held = () => (existsSync(join(folder, 'release')) ? answer() : setTimeout(held, 10).unref());

for await (const line of createInterface({ input: process.stdin })) {
  note(line);
  const [command] = line.split(' ');
  if (command === 'hub' && mode !== 'mute')
    say('id name="Test engine"\nparam name=book value=false type=bool\nwait');
  if (command === 'init') say('loading\nready');
  if (command === 'pos') setUp(line);
  if (command === 'go') go();
  if (command === 'stop' && thinking) answer();
  if (command === 'quit' && mode !== 'stubborn') process.exit(0);
}
