import type { Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import type { Database } from './connect.ts';

const collection = 'nodes';
const renewEveryMs = 10_000;
export const presentForSeconds = 30;

/** This node's record in the database. Writing it proves that the node can commit, and keeps imports out. */
export class Presence {
  private readonly id = randomUUID();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {}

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
        { q: { _id: this.id }, u: { $currentDate: { seenAt: true }, $inc: { writes: 1 } }, upsert: true },
      ],
      writeConcern: { w: 'majority', wtimeout: 2000 },
    });
    const failure = reply.writeErrors ?? reply.writeConcernError;
    if (failure) throw new Error(`A majority did not take a write: ${JSON.stringify(failure)}`);
  }

  async leave(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await this.records().deleteOne({ _id: this.id });
  }

  private records() {
    return this.database.driver.db().collection<{ _id: string }>(collection);
  }
}

/** Whether a server has lately used the database, by the database's own clock. */
export async function isServed(db: Db): Promise<boolean> {
  const { localTime } = (await db.command({ hello: 1 })) as { localTime: Date };
  const since = new Date(localTime.getTime() - presentForSeconds * 1000);
  return (await db.collection(collection).findOne({ seenAt: { $gt: since } })) !== null;
}
