import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime, dateOf } from '#api/graphql/scalars.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { partyOn, type PartyAt } from '../kind.ts';
import { lastBall } from '../rules/entries.ts';
import { marks, teams, type Bowler, type Lane, type Party, type Scoring } from '../rules/index.ts';
import { mostBowlers } from '../rules/limits.ts';
import { upOn } from '../rules/pair/order.ts';
import { framesInGame } from '../rules/scoring/frame.ts';
import {
  barredGame,
  bowlsUpTo,
  endsAt,
  gamesLeft,
  hasReopenedEnough,
  isLimitReached,
  upWithin,
} from '../rules/visit/limit.ts';
import { gameBefore, removedBowler } from '../rules/way-back.ts';
import { BowlerView } from './bowler.ts';
import { LaneMeeting, LaneTurn, viewMeeting } from './meeting.ts';
import { ScoringEnum } from './scoring.ts';

@ObjectType({
  simpleResolvers: true,
  description: "The sums of its bowlers' totals, and of the finished games of those who have left.",
})
class Team {
  @Field(() => String)
  name!: string;

  @Field(() => Int)
  total!: number;

  @Field(() => Int)
  totalWithHandicap!: number;

  @Field(() => Int)
  seriesTotal!: number;

  @Field(() => Int)
  seriesTotalWithHandicap!: number;
}

@ObjectType({ simpleResolvers: true })
class LastBall {
  @Field(() => BowlerView)
  bowler!: BowlerView;

  @Field(() => Int)
  frame!: number;

  @Field(() => Int, { description: 'Within the frame, from 1.' })
  ball!: number;

  @Field(() => String, { description: 'As a score sheet writes it.' })
  mark!: string;
}

@ObjectType({ simpleResolvers: true, description: 'One of the two, counted from the opening.' })
class PlayLimit {
  @Field(() => Float, { nullable: true })
  minutes?: number | undefined;

  @Field(() => Int, { nullable: true })
  games?: number | undefined;
}

@ObjectType({ simpleResolvers: true })
export class Scoreboard {
  @Field(() => ID, {
    description:
      "One party's visit, from the lane's opening to its clearing, through every game and transfer.",
  })
  readonly id: string;

  @Field(() => ID, {
    description: 'The lane, as the call that opened it spelt it. Of a pair, it is the first.',
  })
  readonly alley: string;

  @Field(() => Int, { description: "Counts the lane's events. It keeps rising after the lane is cleared." })
  readonly version: number;

  private readonly party: Party;

  constructor(private readonly at: PartyAt) {
    const { alley, party, version } = at;
    this.party = party;
    this.id = party.id;
    this.alley = alley;
    this.version = version;
  }

  viewOf(bowler: Bowler): BowlerView {
    return new BowlerView(bowler, this.party, bowlsUpTo(this.at));
  }

  @Field(() => DateTime)
  get startedAt(): Date {
    return new Date(this.party.startedAt);
  }

  @Field(() => [BowlerView], {
    description: 'In bowling order, which at first is the order in which they joined.',
  })
  @ListSize(mostBowlers)
  @Cost(100)
  get players(): BowlerView[] {
    return this.party.bowlers.map((bowler) => this.viewOf(bowler));
  }

  @Field(() => Boolean, { description: 'Whether every bowler has thrown the last ball.' })
  get finished(): boolean {
    const { bowlers } = this.party;
    return bowlers.length > 0 && bowlers.every(({ finish }) => finish);
  }

  @Field(() => Int, { description: 'Which game of the series this is, from 1.' })
  get gameNumber(): number {
    return this.party.gameNumber;
  }

  @Field(() => ScoringEnum)
  get scoring(): Scoring {
    return this.party.scoring;
  }

  @Field(() => Int, { description: "Of each game. The last has the tenth's extra balls." })
  get frames(): number {
    return this.party.frames ?? framesInGame;
  }

  @Field(() => PlayLimit, { nullable: true })
  get limit(): PlayLimit | undefined {
    return this.at.visit.limit;
  }

  @Field(() => DateTime, { nullable: true, description: 'Under a limit of minutes.' })
  get endsAt(): Date | undefined {
    return dateOf(endsAt(this.at));
  }

  @Field(() => Int, {
    nullable: true,
    description: 'Once the time is up: the frame that everyone may finish, or 0 where none was begun.',
  })
  get lastFrame(): number | undefined {
    return this.at.visit.lastFrame;
  }

  @Field(() => Int, {
    nullable: true,
    description: 'Under a limit of games: those not finished, with this one.',
  })
  get gamesLeft(): number | undefined {
    return gamesLeft(this.at);
  }

  @Field(() => Boolean, { description: 'Nothing more may be bowled. Corrections still work.' })
  get limitReached(): boolean {
    return isLimitReached(this.at);
  }

  @Field(() => Boolean, { description: 'False where nextGame would be LIMIT_REACHED.' })
  get mayStartNextGame(): boolean {
    return !barredGame(this.at);
  }

  @Field(() => Boolean, {
    description:
      'False where a party under a limit has taken back as many balls as it may. The desk still can.',
  })
  get mayTakeBack(): boolean {
    return !this.at.visit.limit || !hasReopenedEnough(this.at);
  }

  @Field(() => BowlerView, {
    nullable: true,
    description:
      'The first bowler among those with the fewest finished frames, passing over any who are skipped. On a pair, whoever is up on the first lane, or else on the second. Null once the limit is reached. A roll by name need not follow it.',
  })
  @Cost(10)
  get up(): BowlerView | undefined {
    const bowler = upWithin(this.at);
    return bowler && this.viewOf(bowler);
  }

  @Field(() => [LaneTurn], {
    description: 'One lane, or the two of a pair. Either lane of a pair gives the same scoreboard.',
  })
  @ListSize(2)
  @Cost(20)
  get lanes(): LaneTurn[] {
    const { party } = this;
    const { pair } = party;
    if (!pair) return [{ alley: this.alley, up: this.up }];
    return pair.lanes.map((alley, lane) => {
      const bowler = upOn(party, pair, lane);
      return { alley, up: bowler && this.viewOf(bowler) };
    });
  }

  @Field(() => LaneMeeting, { nullable: true, description: 'Null in open play.' })
  @Cost(100)
  get meeting(): LaneMeeting | undefined {
    return this.party.pair && viewMeeting(this.party, this.party.pair);
  }

  @Field(() => LastBall, {
    nullable: true,
    description:
      "The ball that was entered last, of those on this game's sheets. undoRoll for its bowler takes it back.",
  })
  @Cost(10)
  get lastBall(): LastBall | undefined {
    const last = lastBall(this.party);
    if (!last) return undefined;
    const { bowler, frame, balls } = last;
    const mark = marks(balls).pop() ?? '';
    return { bowler: this.viewOf(bowler), frame, ball: balls.length, mark };
  }

  @Field(() => Boolean, { description: 'undoNextGame would be taken.' })
  get mayUndoNextGame(): boolean {
    return this.at.wayBack !== undefined && !(gameBefore(this.party, this.at.wayBack) instanceof Refusal);
  }

  @Field(() => String, {
    nullable: true,
    description: 'The name of the bowler whom restoreBowler can bring back.',
  })
  get removedBowler(): string | undefined {
    return removedBowler(this.at.wayBack)?.name;
  }

  @Field(() => [Team], {
    description: 'In the order of their first bowlers, and then those whose bowlers have all left.',
  })
  @ListSize(mostBowlers)
  @Cost(100)
  get teams(): Team[] {
    return teams(this.party);
  }
}

export function scoreboardOf(lane: Versioned<Lane>): Scoreboard | null {
  const party = partyOn(lane);
  return party && new Scoreboard(party);
}

export const ScoreboardConnection = connectionOf('ScoreboardConnection', () => Scoreboard);
