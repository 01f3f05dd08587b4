import { randomBytes } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A replica set with access control needs a key file, whose text is the password of this built-in user. Signing in as
 * that user keeps every secret out of the database's own files, so any folder can be given a new password at its start.
 */
export const keyFileUser = { username: '__system', authSource: 'local' };

export const passwordFile = (folder: string): string => join(folder, 'password');

export function readPassword(folder: string): string | undefined {
  try {
    return readFileSync(passwordFile(folder), 'utf8').trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The folder's password, which is made if there is none. Only the file's owner can read it afterwards. */
export function ensurePassword(folder: string): string {
  const file = passwordFile(folder);
  // A start on a full disk leaves it empty.
  if (readPassword(folder) === '') rmSync(file);
  try {
    writeFileSync(file, `${randomBytes(24).toString('hex')}\n`, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  // A copy of the folder may have lost the mode.
  chmodSync(file, 0o600);
  return readFileSync(file, 'utf8').trim();
}
