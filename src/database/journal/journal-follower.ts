import type { ChangeStream, UUID } from 'mongodb';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from '#engine/read/feed.ts';
import type { Observer } from '#engine/observer.ts';
import { bounded } from '#engine/unavailable.ts';
import type { Database } from '../connect.ts';
import { toEntry, type StoredEntry } from './stored-entry.ts';

const pollMs = 250;
/** Even a live change stream misses one thing: this node's own write that failed, and landed later. */
const sweepMs = 5000;
const answerEveryMs = 1000;
const silentAfterMs = 2500;

type Changes = ChangeStream<StoredEntry>;

const endings = ['drop', 'rename', 'dropDatabase', 'invalidate'];

/** What the follower needs of its node. */
interface Node {
  /** The journal's `writer`. */
  readonly writer: string;
  /** The journal has been dropped or renamed. The follower has stopped by then. */
  readonly onGone: () => void;
}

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
  private collection: string | undefined;
  private identifiedAt = 0;

  constructor(
    private readonly database: Database,
    private readonly feed: Feed,
    private readonly observer: Observer,
    private readonly node: Node,
  ) {}

  get live(): boolean {
    return performance.now() - this.heardAt < silentAfterMs;
  }

  /** Resolves once the change stream listens, or has failed to for the first time. */
  async start(): Promise<void> {
    this.collection = await this.identify();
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
      try {
        await this.follow(listening);
      } catch (error) {
        if (!this.stopped()) this.observer.trouble('following the journal', error);
        this.heardAt = -Infinity;
        listening();
        await this.pause();
      }
    }
  }

  /** Reads one change stream, until it breaks or the follower stops. */
  private async follow(listening: () => void): Promise<void> {
    const { writer } = this.node;
    // MongoDB tests these on its oplog. For `$ne` it would first make a whole change event of each of this node's own.
    const others = [{ $lt: writer }, { $gt: writer }, null].map((test) => ({ 'fullDocument.writer': test }));
    const ofOthers = { operationType: 'insert', $or: others };
    const changes: Changes = this.database.driver
      .db()
      .collection<StoredEntry>('events')
      .watch(
        [
          { $match: { $or: [ofOthers, { operationType: { $in: endings } }] } },
          { $project: { operationType: 1, fullDocument: 1 } },
        ],
        { maxAwaitTimeMS: answerEveryMs },
      );
    this.changes = changes;
    // watch() returns before it listens. The first resume token shows that it does.
    changes.once('resumeTokenChanged', () => {
      this.heardAt = performance.now();
      this.checkedAt = this.identifiedAt = -Infinity;
      listening();
    });
    try {
      while (!this.stopped()) {
        const change = await bounded(changes.tryNext());
        this.heardAt = performance.now();
        if (change?.operationType === 'insert') this.feed.heard(toEntry(change.fullDocument));
        else if (change) this.gone();
      }
    } finally {
      changes.close().catch(() => undefined);
    }
  }

  private async poll(): Promise<void> {
    while (!this.stopped()) {
      if (this.database.sharded || !this.live || performance.now() - this.checkedAt > sweepMs) {
        this.checkedAt = performance.now();
        await this.recheck().catch((error: unknown) => {
          this.checkedAt = -Infinity;
          this.observer.trouble('checking watched streams', error);
        });
      }
      await this.pause();
    }
  }

  /** A change stream that was broken at the time says nothing of a drop. */
  private async recheck(): Promise<void> {
    if (performance.now() - this.identifiedAt > (this.live ? sweepMs : answerEveryMs)) {
      if ((await bounded(this.identify())) !== this.collection) this.gone();
      this.identifiedAt = performance.now();
    }
    if (!this.stopped()) await this.feed.recheck();
  }

  /** A collection that is made again under the same name has another UUID. */
  private async identify(): Promise<string | undefined> {
    const [found] = await this.database.driver
      .db()
      .listCollections({ name: 'events' }, { nameOnly: false })
      .toArray();
    return (found?.info?.uuid as UUID | undefined)?.toString('hex');
  }

  private gone(): void {
    if (this.stopped()) return;
    this.stopping.abort();
    this.node.onGone();
  }

  private async pause(): Promise<void> {
    await sleep(pollMs, undefined, { signal: this.stopping.signal }).catch(() => undefined);
  }
}
