import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { League } from '../rules/league.ts';
import { nameOf } from '../rules/lookups.ts';
import { partsOfPoint } from '../rules/season/meeting.ts';
import { teamsOfBowlers } from '../rules/season/membership.ts';
import { recordsOf } from '../rules/season/records.ts';
import type { ScoredWeek } from '../rules/season/season.ts';
import type { Standing } from '../rules/season/standings.ts';

@ObjectType({ simpleResolvers: true })
export class LeagueTeam {
  @Field(() => Int)
  readonly number: number;

  @Field(() => String)
  readonly name: string;

  @Field(() => Int, { nullable: true, description: 'The first week that it does not bowl.' })
  readonly withdrawnFrom: number | undefined;

  constructor(
    private readonly league: League,
    number: number,
  ) {
    this.number = number;
    this.name = league.teams[number - 1]?.name ?? '';
    this.withdrawnFrom = league.teams[number - 1]?.withdrawnFrom;
  }

  @Field(() => [String], { description: 'Their names, in order. The first are the usual line-up.' })
  get bowlers(): string[] {
    return this.league.teams[this.number - 1]?.bowlers.map((bowler) => nameOf(this.league, bowler)) ?? [];
  }
}

@ObjectType({ simpleResolvers: true })
export class TeamStanding {
  @Field(() => Int)
  place!: number;

  @Field(() => LeagueTeam)
  team!: LeagueTeam;

  @Field(() => Float, { description: 'With any adjustments.' })
  won!: number;

  @Field(() => Float)
  lost!: number;

  @Field(() => Float, {
    description: 'Neither won nor lost: short of the target, with nobody to bowl against.',
  })
  unearned!: number;

  @Field(() => Int, { description: 'With blind scores, and without forfeited games.' })
  pins!: number;

  @Field(() => Int)
  pinsWithHandicap!: number;
}

export const viewStanding = (league: League, row: Standing): TeamStanding => ({
  ...row,
  team: new LeagueTeam(league, row.team),
  won: row.won / partsOfPoint,
  lost: row.lost / partsOfPoint,
  unearned: row.unearned / partsOfPoint,
});

@ObjectType({ simpleResolvers: true, description: 'Only BOWLED games count here.' })
export class LeagueBowler {
  @Field(() => Int, {
    description: "From 1, in the order of joining. It survives a rename, and is never another's.",
  })
  number!: number;

  @Field(() => String)
  name!: string;

  @Field(() => ID, { nullable: true })
  person?: string | undefined;

  @Field(() => LeagueTeam, {
    nullable: true,
    description: 'In the week that was asked for, or else now. Null for a substitute.',
  })
  team?: LeagueTeam | undefined;

  @Field(() => Int, { nullable: true })
  enteringAverage?: number | undefined;

  @Field(() => Int)
  games!: number;

  @Field(() => Int)
  pins!: number;

  @Field(() => Int, { nullable: true, description: 'Pins over games. Null with no game.' })
  average?: number | undefined;

  @Field(() => Int, {
    nullable: true,
    description: 'For the next week. Null while they have no average to go by.',
  })
  handicap?: number | undefined;

  @Field(() => Int, { nullable: true })
  highGame?: number | undefined;

  @Field(() => Int, { nullable: true, description: 'Of the weeks in which they bowled every game.' })
  highSeries?: number | undefined;

  @Field(() => Int, { nullable: true })
  highGameWithHandicap?: number | undefined;

  @Field(() => Int, { nullable: true })
  highSeriesWithHandicap?: number | undefined;
}

/** Every bowler after these weeks, in the order of their numbers. */
export function viewBowlers(
  league: League,
  weeks: readonly ScoredWeek[],
  week: number | undefined,
): LeagueBowler[] {
  const teams = teamsOfBowlers(league, weeks, week);
  return recordsOf(league, weeks).map((record) => {
    const team = teams.get(record.number);
    return { ...record, team: team ? new LeagueTeam(league, team) : undefined };
  });
}

@ObjectType({ simpleResolvers: true })
export class LeagueLeader {
  @Field(() => Int, { description: 'Equal values share one.' })
  place!: number;

  @Field(() => Int, { description: "The bowler's or the team's." })
  number!: number;

  @Field(() => String)
  name!: string;

  @Field(() => Int, { description: 'Pins. For MOST_IMPROVED, how far the average has risen.' })
  value!: number;
}
