import { Field, ID, InputType, Int } from 'type-graphql';

@InputType({
  description: 'The handicap is (base - average) x percent / 100, fraction dropped, and never below 0.',
})
class HandicapInput {
  @Field(() => Int)
  average!: number;

  @Field(() => Int, { defaultValue: 220 })
  base!: number;

  @Field(() => Int, { defaultValue: 90 })
  percent!: number;
}

@InputType()
abstract class BowlerOptions {
  @Field(() => String, {
    nullable: true,
    description: 'What history and statistics know this bowler by, where a first name is not enough.',
  })
  member?: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'Whose games these are. Only the operator, the desk and the person themself may name a person.',
  })
  person?: string | null;

  @Field(() => String, { nullable: true })
  team?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Pins added to each game, from 0 to 300. Give this or handicapFrom.',
  })
  handicap?: number | null;

  @Field(() => HandicapInput, { nullable: true })
  handicapFrom?: HandicapInput | null;

  @Field(() => Int, {
    nullable: true,
    description: "7, 8 or 9: so many pins from a full rack's first ball count as a strike.",
  })
  noTap?: number | null;
}

@InputType()
export class BowlerInput extends BowlerOptions {
  @Field(() => String)
  name!: string;

  @Field(() => Boolean, {
    defaultValue: true,
    description: 'False keeps the games out of statistics and high scores, as with bumpers up.',
  })
  counts!: boolean;
}

@InputType({
  description:
    'A field left out stays as it is, and null clears it. A change of noTap affects later balls only.',
})
export class BowlerChanges extends BowlerOptions {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => Boolean, { nullable: true })
  counts?: boolean | null;

  @Field(() => Int, { nullable: true, description: "The bowler's place in the order, from 1." })
  place?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'While it is true, only the operator and the desk may change the name. It is for them to set.',
  })
  nameLocked?: boolean | null;
}

@InputType({
  description: 'Give pins, or the pins left standing, or a foul. Where several are given they must agree.',
})
export class BallInput {
  @Field(() => Int, { nullable: true })
  pins?: number | null;

  @Field(() => [Int], { nullable: true })
  standing?: number[] | null;

  @Field(() => Boolean, { defaultValue: false })
  foul!: boolean;
}
