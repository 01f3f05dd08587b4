import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { DateTime } from '#api/graphql/scalars.ts';
import type * as rules from '../rules/index.ts';
import { aboutRules } from '../rules/limits.ts';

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

@ObjectType({ simpleResolvers: true, description: 'A character, who may since have left the arena.' })
export class FighterName {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;
}

@ObjectType({ simpleResolvers: true })
export class Kill {
  @Field(() => Int, { description: 'Of the attack.' })
  readonly version: number;

  @Field(() => DateTime)
  readonly at: Date;

  @Field(() => FighterName)
  readonly killer: FighterName;

  @Field(() => FighterName)
  readonly victim: FighterName;

  constructor({ version, at, killer, victim }: rules.Kill) {
    this.version = version;
    this.at = new Date(at);
    this.killer = killer;
    this.victim = victim;
  }
}
