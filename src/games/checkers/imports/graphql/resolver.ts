import { Arg, Args, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { connection, connectionOf, PageArgs, type Page, type Paging } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { MatchConnection, viewStored, type MatchView } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { matchTable, type Presence } from '../../match/match-table.ts';
import { importTable } from '../kind.ts';
import { countOf, knownImport } from '../undo.ts';

@ObjectType('Import', {
  description: 'One PDN file or text, with the games that it stored. Those that it skipped are not its.',
})
export class ImportView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => DateTime)
  readonly begunAt: Date;

  @Field(() => Int, { description: 'How many of its games are in the archive.' })
  readonly stored: number;

  @Field(() => Int, { description: 'How many undoImport has removed, which restoreImport brings back.' })
  readonly undone: number;

  constructor({ id, begunAt }: { id: string; begunAt: number }, stored: number, undone: number) {
    this.id = id;
    this.begunAt = new Date(begunAt);
    this.stored = stored;
    this.undone = undone;
  }

  @Field(() => MatchConnection, { description: 'The stored and the undone, the last imported first.' })
  @Cost(1000)
  matches(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context): Promise<Page<MatchView>> {
    const where = { import: this.id, status: { $in: ['FINISHED', 'UNDONE'] satisfies Presence[] } };
    return connection(
      caller.query(matchTable.page({ index: 'byImport', where, ...paging })),
      async ({ id }) => viewStored(await caller.read(matchKind, id)),
    );
  }
}

export async function viewImport(caller: Caller, given: string): Promise<ImportView> {
  const found = await knownImport(caller.trusted, given);
  const count = (status: Presence) => caller.query(countOf(found.id, status));
  return new ImportView(found, ...(await Promise.all([count('FINISHED'), count('UNDONE')])));
}

const ImportConnection = connectionOf('ImportConnection', () => ImportView);

@Resolver()
export class ImportResolver {
  @Query(() => ImportConnection, {
    description:
      'The PDN imports that have games to undo or restore, the latest first. It is for staff alone.',
  })
  @Cost(2000)
  @Needs(needs.staff)
  imports(@Args(() => PageArgs) paging: Paging, @Ctx() { caller }: Context): Promise<Page<ImportView>> {
    return connection(caller.query(importTable.page({ index: 'byTime', ...paging })), async ({ id }) => {
      const view = await viewImport(caller, id);
      return view.stored + view.undone > 0 ? view : null;
    });
  }

  @Query(() => ImportView, {
    nullable: true,
    description: 'Null for one that is unknown, or had no new game.',
  })
  @Cost(2000)
  @Needs(needs.staff)
  import(@Arg('id', () => ID) id: string, @Ctx() { caller }: Context): Promise<ImportView | undefined> {
    return unlessRefused(() => viewImport(caller, id), 'NOT_FOUND');
  }
}
