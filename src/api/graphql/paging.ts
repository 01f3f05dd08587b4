import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { orThrow } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { parse, version } from '#contract/fields.ts';
import type { Paging, RowPage } from '#database/row-pages.ts';
import { ListSize } from './cost.ts';
import type { OutputClass } from './shape-types.ts';

export type { Paging };

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: 'How many to give, from 1 to 200.' })
  first!: number;

  @Field(() => String, { nullable: true, description: 'The endCursor of the page before.' })
  after?: string | null;
}

@ObjectType({ simpleResolvers: true })
class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as after, for the next page.' })
  endCursor!: string | null;
}

export interface Page<T> {
  readonly nodes: T[];
  readonly pageInfo: PageInfo;
}

/** The GraphQL type of a page of `node`. */
export function connectionOf(name: string, node: () => OutputClass): OutputClass {
  @ObjectType(name, { simpleResolvers: true })
  class Connection {
    @Field(() => [node()])
    @ListSize('first')
    nodes!: object[];

    @Field(() => PageInfo)
    pageInfo!: PageInfo;
  }
  return Connection;
}

/** For what is numbered from 1, as events and results are: the last one that the client already has. */
export function lastSeen(args: { after: number }): number {
  return orThrow(parse(version, args.after, 'after'));
}

/** A page of rows, each made into a node. A row whose node is null has just left the list, or cannot be read. */
export async function connection<Row, T>(
  page: Promise<RowPage<Row>>,
  node: (row: Row) => T | null | Promise<T | null>,
): Promise<Page<T>> {
  const { rows, endCursor = null, next } = await page;
  const nodes = await Promise.all(
    rows.map(async (row) => {
      try {
        return await node(row);
      } catch (error) {
        if (error instanceof Unreadable) return null;
        throw error;
      }
    }),
  );
  return {
    nodes: nodes.filter((each) => each !== null),
    pageInfo: { hasNextPage: next !== undefined, endCursor },
  };
}
