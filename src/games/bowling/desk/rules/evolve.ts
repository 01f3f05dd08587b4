import { dayMs } from '#contract/days.ts';
import type { Stamp } from '#contract/kind.ts';
import { endOf, listOn, messagesAt, type Desk, type Reservation, type WaitingParty } from './desk.ts';
import type { Event } from './events.ts';
import { endedKept } from './limits.ts';

export const initial = (): Desk => ({ reservations: [], leagues: [], messages: [] });

/** Changes one item. Of those that have ended, only the latest are kept. */
function changed<Item extends WaitingParty | Reservation>(
  all: readonly Item[],
  id: string,
  change: Partial<Item>,
): Item[] {
  const next = all.map((each) => (each.id === id ? { ...each, ...change } : each));
  const oldest = next.flatMap(({ endedAt }) => endedAt ?? []).sort((a, b) => b - a)[endedKept - 1] ?? 0;
  return next.filter(({ endedAt = Infinity }) => endedAt >= oldest);
}

export function evolve(desk: Desk, event: Event, { at }: Stamp): Desk {
  const { list, reservations } = desk;
  const withParty = (id: string, change: Partial<WaitingParty>): Desk => ({
    ...desk,
    list: list && { ...list, parties: changed(list.parties, id, change) },
  });
  switch (event.type) {
    case 'WaitingAdded': {
      const { type, day, ...party } = event;
      const parties = [...listOn(desk, day).parties, { ...party, addedAt: at, status: 'WAITING' } as const];
      return { ...desk, list: { day, ticket: party.ticket, parties } };
    }
    case 'WaitingChanged': {
      const { type, ...party } = event;
      return withParty(party.id, party);
    }
    case 'WaitingMarked': {
      const { id, status } = event;
      return withParty(id, { status, seatedOn: undefined, endedAt: status === 'REMOVED' ? at : undefined });
    }
    case 'WaitingSeated':
      return withParty(event.id, { status: 'SEATED', seatedOn: event.lanes, endedAt: at });
    case 'Reserved': {
      const { type, ...booking } = event;
      const others = reservations.filter((each) => each.id !== booking.id && endOf(each) > at - dayMs);
      return { ...desk, reservations: [...others, { ...booking, status: 'BOOKED' }] };
    }
    case 'ReservationEnded':
      return {
        ...desk,
        reservations: changed(reservations, event.id, { status: event.status, endedAt: at }),
      };
    case 'ReservationSeated':
      return {
        ...desk,
        reservations: changed(reservations, event.id, { status: 'SEATED', endedAt: undefined }),
      };
    case 'NightsHeld': {
      const { league, nights } = event;
      const others = desk.leagues.filter((each) => each.league !== league);
      return { ...desk, leagues: nights ? [...others, { league, nights }] : others };
    }
    case 'MessageShown': {
      const { type, ...message } = event;
      return { ...desk, messages: [...messagesAt(desk, at), message] };
    }
    case 'MessageWithdrawn':
      return { ...desk, messages: desk.messages.filter(({ id }) => id !== event.id) };
  }
}
