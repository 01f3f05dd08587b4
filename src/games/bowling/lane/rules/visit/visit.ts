import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';

// Events hold what the schemas here describe, so a new field has to be optional.

const count = storedNumber(0);

const storedLimit = z.object({
  minutes: z.number().positive().optional(),
  games: storedNumber(1).optional(),
});
export type Limit = Stored<typeof storedLimit>;

const tally = z.object({ bowlers: count, frames: count, games: count });
export type Tally = Stored<typeof tally>;

/** What a move takes along besides the party. Taking a step back brings an earlier party back, and leaves this alone. */
export const storedVisit = z.object({
  label: storedText.optional(),
  /** The waiting party or the reservation whose name the label is. */
  booking: storedId.optional(),
  limit: storedLimit.optional(),
  /** Set once the time is up: the frame that the furthest bowler had begun, or 0. */
  lastFrame: count.optional(),
  /** What is on the lane no more: earlier games, and bowlers who have left. */
  gone: tally,
  /** How many frames the visit had at the start of each game. */
  gameStarts: z.array(count),
  /** The sheets of those who had a ball in an earlier game and have finished none, which `previous` does not show. */
  unfinished: z.array(storedId).optional(),
  /** How often balls have been taken back or given to another, or a frame opened again. */
  reopened: count,
  /** On the lanes that it has left. */
  minutes: count,
  /** Where it began, once it has been moved. */
  firstLanes: z.array(storedText).optional(),
  /** The feed has been told of its end, and it was then brought back. */
  resumed: storedFlag,
});

export interface Visit extends Stored<typeof storedVisit> {
  /** When it came to this lane. */
  readonly arrivedAt: number;
  /** What it had by then, where it was moved here. */
  readonly brought?: Tally | undefined;
}
