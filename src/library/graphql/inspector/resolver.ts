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
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { lastSeen, PageArgs } from '#api/graphql/paging.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import { StreamSource } from '#api/live/stream-source.ts';
import { parse, quote, version as anyVersion } from '#contract/fields.ts';
import { bad, orThrow } from '#contract/refusal.ts';
import { shapeOf } from '#contract/shape.ts';
import { pageSize } from '#database/row-pages.ts';
import type { GameKind } from '../../game/kind.ts';
import type { State } from '../../game/state.ts';
import { loadedKinds } from '../../game/loaded.ts';
import { storedEvent } from './events.ts';
import { inspect } from './inspection.ts';
import { recordsOf } from './records.ts';
import { GameCommand, GameInspection, GameRecordConnection, GameStoredEvent } from './types.ts';

const kindCalled = ({ node }: Caller, game: string): GameKind =>
  orThrow<GameKind>(
    loadedKinds(node).find(({ name }) => name === game) ??
      bad('game', 'not-loaded').saying(`This server has no developer's game called ${quote(game)}.`),
  );

@ArgsType()
class RecordsArgs extends PageArgs {
  @Field(() => Boolean, {
    defaultValue: false,
    description: 'In the order of their ids, with any from before the game had tables.',
  })
  byId!: boolean;
}

@ArgsType()
class OneGameArgs {
  @Field(() => ID)
  id!: string;
}

@ArgsType()
class VersionArgs extends OneGameArgs {
  @Field(() => Int, { nullable: true, description: 'Left out, it is the newest.' })
  version?: number | null;
}

@ArgsType()
class StoredEventsArgs extends OneGameArgs {
  @Field(() => Int, { defaultValue: 0, description: 'The version before the first to give.' })
  after!: number;

  @Field(() => Int, { defaultValue: 50, description: 'How many to give, from 1 to 200.' })
  first!: number;
}

@ArgsType()
class FollowArgs extends OneGameArgs {
  @Field(() => String)
  game!: string;
}

@ObjectType({ description: "All that is stored of a developer's game, secrets included." })
class GameInspector {
  constructor(private readonly kind: GameKind) {}

  @Field(() => Boolean)
  hasTable(): boolean {
    return this.kind.game.table !== undefined;
  }

  @Field(() => Boolean)
  hasBot(): boolean {
    return this.kind.game.bot !== undefined;
  }

  @Field(() => [GameCommand])
  @ListSize(50)
  commands(): GameCommand[] {
    return Object.entries(this.kind.game.commands).map(([name, own]) => ({
      name,
      schema: shapeOf(own, 'input'),
    }));
  }

  @Field(() => GameRecordConnection, {
    description: 'Every stored game. Tables come newest first, and other games in the order of their ids.',
  })
  @Cost(10_000)
  games(@Args(() => RecordsArgs) { first, after, byId }: RecordsArgs, @Ctx() { caller }: Context) {
    return recordsOf(this.kind, caller, { first, after }, byId);
  }

  @Field(() => GameInspection)
  @Cost(10_000)
  game(@Args(() => VersionArgs) { id, version }: VersionArgs, @Ctx() { caller }: Context) {
    const wanted = version == null ? undefined : orThrow(parse(anyVersion, version, 'version'));
    return inspect(caller.trusted, this.kind, orThrow(this.kind.streamId(id)), wanted);
  }

  @Field(() => [GameStoredEvent], { description: 'Oldest first.' })
  @ListSize('first')
  @Cost(10_000)
  async events(@Args(() => StoredEventsArgs) args: StoredEventsArgs, @Ctx() { caller }: Context) {
    const { stored } = caller.trusted.powers.engine;
    const [id, after, count] = [orThrow(this.kind.streamId(args.id)), lastSeen(args), pageSize(args.first)];
    return (await caller.query(() => stored.entries(this.kind.name, id, after, count))).map(storedEvent);
  }
}

/** Unlike a game's own subscription, it runs no `show`, and goes on where the stream has stopped. */
class VersionSource extends StreamSource<State> implements Source<number> {
  readonly restartable = true;

  next(cursor: number | undefined): Delivery<number> | undefined {
    const version = this.watch?.unreadable()?.version ?? this.watch?.head().version;
    if (version === undefined || version === cursor) return undefined;
    return { values: [version], cursor: version, key: String(version) };
  }
}

@Resolver()
export class InspectorResolver {
  @Query(() => GameInspector, { description: 'What the inspector shows. It is for the operator alone.' })
  @Needs(needs.operator)
  inspectGame(@Arg('game', () => String) game: string, @Ctx() { caller }: Context): GameInspector {
    return new GameInspector(kindCalled(caller, game));
  }

  @Subscription(() => Int, {
    description: "For the inspector: a stored game's version now, and then after each change.",
    subscribe: live(
      ({ game, id }: FollowArgs, caller) => new VersionSource(caller.follow(kindCalled(caller, game), id)),
    ),
  })
  @Needs(needs.operator)
  inspectedVersion(@Root() version: number, @Args(() => FollowArgs) _args: FollowArgs): number {
    return version;
  }
}
