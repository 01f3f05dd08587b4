import { InvalidArgumentError, program } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { summary } from './summary.js';
import { Trial } from './trial.js';

const atLeast = (least) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
};

const options = program
  .name('npm run chaos --')
  .description(
    "Plays all three games, league nights, two front desks, club evenings and a developer's tables on a cluster on loopback while breaking it, then checks the history.",
  )
  .option('--seed <number>', 'decides the faults and the play', atLeast(0), Date.now() % 1e6)
  .option('--faults <count>', 'the least number of faults', atLeast(1), 200)
  .option('--commands <count>', 'the least number of commands', atLeast(1), 100_000)
  .option('--nodes <count>', 'how many Placar nodes', atLeast(2), 2)
  .option('--seconds <count>', 'stop play after this long, whatever it has reached', atLeast(1), 1800)
  .option('--acknowledge-early', 'run a copy of the server that does not wait for commits, which must fail')
  .option('--drop-tasks', 'run a copy of the server that fails to store one task in five, which must fail')
  .option(
    '--drop-corrections',
    'run a copy of the server whose lanes keep corrections from their leagues, which must fail',
  )
  .option(
    '--keep-pairs',
    'run a copy of the server that leaves a dismissed meeting on its pair, which must fail',
  )
  .option('--arrange-twice', 'run a copy of the server that makes two matches for a board, which must fail')
  .option(
    '--announce-twice',
    'run a copy of the server that puts each result in the feed twice, which must fail',
  )
  .option('--seat-twice', 'run a copy of the server that seats a waiting party again, which must fail')
  .option('--double-book', 'run a copy of the server that lets reservations overlap, which must fail')
  .option('--end-twice', 'run a copy of the server that ends a restored visit again, which must fail')
  .option('--share-seats', 'run a copy of the server that gives a taken seat away, which must fail')
  .option('--join-twice', 'run a copy of the server that seats a repeated quick match again, which must fail')
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'placar-chaos-'));
const trial = new Trial(folder, options);
let ending;

/** A run that failed keeps its folder. */
function end(status, failure) {
  ending ??= (async () => {
    if (failure) console.error(failure, `\nThe logs are in ${folder}`);
    await trial.stop();
    if (!failure) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    process.exit(status);
  })();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => end(128 + constants.signals[signal]));
process.on('uncaughtException', (error) => end(2, error));

console.log(
  `Seed ${options.seed}: ${options.faults} faults and ${options.commands} commands on ${options.nodes} nodes`,
);
const { stored, violations } = await trial.run();
console.log(`\n${summary(trial.history, stored, violations)}`);
if (violations.length > 0) {
  writeFileSync(join(folder, 'history.json'), JSON.stringify({ violations, ...trial.history }));
  end(1, `Seed ${options.seed} broke a guarantee.`);
} else if (trial.history.commands.length < options.commands || trial.history.faults.length < options.faults) {
  end(
    1,
    `The run fell short of its faults or commands in ${options.seconds} s. Ask for fewer, or raise --seconds.`,
  );
} else {
  end(0);
}
