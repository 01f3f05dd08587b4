import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { StateSource } from '#api/live/state-source.ts';
import { orThrow } from '#contract/refusal.ts';
import { anyName, optional, parse } from '#contract/fields.ts';
import { largestPage } from '#database/row-pages.ts';
import { PersonView } from '#people/person/types.ts';
import { findMatch } from '../calls.ts';
import { matchesInPlay, mostInPlay } from '../in-play.ts';
import { matchKind } from '../kind.ts';
import { matchesOfPerson, matchPage } from '../match-table.ts';
import { opponentsOf } from '../people.ts';
import type { Status } from '../rules/match.ts';
import { sides, type Side } from '../rules/side.ts';
import { SideEnum, StatusEnum } from './enums.ts';
import { MatchConnection, MatchView, viewListed, viewMatch } from './views.ts';

const playerName = optional(anyName);

@Resolver()
export class MatchResolver {
  @Query(() => MatchView, {
    nullable: true,
    description: 'A checkers match, or null when none has this id or it has been removed.',
  })
  @Needs(needs.visitor)
  async match(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<MatchView | null> {
    const found = await findMatch(caller, id);
    return found && viewMatch(found);
  }

  @Query(() => [SideEnum], {
    description: "The sides of a match that the caller's key, token or link may play.",
  })
  @Needs(needs.visitor)
  async playableSides(@Arg('match', () => ID) id: string, @Ctx() { caller }: Context): Promise<Side[]> {
    const found = await findMatch(caller, id);
    return sides.filter((side) => found && caller.may(matchKind, found, { type: 'resign', side }));
  }

  @Query(() => MatchConnection, { description: 'Checkers matches, from the newest to the oldest.' })
  @Needs((permit, { status }: { status?: Status }) =>
    needs.list(status === 'PLAYING' ? 'live' : 'history')(permit),
  )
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
    const player = orThrow(parse(playerName, name, 'player'));
    return connection(caller.query(matchPage({ status, player, imported }, paging)), async ({ id }) => {
      const match = viewListed(await caller.read(matchKind, id));
      return !status || match?.status === status ? match : null;
    });
  }

  @Subscription(() => MatchView, {
    name: 'match',
    description: 'The match as it stands, then after each change. An unknown or removed match is NOT_FOUND.',
    subscribe: live(
      (args: { id: string }, caller) => new StateSource(caller.follow(matchKind, args.id), viewMatch),
    ),
  })
  @Needs(needs.visitor)
  followMatch(@Root() match: MatchView, @Arg('id', () => ID) _id: string): MatchView {
    return match;
  }
}

@Resolver(() => PersonView)
export class CheckersPersonResolver {
  @FieldResolver(() => [MatchView], {
    description:
      'Up to 20 of their checkers matches in play: rated and tournament ones first, and then the newest.',
  })
  @ListSize(mostInPlay)
  @Cost(1000)
  @Needs(needs.ownHistory)
  async matchesInPlay(@Root() { ids }: PersonView, @Ctx() { caller }: Context): Promise<MatchView[]> {
    return (await matchesInPlay(caller, ids)).map(viewMatch);
  }

  @FieldResolver(() => MatchConnection, {
    description: 'Their checkers matches, from the newest to the oldest.',
  })
  @Cost(1000)
  @Needs(needs.ownHistory)
  matches(
    @Root() { ids }: PersonView,
    @Args(() => PageArgs) paging: Paging,
    @Ctx() { caller }: Context,
  ): Promise<Page<MatchView>> {
    return connection(caller.query(matchesOfPerson(ids, paging)), async ({ id }) =>
      viewListed(await caller.read(matchKind, id)),
    );
  }

  @FieldResolver(() => [PersonView], {
    description: `The people whom they met in their last ${largestPage} checkers matches, the latest first.`,
  })
  @ListSize(largestPage)
  @Cost(2000)
  @Needs(needs.ownHistory)
  async opponents(@Root() { ids }: PersonView, @Ctx() { caller }: Context): Promise<PersonView[]> {
    return (await opponentsOf(caller, ids)).map((each) => new PersonView(each));
  }
}
