import { stringify } from 'csv-stringify/sync';
import { field, optional } from '#contract/fields.ts';
import type { Pause } from '../slices.ts';
import { attachment } from './download.ts';

/** The parameter that chooses what goes between columns. Where the decimal mark is a comma, spreadsheets expect semicolons. */
export const separator = optional(
  field('"comma" or "semicolon"', (value) =>
    value === 'comma' ? ',' : value === 'semicolon' ? ';' : undefined,
  ),
);

/** Rows for a spreadsheet, in which text that looks like a formula stays text. */
export const csvRows = (rows: unknown[][], delimiter = ',') =>
  stringify(rows, {
    delimiter,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[,;]/,
    cast: {
      number: (value) => ({
        value: delimiter === ';' ? String(value).replace('.', ',') : String(value),
        quoted_match: [],
      }),
    },
  });

/** Without the byte-order mark, Excel reads accents as Windows-1252. */
export const csvHeader = (columns: string[], delimiter?: string) => `\ufeff${csvRows([columns], delimiter)}`;

/** A header and its rows. */
export type Table = [string[], ...unknown[][]];

/** The parts have the same header, and each is made when the one before it has been sent. */
export function csvFile(name: string, parts: Iterable<Table>, delimiter?: string, pause?: Pause) {
  async function* chunks() {
    let headed = false;
    for (const [columns, ...rows] of parts) {
      yield (headed ? '' : csvHeader(columns, delimiter)) + csvRows(rows, delimiter);
      headed = true;
      await pause?.();
    }
  }
  return { headers: attachment(`${name}.csv`, 'text/csv'), chunks: chunks() };
}
