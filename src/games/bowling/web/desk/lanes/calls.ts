import { minuteMs } from '#contract/days.ts';
import type { Saved } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  AnswerCallDocument,
  ClearPartyDocument,
  RenewCallDocument,
  RestorePartyDocument,
  SetOutOfOrderDocument,
  SetPlayLimitDocument,
  type CallReason,
  type DeskBoardFragment,
  type DeskLaneFragment,
} from '#web/generated/graphql.ts';
import { d, t } from '../../words.ts';
import { limitText, type Limit } from '../limit-field.tsx';

/** A call, and what the page says once it has gone through: the arguments of `action.save`. */
export type Step = readonly [call: () => Promise<unknown>, saved: Saved];

const inTurn = (calls: readonly (() => Promise<unknown>)[]) => async () => {
  for (const call of calls) await call();
  return true;
};

/** Several lanes' steps as one, with one Undo. A refusal stops it at that lane. */
export const together = (steps: readonly Step[], text: string): Step => [
  inTurn(steps.map(([call]) => call)),
  { text, undo: inTurn(steps.flatMap(([, { undo }]) => undo ?? [])) },
];

export const answering = (alley: string, reason: CallReason): Step => [
  () => mutate(AnswerCallDocument, { alley }),
  { text: d.answered(alley), undo: () => mutate(RenewCallDocument, { alley, reason }) },
];

export const clearing = (alley: string, { id, meeting }: DeskBoardFragment): Step => [
  () => mutate(ClearPartyDocument, { alley, ifScoreboard: id }),
  {
    text: d.cleared(alley),
    undo: meeting ? undefined : () => mutate(RestorePartyDocument, { alley, scoreboard: id }),
  },
];

export const bringingBack = (alley: string, scoreboard: string): Step => [
  () => mutate(RestorePartyDocument, { alley, scoreboard }),
  { text: d.broughtBack(alley), undo: () => mutate(ClearPartyDocument, { alley, ifScoreboard: scoreboard }) },
];

/** Gives the call that leaves a lane as it is now, open or closed. */
export const puttingBack =
  ({ alley, outOfOrder, note }: DeskLaneFragment) =>
  () =>
    mutate(SetOutOfOrderDocument, { alley, outOfOrder, note });

export const reopening = (lane: DeskLaneFragment): Step => [
  () => mutate(SetOutOfOrderDocument, { alley: lane.alley, outOfOrder: false }),
  { text: d.reopened(lane.alley), undo: puttingBack(lane) },
];

export const limitOf = ({ limit }: DeskBoardFragment): Limit =>
  limit ? (limit.games ? { games: limit.games } : { minutes: limit.minutes }) : null;

export function limiting(alley: string, board: DeskBoardFragment, limit: Limit): Step {
  const set = (to: Limit) => () => mutate(SetPlayLimitDocument, { alley, limit: to, ifScoreboard: board.id });
  return [set(limit), { text: `${t.lane(alley)}: ${limitText(limit)}`, undo: set(limitOf(board)) }];
}

/** A limit counts from the opening. A party whose time ran out a while ago still gets all that it is given. */
export function withMoreMinutes({ limit, endsAt }: DeskBoardFragment, more: number, now: number): Limit {
  const overdue = endsAt ? Math.max(0, now - Date.parse(endsAt)) / minuteMs : 0;
  return { minutes: Math.ceil((limit?.minutes ?? 0) + overdue) + more };
}
