import { MongoServerError, type Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { bounded } from '#engine/unavailable.ts';

const leaseMs = 2500;
const renewEveryMs = 700;
const duplicateKey = 11_000;

/**
 * Work that one node does for all, for as long as it keeps asking. The lease only spares the others the work: for a
 * moment two nodes may both hold it, so the work has to be safe to do twice.
 */
export class WorkLease {
  private readonly holder = randomUUID();
  private readonly leases;
  private askedAt = -Infinity;
  private granted = false;

  constructor(
    db: Db,
    private readonly name: string,
    private readonly now: () => number,
  ) {
    this.leases = db.collection<{ _id: string; holder: string; until: Date }>('duties');
  }

  /** Takes or renews the lease where that is due, and says whether this node has it. */
  async held(): Promise<boolean> {
    const { holder, name } = this;
    const now = this.now();
    if (Math.abs(now - this.askedAt) < renewEveryMs) return this.granted;
    try {
      await bounded(
        this.leases.updateOne(
          { _id: name, $or: [{ holder }, { until: { $lte: new Date(now) } }] },
          { $set: { holder, until: new Date(now + leaseMs) } },
          { upsert: true, writeConcern: { w: 1 } },
        ),
        isTaken,
      );
      this.granted = true;
    } catch (error) {
      if (!isTaken(error)) throw error;
      this.granted = false;
    }
    this.askedAt = now;
    return this.granted;
  }

  /** Lets another node take over at once. */
  async release(): Promise<void> {
    await this.leases.deleteOne({ _id: this.name, holder: this.holder }, { writeConcern: { w: 1 } });
  }
}

const isTaken = (error: unknown) => error instanceof MongoServerError && error.code === duplicateKey;
