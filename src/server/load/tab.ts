import type { Payer } from '#engine/payer.ts';
import { Refusal } from '#contract/refusal.ts';
import { Allowance } from './allowance.ts';
import { inDebtWaitMs, type Backlog, type Job, type Queued, type Rank } from './backlog.ts';
import { stopwatch } from './stopwatch.ts';

/** The rate limit at which the shares below hold. They grow with a higher one. */
const usualLimit = 1000;
/** A venue's screens and phones all come back at once after a restart. */
const burstSeconds = 4;
/** Of the thread's time: what one address may take, and one connection. `savedMs` can be spent at once. */
const ofAddress = { share: 0.3, savedMs: 3000 };
const ofConnection = { share: 0.15, savedMs: 500 };
/** An address's savings are for a crowd of small calls. Work that holds the thread for longer than `longMs` has few. */
const ofLongWork = { share: 0.15, savedMs: 400 };
const longMs = 2;
/** A connection with no more long work than this, as from a garbage collection, does not wait for its neighbours'. */
const excusedMs = 25;
const longestDebtMs = 15_000;
/** An account that has taken this long in one turn of the event loop waits for the next. */
const sliceMs = 1;

/** Each has an account of its own, so that a flood of one does not hold up the others. */
export type Use = 'calls' | 'screens' | 'files' | 'sockets';

function timeFor(limit: number, { share, savedMs }: typeof ofAddress): Allowance {
  const scale = Math.max(1, limit / usualLimit);
  return new Allowance(scale * share, scale * savedMs, longestDebtMs);
}

/** What was spent in the last turn of the event loop in which anything was. */
class Spending {
  ms = 0;
  turn = -1;

  add(ms: number, turn: number): void {
    this.ms = ms + (turn === this.turn ? this.ms : 0);
    this.turn = turn;
  }
}

/** What all the connections of one address, with one secret, may ask for together. A `limit` of 0 is none. */
export class Account {
  readonly time: Allowance | undefined;
  readonly longWork: Allowance | undefined;
  readonly spending = new Spending();
  /** The last turn of the event loop in which one of its calls went on without waiting. */
  wentOnIn = -1;
  private readonly operations: Allowance | undefined;

  constructor(
    readonly rank: Rank,
    readonly limit: number,
    paysForTime: boolean,
  ) {
    this.operations = limit > 0 ? new Allowance(limit / 1000, burstSeconds * limit) : undefined;
    this.time = limit > 0 && paysForTime ? timeFor(limit, ofAddress) : undefined;
    this.longWork = this.time && timeFor(limit, ofLongWork);
  }

  /** Counts an operation, or gives its refusal. */
  count(): Refusal | undefined {
    const { operations, limit } = this;
    if (!operations) return undefined;
    const now = performance.now();
    if (operations.left(now) >= 1) {
      operations.spend(1, now);
      return undefined;
    }
    const message = `A client may send ${limit} operations a second. Try again in a second.`;
    return new Refusal('RATE_LIMITED', message, { limit });
  }
}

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
