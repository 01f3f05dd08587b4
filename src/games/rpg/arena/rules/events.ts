import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedId as id, storedNumber, storedText } from '#contract/stored.ts';
import { fighters } from './arena.ts';

const points = storedNumber(0);
const level = storedNumber(1);
const position = z.object({ x: z.number(), y: z.number() });
const created = z.object({ id, key: id.nullable(), name: storedText, health: points, position });
const membership = z.object({ character: id, guild: storedText });
const placing = z.object({ character: id, to: position });
/** Those whose invitations ended with a guild, where there are any. */
const uninvited = z.array(id).optional();
const rules = z.object({
  mostDamage: points,
  mostHealing: points,
  cooldownMs: points,
  speed: z.number().positive(),
  radius: z.number().positive(),
  respawnSeconds: points.optional(),
});

/**
 * These are stored for good. A character or a thing is always named by its id, and `health` is what it has
 * after the event.
 */
export const events = {
  CharacterCreated: created.extend({ fighter: z.enum(fighters), level }),
  ThingCreated: created,
  /** Under rules, `saved` is how many metres further it could have gone. */
  CharacterMoved: placing.extend({ saved: z.number().optional() }),
  LevelGained: z.object({ character: id, level }),
  Attacked: z.object({ attacker: id, target: id, damage: points, health: points }),
  Healed: z.object({ healer: id, target: id, healed: points, health: points }),
  GuildJoined: membership,
  GuildLeft: membership.extend({ uninvited }),
  Invited: membership.extend({ invitee: id }),
  InvitationDeclined: membership,
  Respawned: placing,
  Removed: z.object({ id, uninvited }),
  RulesSet: z.object({ rules: rules.nullable() }),
  RoundStarted: z.object({ round: level, places: z.array(placing) }),
  ArenaCleared: z.unknown(),
};

export type Event = EventOf<typeof events>;
export type EventOfType<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The id of the character or thing that an event's command is answered with. */
export function subjectOf(event: Event): string | undefined {
  switch (event.type) {
    case 'CharacterCreated':
    case 'ThingCreated':
    case 'Removed':
      return event.id;
    case 'Attacked':
    case 'Healed':
      return event.target;
    case 'CharacterMoved':
    case 'LevelGained':
    case 'GuildJoined':
    case 'GuildLeft':
    case 'Invited':
    case 'InvitationDeclined':
    case 'Respawned':
      return event.character;
    case 'ArenaCleared':
    case 'RulesSet':
    case 'RoundStarted':
      return undefined;
  }
}

/** The ids of the characters and things that an event's command named, or made. */
export function namedIn(event: Event): string[] {
  const other =
    'attacker' in event
      ? event.attacker
      : 'healer' in event
        ? event.healer
        : 'invitee' in event
          ? event.invitee
          : undefined;
  return [other, subjectOf(event)].filter((each) => each !== undefined);
}

/** The ids of all that an event may have changed, unless it is one that changes the whole arena. */
export function touchedBy(event: Event): string[] {
  return 'uninvited' in event ? [...namedIn(event), ...(event.uninvited ?? [])] : namedIn(event);
}
