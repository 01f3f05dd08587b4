import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { DateTime } from '#api/graphql/scalars.ts';

@ObjectType('Player', { simpleResolvers: true, description: 'Who plays one side of a match.' })
@InputType('PlayerInput', { description: 'Who is to play one side of a match.' })
export class PlayerType {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      "Whose match this is. Only the operator, the desk and the person themself may name a person. With no name, the side takes the person's.",
  })
  person?: string | null;

  @Field(() => Int, { nullable: true, description: 'A level from 1 to 8, where the server plays this side.' })
  bot?: number | null;
}

@ObjectType('Tag', { simpleResolvers: true, description: 'A PDN tag, such as Event, Date or Round.' })
@InputType('TagInput', { description: 'A PDN tag to keep with a match.' })
export class TagType {
  @Field(() => String, { description: 'A letter, then ASCII letters, digits or _.' })
  name!: string;

  @Field(() => String)
  value!: string;
}

@InputType({ description: 'The time that each side has.' })
export class ClockInput {
  @Field(() => Int, { description: 'From 1 second to 7 days.' })
  initialSeconds!: number;

  @Field(() => Int, { defaultValue: 0, description: "Added after each of a side's moves. Up to a day." })
  incrementSeconds!: number;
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
