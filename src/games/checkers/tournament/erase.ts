import { seatIn, type Eraser } from '#contract/erasure.ts';
import type { Event } from './rules/events.ts';
import type { Entry, Settings } from './rules/tournament.ts';

export function erase(event: Event, eraser: Eraser, id: string): Event {
  // An id and a number can be used again, and a holder takes its earlier names with it. So each later user is another holder.
  const holderOf = (first: string, isNew: boolean) => {
    const uses = Number(eraser.notes.get(first) ?? 0) + (isNew ? 1 : 0);
    eraser.notes.set(first, String(uses));
    return uses > 1 ? `${first} use ${uses}` : first;
  };
  const holder = holderOf(`tournament ${id}`, event.type === 'TournamentCreated');
  const titled = (settings: Settings) => ({
    ...settings,
    name: eraser.text(settings.name, { what: 'tournament', holder }),
  });
  const named = (entry: Entry, number: number) => {
    const entrant = holderOf(`${holder} entrant ${number}`, event.type !== 'EntrantChanged');
    eraser.belongs(seatIn(id, String(number)), entrant);
    return {
      ...entry,
      name: eraser.name(entry.name, { what: 'entrant', holder: entrant, person: entry.person }),
    };
  };
  if (event.type === 'TournamentCreated')
    return {
      ...event,
      settings: titled(event.settings),
      entrants: event.entrants.map((each, index) => named(each, index + 1)),
    };
  if (event.type === 'TournamentChanged') return { ...event, settings: titled(event.settings) };
  return 'entry' in event ? { ...event, entry: named(event.entry, event.entrant) } : event;
}
