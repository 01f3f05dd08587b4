import { ArgsType, Field, ID, Int } from 'type-graphql';
import { RequestArgs } from '#api/graphql/request-args.ts';
import { usualCap } from '#people/grant/kind.ts';
import type { Fighter } from '../rules/index.ts';
import { ArenaRulesInput } from './rules-types.ts';
import { FighterEnum, Point } from './values.ts';

const arenaId = {
  defaultValue: 'main',
  description: 'The arena: 1 to 64 ASCII letters, digits, - or _. Case counts.',
};
const idOrKey = { description: 'An id or a key.' };

@ArgsType()
export class WhichArenaArgs {
  @Field(() => ID, arenaId)
  id!: string;
}

@ArgsType()
export class InArenaArgs extends RequestArgs {
  @Field(() => ID, arenaId)
  arena!: string;
}

@ArgsType()
class CreateArgs extends InArenaArgs {
  @Field(() => String, {
    nullable: true,
    description:
      'Your own handle, to use in place of the id: 1 to 64 ASCII letters, digits, - or _, unique in the arena.',
  })
  key?: string | null;

  @Field(() => String, { description: '1 to 60 characters. It need not be unique.' })
  name!: string;

  @Field(() => Point, { nullable: true, description: 'Left out, it is 0, 0.' })
  position?: Point | null;
}

@ArgsType()
export class CreateCharacterArgs extends CreateArgs {
  @Field(() => FighterEnum, { defaultValue: 'MELEE' })
  fighter!: Fighter;

  @Field(() => Int, { defaultValue: 1, description: 'From 1 to 1,000.' })
  level!: number;
}

@ArgsType()
export class CreateThingArgs extends CreateArgs {
  @Field(() => Int, { description: 'From 1 to 1,000,000.' })
  health!: number;
}

@ArgsType()
export class CharacterArgs extends InArenaArgs {
  @Field(() => ID, idOrKey)
  character!: string;
}

@ArgsType()
export class MoveCharacterArgs extends CharacterArgs {
  @Field(() => Point)
  to!: Point;
}

@ArgsType()
export class LevelUpArgs extends CharacterArgs {
  @Field(() => Int, { defaultValue: 1, description: 'How many levels to gain. The top level is 1,000.' })
  levels!: number;
}

@ArgsType()
export class GuildArgs extends CharacterArgs {
  @Field(() => String, { description: "The guild's name, in any case." })
  guild!: string;
}

@ArgsType()
export class AttackArgs extends InArenaArgs {
  @Field(() => ID, idOrKey)
  attacker!: string;

  @Field(() => ID, idOrKey)
  target!: string;

  @Field(() => Int, { description: 'Before levels are counted, from 1 to 1,000,000.' })
  damage!: number;
}

@ArgsType()
export class HealArgs extends InArenaArgs {
  @Field(() => ID, idOrKey)
  healer!: string;

  @Field(() => ID, { nullable: true, description: 'An id or a key. Left out, it is the healer.' })
  target?: string | null;

  @Field(() => Int, { description: 'From 1 to 1,000,000.' })
  amount!: number;
}

@ArgsType()
export class RemoveArgs extends InArenaArgs {
  @Field(() => ID, idOrKey)
  id!: string;
}

@ArgsType()
export class ChangesArgs extends WhichArenaArgs {
  @Field(() => String, { nullable: true, description: 'The cursor of the last result that you applied.' })
  resume?: string | null;
}

@ArgsType()
export class InviteArgs extends GuildArgs {
  @Field(() => ID, idOrKey)
  invitee!: string;
}

@ArgsType()
export class SetRulesArgs extends InArenaArgs {
  @Field(() => ArenaRulesInput, { nullable: true, description: 'Null takes the rules away.' })
  rules?: ArenaRulesInput | null;

  @Field(() => ArenaRulesInput, {
    nullable: true,
    description: 'The call is STALE unless these are still the rules. With null, unless there are none.',
  })
  ifRules?: ArenaRulesInput | null;
}

@ArgsType()
export class NewRoundArgs extends InArenaArgs {
  @Field(() => Int, { nullable: true, description: 'The round that you mean to end. Any other is STALE.' })
  ifRound?: number | null;
}

@ArgsType()
export class GrantEntryArgs extends InArenaArgs {
  @Field(() => Int, { defaultValue: 43_200, description: 'Up to ten years.' })
  expiresInSeconds!: number;

  @Field(() => Int, {
    nullable: true,
    description: `How many it lets in: ${usualCap} unless given, and up to 100,000.`,
  })
  cap?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'What the list of grants calls it, in up to 60 characters.',
  })
  label?: string | null;
}

@ArgsType()
export class EnterArgs {
  @Field(() => ID, arenaId)
  arena!: string;

  @Field(() => String, { description: '1 to 60 characters. It need not be unique.' })
  name!: string;

  @Field(() => FighterEnum, { defaultValue: 'MELEE' })
  fighter!: Fighter;

  @Field(() => ID, {
    nullable: true,
    description:
      "A repeat gives the character's token again, so with a key this is a secret: 16 to 128 characters, best a UUID.",
  })
  requestId?: string | null;
}
