import { Arg, Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import type { LeagueAt } from '../find.ts';
import { bowlerLeaders, highs, mostImproved, teamLeaders, type Leader } from '../rules/season/awards.ts';
import { weeksOfBowler } from '../rules/season/bowler-weeks.ts';
import { daysOf, weekToBowl, weekToShow } from '../rules/season/calendar.ts';
import type { Consequence } from '../rules/season/consequences.ts';
import type { League } from '../rules/league.ts';
import { isSeated, numbersOf, segmentsOf } from '../rules/lookups.ts';
import { mostBowlers, mostGames, mostTeams, mostWeeks } from '../rules/limits.ts';
import { season, type ScoredWeek } from '../rules/season/season.ts';
import { standingsOf } from '../rules/season/standings.ts';
import type { ScoreKind } from '../rules/terms.ts';
import { AwardEnum, ScoreKindEnum, shouted } from './enums.ts';
import {
  LeagueConsequence,
  LeagueImport,
  PointsAdjustment,
  RemovedBowler,
  viewAdjustment,
  viewRemovedBowlers,
} from './changes.ts';
import { heldMinutes } from '../rules/nights.ts';
import { LeagueDates, LeagueRules, LeagueSegment, viewRules } from './rules.ts';
import { LeagueBowler, LeagueLeader, LeagueTeam, TeamStanding, viewBowlers, viewStanding } from './table.ts';
import { LeagueWeek } from './week.ts';

type Maybe = number | null | undefined;

const after = { nullable: true, description: 'After this week. Left out, after all.' };
const mostLeaders = 50;
const leaderCount = {
  defaultValue: 3,
  description: `How many to give, from 1 to ${mostLeaders}. Those who tie with the last come too, up to that limit.`,
};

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

  @Field(() => LeagueDates, { nullable: true })
  readonly dates: LeagueDates | undefined;

  @Field(() => [LeagueConsequence], {
    description: 'In the reply to a preview that scores bowled weeks again: whose points and places change.',
  })
  @ListSize(mostTeams)
  @Cost(1000)
  readonly consequences: readonly LeagueConsequence[];

  private readonly league: League;

  constructor({ league, version, consequences = [] }: LeagueAt & { consequences?: readonly Consequence[] }) {
    this.dates = league.settings.dates && {
      ...league.settings.dates,
      heldMinutes: heldMinutes(league.settings),
    };
    this.consequences = consequences;
    this.league = league;
    this.id = league.id;
    this.version = version;
    this.name = league.settings.name;
    this.rules = viewRules(league.settings.terms);
    this.lanes = league.settings.lanes;
    this.archived = league.settings.archived ?? false;
  }

  @Field(() => [LeagueTeam], { description: 'A team keeps its number, so a removal can leave a gap.' })
  @ListSize(mostTeams)
  get teams(): LeagueTeam[] {
    return numbersOf(this.league.teams).map((team) => new LeagueTeam(this.league, team));
  }

  @Field(() => [LeagueTeam], { description: 'Those that can be restored.' })
  @ListSize(mostTeams)
  get removedTeams(): LeagueTeam[] {
    return this.league.teams.flatMap(({ removed }, index) =>
      removed ? new LeagueTeam(this.league, index + 1) : [],
    );
  }

  @Field(() => [RemovedBowler], { description: 'Those who were removed or merged, and can be restored.' })
  @ListSize(mostBowlers)
  get removedBowlers(): RemovedBowler[] {
    return viewRemovedBowlers(this.league);
  }

  @Field(() => LeagueImport, { nullable: true, description: 'The file that undoLeagueImport would undo.' })
  get lastImport(): LeagueImport | undefined {
    const { imported } = this.league;
    return imported && { version: imported.version, file: shouted(imported.file), at: new Date(imported.at) };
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
    const days = daysOf(this.league);
    return season(this.league).flatMap((scored) => this.view(scored, days) ?? []);
  }

  @Field(() => LeagueWeek, { nullable: true })
  @Cost(100)
  week(@Arg('number', () => Int) number: number): LeagueWeek | undefined {
    return number > 0 ? this.view(season(this.league, number)[number - 1]) : undefined;
  }

  @Field(() => Int, {
    description: 'The week that is on the lanes, or else the first in which most meetings lack scores.',
  })
  @Cost(1000)
  get weekToBowl(): number {
    return weekToBowl(this.league);
  }

  @Field(() => LeagueWeek, {
    nullable: true,
    description: 'The week to bowl once it has been started, and until then the week before.',
  })
  @Cost(1000)
  get latestWeek(): LeagueWeek | undefined {
    return this.week(weekToShow(this.league));
  }

  @Field(() => [Int], { description: 'The weeks that have a meeting on its lanes.' })
  get weeksOnLanes(): number[] {
    return this.league.weeks.flatMap(({ seatings }, index) => (seatings.some(isSeated) ? index + 1 : []));
  }

  @Field(() => [PointsAdjustment], { description: 'By week, and then by team.' })
  @ListSize(mostTeams)
  @Cost(1000)
  adjustments(@Arg('week', () => Int, after) week: Maybe): PointsAdjustment[] {
    return this.upTo(week).flatMap(({ adjustments }) =>
      adjustments.map((each) => viewAdjustment(this.league, each)),
    );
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
    return standingsOf(league, weeks).map((row) => viewStanding(league, row));
  }

  @Field(() => [LeagueBowler], { description: 'Substitutes too, in the order of their numbers.' })
  @ListSize(mostBowlers)
  @Cost(1000)
  bowlers(@Arg('week', () => Int, after) week: Maybe): LeagueBowler[] {
    return viewBowlers(this.league, this.upTo(week), week ?? undefined);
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

  private view(scored: ScoredWeek | undefined, days = daysOf(this.league)): LeagueWeek | undefined {
    const week = scored && this.league.weeks[scored.number - 1];
    return week && new LeagueWeek({ league: this.league, week, scored }, days[scored.number - 1]);
  }
}

function first(count: number, leaders: Leader[], all: readonly { name: string }[]): LeagueLeader[] {
  const places = orThrow(parse(wholeNumber(1, mostLeaders), count, 'count'));
  return leaders
    .slice(0, mostLeaders)
    .filter(({ place }) => place <= places)
    .map((leader) => ({ ...leader, name: all[leader.number - 1]?.name ?? '' }));
}

export const LeagueConnection = connectionOf('LeagueConnection', () => LeagueView);
