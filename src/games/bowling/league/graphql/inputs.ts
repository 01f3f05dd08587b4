import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { HandicapMethodEnum, ScoreKindEnum } from './enums.ts';

@InputType({ description: 'A handicap is (base - average) x percent / 100, with the fraction dropped.' })
class LeagueHandicapInput {
  @Field(() => Int)
  base!: number;

  @Field(() => Int)
  percent!: number;

  @Field(() => Int, { nullable: true, description: "The most that a bowler's can be." })
  most?: number | null;

  @Field(() => HandicapMethodEnum, { defaultValue: 'INDIVIDUAL' })
  method!: string;
}

@InputType({ description: 'What each contest is worth, from 0 to 100, with at most two decimals.' })
class LeaguePointsInput {
  @Field(() => Float, { defaultValue: 1 })
  teamGame!: number;

  @Field(() => Float, { defaultValue: 1 })
  teamSeries!: number;

  @Field(() => Float, { defaultValue: 0, description: 'Against the bowler in the same position.' })
  bowlerGame!: number;

  @Field(() => Float, { defaultValue: 0 })
  bowlerSeries!: number;
}

@InputType()
export class LeagueRulesInput {
  @Field(() => Int, { description: 'From 1 to 8 positions.' })
  teamSize!: number;

  @Field(() => Int, { defaultValue: 3, description: 'From 1 to 8 a week.' })
  games!: number;

  @Field(() => LeagueHandicapInput, { nullable: true, description: 'Null for a scratch league.' })
  handicap?: LeagueHandicapInput | null;

  @Field(() => Int, {
    defaultValue: 3,
    description: 'An entering average holds until a bowler has so many games.',
  })
  enteringGames!: number;

  @Field(() => Int, { defaultValue: 10, description: 'An absentee scores their average less this.' })
  absentPenalty!: number;

  @Field(() => Int, { defaultValue: 120, description: 'What a position with nobody in it scores.' })
  vacancyScore!: number;

  @Field(() => Int, {
    defaultValue: 10,
    description: 'With no opponent, points are earned by bowling within this of the average, for each score.',
  })
  earningMargin!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'With fewer present, a team forfeits the game. Half the team, rounded up, unless given.',
  })
  legalLineUp?: number | null;

  @Field(() => LeaguePointsInput, {
    defaultValue: { teamGame: 1, teamSeries: 1, bowlerGame: 0, bowlerSeries: 0 },
  })
  points!: LeaguePointsInput;
}

@InputType()
abstract class LeagueBowlerOptions {
  @Field(() => ID, { nullable: true, description: 'Only the operator and the desk may name a person.' })
  person?: string | null;

  @Field(() => Int, { nullable: true })
  enteringAverage?: number | null;
}

@InputType()
export class LeagueBowlerInput extends LeagueBowlerOptions {
  @Field(() => String, { description: 'One of its kind in the league.' })
  name!: string;
}

@InputType({ description: 'A field left out stays as it is, and null clears it.' })
export class LeagueBowlerChanges extends LeagueBowlerOptions {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => Int, { nullable: true, description: 'Null makes a substitute.' })
  team?: number | null;

  @Field(() => Int, { nullable: true, description: "In the team's order, from 1." })
  place?: number | null;
}

@InputType()
export class LeagueTeamInput {
  @Field(() => String, { description: 'One of its kind in the league.' })
  name!: string;

  @Field(() => [LeagueBowlerInput], {
    description: 'The first teamSize of them are the line-up, unless another is set.',
  })
  bowlers!: LeagueBowlerInput[];
}

@InputType({ description: 'A field left out stays as it is. Every week is scored again by what is given.' })
export class LeagueChanges {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => LeagueRulesInput, {
    nullable: true,
    description: 'It replaces them all. teamSize and games cannot change once a week has begun.',
  })
  rules?: LeagueRulesInput | null;

  @Field(() => Int, { nullable: true })
  weeks?: number | null;

  @Field(() => [ID], { nullable: true })
  lanes?: string[] | null;

  @Field(() => [Int], { nullable: true })
  positionRounds?: number[] | null;

  @Field(() => [Int], { nullable: true })
  segmentStarts?: number[] | null;

  @Field(() => Boolean, { nullable: true, description: 'True takes it out of the usual list of leagues.' })
  archived?: boolean | null;
}

@InputType()
export class LineUpInput {
  @Field(() => String, { nullable: true, description: 'Null for a vacancy.' })
  bowler?: string | null;

  @Field(() => ScoreKindEnum, { defaultValue: 'BOWLED' })
  kind!: string;
}

@InputType()
export class LeagueScoreInput extends LineUpInput {
  @Field(() => Int, { nullable: true, description: 'For BOWLED and TEAM_ONLY.' })
  pins?: number | null;
}

@InputType()
export class ScoreAmendment {
  @Field(() => Int)
  week!: number;

  @Field(() => Int)
  team!: number;

  @Field(() => Int)
  game!: number;

  @Field(() => Int)
  position!: number;

  @Field(() => LeagueScoreInput, { nullable: true, description: 'Null takes the score out.' })
  score?: LeagueScoreInput | null;
}
