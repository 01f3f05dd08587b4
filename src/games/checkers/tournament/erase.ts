import type { Eraser } from '#contract/erasure.ts';
import type { Event } from './rules/events.ts';
import type { Entry, Settings } from './rules/tournament.ts';

export function erase(event: Event, eraser: Eraser, id: string): Event {
  const holder = `tournament ${id}`;
  const titled = (settings: Settings) => ({
    ...settings,
    name: eraser.text(settings.name, { what: 'tournament', holder }),
  });
  const named = (entry: Entry, number: number) => ({
    ...entry,
    name: eraser.name(entry.name, {
      what: 'entrant',
      holder: `${holder} entrant ${number}`,
      person: entry.person,
    }),
  });
  if (event.type === 'TournamentCreated')
    return {
      ...event,
      settings: titled(event.settings),
      entrants: event.entrants.map((each, index) => named(each, index + 1)),
    };
  if (event.type === 'TournamentChanged') return { ...event, settings: titled(event.settings) };
  return 'entry' in event ? { ...event, entry: named(event.entry, event.entrant) } : event;
}
