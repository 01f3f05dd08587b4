import type { Db } from 'mongodb';
import type { Entry } from '#engine/journal.ts';
import { bounded } from '#engine/unavailable.ts';
import { entryId, lastVersion, toEntry, type StoredEntry } from '../journal/stored-entry.ts';
import type { Pace } from './pace.ts';

const batchSize = 1000;

/** The entries of one stream, or of one after another, in order. */
export type Pages = (stream: string | undefined) => AsyncIterable<readonly Entry[]>;

export const pagesIn = (db: Db, pace: Pace): Pages =>
  async function* (stream) {
    const events = db.collection<StoredEntry>('events');
    const end = stream === undefined ? {} : { $lte: entryId({ stream, version: lastVersion }) };
    const options = { sort: { _id: 1 }, hint: '_id_', limit: batchSize, batchSize } as const;
    let after: string | undefined = stream === undefined ? '' : entryId({ stream, version: 0 });
    while (after !== undefined) {
      const batch: StoredEntry[] = await bounded(
        events.find({ _id: { $gt: after, ...end } }, options).toArray(),
      );
      yield batch.map((stored) => toEntry(stored));
      await pace();
      after = batch[batchSize - 1]?._id;
    }
  };
