import { MongoServerError, type Db } from 'mongodb';
import { createHash } from 'node:crypto';
import { StartupError } from '../../startup-error.ts';
import { checkWhole } from '../storage-format.ts';
import { toEntry, type StoredEntry } from '../stored-entry.ts';
import { closingLine, eventLine, headerLine } from './export-format.ts';

const charactersAtOnce = 64 * 1024;

/** The journal as it stood at one instant, as pieces of JSON Lines: stream by stream, each in order. */
export async function* exportJournal(db: Db, progress: (events: number) => void): AsyncGenerator<string> {
  const events = db.collection<StoredEntry>('events');
  const record = await checkWhole(db);
  if (!record && (await events.estimatedDocumentCount()) === 0) {
    throw new StartupError(`Placar has never used the database "${db.databaseName}". Check DATABASE_URL.`);
  }
  const cursor = events.find({}, { sort: { _id: 1 }, batchSize: 2000, readConcern: { level: 'snapshot' } });
  let text = headerLine(new Date());
  let count = 0;
  const checksum = createHash('sha256');
  try {
    for await (const stored of cursor) {
      const line = eventLine(toEntry(stored));
      checksum.update(line);
      text += line;
      count += 1;
      if (text.length < charactersAtOnce) continue;
      yield text;
      text = '';
      progress(count);
    }
  } catch (error) {
    if (!(error instanceof MongoServerError) || error.codeName !== 'SnapshotTooOld') throw error;
    throw new StartupError(
      "The export took longer than MongoDB keeps a point in time. Write to a faster place, or raise the server's minSnapshotHistoryWindowInSeconds.",
    );
  }
  yield text + closingLine(count, checksum.digest('hex'));
  progress(count);
}
