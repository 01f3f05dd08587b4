import { mkdtemp, readdir, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { adminCommand } from '../../../src/database/embedded/admin-command.ts';
import { startEmbeddedDatabase } from '../../../src/database/embedded/mongod.ts';
import { isRunning } from '../../../src/database/embedded/process-state.ts';

/** Linux's folder in memory, where it has room, so that no commit waits for a disk. */
async function quickFolder() {
  const memory = await statfs('/dev/shm').catch(() => undefined);
  return memory && memory.bavail * memory.bsize > 4e9 ? '/dev/shm' : tmpdir();
}

/** Makes this run's folder, and removes those that interrupted runs have left. */
async function dataFolderIn(parent) {
  for (const name of await readdir(parent)) {
    const [, pid] = /^placar-test-(\d+)-\w{6}$/.exec(name) ?? [];
    if (pid && !isRunning(Number(pid))) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
  return mkdtemp(join(parent, `placar-test-${process.pid}-`));
}

/** Gives the whole run one replica set, in PLACAR_TEST_DATABASE_URL. Each test names its own database. */
export default async function startDatabase() {
  if (process.env.PLACAR_TEST_DATABASE_URL) return;
  const dataDir = await dataFolderIn(await quickFolder());
  const database = await startEmbeddedDatabase({
    dataDir,
    mongod: process.env.PLACAR_MONGOD,
    report: console.error,
  });
  globalThis.stopTestDatabase = async () => {
    await database.stop();
    await rm(dataDir, { recursive: true, force: true });
  };

  const url = new URL(database.url);
  // A query that no index serves then fails its test.
  await adminCommand(Number(url.port), { setParameter: 1, notablescan: true }, url.password);
  url.pathname = '/';
  process.env.PLACAR_TEST_DATABASE_URL = url.href;
}
