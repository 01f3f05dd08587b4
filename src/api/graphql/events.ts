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
import { needs, Needs } from '../access/needs.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { hiddenEvents } from '../access/guards.ts';
import { placeOf, type Caller, type Context } from '../caller.ts';
import { EventSource } from '../live/event-source.ts';
import type { Followed } from '../live/stream-source.ts';
import { checkPosition, versionIn } from '../position.ts';
import { publicEvents, type GameEvent } from '../public-events.ts';
import { ListSize, type Sized } from './cost.ts';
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

/** Which of a stream's events the caller may see. An `after` of 0 means "from the start", which is where their view starts. */
async function visibleEvents(caller: Caller, args: EventsArgs) {
  const [place, after] = [placeOf(caller.node, args.game, args.id), lastVersion(args)];
  const followed = caller.follow(place.kind, place.id);
  const hiddenUpTo = hiddenEvents(caller.permit, place);
  if (!hiddenUpTo && !followed.guard) return { followed, from: after, upTo: Infinity };
  const { state, version } = await caller.read(place.kind, place.id);
  const hidden = hiddenUpTo?.(state) ?? 0;
  if (after === 0 || after >= hidden) return { followed, from: Math.max(after, hidden), upTo: version };
  const message = `Events up to version ${hidden} are of an earlier game, and need the operator key. Ask for those after ${hidden}.`;
  const code = caller.permit.lack ? 'UNAUTHENTICATED' : 'FORBIDDEN';
  throw new Refused(new Refusal(code, message, { reason: 'earlier-game', after: hidden }));
}

const checkCursor = ({ trusted }: Caller, { kind, id }: Followed<unknown>, args: EventsArgs) =>
  checkPosition(trusted, kind, id, lastVersion(args), args.resume ?? undefined);

/** Reads page after page. A large one counts as part of the result, so that it waits for room as a result does. */
async function readEvents(
  { caller, meter }: Context & Sized,
  followed: Followed<unknown>,
  from: number,
  count: number,
) {
  const { engine, kind, id } = followed;
  const events: GameEvent[] = [];
  for (let more = count > 0; more;) {
    const page = await engine.page(kind, id, from + events.length, count - events.length, caller.payer);
    if (page.cut && !(await meter.makeRoom(page.characters))) return [];
    events.push(...publicEvents(kind, page.events()));
    more = page.cut && events.length < count;
  }
  return events;
}

@Resolver()
export class EventsResolver {
  @Query(() => [GameEventType], { description: 'What happened on one lane, match or arena, oldest first.' })
  @ListSize('first')
  @Needs(needs.visitor)
  async events(
    @Args(() => EventPageArgs) args: EventPageArgs,
    @Ctx() context: Context & Sized,
  ): Promise<GameEvent[]> {
    const { caller } = context;
    const most = pageSize(args.first);
    const { followed, from, upTo } = await visibleEvents(caller, args);
    const events = await readEvents(context, followed, from, Math.min(most, upTo - from));
    if (events.length === 0 || args.resume != null) await checkCursor(caller, followed, args);
    return events;
  }

  @Subscription(() => GameEventType, {
    name: 'events',
    description: 'Every event after a version, in order and once: the stored ones, then each new one.',
    subscribe: live(async (args: EventsArgs, caller) => {
      const { followed, from } = await visibleEvents(caller, args);
      await checkCursor(caller, followed, args);
      return new EventSource(followed, from);
    }),
  })
  @Needs(needs.visitor)
  eachEvent(@Root() event: GameEvent, @Args(() => EventsArgs) _args: EventsArgs): GameEvent {
    return event;
  }
}
