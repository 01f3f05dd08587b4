import type { Db } from 'mongodb';
import type { StreamKind } from '#contract/kind.ts';
import { StartupError } from '#startup-error.ts';
import {
  checkTables,
  collectionOf,
  createIndexes,
  indexName,
  requestIndex,
  tablesOf,
} from './collections.ts';
import type { Database } from './connect.ts';
import type { Presence } from './presence.ts';
import { finishRebuild, type RebuildReport } from './rebuild/rebuild.ts';
import { checkShardKeys } from './shard-keys.ts';
import { checkWhole, type StorageRecord } from './storage-format.ts';
import { raiseFormat } from './upgrade.ts';

/**
 * Makes a database ready to be served, or refuses it. One of a newer format is left untouched. `kinds` are all
 * that this Placar has, whether or not this node serves them.
 */
export async function prepareDatabase(
  database: Database,
  kinds: readonly StreamKind[],
  presence: Presence,
  report: RebuildReport,
): Promise<StorageRecord | null> {
  const db = database.driver.db();
  checkTables(kinds);
  await checkShardKeys(database);
  if (!(await checkWhole(db))?.rebuilding) await checkJournalKept(db, kinds);
  await raiseFormat(db, report.say);
  await createIndexes(database.prisma, kinds);
  for (;;) {
    await finishRebuild(database, kinds, report);
    await presence.enter();
    // An import or a rebuild marks the database and then looks for servers, so one of the two always sees the other.
    const record = await checkWhole(db);
    if (!record?.rebuilding) return record;
    await presence.leave();
  }
}

/** Rows and snapshots that have outlived their journal would show games that are not stored. */
async function checkJournalKept(db: Db, kinds: readonly StreamKind[]): Promise<void> {
  const holds = async (name: string) => (await db.collection(name).findOne({}, { hint: '_id_' })) !== null;
  const derived = ['snapshots', ...tablesOf(kinds).map(({ model }) => collectionOf(model))];
  if (!(await Promise.all(derived.map(holds))).includes(true)) return;
  if ((await holds('events')) && (await db.collection('events').indexExists(indexName(requestIndex)))) return;
  throw new StartupError(
    'The collection "events" has been dropped or emptied, but lists made from it remain. Restore a backup with `placar import`, or run `placar rebuild` to go on with what the journal now holds.',
  );
}
