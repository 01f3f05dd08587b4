import type { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import { anyId, field, identifier, inputType, name, oneOf, optional, wholeNumber } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { fighters, findEntity, origin, type Arena } from './arena.ts';
import { aboutRules, limits, usualRules } from './limits.ts';

const number = (min: number, max: number) =>
  field(
    `a number from ${min} to ${max}`,
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    (value) => (typeof value === 'number' && value >= min && value <= max ? value + 0 : undefined),
    { min, max },
  ).meta({ type: 'number', minimum: min, maximum: max });

const coordinate = number(-limits.coordinate, limits.coordinate);
const point = inputType(
  'PointInput',
  { x: coordinate, y: coordinate },
  'A place in an arena, in metres. Each of x and y is within 1,000,000 of 0.',
);
const amount = wholeNumber(1, limits.amount);
const fighter = oneOf('Fighter', fighters).prefault('MELEE');
const round = optional(wholeNumber(1, 2 ** 31 - 1));
const entity = anyId.describe('An id or a key.');
const guild = name.describe("The guild's name, in any case.");
const shownName = name.describe('1 to 60 characters. It need not be unique.');

const newcomer = {
  key: optional(identifier.meta({ placar: undefined })).describe(
    'Your own handle, to use in place of the id: 1 to 64 ASCII letters, digits, - or _, unique in the arena.',
  ),
  name: shownName,
  position: optional(point).describe('Left out, it is 0, 0.'),
};

const rule = (key: keyof typeof usualRules, schema: z.ZodType<number>) =>
  schema.prefault(usualRules[key]).describe(aboutRules[key]);

const rules = inputType('ArenaRulesInput', {
  mostDamage: rule('mostDamage', amount),
  mostHealing: rule('mostHealing', wholeNumber(0, limits.amount)),
  cooldownMs: rule('cooldownMs', wholeNumber(0, limits.cooldownMs)),
  speed: rule('speed', number(0.01, limits.coordinate)),
  radius: rule('radius', number(1, limits.coordinate)),
  respawnSeconds: optional(wholeNumber(0, limits.respawnSeconds)).describe(aboutRules.respawnSeconds),
});

/** A token for the character that this field names, by its id or its key. */
const seatOf = <Key extends string>(key: Key) => ({
  seat: (given: Record<Key, string>, arena: Arena) => findEntity(arena, given[key])?.id ?? given[key],
});

const inAnyCase = (given: { guild: string }) => ({ ...given, guild: foldCase(given.guild) });
const placed = (given: { position?: object | undefined }) => ({
  ...given,
  position: given.position ?? origin,
});

export const commands = {
  createCharacter: command({
    about: 'Adds a character: alive, with 1,000 health and in no guild.',
    input: {
      ...newcomer,
      fighter,
      level: wholeNumber(1, limits.level).prefault(1).describe('From 1 to 1,000.'),
    },
    needs: 'place',
    identity: placed,
  }),
  createThing: command({
    about: 'Adds a thing, which can be attacked and does nothing itself.',
    input: { ...newcomer, health: amount.describe('From 1 to 1,000,000.') },
    needs: 'place',
    identity: placed,
  }),
  enterArena: command({
    about: "Makes a level 1 character at a place of the server's choice. It takes an entry token.",
    input: { name: shownName, fighter },
    // Its mutation has several steps, and lets an entry token in too.
    mutation: false,
    needs: 'desk',
  }),
  moveCharacter: command({
    about: 'Puts a character at a point: any, however far away, unless the arena has rules.',
    input: { character: entity, to: point },
    needs: seatOf('character'),
  }),
  levelUp: command({
    about: "Raises a character's level. Its health stays as it is.",
    input: {
      character: entity,
      levels: wholeNumber(1, limits.level - 1)
        .prefault(1)
        .describe('How many levels to gain. The top level is 1,000.'),
    },
    needs: 'place',
  }),
  levelDown: command({
    about: 'Takes levels back, from the dead too.',
    input: {
      character: entity,
      levels: wholeNumber(1, limits.level - 1)
        .prefault(1)
        .describe('How many levels to lose. The lowest level is 1.'),
    },
    needs: 'place',
  }),
  renameInArena: command({
    about: 'Gives a character or a thing another name.',
    input: {
      id: entity,
      name: name.describe("1 to 60 characters. A character cannot take another's, in any case."),
    },
    needs: seatOf('id'),
  }),
  attack: command({
    about:
      'Damages a thing, or another character who is no ally, within range. A character 5 or more levels ' +
      'above the attacker takes half, and one 5 or more below takes one and a half.',
    input: {
      attacker: entity,
      target: entity,
      damage: amount.describe('Before levels are counted, from 1 to 1,000,000.'),
    },
    needs: seatOf('attacker'),
  }),
  heal: command({
    about: 'Gives health to the healer or to a living ally, at any distance.',
    input: {
      healer: entity,
      target: optional(entity).describe('An id or a key. Left out, it is the healer.'),
      amount: amount.describe('From 1 to 1,000,000.'),
    },
    needs: seatOf('healer'),
    identity: (given) => ({ ...given, target: given.target ?? given.healer }),
  }),
  respawn: command({
    about:
      'Where the rules allow it: the same character, at full health, somewhere else. For the living it changes nothing.',
    input: { character: entity },
    needs: seatOf('character'),
  }),
  joinGuild: command({
    about: 'Joins a guild, founding it if need be. Joining twice changes nothing.',
    input: { character: entity, guild },
    needs: seatOf('character'),
    identity: inAnyCase,
  }),
  leaveGuild: command({
    about: 'Leaves a guild. Leaving one that it is not in changes nothing.',
    input: { character: entity, guild },
    needs: seatOf('character'),
    identity: inAnyCase,
  }),
  inviteToGuild: command({
    about:
      'Under rules, a guild that has members is joined only after one of them has invited. An invitation ends with its guild. It gives the one who invites.',
    input: { character: entity, guild, invitee: entity },
    needs: seatOf('character'),
    identity: inAnyCase,
  }),
  withdrawInvitation: command({
    about:
      "Takes back an invitation to one of the character's guilds, whichever member gave it. It gives that character.",
    input: { character: entity, guild, invitee: entity },
    needs: seatOf('character'),
    identity: inAnyCase,
  }),
  declineInvitation: command({
    about: 'Takes away an invitation that the character has.',
    input: { character: entity, guild },
    needs: seatOf('character'),
    identity: inAnyCase,
  }),
  setArenaRules: command({
    about: 'Sets the rules, which hold from the next call. It moves nobody.',
    input: {
      rules: optional(rules).describe('Null takes the rules away.'),
      ifRules: rules
        .nullish()
        .describe('The call is STALE unless these are still the rules. With null, unless there are none.'),
    },
    needs: 'desk',
  }),
  newArenaRound: command({
    about:
      'Mends every character and thing, spreads the characters over the field and empties the standings. Guilds and links stay.',
    input: { ifRound: round.describe('The round that you mean to end. Any other is STALE.') },
    needs: 'place',
  }),
  takeBackArenaRound: command({
    about:
      'Goes back to the round before, with its health, places and standings. Names, levels, guilds and who is in the arena stay. Once someone has fallen in this one, it is IN_USE.',
    input: { ifRound: round.describe('The round that you mean to take back. Any other is STALE.') },
    needs: 'place',
  }),
  removeFromArena: command({
    about: 'Removes one character or thing, and frees its key.',
    input: { id: entity },
    needs: 'place',
  }),
  leaveArena: command({
    about:
      "As removeFromArena, for a character's own token. It is DEAD for one whose death the arena's rules make final.",
    input: { character: entity },
    needs: seatOf('character'),
  }),
  restoreToArena: command({
    about: `Brings back one of the last ${limits.removed} that were removed or left, with its guilds and its score. Its links work again.`,
    input: { id: anyId.describe('Its id. A key will not do, since several may have had it.') },
    needs: 'place',
  }),
  clearArena: command({
    about: 'Removes every character and thing. The rules stay.',
    input: {},
    needs: 'place',
  }),
  restoreArena: command({
    about:
      'Brings back all that the last clearing took, until a new round starts. Whoever has come since stays.',
    input: {},
    needs: 'place',
  }),
};

export type Command = CommandIn<typeof commands>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const check = checkOf(commands);
