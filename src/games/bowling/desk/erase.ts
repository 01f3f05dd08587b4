import type { Bearer, Eraser } from '#contract/erasure.ts';
import { bookingHolder } from '../lane/erase.ts';
import { longestNote } from '../lane/rules/limits.ts';
import type { Event } from './rules/events.ts';

const bearer = (what: string, id: string): Bearer => ({ what, holder: bookingHolder(id) });

/** A party's name may be one person's, or have one in it, as "Ana's birthday" does. Once seated, it is its bowlers' own. */
export function erase(event: Event, eraser: Eraser): Event {
  switch (event.type) {
    case 'WaitingAdded':
    case 'WaitingChanged':
      return { ...event, name: eraser.group(event.name, bearer('waiting party', event.id)) };
    case 'Reserved':
      return {
        ...event,
        name: eraser.group(event.name, bearer('reservation', event.id)),
        note: event.note && eraser.text(event.note, bearer('note', event.id), longestNote),
      };
    case 'WaitingSeated':
    case 'ReservationSeated':
      for (const sheet of event.sheets) {
        eraser.belongs(bookingHolder(event.id), sheet);
        eraser.refersTo(sheet);
      }
      return event;
    case 'MessageShown': {
      const own = { what: 'message', holder: `message ${event.id}` };
      return { ...event, text: eraser.text(event.text, own, longestNote) };
    }
    case 'WaitingMarked':
    case 'ReservationEnded':
    case 'NightsHeld':
    case 'MessageWithdrawn':
      return event;
  }
}
