import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connection, PageArgs, type Paging } from '#api/graphql/paging.ts';
import { RequestArgs } from '#api/graphql/request-args.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { pageSize } from '#database/row-pages.ts';
import { namePeople } from '#people/person/find.ts';
import { PersonView } from '#people/person/types.ts';
import { pages } from '../../pages.ts';
import { changeGame } from '../history/change-game.ts';
import { findGames, highScores, statistics, type GameFilter } from '../history/queries.ts';
import { BowlerStats, BowlingGame, BowlingGameConnection, viewGame } from './history-types.ts';

/** A screen with the wall reads the day's high scores, and no older ones. Its clock may be an hour out. */
const longestDayMs = 26 * 3600_000;

const since = { nullable: true, description: 'Only games finished at this time or later.' };

@ArgsType()
class VoidArgs extends RequestArgs {
  @Field(() => ID)
  id!: string;
}

@ArgsType()
class GiveArgs extends VoidArgs {
  @Field(() => ID, { nullable: true, description: "Null makes it a guest's game again." })
  person?: string | null;
}

@ArgsType()
class DisownArgs extends VoidArgs {
  @Field(() => Boolean, { defaultValue: true, description: 'False takes it back.' })
  disowned!: boolean;
}

async function statsOf(caller: Caller, filter: GameFilter): Promise<BowlerStats | null> {
  const found = await statistics(caller, filter);
  if (!found) return null;
  const { leaves, total, ...figures } = found;
  return Object.assign(new BowlerStats(), figures, {
    average: Math.floor(total / found.games),
    totalPins: total,
    allLeaves: leaves,
  });
}

@Resolver()
export class HistoryResolver {
  @Query(() => BowlingGameConnection, {
    description: 'Finished games, newest first. They outlive their lane.',
  })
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
  ): Promise<BowlingGameConnection> {
    caller.permit.toList('history');
    return connection(findGames(caller, { name, alley, since: from }, paging), viewGame);
  }

  @Query(() => BowlerStats, {
    nullable: true,
    description:
      "Over a bowler's games that count: not voided or disowned, traditional scoring, no no-tap. Null when there is none.",
  })
  @Cost(20_000)
  bowlerStats(
    @Arg('name', () => String) name: string,
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<BowlerStats | null> {
    caller.permit.toList('history');
    return statsOf(caller, { name, since: from });
  }

  @Query(() => [BowlingGame], {
    description: 'The best games that count, highest first, the earlier of two equal ones first.',
  })
  @ListSize('first')
  async highScores(
    @Arg('since', () => DateTime, since) from: Date | null | undefined,
    @Arg('first', () => Int, { defaultValue: 10 }) first: number,
    @Ctx() { caller }: Context,
  ): Promise<BowlingGame[]> {
    const today = from != null && from.getTime() >= caller.now() - longestDayMs;
    if (!today || !caller.permit.shows(pages.wall)) caller.permit.toList('history');
    return (await highScores(caller, from, pageSize(first))).map(viewGame);
  }

  @Mutation(() => BowlingGame, {
    description: 'Strikes a finished game from the statistics and the high scores.',
  })
  async voidGame(
    @Args(() => VoidArgs) { id, requestId }: VoidArgs,
    @Ctx() { caller }: Context,
  ): Promise<BowlingGame> {
    return viewGame(await changeGame(caller, id, { type: 'voidGame' }, requestId));
  }

  @Mutation(() => BowlingGame, {
    description: 'Says whose a finished game is. It keeps the name on its sheet.',
  })
  async giveGame(@Args(() => GiveArgs) args: GiveArgs, @Ctx() { caller }: Context): Promise<BowlingGame> {
    caller.permit.toRun();
    await namePeople(caller, [args]);
    const person = args.person ?? undefined;
    return viewGame(await changeGame(caller, args.id, { type: 'giveGame', person }, args.requestId));
  }

  @Mutation(() => BowlingGame, {
    description:
      "Says that someone else bowled a finished game in a person's name. It leaves their games, all statistics and the high scores, until that is taken back or giveGame says whose it is. It is for that person and the desk.",
  })
  async disownGame(
    @Args(() => DisownArgs) { id, disowned, requestId }: DisownArgs,
    @Ctx() { caller }: Context,
  ): Promise<BowlingGame> {
    return viewGame(await changeGame(caller, id, { type: 'disownGame', disowned }, requestId));
  }
}

@Resolver(() => PersonView)
export class BowlingPersonResolver {
  @FieldResolver(() => BowlerStats, {
    nullable: true,
    description: 'Over the games that were bowled as this person, and count. Null when there is none.',
  })
  @Cost(20_000)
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
  ): Promise<BowlingGameConnection> {
    caller.permit.toList({ person: ids[0] });
    return connection(findGames(caller, { people: ids, disowned, since: from }, paging), viewGame);
  }
}
