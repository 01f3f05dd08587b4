import { limits } from '../arena/rules/limits.ts';
import type { ArenaChangesSubscription, WholeArenaFragment } from '#web/generated/graphql.ts';

export type Change = ArenaChangesSubscription['arenaChanges'];
export type Arena = WholeArenaFragment;

function replaced<T extends { id: string }>(
  all: T[],
  changed: readonly T[],
  removed: readonly string[],
): T[] {
  if (changed.length + removed.length === 0) return all;
  const byId = new Map([...all, ...changed].map((each) => [each.id, each]));
  for (const id of removed) byId.delete(id);
  return [...byId.values()];
}

/** The arena after one result of `arenaChanges`. */
export function applied(arena: Arena | undefined, change: Change): Arena {
  if (change.whole) return change.whole;
  if (!arena) throw new Error('A change came before the whole arena.');
  return {
    ...arena,
    version: change.version,
    characters: replaced(arena.characters, change.characters, change.removed),
    things: replaced(arena.things, change.things, change.removed),
    latestKills: [...change.kills, ...arena.latestKills].slice(0, limits.latestKills),
  };
}
