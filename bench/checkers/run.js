// Runs every checkers benchmark, or the one named with its arguments. It fails if a target is missed.
import { cpus, loadavg } from 'node:os';

const parts = ['perft', 'strength', 'levels', 'rolls', 'analysis'];
/** These need an opponent from elsewhere, so they run only when named. */
const withOpponent = ['other-build', 'scan'];
const [only, ...args] = process.argv.slice(2);
if (only && ![...parts, ...withOpponent].includes(only)) {
  console.error(`There is no benchmark ${only}. Choose from ${[...parts, ...withOpponent].join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`,
);
for (const part of only ? [only] : parts) {
  const { run } = await import(`./${part}.js`);
  if (!(await run(...args))) process.exitCode = 1;
}
