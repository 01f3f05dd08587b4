import { CsvError, parse } from 'csv-parse/sync';
import { Refused } from '#contract/refusal.ts';
import { inRow, refuse } from './refusals.ts';

/** One kind of file. Headings are as `plain` leaves them. */
export interface Layout {
  /** The column that a heading stands for, if it is one of the file's. */
  readonly columnOf: (heading: string) => string | undefined;
  /** Whether a row with these columns is the header. */
  readonly isHeader: (columns: readonly string[]) => boolean;
  /** Those of a header's columns that others make needless. */
  readonly spare: (columns: readonly string[]) => readonly string[];
  /** The columns that it needs, for a message. */
  readonly needs: string;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  /** By column. A column that the file lacks is undefined, and an empty cell is ''. */
  readonly cells: Readonly<Partial<Record<string, string>>>;
}

const delimiters = [',', ';', '\t'];
const rowsAboveHeader = 20;

/** Without case, accents, spaces or punctuation. */
export const plain = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace('#', 'number')
    .replace(/[^\p{Ll}\p{Lo}\d]/gu, '');

function records(text: string, delimiter: string): string[][] {
  const tolerant = { relax_column_count: true, relax_quotes: true, trim: true };
  return parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], ...tolerant });
}

/** The apostrophe is the one that keeps a name such as "=Ana" from being a formula. */
const tidy = (cell: string) => cell.trim().replace(/^'(?=[=+\-@＝＋－＠])/, '');

function columnsOf({ columnOf, spare }: Layout, record: readonly string[]) {
  const columns = record.map((heading) => columnOf(plain(heading)));
  const needless = spare(columns.filter((column) => column !== undefined));
  return columns.map((column) => (column && needless.includes(column) ? undefined : column));
}

const isHeader = (layout: Layout, record: readonly string[]) =>
  layout.isHeader(columnsOf(layout, record).filter((column) => column !== undefined));

/** The separator is the one under which there is a header. */
function split(text: string, layout: Layout): string[][] {
  const lines = text.split(/\r\n?|\n/, rowsAboveHeader + 1).map((line) => line.replaceAll('"', ''));
  const delimiter = delimiters.find((each) =>
    lines.some((line) => isHeader(layout, records(line, each)[0] ?? [])),
  );
  try {
    return delimiter ? records(text, delimiter) : [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw inRow(Number(error.records) + 1, refuse.openQuote());
  }
}

/**
 * The rows under a file's header, and as `ignored` the headings that stand for no column. A title above the header, empty
 * rows and the header repeated are passed over.
 */
export function readSheet(text: string, layout: Layout) {
  const all = split(text, layout);
  const top = all.findIndex((record) => isHeader(layout, record));
  const headings = all[top];
  if (!headings) throw new Refused(refuse.noHeader(layout.needs));
  const columns = columnsOf(layout, headings);
  const twin = headings.find((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (twin !== undefined) throw inRow(top + 1, refuse.columnTwice(twin));

  const rows = all.flatMap((record, index): Row[] => {
    const cells = record.map(tidy);
    if (index <= top || !cells.some(Boolean) || String(columnsOf(layout, cells)) === String(columns))
      return [];
    if (cells.slice(headings.length).some(Boolean)) throw inRow(index + 1, refuse.extraCells());
    const named = columns.flatMap((column, at) => (column ? [[column, cells[at] ?? ''] as const] : []));
    return [{ number: index + 1, cells: Object.fromEntries(named) }];
  });
  if (rows.length === 0) throw new Refused(refuse.noRows());
  return { rows, ignored: headings.filter((heading, at) => !columns[at] && heading.trim()).map(tidy) };
}
