/** Three or four digits, as a spreadsheet may write them: 1650, "1,650", 1 650 or 1650.0. */
const figure = String.raw`"?(\d[., \u00a0\u202f]?\d{3}|\d{3})(?:\.0+)?"?`;
const ratingLast = new RegExp(String.raw`^(.+?)\s*[\t;,(]\s*${figure}\)?$`);
const ratingFirst = new RegExp(String.raw`^${figure}[\t;,]\s*(.+)$`);

/**
 * Entrants as they are typed, or pasted from a list or a spreadsheet: "3. Jansen, Jan, 1650". A number of up to three
 * digits before the name is the list's own.
 */
export function guestsIn(text: string): { name: string; rating: number | null }[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const bare = line.replace(/^\s*\d{1,3}(?:[.)]\s|[\t;,])/, '').replace(/^[\s;,]+|[\s;,]+$/g, '');
    const [, name = bare, rating] =
      ratingLast.exec(bare) ?? ratingLast.exec(bare.replace(ratingFirst, '$2\t$1')) ?? [];
    return bare
      ? {
          name: name.replace(/\s+/g, ' ').replace(/^"(.*)"$/, '$1'),
          rating: rating ? Number(rating.replace(/\D/g, '')) : null,
        }
      : [];
  });
}
