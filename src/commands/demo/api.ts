import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#client/index.ts';

export type Api = <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>;

/** Any other refusal means that a visitor changed a game between a look and a call, or that the server is stopping. */
const ownFaults = /^(GRAPHQL_|INTERNAL_|UNAUTHENTICATED|FORBIDDEN)/;
const retryAfterMs = 1000;

/** Repeats a step, which gives the milliseconds until the next. A step looks before it acts, so any may fail. */
export async function keepPlaying(step: () => Promise<number>): Promise<never> {
  for (;;) {
    const pause = await step().catch((error: unknown) => {
      if (!(error instanceof Refusal) || ownFaults.test(error.code))
        console.error('A call of the demo failed:', error);
      return retryAfterMs;
    });
    await sleep(pause);
  }
}
