// What one part of Placar costs or gains: npm run bench:worth [-- [--runs NUMBER] NAME...]
// Placar runs beside a copy that lacks the part. They take the load in turn, in slices so short that a shared machine treats them alike.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { patchedBuild } from '../chaos/cluster/build-copy.js';
import { overRest, overSocket } from './clients/placar.js';
import { median, renamed, startPlacar, withDatabase } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import { openLanes } from './work/measures.js';

const [warmUps, slices, sliceMs] = [5, 24, 1000];
/** Long enough for the feed to catch up, so that no server's work falls in the other's slice. */
const restMs = 250;

const rolls = (driver) => (url) => openLanes(driver, url, 64);

const parts = {
  results: {
    what: 'Rolls with the feed of results, to rolls without',
    patch: ['engine/step.js', 'kind.results?.(step)', 'undefined'],
    open: rolls(overSocket),
    least: 0.95,
  },
  prototypes: {
    what: "Rolls over REST with Express's prototypes from birth, to those without",
    patch: ['server/express-server.js', 'Object.assign(app, {', 'false && ({'],
    open: rolls(overRest),
    least: 1.05,
  },
  gap: {
    what: 'Rolls with a gap between transactions in a crowd, to those without',
    patch: ['engine/write/committer.js', 'transactionGapMs = 80', 'transactionGapMs = 0'],
    open: rolls(overSocket),
    least: 1,
  },
};

/** Steps a second, over one slice. */
async function slice(lanes) {
  const start = performance.now();
  let steps = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      for (; performance.now() < start + sliceMs; steps++) await lane.play();
    }),
  );
  const rate = (1000 * steps) / (performance.now() - start);
  await sleep(restMs);
  return rate;
}

async function compare({ patch, open }, databaseUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'placar-bench-'));
  const programs = [patchedBuild(join(folder, 'with'), []), patchedBuild(join(folder, 'without'), [patch])];
  const servers = await Promise.all(
    programs.map((program, index) => startPlacar(renamed(databaseUrl, `worth${index}`), [], program)),
  );
  try {
    const lanes = await Promise.all(servers.map(({ url }) => open(url)));
    const sums = [0, 0];
    for (let turn = -warmUps; turn < slices; turn++)
      for (const side of turn % 2 ? [0, 1] : [1, 0]) {
        const rate = await slice(lanes[side]);
        if (turn >= 0) sums[side] += rate;
      }
    for (const lane of lanes.flat()) lane.close();
    return sums[0] / sums[1];
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
    rmSync(folder, { recursive: true });
  }
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(parts);
if (!/^[1-9]\d*$/.test(values.runs) || !names.every((name) => Object.hasOwn(parts, name))) {
  console.error(`Give --runs a number from 1, and name any of: ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}

// The runs of one part are spread out, so that a slow spell of the machine does not fall on them all.
const ratios = new Map(names.map((name) => [name, []]));
for (let run = 1; run <= Number(values.runs); run++)
  for (const [name, found] of ratios) {
    found.push(await withDatabase((url) => compare(parts[name], url)));
    console.error(`${name}, run ${run}: ${figure(found.at(-1))}`);
  }
printTable(
  ['part', 'the ratio of each run'],
  [...ratios].map(([name, found]) => [name, found.map(figure).join(', ')]),
);
printTargets(
  [...ratios].map(([name, found]) => [parts[name].what, median(found), 'at least', parts[name].least]),
);
