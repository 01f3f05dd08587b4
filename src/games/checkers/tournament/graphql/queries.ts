import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { StateSource } from '#api/live/state-source.ts';
import { PersonView } from '#people/person/types.ts';
import {
  readableTournaments,
  readTournament,
  tournamentAt,
  tournamentsOf,
  type TournamentAt,
} from '../find.ts';
import { tournamentKind } from '../kind.ts';
import { TournamentConnection, TournamentView } from './tournament.ts';

const list = (caller: Caller, page: ReturnType<typeof tournamentsOf>) =>
  connection(caller.query(page), async ({ id }) => new TournamentView(await readTournament(caller, id)));

@Resolver()
export class TournamentQueries {
  @Query(() => TournamentView, { nullable: true })
  @Needs(needs.visitor)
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
  @Needs(needs.clubList('live'))
  async tournaments(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context) {
    return list(caller, await readableTournaments(caller, paging));
  }

  @Subscription(() => TournamentView, {
    name: 'tournament',
    description:
      "Sends the tournament whenever an entry, a pairing or a result changes. For moves, it is cheaper to follow each board's match.",
    subscribe: live(
      ({ id }: { id: string }, caller) => new StateSource(caller.follow(tournamentKind, id), tournamentAt),
    ),
  })
  @Needs(needs.visitor)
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
  @Needs(needs.ownHistory)
  tournaments(@Root() person: PersonView, @Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context) {
    return list(caller, tournamentsOf(person.ids, paging));
  }
}
