import { Field, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { deliveries, isSplit, marks, type Frame } from '../rules/index.ts';
import { asThrown } from '../rules/scoring/frame.ts';
import type { FrameScore } from '../rules/scoring/sheet.ts';

@ObjectType({ simpleResolvers: true })
class Delivery {
  @Field(() => Int, { description: 'The pins that really fell, which for a no-tap strike is fewer than 10.' })
  pins!: number;

  @Field(() => Boolean)
  foul!: boolean;

  @Field(() => [Int], {
    nullable: true,
    description: 'The pins that it left. Null when only the count was given.',
  })
  standing!: readonly number[] | null;

  @Field(() => Boolean)
  split!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'The no-tap that it was bowled with, which a correction keeps.',
  })
  noTap!: number | null;
}

@ObjectType('Frame', { simpleResolvers: true })
export class FrameView {
  @Field(() => Int)
  readonly number: number;

  @Field(() => Int, { description: 'The running total, with the bonus balls thrown so far.' })
  readonly score: number;

  @Field(() => Boolean, { description: 'False while the frame or its bonus waits for a ball.' })
  readonly settled: boolean;

  @Field(() => [Int], { description: 'The pins that each ball scored.' })
  @ListSize(3)
  readonly balls: number[];

  constructor(
    private readonly frame: Frame,
    number: number,
    { score, settled }: FrameScore,
  ) {
    this.number = number;
    this.balls = frame.map((ball) => ball.pins);
    this.score = score;
    this.settled = settled;
  }

  @Field(() => [String], { description: 'Each ball as a score sheet writes it: X, /, -, F or a digit.' })
  @ListSize(3)
  get marks(): string[] {
    return marks(this.frame);
  }

  @Field(() => [Delivery])
  @ListSize(3)
  get deliveries(): Delivery[] {
    return deliveries(this.frame).map((delivery) => {
      const { pins, foul, standing } = asThrown(delivery.ball);
      return { pins, foul, standing, split: isSplit(delivery), noTap: delivery.ball.noTap ?? null };
    });
  }
}
