import { checkDesk } from '../../chaos/check/desk.js';
import { checkVisits } from '../../chaos/check/visits.js';

const [desk, feed] = ['front-desk:all', 'result:all'];
const hourMs = 3600_000;

const reserved = (id, lanes, hour) => [
  desk,
  { type: 'Reserved', id, name: id, lanes, from: hour * hourMs, minutes: 60 },
];
const cancelled = (id) => [desk, { type: 'ReservationEnded', id, status: 'CANCELLED' }];
const opened = (alley, party, label) => [`bowling:${alley}`, { type: 'LaneOpened', party, alley, label }];
const cleared = (alley, party) => [`bowling:${alley}`, { type: 'LaneCleared', party }];
const told = (result, visit) => [feed, { type: 'Announced', result, data: { visit } }];
const visit = (alley, party, label) => [
  ...[opened(alley, party, label), cleared(alley, party)],
  ...[told('VisitStarted', party), told('VisitEnded', party)],
];

/** A walk-in and a reservation are seated, and the other desk loses a race for a party and one for a lane. */
const shift = [
  [desk, { type: 'WaitingAdded', id: 'w', name: 'Almeida', lanes: 1 }],
  [desk, { type: 'WaitingSeated', id: 'w', lanes: ['a'] }],
  ...visit('a', 'p1', 'Almeida'),
  reserved('birthday', ['x', 'y'], 1),
  [desk, { type: 'ReservationSeated', id: 'birthday' }],
  ...visit('x', 'p2', 'birthday'),
  ...visit('y', 'p3', 'birthday'),
];
const lostRaces = ['IN_USE', 'LANE_TAKEN'].map((code) => ({
  ...{ stream: desk, requestId: code },
  ...{ command: { races: code }, attempts: [{ code }] },
}));

const plus = (...more) => [...shift, ...more];
const without = (...gone) =>
  shift.filter((entry) => !gone.some((each) => JSON.stringify(each) === JSON.stringify(entry)));

function violationsIn(events, commands = lostRaces) {
  const journal = events.map(([stream, { type, ...data }], index) => ({
    ...{ stream, type, data: JSON.stringify(data), at: 0, requestId: `r${index}` },
    version: events.slice(0, index + 1).filter(([each]) => each === stream).length,
  }));
  return [...checkDesk({ commands }, { journal, tasks: [] }), ...checkVisits(journal)].map(
    ({ kind }) => kind,
  );
}

test.each([
  ['each party is seated once', shift],
  ['one reservation starts as another ends', plus(reserved('next', ['x'], 2))],
  ['another lane is reserved for the same time', plus(reserved('beside', ['z'], 1))],
  ['a reservation is moved over its own time', plus(reserved('b', ['z'], 1), reserved('b', ['z'], 1.5))],
  ['a cancelled reservation gives way', plus(cancelled('birthday'), reserved('other', ['x'], 1))],
  ['a second clearing amends its visit', plus(cleared('a', 'p1'), told('VisitAmended', 'p1'))],
])('a shift has no violation where %s', (_where, events) => {
  expect(violationsIn(events)).toEqual([]);
});

test.each([
  [
    'seated twice',
    'both desks seat a waiting party',
    plus([desk, { type: 'WaitingSeated', id: 'w', lanes: ['b'] }], ...visit('b', 'p4', 'Almeida')),
  ],
  ['seated twice', 'both seat a reservation', plus([desk, { type: 'ReservationSeated', id: 'birthday' }])],
  ['seated in part', "the loser's lane is opened all the same", plus(...visit('b', 'p4', 'Almeida'))],
  ['seated in part', "one of a reservation's lanes stays shut", without(...visit('y', 'p3', 'birthday'))],
  ['reservations overlap', 'a seated one is booked over', plus(reserved('other', ['y', 'z'], 1.5))],
  ['reservations overlap', 'that is cancelled later', plus(reserved('b', ['x'], 1), cancelled('b'))],
  [
    'reservations overlap',
    'one is moved onto another',
    plus(reserved('b', ['x'], 2), reserved('b', ['x'], 1)),
  ],
  ['never cleared', 'a party is left on its lane', without(cleared('a', 'p1'), told('VisitEnded', 'p1'))],
  ['visit not told once', 'a visit never starts', without(told('VisitStarted', 'p1'))],
  ['visit not told once', 'a visit never ends', without(told('VisitEnded', 'p1'))],
  ['visit not told once', 'a visit ends twice', plus(told('VisitEnded', 'p1'))],
  ['visit not told once', 'a restored visit ends again', plus(cleared('a', 'p1'), told('VisitEnded', 'p1'))],
  ['visit not told once', 'no lane had the visit', plus(told('VisitStarted', 'p9'))],
])('the checker says "%s" when %s', (kind, _when, events) => {
  expect(violationsIn(events)).toEqual([kind]);
});

test('a shift in which no race was lost has tested nothing', () => {
  expect(violationsIn(shift, [])).toEqual(['no shift', 'no shift']);
});
