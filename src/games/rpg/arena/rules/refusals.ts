import { Refusal } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import { RpgRefusal } from '../../refusals.ts';
import type { Arena, ArenaRules, Character, Entity, Point, Thing } from './arena.ts';
import { distance, ranges } from './combat.ts';
import { limits } from './limits.ts';
import { fromMiddle, longestMove } from './pace.ts';

const who = ({ id, key, name }: Entity) => ({ id, key, name });

/** Longer than any id, so only what could never have been one is cut short. */
const longestEcho = 100;

export function notFound(arena: Arena, idOrKey: string): Refusal {
  return new Refusal('NOT_FOUND', `Nothing in arena ${arena.id} has the id or key ${quote(idOrKey)}.`, {
    arena: arena.id,
    id: idOrKey.slice(0, longestEcho).toWellFormed(),
  });
}

export function keyTaken(arena: Arena, holder: Entity): Refusal {
  const message = `${quote(holder.name)} already has the key ${quote(holder.key)} in arena ${arena.id}.`;
  return new Refusal('ALREADY_EXISTS', message, { arena: arena.id, ...who(holder) });
}

export function arenaFull(arena: Arena): Refusal {
  const message = `Arena ${arena.id} is full: it holds at most ${limits.entities} characters and things.`;
  return new Refusal('LIMIT_EXCEEDED', message, { arena: arena.id, limit: limits.entities });
}

export function tooManyGuilds(character: Character): Refusal {
  const limit = limits.guildsPerCharacter;
  const message = `${quote(character.name)} is already in ${limit} guilds, the most for one character.`;
  return new Refusal('LIMIT_EXCEEDED', message, { ...who(character), limit });
}

export function levelTooHigh(character: Character, levels: number): Refusal {
  const { name, level } = character;
  const message = `${quote(name)} is at level ${level} and cannot gain ${levels}: the top level is ${limits.level}.`;
  return new Refusal('LIMIT_EXCEEDED', message, { ...who(character), level, levels, limit: limits.level });
}

/** `deed` completes "cannot ...". */
export function notACharacter(thing: Thing, deed: string): Refusal {
  return new RpgRefusal('NOT_A_CHARACTER', `${quote(thing.name)} is a thing and cannot ${deed}.`, who(thing));
}

export function dead(entity: Entity, deed: string): Refusal {
  const fate = entity.kind === 'thing' ? 'destroyed' : 'dead';
  return new RpgRefusal('DEAD', `${quote(entity.name)} is ${fate} and cannot ${deed}.`, who(entity));
}

export function selfAttack(attacker: Character): Refusal {
  return new RpgRefusal('SELF_ATTACK', `${quote(attacker.name)} cannot attack itself.`, who(attacker));
}

export function allyAttack(attacker: Character, target: Entity, guild: string): Refusal {
  const message = `${quote(attacker.name)} cannot attack ${quote(target.name)}: they are allies in ${quote(guild)}.`;
  return new RpgRefusal('ALLY_ATTACK', message, { attacker: who(attacker), target: who(target), guild });
}

export function notAnAlly(healer: Character, target: Character): Refusal {
  const message = `${quote(healer.name)} cannot heal ${quote(target.name)}: they share no guild.`;
  return new RpgRefusal('NOT_AN_ALLY', message, { healer: who(healer), target: who(target) });
}

/** Rounded to the centimetre, a near miss would read as exactly at its limit. */
const beyond = (metres: number, limit: number) => Number(metres.toFixed(metres - limit < 0.01 ? 9 : 2));

export function outOfRange(attacker: Character, target: Entity): Refusal {
  const range = ranges[attacker.fighter];
  const metres = distance(attacker.position, target.position);
  const message = `${quote(target.name)} is ${beyond(metres, range)} m away, and ${quote(attacker.name)} reaches ${range} m.`;
  return new RpgRefusal('OUT_OF_RANGE', message, {
    attacker: who(attacker),
    target: who(target),
    distance: metres,
    range,
  });
}

export function tooMuch(field: 'damage' | 'amount', value: number, max: number): Refusal {
  const message =
    max === 0
      ? "This arena's rules allow no healing."
      : `${field} must be at most ${max} by this arena's rules, not ${value}.`;
  return new Refusal('BAD_USER_INPUT', message, { field, value, min: 1, max });
}

const waiting = (ready: number, at: number) => ({
  readyAt: new Date(ready).toISOString(),
  waitMs: ready - at,
});

export function notReady(character: Character, deed: string, ready: number, at: number): Refusal {
  const message = `${quote(character.name)} can ${deed} in ${ready - at} ms.`;
  return new RpgRefusal('NOT_READY', message, { ...who(character), ...waiting(ready, at) });
}

/** It says when the move will be allowed, unless no wait would do. */
export function tooFar(
  character: Character,
  rules: ArenaRules,
  metres: number,
  saved: number,
  at: number,
): Refusal {
  const allowed = Math.max(0, saved);
  const message = `That is ${beyond(metres, allowed)} m, and ${quote(character.name)} may go ${Math.floor(100 * allowed) / 100} m now.`;
  const ready = at + Math.ceil((1000 * (metres - saved)) / rules.speed);
  const when = metres <= longestMove(rules) && waiting(ready, at);
  return new RpgRefusal('TOO_FAR', message, {
    reason: 'speed',
    ...who(character),
    distance: metres,
    allowed,
    ...when,
  });
}

export function offField({ radius }: ArenaRules, point: Point, saved?: number): Refusal {
  const message = `That is ${beyond(fromMiddle(point), radius)} m from the middle, and the field ends at ${radius} m.`;
  return new RpgRefusal('TOO_FAR', message, {
    reason: 'edge',
    radius,
    ...(saved !== undefined && { allowed: Math.max(0, saved) }),
  });
}

export function deadForGood(character: Character): Refusal {
  const message = `${quote(character.name)} is dead, and nobody respawns in this arena.`;
  return new RpgRefusal('DEAD', message, { reason: 'no-respawn', ...who(character) });
}

export function notInvited(character: Character, guild: string): Refusal {
  const message = `${quote(character.name)} can join ${quote(guild)} only once one of its members has invited.`;
  return new Refusal('FORBIDDEN', message, { reason: 'not-invited', ...who(character), guild });
}

export function notAMember(character: Character, guild: string): Refusal {
  const message = `${quote(character.name)} is not in ${quote(guild)}, and cannot invite to it.`;
  return new Refusal('FORBIDDEN', message, { reason: 'not-a-member', ...who(character), guild });
}

export function roundOver(arena: Arena, round: number): Refusal {
  return new Refusal('STALE', `Arena ${arena.id} is in round ${round}.`, { round });
}
