import type { Config } from '#config.ts';
import { startEmbeddedDatabase, type EmbeddedDatabase } from '#database/embedded/mongod.ts';

export interface RunningDatabase {
  readonly url: string;
  readonly mongod?: EmbeddedDatabase['mongod'];
  /** Resolves, with what to tell the operator, if the embedded database dies. */
  readonly exited: Promise<string>;
  stop(): Promise<void>;
}

/** The database that DATABASE_URL names, or else the embedded one. */
export async function openDatabase({ databaseUrl, dataDir, mongod }: Config): Promise<RunningDatabase> {
  if (databaseUrl)
    return { url: databaseUrl, exited: new Promise(() => undefined), stop: () => Promise.resolve() };
  return startEmbeddedDatabase({ dataDir, mongod, report: (line) => console.error(line) });
}
