import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs, type Need } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { pageSize } from '#database/row-pages.ts';
import { PersonView } from '#people/person/types.ts';
import { pages } from '../../pages.ts';
import { findGames, highScores, statistics, type GameFilter } from '../history/queries.ts';
import { BowlerStats, BowlingGame, BowlingGameConnection, viewGame } from './history-types.ts';

/** A screen with the wall reads the day's high scores, and no older ones. Its clock may be an hour out. */
const longestDayMs = 26 * 3600_000;

const ofHighScores: Need<{ since?: Date | null }> = (permit, { since: from }) => {
  const today = from != null && from.getTime() >= permit.terms.now() - longestDayMs;
  (today ? needs.screenOr(pages.wall, needs.list('history')) : needs.list('history'))(permit);
};

const since = { nullable: true, description: 'Only games finished at this time or later.' };

async function statsOf(caller: Caller, filter: GameFilter): Promise<BowlerStats | null> {
  const found = await statistics(caller, filter);
  return found ? Object.assign(new BowlerStats(), found) : null;
}

@Resolver()
export class HistoryResolver {
  @Query(() => BowlingGameConnection, {
    description: 'Finished games, newest first. They outlive their lane.',
  })
  @Needs(needs.list('history'))
  bowlingGames(
    @Args(() => PageArgs) paging: Paging,
    @Arg('name', () => String, {
      nullable: true,
      description: "A bowler's member name, or name where there is none.",
    })
    name: string | null | undefined,
    @Arg('alley', () => ID, { nullable: true }) alley: string | null | undefined,
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Ctx() { caller }: Context,
  ) {
    return connection(findGames(caller, { name, alley, since: from }, paging), viewGame);
  }

  @Query(() => BowlerStats, {
    nullable: true,
    description:
      "Over a bowler's games that count: not voided, disowned or unnamed, ten frames of traditional scoring, no no-tap or bumpers. Null when there is none.",
  })
  @Cost(20_000)
  @Needs(needs.list('history'))
  bowlerStats(
    @Arg('name', () => String) name: string,
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<BowlerStats | null> {
    return statsOf(caller, { name, since: from });
  }

  @Query(() => [BowlingGame], {
    description: 'The best games that count, highest first, the earlier of two equal ones first.',
  })
  @ListSize('first')
  @Needs(ofHighScores)
  async highScores(
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Arg('first', () => Int, { defaultValue: 10 }) first: number,
    @Ctx() { caller }: Context,
  ): Promise<BowlingGame[]> {
    return (await highScores(caller, from, pageSize(first))).map(viewGame);
  }
}

@Resolver(() => PersonView)
export class BowlingPersonResolver {
  @FieldResolver(() => BowlerStats, {
    nullable: true,
    description: 'Over the games that were bowled as this person, and count. Null when there is none.',
  })
  @Cost(20_000)
  @Needs(needs.ownHistory)
  async bowlerStats(
    @Root() { ids, name }: PersonView,
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<BowlerStats | null> {
    const stats = await statsOf(caller, { people: ids, since: from });
    return stats && Object.assign(stats, { name });
  }

  @FieldResolver(() => BowlingGameConnection, { description: 'Their finished games, newest first.' })
  @Cost(1000)
  @Needs(needs.ownHistory)
  bowlingGames(
    @Root() { ids }: PersonView,
    @Args(() => PageArgs) paging: Paging,
    @Arg('disowned', () => Boolean, {
      defaultValue: false,
      description: 'The games that they have disowned, in place of the others.',
    })
    disowned: boolean,
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Ctx() { caller }: Context,
  ) {
    return connection(findGames(caller, { people: ids, disowned, since: from }, paging), viewGame);
  }
}
