import { Refusal, staleVersion } from '#contract/refusal.ts';
import type { CommandOf, Guards } from './commands.ts';
import { pinsStanding, type Scoring } from './scoring/frame.ts';
import { secondOf, type Bowler, type Lane, type Party } from './lane.ts';
import type { Routing } from './pair/pair.ts';
import { nextFrame, type Sheet } from './scoring/sheet.ts';

// A guard ties a call to what its sender saw. It holds for as long as that part is as it was, whatever else happens.

const stale = (reason: string, message: string, details = {}) =>
  new Refusal('STALE', message, { reason, ...details });

/** Names one state of one sheet's balls. */
export const revisionOf = ({ id, changes = 0 }: Bowler) => `${id}.${changes}`;

export function staleLane(
  party: Party | null,
  version: number,
  { ifVersion, ifScoreboard, ifRevisions }: Partial<Guards>,
): Refusal | undefined {
  if (ifScoreboard !== undefined && ifScoreboard !== party?.id)
    return stale('party-gone', 'This call was for a party that is no longer on the lane.');
  if (ifRevisions?.some((revision) => !party?.bowlers.some((each) => revisionOf(each) === revision)))
    return stale('sheet-changed', 'This call was for a sheet that has since changed, or left the lane.');
  return staleVersion(ifVersion, version);
}

export const rerouted = () =>
  stale('rerouted', 'The lane has just joined or left a pair. Send the call again.');

/** A call may have been routed by a state that is out of date. */
export function misrouted(lane: Lane, { route }: { route?: Routing | undefined }): Refusal | undefined {
  const { pairing } = lane;
  const holds =
    route?.through === undefined
      ? !pairing?.host && route?.pairing === pairing?.version
      : secondOf(lane) === route.through && lane.party?.id === route.party;
  return holds ? undefined : rerouted();
}

export interface NextBall {
  readonly frame: number;
  /** Within the frame, from 1. */
  readonly ball: number;
  readonly pinsStanding: number;
}

export function nextBall(sheet: Sheet, scoring: Scoring): NextBall | undefined {
  const next = nextFrame(sheet, scoring);
  return next && { frame: next.number, ball: next.frame.length + 1, pinsStanding: pinsStanding(next.frame) };
}

export function staleBall(
  bowler: Bowler | undefined,
  scoring: Scoring,
  { name, ifBowler, ifFrame, ifBall, ifPinsStanding }: CommandOf<'roll'>,
): Refusal | undefined {
  if (ifBowler !== undefined && ifBowler !== bowler?.id)
    return stale('sheet-gone', `This ball was for a sheet of ${name}'s that is no longer on the lane.`, {
      name,
    });
  if ((ifFrame ?? ifBall ?? ifPinsStanding) === undefined) return undefined;

  const next = nextBall(bowler?.sheet ?? [], scoring);
  const details = { name, frame: ifFrame ?? null, ball: ifBall ?? null, next: next ?? null };
  if (!next) return stale('ball-passed', `${name} has finished.`, details);
  const now = `${name} is at ball ${next.ball} of frame ${next.frame}, with ${next.pinsStanding} standing.`;
  const ahead = (ifFrame ?? next.frame) - next.frame || (ifBall ?? next.ball) - next.ball;
  if (ahead < 0) return stale('ball-passed', `That ball has been entered already. ${now}`, details);
  if (ahead > 0 || (ifPinsStanding ?? next.pinsStanding) !== next.pinsStanding)
    return stale('sheet-changed', `The sheet is not as this call expects. ${now}`, details);
  return undefined;
}
