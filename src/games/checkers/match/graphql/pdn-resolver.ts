import { Args, ArgsType, Ctx, Field, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { RequestArgs } from '#api/graphql/request-args.ts';
import { importGames } from '../import-games.ts';
import type { VariantName } from '../rules/index.ts';
import { VariantEnum } from './enums.ts';
import { PdnImport } from './pdn-types.ts';
import { MatchType } from './types.ts';
import { viewMatch, type MatchView } from './views.ts';

@ArgsType()
class ImportPdnArgs extends RequestArgs {
  @Field(() => String, { description: 'The text of a PDN file, with up to 1,000 games.' })
  pdn!: string;

  @Field(() => VariantEnum, {
    nullable: true,
    description:
      'Serves for games that name none. Without it the variant is found by replaying, and the one that fits the rest of the text comes first.',
  })
  variant?: VariantName | null;
}

@Resolver(() => MatchType)
export class PdnResolver {
  @FieldResolver(() => String, { description: 'The match so far in Portable Draughts Notation 3.0.' })
  @Cost(400)
  pdn(@Root() match: MatchView, @Ctx() { caller }: Context): string {
    return match.pdnIn(caller.timeZone);
  }

  @Mutation(() => PdnImport, {
    description:
      'Stores each game of a PDN text as a finished match, unless it has been imported or was played here. One bad game does not stop the others.',
  })
  async importPdn(
    @Args(() => ImportPdnArgs) { pdn, variant, requestId }: ImportPdnArgs,
    @Ctx() { caller }: Context,
  ): Promise<PdnImport> {
    const imported = await importGames(caller, pdn, {
      variant: variant ?? undefined,
      requestId: requestId ?? undefined,
    });
    return { ...imported, matches: imported.matches.map(viewMatch) };
  }
}
