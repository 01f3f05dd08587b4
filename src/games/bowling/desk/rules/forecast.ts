import { minuteMs } from '#contract/days.ts';
import type { Play } from '../../lane/rules/lane.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import { nextFrame } from '../../lane/rules/scoring/sheet.ts';
import { bowlsUpTo, endsAt, gamesLeft, lastFrameOf } from '../../lane/rules/visit/limit.ts';
import { endOf, type WaitingParty } from './desk.ts';
import { overlaps, type Hold } from './holds.ts';
import { minutesAFrame } from './pace.ts';

/** What a waiting party is taken to stay, since it has no limit yet. */
const usualStayMs = 60 * minuteMs;

/** The frames that are still to be bowled: of this game, and of those that a limit or a league has after it. */
function framesLeft(play: Play, now: number): number {
  const { bowlers, scoring, frames = framesInGame, pair, gameNumber } = play.party;
  const last = Math.min(frames, bowlsUpTo(play, now));
  const inThis = bowlers.reduce(
    (sum, { sheet }) => sum + Math.max(0, last + 1 - (nextFrame(sheet, scoring, frames)?.number ?? Infinity)),
    0,
  );
  const games = pair ? pair.card.games - gameNumber : (gamesLeft(play) ?? 0) - (inThis > 0 ? 1 : 0);
  return inThis + Math.max(0, games) * bowlers.length * frames;
}

/** When a party should be done. It counts from the present minute, so that it does not change with every second. */
export function freeAt(play: Play, now: number): number {
  const end = endsAt(play);
  if (end !== undefined && lastFrameOf(play, now) === undefined) return end;
  const { pair } = play.party;
  const start = Math.max(thisMinute(now), pair?.practiceUntil ?? 0);
  return start + Math.ceil((framesLeft(play, now) * minutesAFrame) / (pair ? 2 : 1)) * minuteMs;
}

export const thisMinute = (now: number) => now - (now % minuteMs);

/** A lane that is in order, with the holds whose parties are still to come, earliest first. */
export interface Outlook {
  readonly freeAt: number;
  readonly holds: readonly Hold[];
}

/** The first time from `earliest` at which a party could have the lane for its stay. */
const opening = ({ freeAt, holds }: Outlook, earliest: number) =>
  holds.reduce(
    (from, hold) => (overlaps(hold, { from, until: from + usualStayMs }) ? endOf(hold) : from),
    Math.max(freeAt, earliest),
  );

/** Seats the parties in turn, each as soon as enough lanes are open at once. One that needs more than there are has no time. */
export function expectedTimes(
  given: readonly Outlook[],
  parties: readonly WaitingParty[],
): (number | undefined)[] {
  const lanes = given.map((lane) => ({ ...lane }));
  return parties.map(({ lanes: wanted }) => {
    if (wanted > lanes.length) return undefined;
    for (let at = 0; ;) {
      const first = lanes
        .map((lane) => ({ lane, at: opening(lane, at) }))
        .sort((a, b) => a.at - b.at)
        .slice(0, wanted);
      const last = first.at(-1)?.at ?? at;
      if (last === at) {
        for (const { lane } of first) lane.freeAt = at + usualStayMs;
        return at;
      }
      at = last;
    }
  });
}
