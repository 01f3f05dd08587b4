import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { MatchType } from './types.ts';
import type { MatchView } from './views.ts';

@Resolver(() => MatchType)
export class PdnResolver {
  @FieldResolver(() => String, { description: 'The match so far in Portable Draughts Notation 3.0.' })
  @Cost(400)
  pdn(@Root() match: MatchView, @Ctx() { caller }: Context): string {
    return match.pdnIn(caller.node.timeZone);
  }
}
