import { MongoClient } from 'mongodb';
import { ConnectionString } from 'mongodb-connection-string-url';
import { randomBytes } from 'node:crypto';

/** The address of an empty database on the tests' replica set. */
export function freshDatabaseUrl() {
  const url = new ConnectionString(process.env.PLACAR_TEST_DATABASE_URL);
  url.pathname = `/test_${randomBytes(6).toString('hex')}`;
  return url.toString();
}

export async function withDatabase(url, use) {
  const client = await MongoClient.connect(url);
  try {
    return await use(client.db());
  } finally {
    await client.close();
  }
}
