import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { framesInGame, pinsInRack, scorings, type Ball } from './scoring/frame.ts';
import type { Bowler, FinishedGame, Party, Profile } from './lane.ts';
import { card, leaguePlace, meeting, pair, slots } from './pair/events.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const pins = storedNumber(0, pinsInRack);
const score = storedNumber(0, 300);
const frameNumber = storedNumber(1, framesInGame);
const alley = z.string().regex(/^[\w-]{1,64}$/, 'is not a lane');
const scoring = z.enum(scorings);

const ball = z.object({
  pins,
  fell: pins.optional(),
  foul: storedFlag,
  standing: z.array(storedNumber(1, pinsInRack)).max(pinsInRack).optional(),
  noTap: pins.optional(),
}) satisfies z.ZodType<Ball>;
const frame = z.array(ball).max(3);
const sheet = z.array(frame).max(framesInGame);

const profile = z.object({
  name: storedText,
  member: storedText.optional(),
  person: storedId.optional(),
  nameLocked: storedFlag,
  counts: z.boolean(),
  team: storedText.optional(),
  handicap: score,
  noTap: pins.optional(),
}) satisfies z.ZodType<Profile>;
const result = z.object({ total: score, handicap: score }).nullable();
const finish = z.object({ at: storedTime, alley });
const bowler = profile.extend({
  id: storedId,
  sheet,
  previous: z.array(result),
  finish: finish.optional(),
  voided: storedFlag,
  disowned: storedFlag,
  changes: storedNumber(0).optional(),
  skipped: storedFlag,
  leaguePlace: leaguePlace.optional(),
}) satisfies z.ZodType<Bowler>;
const sum = z.object({ total: storedNumber(0), handicap: storedNumber(0) });
const party = z.object({
  id: storedId,
  startedAt: storedTime,
  since: storedNumber(0),
  scoring,
  gameNumber: storedNumber(1, 1_000_000),
  walkIn: z.boolean(),
  bowlers: z.array(bowler),
  entries: z.array(z.object({ bowler: storedId, frame: frameNumber })).optional(),
  kept: z.array(z.object({ team: storedText, now: sum, earlier: sum })).optional(),
  pair: pair.optional(),
}) satisfies z.ZodType<Party>;
const finishedGame = z.object({
  scoring,
  bowler: bowler.extend({ finish }),
}) satisfies z.ZodType<FinishedGame>;

/** The sheet that an event is about, and whose it is. */
const whose = z.object({ bowler: storedId, name: storedText, person: storedId.optional() });
/** `finished` is set where the game is over after the event. */
const onSheet = whose.extend({ finished: storedFlag });
const joiner = z.object({ bowler: storedId, profile });
/** `sheets` is in the bowlers' order: each one's new sheet, and the result of the game that has ended. */
const start = z.object({
  gameNumber: party.shape.gameNumber,
  sheets: z.array(z.object({ bowler: storedId, result })),
  meeting: z.object({ league: storedId, slots }).optional(),
});

export const events = {
  /** `opens` is set on the ball that opens the lane, and `starts` on one that starts a meeting's next game. */
  BallRolled: onSheet.extend({
    opens: z.object({ party: storedId, alley }).optional(),
    starts: start.optional(),
    frame: frameNumber,
    ball,
  }),
  /** A ball that nobody was due, or the clearing of a free lane. `sheet` is the one that the call named. */
  CallDiscarded: z.object({ sheet: whose.optional() }),
  FrameCorrected: onSheet.extend({ frame: frameNumber, was: frame, balls: frame }),
  RollUndone: onSheet.extend({ frame: frameNumber, ball }),
  BallsReassigned: z.object({
    balls: storedNumber(1),
    from: onSheet.extend({ sheet }),
    to: onSheet.extend({ sheet }),
  }),
  LaneOpened: z.object({ party: storedId, alley, scoring, bowlers: z.array(joiner) }),
  BowlerAdded: joiner,
  BowlerUpdated: joiner.extend({ place: storedNumber(1) }),
  BowlerRemoved: whose,
  BowlerSkipped: whose.extend({ skipped: z.boolean() }),
  GameStarted: start,
  LaneCleared: z.object({ party: storedId }),
  PartyLeft: z.object({ party, to: alley, toVersion: storedNumber(1) }),
  PartyArrived: z.object({ party, from: alley, alley }),
  GameVoided: z.object({ game: finishedGame }),
  /** The game now has this person, or none. `reinstated` is set where it had been disowned. */
  GameGiven: z.object({ game: finishedGame, reinstated: storedFlag }),
  /** The game says whether it is now disowned, or that has been taken back. */
  GameDisowned: z.object({ game: finishedGame }),
  MeetingSeated: meeting.extend({ party: storedId, gameNumber: party.shape.gameNumber }),
  MeetingUpdated: z.object({ league: storedId, card, slots }),
  /** This lane is now the second of the pair whose first is `host`. */
  LaneJoined: z.object({ alley, host: alley, party: storedId }),
  /** `to` is the second lane of the pair that the party was moved to. */
  LaneReleased: z.object({ party: storedId, to: alley.optional() }),
};

export type Event = EventOf<typeof events>;
export type Start = Pick<Extract<Event, { type: 'GameStarted' }>, keyof z.output<typeof start>>;
export type Whose = Readonly<z.output<typeof whose>>;
export type OnSheet = Readonly<z.output<typeof onSheet>>;
export type Joiner = Readonly<z.output<typeof joiner>>;
