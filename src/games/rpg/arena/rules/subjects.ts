import { z } from 'zod';
import { storedId } from '#contract/stored.ts';
import { events, type Event } from './events.ts';

/** The id of the character or thing that an event's command is answered with. */
export const subjectOf = ({
  id,
  character,
  target,
}: Pick<Event, 'type'> & Partial<Record<'id' | 'character' | 'target', string>>) => id ?? character ?? target;

/** For each type of event, the fields that hold an id. */
const idFields = new Map(
  Object.entries(events).map(([type, schema]) => {
    const shape: z.ZodRawShape = schema instanceof z.ZodObject ? schema.shape : {};
    return [type, Object.keys(shape).filter((key) => shape[key] === storedId)];
  }),
);

/** The ids of the characters and things that an event's command named, or made. */
export const namedIn = (event: Event): string[] =>
  idFields.get(event.type)?.map((key) => Reflect.get(event, key) as string) ?? [];

/** The ids of all that an event may have changed, unless it is one that changes the whole arena. */
export function touchedBy(event: Event): string[] {
  return 'uninvited' in event ? [...namedIn(event), ...(event.uninvited ?? [])] : namedIn(event);
}
