import type { Bearer, Eraser } from '#contract/erasure.ts';
import { isFreeText, mapParts, shapeOf } from '#contract/shape.ts';
import { streamName } from '#engine/journal.ts';
import { eraseAtTable, isTableEvent, sitterCalled } from '../table/events.ts';
import type { Checked } from './check.ts';
import { readEvent } from './events.ts';
import { accepted, type Event } from './state.ts';

const mapTexts = (value: unknown, change: (text: string) => string) =>
  mapParts({}, value, (part) => (typeof part === 'string' ? change(part) : part));

/** Changes the texts in those fields of a stored event that its schema has since lost, and so drops as it is `read`. */
function mapDropped(stored: unknown, read: unknown, change: (text: string) => string): unknown {
  if (read === undefined) return mapTexts(stored, change);
  if (typeof stored !== 'object' || stored === null || read === null) return stored;
  const within = (part: unknown, key: string | number) =>
    mapDropped(part, (read as Record<string, unknown>)[key], change);
  if (Array.isArray(stored)) return stored.map(within);
  return Object.fromEntries(Object.entries(stored).map(([key, part]) => [key, within(part, key)]));
}

/** The `erase` of a game's kind. A string with an enum, a pattern, a format or a `max` under 13 is never changed. */
export function eraserOf(game: Checked) {
  const shapes = new Map(Object.entries(game.events).map(([type, own]) => [type, shapeOf(own, 'output')]));

  function eraseOwn(event: Event, eraser: Eraser, holder: string): Event {
    const bearerOf = (name: string): Bearer => sitterCalled(eraser, name) ?? { what: 'player', holder };
    const erased = new Map<string, string>();
    const bySchema = (type: string, fields: object) =>
      mapParts(shapes.get(type) ?? {}, fields, (part, shape) => {
        if (typeof part !== 'string') return part;
        const now =
          shape.placar === 'name'
            ? eraser.name(part, bearerOf(part))
            : isFreeText(shape)
              ? eraser.text(part, { what: 'text', holder }, shape.maxLength ?? Infinity)
              : part;
        if (now !== part || !erased.has(part)) erased.set(part, now);
        return now;
      });
    const { $: _notes, type, ...stored } = event;
    const asName = (text: string) => eraser.name(text, bearerOf(text));
    const reading = readEvent(game, event);
    if (!reading.upgraded)
      return { ...event, ...(mapDropped(bySchema(type, stored), reading.fields, asName) as object) };
    // Its own schema is gone. So a text goes as it does from the upgraded event, and one that is not there may be a name.
    bySchema(reading.type, reading.fields);
    return { ...event, ...(mapTexts(stored, (text) => erased.get(text) ?? asName(text)) as object) };
  }

  return (event: Event, eraser: Eraser, id: string): Event => {
    const stream = streamName(game.name, id);
    const erased = isTableEvent(game, event)
      ? eraseAtTable(event, eraser, stream)
      : event.type === accepted
        ? event
        : eraseOwn(event, eraser, stream);
    if (JSON.stringify(erased) !== JSON.stringify(event)) eraser.notes.set('erased', '');
    // The mark of a state that had a name would confirm a guess at it.
    return erased.$ && eraser.notes.has('erased')
      ? { ...erased, $: { ...erased.$, marks: undefined } }
      : erased;
  };
}
