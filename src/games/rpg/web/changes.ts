import { limits } from '../arena/rules/limits.ts';
import type { ArenaChangesSubscription, WholeArenaFragment } from '#web/generated/graphql.ts';

export type Change = ArenaChangesSubscription['arenaChanges'];
export type Arena = WholeArenaFragment;

type Patch = Partial<Arena['characters'][number]>;

/** What moves and hits have changed of each character and thing, by the number in its id. */
function patchesIn({ at, moves, hits }: Change['brief']): Map<number, Patch> {
  const patches = new Map<number, Patch>();
  const patch = (who: number, fields: Patch) => patches.set(who, { ...patches.get(who), ...fields });
  const time = (ms: number) => new Date(Date.parse(at) + ms).toISOString();
  for (const { who, x, y, metres, ago } of moves)
    patch(who, { position: { x, y }, stride: metres == null ? null : { metres, at: time(-(ago ?? 0)) } });
  for (const { by, target, health, dealt, ready } of hits) {
    patch(by, { damageDealt: dealt, readyAt: ready == null ? null : time(ready) });
    patch(target, { health });
  }
  return patches;
}

/** The arena after one result of `arenaChanges`. */
export function applied(arena: Arena | undefined, { version, whole, brief, removed, kills }: Change): Arena {
  if (whole) return whole;
  if (!arena) throw new Error('A change came before the whole arena.');
  const patches = patchesIn(brief);
  function changed<T extends { id: string }>(all: T[], anew: readonly T[]): T[] {
    const patched = all.map((each) => {
      const patch = patches.get(Number(each.id.split(':')[1]));
      return patch ? { ...each, ...patch } : each;
    });
    const byId = new Map([...patched, ...anew].map((each) => [each.id, each]));
    for (const id of removed) byId.delete(id);
    return [...byId.values()];
  }
  return {
    ...arena,
    version,
    characters: changed(arena.characters, brief.characters),
    things: changed(arena.things, brief.things),
    latestKills: [...kills, ...arena.latestKills].slice(0, limits.latestKills),
  };
}
