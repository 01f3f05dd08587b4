import type { Eraser } from '../../../engine/erasure.ts';
import { namedIn, type Event } from './rules/events.ts';

export function erase(event: Event, eraser: Eraser, arena: string): Event {
  if ('name' in event) {
    const bearer = { what: event.type === 'CharacterCreated' ? 'character' : 'thing', holder: event.id };
    const name = eraser.name(event.name, bearer);
    const renamed = eraser.name(event.key ?? undefined, bearer) ?? null;
    // A key has no spaces, and no two in an arena are the same.
    const key =
      renamed === event.key
        ? renamed
        : `${renamed ?? ''} ${event.id.slice(arena.length + 1)}`.replaceAll(' ', '-');
    return { ...event, name, key };
  }
  // A command may have given any of these by a key.
  for (const id of namedIn(event)) eraser.refersTo(id);
  if (!('guild' in event)) return event;
  return { ...event, guild: eraser.name(event.guild, { what: 'guild', holder: `${arena} guild` }) };
}
