// What each `Thread` runs.
import { setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';

const { file, name, priority } = workerData as { file: string; name: string; priority: number };

try {
  // Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole server.
  if (process.platform === 'linux') setPriority(priority);
} catch {
  // The server runs lower than that already, or may not change it. The work is done all the same.
}

const work = Reflect.get((await import(file)) as object, name) as (input: unknown) => unknown;
parentPort?.on('message', (input) => parentPort?.postMessage(work(input)));
