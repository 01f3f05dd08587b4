import type { Db } from 'mongodb';
import type { Logger } from 'pino';
import type { GameTime } from '#engine/game-time.ts';
import type { StreamKind } from '#contract/kind.ts';
import type { Observer } from '#engine/observer.ts';
import { repeat } from '#engine/repeat.ts';
import { bounded } from '#engine/unavailable.ts';
import type { DatabaseClock } from './database-clock.ts';
import { beatEveryMs, Uptime } from './uptime.ts';

const checkEveryMs = 1000;
const farOffMs = 2000;

/** A server's game time: the database's clock, and the outages of the kinds of stream in which time runs. */
export class Timekeeping implements GameTime {
  readonly now: () => number;
  private readonly uptimes = new Map<string, Uptime>();
  private readonly stopping = new AbortController();
  private farOff = false;

  constructor(
    db: Db,
    private readonly clock: DatabaseClock,
    kinds: readonly StreamKind[],
    private readonly parts: { readonly log: Logger; readonly observer: Observer; outageEnded(): void },
  ) {
    this.now = clock.now;
    for (const { name } of kinds.filter((kind) => 'timed' in kind)) {
      const ended = (ms: number) => {
        parts.log.debug({ kind: name, ms }, 'the last outage is being given back');
        parts.outageEnded();
      };
      this.uptimes.set(name, new Uptime(db, name, ended));
    }
  }

  outageMs(kind: string, from: number, to: number): number {
    return this.uptimes.get(kind)?.outageMs(from, to) ?? 0;
  }

  caughtUp(kind: string): Promise<void> | undefined {
    return this.uptimes.get(kind)?.caughtUp();
  }

  /** To be called once the node takes commands. */
  start(): void {
    const { signal } = this.stopping;
    const report = (doing: string) => (error: unknown) => this.parts.observer.trouble(doing, error);
    void repeat(() => this.checkClock(), checkEveryMs, signal, report('giving the time'));
    for (const uptime of this.uptimes.values())
      void repeat(() => uptime.beat(), beatEveryMs, signal, report('recording uptime'));
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return Promise.resolve();
  }

  private async checkClock(): Promise<void> {
    await bounded(this.clock.check());
    const aheadMs = this.clock.systemAheadMs;
    const farOff = Math.abs(aheadMs) > farOffMs;
    if (farOff && !this.farOff) {
      this.parts.log.warn(
        { aheadMs },
        `this machine's clock is ${Math.round(Math.abs(aheadMs) / 1000)} s ${aheadMs > 0 ? 'ahead of' : 'behind'} the database's, which games go by: set the one that is wrong`,
      );
    }
    this.farOff = farOff;
  }
}
