import type { Event } from './events.ts';

type Part = 'id' | 'target' | 'character' | 'attacker' | 'healer' | 'invitee';

/** Any event, as the characters and things that play a part in it. */
type Parts = Pick<Event, 'type'> & Partial<Record<Part, string>>;

/** The id of the character or thing that an event's command is answered with. */
export const subjectOf = ({ id, target, character }: Parts) => id ?? target ?? character;

/** The ids of the characters and things that an event's command named, or made. */
export const namedIn = (event: Parts): string[] =>
  [event.attacker ?? event.healer ?? event.invitee, subjectOf(event)].filter((each) => each !== undefined);

/** The ids of all that an event may have changed, unless it is one that changes the whole arena. */
export function touchedBy(event: Event): string[] {
  return 'uninvited' in event ? [...namedIn(event), ...(event.uninvited ?? [])] : namedIn(event);
}
