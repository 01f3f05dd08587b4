import { seatIn, type Eraser } from '#contract/erasure.ts';
import { foldCase } from '#contract/names.ts';
import type { Event } from './rules/events.ts';
import { namedIn } from './rules/subjects.ts';

export function erase(event: Event, eraser: Eraser, arena: string): Event {
  if (event.type === 'Renamed') {
    const { id } = event;
    eraser.refersTo(id);
    return {
      ...event,
      name: eraser.name(event.name, { what: eraser.notes.get(id) ?? 'character', holder: id }),
    };
  }
  if ('name' in event) {
    const { id } = event;
    const bearer = { what: event.type === 'CharacterCreated' ? 'character' : 'thing', holder: id };
    if (event.type === 'ThingCreated') eraser.notes.set(id, bearer.what);
    for (const holder of [id, seatIn(arena, id)]) eraser.belongs(holder, id);
    const renamed = event.key && eraser.text(event.key, bearer, 0);
    // A key has no spaces, and no two in an arena are the same.
    const key =
      renamed === event.key ? renamed : `${renamed ?? ''} ${id.slice(arena.length + 1)}`.replaceAll(' ', '-');
    return { ...event, name: eraser.name(event.name, bearer), key };
  }
  // A command may have given any of these by a key.
  for (const id of namedIn(event)) eraser.refersTo(id);
  if (!('guild' in event)) return event;
  const holder = `${arena} guild ${foldCase(event.guild)}`;
  if (event.type === 'GuildJoined') eraser.belongs(holder, event.character);
  return { ...event, guild: eraser.group(event.guild, { what: 'guild', holder }) };
}
