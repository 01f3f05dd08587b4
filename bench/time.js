// Whose processor time a roll takes, on Placar and on the floor: npm run bench:time. It reads Linux's /proc.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { bareWs } from './clients/peers.js';
import { overSocket } from './clients/placar.js';
import { median, startPlacar, startServer, withDatabase } from './placar.js';
import { figure, printTable } from './report.js';
import { clock, mongodOf } from './work/clock.js';
import { openLanes } from './work/measures.js';

const [rounds, warmUpMs, measuredMs] = [3, 5000, 10_000];
const floor = fileURLToPath(new URL('peers/floor.js', import.meta.url));

const servers = {
  Placar: { driver: overSocket, start: startPlacar },
  'the floor': { driver: bareWs, start: (DATABASE_URL) => startServer([floor], { DATABASE_URL }) },
};

function clocks(server, mongod) {
  const main = clock(`${server}/task/${server}`).time;
  const prisma = readdirSync(`/proc/${server}/task`)
    .map((thread) => clock(`${server}/task/${thread}`))
    .reduce((sum, { name, time }) => sum + (name.startsWith('tokio') ? time : 0), 0);
  return {
    "The server's JavaScript": main,
    "V8's threads, mostly its garbage collector": clock(server).time - main - prisma,
    "Prisma's engine": prisma,
    mongod: clock(mongod).time,
    'The load generator': clock(process.pid).time,
  };
}

/** Microseconds for each roll, by who spends them. */
async function measure({ driver, start }, count, databaseUrl, mongod) {
  const server = await start(databaseUrl);
  try {
    const lanes = await openLanes(driver, server.url, count);
    const rolls = () => lanes.reduce((sum, lane) => sum + lane.rolls, 0);
    let running = true;
    const loops = Promise.all(
      lanes.map(async (lane) => {
        while (running) await lane.play();
        lane.close();
      }),
    );
    await Promise.race([loops, sleep(warmUpMs)]);
    const [before, rolled] = [clocks(server.pid, mongod), rolls()];
    await Promise.race([loops, sleep(measuredMs)]);
    const times = Object.entries(clocks(server.pid, mongod)).map(([who, time]) => [
      who,
      (time - before[who]) / (rolls() - rolled),
    ]);
    running = false;
    await loops;
    return { ...Object.fromEntries(times), Together: times.reduce((sum, [, time]) => sum + time, 0) };
  } finally {
    await server.stop();
  }
}

const columns = [64, 512].flatMap((count) => Object.keys(servers).map((name) => ({ name, count, runs: [] })));
await withDatabase(async (databaseUrl) => {
  const mongod = await mongodOf(databaseUrl);
  for (let round = 1; round <= rounds; round++)
    for (const { name, count, runs } of round % 2 ? columns : columns.toReversed())
      runs.push(await measure(servers[name], count, databaseUrl, mongod));
});

printTable(
  ['µs for a roll', ...columns.map(({ name, count }) => `${name}, ${count} lanes`)],
  Object.keys(columns[0].runs[0]).map((who) => [
    who,
    ...columns.map(({ runs }) => figure(median(runs.map((run) => run[who])))),
  ]),
);
