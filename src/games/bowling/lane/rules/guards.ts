import { type Refusal, staleVersion } from '#contract/refusal.ts';
import type { CommandOf, Guards } from './commands.ts';
import { refuse } from './refusals.ts';
import { pinsStanding, type Format } from './scoring/frame.ts';
import { secondOf, type Bowler, type Lane, type Party } from './lane.ts';
import type { Routing } from './pair/pair.ts';
import { nextFrame, type Sheet } from './scoring/sheet.ts';

// A guard ties a call to what its sender saw. It holds for as long as that part is as it was, whatever else happens.

/** Names one state of one sheet's balls. */
export const revisionOf = ({ id, changes = 0 }: Bowler) => `${id}.${changes}`;

export function staleLane(
  party: Party | null,
  version: number,
  { ifVersion, ifScoreboard, ifRevisions }: Partial<Guards>,
): Refusal | undefined {
  if (ifScoreboard !== undefined && ifScoreboard !== party?.id) return refuse.partyGone();
  if (ifRevisions?.some((revision) => !party?.bowlers.some((each) => revisionOf(each) === revision)))
    return refuse.sheetChanged();
  return staleVersion(ifVersion, version);
}

/** A call may have been routed by a state that is out of date. */
export function misrouted(lane: Lane, { route }: { route?: Routing | undefined }): Refusal | undefined {
  const { pairing } = lane;
  const holds =
    route?.through === undefined
      ? !pairing?.host && route?.pairing === pairing?.version
      : secondOf(lane) === route.through && lane.party?.id === route.party;
  return holds ? undefined : refuse.rerouted();
}

export interface NextBall {
  readonly frame: number;
  /** Within the frame, from 1. */
  readonly ball: number;
  readonly pinsStanding: number;
}

export function nextBall(sheet: Sheet, { scoring, frames }: Format): NextBall | undefined {
  const next = nextFrame(sheet, scoring, frames);
  return next && { frame: next.number, ball: next.frame.length + 1, pinsStanding: pinsStanding(next.frame) };
}

export function staleBall(
  bowler: Bowler | undefined,
  format: Format,
  { name, ifBowler, ifFrame, ifBall, ifPinsStanding }: CommandOf<'roll'>,
): Refusal | undefined {
  if (ifBowler !== undefined && ifBowler !== bowler?.id) return refuse.sheetGone(name);
  if ((ifFrame ?? ifBall ?? ifPinsStanding) === undefined) return undefined;

  const next = nextBall(bowler?.sheet ?? [], format);
  const details = { name, frame: ifFrame ?? null, ball: ifBall ?? null, next: next ?? null };
  if (!next) return refuse.ballPassed(details);
  const ahead = (ifFrame ?? next.frame) - next.frame || (ifBall ?? next.ball) - next.ball;
  if (ahead < 0) return refuse.ballPassed(details);
  if (ahead > 0 || (ifPinsStanding ?? next.pinsStanding) !== next.pinsStanding)
    return refuse.otherBall(details, next);
  return undefined;
}
