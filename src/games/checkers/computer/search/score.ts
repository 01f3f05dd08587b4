/** Scores are for the side to move, and a man is worth 100. A win so many plies away is WON less that. */
export const WON = 30_000;

export const MOST_PLIES = 100;

/** An ending's table adds up to 254 plies to a line. */
export function isDecisive(score: number): boolean {
  return Math.abs(score) >= WON - 2 * MOST_PLIES - 254;
}

/** The plies to a forced end, and negative where the side to move loses. */
export function endsIn(score: number): number | undefined {
  return isDecisive(score) ? Math.sign(score) * WON - score : undefined;
}
