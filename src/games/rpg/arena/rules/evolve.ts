import type { Stamp } from '#contract/kind.ts';
import { findEntity, type Arena, type Character, type Entity } from './arena.ts';
import type { Event, EventOfType } from './events.ts';
import { withMember, withoutMember } from './guilds.ts';
import { limits } from './limits.ts';
import { noScore } from './standings.ts';

/** The stamp matters only under rules, and to the latest kills. */
export function evolve(arena: Arena, event: Event, stamp: Stamp = { version: 0, at: 0 }): Arena {
  switch (event.type) {
    case 'CharacterCreated': {
      const { type, ...character } = event;
      return add(arena, { kind: 'character', ...character, maxHealth: event.health, guilds: [] });
    }
    case 'ThingCreated': {
      const { type, ...thing } = event;
      return add(arena, { kind: 'thing', ...thing, maxHealth: event.health });
    }
    case 'Attacked':
      return attacked(acted(arena, event.attacker, stamp), event, stamp);
    case 'Healed':
      return withHealth(acted(arena, event.healer, stamp), event);
    case 'CharacterMoved':
      return changeCharacter(arena, event.character, () => ({
        position: event.to,
        ...(event.saved !== undefined && { stride: { metres: event.saved, at: stamp.at } }),
      }));
    case 'LevelGained':
      return changeCharacter(arena, event.character, () => ({ level: event.level }));
    case 'Respawned':
      return change(arena, event.character, (entity) => ({ ...mended(entity), position: event.to }));
    case 'GuildJoined':
      return {
        ...changeCharacter(arena, event.character, (character) => ({
          guilds: [...character.guilds, event.guild],
          ...invitedTo(character, (guild) => guild !== event.guild),
        })),
        guilds: withMember(arena.guilds, event.guild),
      };
    case 'GuildLeft': {
      const left = changeCharacter(arena, event.character, ({ guilds }) => ({
        guilds: guilds.filter((name) => name !== event.guild),
      }));
      return parted(left, [event.guild], event.uninvited);
    }
    case 'Invited':
      return changeCharacter(arena, event.invitee, ({ invitations = [] }) => ({
        invitations: [...invitations, { guild: event.guild, by: event.character }].slice(-limits.invitations),
      }));
    case 'InvitationDeclined':
      return changeCharacter(arena, event.character, (character) =>
        invitedTo(character, (guild) => guild !== event.guild),
      );
    case 'Removed': {
      const removed = findEntity(arena, event.id);
      const rest = { ...arena, entities: arena.entities.filter((entity) => entity !== removed) };
      return removed?.kind === 'character' ? parted(rest, removed.guilds, event.uninvited) : rest;
    }
    case 'ArenaCleared':
      return {
        id: arena.id,
        entities: [],
        guilds: [],
        begunAt: stamp.version,
        ...(arena.rules && { rules: arena.rules }),
      };
    case 'RulesSet': {
      const { rules, ...rest } = arena;
      return event.rules ? { ...rest, rules: event.rules } : rest;
    }
    case 'RoundStarted':
      return { ...newRound(arena, event), begunAt: stamp.version };
  }
}

function attacked(arena: Arena, event: EventOfType<'Attacked'>, { version, at }: Stamp): Arena {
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
  return {
    ...changeCharacter(hit, target.id, ({ score = noScore }) => ({
      diedAt: at,
      score: { ...score, deaths: score.deaths + 1 },
    })),
    latestKills: [kill, ...(arena.latestKills ?? [])].slice(0, limits.latestKills),
  };
}

function newRound({ latestKills, ...arena }: Arena, event: EventOfType<'RoundStarted'>): Arena {
  const places = new Map(event.places.map(({ character, to }) => [character, to]));
  const entities = arena.entities.map(mended).map((entity) => {
    if (entity.kind === 'thing') return entity;
    const { score, actedAt, stride, ...character } = entity;
    return { ...character, position: places.get(entity.id) ?? entity.position };
  });
  return { ...arena, entities, round: event.round };
}

function mended(entity: Entity): Entity {
  if (entity.kind === 'thing') return { ...entity, health: entity.maxHealth };
  const { diedAt, ...character } = entity;
  return { ...character, health: entity.maxHealth };
}

const acted = (arena: Arena, id: string, { at }: Stamp) =>
  arena.rules ? changeCharacter(arena, id, () => ({ actedAt: at })) : arena;

const withHealth = (arena: Arena, { target, health }: { target: string; health: number }) =>
  change(arena, target, (entity) => ({ ...entity, health }));

const invitedTo = ({ invitations }: Character, kept: (guild: string) => boolean) =>
  invitations ? { invitations: invitations.filter(({ guild }) => kept(guild)) } : {};

/** The arena once a member has left these guilds. */
function parted(arena: Arena, left: readonly string[], uninvited: readonly string[] = []): Arena {
  const guilds = withoutMember(arena.guilds, left);
  const lasts = (guild: string) => guilds.some(({ name }) => name === guild);
  return uninvited.reduce((so, id) => changeCharacter(so, id, (character) => invitedTo(character, lasts)), {
    ...arena,
    guilds,
  });
}

function add(arena: Arena, entity: Entity): Arena {
  return { ...arena, entities: [...arena.entities, entity] };
}

function change(arena: Arena, id: string, changed: (entity: Entity) => Entity): Arena {
  const index = arena.entities.findIndex((entity) => entity.id === id);
  const entity = arena.entities[index];
  if (!entity) throw new Error(`An event names ${id}, which is not in arena ${arena.id}.`);
  return { ...arena, entities: arena.entities.with(index, changed(entity)) };
}

function changeCharacter(
  arena: Arena,
  id: string,
  changes: (character: Character) => Partial<Character>,
): Arena {
  return change(arena, id, (entity) => {
    if (entity.kind === 'thing') throw new Error(`An event takes the thing ${id} for a character.`);
    return { ...entity, ...changes(entity) };
  });
}
