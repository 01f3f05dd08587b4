import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { page, PageArgs } from '#api/graphql/paging.ts';
import { PersonView } from '#people/person/types.ts';
import { findTournamentRows, readTournament, sortKeys, tournamentAt, type TournamentAt } from '../find.ts';
import { tournamentKind } from '../kind.ts';
import { TournamentConnection, TournamentView } from './tournament.ts';

function list(caller: Caller, args: PageArgs, person?: PersonView): Promise<TournamentConnection> {
  const find = (after: string | undefined, take: number) =>
    findTournamentRows(caller, person?.ids, after, take);
  return page(
    args,
    { keys: sortKeys, find },
    async ({ _id }) => new TournamentView(await readTournament(caller, _id)),
  );
}

@Resolver()
export class TournamentQueries {
  @Query(() => TournamentView, { nullable: true })
  async tournament(
    @Arg('id', () => ID) id: string,
    @Ctx() { caller }: Context,
  ): Promise<TournamentView | null> {
    const found = await caller.read(tournamentKind, id);
    return found.state.tournament && new TournamentView(tournamentAt(found));
  }

  @Query(() => TournamentConnection, {
    description: 'The newest first. Where history is private, all but staff get those in play and their own.',
  })
  tournaments(
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { caller }: Context,
  ): Promise<TournamentConnection> {
    return list(caller, args);
  }

  @Subscription(() => TournamentView, {
    name: 'tournament',
    description:
      "Sends the tournament whenever an entry, a pairing or a result changes. For moves, it is cheaper to follow each board's match.",
    subscribe: live(({ id }: { id: string }, caller) => caller.follow(tournamentKind, id, tournamentAt)),
  })
  eachTournament(@Root() tournament: TournamentAt, @Arg('id', () => ID) _id: string): TournamentView {
    return new TournamentView(tournament);
  }
}

@Resolver(() => PersonView)
export class TournamentPersonResolver {
  @FieldResolver(() => TournamentConnection, {
    description: 'Those that they have entered, the newest first.',
  })
  @Cost(1000)
  tournaments(
    @Root() person: PersonView,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { caller }: Context,
  ): Promise<TournamentConnection> {
    return list(caller, args, person);
  }
}
