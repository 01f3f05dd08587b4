import { naturalOrder } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { naturalKey } from '#contract/natural-order.ts';
import type { Event, Lane } from './rules/index.ts';

export const laneTable = defineTable('Lane', {
  indexes: { byId: { key: { sortKey: 1 } }, byParty: { key: { party: 1 } } },
  order: naturalOrder,
  rows({ id, before, after: { party } }: Step<Lane, Event>) {
    if (before.party?.id === party?.id) return [];
    return [party ? { id, sortKey: naturalKey(id), party: party.id } : new Removal(id)];
  },
});
