import { Batcher } from '#engine/batcher.ts';
import type { Delivery, Source } from './source.ts';

/** A source of states that is the same for every reader. */
export interface States<T> extends Source<T> {
  next(cursor: number | undefined): Delivery<T> | undefined;
}

interface Opened<T> {
  readonly source: States<T>;
  readonly refreshes: Batcher<undefined>;
  readonly listeners: Set<() => void>;
}

const longestGapMs = 500;

/** Newcomers share a refresh. Nobody pays for it, so a stream of them gets a fifth of the time at most. */
function refreshesOf(source: Source<unknown>): Batcher<undefined> {
  let tookMs = 0;
  async function refresh(): Promise<void> {
    const started = performance.now();
    await source.refresh();
    tookMs = performance.now() - started;
  }
  return new Batcher(refresh, Infinity, Infinity, () => Math.min(5 * tookMs, longestGapMs));
}

/** Keeps one source open for all that follow it, whatever their documents, where each would cost much to keep up. */
export class SharedSource<T> {
  private opened: Opened<T> | undefined;

  constructor(private readonly make: () => States<T>) {}

  handle(): States<T> {
    let own: Opened<T> | undefined;
    let listener: () => void;
    return {
      restartable: true,
      open: (changed) => (own = this.open()).listeners.add((listener = () => changed())),
      refresh: async () => own?.refreshes.add(undefined),
      next: (cursor) => own?.source.next(cursor),
      close: () => {
        if (!own?.listeners.delete(listener) || own.listeners.size > 0) return;
        own.source.close();
        this.opened = undefined;
      },
    };
  }

  private open(): Opened<T> {
    if (this.opened) return this.opened;
    const [source, listeners] = [this.make(), new Set<() => void>()];
    source.open(() => listeners.forEach((listener) => listener()));
    return (this.opened = { source, listeners, refreshes: refreshesOf(source) });
  }
}
