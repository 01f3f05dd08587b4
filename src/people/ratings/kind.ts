import { isUuid } from '#api/derived-id.ts';
import { defineTable } from '#database/table.ts';
import type { Step, StreamKind } from '#contract/kind.ts';
import { refuse } from '../refusals.ts';
import { decideTogether, events, evolve, type Command, type Event, type State } from './rules.ts';

export const ladderTable = defineTable('Rating', {
  indexes: { byStrength: { key: { variant: 1, sortKey: 1 } } },
  order: { direction: 1, keys: /^\d{10} [\da-f-]{36}$/ },
  rows({ id, event }: Step<State, Event>) {
    if (event.type !== 'Rated') return [];
    const falling = String(Math.round(5e9 - 1000 * event.value)).padStart(10, '0');
    return [{ id: `${id} ${event.variant}`, variant: event.variant, sortKey: `${falling} ${id}` }];
  },
});

export const ratingKind: StreamKind<State, Command, Event> = {
  name: 'rating',
  snapshotFormat: 1,
  events,
  streamId: (id) => (isUuid(id.replace(/^(match|table)-/, '')) ? id : refuse.noRatings()),
  initial: () => ({ ratings: {} }),
  check: refuse.ratingsByHand,
  decide: refuse.ratingsByHand,
  decideTogether,
  evolve,
  tables: [ladderTable],
  publish: ({ type, ...data }) => ({ type, data }),
  erase: (event) => event,
  weigh: ({ ratings }) =>
    1 + Object.values(ratings).reduce((sum, own) => sum + (own?.points.length ?? 0) / 10, 0),
};
