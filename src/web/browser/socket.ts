import { createClient } from 'graphql-ws/client';
import { authorization } from './secret.ts';

const pingEveryMs = 4000;
const patienceMs = 5000;

let deadline: ReturnType<typeof setTimeout> | undefined;

/** A dead connection does not close by itself, so one that owes an answer for too long is ended. */
function expectAnswer(): void {
  deadline ??= setTimeout(() => socket.terminate(), patienceMs);
}

function answered(): void {
  clearTimeout(deadline);
  deadline = undefined;
}

/**
 * The page's one connection. graphql-ws gives up for good after some close codes, so its retries are off,
 * and each operation in `operations.ts` starts itself again.
 */
export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  connectionParams: authorization,
  retryAttempts: 0,
  lazyCloseTimeout: 60_000,
  keepAlive: pingEveryMs,
  on: {
    connecting: expectAnswer,
    ping: (received) => {
      if (!received) expectAnswer();
    },
    connected: answered,
    pong: answered,
    closed: answered,
  },
});
