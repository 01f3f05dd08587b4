import { minuteMs, type Period } from '#contract/days.ts';
import type { Step } from '#contract/kind.ts';
import { newestUuidFirst, timeKey } from '#database/row-pages.ts';
import type { Query } from '#database/row-reader.ts';
import { defineTable } from '#database/table.ts';
import { mostMinutes } from '../lane/rules/limits.ts';
import type { Desk, Reservation } from './rules/desk.ts';
import type { Event } from './rules/events.ts';
import { overlaps } from './rules/holds.ts';
import { mostReservations } from './rules/limits.ts';

export const reservationTable = defineTable('Reservation', {
  indexes: { byTime: { key: { sortKey: 1 } } },
  order: newestUuidFirst,
  rows: ({ after, event }: Step<Desk, Event>) =>
    after.reservations
      .filter(({ id }) => 'id' in event && id === event.id)
      .map((each) => ({
        id: each.id,
        sortKey: timeKey(each.from, each.id),
        reservation: JSON.stringify(each),
      })),
});

/** In any status, earliest first. */
export function reservationsIn(period: Period): Query<Reservation[]> {
  const sortKey = { $gte: timeKey(period.from - mostMinutes * minuteMs), $lt: timeKey(period.until) };
  const rows = reservationTable.find({
    index: 'byTime',
    where: { sortKey },
    sort: { sortKey: 1 },
    select: ['reservation'],
    limit: mostReservations,
  });
  return async (reader) =>
    (await rows(reader))
      .map(({ reservation }) => JSON.parse(reservation) as Reservation)
      .filter((each) => overlaps(each, period));
}
