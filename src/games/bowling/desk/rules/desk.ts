import { z } from 'zod';
import { minuteMs } from '#contract/days.ts';
import type { Stored } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { storedAlley } from '../../lane/rules/lane.ts';

// Events hold what is named `stored` here, so a new field of it has to be optional.

/** A venue has one desk, so that every hold on its lanes is decided in one stream. */
export const theDesk = 'all';

const number = storedNumber(1);
export const storedLanes = z.array(storedAlley);
export const storedDay = z.string().regex(/^\d{4}-\d\d-\d\d$/);

export const waitingStatuses = ['WAITING', 'CALLED', 'SEATED', 'REMOVED'] as const;

export const storedWaiting = z.object({ id: storedId, name: storedText, bowlers: number, lanes: number });

export interface WaitingParty extends Stored<typeof storedWaiting> {
  readonly ticket: number;
  readonly addedAt: number;
  readonly status: (typeof waitingStatuses)[number];
  readonly seatedOn?: readonly string[] | undefined;
  /** When it was seated or removed. */
  readonly endedAt?: number | undefined;
}

/** Of one business day. */
export interface WaitingList {
  readonly day: string;
  /** The last that was given. */
  readonly ticket: number;
  readonly parties: readonly WaitingParty[];
}

export const reservationStatuses = ['BOOKED', 'SEATED', 'LAPSED', 'CANCELLED'] as const;

export const storedReservation = z.object({
  id: storedId,
  name: storedText,
  lanes: storedLanes,
  from: storedTime,
  minutes: number,
  note: storedText.optional(),
  bowlers: number.optional(),
  bumpers: storedFlag,
  /** Of a short game. */
  frames: number.optional(),
  lapsesAt: storedTime,
});
export type Booking = Stored<typeof storedReservation>;

export interface Reservation extends Booking {
  readonly status: (typeof reservationStatuses)[number];
  /** When it was cancelled, or lapsed. */
  readonly endedAt?: number | undefined;
}

/** A league's nights by the venue's clock, so that they follow a change of its time zone. */
export const storedNights = z.object({
  lanes: storedLanes,
  /** One for each week. */
  days: z.array(storedDay),
  time: z.string().regex(/^\d\d:\d\d$/),
  minutes: number,
});
export type Nights = Stored<typeof storedNights>;

/** With no lanes, it is for all. */
export const storedMessage = z.object({
  id: storedId,
  text: storedText,
  lanes: storedLanes.optional(),
  until: storedTime,
});
export type Message = Stored<typeof storedMessage>;

export interface Desk {
  readonly list?: WaitingList | undefined;
  /** Those that are long over are only in their table. */
  readonly reservations: readonly Reservation[];
  readonly leagues: readonly { readonly league: string; readonly nights: Nights }[];
  readonly messages: readonly Message[];
}

export const endOf = ({ from, minutes }: { from: number; minutes: number }) => from + minutes * minuteMs;

export const waits = ({ status }: WaitingParty) => status === 'WAITING' || status === 'CALLED';

/** The list is empty again once its day is over. */
export const listOn = ({ list }: Desk, day: string): WaitingList =>
  list?.day === day ? list : { day, ticket: 0, parties: [] };

export const messagesAt = ({ messages }: Desk, at: number) => messages.filter(({ until }) => until > at);
