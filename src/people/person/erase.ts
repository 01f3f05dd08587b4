import type { Eraser } from '#contract/erasure.ts';
import { longestName } from '#contract/names.ts';
import { betweenNotes, placeIn } from './notes.ts';
import type { Event } from './rules.ts';

/** A note that a merge brought, and the records that it may have come from. The dropped one is first. */
interface Brought {
  readonly ids: readonly string[];
  readonly note: string;
}

/** While a merge stands, each update of the kept record repeats the note that it brought. That part stays its owner's. */
export function erase(event: Event, eraser: Eraser, id: string): Event {
  const standing = JSON.parse(eraser.notes.get('brought') ?? '[]') as Brought[];
  const remember = (now: readonly Brought[]) => eraser.notes.set('brought', JSON.stringify(now));
  const ofOthers = ({ ids, note }: Brought) =>
    ids.reduce(
      (text, person) =>
        eraser.text(
          text,
          { what: 'note', holder: `${id} ${ids[0]}`, person },
          Math.max(longestName, text.length),
        ),
      note,
    );
  function byParts(note: string): string {
    const brought = standing.find((each) => placeIn(note, each.note) >= 0);
    if (!brought) return note && eraser.text(note, { what: 'note', holder: id, person: id });
    const start = placeIn(note, brought.note);
    const end = start + brought.note.length;
    const before = start > 0 ? [byParts(note.slice(0, start - betweenNotes.length))] : [];
    const after = end < note.length ? [byParts(note.slice(end + betweenNotes.length))] : [];
    return [...before, ofOthers(brought), ...after].join(betweenNotes);
  }

  if (event.type === 'IdsTaken' && event.note !== undefined) {
    const brought = { ids: event.ids, note: event.note };
    remember([...standing, brought]);
    return { ...event, note: ofOthers(brought) };
  }
  if (event.type === 'IdsReturned') remember(standing.filter(({ ids }) => ids[0] !== event.ids[0]));
  if (!('name' in event)) return event;
  return {
    ...event,
    name: eraser.name(event.name, { what: 'person', holder: id, person: id }),
    note: event.note && byParts(event.note),
  };
}
