import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import type { Side } from '../../match/rules/side.ts';
import { winningScore } from './scale.ts';

/** What a position is worth to one side. It is stored. */
export const worth = z.object({
  /** In hundredths of a man. */
  score: z.int(),
  /** Where a forced end was found: the plies to it, negative for the side that loses, and 0 where it has come. */
  endsIn: z.int().optional(),
});

export type Worth = Stored<typeof worth>;

export const drawn: Worth = { score: 0 };
export const won: Worth = { score: winningScore, endsIn: 0 };

/** A searcher's own figures, on the one scale that is stored and shown. */
export function worthOf({ score, endsIn }: Worth): Worth {
  if (endsIn !== undefined) return { score: Math.sign(endsIn) * winningScore, endsIn };
  return { score: Math.max(1 - winningScore, Math.min(winningScore - 1, Math.round(score))) };
}

/** The same position, to the other side. */
export const reversed = ({ score, endsIn }: Worth): Worth =>
  endsIn === undefined ? { score: 0 - score } : { score: 0 - score, endsIn: 0 - endsIn };

export const forWhite = (own: Worth, side: Side) => (side === 'WHITE' ? own : reversed(own));

/** The same worth, a ply earlier. */
export const aPlyBefore = ({ score, endsIn }: Worth): Worth =>
  endsIn === undefined ? { score } : { score, endsIn: endsIn + Math.sign(score) };
