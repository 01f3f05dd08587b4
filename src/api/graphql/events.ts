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
import { orThrow } from '#contract/refusal.ts';
import type { Caller, Context } from '../caller.ts';
import { checkPosition, versionIn } from '../position.ts';
import type { GameEvent } from '../public-events.ts';
import { ListSize } from './cost.ts';
import { GameName } from './game-enum.ts';
import { live } from './live.ts';
import { pageSize } from '#database/row-pages.ts';
import { lastSeen } from './paging.ts';
import { DateTime, Json } from './scalars.ts';

@ObjectType('GameEvent', {
  simpleResolvers: true,
  description:
    'One change to a lane, match or arena. Each type and its data is documented, and stays compatible.',
})
class GameEventType implements GameEvent {
  @Field(() => Int, { description: '1, 2, 3 and so on, with no gap.' })
  version!: number;

  @Field(() => String, { description: 'Give the last one as resume, to go on from there.' })
  cursor!: string;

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

  @Field(() => Int, {
    defaultValue: 0,
    description: 'The last version that the client already has. One beyond the newest is STALE.',
  })
  after!: number;

  @Field(() => String, {
    nullable: true,
    description:
      'In place of after: the cursor of the last event that the client has. It is STALE where a restore has taken that event back.',
  })
  resume?: string | null;
}

@ArgsType()
class EventPageArgs extends EventsArgs {
  @Field(() => Int, { defaultValue: 100, description: 'How many to give, from 1 to 200.' })
  first!: number;
}

const lastVersion = (args: EventsArgs) => (args.resume == null ? lastSeen(args) : versionIn(args.resume));

/** For a caller who has been allowed to read these events. */
function checkCursor(args: EventsArgs, caller: Caller): Promise<void> {
  const kind = caller.kind(args.game);
  const id = orThrow(kind.streamId(args.id));
  return checkPosition(caller.asServer(), kind, id, lastVersion(args), args.resume ?? undefined);
}

@Resolver()
export class EventsResolver {
  @Query(() => [GameEventType], { description: 'What happened on one lane, match or arena, oldest first.' })
  @ListSize('first')
  async events(
    @Args(() => EventPageArgs) args: EventPageArgs,
    @Ctx() { caller }: Context,
  ): Promise<GameEvent[]> {
    const events = await caller.events(
      caller.kind(args.game),
      args.id,
      lastVersion(args),
      pageSize(args.first),
    );
    if (events.length === 0 || args.resume != null) await checkCursor(args, caller);
    return events;
  }

  @Subscription(() => GameEventType, {
    name: 'events',
    description: 'Every event after a version, in order and once: the stored ones, then each new one.',
    subscribe: live(async (args: EventsArgs, caller) => {
      const source = await caller.followEvents(caller.kind(args.game), args.id, lastVersion(args));
      await checkCursor(args, caller);
      return source;
    }),
  })
  eachEvent(@Root() event: GameEvent, @Args(() => EventsArgs) _args: EventsArgs): GameEvent {
    return event;
  }
}
