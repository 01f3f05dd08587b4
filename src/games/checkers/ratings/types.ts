import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { PersonView } from '#people/person/types.ts';
import { VariantEnum } from '../match/graphql/enums.ts';
import type { VariantName } from '../match/rules/index.ts';
import { ratingOf } from './find.ts';
import { isProvisional } from './glicko.ts';
import { pointsKept, strengthAt, type Rating } from './rules.ts';

@ObjectType({ simpleResolvers: true, description: 'A rating just after one match.' })
class RatingPoint {
  @Field(() => ID)
  match!: string;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => Float)
  value!: number;
}

@ObjectType('Rating', { description: "A person's strength in one variant of checkers, by Glicko-2." })
export class RatingView {
  @Field(() => VariantEnum)
  readonly variant: VariantName;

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
    private readonly person: string,
    variant: VariantName,
    private readonly rating: Rating,
    now: number,
  ) {
    const strength = strengthAt(rating, now);
    this.variant = variant;
    this.value = strength.value;
    this.deviation = strength.deviation;
    this.games = rating.games;
    this.provisional = isProvisional(strength);
  }

  @Field(() => [RatingPoint], {
    description: `After each of the last ${pointsKept} matches, the oldest first.`,
  })
  @ListSize(pointsKept)
  @Needs((permit, _args, { person }: RatingView) => needs.historyOf(permit, person))
  history() {
    return this.rating.points.map((point) => ({ ...point, at: new Date(point.at) }));
  }
}

/** Whoever is shown a person is shown their rating. */
export async function viewRating(
  caller: Caller,
  { id, ids }: PersonView,
  variant: VariantName,
): Promise<RatingView | null> {
  const { rating } = await ratingOf(caller.trusted, ids, variant);
  return rating ? new RatingView(id, variant, rating, caller.node.now()) : null;
}

@ObjectType({ simpleResolvers: true, description: 'One person on a ladder.' })
export class Rung {
  @Field(() => PersonView)
  readonly person: PersonView;

  @Field(() => RatingView)
  readonly rating: RatingView;

  constructor(person: PersonView, rating: RatingView) {
    this.person = person;
    this.rating = rating;
  }
}

export const RungConnection = connectionOf('RungConnection', () => Rung);
