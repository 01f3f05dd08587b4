import { defineTable } from '../../../database/table.ts';
import type { Step } from '../../../engine/kind.ts';
import { sortKeyOf } from '../match/match-table.ts';
import type { Event, State } from '../match/rules/index.ts';
import { tagNamed } from '../pdn/header.ts';
import { playedOn } from './played-on.ts';
import { everyMatch, termsOf } from './terms.ts';

export const byTerm = { terms: 1, variant: 1, result: 1, sortKey: 1 } as const;

export const archiveTable = defineTable('ArchivedMatch', {
  indexes: [{ key: byTerm }],
  filledByUpgrade: true,
  rows({ id, before: { match: was }, after: { match }, event }: Step<State, Event>) {
    if (!match?.end || (was?.end && event.type !== 'SideGiven')) return [];
    if (match.end.ending === 'ABORTED' && match.moves.length < 2) return [];
    const [black, white] = [match.black.name ?? '', match.white.name ?? ''];
    const occasion = tagNamed(match.tags, 'Event')?.value ?? '';
    const terms = [...termsOf('player', black), ...termsOf('player', white), ...termsOf('event', occasion)];
    return [
      {
        id,
        sortKey: `${playedOn(match)} ${sortKeyOf(id, match)}`,
        variant: match.variant,
        result: match.end.result,
        terms: [everyMatch, ...new Set(terms)],
        about: [black, white, occasion].join('\n'),
      },
    ];
  },
});
