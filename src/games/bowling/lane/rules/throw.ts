import type { Refusal } from '#contract/refusal.ts';
import type { Throw } from './inputs.ts';
import { refuse } from './refusals.ts';
import { firstAtRack, pinsInRack, pinsStanding, type Ball, type Frame } from './scoring/frame.ts';

/** Whose ball it is, and the frame that it goes in. */
export interface Turn {
  readonly name: string;
  readonly noTap: number | undefined;
  readonly bumpers?: true | undefined;
  readonly number: number;
  readonly frame: Frame;
}

/** The ball that a throw makes at the rack it meets, or why it cannot have happened. */
export function judge(
  { pins, standing, foul }: Throw,
  { name, noTap, bumpers, number, frame }: Turn,
): Ball | Refusal {
  const up = pinsStanding(frame);
  const first = firstAtRack(frame);
  const at = { name, frame: number };

  if (standing) {
    const risen = standing.find((pin) => first?.standing?.includes(pin) === false);
    if (risen !== undefined) return refuse.pinRisen(at, risen);
    if (standing.length > up) return refuse.tooManyLeft(at, standing.length, up);
    const fell = up - standing.length;
    if (foul && fell > 0) return refuse.foulWithFall(at, fell);
    if (pins !== undefined && pins !== fell) return refuse.disagree(at, pins, fell);
  }
  const fell = standing ? up - standing.length : (pins ?? 0);
  if (fell > up) return refuse.tooManyPins(at, fell, up);
  const tapped = !first && noTap !== undefined && fell >= noTap && fell < pinsInRack;
  return {
    ...(tapped ? { pins: pinsInRack, fell } : { pins: fell }),
    ...(foul && { foul }),
    ...(standing && { standing }),
    ...(noTap !== undefined && { noTap }),
    ...(bumpers && { bumpers }),
  };
}
