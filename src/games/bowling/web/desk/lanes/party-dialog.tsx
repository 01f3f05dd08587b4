import type { DeskLaneFragment } from '#web/generated/graphql.ts';
import { CallDialog, closingAfter, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { d } from '../../words.ts';
import { MessageDialog } from '../messages.tsx';
import { PartyCodes } from '../seating/party-codes.tsx';
import { useShift } from '../shift.ts';
import { clearing, together, type Step } from './calls.ts';
import { Extensions } from './extensions.tsx';
import { Opener } from './opener.tsx';
import { lanesOf } from './state.ts';

/** What the desk can do at once with all the lanes of the party that is on `lane`. */
export function PartyDialog({ lane, ...calling }: Calling & { lane: DeskLaneFragment }) {
  const lanes = lanesOf(useShift().desk.lanes, lane.booking);
  const alleys = lanes.map(({ alley }) => alley);
  const seated = lanes.map(({ alley, board }) => ({ alley, id: board.id }));
  const take = (step: Step) => closingAfter(calling.action, dismissing(calling))(...step);
  const clear = together(
    lanes.map(({ alley, board }) => clearing(alley, board)),
    d.clearedAll(d.lanes(alleys)),
  );
  return (
    <CallDialog title={lane.label ?? ''} {...calling}>
      <strong>{lanes.length > 0 ? d.lanes(alleys) : d.partyLeft}</strong>
      {lanes.length > 0 && (
        <>
          <Extensions {...{ lanes, take }} />
          <div class="actions">
            <Opener text={d.partyCode} draw={(each) => <PartyCodes {...each} seated={seated} />} />
            <Opener text={d.sendMessage} draw={(each) => <MessageDialog {...each} lanes={alleys} />} />
          </div>
          <button class="danger" onClick={take(clear)}>
            {d.clearAll}
          </button>
        </>
      )}
    </CallDialog>
  );
}
