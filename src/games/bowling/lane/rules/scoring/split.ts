import type { Delivery } from './frame.ts';

/**
 *   7   8   9  10
 *     4   5   6
 *       2   3
 *         1
 */
const columns = [0, -1, 1, -2, 0, 2, -3, -1, 1, 3];

/** Pins that stand side by side, with the pin just ahead of both. */
const neighbours = [
  [2, 3, 1],
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
] as const;

export function isSplitLeave(standing: readonly number[]): boolean {
  if (standing.length < 2 || standing.includes(1)) return false;
  const taken = new Set(standing.map((pin) => columns[pin - 1] ?? 0));
  const hasGap = Math.max(...taken) - Math.min(...taken) >= taken.size;
  const stands = (pin: number) => standing.includes(pin);
  return hasGap || neighbours.some(([left, right, ahead]) => stands(left) && stands(right) && !stands(ahead));
}

/** The pins that a rack's first ball left to be spared, where they are known. */
export function leaveOf({ ball, fresh, cleared }: Delivery): readonly number[] | undefined {
  return fresh && !cleared && !ball.foul ? ball.standing : undefined;
}

export function isSplit(delivery: Delivery): boolean {
  return isSplitLeave(leaveOf(delivery) ?? []);
}
