import { z } from 'zod';
import type { Refusal } from '#contract/refusal.ts';
import { field, identifier, name, optional, parse, wholeNumber } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { fighters, origin, type ArenaRules, type Fighter, type Point } from './arena.ts';
import { limits } from './limits.ts';

interface Newcomer {
  readonly key?: string | null;
  readonly name: string;
  readonly position?: Point | null;
}

/** A character or a thing is named by its id or its key. */
export type Command = Readonly<
  | ({ type: 'createCharacter'; fighter: Fighter; level: number } & Newcomer)
  | ({ type: 'createThing'; health: number } & Newcomer)
  | { type: 'moveCharacter'; character: string; to: Point }
  | { type: 'levelUp'; character: string; levels: number }
  | { type: 'attack'; attacker: string; target: string; damage: number }
  | { type: 'heal'; healer: string; target?: string | null; amount: number }
  | { type: 'joinGuild'; character: string; guild: string }
  | { type: 'leaveGuild'; character: string; guild: string }
  | { type: 'inviteToGuild'; character: string; guild: string; invitee: string }
  | { type: 'declineInvitation'; character: string; guild: string }
  | { type: 'respawn'; character: string }
  | { type: 'enterArena'; name: string; fighter: Fighter }
  | { type: 'setArenaRules'; rules?: ArenaRules | undefined; ifRules?: ArenaRules | null | undefined }
  | { type: 'newArenaRound'; ifRound?: number | undefined }
  | { type: 'removeFromArena'; id: string }
  | { type: 'clearArena' }
>;

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

const number = (min: number, max: number) =>
  field(
    `a number from ${min} to ${max}`,
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    (value) => (typeof value === 'number' && value >= min && value <= max ? value + 0 : undefined),
    { min, max },
  );
const coordinate = number(-limits.coordinate, limits.coordinate);
const point = z.object({ x: coordinate, y: coordinate });
const amount = wholeNumber(1, limits.amount);
const fighter = field(fighters.join(' or '), (value) => fighters.find((each) => each === value));
const entity = field('an id or a key', (value) => (typeof value === 'string' ? value : undefined));
const newcomer = { key: optional(identifier), name, position: optional(point) };
const rules = z.object({
  mostDamage: amount,
  mostHealing: wholeNumber(0, limits.amount),
  cooldownMs: wholeNumber(0, limits.cooldownMs),
  speed: number(0.01, limits.coordinate),
  radius: number(1, limits.coordinate),
  respawnSeconds: optional(wholeNumber(0, limits.respawnSeconds)),
});

const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('createCharacter'), ...newcomer, fighter, level: wholeNumber(1, limits.level) }),
  z.object({ type: z.literal('createThing'), ...newcomer, health: amount }),
  z.object({ type: z.literal('moveCharacter'), character: entity, to: point }),
  z.object({ type: z.literal('levelUp'), character: entity, levels: wholeNumber(1, limits.level - 1) }),
  z.object({ type: z.literal('attack'), attacker: entity, target: entity, damage: amount }),
  z.object({ type: z.literal('heal'), healer: entity, target: optional(entity), amount }),
  z.object({ type: z.literal('joinGuild'), character: entity, guild: name }),
  z.object({ type: z.literal('leaveGuild'), character: entity, guild: name }),
  z.object({ type: z.literal('inviteToGuild'), character: entity, guild: name, invitee: entity }),
  z.object({ type: z.literal('declineInvitation'), character: entity, guild: name }),
  z.object({ type: z.literal('respawn'), character: entity }),
  z.object({ type: z.literal('enterArena'), name, fighter }),
  z.object({ type: z.literal('setArenaRules'), rules: optional(rules), ifRules: rules.nullish() }),
  z.object({ type: z.literal('newArenaRound'), ifRound: optional(wholeNumber(1, 2 ** 31 - 1)) }),
  z.object({ type: z.literal('removeFromArena'), id: entity }),
  z.object({ type: z.literal('clearArena') }),
]);

export function check(command: Command): Command | Refusal {
  return parse<Command>(commands, command);
}

/** A checked command with each default spelt out and a guild's case dropped. */
export function identity(command: Command): Command {
  switch (command.type) {
    case 'createCharacter':
    case 'createThing': {
      const { position, ...rest } = command;
      return { ...rest, position: position ?? origin };
    }
    case 'heal': {
      const { target, ...rest } = command;
      return { ...rest, target: target ?? command.healer };
    }
    case 'joinGuild':
    case 'leaveGuild':
    case 'inviteToGuild':
    case 'declineInvitation':
      return { ...command, guild: foldCase(command.guild) };
    case 'moveCharacter':
    case 'levelUp':
    case 'attack':
    case 'removeFromArena':
    case 'clearArena':
    case 'respawn':
    case 'enterArena':
    case 'setArenaRules':
    case 'newArenaRound':
      return command;
  }
}
