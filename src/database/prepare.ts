import type { Database } from './connect.ts';
import { createIndexes } from './indexes.ts';
import type { Presence } from './presence.ts';
import type { TableDefinition } from './rows.ts';
import { checkFormat, checkWhole, recordFormat } from './storage-format.ts';

/** Makes a database ready to be served, or refuses it. One of a newer format is left untouched. */
export async function prepareDatabase(
  { driver, prisma }: Database,
  tables: readonly TableDefinition[],
  presence: Presence,
): Promise<void> {
  const db = driver.db();
  await checkFormat(db);
  await Promise.all([recordFormat(db), createIndexes(prisma, tables), presence.enter()]);
  // An import marks the database and then looks for servers, so one of the two always sees the other.
  await checkWhole(db);
}
