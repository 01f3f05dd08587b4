import type { DeskLaneFragment } from '#web/generated/graphql.ts';
import { useShift } from '../shift.ts';
import { minutesSince, timeNear } from '../times.ts';
import { d, t } from '../../words.ts';
import { partyOn, progressOf, reservationNext } from './state.ts';

/** What is known of a lane besides its state, the most urgent first. A tile shows what fits, and its dialog all of it. */
export function Facts({ lane }: { lane: DeskLaneFragment }) {
  const { now } = useShift();
  const { scoreboard: board, call, calledAt, outOfOrder, note, runsIntoHold } = lane;
  const [party, hold] = [partyOn(lane), reservationNext(lane) ?? lane.nextLeagueNight];
  const waited = calledAt ? minutesSince(calledAt, now) : 0;
  const held = hold && (
    <small class="fact">
      {timeNear(hold.from, now)} · {hold.name}
    </small>
  );
  return (
    <>
      {call && (
        <strong class="fact call">
          {[d.calls[call], waited > 0 && d.minutes(waited)].filter(Boolean).join(' · ')}
        </strong>
      )}
      {outOfOrder && board && <strong class="fact fault">{t.outOfOrder}</strong>}
      {party && <strong class="fact">{party}</strong>}
      {runsIntoHold && <small class="fact fault">{d.runsIntoHold}</small>}
      {runsIntoHold && held}
      {board && <small class="fact">{progressOf(board, now)}</small>}
      {outOfOrder && note && <span class="fact">{note}</span>}
      {!runsIntoHold && held}
      {board && <small class="fact">{d.bowlers(board.players.length)}</small>}
    </>
  );
}
