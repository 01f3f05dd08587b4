import { Field, ID, Int, ObjectType } from 'type-graphql';
import { DateTime } from '#api/graphql/scalars.ts';
import { about } from '../rules/set-up.ts';

@ObjectType('Player', { simpleResolvers: true, description: 'Who plays one side of a match.' })
export class PlayerType {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, { nullable: true, description: about.person })
  person?: string | null;

  @Field(() => Int, { nullable: true, description: about.bot })
  bot?: number | null;
}

@ObjectType('Tag', { simpleResolvers: true, description: 'A PDN tag, such as Event, Date or Round.' })
export class TagType {
  @Field(() => String, { description: about.tagName })
  name!: string;

  @Field(() => String)
  value!: string;
}

@ObjectType('TimeControl', { simpleResolvers: true, description: 'The time that each side is to have.' })
export class TimeControlType {
  @Field(() => Int)
  initialSeconds!: number;

  @Field(() => Int, { description: "Added after each of a side's moves." })
  incrementSeconds!: number;
}

@ObjectType('Clock', {
  simpleResolvers: true,
  description: 'What each side had left at since. From then on, the time of the side to move runs.',
})
export class ClockType {
  @Field(() => Int)
  blackMs!: number;

  @Field(() => Int)
  whiteMs!: number;

  @Field(() => Int)
  incrementSeconds!: number;

  @Field(() => DateTime, { nullable: true, description: 'Null before the first move and after the end.' })
  since!: Date | null;
}
