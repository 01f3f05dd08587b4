/** How hard a search tries. It stops at whichever limit comes first. */
export interface Effort {
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
  /** Each move gets a random bonus of up to this much, where a man is 100. */
  readonly whim: number;
  /** It looks at every move alike, by the plain evaluation and with no tables of endings. */
  readonly easy?: true;
}

const full: Effort = { depth: Infinity, nodes: Infinity, ms: 1000, whim: 3 };

/** Below the top they count plies or positions, not time, so they are as strong on any machine. */
const efforts: readonly Effort[] = [
  { ...full, depth: 1, whim: 700, easy: true },
  { ...full, depth: 2, whim: 90, easy: true },
  { ...full, depth: 3, whim: 30, easy: true },
  { ...full, nodes: 1500, whim: 12 },
  { ...full, nodes: 8000, whim: 6 },
  { ...full, nodes: 40_000 },
  { ...full, nodes: 250_000 },
  full,
];

/** For each position of an analysis. It counts no time and has no bonus, so it is the same on any machine. */
export const analysisEffort: Effort = { depth: Infinity, nodes: 400_000, ms: Infinity, whim: 0 };

export const topLevel = efforts.length;

export function effortAt(level: number): Effort {
  const effort = efforts[level - 1];
  if (!effort) throw new RangeError(`There is no level ${level}.`);
  return effort;
}

/** Storing a move takes time however short its search, so the last second is kept for that. */
const reserveMs = 1000;

/** What one move may take of a clock. An increment comes only after the move, so it cannot all be spent. */
export function timeForMove(leftMs: number, incrementMs: number): number {
  return Math.max(1, Math.min(Math.max(0, leftMs - reserveMs) / 30 + incrementMs / 2, leftMs / 4));
}
