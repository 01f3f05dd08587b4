import { longestName } from '#contract/names.ts';

export const betweenNotes = '; ';

/** Merges join notes, so each record makes room for one. */
export const roomFor = (records: number) =>
  records * (longestName + betweenNotes.length) - betweenNotes.length;

/** Where a note says this, alone or beside those that merges added. It is -1 where it does not. */
export const placeIn = (note: string | undefined, part: string) =>
  `${betweenNotes}${note ?? ''}${betweenNotes}`.indexOf(betweenNotes + part + betweenNotes);

export function without(note: string | undefined, part: string | undefined): string | undefined {
  if (note === undefined || part === undefined) return note;
  const rest = (betweenNotes + note + betweenNotes)
    .split(betweenNotes + part + betweenNotes)
    .join(betweenNotes);
  return rest.slice(betweenNotes.length, -betweenNotes.length) || undefined;
}
