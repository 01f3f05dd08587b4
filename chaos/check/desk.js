import { checkApart } from './apart.js';
import { eventsIn, ofType } from './events.js';

const endOf = ({ from, minutes }) => from + minutes * 60_000;

const overlap = (a, b) =>
  a.from < endOf(b) && b.from < endOf(a) && a.lanes.some((lane) => b.lanes.includes(lane));

/** Judged at every version, since an overlap that was cancelled later was still sold twice. */
function checkHolds(events, report) {
  const holding = new Map();
  for (const event of ofType(events, 'Reserved', 'ReservationEnded')) {
    holding.delete(event.id);
    if (event.type === 'ReservationEnded') continue;
    for (const other of holding.values())
      if (overlap(event, other))
        report('reservations overlap', `${event.name} and ${other.name}, at version ${event.stamp.version}`);
    holding.set(event.id, event);
  }
}

/** Each party has a name of its own, which is the label of the lanes that are opened for it. */
function checkSeatings(events, report) {
  const parties = new Map(ofType(events, 'WaitingAdded', 'Reserved').map((party) => [party.id, party]));
  const seatings = ofType(events, 'WaitingSeated', 'ReservationSeated');
  const openings = ofType(events, 'LaneOpened');
  for (const { id, name, lanes: reserved } of parties.values()) {
    const own = seatings.filter((seating) => seating.id === id);
    const due = own.flatMap(({ lanes = reserved }) => lanes).sort();
    const opened = openings.flatMap(({ label, alley }) => (label === name ? alley : [])).sort();
    if (own.length > 1) report('seated twice', `${name} is on [${due}]`);
    else if (String(due) !== String(opened))
      report('seated in part', `the desk has ${name} on [${due}], and [${opened}] were opened`);
  }
  const cleared = new Set(ofType(events, 'LaneCleared').map(({ party }) => party));
  for (const { party, label } of openings) if (!cleared.has(party)) report('never cleared', label);
}

/** How much there was to check. */
export function shiftFigures(commands, journal) {
  const stored = (...types) => journal.filter(({ type }) => types.includes(type)).length;
  const lost = (code) =>
    commands.filter(({ command, attempts }) => command.races === code && attempts.at(-1)?.code === code)
      .length;
  return {
    seatings: stored('WaitingSeated', 'ReservationSeated'),
    bookings: stored('Reserved'),
    refusedSeatings: lost('IN_USE'),
    refusedBookings: lost('LANE_TAKEN'),
  };
}

/** `stored` has the desk's stream and those of its lanes. */
export function checkDesk({ commands }, stored) {
  const violations = [];
  const report = (kind, detail) => violations.push({ kind, detail });
  const events = eventsIn(stored.journal);
  checkApart(commands, stored, report);
  checkHolds(events, report);
  checkSeatings(events, report);
  for (const [name, count] of Object.entries(shiftFigures(commands, stored.journal)))
    if (count === 0) report('no shift', `there were no ${name}`);
  return violations;
}
