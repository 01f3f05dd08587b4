import type { Collection, Db } from 'mongodb';
import { bounded } from '#engine/unavailable.ts';

export const beatEveryMs = 500;
/** A running node may miss a few beats and still be taking commands. */
const outageAfterMs = 2000;
/** For a node that knows that it was away. */
const shortestOutageMs = 1000;
/** Streams are made good within moments of an outage, so old ones are not needed. */
const outagesKept = 100;

interface UptimeRecord {
  /** A kind of stream. */
  readonly _id: string;
  /** When some node could last take a command for it. */
  readonly seenAt: Date;
  readonly outages?: readonly { readonly from: Date; readonly to: Date }[];
  readonly probes?: number;
}

const recordsIn = (db: Db): Collection<UptimeRecord> => db.collection('uptime');

/** For a journal that comes with no record: service is taken to have ended at this time, or later. */
export async function noteService(db: Db, kind: string, at: number): Promise<void> {
  await recordsIn(db).updateOne({ _id: kind }, { $max: { seenAt: new Date(at) } }, { upsert: true });
}

/**
 * The outages of one kind of stream. Every node that serves it beats on one record, by the database's clock,
 * and the beat that finds a gap since the last records it.
 */
export class Uptime {
  private readonly records: Collection<UptimeRecord>;
  private outages: NonNullable<UptimeRecord['outages']> = [];
  /** When the last beat that a majority stored was sent. */
  private beatAt = -Infinity;
  private next: { readonly beat: Promise<void>; readonly done: () => void } | undefined;

  constructor(
    db: Db,
    private readonly kind: string,
    /** Hears of each outage, and at the first beat of any before it. */
    private readonly onOutage: (ms: number) => void,
  ) {
    this.records = recordsIn(db);
  }

  outageMs(from: number, to: number): number {
    let total = 0;
    for (const outage of this.outages)
      total += Math.max(0, Math.min(to, outage.to.getTime()) - Math.max(from, outage.from.getTime()));
    return total;
  }

  /** Where this node may have missed an outage, resolves after its next beat. */
  caughtUp(): Promise<void> | undefined {
    if (this.unbroken) return undefined;
    if (!this.next) {
      let done!: () => void;
      this.next = { beat: new Promise((resolve) => (done = resolve)), done };
    }
    return this.next.beat;
  }

  async beat(): Promise<void> {
    const { unbroken, records } = this;
    const own = { _id: this.kind };
    // A primary with no majority still applies a write, and beats applied so would hide the outage.
    if (!unbroken) await bounded(records.updateOne(own, { $inc: { probes: 1 } }, { upsert: true }));
    const sent = performance.now();
    const gap = { $subtract: ['$$NOW', '$seenAt'] };
    const isOutage = { $gt: [gap, unbroken ? outageAfterMs : shortestOutageMs] };
    const found = { $cond: [isOutage, [{ from: '$seenAt', to: '$$NOW' }], []] };
    const outages = { $slice: [{ $concatArrays: [{ $ifNull: ['$outages', []] }, found] }, -outagesKept] };
    const record = await bounded(
      records.findOneAndUpdate(own, [{ $set: { outages, seenAt: '$$NOW' } }], {
        upsert: true,
        returnDocument: 'after',
      }),
    );
    const known = this.outages.at(-1);
    this.outages = record?.outages ?? [];
    this.beatAt = sent;
    // After a slow beat, the node may have been away once more.
    if (this.unbroken) {
      this.next?.done();
      this.next = undefined;
    }
    const last = this.outages.at(-1);
    if (last && last.to.getTime() !== known?.to.getTime())
      this.onOutage(last.to.getTime() - last.from.getTime());
  }

  private get unbroken(): boolean {
    return performance.now() - this.beatAt < outageAfterMs;
  }
}
