import { ArgsType, Field, ID, Int } from 'type-graphql';
import { RequestArgs } from '../../../api/graphql/request-args.ts';

@ArgsType()
export class LaneArgs extends RequestArgs {
  @Field(() => ID, { description: 'The lane. Case does not count, nor do the leading zeros of a number.' })
  alley!: string;
}

@ArgsType()
export class GuardedLaneArgs extends LaneArgs {
  @Field(() => Int, { nullable: true, description: 'The call is STALE unless the lane is at this version.' })
  ifVersion?: number | null;
}

@ArgsType()
export class RollArgs extends LaneArgs {
  @Field(() => String, { description: 'The bowler. Case does not count.' })
  name!: string;

  @Field(() => Int, { nullable: true, description: 'How many pins fell, from 0 to 10.' })
  pins?: number | null;

  @Field(() => ID, {
    nullable: true,
    description: "The call is STALE unless this is still the id of the bowler's sheet.",
  })
  ifBowler?: string | null;
}
