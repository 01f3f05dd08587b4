export const mostBowlers = 24;

/** Each game in the history has the series before it, so an endless one would grow with its square. */
export const longestSeries = 100;

/** In minutes. */
export const longestPractice = 60;

/** How many voidings and givings a lane remembers. */
export const amendmentsKept = 100;
