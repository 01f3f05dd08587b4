import type { Operation, QueryOptions, Subscriber } from './operation.ts';
import { gaveUp, Refusal } from './refusal.ts';
import type { Socket } from './socket.ts';

const longestWaitMs = 5000;
/** The server closes a socket on a message of over 2 MB, so such a call would be sent again for ever. */
const mostBytes = 2 * 1024 * 1024 - 100;

/** Whether the same call may go through in a moment. A game that cannot be read waits for its operator. */
const isPassing = ({ code, details }: Refusal) =>
  (code === 'UNAVAILABLE' || code === 'RATE_LIMITED') && details.reason !== 'unreadable';

/** With jitter, so that a venue's screens do not all come back in the same instant. */
const backOff = (failures: number) =>
  Math.min(longestWaitMs, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/** Only its request id keeps a mutation from counting twice. */
const isRepeatable = (text: string) => !/\bmutation\b/.test(text) || /\$requestId\b/.test(text);

interface Tries {
  /** Gives variables that depend on when the operation is sent. */
  readonly atEachTry?: (() => object) | undefined;
}

/** Keeps operations going through any loss of the socket. */
export class Connection {
  closed = false;
  private readonly running = new Set<() => void>();

  constructor(readonly socket: Socket) {}

  /** Runs an operation, again and again, until it is refused or stopped. Gives the way to stop it. */
  run<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: Variables | undefined,
    subscriber: Subscriber<Result, Variables> & Tries,
    onClose?: () => void,
  ): () => void {
    // What the caller does to its variables later must not turn a repeat into another call.
    const json = JSON.stringify({ query: operation.toString(), variables });
    if (new Blob([json]).size > mostBytes)
      throw new Refusal('The call is larger than 2 MB.', 'LIMIT_EXCEEDED', { max: mostBytes });
    const first = JSON.parse(json) as { query: string; variables?: object };
    let resumed: object | undefined;
    let failures = 0;
    let cancel: (() => void) | undefined;

    const start = () => {
      const now = { ...first.variables, ...resumed, ...subscriber.atEachTry?.() };
      cancel = this.socket.send({ ...first, variables: now }, next, ended);
    };
    function startAfter(ms: number): void {
      const timer = setTimeout(start, ms);
      cancel = () => clearTimeout(timer);
    }
    function next(result: unknown): void {
      failures = 0;
      resumed = subscriber.resume?.(result as Result);
      subscriber.next(result as Result);
    }
    function ended(refusal?: Refusal): void {
      if (!refusal || isPassing(refusal)) {
        startAfter(backOff(failures++));
        subscriber.lost?.(refusal);
        return;
      }
      // The cursor may be what was refused, as after a restore from a backup.
      resumed = undefined;
      if (subscriber.retryRefused) startAfter(longestWaitMs);
      else stop();
      subscriber.refused(refusal);
    }
    const stop = () => {
      cancel?.();
      this.running.delete(close);
    };
    function close(): void {
      stop();
      onClose?.();
    }

    if (this.closed) throw gaveUp('closed');
    this.running.add(close);
    start();
    return stop;
  }

  /** The answer to a query or a mutation. */
  ask<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables?: Variables,
    { signal, lost, once, atEachTry }: QueryOptions & Tries & { readonly once?: boolean } = {},
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw gaveUp('withdrawn');
      function finish(): void {
        stop();
        signal?.removeEventListener('abort', withdraw);
      }
      function next(result: Result): void {
        finish();
        resolve(result);
      }
      function refused(refusal: Refusal): void {
        finish();
        reject(refusal);
      }
      const withdraw = () => refused(gaveUp('withdrawn'));
      const repeats = !once && isRepeatable(operation.toString());
      const subscriber = {
        next,
        refused,
        atEachTry,
        lost: repeats ? lost : () => refused(gaveUp('cut-off')),
      };
      const stop = this.run(operation, variables, subscriber, () => refused(gaveUp('closed')));
      signal?.addEventListener('abort', withdraw);
    });
  }

  close(): void {
    this.closed = true;
    for (const close of this.running) close();
    this.socket.close();
  }
}
