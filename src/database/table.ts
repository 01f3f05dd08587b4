import type { Index, Step, Table } from '#contract/kind.ts';
import { afterCursor, pageOf, pageSize, type Order, type Paging, type RowPage } from './row-pages.ts';
import type { Groupings, Model, Query, Row, Search, Selected, Where } from './row-reader.ts';

/** Takes the row with this id out of its table. */
export class Removal {
  constructor(readonly id: string) {}
}

interface Definition<M extends Model, IndexName extends string, State, Event> {
  readonly indexes: Readonly<Record<IndexName, Index>>;
  /** Of its pages. */
  readonly order: Order;
  readonly shared?: true;
  /** A row replaces any with its id. */
  readonly rows: (step: Step<State, Event>) => readonly (Row<M> | Removal)[];
}

/**
 * The one declaration of a table: its model, its indexes and how events fill it. Its methods make queries, which
 * `Caller.query` runs.
 */
export function defineTable<M extends Model, IndexName extends string, State, Event>(
  model: M,
  { indexes, order, rows, ...rest }: Definition<M, IndexName, State, Event>,
) {
  /** Left to itself, MongoDB may choose an index that reads far more. */
  type Scope = { readonly where?: Where<M>; readonly index?: IndexName | undefined };
  const hinted = <S extends Scope>({ index, ...scope }: S) => ({
    ...scope,
    hint: index && indexes[index].key,
  });

  const table: Table<State, Event> = {
    ...rest,
    model,
    indexes: Object.values(indexes),
    rows: (step) =>
      rows(step).map((row) => ({ table: model, id: row.id, row: row instanceof Removal ? null : row })),
  };
  return {
    ...table,

    /** The `first` rows beyond the cursor `after`, in the table's order. Throws `Refused` where either is wrong. */
    page<Field extends keyof Row<M> = never>(
      search: Scope & Paging & Pick<Search<M, Field>, 'select'>,
    ): Query<RowPage<Selected<M, Field>>> {
      const size = pageSize(search.first);
      const sortKey = afterCursor(search.after, order, search.where?.sortKey);
      const bounded = {
        where: { ...search.where, sortKey },
        sort: { sortKey: order.direction },
        limit: size + 1,
      };
      return async (reader) =>
        pageOf(await reader.find(model, { ...hinted(search), ...(bounded as Search<M, Field>) }), size);
    },

    /** For a list that has no pages. */
    find<Field extends keyof Row<M> = never>(
      search: Scope & Omit<Search<M, Field>, 'hint'>,
    ): Query<Selected<M, Field>[]> {
      return (reader) => reader.find<M, Field>(model, hinted(search));
    },

    /** Counting stops at `most`. */
    count(where: Where<M>, most: number): Query<number> {
      return (reader) => reader.count(model, where, most);
    },

    /** Has the database add the rows up in several ways, in one pass from the lowest sort key. */
    summarize<Groups>(
      scope: Scope,
      groupings: Groupings<Groups>,
    ): Query<{ [Name in keyof Groups]: Groups[Name][] }> {
      return (reader) => reader.summarize(model, hinted(scope), groupings);
    },
  };
}
