import { Arg, Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { pageSize } from '#database/row-pages.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import type { LeaveCount } from '../history/queries.ts';
import type { FinishedGame, Scoring } from '../rules/index.ts';
import { framesInGame } from '../rules/scoring/frame.ts';
import { counts } from '../rules/scoring/tally.ts';
import { BowlerView } from './bowler.ts';
import { ScoringEnum } from './scoring.ts';

@ObjectType({ simpleResolvers: true, description: "One bowler's finished game." })
export class BowlingGame {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean)
  voided!: boolean;

  @Field(() => Boolean, { description: 'Its person did not bowl it, so it does not count.' })
  disowned!: boolean;

  @Field(() => Boolean, { description: 'Whether it goes into statistics and high scores.' })
  counts!: boolean;

  @Field(() => ID, { description: 'The lane on which it was finished.' })
  alley!: string;

  @Field(() => DateTime)
  finishedAt!: Date;

  @Field(() => ScoringEnum)
  scoring!: Scoring;

  @Field(() => Int, { description: 'Fewer than 10 in a short game.' })
  frames!: number;

  @Field(() => BowlerView)
  @Cost(10)
  bowler!: BowlerView;
}

export function viewGame(game: FinishedGame): BowlingGame {
  const { bowler, scoring, frames = framesInGame } = game;
  const { id, voided = false, disowned = false, finish } = bowler;
  return {
    id,
    voided,
    disowned,
    counts: counts(game),
    alley: finish.alley,
    finishedAt: new Date(finish.at),
    scoring,
    frames,
    bowler: new BowlerView(bowler, game),
  };
}

export const BowlingGameConnection = connectionOf('BowlingGameConnection', () => BowlingGame);

@ObjectType({ simpleResolvers: true, description: "Pins that a rack's first ball left." })
class Leave implements LeaveCount {
  @Field(() => [Int])
  standing!: number[];

  @Field(() => Int)
  times!: number;

  @Field(() => Int, { description: 'How often it was spared.' })
  converted!: number;
}

@ObjectType()
export class BowlerStats {
  @Field(() => String, { description: "The person's name, or as the earliest of these games spelt it." })
  name!: string;

  @Field(() => Int)
  games!: number;

  @Field(() => Int, { description: 'Scratch, with the fraction dropped.' })
  average!: number;

  @Field(() => Int, { description: 'The scratch totals of these games, added up.' })
  totalPins!: number;

  @Field(() => Int)
  highGame!: number;

  @Field(() => Int)
  strikes!: number;

  @Field(() => Int, { description: 'First balls at a full rack, those of the tenth frame included.' })
  strikeChances!: number;

  @Field(() => Int)
  spares!: number;

  @Field(() => Int, { description: 'Second balls at a rack, those of the tenth frame included.' })
  spareChances!: number;

  @Field(() => Int, { description: 'Those that a ball followed, so not one that ended a game.' })
  splits!: number;

  @Field(() => Int)
  splitsConverted!: number;

  allLeaves!: Leave[];

  @Field(() => [Leave], { description: 'The leaves met most often.' })
  @ListSize('first')
  leaves(@Arg('first', () => Int, { defaultValue: 10 }) first: number): Leave[] {
    return this.allLeaves.slice(0, pageSize(first));
  }
}
