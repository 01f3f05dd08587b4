import { plain } from '#contract/plain-words.ts';

interface Guest {
  readonly name: string;
  readonly rating: number | null;
}

/** A cell with the separator before it. Two spaces part aligned columns, and brackets hold a rating. */
const cells =
  /([\t;,|]| {2,}|^|(?=\())[ \u00a0]*("(?:[^"]|"")*"|\([^)]*\)|(?:[^\t;,|( ]| (?! )|\((?![^)]*\)))*)/g;
/** Three or four digits, as a spreadsheet may write them: 1650, "1,650", 1 650 or 1650.0. */
const figure = /^(\d[., \u00a0\u202f]?\d{3}|\d{3})(?:[.,]0{1,2})?$/;
const unrated = /^([-–—?*]+|0+|n\/?[ar]|unr\.?|unrated|none|s\/r|sem rating)$/i;
/** A bullet, a list's own number of up to three digits, or both. */
const marker = /^\s*(?:[-–—*•◦▪·‣]\s*)?(?:\d{1,3}(?:[.)º°]\s|\s[-–]\s|[\t;,|]|\s+(?=\D))\s*)?/;
/** What ends a name that has only one space after it. Three digits may be part of one, as in Agent 007. */
const trailing = /^(.+?)(?:\s*[-–—:])?\s+([12]\d{3}|[-–—]+|unr\.?|unrated|sem rating)$/i;
const titleOrCountry = /^[A-Z]{2,3}$/;

const headings = {
  name: /^((player|full|first)?name|player|nome(completo)?|jogadora?|atleta|participante|naam)$/,
  last: /^(lastname|surname|sobrenome)$/,
  rating: /^(rtg[in]?|rating|elo)$/,
};

const unquoted = (cell: string) =>
  cell
    .replace(/^"([^]*)"$/, '$1')
    .replace(/""/g, '"')
    .replace(/\s+/g, ' ')
    .trim();

const ratingIn = (cell = '') => Number(figure.exec(cell)?.[1]?.replace(/\D/g, '')) || null;

/** A line on its own: the name is its words up to the rating, less any title or country in a column of its own. */
function guestIn(line: string): Guest {
  const parts = Array.from(line.replace(marker, '').matchAll(cells), ([, before, cell = '']) => {
    const text = unquoted(cell);
    return { joint: before === ',' ? ', ' : ' ', text, value: text.replace(/^\((.*)\)$/, '$1') };
  }).filter(({ text }) => text);
  const isRating = ({ value }: { value: string }) => figure.test(value) || unrated.test(value);
  const from = parts.findIndex((part) => !isRating(part));
  const to = parts.findIndex((part, index) => index > from && isRating(part));
  const all = from < 0 ? [] : parts.slice(from, to < 0 ? undefined : to);
  const words = all.filter(({ text }) => !titleOrCountry.test(text) && !/^\d{5,}$/.test(text));
  const name = (words.length > 0 ? words : all)
    .map(({ joint, text }, index) => (index > 0 ? joint : '') + text)
    .join('');
  const given = parts[to] ?? parts.find(isRating);
  const [, bare = name, rating] = (given ? null : trailing.exec(name)) ?? [];
  return { name: bare, rating: ratingIn(given?.value ?? rating) };
}

function columnsIn(line: string, separator: string): string[] {
  const column = new RegExp(`[${separator}] *("(?:[^"]|"")*"|[^${separator}]*)`, 'g');
  return Array.from((separator + line).matchAll(column), ([, cell = '']) => unquoted(cell));
}

/** How to read the lines under this one, if it is a header. */
function headerIn(line: string): ((row: string) => Guest) | undefined {
  const columnOf = (all: readonly string[], heading: RegExp) =>
    all.findIndex((each) => heading.test(plain(each).replace(/[^a-z]/g, '')));
  for (const separator of ['\t', ';', ',', '|']) {
    const all = columnsIn(line, separator);
    const [name = -1, last = -1, rating = -1] = Object.values(headings).map((each) => columnOf(all, each));
    if (name < 0 || all.length < 2) continue;
    return (row) => {
      const own = columnsIn(row, separator);
      // A line that was typed under the table does not have its columns.
      if (own.length === 1 || (separator === ',' && own.length > all.length)) return guestIn(row);
      return { name: `${own[name] ?? ''} ${own[last] ?? ''}`.trim(), rating: ratingIn(own[rating]) };
    };
  }
  return columnOf(line.split(/ {2,}/), headings.name) < 0 ? undefined : guestIn;
}

/**
 * Entrants as they are typed, or pasted from a list, a spreadsheet or a tournament's site: "3. Jansen, Jan, 1650". What stands
 * above a header is a title.
 */
export function guestsIn(text: string): Guest[] {
  const lines = text.replace('\ufeff', '').split(/[\r\n]+/);
  const readers = lines.map(headerIn);
  const top = readers.findIndex(Boolean);
  return lines
    .filter((_, index) => index > top && !readers[index])
    .map((line) => (readers[top] ?? guestIn)(line))
    .filter(({ name }) => /[^-–—=:_`\s]/.test(name));
}
