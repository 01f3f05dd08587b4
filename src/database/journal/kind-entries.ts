import type { Db } from 'mongodb';
import type { Entry } from '#engine/journal.ts';
import { idsOfKind, toEntry, type StoredEntry } from './stored-entry.ts';

const eventsIn = (db: Db) => db.collection<StoredEntry>('events');

/** The entries of one kind's streams, each stream's together and in order. With a `limit`, only the first so many. */
export async function* entriesOfKind(db: Db, kind: string, limit = 0): AsyncGenerator<Entry> {
  const options = { sort: { _id: 1 }, batchSize: 2000, limit } as const;
  for await (const stored of eventsIn(db).find({ _id: idsOfKind(kind) }, options)) yield toEntry(stored);
}

export const countStreams = (db: Db, kind: string) =>
  eventsIn(db).countDocuments({ _id: idsOfKind(kind), version: 1 }, { hint: '_id_' });

/** The name of every kind of stream that the journal has, at one look-up each. */
export async function* storedKinds(db: Db): AsyncGenerator<string> {
  for (let after = ''; ;) {
    const next = await eventsIn(db).findOne({ _id: { $gt: after } }, { sort: { _id: 1 } });
    if (!next) return;
    const colon = next._id.indexOf(':');
    if (colon > 0) yield next._id.slice(0, colon);
    after = colon > 0 ? idsOfKind(next._id.slice(0, colon)).$lt : next._id;
  }
}
