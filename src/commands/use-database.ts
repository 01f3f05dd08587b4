import type { Config } from '../config.ts';
import { connect, type Database } from '../database/connect.ts';
import { runningUrl } from '../database/embedded/mongod.ts';
import { explained } from './failure.ts';
import { openDatabase } from './open-database.ts';

/** Runs one job on the database, which may be the embedded one of a running server. */
export async function useDatabase(
  config: Config,
  doing: string,
  job: (database: Database) => Promise<void>,
): Promise<void> {
  const databaseUrl = config.databaseUrl ?? (await runningUrl(config.dataDir));
  const running = await openDatabase({ ...config, databaseUrl });
  let database: Database | undefined;
  try {
    database = await connect(running.url);
    await job(database);
  } catch (error) {
    throw explained(doing, error);
  } finally {
    await database?.close();
    await running.stop();
  }
}
