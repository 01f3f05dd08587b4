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

/** Keeps the first of the paths that have the same ends and take the same pieces, since they are one move. */
export function distinctMoves<Path extends Omit<Move, 'king'>>(paths: readonly Path[]): Path[] {
  const moves = new Map<string, Path>();
  for (const path of paths) {
    const key = [path.from, path.to, ...[...path.captured].sort()].join();
    if (!moves.has(key)) moves.set(key, path);
  }
  return [...moves.values()];
}
