import type { Eraser } from '../../../engine/erasure.ts';
import type { Event } from './rules/events.ts';
import type { Player, Tag } from './rules/set-up.ts';
import type { Side } from './rules/side.ts';

export function erase(event: Event, eraser: Eraser, id: string): Event {
  const bearer = (side: Side, { name, person }: Player = {}) => ({
    what: 'player',
    holder: `${id} ${side}`,
    name,
    person,
  });
  if (event.type === 'SideGiven')
    return { ...event, name: eraser.name(event.name, bearer(event.side, event)) };
  if (event.type !== 'MatchCreated' && event.type !== 'MatchImported') return event;

  const [black, white] = [bearer('BLACK', event.black), bearer('WHITE', event.white)];
  const tag = ({ name, value }: Tag) => ({
    name,
    value: eraser.text(
      value,
      { what: 'tag', holder: `${id} ${name}` },
      { beside: [black, white], only: true },
    ),
  });
  return {
    ...event,
    ...(event.black && { black: { ...event.black, name: eraser.name(black.name, black) } }),
    ...(event.white && { white: { ...event.white, name: eraser.name(white.name, white) } }),
    ...(event.tags && { tags: event.tags.map(tag) }),
  };
}
