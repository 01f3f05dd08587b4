import type { Stamp } from '#contract/kind.ts';
import { findEntity, type Arena, type Character, type Entity } from './arena.ts';
import { withoutMember } from './guilds.ts';
import { limits } from './limits.ts';
import { noScore } from './standings.ts';

export function attacked(
  arena: Arena,
  event: { attacker: string; target: string; health: number },
  { version, at }: Stamp,
): Arena {
  const target = findEntity(arena, event.target);
  if (target?.kind !== 'character') return withHealth(arena, event);
  const fell = event.health === 0;
  const hit = changeCharacter(withHealth(arena, event), event.attacker, ({ score = noScore }) => ({
    score: {
      ...score,
      kills: score.kills + Number(fell),
      damageDealt: Math.min(limits.damageCounted, score.damageDealt + target.health - event.health),
    },
  }));
  if (!fell) return hit;
  const killer = { id: event.attacker, name: findEntity(arena, event.attacker)?.name ?? '' };
  const kill = { version, at, killer, victim: { id: target.id, name: target.name } };
  const { endedRound, ...after } = changeCharacter(hit, target.id, ({ score = noScore }) => ({
    diedAt: at,
    score: { ...score, deaths: score.deaths + 1 },
  }));
  return { ...after, latestKills: [kill, ...(arena.latestKills ?? [])].slice(0, limits.latestKills) };
}

export function mended(entity: Entity): Entity {
  if (entity.kind === 'thing') return { ...entity, health: entity.maxHealth };
  const { diedAt, ...character } = entity;
  return { ...character, health: entity.maxHealth };
}

export const acted = (arena: Arena, id: string, { at }: Stamp) =>
  arena.rules ? changeCharacter(arena, id, () => ({ actedAt: at })) : arena;

export const withHealth = (arena: Arena, { target, health }: { target: string; health: number }) =>
  change(arena, target, (entity) => ({ ...entity, health }));

export const invitedTo = ({ invitations }: Character, kept: (guild: string) => boolean) =>
  invitations ? { invitations: invitations.filter(({ guild }) => kept(guild)) } : {};

/** The arena once a member has left these guilds. */
export function parted(arena: Arena, left: readonly string[], uninvited: readonly string[] = []): Arena {
  const guilds = withoutMember(arena.guilds, left);
  const lasts = (guild: string) => guilds.some(({ name }) => name === guild);
  return uninvited.reduce((so, id) => changeCharacter(so, id, (character) => invitedTo(character, lasts)), {
    ...arena,
    guilds,
  });
}

export function add(arena: Arena, entity: Entity): Arena {
  return { ...arena, entities: [...arena.entities, entity] };
}

export function change(arena: Arena, id: string, changed: (entity: Entity) => Entity): Arena {
  const index = arena.entities.findIndex((entity) => entity.id === id);
  const entity = arena.entities[index];
  if (!entity) throw new Error(`An event names ${id}, which is not in arena ${arena.id}.`);
  return { ...arena, entities: arena.entities.with(index, changed(entity)) };
}

export function changeCharacter(
  arena: Arena,
  id: string,
  changes: (character: Character) => Partial<Character>,
): Arena {
  return change(arena, id, (entity) => {
    if (entity.kind === 'thing') throw new Error(`An event takes the thing ${id} for a character.`);
    return { ...entity, ...changes(entity) };
  });
}
