import type { Event } from './events.ts';

/** The id of the character or thing that an event's command is answered with. */
export const subjectOf = (event: Event): string | undefined =>
  'id' in event
    ? event.id
    : 'target' in event
      ? event.target
      : 'character' in event
        ? event.character
        : undefined;

/** The ids of the characters and things that an event's command named, or made. */
export function namedIn(event: Event): string[] {
  const other =
    'attacker' in event
      ? event.attacker
      : 'healer' in event
        ? event.healer
        : 'invitee' in event
          ? event.invitee
          : undefined;
  return [other, subjectOf(event)].filter((each) => each !== undefined);
}

/** The ids of all that an event may have changed, unless it is one that changes the whole arena. */
export function touchedBy(event: Event): string[] {
  return 'uninvited' in event ? [...namedIn(event), ...(event.uninvited ?? [])] : namedIn(event);
}
