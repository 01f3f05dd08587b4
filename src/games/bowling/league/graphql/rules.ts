import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { HandicapRule, Terms } from '../rules/terms.ts';
import { HandicapMethodEnum } from './enums.ts';

@ObjectType({ simpleResolvers: true })
class LeagueHandicap {
  @Field(() => Int)
  base!: number;

  @Field(() => Int)
  percent!: number;

  @Field(() => Int)
  least!: number;

  @Field(() => Int, { nullable: true })
  most?: number | undefined;

  @Field(() => HandicapMethodEnum)
  method!: HandicapRule['method'];
}

@ObjectType({ simpleResolvers: true })
class LeaguePoints {
  @Field(() => Float)
  teamGame!: number;

  @Field(() => Float)
  teamSeries!: number;

  @Field(() => Float)
  bowlerGame!: number;

  @Field(() => Float)
  bowlerSeries!: number;
}

@ObjectType({ simpleResolvers: true, description: 'As LeagueRulesInput describes them.' })
export class LeagueRules {
  @Field(() => Int)
  teamSize!: number;

  @Field(() => Int)
  games!: number;

  @Field(() => LeagueHandicap, { nullable: true })
  handicap?: LeagueHandicap | undefined;

  @Field(() => Int)
  enteringGames!: number;

  @Field(() => Int)
  absentPenalty!: number;

  @Field(() => Int)
  vacancyScore!: number;

  @Field(() => Int)
  earningMargin!: number;

  @Field(() => Int)
  legalLineUp!: number;

  @Field(() => Boolean)
  absenteeCanWin!: boolean;

  @Field(() => Int)
  practiceMinutes!: number;

  @Field(() => LeaguePoints)
  points!: LeaguePoints;
}

export const viewRules = ({
  handicap,
  absenteeCanWin = false,
  practiceMinutes = 0,
  ...terms
}: Terms): LeagueRules => ({
  ...terms,
  absenteeCanWin,
  practiceMinutes,
  handicap: handicap && { ...handicap, least: handicap.least ?? 0 },
});

@ObjectType({ simpleResolvers: true, description: 'As setLeagueDates takes them.' })
export class LeagueDates {
  @Field(() => String)
  first!: string;

  @Field(() => String, { nullable: true })
  time?: string | undefined;

  @Field(() => [String])
  skip!: readonly string[];

  @Field(() => Int, { nullable: true })
  minutes?: number | undefined;

  @Field(() => Int, {
    description: 'How long a night holds its lanes: minutes, or else what the rules come to.',
  })
  heldMinutes!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Weeks with standings of their own. Averages carry on across them.',
})
export class LeagueSegment {
  @Field(() => Int)
  number!: number;

  @Field(() => Int)
  firstWeek!: number;

  @Field(() => Int)
  lastWeek!: number;
}
