import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { mongodFault } from './check-mongod.ts';

// A conda environment cannot be moved into place, so each attempt keeps the folder it was installed in.
// It counts only once this file, which names the program, is there.
const READY = 'placar-ready';
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

function userCache(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

export const cacheFolder = (): string =>
  resolve(process.env.PLACAR_CACHE_DIR || join(userCache(), 'placar'), 'mongodb-8.0');

async function attempts(): Promise<string[]> {
  const names = await readdir(cacheFolder()).catch(() => []);
  return names.filter((name) => name.startsWith('install-')).map((name) => join(cacheFolder(), name));
}

const programIn = (attempt: string): Promise<string | undefined> =>
  readFile(join(attempt, READY), 'utf8').then(
    (path) => join(attempt, path),
    () => undefined,
  );

const discard = (attempt: string): Promise<void> => rm(attempt, { recursive: true, force: true });

/** A finished install that still runs. */
export async function cachedMongod(): Promise<string | undefined> {
  for (const attempt of await attempts()) {
    const program = await programIn(attempt);
    if (program !== undefined && (await mongodFault(program)) === undefined) return program;
  }
  return undefined;
}

async function discardAbandoned(): Promise<void> {
  for (const attempt of await attempts()) {
    const touched = (await stat(attempt).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - touched > ABANDONED_AFTER_MS && !(await programIn(attempt))) await discard(attempt);
  }
}

/** Runs `install` in an empty folder, and keeps the program it names if that works. */
export async function installIntoCache(install: (folder: string) => Promise<string>): Promise<string> {
  await mkdir(cacheFolder(), { recursive: true });
  await discardAbandoned();
  const attempt = await mkdtemp(join(cacheFolder(), 'install-'));
  try {
    const program = await install(attempt);
    const fault = await mongodFault(program);
    if (fault !== undefined) throw new Error(`the mongod that it installed ${fault}`);
    const finishedFirst = await cachedMongod();
    if (finishedFirst !== undefined) {
      await discard(attempt);
      return finishedFirst;
    }
    await writeFile(join(attempt, `${READY}.part`), relative(attempt, program));
    await rename(join(attempt, `${READY}.part`), join(attempt, READY));
    return program;
  } catch (error) {
    await discard(attempt);
    throw error;
  }
}
