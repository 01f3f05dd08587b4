export const fewestTeams = 2;
export const mostTeams = 64;
export const mostPositions = 8;
export const mostGames = 8;
export const mostWeeks = 60;
export const mostBowlers = 1000;
export const mostLanes = 2 * mostTeams;
export const mostPoints = 100;
export const perfectGame = 300;
export const mostAdjusted = 1000;
export const longestReason = 200;
export const mostDaysSkipped = 200;

/** A removed bowler keeps their number, so that they can be restored. */
export const mostBowlersEver = 3 * mostBowlers;

/** In one call, whose event has to fit in a document of the database. */
export const mostScoresAtOnce = 30_000;

/** How many parties a week remembers, so that a late sheet of one that has left still finds its place. */
export const seatingsKept = 4 * mostTeams;
