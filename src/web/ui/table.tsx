import type { ComponentChild, ComponentChildren } from 'preact';

export interface Column<Row> {
  readonly heading?: ComponentChild;
  readonly cell: (row: Row, index: number) => ComponentChild;
  /** Such as `name`, or `wide` for one that a phone leaves out. */
  readonly class?: string | undefined;
  /** Its cells head their rows. */
  readonly heads?: true;
  /** Its figures stand out. */
  readonly main?: true;
}

/** A column that is not to be shown is falsy. */
export type Columns<Row> = readonly (Column<Row> | false | null | undefined)[];

interface Props<Row> {
  readonly class?: string;
  readonly label?: string;
  readonly rows: readonly Row[];
  readonly columns: Columns<Row>;
  /** For rows that have links and may change places, so that the focus goes with them. */
  readonly keyOf?: (row: Row) => string | number;
  readonly isOwn?: (row: Row) => boolean;
  /** Rows below the others. */
  readonly children?: ComponentChildren;
  readonly totals?: ComponentChildren;
}

/** A column with the name that each row goes by. */
export const names = <Row,>(heading: ComponentChild, cell: Column<Row>['cell']): Column<Row> => ({
  heading,
  cell,
  class: 'name',
  heads: true,
});

export function Table<Row>({
  class: kind = '',
  label,
  rows,
  keyOf,
  isOwn,
  children,
  totals,
  ...props
}: Props<Row>) {
  const columns = props.columns.flatMap((column) => column || []);
  return (
    <table class={`figures ${kind}`} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ heading, class: own }) =>
            heading === undefined ? <td class={own} /> : <th class={own}>{heading}</th>,
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index} data-own={isOwn?.(row) || undefined}>
            {columns.map(({ cell, class: own, heads, main }) =>
              heads ? (
                <th class={own} scope="row">
                  {cell(row, index)}
                </th>
              ) : (
                <td class={main ? `main ${own ?? ''}` : own}>{cell(row, index)}</td>
              ),
            )}
          </tr>
        ))}
        {children}
      </tbody>
      {totals && <tbody class="totals">{totals}</tbody>}
    </table>
  );
}
