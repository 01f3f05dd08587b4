import { minuteMs } from '#contract/days.ts';
import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import type { Event } from '../events.ts';
import type { Bowler, Party, Play } from '../lane.ts';
import { ballsBowledAgain } from '../limits.ts';
import { refuse } from '../refusals.ts';
import { nextFrame } from '../scoring/sheet.ts';
import { whoIsUp } from '../scoring/standings.ts';
import { tallyOf } from './figures.ts';
import type { Limit } from './visit.ts';

export function endsAt({ party, visit: { limit } }: Play): number | undefined {
  return limit?.minutes === undefined ? undefined : party.startedAt + Math.round(limit.minutes * minuteMs);
}

export const furthestFrame = ({ bowlers }: Party) => Math.max(0, ...bowlers.map(({ sheet }) => sheet.length));

/** Once the time is up, the frame that everyone may finish. With `at` it does not wait for the deadline's task. */
export function lastFrameOf(play: Play, at = 0): number | undefined {
  return play.visit.lastFrame ?? (at >= (endsAt(play) ?? Infinity) ? furthestFrame(play.party) : undefined);
}

/** A game counts from its first ball, whether or not it is finished. */
function gamesBegun(play: Play): { earlier: number; withThis: number } {
  const starts = play.visit.gameStarts;
  const earlier = starts.filter((frames, index) => frames < (starts[index + 1] ?? 0)).length;
  return { earlier, withThis: earlier + (tallyOf(play).frames > (starts.at(-1) ?? 0) ? 1 : 0) };
}

/** Under a limit of games: those that are not finished, with the present one. */
export function gamesLeft(play: Play): number | undefined {
  const games = play.visit.limit?.games;
  if (games === undefined) return undefined;
  const { earlier, withThis } = gamesBegun(play);
  return Math.max(0, games - (play.party.bowlers.every(({ finish }) => finish) ? withThis : earlier));
}

const nextFrameOf = ({ scoring, frames }: Party, bowler: Bowler | undefined) =>
  nextFrame(bowler?.sheet ?? [], scoring, frames)?.number ?? Infinity;

/** Once the time is up, the lane does not wait for a bowler who is skipped. */
export function isLimitReached(play: Play, at?: number): boolean {
  const { party, visit } = play;
  if (visit.limit?.minutes === undefined) return gamesLeft(play) === 0;
  const lastFrame = lastFrameOf(play, at);
  return (
    lastFrame !== undefined &&
    party.bowlers.every((bowler) => bowler.skipped ?? nextFrameOf(party, bowler) > lastFrame)
  );
}

/** The furthest frame in which a ball may now be thrown. */
export const bowlsUpTo = (play: Play, at?: number) =>
  isLimitReached(play, at) ? 0 : (lastFrameOf(play, at) ?? Infinity);

export const upWithin = (play: Play) => (isLimitReached(play) ? undefined : whoIsUp(play.party));

const reached = ({ games }: Limit) => (games === undefined ? refuse.timeUp() : refuse.gamesOver(games));

/** `bowler` is undefined for a new one. While time is left, a ball for one who has finished is discarded as ever. */
export function barredBall(play: Play, bowler: Bowler | undefined, { at }: Moment): Refusal | undefined {
  const { limit } = play.visit;
  if (!limit) return undefined;
  const upTo = bowlsUpTo(play, at);
  const barred = bowler?.finish
    ? upTo === 0 && limit.games === undefined
    : nextFrameOf(play.party, bowler) > upTo;
  return barred ? reached(limit) : undefined;
}

export function barredGame(play: Play, at?: number): Refusal | undefined {
  const { limit } = play.visit;
  if (!limit) return undefined;
  const barred =
    limit.games === undefined
      ? lastFrameOf(play, at) !== undefined
      : gamesBegun(play).withThis >= limit.games;
  return barred ? reached(limit) : undefined;
}

/** Without an end to that, a party could bowl its last frame for ever. */
export function hasReopenedEnough(play: Play): boolean {
  const allowed = ballsBowledAgain * tallyOf(play).bowlers * Math.max(1, gamesBegun(play).withThis);
  return play.visit.reopened >= allowed;
}

/** A limit whose time is already up keeps any last frame that the party has. */
export function setLimit(play: Play, limit: Limit | undefined, { at }: Moment): Event | null | Refusal {
  const { party, visit } = play;
  if (party.pair && limit) return refuse.leaguesGames();
  if (sameData(limit, visit.limit)) return null;
  const isUp = at >= (endsAt({ party, visit: { ...visit, limit } }) ?? Infinity);
  return { type: 'LimitSet', limit, lastFrame: isUp ? (visit.lastFrame ?? furthestFrame(party)) : undefined };
}

export function endTime(play: Play | undefined, { at }: Moment): Event | null {
  const lastFrame = play?.visit.lastFrame === undefined ? play && lastFrameOf(play, at) : undefined;
  return lastFrame === undefined ? null : { type: 'TimeRanOut', lastFrame };
}
