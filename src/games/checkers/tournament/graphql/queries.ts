import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { StateSource } from '#api/live/state-source.ts';
import { PersonView } from '#people/person/types.ts';
import { MatchPairing } from '../../match/graphql/types.ts';
import type { TournamentBoard } from '../../match/rules/arrangement.ts';
import {
  findTournament,
  readableTournaments,
  tournamentAt,
  tournamentsOf,
  type TournamentAt,
} from '../find.ts';
import { tournamentKind } from '../kind.ts';
import { editionOf } from '../rules/tournament.ts';
import { TournamentConnection, TournamentView } from './tournament.ts';

async function view(caller: Caller, id: string): Promise<TournamentView | null> {
  const found = await findTournament(caller, id);
  return found && new TournamentView(found);
}

const list = (caller: Caller, page: ReturnType<typeof tournamentsOf>) =>
  connection(caller.query(page), ({ id }) => view(caller, id));

@Resolver()
export class TournamentQueries {
  @Query(() => TournamentView, {
    nullable: true,
    description: 'Null where there is none, or it has been deleted.',
  })
  @Needs(needs.visitor)
  tournament(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<TournamentView | null> {
    return view(caller, id);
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

@Resolver(() => MatchPairing)
export class PairingResolver {
  @FieldResolver(() => Boolean, {
    description: "Whether its tournament has been deleted. That tournament's id may then be another's.",
  })
  @Cost(50)
  async deleted(
    @Root() { tournament, edition }: TournamentBoard,
    @Ctx() { caller }: Context,
  ): Promise<boolean> {
    const { state } = await caller.trusted.load(tournamentKind, tournament);
    return !state.tournament || editionOf(state) !== edition;
  }
}
