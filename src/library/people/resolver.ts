import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context, Reader } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { PersonView } from '#people/person/types.ts';
import { ratingsOf } from '#people/ratings/find.ts';
import { tableKinds, tablesOf } from './find.ts';
import { ladderOf } from './rating.ts';
import { GameRating, PersonTableConnection, type PersonTable } from './types.ts';

@Resolver(() => PersonView)
export class PersonTablesResolver {
  @FieldResolver(() => PersonTableConnection, {
    description:
      "Their tables in developers' games, the newest first. Unlisted ones, as rematches are, show only to them and to staff.",
  })
  @Cost(1000)
  @Needs(needs.ownHistory)
  tables(
    @Root() { id, ids }: PersonView,
    @Args(() => PageArgs) { first, after }: Paging,
    @Ctx() { caller }: Context,
  ): Promise<Page<Readonly<PersonTable>>> {
    const { permit, trusted } = caller;
    const listedOnly = !permit.readsAll && !permit.isCaller(id);
    const withinBudget: Reader = { read: (kind, stream) => trusted.load(kind, stream) };
    return tablesOf(caller, ids, { first, after, listedOnly }, withinBudget);
  }

  @FieldResolver(() => [GameRating], {
    description: "One for each rated game of a developer's in which they have finished a rated table.",
  })
  @ListSize(10)
  @Cost(200)
  async gameRatings(@Root() { id, ids }: PersonView, @Ctx() { caller }: Context): Promise<GameRating[]> {
    const all = await ratingsOf(caller.trusted, ids);
    return tableKinds(caller.node).flatMap(({ name, game }) => {
      const own = game.rated && all.find(({ ladder }) => ladder === ladderOf(name));
      return own ? new GameRating(id, name, own.rating, caller.node.now()) : [];
    });
  }
}
