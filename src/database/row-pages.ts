import { field, parse, wholeNumber } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import type { Bounds } from './row-reader.ts';

/** Pages follow a unique, indexed `sortKey`, up or down. A cursor is a sort key in base64url. */
export interface Order {
  readonly direction: 1 | -1;
  /** The form of the sort keys. A cursor of any other form is refused. */
  readonly keys: RegExp;
}

/** For sort keys that `naturalKey` makes. */
export const naturalOrder: Order = { direction: 1, keys: /^[\w-]+ [\w-]+$/ };
/** For sort keys that `timeKey` makes. */
export const newestFirst: Order = { direction: -1, keys: /^\d{15} [\w-]{1,64}$/ };
export const newestUuidFirst: Order = { direction: -1, keys: /^\d{15} [\da-f-]{36}$/ };

/** With no id, it sorts before every key of that time or later. */
export const timeKey = (at: number, id = '') => `${String(Math.max(0, at)).padStart(15, '0')} ${id}`;

export interface Paging {
  readonly first: number;
  readonly after?: string | null | undefined;
}

export interface RowPage<Row> {
  readonly rows: Row[];
  readonly endCursor: string | undefined;
  /** The `endCursor`, where more rows follow. */
  readonly next: string | undefined;
}

export const largestPage = 200;
const pageSizes = wholeNumber(1, largestPage);

export const pageSize = (first: number) => orThrow(parse(pageSizes, first, 'first'));

/** Narrows a search's own bounds on the sort key to what lies beyond a cursor. */
export function afterCursor(cursor: Paging['after'], { direction, keys }: Order, bounds?: Bounds<string>) {
  if (cursor == null) return bounds;
  const cursors = field('an endCursor of this list', () => {
    const key = Buffer.from(cursor, 'base64url').toString();
    return keys.test(key) ? key : undefined;
  });
  const key = orThrow(parse(cursors, cursor, 'after'));
  const { $gt = key, $lt = key } = bounds ?? {};
  return {
    ...bounds,
    ...(direction === 1 ? { $gt: key > $gt ? key : $gt } : { $lt: key < $lt ? key : $lt }),
  };
}

/** `found` has one row more than `size` where another page follows. */
export function pageOf<Row extends { sortKey: string }>(found: Row[], size: number): RowPage<Row> {
  const rows = found.slice(0, size);
  const last = rows.at(-1);
  const endCursor = last && Buffer.from(last.sortKey).toString('base64url');
  return { rows, endCursor, next: found.length > size ? endCursor : undefined };
}

/** The rows of one page after another. Each page is read when it is asked for. */
export async function* everyPage<Row>(
  read: (after: Paging['after']) => Promise<RowPage<Row>>,
  after?: Paging['after'],
): AsyncGenerator<Row[]> {
  do {
    const { rows, next } = await read(after);
    yield rows;
    after = next;
  } while (after !== undefined);
}
