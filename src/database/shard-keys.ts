import { MongoServerError } from 'mongodb';
import { StartupError } from '#startup-error.ts';
import type { Database } from './connect.ts';

/** A stream's versions are unique only within a shard, so the one key that is safe keeps each stream whole. */
export async function checkShardKeys({ driver, sharded }: Database): Promise<void> {
  if (!sharded) return;
  const { databaseName } = driver.db();
  const collections = await driver
    .db('config')
    .collection<{ _id: string; key: object }>('collections')
    .find({ _id: { $gt: `${databaseName}.`, $lt: `${databaseName}/` }, unsplittable: { $ne: true } })
    .toArray()
    .catch((error: unknown) => {
      // A user with no more than readWrite may not look.
      if (error instanceof MongoServerError && error.codeName === 'Unauthorized') return [];
      throw error;
    });
  const wrong = collections.find(
    ({ _id, key }) => _id !== `${databaseName}.events` || Object.keys(key).join() !== 'stream',
  );
  if (wrong) {
    throw new StartupError(
      `${wrong._id} is sharded by ${JSON.stringify(wrong.key)}. Only "events" may be sharded, and only by "stream". Run sh.unshardCollection on it.`,
    );
  }
}
