import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const pid = z.int().positive();
const Owner = z.object({
  serverPid: pid,
  mongodPid: pid,
  port: z.int().min(1).max(65535),
  program: z.string().optional(),
  version: z.string().optional(),
});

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
