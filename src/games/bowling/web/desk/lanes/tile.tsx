import { useRef } from 'preact/hooks';
import { isSecondTap } from '#web/browser/double-tap.ts';
import type { DeskLaneFragment } from '#web/generated/graphql.ts';
import { d, t } from '../../words.ts';
import { SeatDialog } from '../seating/seat-dialog.tsx';
import { useShift, type Shift } from '../shift.ts';
import { answering, clearing, reopening, type Step } from './calls.ts';
import { Facts } from './facts.tsx';
import { LaneDialog } from './lane-dialog.tsx';
import { reservationNext, stateOf, type LaneState } from './state.ts';

/** The one thing that a lane most likely needs, as its words and what it does. */
function nextStep(lane: DeskLaneFragment, { kind }: LaneState, { action, open }: Shift) {
  const { alley, call, scoreboard } = lane;
  const take = (step: Step) => () => void action.save(...step);
  if (call) return [d.answer, take(answering(alley, call))] as const;
  if (kind === 'over' && scoreboard) return [d.clear, take(clearing(alley, scoreboard))] as const;
  if (kind === 'closed') return [d.reopen, take(reopening(lane))] as const;
  const reservation = kind === 'reserved' ? reservationNext(lane) : null;
  if (kind !== 'free' && !reservation) return undefined;
  const guests = reservation ? { reservation } : { alley };
  // A double tap on Clear would otherwise land on the Seat that takes its place.
  const seat = () => isSecondTap() || open((calling) => <SeatDialog {...calling} {...guests} />);
  return [d.seat, seat] as const;
}

export function Tile({ lane }: { lane: DeskLaneFragment }) {
  const shift = useShift();
  const { works, now, open } = shift;
  const { alley, call, outOfOrder } = lane;
  const state = stateOf(lane, now);
  const step = works ? nextStep(lane, state, shift) : undefined;
  const face = (
    <>
      <span class="head">
        <span class="spoken">{t.lane(alley)}</span>
        <b aria-hidden>{alley}</b>
        <span class="state">{state.text}</span>
      </span>
      <Facts lane={lane} />
    </>
  );
  const own = useRef<HTMLButtonElement>(null);
  // The step's button goes once it has done its work, and the keyboard would then lose its place.
  function takeStep(): void {
    own.current?.focus();
    step?.[1]();
  }
  const show = () => isSecondTap() || open((calling) => <LaneDialog {...calling} alley={alley} />);
  return (
    <li
      class="desk-lane"
      data-alley={alley}
      data-state={state.kind}
      data-calling={Boolean(call) || undefined}
      data-closed={outOfOrder || undefined}
    >
      {works ? (
        <button ref={own} class="face" onClick={show}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      {step && (
        <button class="step" aria-label={`${step[0]}: ${t.lane(alley)}`} onClick={takeStep}>
          {step[0]}
        </button>
      )}
    </li>
  );
}
