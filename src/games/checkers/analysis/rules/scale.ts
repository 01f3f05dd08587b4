// Pages import this, so it is apart from the stored schemas, which would bring zod with them.

/** The score of a forced win. No other score reaches it. */
export const winningScore = 2000;

/** A win by force, or at a distance that the searcher does not give, as from an engine's table of endings. */
export const isWin = (score: number) => score >= winningScore - 1;
