import type { Side, Variant } from '#web/generated/graphql.ts';
import { sizeOf, usualBottom } from '../variants.ts';

/** A dark square, placed as the viewer sees it, from 0 at the top left. */
export interface Square {
  readonly name: string;
  readonly row: number;
  readonly column: number;
}

function squareName(variant: Variant, row: number, column: number, index: number): string {
  const letters = 'abcdefgh';
  switch (variant) {
    case 'HOUSE':
      return `${letters.charAt(7 - row)}${column + 1}`;
    case 'BRAZILIAN':
    case 'RUSSIAN':
      return `${letters.charAt(column)}${8 - row}`;
    case 'ENGLISH':
    case 'INTERNATIONAL':
      return String(index + 1);
  }
}

/** The dark squares in reading order, with `bottom` nearest to the viewer. */
export function squaresOf(variant: Variant, bottom: Side): Square[] {
  const size = sizeOf(variant);
  const squares = Array.from({ length: (size * size) / 2 }, (_, index) => {
    const row = Math.floor((2 * index) / size);
    const column = ((2 * index) % size) + 1 - (row % 2);
    return { name: squareName(variant, row, column, index), row, column };
  });
  if (bottom === usualBottom(variant)) return squares;
  return squares
    .map(({ name, row, column }) => ({ name, row: size - 1 - row, column: size - 1 - column }))
    .reverse();
}
