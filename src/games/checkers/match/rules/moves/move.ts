import type { Side } from '../side.ts';

/** A move with all that came of it. Squares go by name. */
export interface Move {
  readonly side: Side;
  /** Whether the piece was a king before it moved. */
  readonly king: boolean;
  readonly from: string;
  /** The landing squares between `from` and `to`. */
  readonly via: readonly string[];
  readonly to: string;
  /** In jump order. */
  readonly captured: readonly string[];
  readonly crowned: boolean;
}

/** `c1-d2` for a step and `a1xc3xe5` for a capture. */
export function notation({ from, via, to, captured }: Move): string {
  return [from, ...via, to].join(captured.length > 0 ? 'x' : '-');
}

type Ends = Pick<Move, 'from' | 'to' | 'captured'>;

const identityOf = ({ from, to, captured }: Ends) => [from, to, ...[...captured].sort()].join();

/** Paths that have the same ends and take the same pieces are one move. */
export const sameMove = (one: Ends, other: Ends) => identityOf(one) === identityOf(other);

/** Keeps the first of the paths that are one move. */
export function distinctMoves<Path extends Omit<Move, 'king'>>(paths: readonly Path[]): Path[] {
  const moves = new Map<string, Path>();
  for (const path of paths) {
    const key = identityOf(path);
    if (!moves.has(key)) moves.set(key, path);
  }
  return [...moves.values()];
}
