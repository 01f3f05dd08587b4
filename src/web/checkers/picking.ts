import type { BoardMoveFragment as Move } from '../generated/graphql.ts';

/** A piece in hand, and the moves that it may still make. */
export interface Hand {
  readonly from: string;
  readonly moves: readonly Move[];
  /** The square pointed at last, where that fits several captures. */
  readonly asking?: string;
}

export const landings = (move: Move) => [...move.via, move.to];

export function pickUp(legal: readonly Move[], from: string): Hand | undefined {
  const moves = legal.filter((move) => move.from === from);
  return moves.length > 0 ? { from, moves } : undefined;
}

/**
 * What pointing at a square leads to. Any landing of a chain names it, so a player may point at its end or go
 * jump by jump, and a chain is never cut short unasked. Pointing at the same square again stops there.
 */
export function pointAt(
  legal: readonly Move[],
  hand: Hand | undefined,
  square: string,
): { hand?: Hand; play?: Move } {
  const through = hand?.moves.filter((move) => landings(move).includes(square)) ?? [];
  if (!hand || through.length === 0)
    return { hand: hand?.from === square ? undefined : pickUp(legal, square) };
  const fitting = hand.asking === square ? through.filter((move) => move.to === square) : through;
  return fitting.length === 1
    ? { play: fitting[0] }
    : { hand: { from: hand.from, moves: through, asking: square } };
}
