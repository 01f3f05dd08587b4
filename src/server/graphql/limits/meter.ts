import { GraphQLError, type ExecutionResult } from 'graphql';
import type { Payer } from '#engine/payer.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { exceeded, limits } from './limits.ts';
import { resultTurns, type Tier } from './result-turns.ts';

/** About 4 ms of work, after which a large result lets the process see to its sockets. */
const sliceCost = 2000;
const [restsForSlice, longestRestMs] = [2, 20];

export const lettersPerCost = 16;

/** What every execution has in its context. */
export interface Metered {
  readonly meter: Meter;
}

type Eventually<T> = T | Promise<T>;

/** Counts what one execution's result really costs, and has a large one wait its turn and be built in slices. */
export class Meter {
  /** Set once nothing more is to be built. */
  stopped = false;
  /** Set while the execution waits for its turn. */
  turn: Promise<void> | undefined;
  private refusal: Refused | undefined;
  private spent = 0;
  private tier: Tier | undefined;
  private resume: (() => void) | undefined;
  private sliceLeft = sliceCost;
  private ticking = false;
  /** Its part of `resultTurns.aside`. */
  private aside = 0;
  /** The last is started first, so that lists inside an item are finished before the next item is begun. */
  private readonly paused: { readonly cost: number; readonly start: () => void }[] = [];

  private applied = false;

  constructor(
    readonly payer: Payer,
    /** Whether its client's connection has closed. */
    private readonly gone?: () => boolean,
  ) {}

  /** `applied` says that the operation is a mutation, which has made its change by now. */
  charge(cost: number, applied: boolean): void {
    if (this.stopped) return;
    const { medium, large, unread, mostUnread, mostOfAccount } = resultTurns;
    this.spent += cost;
    if (this.spent <= medium.above) return;
    if (this.spent > limits.resultCost.max) {
      this.refuse(applied ? tooLargeToShow() : exceeded('resultCost'));
      return;
    }
    const tier = this.spent > large.above ? large : medium;
    if (tier === this.tier) return;
    this.applied = applied;
    this.leaveTier();
    const { account, rationed } = this.payer;
    const isGreedy = () => rationed && !applied && large.waitingOf(account) >= mostOfAccount;
    const entry =
      tier === large && (unread > mostUnread || isGreedy()) ? 'full' : tier.enter(this.admit, account);
    if (entry === 'full') {
      this.refuse(busy(applied));
      return;
    }
    this.tier = tier;
    if (entry === 'inside') this.admit();
    else this.turn ??= new Promise((resolve) => (this.resume = resolve));
  }

  async makeRoom(characters: number): Promise<boolean> {
    this.charge(characters / lettersPerCost, false);
    while (this.turn) await this.turn;
    this.payer.resume();
    return !this.stopped;
  }

  /** The list with each slice of its items held back until there is time for it. `price` is one item's. */
  paced(list: readonly unknown[], price: number): Eventually<readonly unknown[]> {
    if (this.tier !== resultTurns.large || list.length === 0) return list;
    const atOnce = Math.ceil(sliceCost / price);
    if (list.length <= atOnce)
      return this.slice(list.length * price)?.then(() => this.unlessStopped(list)) ?? list;
    let slice: Promise<void> | undefined;
    return list.map((item, index) => {
      if (index % atOnce === 0) slice = this.slice(sliceCost);
      return slice ? slice.then(() => item) : item;
    });
  }

  unlessStopped(list: readonly unknown[]): readonly unknown[] {
    return this.stopped ? [] : list;
  }

  /**
   * Ends the execution. A result that was stopped has parts that only look empty, so none of its data is sent.
   * `read` is asked, for a large result, when its client will have read it.
   */
  finish(result: ExecutionResult, read?: () => Promise<unknown>): ExecutionResult {
    const { refusal, spent } = this;
    if (!refusal && read && spent > resultTurns.large.above) {
      resultTurns.unread += spent;
      void read().then(() => (resultTurns.unread -= spent));
    }
    this.stop();
    return refusal
      ? { errors: [new GraphQLError(refusal.message, { originalError: refusal })], data: null }
      : result;
  }

  /** As `finish`, for a result that may be on its way. */
  settle(result: Eventually<ExecutionResult>, read?: () => Promise<unknown>): Eventually<ExecutionResult> {
    return result instanceof Promise
      ? result.then((ready) => this.finish(ready, read))
      : this.finish(result, read);
  }

  /** Gives up the turn, and lets whatever waits run out. */
  stop(): void {
    this.stopped = true;
    this.leaveTier();
    this.wake();
  }

  private refuse(refusal: Refused): void {
    this.refusal = refusal;
    this.stop();
  }

  private leaveTier(): void {
    this.tier?.leave(this.admit);
    this.tier = undefined;
    resultTurns.aside -= this.aside;
    this.aside = 0;
  }

  /** Many calls can start before any has been paid for, so their client's debt is looked at again. */
  private readonly admit = (): void => {
    if (!this.applied && (this.payer.overdrawn || this.gone?.())) {
      this.refuse(busy(false));
      return;
    }
    this.wake();
    this.tickSoon();
  };

  private wake(): void {
    this.resume?.();
    this.turn = this.resume = undefined;
  }

  private slice(cost: number): Promise<void> | undefined {
    if (this.sliceLeft > 0) {
      this.sliceLeft -= cost;
      return undefined;
    }
    this.tickSoon();
    return new Promise((start) => this.paused.push({ cost, start }));
  }

  private tickSoon(): void {
    if (this.ticking) return;
    this.ticking = true;
    const started = performance.now();
    setImmediate(() => {
      const rests = this.paused.length > 0 && !this.stopped && this.payer.rationed;
      if (rests)
        setTimeout(this.tick, Math.min(restsForSlice * (performance.now() - started), longestRestMs));
      else this.tick();
    });
  }

  private readonly tick = (): void => {
    this.ticking = false;
    if (this.paused.length > 0) this.nextSlice();
    else if (this.tier && !this.turn) this.stepAside();
  };

  private nextSlice(): void {
    this.payer.resume();
    this.sliceLeft = sliceCost;
    for (let next; this.sliceLeft > 0 && (next = this.paused.pop());) {
      this.sliceLeft -= next.cost;
      next.start();
    }
    this.tickSoon();
  }

  /** With nothing to build and no end, it waits for something slow. It takes a turn again at its next charge. */
  private stepAside(): void {
    if (resultTurns.aside + this.spent > resultTurns.mostAside) return;
    this.leaveTier();
    resultTurns.aside += this.aside = this.spent;
  }
}

function tooLargeToShow(): Refused {
  const { message, details } = exceeded('resultCost').refusal;
  return new Refused(
    new Refusal('LIMIT_EXCEEDED', `The change was stored, but cannot be shown. ${message}`, {
      ...details,
      applied: true,
    }),
  );
}

function busy(applied: boolean): Refused {
  const cause = 'The server has too many large results in hand.';
  return new Refused(
    applied
      ? new Refusal(
          'UNAVAILABLE',
          `${cause} A change may have been stored: repeat the call with the same requestId.`,
          { reason: 'busy' },
        )
      : new Refusal('RATE_LIMITED', `${cause} Ask for less, or try again in a few seconds.`, {
          reason: 'busy',
        }),
  );
}
