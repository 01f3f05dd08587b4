// The pages import this too.

export const mostWaiting = 200;

/** Of one waiting party or reservation. */
export const [largestParty, mostLanesWanted, mostLanesReserved] = [200, 20, 100];

/** How many of a party bowl on the lane at `index` of its lanes. The first lanes each take one of any left over. */
export const shareOf = (bowlers: number, lanes: number, index: number) =>
  Math.ceil((bowlers - index) / lanes);

/** Of those that are not over. */
export const mostReservations = 5000;

export const mostDaysAhead = 366;

/** A reservation that nobody has come for is kept so long. */
export const lapseMinutes = 15;

/** A reservation is seated within so many hours of its time, which keeps another day's from being taken for today's. */
export const seatingHours = 12;

/** How many removed parties, and how many cancelled or lapsed reservations, can be brought back. */
export const endedKept = 200;

export const [mostMessages, longestShowing] = [50, 3600];

export const mostDaysReported = 366;

/** The desk and a lane's screens warn of a party's last minutes. */
export const warningMinutes = 5;

/** They say that a lane is reserved this long before, which is about one game for a party of six. */
export const soonMinutes = 60;
