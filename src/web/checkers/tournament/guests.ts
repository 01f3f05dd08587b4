/**
 * Entrants as they are typed, or pasted from a list or a spreadsheet: "3. Jansen, Jan, 1650". A number before the
 * name is the list's own, and one of three or four digits after it is a rating.
 */
export function guestsIn(text: string): { name: string; rating: number | null }[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const bare = line.replace(/^\s*\d{1,3}(?:[.)]\s|[\t;,])/, '').replace(/^[\s;,]+|[\s;,]+$/g, '');
    const [, name = bare, rating] = /^(.+?)\s*[\t;,(]\s*(\d{3,4})\)?$/.exec(bare) ?? [];
    return bare
      ? { name: name.replace(/\s+/g, ' ').replace(/^"(.*)"$/, '$1'), rating: rating ? Number(rating) : null }
      : [];
  });
}
