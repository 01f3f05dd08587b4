import type { Payer } from '#engine/payer.ts';
import { longestDebtMs, Spending, timeFor, type Account } from './account.ts';
import type { Allowance } from './allowance.ts';
import { inDebtWaitMs, type Backlog, type Job, type Queued, type Rank } from './backlog.ts';
import { stopwatch } from './stopwatch.ts';

const ofConnection = { share: 0.15, savedMs: 500 };
/** What it takes beyond this in one turn of the event loop is long work. */
const longMs = 2;
/** A connection with no more long work than this, as from a garbage collection, does not wait for its neighbours'. */
const excusedMs = 25;
/** An account that has taken this long in one turn of the event loop waits for the next. */
const sliceMs = 1;

/** Each has an account of its own, so that a flood of one does not hold up the others. */
export type Use = 'calls' | 'screens' | 'files' | 'sockets';

/**
 * One connection's part of an account. It is smaller than the whole, so that one phone cannot spend what the others
 * behind its address need. A crowd's files come over many connections, and have the whole.
 */
export class Tab implements Payer, Queued {
  private readonly time: Allowance | undefined;
  private readonly spending = new Spending();
  /** Its own long work since it last went a while without any. */
  private readonly long = { ms: 0, until: 0 };
  private awaitingTurns = 0;

  constructor(
    private readonly backlog: Backlog,
    readonly account: Account,
    private readonly use: Use,
  ) {
    this.time = account.time && use !== 'files' ? timeFor(account.limit, ofConnection) : undefined;
  }

  get rank(): Rank {
    return this.account.rank;
  }

  get pays(): boolean {
    return this.account.time !== undefined;
  }

  /** Whether it is in debt, and not only through what others behind its address have spent. */
  get mustRest(): boolean {
    if (!this.time) return false;
    const now = stopwatch.read();
    return this.debtMs(now) > 0 && this.time.most - this.time.left(now) > sliceMs;
  }

  get rationed(): boolean {
    return this.pays && this.backlog.node.playedLately;
  }

  get overdrawn(): boolean {
    return this.pays && this.debtMs(stopwatch.read()) > inDebtWaitMs;
  }

  /** Whether a little work may be done for it in the midst of someone else's, such as a roll that its screen follows. */
  get frugal(): boolean {
    return !this.pays || (this.mayGoOn(stopwatch.read()) && this.spending.ms < sliceMs);
  }

  private debtMs(now: number): number {
    const { time, longWork } = this.account;
    const ofLong = this.long.ms > excusedMs && now < this.long.until ? longWork?.debtMs(now) : 0;
    return Math.max(this.time?.debtMs(now) ?? 0, time?.debtMs(now) ?? 0, ofLong ?? 0);
  }

  mayGoOn(now: number): boolean {
    const { spending } = this.account;
    return (spending.turn !== this.backlog.turn || spending.ms < sliceMs) && this.debtMs(now) === 0;
  }

  resume(): void {
    stopwatch.turnTo(this.pays ? this : undefined);
  }

  turn(): Promise<void> | undefined {
    // A screen's result may be for other screens too, so it never waits once it has begun.
    if (!this.pays || this.use === 'screens' || this.goesOnAtOnce()) {
      this.resume();
      return undefined;
    }
    this.awaitingTurns += 1;
    return new Promise((resolve) => {
      const start = () => {
        this.awaitingTurns -= 1;
        resolve();
      };
      this.take({ since: performance.now(), start });
    });
  }

  /** One call of an account may, in each turn of the event loop, unless it would pass an earlier one. */
  private goesOnAtOnce(): boolean {
    const { account, backlog } = this;
    if (this.awaitingTurns > 0 || account.wentOnIn === backlog.turn || !this.mayGoOn(stopwatch.read()))
      return false;
    account.wentOnIn = backlog.turn;
    backlog.endTurnSoon();
    return true;
  }

  charge(ms: number): void {
    const { account, backlog } = this;
    if (!account.time) return;
    const now = performance.now();
    account.spending.add(ms, backlog.turn);
    this.spending.add(ms, backlog.turn);
    backlog.endTurnSoon();
    if (!backlog.node.playedLately) return;
    account.time.spend(ms, now);
    this.time?.spend(ms, now);
    if (this.spending.ms <= longMs) return;
    const beyond = Math.min(ms, this.spending.ms - longMs);
    account.longWork?.spend(beyond, now);
    this.long.ms = beyond + (now < this.long.until ? this.long.ms : 0);
    this.long.until = now + 2 * longestDebtMs;
  }

  /** Starts the job now or in its turn, or refuses it. */
  take(job: Job): void {
    this.backlog.take(this, job);
  }
}
