import type { Moment } from '#contract/kind.ts';
import { lossOf, type End } from './ending.ts';
import type { Side } from './side.ts';
import type { TimeControl } from './events.ts';

/** Each side's time as of `since`. The side to move has been using its own from then on. */
export interface Clock extends TimeControl {
  readonly blackMs: number;
  readonly whiteMs: number;
  /** Null until the first move, and once the match is over. */
  readonly since: number | null;
}

/** The most that a GraphQL Int holds. */
const mostMs = 2 ** 31 - 1;

const keys = { BLACK: 'blackMs', WHITE: 'whiteMs' } as const;

export function newClock(control: TimeControl): Clock {
  const ms = 1000 * control.initialSeconds;
  return { ...control, blackMs: ms, whiteMs: ms, since: null };
}

/** When the flag of the side to move falls, if the clock runs. */
export function flagFallsAt(clock: Clock | null, turn: Side): number | undefined {
  return clock?.since == null ? undefined : clock.since + clock[keys[turn]];
}

/** What outages have taken from the side to move, and has not been given back. */
export function timeOwed(clock: Clock | null, { outageMs }: Pick<Moment, 'outageMs'>): number {
  return clock?.since == null ? 0 : (outageMs?.(clock.since) ?? 0);
}

/** How the match ends, if the side to move has no time left at this moment. */
export function endOnTime(clock: Clock | null, turn: Side, moment: Moment): End | undefined {
  const due = flagFallsAt(clock, turn);
  const late = moment.at - timeOwed(clock, moment) - (due ?? Infinity);
  return late < 0 ? undefined : lossOf(turn, 'TIME');
}

export function timeLeft(clock: Clock, turn: Side, at: number): number {
  return Math.max(0, clock[keys[turn]] - (at - (clock.since ?? at)));
}

/** What a side has once it has moved at this moment, with its increment. */
export function timeAfterMove(clock: Clock, side: Side, moment: Moment): number {
  return Math.min(
    mostMs,
    timeLeft(clock, side, moment.at - timeOwed(clock, moment)) + 1000 * clock.incrementSeconds,
  );
}

/** A side's time without the increment of one move. It keeps up to a second, so that no takeback fells a flag. */
export const withoutIncrement = ({ incrementSeconds }: Clock, leftMs: number) =>
  Math.max(leftMs - 1000 * incrementSeconds, Math.min(leftMs, 1000));

export const timeOf = (clock: Clock, side: Side) => clock[keys[side]];

export function setClock(clock: Clock, side: Side, leftMs: number, since: number | null): Clock {
  return { ...clock, [keys[side]]: leftMs, since };
}
