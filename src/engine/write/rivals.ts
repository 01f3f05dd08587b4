import { Batcher } from '../batcher.ts';
import type { GameTime } from '../game-time.ts';
import type { Journal } from '../journal.ts';
import type { Observer } from '../observer.ts';
import { throttled } from '../repeat.ts';
import type { StreamCache } from '../stream-cache.ts';
import { bounded } from '../unavailable.ts';

const lookEveryMs = 200;
const heededForMs = 500;

/**
 * Keeps two nodes that write one stream from starving each other. The loser of a race has to read before it
 * writes again, so a winner that never pauses wins for ever, and never learns that it has a rival. So the
 * loser says that it waits, and a node with a busy stream looks whether anyone does.
 */
export class Rivals {
  private readonly waits = new Batcher<string>(
    (streams) => bounded(this.journal.announceWaits([...new Set(streams)], this.time.now())),
    1000,
  );

  constructor(
    private readonly journal: Journal,
    private readonly cache: StreamCache,
    private readonly time: GameTime,
    private readonly observer: Observer,
  ) {}

  announceWait(stream: string): void {
    this.waits.add(stream).catch((error: unknown) => this.observer.trouble('announcing a wait', error));
  }

  /** No commit waits for the answer. */
  readonly look = throttled(
    async () => {
      for (const name of await bounded(this.journal.waitedFor(this.time.now() - heededForMs)))
        this.cache.peek(name)?.retries.rivalWaits();
    },
    lookEveryMs,
    (error) => this.observer.trouble('looking for rivals', error),
  );
}
