import { z } from 'zod';
import type { EventOf, Stamp } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedId as id, storedNumber, storedText } from '#contract/stored.ts';
import { fighters, storedRules, type Arena } from './arena.ts';
import {
  acted,
  add,
  attacked,
  change,
  changeCharacter,
  invitedTo,
  mended,
  parted,
  withHealth,
} from './changes.ts';
import { withMember } from './guilds.ts';
import { limits } from './limits.ts';
import { cleared, clearingTakenBack, removed, restored } from './removals.ts';
import { newRound, roundTakenBack } from './rounds.ts';

const points = storedNumber(0);
const level = storedNumber(1);
const position = z.object({ x: z.number(), y: z.number() });
const created = z.object({ id, key: id.nullable(), name: storedText, health: points, position });
const membership = z.object({ character: id, guild: storedText });
const placing = z.object({ character: id, to: position });
/** Those whose invitations ended with a guild, where there are any. */
const uninvited = z.array(id).optional();

/**
 * These are stored for good, and clients get them as they are. A character or a thing is always named by its id, and
 * `health` is what it has after the event.
 */
export const events = {
  /** An entry by enterArena too. */
  CharacterCreated: created.extend({ fighter: z.enum(fighters), level }),
  ThingCreated: created,
  /** Under rules, `saved` is how many metres further it could have gone. */
  CharacterMoved: placing.extend({ saved: z.number().optional() }),
  /** `level` is the new one, here and in LevelLost. */
  LevelGained: z.object({ character: id, level }),
  LevelLost: z.object({ character: id, level }),
  Renamed: z.object({ id, name: storedText }),
  /** `damage` counts the levels, and may be more than the target had. */
  Attacked: z.object({ attacker: id, target: id, damage: points, health: points }),
  Healed: z.object({ healer: id, target: id, healed: points, health: points }),
  GuildJoined: membership,
  GuildLeft: membership.extend({ uninvited }),
  Invited: membership.extend({ invitee: id }),
  InvitationDeclined: membership,
  InvitationWithdrawn: membership.extend({ invitee: id }),
  Respawned: placing,
  /** A character leaves its guilds with no GuildLeft, and Restored puts it back with no GuildJoined. */
  Removed: z.object({ id, uninvited }),
  Restored: z.object({ id }),
  RulesSet: z.object({ rules: storedRules.nullable() }),
  RoundStarted: z.object({ round: level, places: z.array(placing) }),
  /** `round` is the one that goes on. */
  RoundTakenBack: z.object({ round: level }),
  ArenaCleared: z.unknown(),
  ArenaRestored: z.unknown(),
};

export type Event = EventOf<typeof events>;

/** Null where the command is allowed and changes nothing. */
export type Decision = Event | null | Refusal;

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
    case 'Renamed':
      return change(arena, event.id, (entity) => ({ ...entity, name: event.name }));
    case 'LevelGained':
    case 'LevelLost':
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
    case 'InvitationWithdrawn':
      return changeCharacter(arena, 'invitee' in event ? event.invitee : event.character, (character) =>
        invitedTo(character, (guild) => guild !== event.guild),
      );
    case 'Removed':
      return removed(arena, event);
    case 'Restored':
      return restored(arena, event.id);
    case 'ArenaCleared':
      return cleared(arena, stamp);
    case 'ArenaRestored':
      return clearingTakenBack(arena);
    case 'RulesSet': {
      const { rules, ...rest } = arena;
      return event.rules ? { ...rest, rules: event.rules } : rest;
    }
    case 'RoundStarted':
      return newRound(arena, event, stamp);
    case 'RoundTakenBack':
      return roundTakenBack(arena);
  }
}
