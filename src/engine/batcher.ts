/** After this long a call is taken to be stuck, and no longer holds up the next. */
const stuckMs = 1000;

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly result: Promise<Result>;
  readonly settle: (result: Promise<Result>) => void;
  weight: number;
}

/**
 * Runs one call at a time, or two for a crowd: what is added meanwhile goes into the next. An item's call
 * always begins after the item was added, and a lone item waits for no timer.
 */
export class Batcher<Item, Result = void> {
  private readonly waiting: Batch<Item, Result>[] = [];
  private inFlight = 0;
  private scheduled = false;
  private startedAt = -Infinity;

  constructor(
    private readonly call: (items: Item[]) => Promise<Result>,
    private readonly capacity: number,
    /** So many waiting items get a second call, beside the one in flight. */
    private readonly crowd = Infinity,
    /** How long after the start of one call the next may start, just now. */
    private readonly gapMs = () => 0,
  ) {}

  /** Resolves with the result of the whole batch that the item goes in. */
  add(item: Item, weight = 1): Promise<Result> {
    let batch = this.waiting.at(-1);
    if (!batch || batch.weight + weight > this.capacity) {
      let settle!: Batch<Item, Result>['settle'];
      const result = new Promise<Result>((resolve) => (settle = resolve));
      batch = { items: [], result, settle, weight: 0 };
      this.waiting.push(batch);
    }
    batch.items.push(item);
    batch.weight += weight;
    this.schedule();
    return batch.result;
  }

  private schedule(): void {
    const waiting = this.waiting[0]?.items.length ?? 0;
    const allowed = waiting < this.crowd ? 1 : 2;
    if (this.scheduled || waiting === 0 || this.inFlight >= allowed) return;
    this.scheduled = true;
    const waitMs = this.startedAt + this.gapMs() - performance.now();
    if (waitMs >= 1) setTimeout(this.next, waitMs);
    else setImmediate(this.next);
  }

  private readonly next = (): void => {
    this.scheduled = false;
    const batch = this.waiting.shift();
    if (!batch) return;
    this.inFlight += 1;
    this.startedAt = performance.now();
    let released = false;
    const release = () => {
      if (released) return;
      released = true;
      clearTimeout(timer);
      this.inFlight -= 1;
      this.schedule();
    };
    const timer = setTimeout(release, stuckMs);
    const result = this.call(batch.items);
    batch.settle(result);
    result.then(release, release);
    this.schedule();
  };
}
