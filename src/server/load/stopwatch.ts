import type { Payer } from '#engine/payer.ts';

let running: Payer | undefined;
let since = 0;
let stopOwed = false;

function lap(): number {
  const now = performance.now();
  const ms = now - since;
  since = now;
  running?.charge(ms);
  return now;
}

function stop(): void {
  stopOwed = false;
  stopwatch.turnTo(undefined);
}

/**
 * Charges the thread's time to whoever it is working for. Async hooks would know that at every moment, but they slow
 * every promise. So a call says when it goes on, and pays until another does or until no promise is ready.
 */
export const stopwatch = {
  turnTo(payer: Payer | undefined): void {
    if (payer === running) return;
    lap();
    running = payer;
    if (!payer || stopOwed) return;
    stopOwed = true;
    // Queued from a promise, a tick runs once all the promises that are ready have had their turn.
    queueMicrotask(() => process.nextTick(stop));
  },

  /** The time, up to which everyone has now been charged. */
  read: lap,
};
