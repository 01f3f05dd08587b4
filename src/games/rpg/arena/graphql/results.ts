import { Field, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '#api/graphql/paging.ts';
import { Grant } from '#people/grant/types.ts';
import { Arena, Character, Target } from './views.ts';

@ObjectType({ simpleResolvers: true })
export class AttackResult {
  @Field(() => Int, {
    description: 'The blow once levels are counted. It can be more than the health that was left.',
  })
  damage!: number;

  @Field(() => Target)
  target!: Target;

  @Field(() => Arena)
  arena!: Arena;
}

@ObjectType({ simpleResolvers: true })
export class HealResult {
  @Field(() => Int, {
    description: 'The health gained, which is less than the amount where it reached 1,000.',
  })
  healed!: number;

  @Field(() => Character)
  target!: Character;

  @Field(() => Arena)
  arena!: Arena;
}

export const ArenaConnection = connectionOf('ArenaConnection', () => Arena);

@ObjectType({ simpleResolvers: true })
export class ArenaEntry {
  @Field(() => Character)
  character!: Character;

  @Field(() => Grant, {
    nullable: true,
    description: 'It plays that one character for a day. Null on an open server.',
  })
  grant!: Grant | null;
}
