import { z } from 'zod';
import type { EventOf, Stored } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { framesInGame } from './scoring/frame.ts';
import {
  callReasons,
  storedAlley as alley,
  storedBall as ball,
  storedBowler,
  storedGame as game,
  storedParty as party,
  storedProfile as profile,
} from './lane.ts';
import { storedMeeting } from './pair/pair.ts';
import { storedVisit } from './visit/visit.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const frameNumber = storedNumber(1, framesInGame);
const minutes = storedNumber(1);
const { gameNumber, scoring, frames } = party.shape;
const { limit, label, booking, lastFrame } = storedVisit.shape;
/** The feed is told of the visit. Events of format 2 lack it, so that no upgrade has a till charge for past visits. */
const announced = storedFlag;
const { sheet, previous } = storedBowler.shape;
const { card, slots } = storedMeeting.shape;

/** The sheet that an event is about, and whose it is. */
const whose = z.object({ bowler: storedId, name: storedText, person: storedId.optional() });
/** `finished` is set where the game is over after the event. */
const onSheet = whose.extend({ finished: storedFlag });
const joiner = z.object({ bowler: storedId, profile });
/** `sheets` is in the bowlers' order: each one's new sheet, and the result of the game that has ended. */
const start = z.object({
  gameNumber,
  sheets: z.array(z.object({ bowler: storedId, result: previous.element })),
  meeting: z.object({ league: storedId, slots }).optional(),
});

export const events = {
  /** `opens` is set on the ball that opens the lane, and `starts` on one that starts a meeting's next game. */
  BallRolled: onSheet.extend({
    opens: z.object({ party: storedId, alley, announced }).optional(),
    starts: start.optional(),
    frame: frameNumber,
    ball,
  }),
  /** A ball of practice, or a call that found nothing to do. `sheet` is the one that the call named. */
  CallDiscarded: z.object({ sheet: whose.optional(), practice: storedFlag }),
  FrameCorrected: onSheet.extend({ frame: frameNumber, was: sheet.element, balls: sheet.element }),
  RollUndone: onSheet.extend({ frame: frameNumber, ball }),
  BallsReassigned: z.object({
    balls: storedNumber(1),
    from: onSheet.extend({ sheet }),
    to: onSheet.extend({ sheet }),
  }),
  LaneOpened: z.object({
    party: storedId,
    alley,
    scoring,
    bowlers: z.array(joiner),
    frames,
    limit,
    label,
    booking,
    announced,
  }),
  BowlerAdded: joiner,
  BowlerUpdated: joiner.extend({ place: storedNumber(1) }),
  BowlerRemoved: whose,
  BowlerSkipped: whose.extend({ skipped: z.boolean() }),
  GameStarted: start,
  /** A `mistaken` visit is in no report. */
  LaneCleared: z.object({ party: storedId, announced, mistaken: storedFlag }),
  /** In these three, `party` is as it is once the step has been taken back. */
  NextGameUndone: z.object({ party, lastFrame }),
  BowlerRestored: z.object({ party, bowler: storedId }),
  PartyRestored: z.object({ party }),
  PartyLeft: z.object({ party, to: alley, toVersion: storedNumber(1) }),
  /** `left` has the lanes that it came from, and is set where the move is announced. */
  PartyArrived: z.object({
    party,
    from: alley,
    alley,
    visit: storedVisit.optional(),
    left: z.array(alley).optional(),
  }),
  GameVoided: z.object({ game }),
  GameUnvoided: z.object({ game }),
  /** The game now has this person, or none. `reinstated` is set where it had been disowned. */
  GameGiven: z.object({ game, reinstated: storedFlag }),
  /** The game says whether it is now disowned, or that has been taken back. */
  GameDisowned: z.object({ game }),
  MeetingSeated: storedMeeting.extend({
    party: storedId,
    gameNumber,
    practiceMinutes: minutes.optional(),
    /** When the second lane last changed hands, or 0. Left out, it is taken to be the event's time. */
    secondFreedAt: storedTime.optional(),
    announced,
  }),
  MeetingUpdated: z.object({ league: storedId, card, slots }),
  /** The minutes count from the event, in place of any that were left. */
  PracticeStarted: z.object({ minutes }),
  PracticeEnded: z.object({ party: storedId }),
  /** This lane is now the second of the pair whose first is `host`. */
  LaneJoined: z.object({ alley, host: alley, party: storedId }),
  /** `to` is the second lane of the pair that the party was moved to. */
  LaneReleased: z.object({ party: storedId, to: alley.optional() }),
  LimitSet: z.object({ limit, lastFrame }),
  TimeRanOut: z.object({ lastFrame: storedNumber(0) }),
  OutOfOrderSet: z.object({ outOfOrder: z.boolean(), note: storedText.optional() }),
  DeskCalled: z.object({ reason: z.enum(callReasons) }),
  /** Where the desk did not answer it, the party withdrew it. */
  CallEnded: z.object({ answered: z.boolean() }),
};

export type Event = EventOf<typeof events>;
export type NoticeEvent = Extract<Event, { type: 'OutOfOrderSet' | 'DeskCalled' | 'CallEnded' }>;
/** One that changes the party, or which party the lane has. */
export type Change = Exclude<Event, NoticeEvent | { type: 'CallDiscarded' | 'LimitSet' | 'TimeRanOut' }>;
export type Start = Stored<typeof start>;
export type Whose = Stored<typeof whose>;
export type OnSheet = Stored<typeof onSheet>;
export type Joiner = Stored<typeof joiner>;
