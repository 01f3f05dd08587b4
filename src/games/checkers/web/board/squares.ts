import type { Square } from '../../match/rules/board.ts';
import type { Side } from '../../match/rules/side.ts';
import { variants, type VariantName } from '../../match/rules/variant.ts';

/** The dark squares in reading order, placed as the viewer sees them, with `bottom` nearest. */
export function squaresOf(name: VariantName, bottom: Side): readonly Square[] {
  const { squares, size } = variants[name].board;
  if (bottom === variants[name].bottom) return squares;
  return squares
    .map((each) => ({ ...each, row: size - 1 - each.row, column: size - 1 - each.column }))
    .reverse();
}
