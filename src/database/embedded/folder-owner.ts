import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { adminCommand } from './admin-command.ts';

const pid = z.int().positive();
const Owner = z.object({ serverPid: pid, mongodPid: pid, port: z.int().min(1).max(65535) });

/**
 * Who last opened a data folder. It is no lock: mongod's own file lock is, and the system frees that.
 * The pids mean something only while that lock is held, so one reused after a reboot does no harm.
 */
export type Owner = z.infer<typeof Owner>;

const ownerFile = (folder: string): string => join(folder, 'owner.json');

export function readOwner(folder: string): Owner | undefined {
  try {
    return Owner.parse(JSON.parse(readFileSync(ownerFile(folder), 'utf8')));
  } catch {
    return undefined;
  }
}

export function recordOwner(folder: string, owner: Owner): void {
  writeFileSync(ownerFile(folder), `${JSON.stringify(owner)}\n`);
}

/** A killed process keeps its pid until its parent collects it, which in a container may be never. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Stops the mongod that a dead server left running, once it has shown that it is that mongod. */
export async function stopOrphan({ mongodPid, port }: Owner): Promise<void> {
  if (!isRunning(mongodPid)) return;
  try {
    if (Number((await adminCommand(port, { serverStatus: 1 })).pid) === mongodPid) process.kill(mongodPid);
  } catch {
    // It is already on its way down.
  }
}
