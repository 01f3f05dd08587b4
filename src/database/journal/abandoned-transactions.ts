import type { MongoClient } from 'mongodb';
import type { Observer } from '#engine/observer.ts';
import { throttled } from '#engine/repeat.ts';
import { bounded } from '#engine/unavailable.ts';

/** A live node sends a transaction's steps back to back, so one that is idle for this long has lost its node. */
const abandonedAfterMs = 1000;
const lookEveryMs = 500;

/**
 * A node that dies in the middle of a commit leaves its transaction open, and MongoDB turns away every other
 * write to those streams for a minute. This ends such transactions. It is safe on a node that is only slow:
 * an open transaction has acknowledged nothing, and its commands are tried again.
 */
export class AbandonedTransactions {
  constructor(
    private readonly driver: MongoClient,
    private readonly observer: Observer,
  ) {}

  /** To be called whenever a write meets another's open transaction. */
  readonly suspect = throttled(
    () => bounded(this.end()),
    lookEveryMs,
    (error) => this.observer.trouble('ending abandoned transactions', error),
  );

  private async end(): Promise<void> {
    const admin = this.driver.db('admin');
    const abandoned = await admin
      .aggregate<{ lsid: { id: unknown } }>(
        [
          { $currentOp: { idleSessions: true } },
          {
            $match: {
              // Only Placar's own, on this database.
              appName: this.driver.options.appName,
              active: false,
              'transaction.timeInactiveMicros': { $gt: abandonedAfterMs * 1000 },
              // A prepared transaction is its coordinator's to finish.
              'transaction.timePreparedMicros': { $exists: false },
            },
          },
        ],
        { readConcern: { level: 'local' } },
      )
      .toArray();
    // An empty list would end every session of this user.
    if (abandoned.length > 0)
      await admin.command({ killSessions: abandoned.map(({ lsid: { id } }) => ({ id })) });
  }
}
