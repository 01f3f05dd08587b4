import { businessDayOf, businessDays, instantAt } from '../../src/contract/days.ts';
import { Refusal } from '../../src/contract/refusal.ts';
import { check } from '../../src/games/bowling/desk/rules/commands.ts';
import { decide } from '../../src/games/bowling/desk/rules/decide.ts';
import { evolve, initial } from '../../src/games/bowling/desk/rules/evolve.ts';
import { expectedTimes, freeAt } from '../../src/games/bowling/desk/rules/forecast.ts';
import { holdNights } from '../../src/games/bowling/desk/rules/holds.ts';
import { reasonOf, seated } from './party.ts';

const zone = 'America/Sao_Paulo';
const minute = 60_000;
const at = (time, day = '2027-03-06') => instantAt(day, time, zone);

/** A desk worked by the pure rules alone. */
class Counter {
  desk = initial();
  now = at('18:00');
  private ids = 0;

  get moment() {
    return { at: this.now, timeZone: zone, version: 0, newId: () => `id-${++this.ids}` };
  }

  take(decision) {
    if (decision && !(decision instanceof Refusal)) this.desk = evolve(this.desk, decision, this.moment);
    return decision;
  }

  run(type, given) {
    const command = type === 'lapse' ? { type, ...given } : check({ type, ...given });
    return command instanceof Refusal ? command : this.take(decide(this.desk, command, this.moment));
  }

  add = (name = 'Silva') => this.run('addWaiting', { name, bowlers: 4 });

  reserve = (lanes, from, minutes = 60) =>
    this.run('reserve', { name: 'Silva', lanes, from: new Date(from), minutes });
}

test.each([
  ['2027-03-07T06:59:59Z', zone, '2027-03-06'],
  ['2027-03-07T07:00:00Z', zone, '2027-03-07'],
  // The clocks went forward at 02:00 that night.
  ['2027-03-14T07:59:59Z', 'America/New_York', '2027-03-13'],
  ['2027-03-14T08:00:00Z', 'America/New_York', '2027-03-14'],
])('%s in %s belongs to the business day %s', (time, where, day) => {
  const { from, until } = businessDays(day, day, where);
  expect(businessDayOf(Date.parse(time), where)).toBe(day);
  expect([from <= Date.parse(time), Date.parse(time) < until]).toEqual([true, true]);
});

test.each([
  ['2027-03-14', '02:30', '2027-03-14T07:30:00.000Z'],
  ['2027-11-07', '01:30', '2027-11-07T05:30:00.000Z'],
  ['2027-11-07', '19:00', '2027-11-08T00:00:00.000Z'],
])("on %s, when New York's clocks change, %s is %s", (day, time, instant) => {
  expect(new Date(instantAt(day, time, 'America/New_York')).toISOString()).toBe(instant);
});

describe('the waiting list', () => {
  test('lasts through midnight, and starts again from ticket 1 at 04:00', () => {
    const counter = new Counter();
    const { id } = counter.add();
    counter.now = at('03:59', '2027-03-07');
    expect(counter.add().ticket).toBe(2);
    counter.now += minute;
    expect(reasonOf(counter.run('callWaiting', { id }))).toBe('NOT_FOUND not-waiting');
    expect(counter.add().ticket).toBe(1);
    expect(counter.desk.list.parties).toHaveLength(1);
  });

  test('takes 200 parties, also where one is brought back', () => {
    const counter = new Counter();
    const [{ id }] = Array.from({ length: 200 }, () => counter.add());
    expect(reasonOf(counter.add())).toBe('LIMIT_EXCEEDED list-full');
    counter.run('removeWaiting', { id });
    expect(counter.add().ticket).toBe(201);
    expect(reasonOf(counter.run('restoreWaiting', { id }))).toBe('LIMIT_EXCEEDED list-full');
  });
});

describe('a reservation', () => {
  test.each([
    ['the same time on another lane', ['3'], '20:00', 60, false],
    ['the hour before', ['1'], '19:00', 60, false],
    ['the hour after', ['2'], '21:00', 60, false],
    ['its last minute', ['2', '3'], '20:59', 60, 'LANE_TAKEN'],
    ['a time around it, with the lane spelt otherwise', ['01'], '19:00', 180, 'LANE_TAKEN'],
    ['a time that is past', ['3'], '17:59', 60, 'BAD_USER_INPUT in-the-past'],
    ['the present minute', ['3'], '18:00', 60, false],
    ['one lane twice', ['3', '03'], '20:00', 60, 'BAD_USER_INPUT lane-twice'],
  ])('of lanes 1 and 2 at 20:00, and then one for %s', (_, lanes, time, minutes, refusal) => {
    const counter = new Counter();
    counter.reserve(['1', '2'], at('20:00'));
    expect(reasonOf(counter.reserve(lanes, at(time), minutes))).toBe(refusal);
  });

  test('is at most 366 days ahead', () => {
    const counter = new Counter();
    expect(reasonOf(counter.reserve(['1'], at('18:00', '2028-03-06')))).toBe(false);
    expect(reasonOf(counter.reserve(['2'], at('18:01', '2028-03-06')))).toBe('BAD_USER_INPUT too-far-ahead');
  });

  test('lapses after 15 minutes, and comes back only while its time is free', () => {
    const counter = new Counter();
    const { id } = counter.reserve(['1'], at('20:00'));
    counter.now = at('20:15') - 1;
    expect(counter.run('lapse', { id })).toBeNull();
    counter.now++;
    expect(counter.run('lapse', { id }).status).toBe('LAPSED');
    const other = counter.reserve(['1'], at('20:30'));
    expect(reasonOf(counter.run('restoreReservation', { id }))).toBe('LANE_TAKEN');
    counter.run('cancelReservation', { id: other.id });
    expect(counter.run('restoreReservation', { id }).lapsesAt).toBe(at('20:30'));
  });

  test('is moved over its own time, and not over another', () => {
    const counter = new Counter();
    const { id } = counter.reserve(['1'], at('20:00'));
    counter.reserve(['1'], at('22:00'));
    const moved = counter.run('updateReservation', { id, from: new Date(at('20:30')) });
    expect([moved.from, moved.lapsesAt]).toEqual([at('20:30'), at('20:45')]);
    expect(reasonOf(counter.run('updateReservation', { id, minutes: 91 }))).toBe('LANE_TAKEN');
  });

  test("and a league's night keep out of each other's way, whichever came first", () => {
    const counter = new Counter();
    const nights = { lanes: ['1', '2'], days: ['2027-03-09', '2027-03-16'], time: '19:00', minutes: 120 };
    const hold = (league) => counter.take(holdNights(counter.desk, league, nights, counter.moment));
    const { id } = counter.reserve(['2'], at('20:30', '2027-03-16'));
    expect(reasonOf(hold('tuesday'))).toBe('LANE_TAKEN');
    counter.run('cancelReservation', { id });
    expect(hold('tuesday').type).toBe('NightsHeld');
    expect(reasonOf(hold('other'))).toBe('LANE_TAKEN');
    expect(counter.reserve(['2'], at('20:30', '2027-03-16')).message).toBe(
      'Lane 2 is held by the league tuesday from 2027-03-16 19:00 to 21:00.',
    );
  });
});

describe('the forecast, in minutes from now', () => {
  test.each([
    ['a limit of minutes', { limit: { minutes: 45 } }, 45],
    ['two games, with two frames bowled', { limit: { games: 2 } }, 38],
    ['no limit', {}, 18],
  ])('frees a lane of two bowlers with %s', (_, terms, minutes) => {
    const table = seated(terms).bowl([10, 10]);
    expect(freeAt(table.lane, table.now)).toBe(minutes * minute);
  });

  const lane = (free, ...holds) => ({
    freeAt: free * minute,
    holds: holds.map(([from, minutes]) => ({ from: from * minute, minutes })),
  });

  test.each([
    ['in turn, each for an hour', [lane(10), lane(30)], [1, 1, 1], [10, 30, 70]],
    ['after a reservation that an hour would run into', [lane(10, [40, 60])], [1], [100]],
    ['before one that leaves room', [lane(10, [70, 60])], [1, 1], [10, 130]],
    ['once two lanes are free together', [lane(10), lane(30), lane(50)], [2, 1], [30, 50]],
    ['never, where the lanes are too few', [lane(10)], [2, 1], [NaN, 10]],
  ])('seats parties %s', (_, lanes, wanted, times) => {
    const parties = wanted.map((count) => ({ lanes: count }));
    expect(expectedTimes(lanes, parties).map((time) => time / minute)).toEqual(times);
  });
});
