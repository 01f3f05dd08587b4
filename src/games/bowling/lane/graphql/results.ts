import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { BowlerView } from './bowler.ts';
import { Scoreboard } from './scoreboard.ts';

/** No rule bounds the lanes, so this is a very large venue. The real ones are counted as they are sent. */
export const lanesOfAVenue = 500;

const inPractice = "The ball was thrown in a meeting's practice, and so was not accepted.";

@ObjectType({ simpleResolvers: true })
export class RollResult {
  @Field(() => Boolean, {
    description: 'False when the ball was discarded: the bowler had finished, or it was practice.',
  })
  accepted!: boolean;

  @Field(() => Boolean, { description: inPractice })
  practice!: boolean;

  @Field(() => Scoreboard)
  scoreboard!: Scoreboard;
}

@ObjectType({ simpleResolvers: true })
export class PinfallResult {
  @Field(() => Boolean, {
    description:
      'False when the ball was discarded: nobody is up on that lane, its limit is reached, or it was practice.',
  })
  accepted!: boolean;

  @Field(() => Boolean, { description: inPractice })
  practice!: boolean;

  @Field(() => BowlerView, { nullable: true, description: 'Whose ball it was.' })
  bowler!: BowlerView | null;

  @Field(() => Scoreboard, { nullable: true, description: 'Null on a free lane.' })
  scoreboard!: Scoreboard | null;
}

@ObjectType({ simpleResolvers: true })
export class ClearLaneResult {
  @Field(() => Boolean, { description: 'False when the lane had no game.' })
  cleared!: boolean;

  @Field(() => Int)
  version!: number;
}

@ObjectType({ simpleResolvers: true })
export class LaneUpdate {
  @Field(() => ID, { description: 'Spelt as on the scoreboard, and still so in the update that clears it.' })
  alley!: string;

  @Field(() => Int, { description: "On the second lane of a pair, it is the first's." })
  version!: number;

  @Field(() => Scoreboard, { nullable: true, description: 'Null when the lane has no game.' })
  scoreboard!: Scoreboard | null;

  @Field(() => Boolean)
  outOfOrder!: boolean;
}

@ObjectType({ simpleResolvers: true })
export class LanesUpdate {
  @Field(() => Boolean, {
    description:
      'True when this is every lane that has a game or is out of order, so that any other is idle.',
  })
  complete!: boolean;

  @Field(() => [LaneUpdate], { description: 'In natural order.' })
  @ListSize(lanesOfAVenue)
  lanes!: LaneUpdate[];
}

@ObjectType({ simpleResolvers: true })
export class Transfer {
  @Field(() => ID, { description: "The party's id." })
  scoreboard!: string;

  @Field(() => [ID], { description: 'The lane that it left, or both lanes of a pair.' })
  from!: readonly string[];

  @Field(() => ID, { description: 'The lane that the party is on, after any further move.' })
  to!: string;

  @Field(() => Int, { description: "Since it left this lane, by the server's clock." })
  secondsAgo!: number;
}
