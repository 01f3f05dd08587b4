import { dayMs, minuteMs } from '#contract/days.ts';
import { afterChange } from '#contract/fields.ts';
import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { ifShort } from '../../lane/rules/inputs.ts';
import type { CommandOf } from './commands.ts';
import { endOf, type Booking, type Desk, type Reservation } from './desk.ts';
import type { Event } from './events.ts';
import { clash } from './holds.ts';
import { lapseMinutes, mostDaysAhead, mostReservations } from './limits.ts';
import { refuse } from './refusals.ts';

/** A start is typed to the minute, so the present minute is not yet past. */
function faultOfStart(from: number, { at }: Moment): Refusal | undefined {
  if (from <= at - minuteMs) return refuse.inThePast();
  return from > at + mostDaysAhead * dayMs ? refuse.tooFarAhead() : undefined;
}

const lapseAfter = (from: number, { at }: Moment) => Math.max(from, at) + lapseMinutes * minuteMs;

export const clashOf = (desk: Desk, booking: Booking, moment: Moment) =>
  clash(desk, booking, (hold) => 'id' in hold && hold.id === booking.id, moment);

function book(desk: Desk, booking: Booking, moment: Moment): Event | Refusal {
  if (endOf(booking) <= moment.at) return refuse.inThePast();
  const others = desk.reservations.filter(
    (each) => each.id !== booking.id && each.endedAt === undefined && endOf(each) > moment.at,
  );
  if (others.length >= mostReservations) return refuse.bookFull();
  return clashOf(desk, booking, moment) ?? { type: 'Reserved', ...booking };
}

export function reserve(
  desk: Desk,
  { type, frames, ...given }: CommandOf<'reserve'>,
  moment: Moment,
): Event | Refusal {
  const booking = {
    ...given,
    id: moment.newId(),
    frames: ifShort(frames),
    lapsesAt: lapseAfter(given.from, moment),
  };
  return faultOfStart(given.from, moment) ?? book(desk, booking, moment);
}

const find = ({ reservations }: Desk, id: string) =>
  reservations.find((each) => each.id === id) ?? refuse.noReservation();

/** One whose party may still come. */
export function awaited(desk: Desk, id: string): Reservation | Refusal {
  const found = find(desk, id);
  if (found instanceof Refusal) return found;
  if (found.status === 'SEATED') return refuse.seatedAlready(found.lanes);
  return found.status === 'CANCELLED' ? refuse.cancelled() : found;
}

export function updateReservation(
  desk: Desk,
  command: CommandOf<'updateReservation'>,
  moment: Moment,
): Event | null | Refusal {
  const found = awaited(desk, command.id);
  if (found instanceof Refusal) return found;
  const { status, endedAt, ...was } = found;
  const { name = was.name, lanes = was.lanes, from = was.from, minutes = was.minutes } = command;
  const isMoved = from !== was.from;
  const booking: Booking = {
    ...{ id: was.id, name, lanes, from, minutes },
    note: afterChange(command.note, was.note),
    bowlers: afterChange(command.bowlers, was.bowlers),
    bumpers: (command.bumpers ?? was.bumpers) ? true : undefined,
    frames: ifShort(command.frames ?? was.frames),
    lapsesAt: isMoved || status === 'LAPSED' ? lapseAfter(from, moment) : was.lapsesAt,
  };
  if (sameData(booking, was)) return null;
  return (isMoved ? faultOfStart(from, moment) : undefined) ?? book(desk, booking, moment);
}

export function cancelOrRestore(
  desk: Desk,
  { type, id }: CommandOf<'cancelReservation' | 'restoreReservation'>,
  moment: Moment,
): Event | null | Refusal {
  const found = find(desk, id);
  if (found instanceof Refusal) return found;
  const { status, endedAt, ...booking } = found;
  if (type === 'cancelReservation')
    return status === 'CANCELLED' ? null : { type: 'ReservationEnded', id, status: 'CANCELLED' };
  return status === 'BOOKED'
    ? null
    : book(desk, { ...booking, lapsesAt: lapseAfter(booking.from, moment) }, moment);
}

/** When a reservation lapses, while it still can. */
export function lapseOf({ reservations }: Desk, id: string): number | undefined {
  return reservations.find((each) => each.id === id && each.status === 'BOOKED')?.lapsesAt;
}

export const lapse = (desk: Desk, id: string, { at }: Moment): Event | null =>
  at >= (lapseOf(desk, id) ?? Infinity) ? { type: 'ReservationEnded', id, status: 'LAPSED' } : null;
