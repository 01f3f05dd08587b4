import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { Context } from '../../../../api/caller.ts';
import { Cost } from '../../../../api/graphql/cost.ts';
import { live } from '../../../../api/graphql/live.ts';
import { page, PageArgs, type Page } from '../../../../api/graphql/paging.ts';
import { orThrow } from '../../../../engine/refusal.ts';
import { name, optional, parse } from '../../../../input/fields.ts';
import { namePeople } from '../../../../people/person/find.ts';
import { PersonView } from '../../../../people/person/types.ts';
import { createMatch, findMatch } from '../calls.ts';
import { matchKind } from '../kind.ts';
import { findMatchRows, findRowsOfPerson, sortKeys } from '../match-table.ts';
import { sides, type Side } from '../rules/side.ts';
import { CreateMatchArgs, GiveSideArgs, MatchesArgs } from './args.ts';
import { SideEnum } from './enums.ts';
import { MatchConnection, MatchType } from './types.ts';
import { viewMatch, type MatchView } from './views.ts';

const playerName = optional(name);

@Resolver()
export class MatchResolver {
  @Query(() => MatchType, { nullable: true, description: 'A checkers match, or null when none has this id.' })
  async match(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<MatchView | null> {
    const found = await findMatch(caller, id);
    return found && viewMatch(found);
  }

  @Query(() => [SideEnum], {
    description: "The sides of a match that the caller's key, token or link may play.",
  })
  async playableSides(@Arg('match', () => ID) id: string, @Ctx() { caller }: Context): Promise<Side[]> {
    const found = await findMatch(caller, id);
    return sides.filter((side) => found && caller.may(matchKind, found, { type: 'resign', side }));
  }

  @Query(() => MatchConnection, { description: 'Checkers matches, from the newest to the oldest.' })
  matches(@Args(() => MatchesArgs) args: MatchesArgs, @Ctx() { caller }: Context): Promise<Page<MatchView>> {
    const status = args.status ?? undefined;
    const imported = args.imported ?? undefined;
    const player = orThrow(parse(playerName, args.player, 'player'));
    const find = (after: string | undefined, take: number) =>
      caller.rows(status === 'PLAYING' ? 'live' : 'history', (prisma) =>
        findMatchRows(prisma, { status, player, imported }, take, after),
      );
    return page(args, { keys: sortKeys, find }, async ({ id }) => {
      const match = viewMatch(await caller.read(matchKind, id));
      return status === undefined || match.status === status ? match : null;
    });
  }

  @Mutation(() => MatchType, {
    description: 'Starts a checkers match. From a lost position it is over at once.',
  })
  async createMatch(
    @Args(() => CreateMatchArgs) { requestId, ...setUp }: CreateMatchArgs,
    @Ctx() { caller }: Context,
  ): Promise<MatchView> {
    const given = [setUp.black, setUp.white];
    const people = await namePeople(caller, given);
    const [black, white] = given.map(
      (each, index) => each && { ...each, name: each.name ?? people[index]?.name },
    );
    return viewMatch(await createMatch(caller, { ...setUp, black, white }, requestId));
  }

  @Mutation(() => MatchType, { description: 'Says whose one side of a match is. It keeps its name.' })
  async giveSide(
    @Args(() => GiveSideArgs) args: GiveSideArgs,
    @Ctx() { caller }: Context,
  ): Promise<MatchView> {
    caller.permit.toRun();
    await namePeople(caller, [args]);
    const { match, side, person, requestId } = args;
    return viewMatch(await caller.execute(matchKind, match, { type: 'giveSide', side, person }, requestId));
  }

  @Subscription(() => MatchType, {
    name: 'match',
    description: 'The match as it stands, then after each change. An unknown match is NOT_FOUND.',
    subscribe: live((args: { id: string }, caller) => caller.follow(matchKind, args.id, viewMatch)),
  })
  followMatch(@Root() match: MatchView, @Arg('id', () => ID) _id: string): MatchView {
    return match;
  }
}

@Resolver(() => PersonView)
export class CheckersPersonResolver {
  @FieldResolver(() => MatchConnection, {
    description: 'Their checkers matches, from the newest to the oldest.',
  })
  @Cost(1000)
  matches(
    @Root() { id: person, ids }: PersonView,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { caller }: Context,
  ): Promise<Page<MatchView>> {
    const find = (after: string | undefined, take: number) =>
      caller.rows({ person }, (prisma) => findRowsOfPerson(prisma, ids, take, after));
    return page(args, { keys: sortKeys, find }, async ({ id }) =>
      viewMatch(await caller.read(matchKind, id)),
    );
  }
}
