import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { setPriority } from 'node:os';
import { dirname } from 'node:path';
import { Refused } from '#contract/refusal.ts';
import { refuse } from '../match/rules/refusals.ts';
import { EngineFault } from './fault.ts';
import type { Program } from './programs.ts';

/** All that an engine is told of the server's environment. */
const passedOn =
  /^(PATH|HOME|LANG|LC_ALL|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|USERPROFILE|JAVA_HOME|LD_LIBRARY_PATH)$/i;
/** The machine has no room for one more process, which is not the engine's fault. */
const shortages = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE'];
/** In a group of its own, an engine is ended with whatever it has started, and does not hear the server's Ctrl-C. */
const grouped = process.platform !== 'win32';

export type Child = ChildProcessWithoutNullStreams;

/** Starts a program with no shell. Throws an `EngineFault`, or RATE_LIMITED where the machine is full. */
export async function startChild({ name, program, args }: Program, priority: number): Promise<Child> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([variable]) => passedOn.test(variable)));
  try {
    const child = spawn(program, args, { cwd: dirname(program), env, detached: grouped, windowsHide: true });
    if (child.pid === undefined) await new Promise((_, reject) => child.once('error', reject));
    else lower(child.pid, priority);
    track(child);
    return child;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw shortages.includes(code)
      ? new Refused(refuse.engineBusy(name))
      : new EngineFault('NOT_STARTED', message);
  }
}

function lower(pid: number, priority: number): void {
  try {
    setPriority(pid, priority);
  } catch {
    // It has ended already, or the server runs lower than that.
  }
  // Linux may share the cores equally among sessions first, and a group of its own is a new session.
  if (process.platform === 'linux')
    writeFile(`/proc/${pid}/autogroup`, String(priority)).catch(() => undefined);
}

export function signalChild(child: Child, signal: NodeJS.Signals): void {
  if (!running.has(child)) return;
  try {
    if (grouped && child.pid) process.kill(-child.pid, signal);
    else child.kill(signal);
  } catch {
    // Nothing is left of it.
  }
}

const running = new Set<Child>();
const killAll = () => running.forEach((child) => signalChild(child, 'SIGKILL'));

/** Nothing that it started outlives it, and it does not outlive a server that exits without stopping. */
function track(child: Child): void {
  if (running.size === 0) process.on('exit', killAll);
  running.add(child);
  child.once('exit', () => {
    signalChild(child, 'SIGKILL');
    running.delete(child);
    if (running.size === 0) process.off('exit', killAll);
  });
}
