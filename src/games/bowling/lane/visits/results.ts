import type { Step } from '#contract/kind.ts';
import type { Result } from '#contract/result.ts';
import type { Event } from '../rules/events.ts';
import { laneKey } from '../rules/lane-key.ts';
import { playOn, type Lane, type Play } from '../rules/lane.ts';
import { lanesOf, minutesOf, tallyOf } from '../rules/visit/figures.ts';
import { isLimitReached } from '../rules/visit/limit.ts';

/** Lanes are in their one spelling, and `inPlay` says whether they should run, so that a relay needs to know no more. */
const result = (type: string, { party }: Play, { alley }: Lane, inPlay: boolean, more?: object): Result[] => [
  { type, data: { visit: party.id, lanes: lanesOf(party, alley).map(laneKey), inPlay, ...more } },
];

const opensAnnounced = (event: Event) =>
  event.type === 'BallRolled' ? event.opens?.announced : 'announced' in event && event.announced;

/** A visit ends once. Where it was brought back after that, its later clearing amends the figures. */
export function visitResults({ before, after, event, at }: Step<Lane, Event>): Result[] {
  const [was, now] = [playOn(before), playOn(after)];
  if (was && event.type === 'LaneCleared' && event.announced)
    return result(was.visit.resumed ? 'VisitAmended' : 'VisitEnded', was, before, false, {
      startedAt: new Date(was.party.startedAt).toISOString(),
      league: was.party.pair?.league ?? null,
      limit: was.visit.limit ?? null,
      mistaken: event.mistaken ?? false,
      ...tallyOf(was),
      minutes: minutesOf(was, at),
    });
  if (!now) return [];
  const inPlay = !isLimitReached(now);
  if (event.type === 'PartyArrived')
    return event.left ? result('VisitMoved', now, after, inPlay, { from: event.left.map(laneKey) }) : [];
  if (event.type === 'PartyRestored')
    return before.wayBack?.step === 'clearLane' && before.wayBack.announced
      ? result('VisitResumed', now, after, inPlay)
      : [];
  if (!was) return opensAnnounced(event) ? result('VisitStarted', now, after, inPlay) : [];
  return inPlay === isLimitReached(was)
    ? result(inPlay ? 'VisitResumed' : 'VisitLimitReached', now, after, inPlay)
    : [];
}
