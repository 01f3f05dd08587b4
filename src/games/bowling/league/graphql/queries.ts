import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { StateSource } from '#api/live/state-source.ts';
import { pausesFor } from '#api/slices.ts';
import { PersonView } from '#people/person/types.ts';
import { leagueAt, leaguesOf, scoreInSlices, type LeagueAt } from '../find.ts';
import { leagueKind, leagueTable } from '../kind.ts';
import { LeagueConnection, LeagueView } from './league.ts';

const mostOfPerson = 50;

async function find(caller: Caller, id: string): Promise<LeagueView | null> {
  const found = await caller.read(leagueKind, id);
  return found.state.league && new LeagueView(leagueAt(found));
}

@Resolver()
export class LeagueQueries {
  @Query(() => LeagueView, { nullable: true })
  @Needs(needs.visitor)
  async league(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<LeagueView | null> {
    const found = await caller.read(leagueKind, id);
    if (!found.state.league) return null;
    await scoreInSlices(found.state.league, pausesFor(caller.payer));
    return new LeagueView(leagueAt(found));
  }

  @Query(() => LeagueConnection, { description: 'By id, in natural order.' })
  @Needs(needs.list('history'))
  leagues(
    @Args(() => PageArgs) paging: Paging,
    @Arg('archived', () => Boolean, {
      defaultValue: false,
      description: 'True gives the archived leagues, and no others.',
    })
    archived: boolean,
    @Ctx() { caller }: Context,
  ) {
    const page = leagueTable.page({ index: 'byId', where: { archived }, ...paging });
    return connection(caller.query(page), ({ id }) => find(caller, id));
  }

  @Subscription(() => LeagueView, {
    name: 'league',
    description:
      "Sends the league whenever a score, a line-up or a setting changes. Balls are on the lanes' scoreboards.",
    subscribe: live(
      ({ id }: { id: string }, caller) => new StateSource(caller.follow(leagueKind, id), leagueAt),
    ),
  })
  @Needs(needs.visitor)
  eachLeague(@Root() league: LeagueAt, @Arg('id', () => ID) _id: string): LeagueView {
    return new LeagueView(league);
  }
}

@Resolver(() => PersonView)
export class LeaguePersonResolver {
  @FieldResolver(() => [LeagueView], {
    description: `Up to ${mostOfPerson} leagues that they bowl in, by id.`,
  })
  @ListSize(mostOfPerson)
  @Cost(1000)
  @Needs(needs.ownHistory)
  async leagues(@Root() { ids }: PersonView, @Ctx() { caller }: Context): Promise<LeagueView[]> {
    const found = await caller.query(leaguesOf(ids, mostOfPerson));
    return (await Promise.all(found.map(({ id }) => find(caller, id)))).filter((league) => league !== null);
  }
}
