import { Readable } from 'node:stream';
import { kindsOf } from '../../src/api/catalogue.ts';
import { exportJournal } from '../../src/database/backup/export-journal.ts';
import { importJournal } from '../../src/database/backup/import-journal.ts';
import { connect } from '../../src/database/connect.ts';
import { modules } from '../../src/modules.ts';
import { emptyDatabaseUrl, withDatabase } from '../support/database.ts';
import { TestServer } from '../support/server.ts';

export const kinds = kindsOf(modules);
export const quiet = { reached() {}, say() {}, unreadable() {} };

export const exported = (url, report = quiet, known = kinds) =>
  withDatabase(url, async (db) => (await Readable.from(exportJournal(db, known, report)).toArray()).join(''));

/** Feeds the text in pieces of an odd size, which split characters. */
export async function imported(text, url = emptyDatabaseUrl(), known = kinds) {
  const bytes = Buffer.from(text);
  const size = bytes.length > 1_000_000 ? 65_537 : 101;
  const pieces = [];
  for (let start = 0; start < bytes.length; start += size) pieces.push(bytes.subarray(start, start + size));
  const database = await connect(url);
  try {
    await importJournal(database, known, Readable.from(pieces), quiet);
    return url;
  } finally {
    await database.close();
  }
}

export async function served(url, use, settings = {}, known = modules) {
  const server = await Object.assign(new TestServer({ ...settings, DATABASE_URL: url }), {
    modules: known,
  }).start();
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}
