import type { Collection, Db } from 'mongodb';
import type { Unreadable } from '#engine/unavailable.ts';
import { StartupError } from '#startup-error.ts';

/** Raise it when an older release would misread what this one stores. */
export const storageFormat = 3;

/** A pass over the journal that has begun and not finished. No node serves until it has. */
export interface Rebuilding {
  /** It has yet to make sure that no server is running, and has changed nothing. */
  readonly tentative?: true;
  /** The last stream that is done, or "" once what was there has been cleared. */
  readonly after?: string;
  /** The first streams that it could not read, for a run that goes on from `after` to name again. */
  readonly unreadable?: readonly Pick<Unreadable, 'stream' | 'version' | 'why'>[];
  readonly holder?: string;
  /** By the database's clock. */
  readonly heldUntil: Date;
}

export interface StorageRecord {
  _id: 'storage';
  format: number;
  /** Names the import that has begun and not finished. */
  importing?: string;
  rebuilding?: Rebuilding;
  /** For each developer's game that has had an outcome, a hash of the rules with which it last started or was accepted. */
  rules?: Record<string, string>;
  /** The journal came from an export, so a game may have had an outcome though `rules` does not have it. */
  imported?: true;
}

export const theRecord = { _id: 'storage' } as const;
export const storageRecords = (db: Db): Collection<StorageRecord> => db.collection('meta');

/** Refuses a newer format, and says what is recorded. It writes nothing. */
export async function checkFormat(db: Db): Promise<StorageRecord | null> {
  const record = await storageRecords(db).findOne(theRecord);
  if (record && !(record.format <= storageFormat)) {
    throw new StartupError(
      `The database has storage format ${record.format}, and this Placar knows formats up to ${storageFormat}. A newer Placar wrote it: upgrade this one.`,
    );
  }
  return record;
}

/** Marks a new database. Nodes may run it at the same moment: MongoDB retries an upsert by id that loses a race. */
export async function recordFormat(db: Db): Promise<void> {
  await storageRecords(db).updateOne(
    theRecord,
    { $setOnInsert: { format: storageFormat } },
    { upsert: true },
  );
}

/** As `checkFormat`, and refuses what an import has left half done. */
export async function checkWhole(db: Db): Promise<StorageRecord | null> {
  const record = await checkFormat(db);
  if (record?.importing) {
    throw new StartupError(
      'An import into this database has not finished, so it holds only part of a journal. Wait for it, run `placar import` again, or use another database.',
    );
  }
  return record;
}

/** As `checkWhole`, and refuses a database that holds nothing of Placar's, as when its address is mistyped. */
export async function checkUsed(db: Db): Promise<StorageRecord | null> {
  const record = await checkWhole(db);
  if (!record && (await db.collection('events').estimatedDocumentCount()) === 0)
    throw new StartupError(`Placar has never used the database "${db.databaseName}". Check DATABASE_URL.`);
  return record;
}
