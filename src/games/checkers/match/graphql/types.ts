import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { DateTime } from '#api/graphql/scalars.ts';
import type { EngineCause } from '../rules/engines.ts';
import { about } from '../rules/set-up.ts';
import type { Side } from '../rules/side.ts';
import { EngineCauseEnum, SideEnum } from './enums.ts';

@ObjectType('Player', { simpleResolvers: true, description: 'Who plays one side of a match.' })
export class PlayerType {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => ID, { nullable: true, description: about.person })
  person?: string | null;

  @Field(() => Int, { nullable: true, description: about.bot })
  bot?: number | null;

  @Field(() => String, { nullable: true, description: 'The name of the engine that plays this side.' })
  engine?: string | null;
}

@ObjectType('EngineFailure', { simpleResolvers: true, description: 'Why the side of an engine forfeited.' })
export class EngineFailureType {
  @Field(() => SideEnum)
  side!: Side;

  @Field(() => EngineCauseEnum)
  cause!: EngineCause;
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

@ObjectType('DeclinedOffer', {
  simpleResolvers: true,
  description: 'An offer of a draw or a takeback that was turned down.',
})
export class DeclinedOfferType {
  @Field(() => SideEnum, { description: 'The side that offered.' })
  side!: Side;

  @Field(() => Boolean, { description: 'Whether the other side answered by moving, and not by declining.' })
  lapsed!: boolean;

  @Field(() => Int, { description: "The match's ply just after the answer." })
  ply!: number;
}

@ObjectType({ simpleResolvers: true })
class RatingChange {
  @Field(() => Float)
  before!: number;

  @Field(() => Float)
  after!: number;
}

@ObjectType({ simpleResolvers: true })
export class RatingChanges {
  @Field(() => RatingChange)
  black!: RatingChange;

  @Field(() => RatingChange)
  white!: RatingChange;
}

@ObjectType({ simpleResolvers: true, description: 'Where in a tournament a match is played.' })
export class MatchPairing {
  @Field(() => ID)
  tournament!: string;

  @Field(() => Int)
  round!: number;

  @Field(() => Int)
  board!: number;

  @Field(() => Int, { description: 'The number of the entrant who has Black.' })
  black!: number;

  @Field(() => Int, { description: 'The number of the entrant who has White.' })
  white!: number;
}
