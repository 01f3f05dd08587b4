import { constants, setPriority } from 'node:os';

/** For a worker thread, so that its work leaves the cores to games in play. */
export function giveWay(): void {
  // Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole server.
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server runs lower than that already, or may not change it. The work is done all the same.
  }
}
