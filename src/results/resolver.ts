import {
  Args,
  ArgsType,
  Ctx,
  Field,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { Context } from '../api/caller.ts';
import { ListSize } from '../api/graphql/cost.ts';
import { live } from '../api/graphql/live.ts';
import { lastSeen, pageSize } from '../api/graphql/paging.ts';
import { DateTime, Json } from '../api/graphql/scalars.ts';
import { allResults, feedKind } from './feed/kind.ts';
import { readResults, ResultSource, type ResultEvent } from './feed/read.ts';

@ObjectType('ResultEvent', {
  simpleResolvers: true,
  description: 'Something that has been decided, in any game.',
})
class ResultEventType implements ResultEvent {
  @Field(() => Int, { description: 'From 1, with no gap.' })
  number!: number;

  @Field(() => DateTime, { description: 'When it was decided.' })
  at!: Date;

  @Field(() => String, {
    description:
      'BowlingGameFinished, BowlingGameAmended, BowlingGameWithdrawn, MatchEnded or CharacterDied. Other games and later releases add their own.',
  })
  type!: string;

  @Field(() => Json)
  data!: object;
}

@ArgsType()
class ResultsArgs {
  @Field(() => Int, { defaultValue: 0, description: 'The last number that the client already has.' })
  after!: number;
}

@ArgsType()
class ResultPageArgs extends ResultsArgs {
  @Field(() => Int, { defaultValue: 100, description: 'How many to give, from 1 to 200.' })
  first!: number;
}

@Resolver()
export class ResultsResolver {
  @Query(() => [ResultEventType], {
    description: 'What has been decided anywhere on the server, oldest first.',
  })
  @ListSize('first')
  results(
    @Args(() => ResultPageArgs) args: ResultPageArgs,
    @Ctx() { caller }: Context,
  ): Promise<ResultEvent[]> {
    return caller.rows(
      'history',
      async () => (await readResults(caller.asServer(), lastSeen(args), pageSize(args.first))).results,
    );
  }

  @Subscription(() => ResultEventType, {
    name: 'results',
    description: 'Every result after that number, in order and once.',
    subscribe: live((args: ResultsArgs, caller) => {
      caller.permit.toList('history');
      return new ResultSource(caller.vouched().toFollow(feedKind, allResults), lastSeen(args));
    }),
  })
  eachResult(@Root() result: ResultEvent, @Args(() => ResultsArgs) _args: ResultsArgs): ResultEvent {
    return result;
  }
}
