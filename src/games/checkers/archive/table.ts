import { defineTable } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { sortKeyOf } from '../match/match-table.ts';
import type { Event, State } from '../match/rules/index.ts';
import { tagNamed } from '../pdn/header.ts';
import { writtenDay } from './played-on.ts';
import { everyMatch, termsOf } from './terms.ts';

export const byTerm = { terms: 1, variant: 1, result: 1, sortKey: 1 } as const;

// A row holds no time zone, so that the venue's can be changed. A played match sorts by its minute in UTC.
export const minuteOf = (at: number) => new Date(at).toISOString().slice(0, 16);

/** A written day sorts at a minute that lies in that day from Hawaii to New Zealand. */
export const minuteIn = (day: string) => `${day}T10:30`;

export const archiveTable = defineTable('ArchivedMatch', {
  indexes: [{ key: byTerm }],
  rows({ id, before: { match: was }, after: { match }, event }: Step<State, Event>) {
    if (!match?.end || (was?.end && event.type !== 'SideGiven')) return [];
    if (match.end.ending === 'ABORTED' && match.moves.length < 2) return [];
    const [black, white] = [match.black.name ?? '', match.white.name ?? ''];
    const occasion = tagNamed(match.tags, 'Event')?.value ?? '';
    const terms = [...termsOf('player', black), ...termsOf('player', white), ...termsOf('event', occasion)];
    const day = writtenDay(match);
    return [
      {
        id,
        sortKey: `${day ? minuteIn(day) : minuteOf(match.createdAt)} ${sortKeyOf(id, match)}`,
        dated: day !== undefined,
        variant: match.variant,
        result: match.end.result,
        terms: [everyMatch, ...new Set(terms)],
        about: [black, white, occasion].join('\n'),
      },
    ];
  },
});
