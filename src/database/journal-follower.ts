import type { ChangeStream, ChangeStreamInsertDocument } from 'mongodb';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from '../engine/feed.ts';
import type { Observer } from '../engine/observer.ts';
import { bounded } from '../engine/unavailable.ts';
import type { Database } from './connect.ts';
import { toEntry, type StoredEntry } from './stored-entry.ts';

const pollMs = 250;
/** Even a live change stream misses one thing: this node's own write that failed, and landed later. */
const sweepMs = 5000;
const answerEveryMs = 1000;
const silentAfterMs = 2500;

type Changes = ChangeStream<StoredEntry, ChangeStreamInsertDocument<StoredEntry>>;

/**
 * Tells the feed what other nodes store, from one change stream. It polls while that is broken, and always
 * through mongos, where an idle shard holds a change stream back for seconds.
 */
export class JournalFollower {
  private readonly stopping = new AbortController();
  private changes: Changes | undefined;
  private heardAt = -Infinity;
  private checkedAt = -Infinity;
  private loops: Promise<unknown> | undefined;

  constructor(
    private readonly database: Database,
    private readonly writer: string,
    private readonly feed: Feed,
    private readonly observer: Observer,
  ) {}

  get live(): boolean {
    return performance.now() - this.heardAt < silentAfterMs;
  }

  /** Resolves once the change stream listens, or has failed to for the first time. */
  start(): Promise<void> {
    return new Promise((listening) => {
      this.loops = Promise.all([this.listen(listening), this.poll()]);
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.changes?.close(), this.loops]);
  }

  private stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async listen(listening: () => void): Promise<void> {
    while (!this.stopped()) {
      const changes: Changes = this.database.driver
        .db()
        .collection<StoredEntry>('events')
        .watch(
          [
            { $match: { operationType: 'insert', 'fullDocument.writer': { $ne: this.writer } } },
            { $project: { operationType: 1, fullDocument: 1 } },
          ],
          {
            maxAwaitTimeMS: answerEveryMs,
          },
        );
      this.changes = changes;
      // watch() returns before it listens. The first resume token shows that it does.
      changes.once('resumeTokenChanged', () => {
        this.heardAt = performance.now();
        this.checkedAt = -Infinity;
        listening();
      });
      try {
        while (!this.stopped()) {
          const change = await bounded(changes.tryNext());
          this.heardAt = performance.now();
          if (change) this.feed.heard(toEntry(change.fullDocument));
        }
      } catch (error) {
        if (!this.stopped()) this.observer.trouble('following the journal', error);
      }
      this.heardAt = -Infinity;
      listening();
      changes.close().catch(() => undefined);
      await this.pause();
    }
  }

  private async poll(): Promise<void> {
    while (!this.stopped()) {
      if (this.database.sharded || !this.live || performance.now() - this.checkedAt > sweepMs) {
        this.checkedAt = performance.now();
        await this.feed.recheck().catch((error: unknown) => {
          this.checkedAt = -Infinity;
          this.observer.trouble('checking watched streams', error);
        });
      }
      await this.pause();
    }
  }

  private async pause(): Promise<void> {
    await sleep(pollMs, undefined, { signal: this.stopping.signal }).catch(() => undefined);
  }
}
