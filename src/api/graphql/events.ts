import {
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
import type { Context } from '../caller.ts';
import type { GameEvent } from '../public-events.ts';
import { ListSize } from './cost.ts';
import { GameName } from './game-enum.ts';
import { live } from './live.ts';
import { lastSeen, pageSize } from './paging.ts';
import { DateTime, Json } from './scalars.ts';

@ObjectType('GameEvent', {
  simpleResolvers: true,
  description:
    'One change to a lane, match or arena. Each type and its data is documented, and stays compatible.',
})
class GameEventType implements GameEvent {
  @Field(() => Int, { description: '1, 2, 3 and so on, with no gap.' })
  version!: number;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => String)
  type!: string;

  @Field(() => Json)
  data!: object;
}

@ArgsType()
class EventsArgs {
  @Field(() => GameName)
  game!: string;

  @Field(() => ID, { description: 'The lane, match or arena.' })
  id!: string;

  @Field(() => Int, { defaultValue: 0, description: 'The last version that the client already has.' })
  after!: number;
}

@ArgsType()
class EventPageArgs extends EventsArgs {
  @Field(() => Int, { defaultValue: 100, description: 'How many to give, from 1 to 200.' })
  first!: number;
}

@Resolver()
export class EventsResolver {
  @Query(() => [GameEventType], { description: 'What happened on one lane, match or arena, oldest first.' })
  @ListSize('first')
  events(@Args(() => EventPageArgs) args: EventPageArgs, @Ctx() { caller }: Context): Promise<GameEvent[]> {
    return caller.events(caller.kind(args.game), args.id, lastSeen(args), pageSize(args.first));
  }

  @Subscription(() => GameEventType, {
    name: 'events',
    description: 'Every event after a version, in order and once: the stored ones, then each new one.',
    subscribe: live((args: EventsArgs, caller) =>
      caller.followEvents(caller.kind(args.game), args.id, lastSeen(args)),
    ),
  })
  eachEvent(@Root() event: GameEvent, @Args(() => EventsArgs) _args: EventsArgs): GameEvent {
    return event;
  }
}
