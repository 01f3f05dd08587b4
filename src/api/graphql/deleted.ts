// A kind imports its table from here, and may be loaded without the server.
import 'reflect-metadata';
import { Arg, Args, Ctx, Field, ID, ObjectType, Query, Resolver } from 'type-graphql';
import type { Deletions } from '#contract/deletion.ts';
import type { Step, Typed } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { newestFirst, timeKey } from '#database/row-pages.ts';
import { defineTable, Removal } from '#database/table.ts';
import { splitStreamName, streamName } from '#engine/journal.ts';
import { needs, Needs } from '../access/needs.ts';
import { servedKind, type Context } from '../caller.ts';
import { GameName } from './game-enum.ts';
import { connection, connectionOf, PageArgs, type Paging } from './paging.ts';
import { DateTime } from './scalars.ts';

/** What can be restored. It is among the tables of each kind whose policy has `deletions`. */
export const deletedTable = (game: string) =>
  defineTable('Deletion', {
    shared: true,
    indexes: { byGame: { key: { game: 1, sortKey: 1 } } },
    order: newestFirst,
    rows({ id, before, after: { deleted } }: Step<Deletions, Typed>) {
      if (!before.deleted === !deleted) return [];
      const row = streamName(game, id);
      return [deleted ? { id: row, game, sortKey: timeKey(deleted.at, id) } : new Removal(row)];
    },
  });

@ObjectType('DeletedItem', {
  simpleResolvers: true,
  description: 'It can be restored until its id is used again.',
})
class Deleted {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => DateTime)
  deletedAt!: Date;
}

const DeletedConnection = connectionOf('DeletedItemConnection', () => Deleted);

@Resolver()
export class DeletedResolver {
  @Query(() => DeletedConnection, {
    description:
      'The leagues, tournaments or imported matches that can be restored, the last deleted first. It is for staff alone.',
  })
  @Needs(needs.staff)
  deletedItems(
    @Arg('game', () => GameName) game: string,
    @Arg('id', () => ID, { nullable: true, description: 'Only the one with this id.' })
    given: string | null | undefined,
    @Args(() => PageArgs) paging: Paging,
    @Ctx() { caller }: Context,
  ) {
    const { kind, policy } = servedKind(caller.node, game);
    const scope =
      given == null
        ? ({ index: 'byGame', where: { game } } as const)
        : { where: { id: streamName(game, orThrow(kind.streamId(given))) } };
    const page = deletedTable(game).page({ ...scope, ...paging });
    return connection(caller.query(page), async (row): Promise<Deleted | null> => {
      const { id, state } = await caller.read(kind, splitStreamName(row.id).id);
      const deleted = policy?.deletions?.(state).deleted;
      return deleted ? { id, name: deleted.name, deletedAt: new Date(deleted.at) } : null;
    });
  }
}
