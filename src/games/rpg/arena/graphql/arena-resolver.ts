import { Args, Ctx, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { ChangeSource, type Change } from '#api/live/change-source.ts';
import { arenaKind, arenaTable } from '../kind.ts';
import { isInUse } from '../rules/arena.ts';
import type { Arena as State, Event } from '../rules/index.ts';
import {
  ChangesArgs,
  CreateCharacterArgs,
  CreateThingArgs,
  InArenaArgs,
  RemoveArgs,
  WhichArenaArgs,
} from './args.ts';
import { ArenaChange } from './change.ts';
import { ArenaConnection } from './results.ts';
import { characterOf, targetOf } from './subject.ts';
import { Arena, Character, Thing, type Target } from './views.ts';

/** Looking at arenas, filling them and emptying them. */
@Resolver()
export class ArenaResolver {
  @Query(() => Arena, { description: 'Every arena exists: one that was never used is empty, at version 0.' })
  async arena(
    @Args(() => WhichArenaArgs) { id }: WhichArenaArgs,
    @Ctx() { caller }: Context,
  ): Promise<Arena> {
    return new Arena(await caller.read(arenaKind, id));
  }

  @Query(() => ArenaConnection, {
    description: 'The arenas that hold something or have rules, in natural order: 2 before 10.',
  })
  arenas(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context): Promise<Page<Arena>> {
    caller.permit.toList('live');
    return connection(caller.query(arenaTable.page({ index: 'byId', ...paging })), async ({ id }) => {
      const current = await caller.read(arenaKind, id);
      return isInUse(current.state) ? new Arena(current) : null;
    });
  }

  @Subscription(() => Arena, {
    name: 'arena',
    description: 'The arena now, then after each change. A reader that falls behind skips to the newest.',
    subscribe: live(({ id }: WhichArenaArgs, caller) =>
      caller.follow(arenaKind, id, (current) => new Arena(current)),
    ),
  })
  followArena(@Root() arena: Arena, @Args(() => WhichArenaArgs) _args: WhichArenaArgs): Arena {
    return arena;
  }

  @Subscription(() => ArenaChange, {
    description: 'The arena once, and then only what has changed. It is the one for a crowd.',
    subscribe: live(({ id, resume }: ChangesArgs, caller) =>
      ChangeSource.resuming(
        caller.toFollow(arenaKind, id),
        (change: Change<State, Event>) => new ArenaChange(change),
        resume,
      ),
    ),
  })
  arenaChanges(@Root() change: ArenaChange, @Args(() => ChangesArgs) _args: ChangesArgs): ArenaChange {
    return change;
  }

  @Mutation(() => Character, { description: 'Adds a character: alive, with 1,000 health and in no guild.' })
  async createCharacter(
    @Args(() => CreateCharacterArgs) { arena, requestId, ...args }: CreateCharacterArgs,
    @Ctx() { caller }: Context,
  ): Promise<Character> {
    return characterOf(
      await caller.execute(arenaKind, arena, { type: 'createCharacter', ...args }, requestId),
    );
  }

  @Mutation(() => Thing, { description: 'Adds a thing, which can be attacked and does nothing itself.' })
  async createThing(
    @Args(() => CreateThingArgs) { arena, requestId, ...args }: CreateThingArgs,
    @Ctx() { caller }: Context,
  ): Promise<Target> {
    return targetOf(await caller.execute(arenaKind, arena, { type: 'createThing', ...args }, requestId));
  }

  @Mutation(() => Arena, { description: 'Removes one character or thing, and frees its key.' })
  async removeFromArena(
    @Args(() => RemoveArgs) { arena, requestId, id }: RemoveArgs,
    @Ctx() { caller }: Context,
  ): Promise<Arena> {
    return new Arena(await caller.execute(arenaKind, arena, { type: 'removeFromArena', id }, requestId));
  }

  @Mutation(() => Arena, { description: 'Removes every character and thing. The rules stay.' })
  async clearArena(
    @Args(() => InArenaArgs) { arena, requestId }: InArenaArgs,
    @Ctx() { caller }: Context,
  ): Promise<Arena> {
    return new Arena(await caller.execute(arenaKind, arena, { type: 'clearArena' }, requestId));
  }
}
