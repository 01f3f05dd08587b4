import { Refusal } from '#contract/refusal.ts';
import { BowlingRefusal } from '../../refusals.ts';
import { firstAtRack, pinsInRack, pinsStanding, type Ball, type Frame } from './scoring/frame.ts';

/** A ball as it is reported: a count, the pins left standing, a foul, or several of them. */
export interface Throw {
  readonly pins?: number | undefined;
  readonly standing?: readonly number[] | undefined;
  readonly foul?: true | undefined;
}

/** Whose ball it is, and the frame that it goes in. */
export interface Turn {
  readonly name: string;
  readonly noTap: number | undefined;
  readonly number: number;
  readonly frame: Frame;
}

/** The ball that a throw makes at the rack it meets, or why it cannot have happened. */
export function judge({ pins, standing, foul }: Throw, { name, noTap, number, frame }: Turn): Ball | Refusal {
  const up = pinsStanding(frame);
  const first = firstAtRack(frame);
  const bad = (reason: string, message: string) =>
    new Refusal('BAD_USER_INPUT', `In frame ${number}, ${message}.`, {
      field: 'standing',
      reason,
      name,
      frame: number,
    });

  if (standing) {
    const risen = standing.find((pin) => first?.standing?.includes(pin) === false);
    if (risen !== undefined)
      return bad('pin-risen', `pin ${risen} has already fallen, so it cannot be standing`);
    if (standing.length > up)
      return bad('pin-risen', `${standing.length} pins cannot be left where ${up} stood`);
    const fell = up - standing.length;
    if (foul && fell > 0)
      return bad('foul-with-pins', `a foul scores 0, but the pins standing say that ${fell} fell`);
    if (pins !== undefined && pins !== fell)
      return bad('disagree', `pins is ${pins}, but the pins standing say that ${fell} fell`);
  }
  const fell = standing ? up - standing.length : (pins ?? 0);
  if (fell > up) {
    const message = `${name} has ${up} of the pins standing in frame ${number}, so ${fell} cannot fall.`;
    return new BowlingRefusal('TOO_MANY_PINS', message, { name, frame: number, pins: fell, standing: up });
  }
  const tapped = !first && noTap !== undefined && fell >= noTap && fell < pinsInRack;
  return {
    ...(tapped ? { pins: pinsInRack, fell } : { pins: fell }),
    ...(foul && { foul }),
    ...(standing && { standing }),
    ...(noTap !== undefined && { noTap }),
  };
}
