import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { SideEnum } from '../../match/graphql/enums.ts';
import type { Side } from '../../match/rules/index.ts';
import type { Outcome } from '../rules/cards.ts';
import { mostSwissRounds } from '../rules/tournament.ts';
import { OutcomeKindEnum } from './enums.ts';

@ObjectType('Entrant', { simpleResolvers: true, description: 'Someone who plays in a tournament.' })
export class EntrantView {
  @Field(() => Int, { description: 'From 1, in the order of entry.' })
  number!: number;

  @Field(() => String)
  name!: string;

  @Field(() => ID, { nullable: true, description: 'The id that they had as a person when they entered.' })
  person?: string;

  @Field(() => Int, { nullable: true, description: 'For seeding.' })
  rating?: number;

  @Field(() => Int, { nullable: true, description: 'The level at which the server plays for them.' })
  bot?: number;

  @Field(() => Boolean)
  withdrawn!: boolean;

  @Field(() => [Int], { description: 'The rounds that they sit out.' })
  sitsOut!: readonly number[];
}

@ObjectType({ simpleResolvers: true, description: 'One cell of the cross table.' })
class RoundOutcome implements Outcome {
  @Field(() => OutcomeKindEnum)
  kind!: Outcome['kind'];

  @Field(() => Int)
  points!: number;

  @Field(() => Int, { nullable: true, description: "The opponent's number." })
  opponent?: number;

  @Field(() => SideEnum, { nullable: true })
  side?: Side;

  @Field(() => Boolean, { description: "Its points do not count, by the tournament's dropEarlyLeavers." })
  annulled!: boolean;
}

@ObjectType({ simpleResolvers: true })
export class EntrantStanding {
  @Field(() => Int, { description: 'Those level on everything share one.' })
  place!: number;

  @Field(() => EntrantView)
  entrant!: EntrantView;

  @Field(() => Int, { description: '2 for a win and 1 for a draw.' })
  points!: number;

  @Field(() => [Int], { description: "In the order of the tournament's tieBreaks." })
  tieBreaks!: readonly number[];

  @Field(() => [RoundOutcome], { description: 'One for each round that has been paired.' })
  // A round robin has more rounds, but far fewer entrants.
  @ListSize(mostSwissRounds)
  rounds!: readonly RoundOutcome[];
}
