import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { lastSeen } from '#api/graphql/paging.ts';
import { DateTime, Json } from '#api/graphql/scalars.ts';
import { pageSize } from '#database/row-pages.ts';
import { orThrow } from '#contract/refusal.ts';
import { parse } from '#contract/fields.ts';
import { allResults, feedKind } from './feed/kind.ts';
import { checkReader, numberInId, readResults, ResultSource, type ResultEvent } from './feed/read.ts';

@ObjectType('ResultEvent', {
  simpleResolvers: true,
  description: 'Something that has been decided, in any game.',
})
class ResultEventType implements ResultEvent {
  @Field(() => ID, {
    description: 'No other result ever has it, even after a restore. Give the last one as afterId.',
  })
  id!: string;

  @Field(() => Int, {
    description: 'From 1, with no gap. After a restore, the numbers go on from those of the backup.',
  })
  number!: number;

  @Field(() => DateTime, { description: 'When it was decided.' })
  at!: Date;

  @Field(() => String, {
    description:
      "Such as BowlingGameFinished, VisitEnded, MatchEnded, TableEnded or CharacterDied. Developers' games and later releases add their own.",
  })
  type!: string;

  @Field(() => Json)
  data!: object;
}

@ArgsType()
class ResultsArgs {
  @Field(() => Int, {
    defaultValue: 0,
    description:
      'The last number that the client already has. One beyond the newest is STALE, with the newest in details.head.',
  })
  after!: number;

  @Field(() => ID, {
    nullable: true,
    description:
      'In place of after: the id of the last result that the client has. It is STALE where a restore has taken that result back.',
  })
  afterId?: string | null;
}

/** The number of the last result that the caller has, which this feed has too. */
async function lastResult(args: ResultsArgs, caller: Caller): Promise<number> {
  const id = args.afterId ?? undefined;
  const after = id === undefined ? lastSeen(args) : orThrow(parse(numberInId, id, 'afterId'));
  await checkReader(caller.trusted, after, id);
  return after;
}

@Resolver()
export class ResultsResolver {
  @Query(() => [ResultEventType], {
    description: 'What has been decided anywhere on the server, oldest first.',
  })
  @ListSize('first')
  @Needs(needs.list('history'))
  results(
    @Args(() => ResultsArgs) args: ResultsArgs,
    @Arg('first', () => Int, { defaultValue: 100, description: 'How many to give, from 1 to 200.' })
    first: number,
    @Ctx() { caller }: Context,
  ): Promise<ResultEvent[]> {
    return caller.query(
      async () =>
        (await readResults(caller.trusted, await lastResult(args, caller), pageSize(first))).results,
    );
  }

  @Subscription(() => ResultEventType, {
    name: 'results',
    description:
      'Every result after that one, in order and once. A new one comes about a quarter of a second after it is decided.',
    subscribe: live(async (args: ResultsArgs, caller) => {
      return new ResultSource(
        {
          engine: caller.trusted.powers.engine,
          kind: feedKind,
          id: allResults,
          guard: undefined,
          audience: '',
        },
        await lastResult(args, caller),
      );
    }),
  })
  @Needs(needs.list('history'))
  eachResult(@Root() result: ResultEvent, @Args(() => ResultsArgs) _args: ResultsArgs): ResultEvent {
    return result;
  }
}
