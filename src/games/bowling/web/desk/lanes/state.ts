import type { DeskBoardFragment, DeskLaneFragment } from '#web/generated/graphql.ts';
import { soonMinutes, warningMinutes } from '../../../desk/rules/limits.ts';
import { d, t } from '../../words.ts';
import { minutesSince, minutesUntil } from '../times.ts';

/** A lane that has a party. */
export interface Taken {
  readonly alley: string;
  readonly board: DeskBoardFragment;
}

/** The lanes on which a waiting party or a reservation plays. Each has its own scoreboard. */
export const lanesOf = (lanes: readonly DeskLaneFragment[], booking: DeskLaneFragment['booking']): Taken[] =>
  lanes.flatMap(({ alley, booking: own, scoreboard: board }) =>
    booking && own === booking && board ? [{ alley, board }] : [],
  );

export const isFree = (lane: DeskLaneFragment) => !lane.scoreboard && !lane.outOfOrder;

export const isHeldSoon = ({ reservedFrom }: DeskLaneFragment, now: number) =>
  reservedFrom != null && minutesUntil(reservedFrom, now) <= soonMinutes;

/** The reservation that a lane is held for next, unless a league's night comes first. */
export const reservationNext = ({ nextReservation, reservedFrom }: DeskLaneFragment) =>
  nextReservation?.from === reservedFrom ? nextReservation : null;

export interface LaneState {
  readonly kind: 'free' | 'reserved' | 'closed' | 'playing' | 'ending' | 'over';
  readonly text: string;
}

function stateOfPlay(board: DeskBoardFragment, now: number): LaneState {
  const { endsAt, gamesLeft, limitReached, meeting } = board;
  if (limitReached) return { kind: 'over', text: endsAt ? t.timeUp : d.gamesDone };
  if (gamesLeft != null) return { kind: 'playing', text: d.gamesLeft(gamesLeft) };
  if (!endsAt) return { kind: 'playing', text: meeting ? t.league : d.noLimit };
  const left = minutesUntil(endsAt, now);
  return {
    kind: left <= warningMinutes ? 'ending' : 'playing',
    text: left > 0 ? d.minutesLeft(left) : t.lastFrame,
  };
}

/** What a lane says in large letters. A party plays on while its lane is out of order, and a call goes beside any of these. */
export function stateOf(lane: DeskLaneFragment, now: number): LaneState {
  if (lane.scoreboard) return stateOfPlay(lane.scoreboard, now);
  if (lane.outOfOrder) return { kind: 'closed', text: t.outOfOrder };
  return isHeldSoon(lane, now) ? { kind: 'reserved', text: d.reserved } : { kind: 'free', text: t.free };
}

export function partyOn({ label, scoreboard }: DeskLaneFragment): string | undefined {
  if (!scoreboard) return undefined;
  const named = scoreboard.players.filter(({ unnamed }) => !unnamed).map(({ name }) => name);
  return label ?? scoreboard.meeting?.leagueName ?? (named.join(', ') || undefined);
}

/** Such as "Game 2, frame 7". */
export function progressOf({ gameNumber, up, endsAt, limitReached }: DeskBoardFragment, now: number) {
  const over = limitReached && endsAt ? minutesSince(endsAt, now) : 0;
  const frame = up?.nextBall?.frame;
  return over > 0 ? d.overBy(over) : frame ? d.gameAndFrame(gameNumber, frame) : t.over;
}
