// What one part of Placar costs or gains: npm run bench:worth [-- NAME]
// Placar runs beside a copy that lacks the part. They take the load in turn, in slices so short that a shared machine treats them alike.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { patchedBuild } from '../chaos/cluster/build-copy.js';
import { overRest, overSocket } from './clients/placar.js';
import { renamed, startPlacar, withDatabase } from './placar.js';
import { printTargets } from './report.js';
import { Lane } from './work/lane.js';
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
  descriptor: {
    what: "Deliveries written to a socket's descriptor, to those through its stream",
    patch: ['server/sockets/outlet.js', 'descriptor < 0', 'true'],
    open: async (url) => [await Lane.open(overSocket, url, { screens: 1000 })],
    least: 1.05,
  },
  prototypes: {
    what: "Rolls over REST with Express's prototypes from birth, to those without",
    patch: ['server/express-server.js', 'Object.assign(app, {', 'false && ({'],
    open: rolls(overRest),
    least: 1.05,
  },
  together: {
    what: "Rolls with a turn's messages started together, to those started one by one",
    patch: ['server/end-of-turn.js', 'if (gathered.push(work) > 1)', 'if (work() ?? true)'],
    open: rolls(overSocket),
    least: 1,
  },
  resting: {
    what: 'Rolls on a lone node that rests its change stream, to those on one that does not',
    patch: [
      'database/journal/journal-follower.js',
      'else if (await bounded(this.node.busyAlone()))',
      'else if (false)',
    ],
    // A change stream reads all that its server writes, so in a shared one it would slow both sides.
    apart: true,
    open: rolls(overSocket),
    least: 1,
  },
  gap: {
    what: 'Rolls with a gap between transactions in a crowd, to those without',
    patch: ['engine/write/committer.js', 'transactionGapMs = 40', 'transactionGapMs = 0'],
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

async function compare({ patch, open }, databaseUrls) {
  const folder = mkdtempSync(join(tmpdir(), 'placar-bench-'));
  const programs = [patchedBuild(join(folder, 'with'), []), patchedBuild(join(folder, 'without'), [patch])];
  const servers = await Promise.all(
    programs.map((program, index) => startPlacar(renamed(databaseUrls[index], `worth${index}`), [], program)),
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

const measure = (part) =>
  withDatabase((url) =>
    part.apart ? withDatabase((other) => compare(part, [url, other])) : compare(part, [url, url]),
  );

const asked = process.argv.slice(2);
const targets = [];
for (const [name, part] of Object.entries(parts))
  if (asked.length === 0 || asked.includes(name))
    targets.push([part.what, await measure(part), 'at least', part.least]);
printTargets(targets);
