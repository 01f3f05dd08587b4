import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedFlag, storedId, storedNumber } from '#contract/stored.ts';
import { ratingChanges } from '../../match/rules/events.ts';
import { boardResults, playedResults, storedEntry, storedSettings } from './tournament.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const counted = storedNumber(1);
const result = z.enum(boardResults);
const place = z.object({ round: counted, board: counted });
const entrant = z.object({ entrant: counted });

/** What that does to their board in the round last paired, if anything. */
const presence = entrant.extend({ board: counted.optional(), forfeited: result.optional() });

export const events = {
  TournamentCreated: z.object({ settings: storedSettings, entrants: z.array(storedEntry) }),
  TournamentChanged: z.object({ settings: storedSettings }),
  TournamentDeleted: z.unknown(),
  TournamentRestored: z.unknown(),
  EntrantAdded: entrant.extend({ entry: storedEntry }),
  EntrantChanged: entrant.extend({ entry: storedEntry }),
  EntrantRemoved: entrant,
  /** With `joins`, they take the last place in a round robin's table. */
  EntrantRestored: entrant.extend({ joins: storedFlag }),
  EntrantWithdrew: presence,
  EntrantReadmitted: presence,
  SittingOutChanged: entrant.extend({ rounds: z.array(counted), halfPointByes: z.array(counted).optional() }),
  RoundPaired: z.object({
    round: counted,
    boards: z.array(z.object({ white: counted, black: counted, forfeited: result.optional() })),
    bye: counted.optional(),
    field: z.array(counted).optional(),
    /** Those who had been erased, and are withdrawn with this round. */
    withdrew: z.array(counted).optional(),
    lapsed: z.array(counted).optional(),
  }),
  RoundTakenBack: z.object({ round: counted }),
  RoundStarted: z.object({ round: counted, matches: z.array(z.object({ board: counted, match: storedId })) }),
  MatchesMade: z.object({ round: counted, boards: z.array(counted) }),
  /** Its match was called off, and it has no result. */
  BoardReopened: place,
  BoardPlayed: place.extend({ result }),
  /** With no result, the organiser has taken their word back. */
  BoardRuled: place.extend({ result: result.optional() }),
  /** Over the board: every round up to `through` is closed, and these of their games are to be rated. */
  RoundsClosed: z.object({
    through: counted,
    games: z.array(place.extend({ game: storedId, result: z.enum(playedResults) })),
  }),
  GamesRated: z.object({
    round: counted,
    games: z.array(z.object({ game: storedId, changes: ratingChanges.optional() })),
  }),
  /** The match is made in the same transaction, in place of any that the board had, unless it is that very one. */
  MovesEntered: place.extend({ match: storedId, byOrganiser: storedFlag }),
  MovesRemoved: place,
};

export type Event = EventOf<typeof events>;
export type Decision = Event | null | Refusal;
