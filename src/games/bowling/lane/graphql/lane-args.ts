import { ArgsType, Field, ID, Int } from 'type-graphql';
import { RequestArgs } from '#api/graphql/request-args.ts';
import type { Scoring } from '../rules/index.ts';
import { BallInput, BowlerChanges, BowlerInput } from './inputs.ts';
import { ScoringEnum } from './scoring.ts';

@ArgsType()
export class LaneArgs extends RequestArgs {
  @Field(() => ID, { description: 'The lane. Case does not count, nor do the leading zeros of a number.' })
  alley!: string;
}

@ArgsType()
export class GuardedLaneArgs extends LaneArgs {
  @Field(() => Int, { nullable: true, description: 'The call is STALE unless the lane is at this version.' })
  ifVersion?: number | null;

  @Field(() => ID, {
    nullable: true,
    description: "The call is STALE unless the party with this scoreboard's id is still on the lane.",
  })
  ifScoreboard?: string | null;

  @Field(() => [ID], {
    nullable: true,
    description:
      "The call is STALE unless each of these is still a bowler's revision. Other bowlers may have bowled meanwhile.",
  })
  ifRevisions?: string[] | null;
}

@ArgsType()
export class BowlerArgs extends GuardedLaneArgs {
  @Field(() => String, { description: 'The bowler. Case does not count.' })
  name!: string;
}

@ArgsType()
export class PinfallArgs extends LaneArgs {
  @Field(() => Int, { nullable: true, description: 'How many pins fell, from 0 to 10.' })
  pins?: number | null;

  @Field(() => [Int], { nullable: true, description: 'The numbers of the pins left standing.' })
  standing?: number[] | null;

  @Field(() => Boolean, { defaultValue: false, description: 'A foul counts as a ball, and scores 0.' })
  foul!: boolean;
}

@ArgsType()
export class RollArgs extends PinfallArgs {
  @Field(() => String, { description: 'The bowler. Case does not count.' })
  name!: string;

  @Field(() => ID, {
    nullable: true,
    description: "The call is STALE unless this is still the id of the bowler's sheet.",
  })
  ifBowler?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "The call is STALE unless this is still the bowler's nextBall.frame.",
  })
  ifFrame?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: "The call is STALE unless this is still the bowler's nextBall.ball.",
  })
  ifBall?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: "The call is STALE unless this is still the bowler's nextBall.pinsStanding.",
  })
  ifPinsStanding?: number | null;
}

@ArgsType()
export class OpenLaneArgs extends LaneArgs {
  @Field(() => [BowlerInput])
  players!: BowlerInput[];

  @Field(() => ScoringEnum, { defaultValue: 'TRADITIONAL' })
  scoring!: Scoring;
}

@ArgsType()
export class UndoArgs extends GuardedLaneArgs {
  @Field(() => String)
  name!: string;
}

@ArgsType()
export class CorrectFrameArgs extends UndoArgs {
  @Field(() => Int, { description: 'From 1 to 10.' })
  frame!: number;

  @Field(() => [BallInput])
  balls!: BallInput[];
}

@ArgsType()
export class ReassignArgs extends GuardedLaneArgs {
  @Field(() => String)
  from!: string;

  @Field(() => String)
  to!: string;

  @Field(() => Int, { defaultValue: 1, description: 'How many of the last balls.' })
  balls!: number;
}

@ArgsType()
export class AddBowlerArgs extends GuardedLaneArgs {
  @Field(() => BowlerInput)
  bowler!: BowlerInput;
}

@ArgsType()
export class UpdateBowlerArgs extends BowlerArgs {
  @Field(() => BowlerChanges)
  changes!: BowlerChanges;
}

@ArgsType()
export class SkipArgs extends BowlerArgs {
  @Field(() => Boolean, { defaultValue: true, description: 'False gives the bowler their turn back.' })
  skipped!: boolean;
}

@ArgsType()
export class TransferArgs extends GuardedLaneArgs {
  @Field(() => ID, { description: 'A free lane.' })
  to!: string;

  @Field(() => ID, {
    nullable: true,
    description: "For a pair, its second lane. Left out, it is the number after to's.",
  })
  toSecond?: string | null;
}
