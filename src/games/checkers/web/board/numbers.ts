import type { Side } from '../../match/rules/side.ts';
import { variants, type VariantName } from '../../match/rules/variant.ts';

/** The number of the move that is played at a ply, from 1. Both sides' moves in a turn have the same. */
export const moveNumber = (variant: VariantName, ply: number, side: Side) =>
  side === variants[variant].first ? Math.floor(ply / 2) + 1 : Math.ceil(ply / 2);

/** As a record has it: `7.` before the opening side's move, and `7...` before the other's. */
export const numberBefore = (variant: VariantName, ply: number, side: Side) =>
  `${moveNumber(variant, ply, side)}${side === variants[variant].first ? '.' : '...'}`;

/** A move within a line needs a number where it opens a turn, or where nothing comes just before it. */
export const numberInLine = (variant: VariantName, ply: number, side: Side, isFirst: boolean) =>
  isFirst || side === variants[variant].first ? `${numberBefore(variant, ply, side)} ` : '';
