// Has a released build play on an empty data folder, and keeps what it stored and answered as a fixture:
// node scripts/release/record.js BUILT_CLONE test/fixtures/format-N
import { BSON, MongoClient } from 'mongodb';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../../bench/placar.js';
import { playEvening } from './evening.js';

const [release, folder] = process.argv.slice(2).map((path) => resolve(path));
const bin = join(release, 'bin/placar.js');
const dataDir = process.env.PLACAR_DATA_DIR ?? mkdtempSync(join(tmpdir(), 'placar-release-'));
const key = 'the key of the fixture';
const server = await startServer([bin, 'serve'], {
  PORT: '0',
  PLACAR_DATA_DIR: dataDir,
  PLACAR_API_KEY: key,
  PLACAR_RATE_LIMIT: '0',
  TZ: 'UTC',
});

async function call(query, secret = key) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${secret}` };
  const reply = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query }),
  });
  const { data, errors } = await reply.json();
  if (errors) throw new Error(`${query}: ${errors[0].message}`);
  return data;
}

const played = await playEvening(call).finally(() => server.stop());

mkdirSync(folder, { recursive: true });
execFileSync(process.execPath, [bin, 'export', join(folder, 'export.jsonl'), '--data-dir', dataDir]);
writeFileSync(join(folder, 'answers.json'), `${JSON.stringify({ key, ...played })}\n`);

// The release opens its own folder, which a later build would change.
const { startEmbeddedDatabase } = await import(
  pathToFileURL(join(release, 'dist/database/embedded/mongod.js'))
);
const database = await startEmbeddedDatabase({ dataDir, report: console.error });
const client = await MongoClient.connect(database.url);
const lines = [];
for (const collection of await client.db().collections()) {
  const [indexes, documents] = [await collection.indexes(), await collection.find().toArray()];
  lines.push(BSON.EJSON.stringify({ name: collection.collectionName, indexes, documents }));
}
writeFileSync(join(folder, 'collections.ejson'), `${lines.sort().join('\n')}\n`);
await client.close();
await database.stop();
if (!process.env.PLACAR_DATA_DIR) rmSync(dataDir, { recursive: true });
