export const mostBowlers = 24;

/** Each game in the history has the series before it, so an endless one would grow with its square. */
export const longestSeries = 100;

/** In minutes. */
export const longestPractice = 60;

/** For how long a party that was cleared can be brought back. */
export const restorableMinutes = 10;

/** How many voidings and givings a lane remembers. */
export const amendmentsKept = 100;
