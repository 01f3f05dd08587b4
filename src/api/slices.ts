import { setTimeout as sleep } from 'node:timers/promises';
import type { Payer } from '#engine/payer.ts';

const sliceMs = 4;
const [restsForSlice, longestRestMs] = [2, 100];

/** To be awaited between the steps of long work. It rests after each slice, so that games go on meanwhile. */
export type Pause = () => Promise<void>;

export function pausesFor(payer: Payer): Pause {
  let since = performance.now();
  return async () => {
    const workedMs = performance.now() - since;
    if (workedMs < sliceMs) return;
    await sleep(Math.min(restsForSlice * workedMs, longestRestMs));
    await payer.turn();
    since = performance.now();
  };
}
