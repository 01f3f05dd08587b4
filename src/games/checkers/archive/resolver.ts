import { Args, ArgsType, Ctx, Field, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { PageArgs, type Page } from '#api/graphql/paging.ts';
import { ResultEnum, VariantEnum } from '../match/graphql/enums.ts';
import { MatchConnection, MatchView } from '../match/graphql/views.ts';
import { playedOn } from './played-on.ts';
import { readSearch, searchArchive } from './search.ts';

@ArgsType()
class ArchiveArgs extends PageArgs {
  @Field(() => String, {
    nullable: true,
    description:
      'Whole words of one player\'s name, in any order, case and accents. A member is found by their present name too, and the computer by "computer".',
  })
  player?: string | null;

  @Field(() => String, { nullable: true, description: 'As player, for the other side of the same match.' })
  opponent?: string | null;

  @Field(() => String, { nullable: true, description: 'Whole words of the Event tag.' })
  event?: string | null;

  @Field(() => String, { nullable: true, description: 'The first day, such as 2026-03-01.' })
  from?: string | null;

  @Field(() => String, { nullable: true, description: 'The last day.' })
  to?: string | null;

  @Field(() => VariantEnum, { nullable: true })
  variant?: string | null;

  @Field(() => ResultEnum, { nullable: true })
  result?: string | null;
}

@Resolver(() => MatchView)
export class ArchiveResolver {
  @Query(() => MatchConnection, {
    description:
      'Searches the finished checkers matches, played here or imported. The latest day comes first.',
  })
  @Needs(needs.list('history'))
  archive(@Args(() => ArchiveArgs) args: ArchiveArgs, @Ctx() { caller }: Context): Promise<Page<MatchView>> {
    return searchArchive(caller, readSearch(args), args);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      "As far as it is known: 2026-03-14, 2026-03 or 2026. It is from the Date tag, or the venue's day on which the match began here.",
  })
  playedOn(@Root() { match }: MatchView, @Ctx() { caller }: Context): string | null {
    return playedOn(match, caller.node.timeZone).replace(/(^0000|-00).*/, '') || null;
  }
}
