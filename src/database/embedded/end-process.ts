import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from './process-state.ts';

/** How long a process has to end by itself. A mongod that is then killed recovers from its journal. */
export const ENDS_WITHIN_MS = 10_000;

/** Sends the `shutdown` command to the MongoDB at `port`, once that has shown that it is process `pid`. */
export async function askToShutDown(pid: number, port: number, password?: string): Promise<void> {
  try {
    // Loaded late, so that a watchdog does not hold the driver in memory while it waits.
    const { adminCommand } = await import('./admin-command.ts');
    if (Number((await adminCommand(port, { serverStatus: 1 }, password)).pid) !== pid) return;
    await adminCommand(port, { shutdown: 1, force: true, timeoutSecs: 0 }, password);
  } catch {
    // It hangs up when it obeys, so only its end tells whether it did.
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended meanwhile.
  }
}

/** Asks a process to end, and kills it if it does not. `port` and `password` are the way in, if it is a MongoDB. */
export async function endProcess(pid: number, port?: number, password?: string): Promise<void> {
  // On Windows every signal kills at once.
  if (process.platform === 'win32' && port) void askToShutDown(pid, port, password);
  else {
    signal(pid, 'SIGTERM');
    // A suspended process sees no other signal until it runs again.
    signal(pid, 'SIGCONT');
  }
  const deadline = performance.now() + ENDS_WITHIN_MS;
  while (isRunning(pid) && performance.now() < deadline) await sleep(25);
  if (isRunning(pid)) signal(pid, 'SIGKILL');
}
