import { seatingHours } from '../../../desk/rules/limits.ts';
import { useQuery } from '#web/browser/hooks.ts';
import {
  ClearedFromDocument,
  type DeskBoardFragment,
  type DeskLaneFragment,
} from '#web/generated/graphql.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { CallDialog, closingAfter, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { keypadPath } from '../../paths.ts';
import { laneAt } from '../../../lane/rules/lane-key.ts';
import { d, k, t } from '../../words.ts';
import { nightLink } from '../day/holds.tsx';
import { MessageDialog } from '../messages.tsx';
import { PartyCodes } from '../seating/party-codes.tsx';
import { SeatDialog } from '../seating/seat-dialog.tsx';
import { useShift } from '../shift.ts';
import { minutesUntil, timeOf } from '../times.ts';
import { answering, bringingBack, clearing, reopening, type Step } from './calls.ts';
import { CloseDialog, LimitDialog, MoveDialog } from './changes.tsx';
import { Extensions } from './extensions.tsx';
import { Facts } from './facts.tsx';
import { Opener } from './opener.tsx';
import { PartyDialog } from './party-dialog.tsx';
import { lanesOf, reservationNext, stateOf } from './state.ts';

interface Props {
  readonly lane: DeskLaneFragment;
  /** Makes a button's handler, which closes the dialog once its call has gone through. */
  readonly take: (step: Step) => () => void;
}

function InPlay({ lane, board, take }: Props & { board: DeskBoardFragment }) {
  const { desk, action, open } = useShift();
  const { alley } = lane;
  const all = lanesOf(desk.lanes, lane.booking).map((each) => each.alley);
  const clear = clearing(alley, board);
  // Only its league can seat a meeting again, so this has no Undo.
  const askFirst = () =>
    open(({ onClose }) => (
      <Confirm
        title={k.clear}
        text={k.clearPair}
        onClose={onClose}
        onYes={() => void action.save(...clear)}
      />
    ));
  return (
    <>
      {all.length > 1 && (
        <Opener
          text={d.wholeParty(d.lanes(all))}
          draw={(calling) => <PartyDialog {...calling} lane={lane} />}
        />
      )}
      <Extensions lanes={[{ alley, board }]} take={take} />
      <div class="actions">
        {!board.meeting && (
          <Opener
            text={d.changeLimit}
            draw={(calling) => <LimitDialog {...calling} {...{ alley, board }} />}
          />
        )}
        <Opener text={k.move} draw={(calling) => <MoveDialog {...calling} {...{ alley, board }} />} />
        <Opener
          text={d.partyCode}
          draw={(calling) => <PartyCodes {...calling} seated={[{ alley, id: board.id }]} />}
        />
        <button class="danger" onClick={board.meeting ? askFirst : take(clear)}>
          {k.clear}
        </button>
      </div>
    </>
  );
}

function Vacant({ lane, take }: Props) {
  const { alley, nextLeagueNight: night } = lane;
  const scoreboard = useQuery(ClearedFromDocument, { alley }).data?.clearedFrom;
  const { now } = useShift();
  const next = reservationNext(lane);
  const reservation = next && minutesUntil(next.from, now) <= seatingHours * 60 ? next : undefined;
  return (
    <div class="form">
      <Opener text={d.seatWalkIn} draw={(calling) => <SeatDialog {...calling} alley={alley} />} />
      {reservation && (
        <Opener
          text={d.seatOf(reservation.name)}
          draw={(calling) => <SeatDialog {...calling} reservation={reservation} />}
        />
      )}
      {night && (
        <a class="button" href={nightLink(night)}>
          <span class="clip">{night.name}</span>
        </a>
      )}
      {scoreboard && <button onClick={take(bringingBack(alley, scoreboard))}>{k.restoreParty}</button>}
    </div>
  );
}

const idle = (alley: string): DeskLaneFragment => ({
  ...{ alley, scoreboard: null, outOfOrder: false, note: null, label: null, call: null, calledAt: null },
  ...{ freeAt: null, reservedFrom: null, runsIntoHold: false, nextReservation: null, nextLeagueNight: null },
});

/** All that the desk can do with one lane. */
export function LaneDialog({ alley, ...calling }: Calling & { alley: string }) {
  const { desk, now } = useShift();
  // The desk lists no idle lane that the venue does not name.
  const lane = laneAt(desk.lanes, alley) ?? idle(alley);
  const { scoreboard: board, call, outOfOrder } = lane;
  const take = (step: Step) => closingAfter(calling.action, dismissing(calling))(...step);
  return (
    <CallDialog title={`${t.lane(lane.alley)} · ${stateOf(lane, now).text}`} {...calling}>
      <div class="facts">
        <Facts lane={lane} />
        {board?.endsAt && <small class="fact">{d.endsAt(timeOf(board.endsAt))}</small>}
      </div>
      {call && (
        <button class="primary" onClick={take(answering(alley, call))}>
          {d.answer}
        </button>
      )}
      {board ? <InPlay {...{ lane, board, take }} /> : !outOfOrder && <Vacant {...{ lane, take }} />}
      <div class="actions">
        <Opener text={d.sendMessage} draw={(each) => <MessageDialog {...each} lanes={[lane.alley]} />} />
        <LinkButton to={keypadPath(alley)}>{t.keypad}</LinkButton>
        <Opener
          text={outOfOrder ? d.changeNote : d.closeLane}
          draw={(each) => <CloseDialog {...each} lane={lane} />}
        />
        {outOfOrder && <button onClick={take(reopening(lane))}>{d.reopen}</button>}
      </div>
    </CallDialog>
  );
}
