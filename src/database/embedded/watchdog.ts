import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { built } from '#built.ts';

const builtWatchdog = fileURLToPath(built('database/embedded/watchdog-main.js'));

/** Ends process `pid`, as `endProcess` does, when this one ends. Gives the function that calls that off. */
export function terminateWithThisProcess(pid: number, port = 0, password = ''): () => void {
  const watchdog = spawn(process.execPath, [builtWatchdog, String(pid), String(port)], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    // Other users can read a process's arguments, but not its environment.
    env: { ...process.env, NODE_OPTIONS: '', MONGOD_PASSWORD: password },
  });
  // Without a watchdog, the next start on the folder stops what was left behind.
  watchdog.on('error', () => undefined);
  return () => void watchdog.kill('SIGKILL');
}
