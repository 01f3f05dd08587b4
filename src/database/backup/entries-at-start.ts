import { MongoServerError, Timestamp, type ChangeStream, type Db, type Document } from 'mongodb';
import { StartupError } from '#startup-error.ts';
import type { StoredEntry } from '../journal/stored-entry.ts';

const pageSize = 2000;

/** For each stream that has moved on, the first version that came too late. */
type Latecomers = Map<string, number>;

/**
 * The journal as it stood when the first entry was read, in the order of its ids, however long the reading takes.
 * MongoDB keeps an instant for five minutes. After that this reads a later one, less what was written between the two.
 */
export async function* entriesAtStart(db: Db): AsyncGenerator<StoredEntry> {
  const late: Latecomers = new Map();
  let instant = await latestInstant(db);
  let last: StoredEntry | undefined;
  for (;;) {
    const page = await pageAfter(db, last, instant);
    if (!page) {
      const next = await latestInstant(db);
      await noteWrites(db, instant, next, late);
      instant = next;
      continue;
    }
    if (page.length === 0) return;
    yield* page.filter(({ stream, version }) => !(version >= (late.get(stream) ?? Infinity)));
    last = page.at(-1);
  }
}

/** The driver's own `find` neither takes nor gives the instant of a snapshot. */
async function find(db: Db, fields: Document) {
  const { cursor } = await db.command({ find: 'events', sort: { _id: 1 }, singleBatch: true, ...fields });
  return cursor as { firstBatch: StoredEntry[]; atClusterTime: Timestamp };
}

const latestInstant = async (db: Db) =>
  (await find(db, { limit: 1, readConcern: { level: 'snapshot' } })).atClusterTime;

/** Undefined where MongoDB has forgotten the instant. */
async function pageAfter(db: Db, last: StoredEntry | undefined, atClusterTime: Timestamp) {
  // Unlike `$gt`, `min` also reaches a damaged id that is no string.
  const start = last && { hint: { _id: 1 }, min: { _id: last._id }, skip: 1 };
  const readConcern = { level: 'snapshot', atClusterTime };
  try {
    return (await find(db, { ...start, limit: pageSize, batchSize: pageSize, readConcern })).firstBatch;
  } catch (error) {
    if (error instanceof MongoServerError && error.codeName === 'SnapshotTooOld') return undefined;
    throw error;
  }
}

/** Resume tokens sort as the changes that they follow do. */
const reached = (changes: ChangeStream) => (changes.resumeToken as { _data: string })._data;

async function noteWrites(db: Db, from: Timestamp, to: Timestamp, late: Latecomers): Promise<void> {
  // There a transaction reaches the change stream later than it reaches a snapshot, so the two could cut one in half.
  if ((await db.command({ hello: 1 })).msg === 'isdbgrid') {
    throw new StartupError(
      'The export took longer than this sharded cluster keeps a point in time. Raise minSnapshotHistoryWindowInSeconds on its shards and config servers.',
    );
  }
  const watchAfter = ({ t, i }: Timestamp) =>
    db.collection('events').watch([{ $unset: 'fullDocument.data' }], {
      startAtOperationTime: new Timestamp({ t, i: i + 1 }),
      maxAwaitTimeMS: 100,
    });
  const [changes, end] = [watchAfter(from), watchAfter(to)];
  try {
    await end.tryNext();
    do {
      const change = await changes.tryNext();
      if (!change) continue;
      // Only an erasure changes stored events, and a backup with half of one would be neither before it nor after.
      if (change.operationType !== 'insert')
        throw new StartupError(
          'Stored events changed while the export ran, as they do in an erasure. Export again.',
        );
      const { stream, version } = change.fullDocument as StoredEntry;
      if (!late.has(stream)) late.set(stream, version);
    } while (reached(changes) < reached(end));
  } finally {
    await Promise.all([changes.close(), end.close()]);
  }
}
