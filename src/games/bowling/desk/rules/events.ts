import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedId as id, storedNumber } from '#contract/stored.ts';
import {
  storedDay,
  storedLanes,
  storedMessage,
  storedNights,
  storedReservation,
  storedWaiting,
} from './desk.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

/** The sheets that a party was given, by which an erasure knows whose its name is. */
const sheets = z.array(id);

export const events = {
  WaitingAdded: storedWaiting.extend({ day: storedDay, ticket: storedNumber(1) }),
  WaitingChanged: storedWaiting,
  WaitingMarked: z.object({ id, status: z.enum(['WAITING', 'CALLED', 'REMOVED']) }),
  /** `opened` is the first lane's version with its opening. */
  WaitingSeated: z.object({ id, lanes: storedLanes, opened: storedNumber(1), sheets }),
  /** It is new, changed or brought back. */
  Reserved: storedReservation,
  ReservationEnded: z.object({ id, status: z.enum(['LAPSED', 'CANCELLED']) }),
  ReservationSeated: z.object({ id, sheets }),
  /** In place of any that the league had. */
  NightsHeld: z.object({ league: id, nights: storedNights.optional() }),
  MessageShown: storedMessage,
  MessageWithdrawn: z.object({ id }),
};

export type Event = EventOf<typeof events>;
