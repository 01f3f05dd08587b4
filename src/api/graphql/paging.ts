import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { orThrow } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { field, parse, version, wholeNumber } from '#contract/fields.ts';

export const largestPage = 200;
const pageSizes = wholeNumber(1, largestPage);

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: 'How many to give, from 1 to 200.' })
  first!: number;

  @Field(() => String, { nullable: true, description: 'The endCursor of the page before.' })
  after?: string | null;
}

@ObjectType({ simpleResolvers: true })
export class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as after, for the next page.' })
  endCursor!: string | null;
}

export type Paging = Pick<PageArgs, 'first' | 'after'>;

export interface Page<T> {
  readonly nodes: T[];
  readonly pageInfo: PageInfo;
}

export function pageSize(first: number): number {
  return orThrow(parse(pageSizes, first, 'first'));
}

/** For what is numbered from 1, as events and results are: the last one that the client already has. */
export function lastSeen(args: { after: number }): number {
  return orThrow(parse(version, args.after, 'after'));
}

/** Rows in the order of a unique, indexed `sortKey`. */
interface Listing<Row> {
  /** The form of this list's sort keys. None starts with `$`, which Prisma would not take literally. */
  readonly keys: RegExp;
  /** Up to `take` rows from beyond the sort key `after`. */
  readonly find: (after: string | undefined, take: number) => Promise<Row[]>;
}

/** One page of rows, each made into a node. A row whose node is null has just left the list, or cannot be read. */
export async function page<Row extends { sortKey: string }, T>(
  { first, after }: Paging,
  listing: Listing<Row>,
  node: (row: Row) => T | null | Promise<T | null>,
): Promise<Page<T>> {
  const size = pageSize(first);
  const found = await listing.find(after == null ? undefined : readCursor(after, listing.keys), size + 1);
  const rows = found.slice(0, size);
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
  const last = rows.at(-1);
  return {
    nodes: nodes.filter((each) => each !== null),
    pageInfo: {
      hasNextPage: found.length > size,
      endCursor: last ? Buffer.from(last.sortKey).toString('base64url') : null,
    },
  };
}

function readCursor(cursor: string, keys: RegExp): string {
  const cursors = field('an endCursor of this list', () => {
    const key = Buffer.from(cursor, 'base64url').toString();
    return keys.test(key) ? key : undefined;
  });
  return orThrow(parse(cursors, cursor, 'after'));
}
