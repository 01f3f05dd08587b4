import cachedir from 'cachedir';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { checkMongod, isNewer } from './check-mongod.ts';

// A conda environment cannot be moved into place, so each attempt keeps the folder it was installed in.
// It counts only once this file, which names the program, is there.
const READY = 'placar-ready';
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export interface Installed {
  readonly program: string;
  readonly version: string;
}

/** On Windows the library adds a folder named Cache, and Placar's installs are in the one above that. */
export const cacheFolder = (): string =>
  resolve(process.env.PLACAR_CACHE_DIR || cachedir('placar').replace(/[\\/]Cache$/, ''), 'mongodb-8.0');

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

/** The newest finished install that still runs. */
export async function cachedMongod(): Promise<Installed | undefined> {
  let newest: Installed | undefined;
  for (const attempt of await attempts()) {
    const program = await programIn(attempt);
    if (program === undefined) continue;
    const checked = await checkMongod(program);
    if ('version' in checked && (!newest || isNewer(checked.version, newest.version)))
      newest = { program, ...checked };
  }
  return newest;
}

async function discardAbandoned(): Promise<void> {
  for (const attempt of await attempts()) {
    const touched = (await stat(attempt).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - touched > ABANDONED_AFTER_MS && !(await programIn(attempt))) await discard(attempt);
  }
}

/** Runs `install` in an empty folder, and keeps the program it names if that works and is newer. Gives the cache's newest. */
export async function installIntoCache(install: (folder: string) => Promise<string>): Promise<Installed> {
  await mkdir(cacheFolder(), { recursive: true });
  await discardAbandoned();
  const attempt = await mkdtemp(join(cacheFolder(), 'install-'));
  try {
    const program = await install(attempt);
    const checked = await checkMongod(program);
    if ('fault' in checked) throw new Error(`the mongod that it installed ${checked.fault}`);
    const kept = await cachedMongod();
    if (kept && !isNewer(checked.version, kept.version)) {
      await discard(attempt);
      return kept;
    }
    await writeFile(join(attempt, `${READY}.part`), relative(attempt, program));
    await rename(join(attempt, `${READY}.part`), join(attempt, READY));
    return { program, version: checked.version };
  } catch (error) {
    await discard(attempt);
    throw error;
  }
}
