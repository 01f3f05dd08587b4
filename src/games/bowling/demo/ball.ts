import { anyOf, chance } from '#commands/demo/chance.ts';

export interface Frame {
  readonly marks: readonly string[];
  readonly deliveries: readonly { pins: number; standing: number[] | null }[];
}

const rack = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const leaves = (text: string) => text.split(' ').map((leave) => leave.split('-').map(Number));

/** A leave is listed once more for being more common. */
const nearPocket = leaves('10 10 10 7 7 4 5 6 9 8 6-10 4-7 2-8 3-6-10 2-4-5');
const wide = leaves('1-2-4 1-2-4-7 1-3-6 1-3-6-10 2-4-5-8 3-5-6-9 1-2-4-5-7-8 1-2-3-4-5-7-8');
const splits = leaves('3-10 3-10 2-7 5-7 5-10 4-6 7-10 4-6-7-10 6-7-10');

/** The pins that a rack's first ball left, or nothing where a new rack is due. */
function leaveOf(frame: Frame | undefined): readonly number[] | undefined {
  let leave: readonly number[] | undefined;
  for (const [index, { pins, standing }] of frame?.deliveries.entries() ?? []) {
    leave = leave || frame?.marks[index] === 'X' ? undefined : (standing ?? rack.slice(pins));
  }
  return leave;
}

export const averageOf = (skill: number) => Math.round(100 + skill * 105);

/** The next ball of a bowler whose `skill` is from 0 to 1. */
export function nextBall(skill: number, frame: Frame | undefined) {
  if (chance(0.012)) return { foul: true };
  const leave = leaveOf(frame);
  if (!leave) {
    if (chance(0.05 + skill * 0.55)) return { standing: [] };
    return { standing: anyOf(chance(0.15) ? splits : chance(0.35 + skill * 0.6) ? nearPocket : wide) };
  }
  const split = splits.some((each) => String(each) === String(leave));
  if (chance((0.3 + skill * 0.6) * (split ? 0.2 : 0.94 ** (leave.length - 1)))) return { standing: [] };
  return { standing: leave.filter((_, index) => index === leave.length - 1 || chance(0.25)) };
}
