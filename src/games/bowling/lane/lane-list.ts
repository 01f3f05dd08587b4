import type { Caller } from '#api/caller.ts';
import { ListSource, type ListUpdate } from '#api/live/list-source.ts';
import { SharedSource, type States } from '#api/live/shared-source.ts';
import type { Versioned } from '#contract/kind.ts';
import { nobodyPays } from '#engine/payer.ts';
import { laneKind } from './kind.ts';
import { laneTable, noticeTable } from './lane-table.ts';
import { hostOf } from './pair-source.ts';
import { secondOf, type Lane } from './rules/lane.ts';

// These are for callers whose need covers every lane.

/** The lanes with a game, a call or a note that they are out of order. A pair comes as its first lane. */
async function busyLanes(caller: Caller): Promise<string[]> {
  const all = { index: 'byId', sort: { sortKey: 1 } } as const;
  const rows = await Promise.all(
    [laneTable.find(all), noticeTable.find(all)].map((query) => caller.query(query, { step: true })),
  );
  return [...new Set(rows.flat().map(({ id }) => id))];
}

/** Those lanes, and the second of each pair. */
export async function readBusyLanes(caller: Caller): Promise<Versioned<Lane>[]> {
  const load = (ids: readonly string[]) => Promise.all(ids.map((id) => caller.trusted.load(laneKind, id)));
  const ids = await busyLanes(caller);
  const firsts = await load(ids);
  const seconds = firsts.flatMap(({ state }) => secondOf(state) ?? []).filter((id) => !ids.includes(id));
  return [...firsts, ...(await load(seconds))];
}

const partner = (lane: Lane) => hostOf(lane) ?? secondOf(lane);

/** Gives the way to follow those of them that are `inUse`. A node keeps one such list, for all who do. */
export function laneList(inUse: (lane: Lane) => boolean): (caller: Caller) => States<ListUpdate<Lane>> {
  const lists = new WeakMap<object, SharedSource<ListUpdate<Lane>>>();
  return (caller) => {
    const { engine } = caller.trusted.powers;
    let list = lists.get(engine);
    if (!list) {
      const node = caller.anyone(undefined, nobodyPays);
      list = new SharedSource(
        () => new ListSource(engine, laneKind, { inUse, partner }, () => busyLanes(node.anyone())),
      );
      lists.set(engine, list);
    }
    return list.handle();
  };
}

/** The lane that keeps this one's game: itself, or the first of its pair. */
export const keeperOf = (lane: Versioned<Lane>, all: readonly Versioned<Lane>[]) =>
  (lane.state.pairing?.host && all.find(({ state }) => secondOf(state) === lane.id)) ?? lane;
