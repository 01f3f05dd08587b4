import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Config } from '#config.ts';
import { connect, type Database } from '#database/connect.ts';
import { exitBehind } from '#database/embedded/exit-cause.ts';
import { runningUrl } from '#database/embedded/mongod.ts';
import { StartupError } from '#startup-error.ts';
import { explained } from './failure.ts';
import { openDatabase } from './open-database.ts';

export const hasDatabase = ({ databaseUrl, dataDir }: Config): boolean =>
  Boolean(databaseUrl ?? statSync(join(dataDir, 'db'), { throwIfNoEntry: false }));

/** For a command that would otherwise make an empty database, and find nothing in it. */
export function requireDatabase(config: Config): void {
  if (hasDatabase(config)) return;
  throw new StartupError(
    `There is no database in ${resolve(config.dataDir)}. Name yours with PLACAR_DATA_DIR or DATABASE_URL.`,
  );
}

/** Runs one job on the database, which may be the embedded one of a running server. */
export async function useDatabase(
  config: Config,
  doing: string,
  job: (database: Database) => Promise<void>,
): Promise<void> {
  const databaseUrl =
    config.databaseUrl ??
    (await runningUrl(config.dataDir).catch((error: unknown) => {
      throw explained(`${doing} as this user`, error);
    }));
  const running = await openDatabase({ ...config, databaseUrl });
  let database: Database | undefined;
  try {
    database = await connect(running.url);
    await job(database);
  } catch (error) {
    throw explained(doing, await exitBehind(error, running.exited));
  } finally {
    await database?.close();
    await running.stop();
  }
}
