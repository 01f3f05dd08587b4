import { setTimeout as sleep } from 'node:timers/promises';

export type Api = <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>;

interface Answer<Data> {
  readonly data: Data;
  readonly errors?: readonly { message: string; extensions?: { code?: string } }[];
}

/** A visitor changed a game between a look and a call, or the server is stopping. */
class Overtaken extends Error {}

const ownFaults = /^(GRAPHQL_|INTERNAL_|UNAUTHENTICATED|FORBIDDEN)/;
const retryAfterMs = 1000;

export function apiAt(origin: string, key: string | undefined): Api {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  return async <Data>(query: string, variables = {}) => {
    const body = JSON.stringify({ query, variables });
    const { data, errors: [error] = [] } = await fetch(`${origin}/graphql`, { method: 'POST', headers, body })
      .then((response) => response.json() as Promise<Answer<Data>>)
      .catch(() => Promise.reject(new Overtaken()));
    if (!error) return data;
    throw ownFaults.test(error.extensions?.code ?? '') ? new Error(error.message) : new Overtaken();
  };
}

/** Repeats a step, which gives the milliseconds until the next. A step looks before it acts, so any may fail. */
export async function keepPlaying(step: () => Promise<number>): Promise<never> {
  for (;;) {
    const pause = await step().catch((error: unknown) => {
      if (!(error instanceof Overtaken)) console.error('A call of the demo failed:', error);
      return retryAfterMs;
    });
    await sleep(pause);
  }
}
