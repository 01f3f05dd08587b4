import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { partyOn, type PartyAt } from '../kind.ts';
import { lastBall } from '../rules/entries.ts';
import { marks, teams, whoIsUp, type Lane, type Party, type Scoring } from '../rules/index.ts';
import { mostBowlers } from '../rules/limits.ts';
import { upOn } from '../rules/pair/order.ts';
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
  private readonly wayBack: PartyAt['wayBack'];

  constructor({ alley, party, version, wayBack }: PartyAt) {
    this.party = party;
    this.wayBack = wayBack;
    this.id = party.id;
    this.alley = alley;
    this.version = version;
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
    return this.party.bowlers.map((bowler) => new BowlerView(bowler, this.party.scoring));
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

  @Field(() => BowlerView, {
    nullable: true,
    description:
      'The first bowler among those with the fewest finished frames, passing over any who are skipped. On a pair, whoever is up on the first lane, or else on the second. A roll by name need not follow it.',
  })
  @Cost(10)
  get up(): BowlerView | undefined {
    const bowler = whoIsUp(this.party);
    return bowler && new BowlerView(bowler, this.party.scoring);
  }

  @Field(() => [LaneTurn], {
    description: 'One lane, or the two of a pair. Either lane of a pair gives the same scoreboard.',
  })
  @ListSize(2)
  @Cost(20)
  get lanes(): LaneTurn[] {
    const { party } = this;
    const { pair, scoring } = party;
    if (!pair) return [{ alley: this.alley, up: this.up }];
    return pair.lanes.map((alley, lane) => {
      const bowler = upOn(party, pair, lane);
      return { alley, up: bowler && new BowlerView(bowler, scoring) };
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
    return { bowler: new BowlerView(bowler, this.party.scoring), frame, ball: balls.length, mark };
  }

  @Field(() => Boolean, { description: 'undoNextGame would be taken.' })
  get mayUndoNextGame(): boolean {
    return this.wayBack !== undefined && !(gameBefore(this.party, this.wayBack) instanceof Refusal);
  }

  @Field(() => String, {
    nullable: true,
    description: 'The name of the bowler whom restoreBowler can bring back.',
  })
  get removedBowler(): string | undefined {
    return removedBowler(this.wayBack)?.name;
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
