import { minuteMs } from '#contract/days.ts';
import type { Moment, Typed, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf as LaneCommand } from '../../lane/rules/commands.ts';
import { hasLane, laneKey } from '../../lane/rules/lane-key.ts';
import type { Lane } from '../../lane/rules/lane.ts';
import { openLane } from '../../lane/rules/roster.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import type { Command, CommandOf, Seating } from './commands.ts';
import type { Desk, Reservation } from './desk.ts';
import type { Event } from './events.ts';
import { seatingHours, shareOf } from './limits.ts';
import { refuse } from './refusals.ts';
import { awaited, clashOf } from './reservations.ts';
import { stillWaiting } from './waiting.ts';

type Heads = readonly Versioned<Lane>[];
type Terms = Omit<LaneCommand<'openLane'>, 'type' | keyof Seating> & { readonly booking: string };

/** The desk's event and then each lane's, or the first lane's refusal. */
function seat(
  lanes: Heads,
  seatings: readonly Seating[],
  { booking, ...terms }: Terms,
  moment: Moment,
  seated: (sheets: string[]) => Event,
): Typed[] | Refusal {
  const opened = [];
  for (const { id, state } of lanes) {
    const seating = seatings.find(({ alley }) => laneKey(alley) === id);
    if (!seating) throw new Error(`Nobody is to be seated on lane ${id}.`);
    const event = openLane(state, { ...terms, alley: seating.alley, players: seating.players }, moment);
    if (event instanceof Refusal) return event;
    opened.push({ ...event, booking });
  }
  return [seated(opened.flatMap(({ bowlers }) => bowlers.map(({ bowler }) => bowler))), ...opened];
}

function seatWaiting(desk: Desk, lanes: Heads, command: CommandOf<'seatWaiting'>, moment: Moment) {
  const { id, limit, frames, scoring } = command;
  const party = stillWaiting(desk, id, moment);
  if (party instanceof Refusal) return party;
  const seatings = [command, ...command.others];
  const seatedOn = seatings.map(({ alley }) => alley);
  const terms = { limit, frames, scoring, label: party.name, booking: id };
  const opened = (lanes[0]?.version ?? 0) + 1;
  return seat(lanes, seatings, terms, moment, (sheets) => ({
    type: 'WaitingSeated',
    id,
    lanes: seatedOn,
    opened,
    sheets,
  }));
}

/** Each lane gets at least one, and they go by number until they have names. */
function sharedOut({ lanes, bowlers = 0, bumpers }: Reservation): Seating[] {
  return lanes.map((alley, index) => ({
    alley,
    players: Array.from({ length: Math.max(1, shareOf(bowlers, lanes.length, index)) }, (_, place) => ({
      ...{ name: `#${place + 1}`, counts: true },
      ...{ bumpers, unnamed: true as const },
    })),
  }));
}

function seatReservation(desk: Desk, lanes: Heads, command: CommandOf<'seatReservation'>, moment: Moment) {
  const reservation = awaited(desk, command.id);
  if (reservation instanceof Refusal) return reservation;
  const { id, name: label, from, minutes, frames = framesInGame } = reservation;
  if (Math.abs(from - moment.at) > seatingHours * 60 * minuteMs) return refuse.notDue();
  if (
    lanes.length !== reservation.lanes.length ||
    !lanes.every((lane) => hasLane(reservation.lanes, lane.id))
  )
    return refuse.otherLanes(reservation.lanes);
  const terms = { limit: { minutes }, frames, scoring: 'TRADITIONAL', label, booking: id } as const;
  return (
    // Since one lapsed, its time may have gone to another.
    clashOf(desk, reservation, moment) ??
    seat(lanes, command.lanes ?? sharedOut(reservation), terms, moment, (sheets) => ({
      type: 'ReservationSeated',
      id,
      sheets,
    }))
  );
}

/** The desk comes first, and then the lanes that are to be opened. */
export function decideTogether(
  [desk, ...lanes]: readonly Versioned<unknown>[],
  command: Command,
  moment: Moment,
): Typed[] | Refusal {
  const given = [desk?.state as Desk, lanes as Heads] as const;
  if (command.type === 'seatWaiting') return seatWaiting(...given, command, moment);
  if (command.type === 'seatReservation') return seatReservation(...given, command, moment);
  throw new Error(`${command.type} takes no lane.`);
}
