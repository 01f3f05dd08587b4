import { names, Table } from '#web/ui/table.tsx';
import { sum } from '../../league/rules/terms.ts';
import { figure, reports as r, t } from '../words.ts';

export const figureNames = ['visits', 'bowlers', 'frames', 'games', 'minutes'] as const;

export type FigureName = (typeof figureNames)[number];

export type Figures = Readonly<Record<FigureName, number>>;

export function Totals({ figures }: { figures: Figures }) {
  return (
    <dl class="report-totals">
      {figureNames.map((name) => (
        <div key={name} class="card">
          <dt class="muted">{r.figures[name]}</dt>
          <dd>{figure(figures[name])}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps<Row> {
  readonly label: string;
  readonly heading: string;
  readonly rows: readonly Row[];
  readonly nameOf: (row: Row) => string;
  /** It ends in a row of sums. */
  readonly summed?: boolean;
}

export function FiguresTable<Row extends Figures>({ label, heading, rows, nameOf, summed }: TableProps<Row>) {
  const columns = figureNames.map((name) => ({
    heading: r.figures[name],
    cell: (row: Row) => figure(row[name]),
  }));
  const totals = summed && (
    <tr>
      <th class="name main" scope="row">
        {t.total}
      </th>
      {figureNames.map((name) => (
        <td key={name} class="main">
          {figure(sum(rows, (row) => row[name]))}
        </td>
      ))}
    </tr>
  );
  return <Table {...{ label, rows, totals }} columns={[names(heading, nameOf), ...columns]} />;
}
