import { MongoClient } from 'mongodb';
import { ConnectionString } from 'mongodb-connection-string-url';
import { randomBytes } from 'node:crypto';

const replicaSet = process.env.PLACAR_TEST_DATABASE_URL;
/** Databases that this worker's earlier test files used, and emptied. */
const spare = (globalThis.spareDatabases ??= []);
const taken = [];
let client;

function urlOf(name) {
  const url = new ConnectionString(replicaSet);
  url.pathname = `/${name}`;
  return url.toString();
}

/** The address of a database that does not exist yet, on the tests' replica set. */
export const freshDatabaseUrl = () => urlOf(`test_${randomBytes(6).toString('hex')}`);

/**
 * The address of a database with no documents. It may have Placar's collections and indexes already, since making
 * them is most of a start.
 */
export function emptyDatabaseUrl() {
  taken.push(spare.pop() ?? freshDatabaseUrl());
  return taken.at(-1);
}

export async function withDatabase(url, use) {
  const name = new ConnectionString(url).pathname.slice(1);
  if (url === urlOf(name)) return use((client ??= new MongoClient(replicaSet)).db(name));
  const own = await MongoClient.connect(url);
  try {
    return await use(own.db());
  } finally {
    await own.close();
  }
}

/** Says whether it is fit for another test: no server is left on it, and no test gave a collection options. */
async function emptied(db) {
  const collections = await db.listCollections({}, { nameOnly: false }).toArray();
  if (collections.some(({ options }) => Object.keys(options).length > 0)) return false;
  if (await db.collection('nodes').findOne()) return false;
  await Promise.all(collections.map(({ name }) => db.collection(name).deleteMany()));
  return true;
}

afterFile(async () => {
  for (const url of taken) if (await withDatabase(url, emptied)) spare.push(url);
  await client?.close();
});
