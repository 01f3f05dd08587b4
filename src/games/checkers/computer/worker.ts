import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { think, type Question } from './search/think.ts';

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole server.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server runs lower than that already, or may not change it. Searching works all the same.
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(think(question)));
