import { setTimeout as sleep } from 'node:timers/promises';

/** Called between the steps of long work. It throws once the work is to stop. */
export type Pace = () => Promise<void>;

/** While `busy`, work that keeps this pace takes a third of the time at most. */
export function pacer(busy: () => boolean, stopping?: AbortSignal): Pace {
  let since = performance.now();
  return async () => {
    if (busy()) await sleep(Math.min(2 * (performance.now() - since), 1000));
    stopping?.throwIfAborted();
    since = performance.now();
  };
}
