import type { Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Unreadable } from '#engine/unavailable.ts';
import { StartupError } from '#startup-error.ts';
import { databaseTime } from '../time/database-clock.ts';
import { refuseIfServed } from '../presence.ts';
import { checkWhole, storageRecords, theRecord, type Rebuilding } from '../storage-format.ts';

const leaseMs = 5000;
const renewEveryMs = 1000;
const mostUnreadableKept = 100;

/** One process's hold on a database's rebuild. It is a lease, so another takes over from one that was killed. */
export class RebuildClaim {
  private readonly holder = randomUUID();
  private readonly mine = { ...theRecord, 'rebuilding.holder': this.holder };
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Db) {}

  /** Marks a database that no server is using, unless it has a mark already. */
  async begin(): Promise<void> {
    const { db, holder } = this;
    const because = 'would show half a rebuild';
    await refuseIfServed(db, because);
    const rebuilding = {
      tentative: true,
      holder,
      heldUntil: await this.until(),
    } as const;
    await storageRecords(db).updateOne(
      { ...theRecord, rebuilding: { $exists: false } },
      { $set: { rebuilding } },
    );
    try {
      // A server may have started between the first look and the mark.
      await refuseIfServed(db, because);
    } catch (error) {
      await this.release();
      throw error;
    }
    await storageRecords(db).updateOne(this.mine, { $unset: { 'rebuilding.tentative': 1 } });
  }

  /** Waits until the rebuild is this process's to go on with, and gives it, or until there is none. */
  async take(onWait: () => void): Promise<Rebuilding | undefined> {
    const { db, holder } = this;
    for (let tries = 0; (await checkWhole(db))?.rebuilding; tries++) {
      const free = { 'rebuilding.heldUntil': { $lt: new Date(await databaseTime(db)) } };
      const record = await storageRecords(db).findOneAndUpdate(
        { $or: [this.mine, { ...theRecord, ...free }], ...theRecord },
        { $set: { 'rebuilding.holder': holder, 'rebuilding.heldUntil': await this.until() } },
      );
      if (record?.rebuilding?.tentative) await this.release();
      else if (record) {
        this.timer = setInterval(() => void this.renew().catch(() => undefined), renewEveryMs).unref();
        return record.rebuilding;
      } else if (tries === 0) onWait();
      await sleep(250);
    }
    return undefined;
  }

  /** Throws if another process has taken over. */
  async renew(after?: string): Promise<void> {
    const progress = after !== undefined && { 'rebuilding.after': after };
    const { matchedCount } = await storageRecords(this.db).updateOne(this.mine, {
      $set: { 'rebuilding.heldUntil': await this.until(), ...progress },
    });
    if (matchedCount === 0) throw new StartupError('Another process has taken this rebuild over.');
  }

  async noteUnreadable({ stream, version, why }: Unreadable): Promise<void> {
    await storageRecords(this.db).updateOne(this.mine, {
      $push: { 'rebuilding.unreadable': { $each: [{ stream, version, why }], $slice: mostUnreadableKept } },
    });
  }

  /** Takes the mark away, so that servers may start. */
  async release(): Promise<void> {
    await storageRecords(this.db).updateOne(this.mine, { $unset: { rebuilding: 1 } });
  }

  stopRenewing(): void {
    clearInterval(this.timer);
  }

  private async until(): Promise<Date> {
    return new Date((await databaseTime(this.db)) + leaseMs);
  }
}
