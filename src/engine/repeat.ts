import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Runs `work` until `signal` aborts, with a pause after each run that does not give true. Of the failures in
 * a row only the first is reported: one line is enough for an outage.
 */
export async function repeat(
  work: () => Promise<unknown>,
  pauseMs: number,
  signal: AbortSignal,
  report: (error: unknown) => void,
): Promise<void> {
  let failing = false;
  const attempt = async () => {
    try {
      const result = await work();
      failing = false;
      return result;
    } catch (error) {
      if (!failing && !signal.aborted) report(error);
      failing = true;
      return false;
    }
  };
  while (!signal.aborted) {
    if ((await attempt()) !== true) await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}

/** Gives a function that starts `work` and does not wait for it, unless it is running or ended under `pauseMs` ago. */
export function throttled(work: () => Promise<unknown>, pauseMs: number, report: (error: unknown) => void) {
  let nextAt = 0;
  return (): void => {
    if (performance.now() < nextAt) return;
    nextAt = Infinity;
    void work()
      .catch(report)
      .finally(() => (nextAt = performance.now() + pauseMs));
  };
}
