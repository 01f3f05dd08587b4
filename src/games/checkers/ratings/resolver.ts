import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { PersonView } from '#people/person/types.ts';
import { ladderPage } from '#people/ratings/find.ts';
import { VariantEnum } from '../match/graphql/enums.ts';
import { variantNames, type VariantName } from '../match/rules/variant.ts';
import { pages } from '../pages.ts';
import { RatingView, Rung, RungConnection, viewRating } from './types.ts';

@Resolver(() => PersonView)
export class RatingResolver {
  @Query(() => RungConnection, {
    description: 'Everyone who has a rating in a variant, the strongest first.',
  })
  @Needs(needs.screenOr(pages.ladder, needs.clubList('history')))
  ladder(
    @Args(() => PageArgs) paging: Paging,
    @Arg('variant', () => VariantEnum) variant: VariantName,
    @Ctx() { caller }: Context,
  ): Promise<Page<Rung>> {
    return ladderPage(
      caller,
      variant,
      paging,
      (person, rating) =>
        new Rung(new PersonView(person), new RatingView(person.id, variant, rating, caller.node.now())),
    );
  }

  @FieldResolver(() => RatingView, {
    nullable: true,
    description: 'Null before a first rated match in that variant.',
  })
  @Cost(200)
  rating(
    @Root() person: PersonView,
    @Arg('variant', () => VariantEnum) variant: VariantName,
    @Ctx() { caller }: Context,
  ): Promise<RatingView | null> {
    return viewRating(caller, person, variant);
  }

  @FieldResolver(() => [RatingView], {
    description: 'One for each variant in which they have played a rated match.',
  })
  @ListSize(variantNames.length)
  @Cost(500)
  async ratings(@Root() person: PersonView, @Ctx() { caller }: Context): Promise<RatingView[]> {
    const all = await Promise.all(variantNames.map((variant) => viewRating(caller, person, variant)));
    return all.filter((each) => each !== null);
  }
}
