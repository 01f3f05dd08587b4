import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { arrangement } from './arrangement.ts';
import { engineCauses } from './engines.ts';
import { endings, results, type End } from './ending.ts';
import type { Move } from './moves/move.ts';
import { sides } from './side.ts';
import { variantNames } from './variant.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const side = z.enum(sides);
const square = z.string().max(2);
const milliseconds = storedNumber(0);
const end = z.object({ result: z.enum(results), ending: z.enum(endings) });
const player = z.object({
  name: storedText.optional(),
  /** The id that the person had when they were named. */
  person: storedId.optional(),
  /** The level at which the server plays this side. */
  bot: storedNumber(1, 8).optional(),
  /** The name of the engine that plays it. */
  engine: storedText.optional(),
});
const tags = z.array(z.object({ name: z.string(), value: z.string() }));
const seconds = storedNumber(0, 2_000_000);
export const storedClock = z.object({ initialSeconds: seconds, incrementSeconds: seconds });
const ratingChange = z.object({ before: z.number(), after: z.number() });
export const ratingChanges = z.object({ black: ratingChange, white: ratingChange });
const start = z.object({ variant: z.enum(variantNames), fen: z.string() });
export const storedMove = z.object({
  side,
  king: z.boolean(),
  from: square,
  via: z.array(square),
  to: square,
  captured: z.array(square),
  crowned: z.boolean(),
}) satisfies z.ZodType<Move>;

export const events = {
  MatchCreated: start.extend({
    current: storedFlag,
    black: player.optional(),
    white: player.optional(),
    tags: tags.optional(),
    clock: storedClock.optional(),
    ...arrangement.shape,
    /** Where the position is already lost. */
    end: end.optional(),
  }),
  MatchImported: start.extend({
    moves: z.array(storedMove),
    end,
    black: player,
    white: player,
    tags,
    /** The `Date` and `TimeControl` that Placar's own export added. They are not the match's tags, but are exported again. */
    playTags: tags.optional(),
    /** The import that stored it. */
    import: storedId.optional(),
  }),
  /** The moves of a tournament's game over the board, from its scoresheet. `asOf` is the tournament's version. */
  MatchEntered: start.extend({
    moves: z.array(storedMove),
    end,
    black: player,
    white: player,
    tags,
    board: arrangement.shape.board.unwrap(),
    playedAt: storedTime,
    asOf: storedNumber(1),
    ratingChanges: ratingChanges.optional(),
  }),
  /** How the tournament now has an entered game. */
  EntryAmended: z.object({ asOf: storedNumber(1), outcome: end, ratingChanges: ratingChanges.optional() }),
  /** Only an imported or an entered match is removed. With `undone`, it is not restored by itself. */
  MatchRemoved: z.object({ undone: storedFlag }),
  /** With `import`, a later import brought the game again, and it is now that one's. */
  MatchRestored: z.object({ import: storedId.optional() }),
  MovePlayed: z.object({
    move: storedMove,
    /** The other side had offered a draw, and this move turned it down. */
    offerLapsed: storedFlag,
    /** The time that the mover has left, with the increment, where there is a clock. */
    leftMs: milliseconds.optional(),
    end: end.optional(),
  }),
  /** The first to come to a tournament's match before its first move. */
  BoardOpened: z.object({ side }),
  DrawOffered: z.object({ side }),
  DrawDeclined: z.object({ side }),
  DrawWithdrawn: z.object({ side }),
  DrawAgreed: z.object({ side, end }),
  Resigned: z.object({ side, end }),
  /** `side` is the one whose time ran out. */
  FlagFell: z.object({ side, end }),
  /** The engine that plays `side` forfeits. */
  EngineFailed: z.object({ side, cause: z.enum(engineCauses), end }),
  /** The side to move gets back what an outage took, and then has `leftMs`. */
  TimeGivenBack: z.object({ side, givenMs: z.int().positive(), leftMs: milliseconds }),
  Adjudicated: z.object({ end }),
  /** The side now has this person, or none. It repeats its name, which then outlasts an earlier person's erasure. */
  SideGiven: z.object({ side, person: storedId.optional(), name: storedText.optional() }),
  TakebackOffered: z.object({ side }),
  TakebackDeclined: z.object({ side }),
  TakebackWithdrawn: z.object({ side }),
  /** `side` is to move again. `leftMs` is the time of the side that was to move, and `otherMs` its opponent's. */
  TakenBack: z.object({
    side,
    plies: storedNumber(1, 2),
    leftMs: milliseconds.optional(),
    otherMs: milliseconds.optional(),
  }),
  Aborted: z.object({ side, end }),
  /** Its round was taken back, its tournament deleted or its board ruled on, or one of its players withdrew. */
  CalledOff: z.object({ end }),
  RematchOffered: z.object({ side }),
  /** `side` turned the offer down, or took its own back. */
  RematchDeclined: z.object({ side }),
  RematchAgreed: z.object({ side, match: storedId }),
  RematchMade: z.object({ match: storedId }),
  RatingsChanged: ratingChanges,
};

export type Player = Readonly<z.output<typeof player>>;
export type Tag = Readonly<z.output<typeof tags>[number]>;
export type TimeControl = Readonly<z.output<typeof storedClock>>;
export type RatingChanges = z.output<typeof ratingChanges>;

export type Event = EventOf<typeof events>;
export type MatchCreated = Extract<Event, { type: 'MatchCreated' }>;
export type MatchImported = Extract<Event, { type: 'MatchImported' }>;
export type MatchEntered = Extract<Event, { type: 'MatchEntered' }>;
/** A game that was played elsewhere, whole. Its `fen` is the start. */
export type GameRecord = Omit<MatchImported, 'type' | 'import'>;

/** How this event ended its match, if it did. */
export function endIn(event: Event | null): End | undefined {
  return event && 'end' in event ? event.end : undefined;
}

/** Whether this event changes who played a finished match, or its result. */
export const changesRecord = ({ type }: Event) => type === 'SideGiven' || type === 'EntryAmended';
