import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { adminCommand } from '../../../src/database/embedded/admin-command.ts';
import { startEmbeddedDatabase } from '../../../src/database/embedded/mongod.ts';

/** Gives the whole run one replica set, in PLACAR_TEST_DATABASE_URL. Each test names its own database. */
export default async function startDatabase() {
  if (process.env.PLACAR_TEST_DATABASE_URL) return;
  const dataDir = await mkdtemp(join(tmpdir(), 'placar-test-'));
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
