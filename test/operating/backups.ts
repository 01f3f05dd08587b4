import { Readable } from 'node:stream';
import { modules } from '../../src/app.ts';
import { exportJournal } from '../../src/database/backup/export-journal.ts';
import { importJournal } from '../../src/database/backup/import-journal.ts';
import { connect } from '../../src/database/connect.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { startServer } from '../support/server.ts';

export const exported = (url) =>
  withDatabase(url, async (db) => (await Readable.from(exportJournal(db, () => {})).toArray()).join(''));

/** Feeds the text in pieces of an odd size, which split characters. */
export async function imported(text, url = freshDatabaseUrl(), games = modules) {
  const bytes = Buffer.from(text);
  const pieces = [];
  for (let start = 0; start < bytes.length; start += 101) pieces.push(bytes.subarray(start, start + 101));
  const database = await connect(url);
  try {
    await importJournal(database, games, Readable.from(pieces), () => {});
    return url;
  } finally {
    await database.close();
  }
}

export async function served(url, use) {
  const server = await startServer({ DATABASE_URL: url });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}
