import { Arg, Args, Ctx, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { live } from '#api/graphql/live.ts';
import { connection, PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { ChangeSource, mostEvents, type Change } from '#api/live/change-source.ts';
import { StateSource } from '#api/live/state-source.ts';
import { arenaKind, arenaTable } from '../kind.ts';
import { runsArena } from '../policy.ts';
import { isInUse } from '../rules/arena.ts';
import type { Arena as State, Event } from '../rules/index.ts';
import { ArenaChange } from './change.ts';
import { arenaId } from './mutations.ts';
import { ArenaRestorable } from './restorable.ts';
import { ArenaConnection } from './results.ts';
import { Arena } from './views.ts';

const crowd = 12;

const isCrowded = ({ entities }: State) => entities.filter(({ kind }) => kind === 'character').length > crowd;

@Resolver()
export class ArenaResolver {
  @Query(() => Arena, { description: 'Every arena exists: one that was never used is empty, at version 0.' })
  @Needs(needs.visitor)
  async arena(@Arg('id', () => ID, arenaId) id: string, @Ctx() { caller }: Context): Promise<Arena> {
    return new Arena(await caller.read(arenaKind, id));
  }

  @Query(() => ArenaConnection, {
    description: 'The arenas that hold something or have rules, in natural order: 2 before 10.',
  })
  @Needs(needs.list('live'))
  arenas(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context): Promise<Page<Arena>> {
    return connection(caller.query(arenaTable.page({ index: 'byId', ...paging })), async ({ id }) => {
      const current = await caller.read(arenaKind, id);
      return isInUse(current.state) ? new Arena(current) : null;
    });
  }

  @Query(() => ArenaRestorable, { description: 'It is for staff, and a token that runs the whole arena.' })
  @Needs(runsArena)
  async arenaRestorable(
    @Arg('id', () => ID, arenaId) id: string,
    @Ctx() { caller }: Context,
  ): Promise<ArenaRestorable> {
    return new ArenaRestorable((await caller.read(arenaKind, id)).state);
  }

  @Subscription(() => Arena, {
    name: 'arena',
    description: 'The arena now, then after each change. A reader that falls behind skips to the newest.',
    subscribe: live(
      ({ id }: { id: string }, caller) =>
        new StateSource(caller.follow(arenaKind, id), (current) => new Arena(current)),
    ),
  })
  @Needs(needs.visitor)
  followArena(@Root() arena: Arena, @Arg('id', () => ID, arenaId) _id: string): Arena {
    return arena;
  }

  @Subscription(() => ArenaChange, {
    description: `The arena once, and then only what has changed. With more than ${crowd} characters, changes come together five times a second, and at once after a call on the same socket.`,
    subscribe: live(({ id, resume }: { id: string; resume?: string | null }, caller) =>
      ChangeSource.resuming(
        caller.follow(arenaKind, id),
        (change: Change<State, Event>) => new ArenaChange(change),
        resume,
        isCrowded,
      ),
    ),
  })
  @Needs(needs.visitor)
  arenaChanges(
    @Root() change: ArenaChange,
    @Arg('id', () => ID, arenaId) _id: string,
    @Arg('resume', () => String, {
      nullable: true,
      description: `The cursor of the last result that you applied. One result has what you missed, or the whole arena if that is more than ${mostEvents} events.`,
    })
    _resume: unknown,
  ): ArenaChange {
    return change;
  }
}
