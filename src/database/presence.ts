import type { Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { StartupError } from '#startup-error.ts';
import type { Database } from './connect.ts';
import { databaseTime } from './time/database-clock.ts';
import { storageFormat } from './storage-format.ts';

const collection = 'nodes';
const renewEveryMs = 10_000;
export const presentForSeconds = 30;

/** This node's record in the database. Writing it proves that the node can commit, and keeps imports and rebuilds out. */
export class Presence {
  private readonly id = randomUUID();
  private timer: NodeJS.Timeout | undefined;

  /** `offers` are what this node has that another may lack. */
  constructor(
    private readonly database: Database,
    private readonly offers: readonly string[] = [],
  ) {}

  async enter(): Promise<void> {
    await this.records().createIndex({ seenAt: 1 }, { expireAfterSeconds: 3600 }, {});
    await this.renew();
    // The engine and the feed already report a database that is away.
    this.timer = setInterval(() => void this.renew().catch(() => undefined), renewEveryMs).unref();
  }

  /** A majority write through the connections that commits use. The count keeps it from being a no-op. */
  async renew(): Promise<void> {
    const reply = await this.database.prisma.$runCommandRaw({
      update: collection,
      updates: [
        {
          q: { _id: this.id },
          u: {
            $currentDate: { seenAt: true },
            $inc: { writes: 1 },
            $set: { format: storageFormat, offers: this.offers },
          },
          upsert: true,
        },
      ],
      writeConcern: { w: 'majority', wtimeout: 2000 },
    });
    const failure = reply.writeErrors ?? reply.writeConcernError;
    if (failure) throw new Error(`A majority did not take a write: ${JSON.stringify(failure)}`);
  }

  async leave(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    await this.records().deleteOne({ _id: this.id });
  }

  private records() {
    return this.database.driver.db().collection<{ _id: string }>(collection);
  }
}

/** When a server that matches last used the database, if that was lately, by the database's own clock. */
export async function lastServed(db: Db, matching: object = {}): Promise<number | undefined> {
  const since = new Date((await databaseTime(db)) - presentForSeconds * 1000);
  const newest = await db
    .collection<{ seenAt: Date }>(collection)
    .findOne({ ...matching, seenAt: { $gt: since } }, { sort: { seenAt: -1 } });
  return newest?.seenAt.getTime();
}

/** `because` completes "A Placar server is using the database, and ...". */
export async function refuseIfServed(db: Db, because: string): Promise<void> {
  if ((await lastServed(db)) === undefined) return;
  throw new StartupError(
    `A Placar server is using the database, and ${because}. Stop it first. One that was killed counts for ${presentForSeconds} s.`,
  );
}
