import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import type { Party } from '../lane.ts';
import { refuse } from '../refusals.ts';

export const practiceEnd = (start: number, minutes: number) => start + minutes * 60_000;

export const isPractising = (party: Party | null, { at }: Moment) => at < (party?.pair?.practiceUntil ?? 0);

/** Whether a meeting is still before its first ball. One that has been undone does not count. */
export const mayPractise = ({ pair, gameNumber, bowlers }: Party) =>
  gameNumber === (pair?.firstGame ?? 1) && bowlers.every(({ sheet }) => sheet.length === 0);

export function startPractice(party: Party, { minutes }: CommandOf<'startPractice'>): Event | Refusal {
  if (!party.pair) return refuse.noMeeting();
  return mayPractise(party) ? { type: 'PracticeStarted', minutes } : refuse.meetingBegun();
}

export function endPractice(party: Party, moment: Moment): Event | null | Refusal {
  if (!party.pair) return refuse.noMeeting();
  return isPractising(party, moment) ? { type: 'PracticeEnded', party: party.id } : null;
}
