import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import type { League, Seating, Week } from '../rules/league.ts';
import { fixedIn, hasResult, nameOf, pairsOf, seatingOf } from '../rules/lookups.ts';
import { mostGames, mostPositions, mostTeams } from '../rules/limits.ts';
import { lineUpOf } from '../rules/line-up.ts';
import { partsOf, partsOfPoint, type Meeting, type RatedScore, type Side } from '../rules/season/meeting.ts';
import type { ScoredWeek } from '../rules/season/season.ts';
import type { ScoreKind } from '../rules/terms.ts';
import { ContestKindEnum, OutcomeEnum, ScoreKindEnum, SeatingEnum, shouted } from './enums.ts';
import { PointsAdjustment, viewAdjustment } from './changes.ts';
import { LeagueTeam } from './table.ts';

@ObjectType({ simpleResolvers: true })
class LeagueStarter {
  @Field(() => Int)
  position!: number;

  @Field(() => String, { nullable: true, description: 'Null for a vacancy.' })
  bowler!: string | undefined;

  @Field(() => ScoreKindEnum)
  kind!: ScoreKind;

  @Field(() => Int, { description: 'The average that the week is bowled with.' })
  average!: number;

  @Field(() => Int)
  handicap!: number;

  @Field(() => Boolean, { description: "The average is of this week's own games, or of none yet." })
  provisional!: boolean;
}

@ObjectType({ simpleResolvers: true })
class LeagueScore extends LeagueStarter {
  @Field(() => Int, { description: 'For an absentee and a vacancy, the blind score.' })
  pins!: number;
}

@ObjectType('TeamGame', { simpleResolvers: true })
class TeamGameView {
  @Field(() => Int)
  number!: number;

  @Field(() => Boolean, { description: 'Every position has its score, or its forfeit has been declared.' })
  complete!: boolean;

  @Field(() => Boolean)
  forfeited!: boolean;

  @Field(() => Int)
  scratch!: number;

  @Field(() => Int)
  handicap!: number;

  @Field(() => [LeagueScore], { description: 'Of the positions that have one.' })
  @ListSize(mostPositions)
  scores!: LeagueScore[];
}

const named = <T extends Pick<RatedScore, 'bowler'>>(league: League, each: T) => ({
  ...each,
  bowler: each.bowler === undefined ? undefined : nameOf(league, each.bowler),
});

@ObjectType({ simpleResolvers: true })
class Contest {
  @Field(() => ContestKindEnum)
  kind!: string;

  @Field(() => Int, { nullable: true, description: 'Null for a series.' })
  game!: number | undefined;

  @Field(() => Int, { nullable: true, description: "Null for the team's." })
  position!: number | undefined;

  @Field(() => OutcomeEnum)
  outcome!: string;
}

/** One week of one league. */
interface Setting {
  readonly league: League;
  readonly week: Week;
  readonly scored: ScoredWeek;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Its points are those of the contests that are decided so far.',
})
class MeetingSide {
  @Field(() => LeagueTeam)
  readonly team: LeagueTeam;

  @Field(() => ID, { nullable: true, description: 'Where it starts the first game.' })
  readonly alley: string | undefined;

  @Field(() => [Int], { description: 'The games whose forfeit has been declared.' })
  readonly forfeits: readonly number[];

  @Field(() => PointsAdjustment, { nullable: true })
  readonly adjustment: PointsAdjustment | undefined;

  @Field(() => Float, { description: 'With its adjustment.' })
  readonly won: number;

  @Field(() => Float)
  readonly lost: number;

  @Field(() => Float)
  readonly unearned: number;

  constructor(
    private readonly setting: Setting,
    private readonly side: Side,
    lanes: readonly string[],
  ) {
    this.team = new LeagueTeam(setting.league, side.team);
    this.alley = lanes[side.lane];
    this.forfeits = setting.week.teams[side.team]?.forfeits ?? [];
    const adjustment = setting.scored.adjustments.find(({ team }) => team === side.team);
    this.adjustment = adjustment && viewAdjustment(setting.league, adjustment);
    this.won = (side.won + partsOf(adjustment?.points ?? 0)) / partsOfPoint;
    this.lost = side.lost / partsOfPoint;
    this.unearned = side.unearned / partsOfPoint;
  }

  @Field(() => [TeamGameView], { description: 'Up to the last that has a score or a declared forfeit.' })
  @ListSize(mostGames)
  get games(): TeamGameView[] {
    const { league } = this.setting;
    return this.side.games.map((game) => ({
      ...game,
      scores: game.scores.map((each) => named(league, each)),
    }));
  }

  @Field(() => [LeagueStarter], { description: "The one that was set, or else the team's first bowlers." })
  @ListSize(mostPositions)
  @Cost(50)
  get lineUp(): LeagueStarter[] {
    const { league, week, scored } = this.setting;
    return lineUpOf(league, week, this.side.team).map(({ kind, bowler }, index) =>
      named(league, { ...scored.bases(bowler), position: index + 1, kind, bowler }),
    );
  }

  @Field(() => [Contest], { description: 'Those that are worth points, and decided.' })
  @ListSize((mostGames + 1) * (mostPositions + 1))
  get contests(): Contest[] {
    return this.side.contests.map((contest) => ({ ...contest, kind: shouted(contest.kind) }));
  }
}

@ObjectType('Meeting', { simpleResolvers: true })
class MeetingView {
  @Field(() => [MeetingSide], { description: "Two, the first lane's first. One for a bye." })
  @ListSize(2)
  sides!: MeetingSide[];

  @Field(() => Boolean, { description: 'Every score is in, so it counts in the standings.' })
  complete!: boolean;

  @Field(() => [ID], {
    description: 'Its pair: where it is seated or was bowled, or else the scheduled one.',
  })
  lanes!: readonly string[];

  @Field(() => SeatingEnum, { nullable: true, description: 'Null until it is called to its lanes.' })
  seating!: Seating['status'] | undefined;

  @Field(() => ID, { nullable: true, description: "Its scoreboard's id, while it is on its lanes." })
  scoreboard!: string | undefined;
}

function viewMeeting(setting: Setting, { sides, complete, pair }: Meeting & { pair: number }): MeetingView {
  const { league, week, scored } = setting;
  const last = seatingOf(week, sides[0]?.team ?? 0);
  const seating = String(last?.teams) === String(pairsOf(scored.schedule)[pair]) ? last : undefined;
  const cameToNothing = seating?.status === 'LEFT' && !sides.some(({ team }) => hasResult(week.teams[team]));
  const lanes =
    seating && !cameToNothing ? seating.lanes : league.settings.lanes.slice(2 * pair, 2 * pair + 2);
  return {
    sides: sides.map((side) => new MeetingSide(setting, side, lanes)),
    complete,
    lanes,
    seating: seating?.status,
    scoreboard: seating?.status === 'ON_LANES' ? seating.party : undefined,
  };
}

@ObjectType({ simpleResolvers: true })
export class LeagueWeek {
  @Field(() => Int)
  readonly number: number;

  @Field(() => Boolean)
  readonly positionRound: boolean;

  @Field(() => Boolean, {
    description: 'False for a position round whose meetings still follow the standings.',
  })
  readonly fixed: boolean;

  @Field(() => String, { nullable: true, description: 'As YYYY-MM-DD, where the league has dates.' })
  readonly date: string | undefined;

  constructor(
    private readonly setting: Setting,
    date: string | undefined,
  ) {
    this.date = date;
    this.number = setting.scored.number;
    this.positionRound = setting.week.positionRound;
    this.fixed = fixedIn(setting.week) !== null;
  }

  @Field(() => Boolean, { description: 'Every meeting is.' })
  get complete(): boolean {
    return this.setting.scored.meetings.every(({ complete }) => complete);
  }

  @Field(() => [Int], { nullable: 'items', description: 'As scheduleWeek takes it.' })
  get schedule(): readonly (number | null)[] {
    return this.setting.scored.schedule;
  }

  // A schedule of byes has twice the meetings, with half the sides.
  @Field(() => [MeetingView], { description: 'In the order of the lanes.' })
  @ListSize(mostTeams / 2)
  get meetings(): MeetingView[] {
    return this.setting.scored.meetings.map((meeting) => viewMeeting(this.setting, meeting));
  }
}
