// What one part of Placar costs or gains: npm run bench:worth [-- [--runs NUMBER] NAME...]
// Placar runs beside a copy that lacks the part. They take the load in turn, in slices so short that a shared machine treats them alike.
// Speed is work for each second of processor time, the server's and its mongod's, which is steadier than a rate.
// With --beside FOLDER, it runs beside the Placar that is built there instead.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { patchedBuild } from '../chaos/cluster/build-copy.js';
import { overRest, overSocket } from './clients/placar.js';
import { bin, median, startPlacar, withDatabase } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import { clock, mongodOf } from './work/clock.js';
import { Lane } from './work/lane.js';
import { openLanes, rollsPerSecond } from './work/measures.js';

const [warmUps, slices, sliceMs] = [5, 24, 1000];
/** Long enough for the feed to catch up, so that no server's work falls in the other's slice. */
const restMs = 250;
const rebuildsEach = 6;

const rolls = (driver) => steps((url) => openLanes(driver, url, 64));
const deliveries = steps(async (url) => [await Lane.open(overSocket, url, { screens: 1000 })]);

const withoutWireForm = [
  'database/journal/raw-command.js',
  "({ $type: 'Json', value: JSON.stringify(command) })",
  'command',
];

const parts = {
  results: {
    what: 'Rolls with the feed of results, to rolls without',
    patch: ['engine/step.js', 'kind.results?.(step)', 'undefined'],
    measure: rolls(overSocket),
    least: 0.95,
  },
  prototypes: {
    what: "Rolls over REST with Express's prototypes from birth, to those without",
    patch: ['server/express-server.js', 'Object.assign(app, {', 'false && ({'],
    measure: rolls(overRest),
    least: 1.05,
  },
  gap: {
    what: 'Rolls with a gap between transactions in a crowd, to those without',
    patch: ['engine/write/committer.js', 'transactionGapMs = 80', 'transactionGapMs = 0'],
    measure: rolls(overSocket),
    least: 1,
  },
  transactions: {
    what: 'Rolls with rows in transactions, to rows written after their events with no guarantee',
    patch: [
      'database/journal/prisma-journal.js',
      'await prisma.$transaction(writes);',
      'await this.insert(entries); await Promise.all(writes.slice(1));',
    ],
    measure: rolls(overSocket),
    least: 0.95,
  },
  rows: {
    what: 'Rolls with history, tasks and results, to rolls with none',
    patch: ['engine/write/round.js', 'rows: [...left.rows,', 'rows: true ? [] : [...left.rows,'],
    measure: rolls(overSocket),
    least: 0.75,
  },
  young: {
    what: "Rolls with V8's own young generation, to one of 64 MB",
    flags: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    measure: rolls(overSocket),
    least: 0.95,
  },
  'wire-rolls': {
    what: "Rolls with writes in Prisma's wire form, to those without",
    patch: withoutWireForm,
    measure: rolls(overSocket),
    least: 1,
  },
  'wire-rebuild': {
    what: "The speed of a rebuild with writes in Prisma's wire form, to one without",
    patch: withoutWireForm,
    measure: rebuilds,
    least: 1.1,
  },
};

const ofAnotherBuild = {
  rolls: { what: "Rolls, to the other Placar's", measure: rolls(overSocket), least: 0.9 },
  deliveries: { what: "Deliveries, to the other Placar's", measure: deliveries, least: 0.9 },
};

const inTurn = (turn) => (turn % 2 ? [0, 1] : [1, 0]);

/** Adds the steps of one slice, and the processor time that they took, to a side's. */
async function slice({ lanes, processes }, sums) {
  const spent = () => processes.reduce((sum, pid) => sum + clock(pid).time, 0);
  const [start, before] = [performance.now(), spent()];
  await Promise.all(
    lanes.map(async (lane) => {
      for (; performance.now() < start + sliceMs; sums.steps++) await lane.play();
    }),
  );
  await sleep(restMs);
  sums.time += spent() - before;
}

function steps(open) {
  return async (programs, databaseUrls, flags) => {
    const servers = await Promise.all(
      programs.map((program, side) => startPlacar(databaseUrls[side], side === 1 ? flags : [], program)),
    );
    try {
      const sides = await Promise.all(
        servers.map(async ({ url, pid }, side) => ({
          lanes: await open(url),
          processes: [pid, await mongodOf(databaseUrls[side])],
        })),
      );
      const [warming, ...sums] = [0, 1, 2].map(() => ({ steps: 0, time: 0 }));
      for (let turn = -warmUps; turn < slices; turn++)
        for (const side of inTurn(turn)) await slice(sides[side], turn < 0 ? warming : sums[side]);
      for (const lane of sides.flatMap(({ lanes }) => lanes)) lane.close();
      const [own, other] = sums.map(({ steps, time }) => steps / time);
      return own / other;
    } finally {
      await Promise.all(servers.map(({ stop }) => stop()));
    }
  };
}

/** Both rebuild what 30 s of bowling stored. */
async function rebuilds(programs, [databaseUrl]) {
  const server = await startPlacar(databaseUrl);
  await rollsPerSecond(overSocket, server.url, { warmUp: 0, seconds: 30 }).finally(server.stop);
  const env = { ...process.env, NODE_ENV: 'production', DATABASE_URL: databaseUrl };
  const times = [0, 0];
  for (let turn = 0; turn < rebuildsEach; turn++)
    for (const side of inTurn(turn)) {
      const start = performance.now();
      execFileSync(process.execPath, [programs[side], 'rebuild'], { env, stdio: 'pipe' });
      times[side] += performance.now() - start;
    }
  return times[1] / times[0];
}

async function compare({ patch, flags, measure }, beside) {
  const folder = mkdtempSync(join(tmpdir(), 'placar-bench-'));
  try {
    const programs = beside
      ? [bin, resolve(beside, 'bin/placar.js')]
      : [patchedBuild(join(folder, 'with'), []), patchedBuild(join(folder, 'without'), patch ? [patch] : [])];
    // On one mongod, each server's change stream would read the other's writes.
    return await withDatabase((one) => withDatabase((other) => measure(programs, [one, other], flags)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '1' }, beside: { type: 'string' } },
  allowPositionals: true,
});
const offered = values.beside ? ofAnotherBuild : parts;
const names = positionals.length > 0 ? positionals : Object.keys(offered);
if (!/^[1-9]\d*$/.test(values.runs) || !names.every((name) => Object.hasOwn(offered, name))) {
  console.error(`Give --runs a number from 1, and name any of: ${Object.keys(offered).join(', ')}.`);
  process.exit(1);
}

// The runs of one part are spread out, so that a slow spell of the machine does not fall on them all.
const ratios = new Map(names.map((name) => [name, []]));
for (let run = 1; run <= Number(values.runs); run++)
  for (const [name, found] of ratios) {
    found.push(await compare(offered[name], values.beside));
    console.error(`${name}, run ${run}: ${figure(found.at(-1))}`);
  }
printTable(
  ['part', 'the ratio of each run'],
  [...ratios].map(([name, found]) => [name, found.map(figure).join(', ')]),
);
printTargets(
  [...ratios].map(([name, found]) => [offered[name].what, median(found), 'at least', offered[name].least]),
);
