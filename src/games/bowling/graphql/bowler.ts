import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '../../../api/graphql/cost.ts';
import { marks, maxPossible, nextFrame, scores, type Bowler, type Frame } from '../rules/index.ts';
import type { FrameScore } from '../rules/sheet.ts';

@ObjectType('Frame', { simpleResolvers: true })
export class FrameView {
  @Field(() => Int)
  readonly number: number;

  @Field(() => Int, { description: 'The running total, with the bonus balls thrown so far.' })
  readonly score: number;

  @Field(() => Boolean, { description: 'False while the frame or its bonus waits for a ball.' })
  readonly settled: boolean;

  constructor(
    private readonly frame: Frame,
    number: number,
    { score, settled }: FrameScore,
  ) {
    this.number = number;
    this.score = score;
    this.settled = settled;
  }

  @Field(() => [Int], { description: 'The pins that each ball scored.' })
  get balls(): number[] {
    return this.frame.map((ball) => ball.pins);
  }

  @Field(() => [String], { description: 'Each ball as a score sheet writes it: X, /, -, F or a digit.' })
  get marks(): string[] {
    return marks(this.frame);
  }
}

@ObjectType('Bowler', { simpleResolvers: true })
export class BowlerView {
  @Field(() => ID, {
    description: "One bowler's sheet in one game. It survives a rename, and is new in the next game.",
  })
  readonly id: string;

  @Field(() => String)
  readonly name: string;

  @Field(() => [FrameView], { description: 'The frames begun so far.' })
  @ListSize(10)
  readonly frames: FrameView[];

  @Field(() => Int)
  readonly total: number;

  @Field(() => Boolean)
  readonly finished: boolean;

  constructor(private readonly bowler: Bowler) {
    const { id, name, sheet } = bowler;
    this.id = id;
    this.name = name;
    this.frames = scores(sheet).map((score, index) => new FrameView(sheet[index] ?? [], index + 1, score));
    this.total = this.frames.at(-1)?.score ?? 0;
    this.finished = !nextFrame(sheet);
  }

  @Field(() => Int, { description: 'The total if every remaining ball is perfect.' })
  @Cost(10)
  get maxPossible(): number {
    return maxPossible(this.bowler.sheet);
  }
}
