import { spawn } from 'node:child_process';

// The system closes the pipe however this process ends, SIGKILL included.
const WATCHDOG = `process.stdin.resume().on('close', () => process.kill(Number(process.argv[1])))`;

/** Sends SIGTERM to `pid` when this process ends. Gives the function that calls that off. */
export function terminateWithThisProcess(pid: number): () => void {
  const watchdog = spawn(process.execPath, ['--eval', WATCHDOG, String(pid)], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  // Without a watchdog, the next start on the folder stops what was left behind.
  watchdog.on('error', () => undefined);
  return () => void watchdog.kill('SIGKILL');
}
