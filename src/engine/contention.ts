const contendedForMs = 1000;
const longestRunMs = 400;
/** Commits closer together than this leave a rival no time to read and write. */
const gapMs = 25;

/**
 * Keeps two nodes that write one stream from starving each other. The loser of a race has to read before
 * it writes again, so a winner that never pauses wins for ever, and never learns that it has a rival.
 */
export class Contention {
  private contendedUntil = 0;
  private runStartedAt = 0;
  private lastWinAt = 0;

  /** Whether another node wrote this stream a moment ago. */
  get contended(): boolean {
    return performance.now() < this.contendedUntil;
  }

  lost(): void {
    this.contendedUntil = performance.now() + contendedForMs;
  }

  /** Notes a commit, and gives the milliseconds to stand back before the next. */
  won(): number {
    const now = performance.now();
    if (now - this.lastWinAt > gapMs + longestRunMs / 4) this.runStartedAt = now;
    this.lastWinAt = now;
    if (now < this.contendedUntil) return Math.random() * 10;
    if (now - this.runStartedAt < longestRunMs) return 0;
    this.runStartedAt = now;
    return Math.random() * gapMs;
  }
}
