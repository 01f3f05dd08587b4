import type { PublicEvent } from '../../engine/game.ts';
import { endIn, type Event } from './rules/events.ts';
import { notation } from './rules/move.ts';

export function publish(event: Event): PublicEvent {
  const { type } = event;
  const end = endIn(event);
  const outcome = { result: end?.result ?? null, ending: end?.ending ?? null };
  switch (type) {
    case 'MatchCreated':
      return { type, data: { variant: event.variant, fen: event.fen, ...outcome } };
    case 'MovePlayed': {
      const { side, from, to, via, captured, crowned } = event.move;
      const move = { side, from, to, via, captured, crowned, notation: notation(event.move) };
      return { type, data: { ...move, offerLapsed: event.offerLapsed ?? false, ...outcome } };
    }
    case 'DrawOffered':
    case 'DrawDeclined':
      return { type, data: { side: event.side } };
    case 'DrawAgreed':
    case 'Resigned':
      return { type, data: { side: event.side, ...outcome } };
  }
}
