import { useState } from 'preact/hooks';
import { longestNote } from '../../../lane/rules/limits.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import {
  SetOutOfOrderDocument,
  type DeskBoardFragment,
  type DeskLaneFragment,
} from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field } from '#web/ui/form.tsx';
import { moveParty } from '../../keypad/calls.ts';
import { d, k, t } from '../../words.ts';
import { LanePicker } from '../lane-picker.tsx';
import { LimitField, type Limit } from '../limit-field.tsx';
import { Clashes } from '../seating/clashes.tsx';
import { useShift } from '../shift.ts';
import { timeOf } from '../times.ts';
import { limiting, limitOf, puttingBack } from './calls.ts';
import { laneAt } from '../../../lane/rules/lane-key.ts';
import { isFree } from './state.ts';
import { leavesAt } from './stay.ts';

type Props = Calling & { readonly alley: string; readonly board: DeskBoardFragment };

export function LimitDialog({ alley, board: opened, ...calling }: Props) {
  const { desk, now } = useShift();
  const board = desk.lanes.find(({ scoreboard }) => scoreboard?.id === opened.id)?.scoreboard ?? opened;
  const [chosen, setLimit] = useState<Limit>();
  const limit = chosen === undefined ? limitOf(board) : chosen;
  const [call, saved] = limiting(alley, board, limit);
  const until = leavesAt(board, limit, now);
  return (
    <FormDialog title={`${t.lane(alley)} · ${d.limit}`} {...calling} {...{ call, saved }}>
      <p>{d.countsFrom(timeOf(board.startedAt), board.gameNumber)}</p>
      <LimitField initial={limitOf(board)} onChange={setLimit} />
      {Boolean(limit?.minutes) && <p class="hint">{until > now ? d.endsAt(timeOf(until)) : d.endsAtOnce}</p>}
      <Clashes stays={[{ alley, until }]} />
    </FormDialog>
  );
}

export function MoveDialog({ alley, board, ...calling }: Props) {
  const { desk, venue, now } = useShift();
  const [to, setTo] = useState<readonly string[]>([]);
  const from = board.lanes.map((lane) => lane.alley);
  const [first = ''] = to;
  const freeAt = laneAt(desk.lanes, alley)?.freeAt;
  function move() {
    if (to.length < from.length) throw ownRefusal(d.pickLanes(from.length));
    return moveParty(board.id, alley, to);
  }
  return (
    <FormDialog
      {...calling}
      title={d.moveFrom(d.lanes(from))}
      button={k.move}
      call={move}
      saved={{ text: k.movedTo(first), undo: () => moveParty(board.id, first, from) }}
    >
      <LanePicker chosen={to} most={from.length} mayTake={isFree} onChange={setTo} />
      {venue.length > 0 && desk.lanes.filter(isFree).length < from.length && (
        <p class="hint">{board.meeting ? k.noPairFree : k.noneFree}</p>
      )}
      <Clashes stays={to.map((each) => ({ alley: each, until: freeAt ? Date.parse(freeAt) : now }))} />
    </FormDialog>
  );
}

export function CloseDialog({ lane: opened, ...calling }: Calling & { lane: DeskLaneFragment }) {
  const lane = laneAt(useShift().desk.lanes, opened.alley) ?? opened;
  const { alley, outOfOrder, note, scoreboard } = lane;
  return (
    <FormDialog
      {...calling}
      title={`${t.lane(alley)} · ${t.outOfOrder}`}
      {...(!outOfOrder && { button: d.closeLane })}
      call={(value) =>
        mutate(SetOutOfOrderDocument, { alley, outOfOrder: true, note: value('note') || null })
      }
      saved={{ text: d.closed(alley), undo: puttingBack(lane) }}
    >
      <p>{scoreboard ? d.closeInPlay : d.closeFree}</p>
      <Field label={d.note} name="note" maxLength={longestNote} defaultValue={note ?? ''} />
    </FormDialog>
  );
}
