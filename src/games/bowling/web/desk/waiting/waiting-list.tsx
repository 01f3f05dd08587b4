import { mutate } from '#web/browser/placar.ts';
import {
  CallWaitingDocument,
  RemoveWaitingDocument,
  RestoreWaitingDocument,
  type DeskPartyFragment,
} from '#web/generated/graphql.ts';
import { common } from '#web/words.ts';
import { SeatDialog } from '../seating/seat-dialog.tsx';
import { useShift } from '../shift.ts';
import { minutesSince, minutesUntil, timeOf } from '../times.ts';
import { d } from '../../words.ts';
import { PartyForm } from './party-form.tsx';
import { TicketDialog } from './ticket.tsx';

function outlookOf({ status, expectedAt }: DeskPartyFragment, now: number): string {
  if (status === 'CALLED') return d.called;
  if (!expectedAt) return d.noLaneInSight;
  return minutesUntil(expectedAt, now) > 0 ? d.expected(timeOf(expectedAt)) : d.laneReady;
}

function Waiting({ party }: { party: DeskPartyFragment }) {
  const { works, now, action, open } = useShift();
  const { id, ticket, name, bowlers, lanes, addedAt, status } = party;
  const called = status === 'CALLED';
  const call = (to: boolean) => () => mutate(CallWaitingDocument, { id, called: to });
  const toggleCall = () =>
    void action.save(call(!called), {
      text: called ? undefined : d.ticketCalled(ticket),
      undo: call(called),
    });
  const buttons = [
    [d.seat, () => open((calling) => <SeatDialog {...calling} waiting={party} />)],
    [d.call, toggleCall],
    [d.ticket, () => open((calling) => <TicketDialog {...calling} party={party} />)],
    [common.edit, () => open((calling) => <PartyForm {...calling} party={party} />)],
  ] as const;
  return (
    <li>
      <b class="ticket">{ticket}</b>
      <p>
        <strong>{name}</strong>
        <small>
          {[d.bowlers(bowlers), lanes > 1 && d.laneCount(lanes), d.waited(minutesSince(addedAt, now))]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <small class="outlook">{outlookOf(party, now)}</small>
      </p>
      {works && (
        <div class="buttons">
          {buttons.map(([text, onClick]) => (
            <button
              key={text}
              aria-label={`${text}: ${name}`}
              aria-pressed={text === d.call ? called : undefined}
              onClick={onClick}
            >
              {text}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Gone({ party: { id, ticket, name, status, seatedOn } }: { party: DeskPartyFragment }) {
  const { works, action } = useShift();
  const restore = () =>
    action.save(() => mutate(RestoreWaitingDocument, { id }), {
      text: d.backInList(name),
      undo: () => mutate(RemoveWaitingDocument, { id }),
    });
  return (
    <li>
      <b class="ticket">{ticket}</b>
      <p>
        <strong>{name}</strong>
        <small>{status === 'SEATED' ? d.seatedOn(d.lanes(seatedOn)) : d.removed}</small>
      </p>
      {works && (
        <button aria-label={`${common.restore}: ${name}`} onClick={() => void restore()}>
          {common.restore}
        </button>
      )}
    </li>
  );
}

export function WaitingList() {
  const { desk, works, open } = useShift();
  return (
    <section class="card waiting-list">
      <div class="heading">
        <h2>{desk.waiting.length > 0 ? d.waitingCount(desk.waiting.length) : d.waitingList}</h2>
        {works && <button onClick={() => open((calling) => <PartyForm {...calling} />)}>{d.addParty}</button>}
      </div>
      {desk.waiting.length === 0 ? (
        <p class="muted">{d.nobodyWaits}</p>
      ) : (
        <ol class="entries" tabIndex={works ? undefined : 0}>
          {desk.waiting.map((party) => (
            <Waiting key={party.id} party={party} />
          ))}
        </ol>
      )}
      {desk.gone.length > 0 && (
        <details>
          <summary>{d.gone(desk.gone.length)}</summary>
          <ul class="entries" tabIndex={works ? undefined : 0}>
            {desk.gone.map((party) => (
              <Gone key={party.id} party={party} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
