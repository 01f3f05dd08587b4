import { Arg, Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import type { LeagueAt } from '../find.ts';
import { bowlerLeaders, highs, mostImproved, teamLeaders, type Leader } from '../rules/season/awards.ts';
import { weeksOfBowler } from '../rules/season/bowler-weeks.ts';
import { hasBegun, segmentsOf, type League } from '../rules/league.ts';
import { mostBowlers, mostGames, mostTeams, mostWeeks } from '../rules/limits.ts';
import { season, type ScoredWeek } from '../rules/season/season.ts';
import { standingsOf } from '../rules/season/standings.ts';
import type { ScoreKind } from '../rules/terms.ts';
import { AwardEnum, ScoreKindEnum, shouted } from './enums.ts';
import { LeagueRules, LeagueSegment } from './rules.ts';
import { LeagueBowler, LeagueLeader, LeagueTeam, TeamStanding, viewBowlers, viewStanding } from './table.ts';
import { LeagueWeek } from './week.ts';

type Maybe = number | null | undefined;

const after = { nullable: true, description: 'After this week. Left out, after all.' };
const mostLeaders = 50;
const leaderCount = { defaultValue: 3, description: `How many to give, from 1 to ${mostLeaders}.` };

@ObjectType({ simpleResolvers: true })
class BowlerGame {
  @Field(() => Int)
  number!: number;

  @Field(() => ScoreKindEnum)
  kind!: ScoreKind;

  @Field(() => Int)
  pins!: number;
}

@ObjectType({ simpleResolvers: true })
class BowlerWeek {
  @Field(() => Int)
  week!: number;

  @Field(() => LeagueTeam)
  team!: LeagueTeam;

  @Field(() => Int, { description: 'The average that the week was bowled with.' })
  average!: number;

  @Field(() => Int)
  handicap!: number;

  @Field(() => [BowlerGame])
  @ListSize(mostGames)
  games!: readonly BowlerGame[];
}

@ObjectType('League', { simpleResolvers: true })
export class LeagueView {
  @Field(() => ID, { description: 'As the call that created it spelt it.' })
  readonly id: string;

  @Field(() => String)
  readonly name: string;

  @Field(() => Int, { description: "Counts the league's events." })
  readonly version: number;

  @Field(() => LeagueRules)
  readonly rules: LeagueRules;

  @Field(() => [ID])
  readonly lanes: readonly string[];

  @Field(() => Boolean)
  readonly archived: boolean;

  private readonly league: League;

  constructor({ league, version }: LeagueAt) {
    this.league = league;
    this.id = league.id;
    this.version = version;
    this.name = league.settings.name;
    this.rules = league.settings.terms;
    this.lanes = league.settings.lanes;
    this.archived = league.settings.archived ?? false;
  }

  @Field(() => [LeagueTeam])
  @ListSize(mostTeams)
  get teams(): LeagueTeam[] {
    return this.league.teams.map((_, index) => new LeagueTeam(this.league, index + 1));
  }

  @Field(() => [LeagueSegment], { description: 'One, unless the season is split.' })
  @ListSize(mostWeeks)
  get segments(): LeagueSegment[] {
    return segmentsOf(this.league);
  }

  @Field(() => Int)
  get weekCount(): number {
    return this.league.weeks.length;
  }

  @Field(() => [LeagueWeek])
  @ListSize(mostWeeks)
  @Cost(1000)
  get weeks(): LeagueWeek[] {
    return season(this.league).flatMap((scored) => this.view(scored) ?? []);
  }

  @Field(() => LeagueWeek, { nullable: true })
  @Cost(100)
  week(@Arg('number', () => Int) number: number): LeagueWeek | undefined {
    return number > 0 ? this.view(season(this.league, number)[number - 1]) : undefined;
  }

  @Field(() => LeagueWeek, {
    nullable: true,
    description: 'The week that is on the lanes, or else the last that has a score.',
  })
  @Cost(1000)
  get latestWeek(): LeagueWeek | undefined {
    const { weeks } = this.league;
    const onLanes = weeks.findLastIndex(({ seatings }) =>
      seatings.some(({ status }) => status === 'ON_LANES'),
    );
    return this.week((onLanes < 0 ? weeks.findLastIndex(hasBegun) : onLanes) + 1);
  }

  @Field(() => [TeamStanding], { description: 'By points won, then pins with handicap, then team number.' })
  @ListSize(mostTeams)
  @Cost(1000)
  standings(
    @Arg('week', () => Int, after) week: Maybe,
    @Arg('segment', () => Int, { nullable: true, description: "Only this segment's weeks." }) segment: Maybe,
  ): TeamStanding[] {
    const { league } = this;
    const segments = segmentsOf(league);
    const part =
      segment == null
        ? undefined
        : segments[orThrow(parse(wholeNumber(1, segments.length), segment, 'segment')) - 1];
    const weeks = this.upTo(week).slice((part?.firstWeek ?? 1) - 1, part?.lastWeek);
    return standingsOf(league.teams.length, weeks).map((row) => viewStanding(league, row));
  }

  @Field(() => [LeagueBowler], { description: 'Substitutes too, in the order of their numbers.' })
  @ListSize(mostBowlers)
  @Cost(1000)
  bowlers(@Arg('week', () => Int, after) week: Maybe): LeagueBowler[] {
    return viewBowlers(this.league, this.upTo(week));
  }

  @Field(() => [BowlerWeek], { description: 'The weeks in which the bowler with this number has a score.' })
  @ListSize(mostWeeks)
  @Cost(5000)
  bowlerWeeks(@Arg('bowler', () => Int) bowler: number): BowlerWeek[] {
    const { league } = this;
    return weeksOfBowler(season(league), bowler).map((each) => ({
      ...each,
      team: new LeagueTeam(league, each.team),
    }));
  }

  @Field(() => [LeagueLeader], {
    description: 'MOST_IMPROVED is among those who have two thirds of the games.',
  })
  @ListSize(mostLeaders)
  @Cost(1000)
  bowlerLeaders(
    @Arg('award', () => AwardEnum) award: string,
    @Arg('week', () => Int, after) week: Maybe,
    @Arg('count', () => Int, leaderCount) count: number,
  ): LeagueLeader[] {
    const [high, weeks] = [highs.find((each) => shouted(each) === award), this.upTo(week)];
    return first(
      count,
      high ? bowlerLeaders(weeks, high) : mostImproved(this.league, weeks),
      this.league.bowlers,
    );
  }

  @Field(() => [LeagueLeader], { description: 'Of complete meetings. Teams have no MOST_IMPROVED.' })
  @ListSize(mostLeaders)
  @Cost(1000)
  teamLeaders(
    @Arg('award', () => AwardEnum) award: string,
    @Arg('week', () => Int, after) week: Maybe,
    @Arg('count', () => Int, leaderCount) count: number,
  ): LeagueLeader[] {
    const [high, weeks] = [highs.find((each) => shouted(each) === award), this.upTo(week)];
    return first(count, high ? teamLeaders(this.league, weeks, high) : [], this.league.teams);
  }

  private upTo(week: Maybe): ScoredWeek[] {
    const { length } = this.league.weeks;
    return season(this.league, orThrow(parse(wholeNumber(0, length), week ?? length, 'week')));
  }

  private view(scored: ScoredWeek | undefined): LeagueWeek | undefined {
    const week = scored && this.league.weeks[scored.number - 1];
    return week && new LeagueWeek({ league: this.league, week, scored });
  }
}

function first(count: number, leaders: Leader[], all: readonly { name: string }[]): LeagueLeader[] {
  return leaders
    .slice(0, orThrow(parse(wholeNumber(1, mostLeaders), count, 'count')))
    .map((leader) => ({ ...leader, name: all[leader.number - 1]?.name ?? '' }));
}

export const LeagueConnection = connectionOf('LeagueConnection', () => LeagueView);
