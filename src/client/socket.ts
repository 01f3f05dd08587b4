import { createClient, type SubscribePayload } from 'graphql-ws/client';
import { refusalOf, type GraphqlError, type Refusal } from './refusal.ts';

const pingEveryMs = 4000;
const deadlineMs = 5000;

/** graphql-ws would swallow what a listener throws, and close the socket under every other operation. */
export function outside(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}

/** One WebSocket at a time, opened when an operation needs it. */
export class Socket {
  /** How many have been opened so far. */
  opened = 0;
  private readonly client;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(origin: string, authorization: Record<string, string>, webSocketImpl: unknown) {
    this.client = createClient({
      url: `${origin.replace(/^http/, 'ws')}/graphql`,
      webSocketImpl,
      connectionParams: authorization,
      // graphql-ws gives up for good after some close codes, so each operation starts itself again.
      retryAttempts: 0,
      lazyCloseTimeout: 60_000,
      keepAlive: pingEveryMs,
      on: {
        connecting: () => this.expectAnswer(),
        opened: () => this.opened++,
        connected: () => this.answered(),
        ping: (received) => received || this.expectAnswer(),
        pong: () => this.answered(),
        closed: () => this.answered(),
      },
    });
  }

  /** Sends an operation once, and gives the way to cancel it. `ended` has no refusal where the connection was lost. */
  send(payload: SubscribePayload, next: (data: unknown) => void, ended: (refusal?: Refusal) => void) {
    let over = false;
    function cancel(): void {
      over = true;
      unlisten();
      unsubscribe();
    }
    function end(error?: GraphqlError): void {
      if (over) return;
      cancel();
      outside(() => ended(error && refusalOf(error)));
    }
    // After a close with the code 1000, graphql-ws would send the operation again unasked.
    const unlisten = this.client.on('closed', () => end());
    const unsubscribe = this.client.subscribe(payload, {
      next({ data, errors }) {
        if (errors || !data) end(errors?.[0]);
        else if (!over) outside(() => next(data));
      },
      error: (error) => end(Array.isArray(error) ? (error[0] as GraphqlError) : undefined),
      // A call is cancelled at its result, and a subscription is never meant to end.
      complete: () => end(),
    });
    return cancel;
  }

  close(): void {
    this.client.terminate();
    // An operation that was just cancelled has yet to start the idle timer, which would keep a process alive.
    setTimeout(() => void this.client.dispose());
  }

  /** A dead connection does not close by itself, so one that owes an answer for too long is ended. */
  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.client.terminate(), deadlineMs);
  }

  private answered(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
