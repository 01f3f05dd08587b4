import type { Collection, Db } from 'mongodb';
import { StartupError } from '../startup-error.ts';

/** Raise it when an older release would misread what this one stores. */
export const storageFormat = 1;

interface StorageRecord {
  _id: 'storage';
  format: number;
  /** Names the import that has begun and not finished. */
  importing?: string;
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

/** Nodes may run it at the same moment: MongoDB retries an upsert by id that loses a race. */
export async function recordFormat(db: Db): Promise<void> {
  await storageRecords(db).updateOne(theRecord, { $max: { format: storageFormat } }, { upsert: true });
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
