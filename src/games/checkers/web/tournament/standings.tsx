import type { TieBreak } from '#web/generated/graphql.ts';
import { names, Table, type Column, type Columns } from '#web/ui/table.tsx';
import { pointsText, tieBreakText } from './points.ts';
import { called, type Standing } from './view.ts';
import { n } from '../words.ts';

interface Props {
  readonly rows: readonly Standing[];
  readonly tieBreaks: readonly TieBreak[];
  /** Those of the cross table. */
  readonly columns?: readonly Column<Standing>[];
  readonly own?: number | undefined;
}

export function StandingsTable({ rows, tieBreaks, columns = [], own }: Props) {
  const all: Columns<Standing> = [
    { heading: '#', cell: ({ place }) => place },
    names(n.entrant, ({ entrant }) => [
      called(entrant),
      entrant.withdrawn && <small class="muted">{` ${n.withdrawn}`}</small>,
    ]),
    { heading: n.points, cell: ({ points }) => pointsText(points), main: true },
    ...tieBreaks.map((name, index) => ({
      heading: <abbr title={n.tieBreaks[name][1]}>{n.tieBreaks[name][0]}</abbr>,
      cell: (row: Standing) => tieBreakText(name, row.tieBreaks[index] ?? 0),
    })),
    columns.length > 0 && { heading: n.number, cell: ({ entrant }) => entrant.number, class: 'cross muted' },
    ...columns.map((column) => ({ ...column, class: 'cross' })),
  ];
  return (
    <Table class="standings" rows={rows} columns={all} isOwn={({ entrant }) => entrant.number === own} />
  );
}
