import type { Stamp } from '#contract/kind.ts';
import { foldCase } from '#contract/names.ts';
import { emptyArena, findEntity, versionOf, type Arena, type Entity } from './arena.ts';
import { parted } from './changes.ts';
import { limits } from './limits.ts';

export function removed(
  arena: Arena,
  event: { id: string; uninvited?: readonly string[] | undefined },
): Arena {
  const entity = findEntity(arena, event.id);
  if (!entity) return arena;
  const rest = {
    ...arena,
    entities: arena.entities.filter((each) => each !== entity),
    removed: [entity, ...(arena.removed ?? [])].slice(0, limits.removed),
  };
  return entity.kind === 'character' ? parted(rest, entity.guilds, event.uninvited) : rest;
}

export function cleared({ rules, cleared: earlier, ...taken }: Arena, { version }: Stamp): Arena {
  return { ...emptyArena(taken.id), begunAt: version, cleared: taken, ...(rules && { rules }) };
}

export function restored(arena: Arena, id: string): Arena {
  const entity = arena.removed?.find((each) => each.id === id);
  if (!entity) throw new Error(`An event restores ${id}, which arena ${arena.id} has not kept.`);
  return joinedBy({ ...arena, removed: arena.removed?.filter((each) => each !== entity) ?? [] }, [entity]);
}

/** The arena as it was cleared, with today's rules and whoever has come since. */
export function clearingTakenBack(arena: Arena): Arena {
  const { cleared: taken, rules, latestKills, removed: gone } = arena;
  if (!taken) throw new Error(`An event takes back a clearing that arena ${arena.id} has not kept.`);
  const { endedRound, ...before } = taken;
  return {
    ...joinedBy(latestKills ? before : taken, arena.entities),
    ...(rules && { rules }),
    ...(latestKills && {
      latestKills: [...latestKills, ...(taken.latestKills ?? [])].slice(0, limits.latestKills),
    }),
    ...(gone && { removed: [...gone, ...(taken.removed ?? [])].slice(0, limits.removed) }),
  };
}

/** Their guilds may have ended meanwhile, or been founded again in another spelling. */
function joinedBy(arena: Arena, comers: readonly Entity[]): Arena {
  const guilds = new Map(arena.guilds.map((guild) => [guild.folded, guild]));
  for (const name of comers.flatMap((entity) => (entity.kind === 'thing' ? [] : entity.guilds))) {
    const folded = foldCase(name);
    const guild = guilds.get(folded) ?? { name, folded, size: 0 };
    guilds.set(folded, { ...guild, size: guild.size + 1 });
  }
  const spelt = (name: string) => guilds.get(foldCase(name))?.name;
  const respelt = comers.map((entity) => {
    if (entity.kind === 'thing') return entity;
    const invitations = entity.invitations?.flatMap(({ guild: name, by }) => {
      const guild = spelt(name);
      return guild === undefined ? [] : [{ guild, by }];
    });
    return {
      ...entity,
      guilds: entity.guilds.map((name) => spelt(name) ?? name),
      ...(invitations && { invitations }),
    };
  });
  const entities = [...arena.entities, ...respelt].sort((a, b) => versionOf(a.id) - versionOf(b.id));
  return { ...arena, entities, guilds: [...guilds.values()] };
}
