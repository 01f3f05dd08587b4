import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#api/graphql/enums.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import * as rules from '../rules/index.ts';
import { aboutRules } from '../rules/limits.ts';

export const FighterEnum = enumOf<rules.Fighter>(
  'Fighter',
  'How a character fights, which sets how far its attacks reach.',
  {
    MELEE: `Reaches ${rules.ranges.MELEE} m.`,
    RANGED: `Reaches ${rules.ranges.RANGED} m.`,
  },
);

@ObjectType({ simpleResolvers: true, description: 'A place in an arena, in metres.' })
export class Point {
  @Field(() => Float)
  x!: number;

  @Field(() => Float)
  y!: number;
}

const shown = (rule: keyof typeof aboutRules) => ({ description: aboutRules[rule] });

@ObjectType({ simpleResolvers: true, description: 'What the server holds every character of an arena to.' })
export class ArenaRules implements rules.ArenaRules {
  @Field(() => Int, shown('mostDamage'))
  mostDamage!: number;

  @Field(() => Int, shown('mostHealing'))
  mostHealing!: number;

  @Field(() => Int, shown('cooldownMs'))
  cooldownMs!: number;

  @Field(() => Float, shown('speed'))
  speed!: number;

  @Field(() => Float, shown('radius'))
  radius!: number;

  @Field(() => Int, { ...shown('respawnSeconds'), nullable: true })
  respawnSeconds?: number | undefined;
}

@ObjectType({
  simpleResolvers: true,
  description: "What a character's last move left it. It has been saving up at the arena's speed since.",
})
export class Stride {
  @Field(() => Float)
  metres!: number;

  @Field(() => DateTime)
  at!: Date;
}

@ObjectType({ simpleResolvers: true, description: 'It lets a character join a guild once.' })
export class GuildInvitation {
  @Field(() => String)
  guild!: string;

  @Field(() => ID, { description: 'The character who invited, who may since have gone.' })
  by!: string;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A character or a thing, which may since have left the arena.',
})
export class FighterName {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;
}

@ObjectType({ simpleResolvers: true })
export class Kill {
  @Field(() => Int, { description: 'Of the attack.' })
  version!: number;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => FighterName)
  killer!: FighterName;

  @Field(() => FighterName)
  victim!: FighterName;
}

export const killOf = (kill: rules.Kill): Kill => ({ ...kill, at: new Date(kill.at) });
