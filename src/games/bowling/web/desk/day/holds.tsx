import { mutate } from '#web/browser/placar.ts';
import {
  CancelReservationDocument,
  RestoreReservationDocument,
  type DeskDayQuery,
  type DeskLeagueNightFragment,
  type DeskReservationFragment,
} from '#web/generated/graphql.ts';
import { linkTo } from '#web/browser/language.ts';
import { common } from '#web/words.ts';
import { leaguePath } from '../../paths.ts';
import { d, l, t } from '../../words.ts';
import { hasLane } from '../../../lane/rules/lane-key.ts';
import { lanesOf } from '../lanes/state.ts';
import { SeatDialog } from '../seating/seat-dialog.tsx';
import { useShift } from '../shift.ts';
import { endOf, spanText } from '../times.ts';
import { ReservationForm } from './reservation-form.tsx';

export const nightLink = ({ league, week }: DeskLeagueNightFragment) =>
  linkTo(leaguePath(league), { view: 'week', week: String(week) });

function Reservation({ reservation }: { reservation: DeskReservationFragment }) {
  const { desk, day, works, now, action, open } = useShift();
  const { id, name, lanes, note, bowlers, bumpers, frames, status } = reservation;
  const restore = () => mutate(RestoreReservationDocument, { id });
  const cancel = () => mutate(CancelReservationDocument, { id });
  const isBooked = status === 'BOOKED';
  const isAwaited = isBooked || status === 'LAPSED';
  const isOver = endOf(reservation) <= now;
  const playsOn = status === 'SEATED' ? lanesOf(desk.lanes, id) : [];
  const usesItsLanes = playsOn.some(({ alley }) => hasLane(lanes, alley));
  const buttons = [
    isAwaited &&
      day === desk.day &&
      ([d.seat, () => open((calling) => <SeatDialog {...calling} {...{ reservation }} />)] as const),
    isAwaited &&
      ([
        common.edit,
        () => open((calling) => <ReservationForm {...calling} {...{ reservation }} />),
      ] as const),
    !isBooked &&
      playsOn.length === 0 &&
      ([
        common.restore,
        () => void action.save(restore, { text: d.bookedAgain(name), undo: cancel }),
      ] as const),
    (isBooked || (status === 'SEATED' && !usesItsLanes)) &&
      ([
        isBooked ? common.cancel : d.release,
        () => void action.save(cancel, { text: d.cancelled(name), undo: restore }),
      ] as const),
  ].flatMap((button) => (button ? [button] : []));
  return (
    <li data-status={status}>
      <p>
        <strong>{name}</strong>
        <small>{`${spanText(reservation)} · ${d.lanes(lanes)}`}</small>
        <small>
          {[
            d.statuses[status],
            bowlers && d.bowlers(bowlers),
            bumpers && t.bumpers,
            frames < 10 && t.frames(frames),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {note && <small>{note}</small>}
      </p>
      {works && !isOver && (
        <div class="buttons">
          {buttons.map(([text, onClick]) => (
            <button key={text} aria-label={`${text}: ${name}`} onClick={onClick}>
              {text}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Night({ night }: { night: DeskLeagueNightFragment }) {
  return (
    <li>
      <p>
        <a href={nightLink(night)}>{night.name}</a>
        <small>{`${spanText(night)} · ${d.lanes(night.lanes)}`}</small>
        <small>{`${t.league} · ${l.weekNumber(night.week)}`}</small>
      </p>
    </li>
  );
}

/** The day in order of time, with the cancelled and lapsed reservations that the timeline leaves out. */
export function Holds({ reservations, leagueNights }: DeskDayQuery) {
  const { works } = useShift();
  const all = [...reservations, ...leagueNights].sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
  if (all.length === 0) return <p class="muted">{d.nothingReserved}</p>;
  return (
    <ol class="entries holds" tabIndex={works ? undefined : 0}>
      {all.map((hold) =>
        'id' in hold ? (
          <Reservation key={hold.id} reservation={hold} />
        ) : (
          <Night key={`${hold.league} ${hold.week}`} night={hold} />
        ),
      )}
    </ol>
  );
}
