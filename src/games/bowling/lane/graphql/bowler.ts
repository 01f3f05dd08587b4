import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { nextBall, revisionOf, type NextBall } from '../rules/guards.ts';
import { maxPossible, scores, totals, type Bowler } from '../rules/index.ts';
import type { Format } from '../rules/scoring/frame.ts';
import { FrameView } from './frame.ts';

@ObjectType('NextBall', {
  simpleResolvers: true,
  description:
    "Where a bowler's next ball goes. Send it back with the roll, and the ball cannot land anywhere else.",
})
class NextBallView implements NextBall {
  @Field(() => Int)
  frame!: number;

  @Field(() => Int, { description: 'Within the frame, from 1.' })
  ball!: number;

  @Field(() => Int)
  pinsStanding!: number;
}

@ObjectType('Bowler', { simpleResolvers: true })
export class BowlerView {
  @Field(() => ID, {
    description: "One bowler's sheet in one game. It survives a rename, and is new in the next game.",
  })
  readonly id: string;

  @Field(() => String)
  readonly name: string;

  @Field(() => String, {
    nullable: true,
    description: 'What history and statistics know this bowler by, if not by name.',
  })
  readonly member: string | undefined;

  @Field(() => Boolean, { description: 'False keeps the games out of statistics and high scores.' })
  readonly counts: boolean;

  @Field(() => String, { nullable: true })
  readonly team: string | undefined;

  @Field(() => Int, { description: 'Pins added to each game.' })
  readonly handicap: number;

  @Field(() => Int, {
    nullable: true,
    description: "So many pins from a full rack's first ball count as a strike.",
  })
  readonly noTap: number | undefined;

  @Field(() => [FrameView], { description: 'The frames begun so far.' })
  @ListSize(10)
  readonly frames: FrameView[];

  @Field(() => Int, { description: 'Scratch: without the handicap.' })
  readonly total: number;

  @Field(() => Boolean)
  readonly finished: boolean;

  constructor(
    private readonly bowler: Bowler,
    private readonly format: Format,
    /** The furthest frame that the party's limit allows. */
    private readonly upTo = Infinity,
  ) {
    const { sheet } = bowler;
    this.id = bowler.id;
    this.name = bowler.name;
    this.member = bowler.member;
    this.counts = bowler.counts;
    this.team = bowler.team;
    this.handicap = bowler.handicap;
    this.noTap = bowler.noTap;
    this.frames = scores(sheet, format.scoring, format.frames).map(
      (score, index) => new FrameView(sheet[index] ?? [], index + 1, score),
    );
    this.total = this.frames.at(-1)?.score ?? 0;
    this.finished = bowler.finish !== undefined;
  }

  @Field(() => NextBallView, { nullable: true, description: 'Null once the bowler has finished.' })
  get nextBall(): NextBall | undefined {
    return nextBall(this.bowler.sheet, this.format);
  }

  @Field(() => Boolean, {
    description: "False once finished, or where the party's limit forbids the next ball.",
  })
  get mayBowl(): boolean {
    const { nextBall: next, upTo } = this;
    return next !== undefined && next.frame <= upTo;
  }

  @Field(() => Boolean, { description: 'Hardware can follow those of whoever is up.' })
  get bumpers(): boolean {
    return this.bowler.bumpers ?? false;
  }

  @Field(() => Boolean, { description: 'The name only stands in until the party types its own.' })
  get unnamed(): boolean {
    return this.bowler.unnamed ?? false;
  }

  @Field(() => ID, { nullable: true, description: 'Whose games these are, where the bowler is no guest.' })
  get person(): string | undefined {
    return this.bowler.person;
  }

  @Field(() => Boolean, { description: 'Only the operator and the desk may change the name.' })
  get nameLocked(): boolean {
    return this.bowler.nameLocked ?? false;
  }

  @Field(() => ID, { description: "For ifRevisions. It is new whenever this sheet's balls change." })
  get revision(): string {
    return revisionOf(this.bowler);
  }

  @Field(() => Boolean, { description: 'Passed over in the order, until their next ball.' })
  get skipped(): boolean {
    return this.bowler.skipped ?? false;
  }

  @Field(() => Int, { description: 'The total if every remaining ball is perfect.' })
  @Cost(10)
  get maxPossible(): number {
    return maxPossible(this.bowler.sheet, this.format.scoring, this.format.frames);
  }

  @Field(() => Int)
  get totalWithHandicap(): number {
    return this.total + this.handicap;
  }

  @Field(() => [Int], {
    nullable: 'items',
    description: 'The scratch total of each earlier game of the series, or null for one not finished.',
  })
  get previousGames(): (number | null)[] {
    return this.bowler.previous.map((game) => game?.total ?? null);
  }

  @Field(() => [Int], {
    nullable: 'items',
    description: 'previousGames, each with the handicap that it was bowled with.',
  })
  get previousGamesWithHandicap(): (number | null)[] {
    return this.bowler.previous.map((game) => game && game.total + game.handicap);
  }

  @Field(() => Int, { description: 'previousGames and this game.' })
  get seriesTotal(): number {
    return totals([this.bowler], this.format.scoring).seriesTotal;
  }

  @Field(() => Int, { description: 'Each game with the handicap that it was bowled with.' })
  get seriesTotalWithHandicap(): number {
    return totals([this.bowler], this.format.scoring).seriesTotalWithHandicap;
  }
}
