import { foldCase } from '#contract/names.ts';
import { findEntity, type Arena, type Entity } from './arena.ts';
import type { Decision } from './events.ts';
import { limits } from './limits.ts';
import { refuse } from './refusals.ts';

export function rename(arena: Arena, idOrKey: string, name: string): Decision {
  const entity = findEntity(arena, idOrKey);
  if (!entity) return refuse.notFound(arena, idOrKey);
  if (entity.name === name) return null;
  const folded = foldCase(name);
  const isNamesake = (other: Entity) =>
    other !== entity && other.kind === 'character' && foldCase(other.name) === folded;
  const namesake = entity.kind === 'character' && arena.entities.find(isNamesake);
  return namesake ? refuse.nameTaken(arena, namesake) : { type: 'Renamed', id: entity.id, name };
}

export function restore(arena: Arena, id: string): Decision {
  if (arena.entities.some((entity) => entity.id === id)) return null;
  const entity = arena.removed?.find((each) => each.id === id);
  if (!entity) return refuse.notKept(arena, id);
  return noRoomFor(arena, [entity]) ?? { type: 'Restored', id };
}

export function restoreCleared(arena: Arena): Decision {
  if (!arena.cleared) return refuse.notCleared(arena);
  return noRoomFor(arena, arena.cleared.entities) ?? { type: 'ArenaRestored' };
}

export function takeBackRound(arena: Arena, ifRound: number | undefined): Decision {
  const { round = 1, endedRound, latestKills: [kill] = [] } = arena;
  if ((ifRound ?? round) !== round) return refuse.roundOver(arena, round);
  if (endedRound) return { type: 'RoundTakenBack', round: endedRound.round ?? 1 };
  return kill && round > 1 ? refuse.roundFought(round, kill) : refuse.noEndedRound(arena);
}

function noRoomFor(arena: Arena, comers: readonly Entity[]) {
  const keys = new Set(comers.map(({ key }) => key));
  const holder = arena.entities.find(({ key }) => key !== null && keys.has(key));
  if (holder) return refuse.keyTaken(arena, holder);
  return arena.entities.length + comers.length > limits.entities ? refuse.arenaFull(arena) : undefined;
}
