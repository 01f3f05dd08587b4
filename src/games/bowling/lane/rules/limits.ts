export const mostBowlers = 24;

/** Each game in the history has the series before it, so an endless one would grow with its square. */
export const longestSeries = 100;

/** In minutes. */
export const longestPractice = 60;

/** For how long a party that was cleared can be brought back. */
export const restorableMinutes = 10;

export const fewestFrames = 3;

/** Of a limit, a reservation or a league's night. */
export const mostMinutes = 24 * 60;

/** Under a limit, how many balls a party may take back and bowl again, for each of its bowlers and games. */
export const ballsBowledAgain = 5;

/** Of a note or a message. */
export const longestNote = 200;

/** How many voidings and givings a lane remembers. */
export const amendmentsKept = 100;
