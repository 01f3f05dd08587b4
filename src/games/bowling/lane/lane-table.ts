import { naturalOrder } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { naturalKey } from '#contract/natural-order.ts';
import type { Event } from './rules/events.ts';
import { hasNotice, type Lane } from './rules/lane.ts';

export const laneTable = defineTable('Lane', {
  indexes: { byId: { key: { sortKey: 1 } }, byParty: { key: { party: 1 } } },
  order: naturalOrder,
  rows({ id, before, after: { party } }: Step<Lane, Event>) {
    if (before.party?.id === party?.id) return [];
    return [
      party
        ? { id, sortKey: naturalKey(id), party: party.id, began: new Date(party.startedAt) }
        : new Removal(id),
    ];
  },
});

export const noticeTable = defineTable('LaneNotice', {
  indexes: { byId: { key: { sortKey: 1 } } },
  order: naturalOrder,
  rows({ id, before, after }: Step<Lane, Event>) {
    if (hasNotice(before) === hasNotice(after)) return [];
    return [hasNotice(after) ? { id, sortKey: naturalKey(id) } : new Removal(id)];
  },
});
