/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import { isDecisive } from './score.ts';

// What a stored score says of the true one. With both bits it is exact.
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const MOST_DEPTH = 63;

/**
 * What is known of positions met before. A slot has the hash's high half, and an entry: 16 bits of score,
 * 6 of depth, 2 of bound, and 8 for the best move's place in the generator's order.
 */
export class TranspositionTable {
  private readonly data: Int32Array;
  private readonly mask: number;
  private salt = 0;

  /** It has 2 to the power of `bits` slots. */
  constructor(bits: number) {
    this.data = new Int32Array(2 << bits);
    this.mask = (1 << bits) - 1;
  }

  /** Scores depend on a match's past, so no search may read another's. This is quicker than clearing. */
  forget(): void {
    this.salt++;
  }

  /** The entry, or 0. */
  find(low: number, high: number): number {
    const at = 2 * (low & this.mask);
    return this.data[at] === (high ^ this.salt) ? this.data[at + 1]! : 0;
  }

  store(low: number, high: number, entry: number): void {
    const at = 2 * (low & this.mask);
    this.data[at] = high ^ this.salt;
    this.data[at + 1] = entry;
  }
}

/** A win is stored by its distance from this position, since it may be met again at another ply. */
export function entryOf(score: number, ply: number, depth: number, bound: number, place: number): number {
  const stored = isDecisive(score) ? score + Math.sign(score) * ply : score;
  return (stored << 16) | (depth << 10) | (bound << 8) | (place & 255);
}

export function scoreIn(entry: number, ply: number): number {
  const stored = entry >> 16;
  return isDecisive(stored) ? stored - Math.sign(stored) * ply : stored;
}

export const depthIn = (entry: number) => (entry >> 10) & MOST_DEPTH;
export const boundIn = (entry: number) => (entry >> 8) & 3;
export const placeIn = (entry: number) => entry & 255;
