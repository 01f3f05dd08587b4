import type { Moment } from '#contract/kind.ts';
import { wouldOverwrite } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import {
  entityId,
  findEntity,
  isAlive,
  isEmpty,
  origin,
  type Arena,
  type Character,
  type Entity,
  type Point,
} from './arena.ts';
import { damageDealt, distance, fullHealth, reaches, rounding } from './combat.ts';
import type { Command, CommandOf } from './commands.ts';
import type { Decision } from './events.ts';
import { sharedGuild } from './guilds.ts';
import { limits } from './limits.ts';
import { decline, invite, join, lapsing, leave, withdraw } from './membership.ts';
import { fromMiddle, metresSaved, onField, readyAt, respawnAt } from './pace.ts';
import { freePlace, startingPlaces } from './places.ts';
import { refuse } from './refusals.ts';
import { rename, restore, restoreCleared, takeBackRound } from './ways-back.ts';

/** The time matters only under rules. */
export function decide(
  arena: Arena,
  command: Command,
  { version, at = 0 }: Pick<Moment, 'version'> & Partial<Pick<Moment, 'at'>>,
): Decision {
  switch (command.type) {
    case 'createCharacter':
    case 'createThing':
      return create(arena, command, version);
    case 'enterArena': {
      const position = freePlace(arena, version);
      return create(arena, { ...command, type: 'createCharacter', level: 1, position }, version);
    }
    case 'attack':
      return attack(arena, command, at);
    case 'heal':
      return heal(arena, command, at);
    case 'moveCharacter':
      return act(arena, command.character, 'move', (character) => move(arena, character, command.to, at));
    case 'levelUp':
      return act(arena, command.character, 'gain a level', (character) => {
        const level = character.level + command.levels;
        if (level > limits.level) return refuse.levelTooHigh(character, command.levels);
        return { type: 'LevelGained', character: character.id, level };
      });
    case 'levelDown':
      return as(arena, command.character, 'lose a level', (character) => {
        const level = character.level - command.levels;
        if (level < 1) return refuse.levelTooLow(character, command.levels);
        return { type: 'LevelLost', character: character.id, level };
      });
    case 'renameInArena':
      return rename(arena, command.id, command.name);
    case 'respawn':
      return as(arena, command.character, 'respawn', (character) => respawn(arena, character, version, at));
    case 'joinGuild':
      return act(arena, command.character, 'join a guild', (each) => join(arena, each, command.guild));
    case 'leaveGuild':
      return act(arena, command.character, 'leave a guild', (each) => leave(arena, each, command.guild));
    case 'inviteToGuild':
      return act(arena, command.character, 'invite', (each) =>
        invite(arena, each, command.guild, command.invitee),
      );
    case 'withdrawInvitation':
      return as(arena, command.character, 'invite', (each) =>
        withdraw(arena, each, command.guild, command.invitee),
      );
    case 'declineInvitation':
      return as(arena, command.character, 'be invited', (each) => decline(arena, each, command.guild));
    case 'removeFromArena': {
      const entity = findEntity(arena, command.id);
      return entity ? removal(arena, entity) : refuse.notFound(arena, command.id);
    }
    case 'leaveArena':
      return as(arena, command.character, 'leave', (character) => leaveArena(arena, character));
    case 'restoreToArena':
      return restore(arena, command.id);
    case 'restoreArena':
      return restoreCleared(arena);
    case 'takeBackArenaRound':
      return takeBackRound(arena, command.ifRound);
    case 'clearArena':
      return isEmpty(arena) ? null : { type: 'ArenaCleared' };
    case 'setArenaRules': {
      const [now, wanted] = [arena.rules ?? null, command.rules ?? null];
      if (sameData(now, wanted)) return null;
      const overwrites = wouldOverwrite('ifRules', { seen: command.ifRules, now, wanted });
      return overwrites ?? { type: 'RulesSet', rules: wanted };
    }
    case 'newArenaRound': {
      const { round = 1 } = arena;
      if ((command.ifRound ?? round) !== round) return refuse.roundOver(arena, round);
      return isEmpty(arena)
        ? null
        : { type: 'RoundStarted', round: round + 1, places: startingPlaces(arena, version) };
    }
  }
}

function create(
  arena: Arena,
  command: CommandOf<'createCharacter' | 'createThing'>,
  version: number,
): Decision {
  const key = command.key ?? null;
  const holder = key === null ? undefined : findEntity(arena, key);
  if (holder) return refuse.keyTaken(arena, holder);
  if (arena.entities.length >= limits.entities) return refuse.arenaFull(arena);
  const position = command.position ?? origin;
  if (arena.rules && !onField(arena.rules, position)) return refuse.offField(arena.rules, position);

  const created = { id: entityId(arena, version + 1), key, name: command.name, position };
  if (command.type === 'createThing') return { type: 'ThingCreated', ...created, health: command.health };
  const { fighter, level } = command;
  return { type: 'CharacterCreated', ...created, health: fullHealth, fighter, level };
}

function removal(arena: Arena, entity: Entity): Decision {
  return { type: 'Removed', id: entity.id, ...lapsing(arena, entity.kind === 'thing' ? [] : entity.guilds) };
}

/** One who left could enter afresh, and so undo a death that the rules make final. */
function leaveArena(arena: Arena, character: Character): Decision {
  const isOut = arena.rules && !isAlive(character) && respawnAt(arena.rules, character) === undefined;
  return isOut ? refuse.deadForGood(character) : removal(arena, character);
}

function attack(arena: Arena, command: CommandOf<'attack'>, at: number): Decision {
  const most = arena.rules?.mostDamage ?? Infinity;
  if (command.damage > most) return refuse.tooMuch('damage', command.damage, most);
  const attacker = findEntity(arena, command.attacker);
  const target = findEntity(arena, command.target);
  if (!attacker) return refuse.notFound(arena, command.attacker);
  if (!target) return refuse.notFound(arena, command.target);
  if (attacker.kind === 'thing') return refuse.notACharacter(attacker, 'attack');
  if (!isAlive(attacker)) return refuse.dead(attacker, 'attack');
  if (!isAlive(target)) return refuse.dead(target, 'be attacked');
  if (attacker === target) return refuse.selfAttack(attacker);
  const guild = sharedGuild(attacker, target);
  if (guild !== undefined) return refuse.allyAttack(attacker, target, guild);
  if (!reaches(attacker, target)) return refuse.outOfRange(attacker, target);
  // Nobody could strike back at one whom a smaller field has left outside.
  if (arena.rules && !onField(arena.rules, attacker.position))
    return refuse.offField(arena.rules, attacker.position);
  const ready = readyAt(arena.rules, attacker) ?? at;
  if (at < ready) return refuse.notReady(attacker, 'attack', ready, at);

  const damage = damageDealt(attacker, target, command.damage);
  if (damage === 0) return null;
  const health = Math.max(0, target.health - damage);
  return { type: 'Attacked', attacker: attacker.id, target: target.id, damage, health };
}

function heal(arena: Arena, command: CommandOf<'heal'>, at: number): Decision {
  const most = arena.rules?.mostHealing ?? Infinity;
  if (command.amount > most) return refuse.tooMuch('amount', command.amount, most);
  const patient = command.target ?? command.healer;
  const healer = findEntity(arena, command.healer);
  const target = findEntity(arena, patient);
  if (!healer) return refuse.notFound(arena, command.healer);
  if (!target) return refuse.notFound(arena, patient);
  if (healer.kind === 'thing') return refuse.notACharacter(healer, 'heal');
  if (target.kind === 'thing') return refuse.notACharacter(target, 'be healed');
  if (!isAlive(healer)) return refuse.dead(healer, 'heal');
  if (!isAlive(target)) return refuse.dead(target, 'be healed');
  if (healer !== target && sharedGuild(healer, target) === undefined) return refuse.notAnAlly(healer, target);
  const ready = readyAt(arena.rules, healer) ?? at;
  if (at < ready) return refuse.notReady(healer, 'heal', ready, at);

  const healed = Math.min(command.amount, target.maxHealth - target.health);
  if (healed === 0) return null;
  return { type: 'Healed', healer: healer.id, target: target.id, healed, health: target.health + healed };
}

function move({ rules }: Arena, character: Character, to: Point, at: number): Decision {
  const { id, position, stride } = character;
  if (to.x === position.x && to.y === position.y) return null;
  if (!rules) return { type: 'CharacterMoved', character: id, to };

  const allowed = metresSaved(rules, stride, at);
  // One whom new rules have left outside may walk in.
  if (!onField(rules, to) && fromMiddle(to) >= fromMiddle(position))
    return refuse.offField(rules, to, allowed);
  // What rounding lets a move overdraw is owed, so that many small moves gain nothing.
  const saved = allowed - distance(position, to);
  if (saved < -rounding) return refuse.tooFar(character, rules, distance(position, to), allowed, at);
  return { type: 'CharacterMoved', character: id, to, saved };
}

function respawn(arena: Arena, character: Character, version: number, at: number): Decision {
  if (isAlive(character)) return null;
  const ready = respawnAt(arena.rules, character);
  if (ready === undefined) return refuse.deadForGood(character);
  if (at < ready) return refuse.notReady(character, 'respawn', ready, at);
  return { type: 'Respawned', character: character.id, to: freePlace(arena, version, character.position) };
}

type Deed = (character: Character) => Decision;

/** A deed that only a character can do. */
function as(arena: Arena, idOrKey: string, deed: string, then: Deed): Decision {
  const entity = findEntity(arena, idOrKey);
  if (!entity) return refuse.notFound(arena, idOrKey);
  return entity.kind === 'thing' ? refuse.notACharacter(entity, deed) : then(entity);
}

/** A deed that only a living character can do. */
function act(arena: Arena, idOrKey: string, deed: string, then: Deed): Decision {
  return as(arena, idOrKey, deed, (each) => (isAlive(each) ? then(each) : refuse.dead(each, deed)));
}
