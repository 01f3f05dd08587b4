import { z } from 'zod';
import { storedFlag, storedId, storedNumber, storedTime } from '#contract/stored.ts';

const counted = storedNumber(1);

/** Where in a tournament a match is played. Its players are given by their numbers as entrants. */
const board = z.object({
  tournament: storedId,
  /** Tells it from other tournaments that have had the id. */
  edition: counted.optional(),
  round: counted,
  number: counted,
  black: counted,
  white: counted,
  /** When each took a number that a removed entrant had had. */
  blackSince: storedTime.optional(),
  whiteSince: storedTime.optional(),
});

/** What only a match that the server arranges has. It is stored with the match's first event. */
export const arrangement = z.object({
  rated: storedFlag,
  /** Each side has so long for its first move, and no clock runs until both have made it. */
  waitSeconds: counted.optional(),
  board: board.optional(),
  challenge: storedId.optional(),
  /** The matches that this one is a rematch of, the latest first. */
  earlier: z.array(storedId).readonly().optional(),
});

export type Arrangement = Readonly<z.output<typeof arrangement>>;
export type TournamentBoard = Readonly<z.output<typeof board>>;

export const usualWaitSeconds = 300;

/** Without the other fields of a command or an event. */
export const arrangementIn = (whole: Arrangement): Arrangement => arrangement.parse(whole);

/** It is rated, or a tournament's. */
export const isSerious = ({ rated, board }: Arrangement) => rated === true || board !== undefined;
