/** After this long a call is taken to be stuck, and no longer holds up the next. */
const stuckMs = 1000;

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly result: Promise<Result>;
  readonly settle: (result: Promise<Result>) => void;
  weight: number;
}

/**
 * Runs one call at a time: what is added while one is in flight goes into the next. An item's call
 * always begins after the item was added, and a lone item waits for no timer.
 */
export class Batcher<Item, Result = void> {
  private readonly waiting: Batch<Item, Result>[] = [];
  private busy = false;

  constructor(
    private readonly call: (items: Item[]) => Promise<Result>,
    private readonly capacity: number,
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
    if (!this.busy) {
      this.busy = true;
      setImmediate(this.next);
    }
    return batch.result;
  }

  private readonly next = (): void => {
    const batch = this.waiting.shift();
    if (!batch) {
      this.busy = false;
      return;
    }
    let released = false;
    const release = () => {
      if (released) return;
      released = true;
      clearTimeout(timer);
      setImmediate(this.next);
    };
    const timer = setTimeout(release, stuckMs);
    const result = this.call(batch.items);
    batch.settle(result);
    result.then(release, release);
  };
}
