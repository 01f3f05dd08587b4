import { Arg, Ctx, Field, Float, ID, Int, ObjectType, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { PersonView } from '#people/person/types.ts';
import { ratingOf } from '#people/ratings/find.ts';
import { pointsKept, type Board, type Rating } from '#people/ratings/rules.ts';
import { RatingFigures } from '#people/ratings/types.ts';
import { VariantEnum } from '../match/graphql/enums.ts';
import type { VariantName } from '../match/rules/index.ts';
import { tournamentKind } from '../tournament/kind.ts';
import { editionOf } from '../tournament/rules/tournament.ts';

@ObjectType({ description: 'A rating just after one game.' })
class RatingPoint {
  @Field(() => ID, {
    description: 'A game over the board has an id that no match has. See tournament and round.',
  })
  match!: string;

  board?: Board | undefined;

  @Field(() => ID, {
    nullable: true,
    description: 'Of a game over the board, unless its tournament has been deleted.',
  })
  @Cost(20)
  async tournament(@Root() { board }: RatingPoint, @Ctx() { caller }: Context): Promise<string | null> {
    if (!board) return null;
    const { state } = await caller.trusted.load(tournamentKind, board.tournament);
    return state.tournament && editionOf(state) === board.edition ? board.tournament : null;
  }

  @Field(() => Int, { nullable: true, description: 'Of a game over the board. Null for a match.' })
  round(@Root() { board }: RatingPoint): number | undefined {
    return board?.round;
  }

  @Field(() => DateTime)
  at!: Date;

  @Field(() => Float)
  value!: number;
}

@ObjectType('Rating', { description: "A person's strength in one variant of checkers, by Glicko-2." })
export class RatingView extends RatingFigures {
  @Field(() => VariantEnum)
  readonly variant: VariantName;

  constructor(person: string, variant: VariantName, rating: Rating, now: number) {
    super(person, rating, now);
    this.variant = variant;
  }

  @Field(() => [RatingPoint], {
    description: `After each of the last ${pointsKept} matches, the oldest first.`,
  })
  @ListSize(pointsKept)
  @Needs((permit, _args, { person }: RatingView) => needs.historyOf(permit, person))
  history(
    @Arg('last', () => Int, {
      nullable: true,
      description: `Only so many of the latest, from 1 to ${pointsKept}.`,
    })
    last: number | null | undefined,
  ) {
    return this.points.slice(-orThrow(parse(wholeNumber(1, pointsKept), last ?? pointsKept, 'last')));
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
