import { bounded, deadlineMs } from '#engine/unavailable.ts';
import type { Payer } from '#engine/payer.ts';

/** A step that takes no longer is free, so a call of many steps goes on for as long as the database is well. */
const quickMs = 200;
/** A download or a subscription lives long, and is not charged for a slow step that is so long ago. */
const forgottenAfterMs = 5000;

/**
 * One call's deadline with the database. The engine bounds each step, and this has the slow steps of a call share that
 * bound, so that a read and two commands do not wait out three outages.
 */
export class Deadline {
  private leftMs = deadlineMs;
  /** Steps that wait side by side are counted once. */
  private countedUntil = 0;

  constructor(private readonly payer: Payer) {}

  async wait<T>(step: Promise<T>): Promise<T> {
    const started = performance.now();
    if (started - this.countedUntil > forgottenAfterMs) this.leftMs = deadlineMs;
    try {
      return await (this.leftMs < deadlineMs
        ? bounded(step, () => true, Math.max(this.leftMs, quickMs))
        : step);
    } finally {
      this.payer.resume();
      const now = performance.now();
      if (now - started > quickMs) {
        this.leftMs -= now - Math.max(started, this.countedUntil);
        this.countedUntil = now;
      }
    }
  }
}
