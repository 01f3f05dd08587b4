import type { TieBreak } from '#web/generated/graphql.ts';
import { pointsText, tieBreakText } from './points.ts';
import type { Standing } from './view.ts';
import { n } from '../words.ts';

/** One column of the cross table. */
export interface Column {
  readonly heading: string | number;
  readonly cell: (row: Standing) => string;
}

interface Props {
  readonly rows: readonly Standing[];
  readonly tieBreaks: readonly TieBreak[];
  readonly columns?: readonly Column[];
  readonly own?: number | undefined;
}

export function StandingsTable({ rows, tieBreaks, columns = [], own }: Props) {
  return (
    <table class="figures standings">
      <thead>
        <tr>
          <th>#</th>
          <th class="name">{n.entrant}</th>
          <th>{n.points}</th>
          {tieBreaks.map((name) => (
            <th key={name}>
              <abbr title={n.tieBreaks[name][1]}>{n.tieBreaks[name][0]}</abbr>
            </th>
          ))}
          {columns.length > 0 && <th class="cross">{n.number}</th>}
          {columns.map(({ heading }) => (
            <th key={heading} class="cross">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { number, name, withdrawn } = row.entrant;
          return (
            <tr key={number} data-own={number === own || undefined}>
              <td>{row.place}</td>
              <th class="name" scope="row">
                {name}
                {withdrawn && <small class="muted">{` ${n.withdrawn}`}</small>}
              </th>
              <td class="main">{pointsText(row.points)}</td>
              {tieBreaks.map((each, index) => (
                <td key={each}>{tieBreakText(each, row.tieBreaks[index] ?? 0)}</td>
              ))}
              {columns.length > 0 && <td class="cross muted">{number}</td>}
              {columns.map(({ heading, cell }) => (
                <td key={heading} class="cross">
                  {cell(row)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
