/** Lets so many executions build results of one size at a time, and the rest wait. Their owners are served in rotation. */
export class Tier {
  private readonly waiting = new Map<() => void, object>();
  private readonly servedAs = new WeakMap<object, number>();
  private served = 0;
  private inside = 0;
  private scheduled = false;

  constructor(
    /** An execution enters once its result costs more than this. */
    readonly above: number,
    private readonly atOnce: number,
    private readonly mostWaiting: number,
  ) {}

  /** Where it has to wait, `admit` is called later. */
  enter(admit: () => void, owner: object): 'inside' | 'waiting' | 'full' {
    if (this.inside < this.atOnce && this.waiting.size === 0) {
      this.inside += 1;
      return 'inside';
    }
    if (this.waiting.size >= this.mostWaiting) return 'full';
    this.waiting.set(admit, owner);
    return 'waiting';
  }

  waitingOf(owner: object): number {
    return [...this.waiting.values()].filter((each) => each === owner).length;
  }

  /** For one that is inside, or that waits with this `admit`. */
  leave(admit: () => void): void {
    if (this.waiting.delete(admit)) return;
    // Its place stays taken for this turn of the event loop, or a crowd would pass through in one.
    setImmediate(() => {
      this.inside -= 1;
      this.admitSoon();
    });
  }

  private longestUnserved(): (() => void) | undefined {
    let found: { admit: () => void; owner: object; servedAs: number } | undefined;
    for (const [admit, owner] of this.waiting) {
      const servedAs = this.servedAs.get(owner) ?? 0;
      if (!found || servedAs < found.servedAs) found = { admit, owner, servedAs };
    }
    if (found) this.servedAs.set(found.owner, ++this.served);
    return found?.admit;
  }

  /** One in each turn of the event loop: by then the last result has been serialised, and the sockets read. */
  private admitSoon(): void {
    if (this.scheduled || this.waiting.size === 0 || this.inside >= this.atOnce) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const next = this.longestUnserved();
      if (!next) return;
      this.waiting.delete(next);
      this.inside += 1;
      next();
      this.admitSoon();
    });
  }
}

/**
 * The heap belongs to the process, so it has one set of turns. What a waiting execution has built so far stays in
 * memory, which is why fewer may wait for the larger size.
 */
export const resultTurns = {
  medium: new Tier(1000, 4, 1000),
  large: new Tier(15_000, 1, 64),
  /** How many of one account's reads may wait for the larger size, while its time is rationed. */
  mostOfAccount: 8,
  /** The cost of the results that have stepped aside, to wait for a search or the database. */
  aside: 0,
  mostAside: 600_000,
  /** The cost of the large results that their clients have yet to read. */
  unread: 0,
  mostUnread: 5_000_000,
};
