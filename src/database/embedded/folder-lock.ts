import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#startup-error.ts';
import { askToShutDown, ENDS_WITHIN_MS } from './end-process.ts';
import { readOwner } from './folder-owner.ts';
import { readPassword } from './password.ts';
import { isRunning, isSuspended } from './process-state.ts';

/** Long enough for the watchdog of a killed server to end its mongod. */
export const FREED_WITHIN_MS = ENDS_WITHIN_MS + 2000;

const inUse = (folder: string, holder: string): StartupError =>
  new StartupError(
    `The data folder ${folder} is in use by ${holder}. Stop that one, or give this one its own PLACAR_DATA_DIR.`,
  );

const frozen = (folder: string, pid: number): StartupError =>
  new StartupError(
    `The data folder ${folder} is held by a mongod that is frozen (process ${pid}). ` +
      `End it with \`${process.platform === 'win32' ? 'taskkill /f /pid' : 'kill -9'} ${pid}\`, which loses no game, and start again.`,
  );

/** mongod writes its pid in the file that it locks. On Windows nobody else may read that. */
const lockHolder = (folder: string): Promise<number | undefined> =>
  readFile(join(folder, 'db', 'mongod.lock'), 'utf8').then(
    (text) => Number(text) || undefined,
    () => readOwner(folder)?.mongodPid,
  );

/**
 * For a folder that was just found locked. Resolves when it is worth another try, or says who has it. A pid from a
 * file may be another container's, so the holder is only ever asked to stop, over its own port, and never signalled.
 */
export async function awaitFolder(folder: string, deadline: number): Promise<void> {
  const holder = await lockHolder(folder);
  if (holder === undefined || !isRunning(holder)) {
    if (Date.now() > deadline) throw inUse(folder, 'another mongod');
    return sleep(200);
  }
  let asked = false;
  while (isRunning(holder)) {
    // A server that is still starting has yet to record itself.
    const owner = readOwner(folder);
    const recorded = owner?.mongodPid === holder;
    // A server that was suspended along with its mongod, as by Ctrl-Z, is the one to name.
    if (isSuspended(holder) && !(recorded && isSuspended(owner.serverPid))) throw frozen(folder, holder);
    if (recorded && isRunning(owner.serverPid))
      throw inUse(folder, `another Placar (process ${owner.serverPid})`);
    if (Date.now() > deadline)
      throw recorded ? frozen(folder, holder) : inUse(folder, `another mongod (process ${holder})`);
    if (recorded && !asked) {
      asked = true;
      void askToShutDown(holder, owner.port, readPassword(folder));
    }
    await sleep(50);
  }
}
