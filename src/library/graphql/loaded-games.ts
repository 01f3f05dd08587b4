import { Ctx, Field, FieldResolver, ObjectType, Resolver } from 'type-graphql';
import { isPublic } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { ServerInfo } from '#api/graphql/server-info.ts';
import { pathTo } from '#contract/page-path.ts';
import { loadedKinds } from '../game/loaded.ts';
import { pages } from '../pages.ts';

@ObjectType({ simpleResolvers: true, description: "A developer's game that this server serves." })
class GameOnServer {
  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true, description: 'The path of its own pages, where it has any.' })
  page!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The path of its ladder's page, where it is rated and the caller may see that.",
  })
  ladder!: string | null;
}

@Resolver(() => ServerInfo)
export class LoadedGamesResolver {
  @FieldResolver(() => [GameOnServer], {
    description: "The developers' games, in the order of their loading.",
  })
  @ListSize(20)
  loadedGames(@Ctx() { caller: { node, permit } }: Context): GameOnServer[] {
    const seesLadders = isPublic(permit, 'history') || permit.readsAll || permit.person !== undefined;
    return loadedKinds(node).map(({ name, game }) => ({
      name,
      page: game.pages ? `/${name}/` : null,
      ladder: game.rated && seesLadders ? pathTo(pages.gameLadder, name) : null,
    }));
  }
}
