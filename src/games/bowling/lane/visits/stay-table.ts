import { timeKey } from '#database/row-pages.ts';
import type { Row } from '#database/row-reader.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import type { Event } from '../rules/events.ts';
import { laneKey } from '../rules/lane-key.ts';
import { playOn, type Lane } from '../rules/lane.ts';
import { staysOf } from '../rules/visit/figures.ts';

export type Stay = Row<'BowlingStay'>;

/** The rows of a lane's visit, were it to leave at this time. Those of one visit sort together, in their order. */
export function stayRows(lane: Lane, at: number): Stay[] {
  const play = playOn(lane);
  if (!play) return [];
  const { party, visit } = play;
  return staysOf(play, lane.alley, at).map((stay, index) => {
    const id = `${party.id} ${timeKey(visit.arrivedAt)}${index} ${laneKey(stay.alley)}`;
    return {
      ...stay,
      id,
      sortKey: timeKey(party.startedAt, id),
      alley: laneKey(stay.alley),
      party: party.id,
      began: new Date(party.startedAt),
      left: new Date(at),
      league: party.pair?.league,
      label: visit.label,
    };
  });
}

/**
 * A stay is a visit's time on one lane. Its row is written when the party leaves that lane, so a ball costs nothing, and
 * a lane needs no other's events to make its own rows.
 */
export const stayTable = defineTable('BowlingStay', {
  indexes: { byTime: { key: { sortKey: 1 } } },
  order: { direction: 1, keys: /^\d{15} [\w: -]+$/ },
  rows({ before, after, event, at }: Step<Lane, Event>) {
    if (event.type === 'PartyRestored') return stayRows(after, at).map(({ id }) => new Removal(id));
    return after.party || (event.type === 'LaneCleared' && event.mistaken) ? [] : stayRows(before, at);
  },
});
