import type { Bearer, Eraser } from '#contract/erasure.ts';
import { longestNote } from '../lane/rules/limits.ts';
import type { Event } from './rules/events.ts';

const bearer = (what: string, id: string): Bearer => ({ what, holder: `${what} ${id}` });

/** A party's name may be one person's, or have one in it, as "Ana's birthday" does. Once seated, it is its bowlers' own. */
export function erase(event: Event, eraser: Eraser): Event {
  switch (event.type) {
    case 'WaitingAdded':
    case 'WaitingChanged':
      return { ...event, name: eraser.group(event.name, bearer('waiting party', event.id)) };
    case 'Reserved': {
      const own = bearer('reservation', event.id);
      return {
        ...event,
        name: eraser.group(event.name, own),
        note: event.note && eraser.text(event.note, { ...own, what: 'note' }, longestNote),
      };
    }
    case 'WaitingSeated':
    case 'ReservationSeated': {
      const { holder } = bearer(event.type === 'WaitingSeated' ? 'waiting party' : 'reservation', event.id);
      for (const sheet of event.sheets) {
        eraser.belongs(holder, sheet);
        eraser.refersTo(sheet);
      }
      return event;
    }
    case 'MessageShown':
      return { ...event, text: eraser.text(event.text, bearer('message', event.id), longestNote) };
    case 'WaitingMarked':
    case 'ReservationEnded':
    case 'NightsHeld':
    case 'MessageWithdrawn':
      return event;
  }
}
