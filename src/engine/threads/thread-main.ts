// What each `Thread` runs.
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';

try {
  // Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole server.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The server runs lower than that already, or may not change it. The work is done all the same.
}

const { file, name } = workerData as { file: string; name: string };
const work = Reflect.get((await import(file)) as object, name) as (input: unknown) => unknown;
parentPort?.on('message', (input) => parentPort?.postMessage(work(input)));
