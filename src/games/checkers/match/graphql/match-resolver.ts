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
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { orThrow } from '#contract/refusal.ts';
import { anyName, optional, parse } from '#contract/fields.ts';
import { namePeople } from '#people/person/find.ts';
import { PersonView } from '#people/person/types.ts';
import { endChallenges } from '../../lobby/end-challenges.ts';
import { refuseInMatch } from '../../computer/hints.ts';
import type { CheckersSettings } from '../../settings.ts';
import { createMatch, findMatch } from '../calls.ts';
import { matchesInPlay, mostInPlay } from '../in-play.ts';
import { matchKind } from '../kind.ts';
import { matchesOfPerson, matchPage } from '../match-table.ts';
import { refuseFiling } from '../policy.ts';
import type { Status } from '../rules/match.ts';
import { sides, type Side } from '../rules/side.ts';
import { CreateMatchArgs, GiveSideArgs } from './args.ts';
import { SideEnum, StatusEnum } from './enums.ts';
import { MatchConnection, MatchType } from './types.ts';
import { viewMatch, type MatchView } from './views.ts';

const playerName = optional(anyName);

@Resolver()
export class MatchResolver {
  constructor(private readonly settings: CheckersSettings) {}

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
  matches(
    @Args(() => PageArgs) paging: Paging,
    @Arg('status', () => StatusEnum, { nullable: true, description: 'Only the matches with this status.' })
    status: Status | null | undefined,
    @Arg('player', () => String, {
      nullable: true,
      description: 'Only those with a player of this name, in any case.',
    })
    name: string | null | undefined,
    @Arg('imported', () => Boolean, {
      nullable: true,
      description: 'Only imported games, or only those played here.',
    })
    imported: boolean | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<Page<MatchView>> {
    caller.permit.toList(status === 'PLAYING' ? 'live' : 'history');
    const player = orThrow(parse(playerName, name, 'player'));
    return connection(caller.query(matchPage({ status, player, imported }, paging)), async ({ id }) => {
      const match = viewMatch(await caller.read(matchKind, id));
      return !status || match.status === status ? match : null;
    });
  }

  @Mutation(() => MatchType, {
    description: 'Starts a checkers match. From a lost position it is over at once.',
  })
  async createMatch(
    @Args(() => CreateMatchArgs) { requestId, ...setUp }: CreateMatchArgs,
    @Ctx() { caller }: Context,
  ): Promise<MatchView> {
    refuseFiling(caller, setUp.tags ?? []);
    const given = [setUp.black, setUp.white];
    // From a position of their choice, the computer's reply would be a hint.
    if (given.some((each) => each?.bot != null)) await refuseInMatch(caller, this.settings);
    const people = await namePeople(caller, given);
    const [black, white] = given.map(
      (each, index) => each && { ...each, name: each.name ?? people[index]?.name },
    );
    const made = viewMatch(await createMatch(caller, { ...setUp, black, white }, requestId));
    await endChallenges(caller.asServer(), made.match);
    return made;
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
  @FieldResolver(() => [MatchType], {
    description:
      'Up to 20 of their checkers matches in play: rated and tournament ones first, and then the newest.',
  })
  @ListSize(mostInPlay)
  @Cost(1000)
  async matchesInPlay(
    @Root() { id: person, ids }: PersonView,
    @Ctx() { caller }: Context,
  ): Promise<MatchView[]> {
    caller.permit.toList({ person });
    return (await matchesInPlay(caller, ids)).map(viewMatch);
  }

  @FieldResolver(() => MatchConnection, {
    description: 'Their checkers matches, from the newest to the oldest.',
  })
  @Cost(1000)
  matches(
    @Root() { id: person, ids }: PersonView,
    @Args(() => PageArgs) paging: Paging,
    @Ctx() { caller }: Context,
  ): Promise<Page<MatchView>> {
    caller.permit.toList({ person });
    return connection(caller.query(matchesOfPerson(ids, paging)), async ({ id }) =>
      viewMatch(await caller.read(matchKind, id)),
    );
  }
}
