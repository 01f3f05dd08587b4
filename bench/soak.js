// Steady load, to see whether memory stays flat: npm run bench:soak -- [minutes]
import { setTimeout as sleep } from 'node:timers/promises';
import { overHttp, overRest, overSocket } from './clients/placar.js';
import { median, metric, withPlacar } from './placar.js';
import { figure, printTable, printTargets } from './report.js';
import { Lane } from './work/lane.js';

const minutes = Number(process.argv[2] ?? 10);
const drivers = [overSocket, overRest, overHttp];
const rollEveryMs = 125;
const rollsForEachLane = 500;

await withPlacar(async ({ url }) => {
  let [running, rolls] = [true, 0];
  // Lanes and their sockets come and go, as parties do.
  const loops = Array.from({ length: 64 }, async (_, number) => {
    while (running) {
      const lane = await Lane.open(drivers[number % drivers.length], url, { screens: 2, number });
      for (; running && lane.rolls < rollsForEachLane; rolls++)
        await Promise.all([lane.play(), sleep(rollEveryMs)]);
      lane.close();
    }
  });

  const rows = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const [resident, heap] = [[], []];
    for (let sample = 0; sample < 30; sample++) {
      await sleep(2000);
      resident.push((await metric(url, 'process_resident_memory_bytes')) / 1e6);
      heap.push((await metric(url, 'nodejs_heap_size_used_bytes')) / 1e6);
    }
    rows.push({ minute, rolls, resident: median(resident), heap: Math.min(...heap) });
  }
  running = false;
  await Promise.all(loops);

  printTable(
    ['minute', 'commands so far', 'resident MB', 'least heap MB'],
    rows.map((row) => [row.minute, figure(row.rolls), figure(row.resident), figure(row.heap)]),
  );
  const [warm, last] = [rows[Math.min(2, rows.length - 1)], rows.at(-1)];
  printTargets([
    [`resident memory, last minute to minute ${warm.minute}`, last.resident / warm.resident, 'at most', 1.1],
  ]);
});
