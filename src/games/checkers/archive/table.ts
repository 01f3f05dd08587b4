import { timeKey } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { changesRecord } from '../match/rules/events.ts';
import type { Event, State } from '../match/rules/index.ts';
import { tagNamed } from '../pdn/header.ts';
import { writtenDay } from './played-on.ts';
import { everyMatch, termsOf, termsOfSide } from './terms.ts';

// A row holds no time zone, so that the venue's can be changed. A played match sorts by its minute in UTC.
export const minuteOf = (at: number) => new Date(at).toISOString().slice(0, 16);

/** A written day sorts at a minute that lies in that day from Hawaii to New Zealand. */
export const minuteIn = (day: string) => `${day}T10:30`;

export const archiveTable = defineTable('ArchivedMatch', {
  indexes: { byTerm: { key: { terms: 1, variant: 1, result: 1, sortKey: 1 } } },
  order: { direction: -1, keys: /^\d{4}-\d\d-\d\dT\d\d:\d\d \d{15} [\da-f-]{36}$/ },
  rows({ id, before: { match: was }, after: { match }, event }: Step<State, Event>) {
    if (event.type === 'MatchRemoved') return [new Removal(id)];
    if (!match?.end || (was?.end && !changesRecord(event))) return [];
    if (match.end.ending === 'ABORTED' && match.moves.length < 2) return [];
    const [black, white] = [termsOfSide(match.black), termsOfSide(match.white)];
    const occasion = tagNamed(match.tags, 'Event')?.value ?? '';
    const terms = [...black, ...white, ...termsOf('event', occasion)];
    const day = writtenDay(match);
    return [
      {
        id,
        sortKey: `${day ? minuteIn(day) : minuteOf(match.createdAt)} ${timeKey(match.createdAt, id)}`,
        dated: day !== undefined,
        variant: match.variant,
        result: match.end.result,
        terms: [everyMatch, ...new Set(terms)],
        black,
        white,
        about: [match.black.name ?? '', match.white.name ?? '', occasion].join('\n'),
      },
    ];
  },
});
