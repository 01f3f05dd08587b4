import { stayMinutes } from '../../../desk/rules/pace.ts';
import { minuteMs } from '#contract/days.ts';
import type { DeskBoardFragment } from '#web/generated/graphql.ts';
import type { Limit } from '../limit-field.tsx';

/** When a party would leave under this limit. With none, that is at the end of the game that it is in. */
export function leavesAt(board: DeskBoardFragment, limit: Limit, now: number): number {
  const { startedAt, gameNumber, up, frames, players } = board;
  if (limit?.minutes) return Date.parse(startedAt) + limit.minutes * minuteMs;
  const frame = up?.nextBall?.frame ?? frames + 1;
  const games = Math.max(0, (limit?.games ?? gameNumber) - (gameNumber - 1) - (frame - 1) / frames);
  return now + stayMinutes({ limit: { games }, bowlers: players.length, frames }) * minuteMs;
}
