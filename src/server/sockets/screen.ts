import type { Tab } from '../load/tab.ts';

/** What handing a message to the system costs, and then each byte of it. */
const [sendMs, byteMs] = [0.01, 2e-6];

/** The sending side of a connection. */
export interface Sink {
  /** Whether the client has yet to read what it was sent. */
  readonly congested: boolean;
  send(head: Buffer, rest: Buffer): void;
  /** Calls back once the client has caught up, or gone. */
  whenDrained(callback: () => void): void;
}

/**
 * Says when one connection's subscriptions may be served: not while it is behind with its reading, in debt, or waiting
 * for the journal. Those that have to wait are served one by one, so they cost no more memory than one does.
 */
export class Screen {
  private readonly waiting: (() => void)[] = [];
  private paced: Set<() => void> | undefined;
  private reads = 0;
  /** Set while the first of `waiting` is being seen to. */
  private called = false;
  private hasTurn = false;

  constructor(
    private readonly sink: Sink,
    readonly tab: Tab,
  ) {}

  get congested(): boolean {
    return this.sink.congested;
  }

  /** Whether one subscription may be served now. If so, it is charged for. */
  claim(): boolean {
    if (this.sink.congested || this.reads > 0) return false;
    if (!this.hasTurn && (this.waiting.length > 0 || !this.tab.frugal)) return false;
    this.tab.charge(sendMs);
    return true;
  }

  whenFree(callback: () => void): void {
    this.waiting.push(callback);
    this.callNext();
  }

  send(head: Buffer, rest: Buffer): void {
    this.tab.charge(byteMs * rest.length);
    this.sink.send(head, rest);
  }

  /** For a result that has to be read from the journal. */
  reading<T>(result: Promise<T>): Promise<T> {
    this.reads += 1;
    return result.finally(() => {
      this.reads -= 1;
      this.callNext();
    });
  }

  /** Takes the way to serve a subscription whose changes are held back. */
  follow(catchUp: () => void): void {
    (this.paced ??= new Set()).add(catchUp);
  }

  unfollow(catchUp: (() => void) | undefined): void {
    if (catchUp) this.paced?.delete(catchUp);
  }

  /** A call of this connection has been answered, and what it did is to show at once. */
  catchUp(): void {
    if (this.paced) for (const serve of this.paced) serve();
  }

  private callNext(): void {
    if (this.called || this.reads > 0 || this.waiting.length === 0) return;
    this.called = true;
    const seek = () => this.tab.take({ since: performance.now(), start: () => this.serveNext() });
    if (this.sink.congested) this.sink.whenDrained(seek);
    else seek();
  }

  private serveNext(): void {
    this.hasTurn = true;
    if (!this.sink.congested) this.waiting.shift()?.();
    this.hasTurn = this.called = false;
    this.callNext();
  }
}
