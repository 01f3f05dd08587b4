import { Field, Float, Int, ObjectType } from 'type-graphql';
import { isProvisional } from './glicko.ts';
import { strengthAt, type Rating } from './rules.ts';

/** The fields that every game's type of rating has. It is not in the schema itself. */
@ObjectType()
export abstract class RatingFigures {
  @Field(() => Float, { description: 'A newcomer starts from 1500.' })
  readonly value: number;

  @Field(() => Float, {
    description: 'How uncertain it is now, from 50 to 350. It grows with each day without play.',
  })
  readonly deviation: number;

  @Field(() => Int, { description: 'How many rated matches it is from.' })
  readonly games: number;

  @Field(() => Boolean, { description: 'True while the deviation is 110 or more.' })
  readonly provisional: boolean;

  constructor(
    /** Whose it is. */
    readonly person: string,
    private readonly rating: Rating,
    now: number,
  ) {
    const strength = strengthAt(rating, now);
    this.value = strength.value;
    this.deviation = strength.deviation;
    this.games = rating.games;
    this.provisional = isProvisional(strength);
  }

  protected get points() {
    return this.rating.points.map((point) => ({ ...point, at: new Date(point.at) }));
  }
}
