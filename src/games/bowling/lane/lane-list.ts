import type { Caller } from '#api/caller.ts';
import { ListSource } from '#api/live/list-source.ts';
import type { Versioned } from '#contract/kind.ts';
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

/** Follows those of them that are `inUse`. */
export function followLanes(caller: Caller, inUse: (lane: Lane) => boolean): ListSource<Lane> {
  const partner = (lane: Lane) => hostOf(lane) ?? secondOf(lane);
  return new ListSource(caller.trusted.powers.engine, laneKind, { inUse, partner }, () => busyLanes(caller));
}

/** The lane that keeps this one's game: itself, or the first of its pair. */
export const keeperOf = (lane: Versioned<Lane>, all: readonly Versioned<Lane>[]) =>
  (lane.state.pairing?.host && all.find(({ state }) => secondOf(state) === lane.id)) ?? lane;
