import { clockTime } from '#contract/days.ts';
import { bad, inUse, notFound, overLimit, refusal, type RefusalTable } from '#contract/refusal.ts';
import type { BowlingCode } from '../../refusals.ts';
import {
  mostDaysAhead,
  mostDaysReported,
  mostMessages,
  mostReservations,
  mostWaiting,
  seatingHours,
} from './limits.ts';

/** `from` and `until` are in milliseconds since 1970. `league` is null for a reservation. */
type Taken = Readonly<{ alley: string; from: number; until: number; league: string | null }>;

export const refuse = {
  listFull: () =>
    overLimit('list-full', { limit: mostWaiting }).saying(
      `The waiting list takes at most ${mostWaiting} parties.`,
    ),
  notWaiting: () => notFound('not-waiting').saying("That party is not on today's waiting list."),
  seatedAlready: (lanes: readonly string[]) =>
    inUse('seated-already', { lanes }).saying(`That party has been seated, on lane ${lanes.join(' and ')}.`),
  laneTwice: (field: string, alley: string) =>
    bad(field, 'lane-twice', { alley }).saying(`Lane ${alley} is named twice.`),

  laneTaken: (taken: Taken, zone: string) => {
    const [from, until] = [clockTime(taken.from, zone), clockTime(taken.until, zone)];
    const by = taken.league === null ? 'a reservation' : `the league ${taken.league}`;
    return refusal('LANE_TAKEN', null, taken).saying(
      `Lane ${taken.alley} is held by ${by} from ${from.slice(0, -3)} to ${until.slice(-8, -3)}.`,
    );
  },
  inThePast: () => bad('from', 'in-the-past').saying('A reservation cannot be in the past.'),
  tooFarAhead: () =>
    bad('from', 'too-far-ahead', { max: mostDaysAhead }).saying(
      `A reservation can be at most ${mostDaysAhead} days ahead.`,
    ),
  bookFull: () =>
    overLimit('book-full', { limit: mostReservations }).saying(
      `There can be at most ${mostReservations} reservations to come.`,
    ),
  noReservation: () => notFound('no-reservation').saying('No reservation has this id, or it is long over.'),
  cancelled: () =>
    notFound('cancelled').saying('That reservation has been cancelled. restoreReservation brings it back.'),
  notDue: () =>
    bad('id', 'not-due', { hours: seatingHours }).saying(
      `A reservation is seated within ${seatingHours} hours of its time. Change its time first.`,
    ),
  otherLanes: (lanes: readonly string[]) =>
    bad('lanes', 'other-lanes', { lanes }).saying(
      `That reservation is for lane ${lanes.join(' and ')}. Seat exactly those, or change it first.`,
    ),
  tooManyMessages: () =>
    overLimit('too-many-messages', { limit: mostMessages }).saying(
      `At most ${mostMessages} messages are shown at once.`,
    ),

  reversedDays: () => bad('to', 'reversed-days').saying('to must not be before from.'),
  tooManyDays: (days: number) =>
    overLimit('too-many-days', { days, limit: mostDaysReported }).saying(
      `A report covers at most ${mostDaysReported} days, not ${days}.`,
    ),
} satisfies RefusalTable<BowlingCode>;
