import { Refusal } from '#contract/refusal.ts';
import { Allowance } from './allowance.ts';
import type { Rank } from './backlog.ts';

/** The rate limit at which the shares of time hold. They grow with a higher one. */
const usualLimit = 1000;
/** A venue's screens and phones all come back at once after a restart. */
const burstSeconds = 4;
/** Of the thread's time, what one address may take. `savedMs` can be spent at once. */
const ofAddress = { share: 0.3, savedMs: 3000 };
/** An address's savings are for a crowd of small calls. Work that holds the thread for long has few. */
const ofLongWork = { share: 0.15, savedMs: 400 };
export const longestDebtMs = 15_000;

export function timeFor(limit: number, { share, savedMs }: typeof ofAddress): Allowance {
  const scale = Math.max(1, limit / usualLimit);
  return new Allowance(scale * share, scale * savedMs, longestDebtMs);
}

/** What was spent in the last turn of the event loop in which anything was. */
export class Spending {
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
