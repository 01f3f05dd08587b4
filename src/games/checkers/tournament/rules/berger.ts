/** Two places in the table, counted from 1: the one that has the side that moves first, then the other. */
export type Meeting = readonly [first: number, second: number];

/** One round of the Berger table for an even number of places. Past its last round, it repeats with the sides changed. */
export function bergerRound(places: number, round: number): Meeting[] {
  const cycle = places - 1;
  const r = (round - 1) % cycle;
  const a = ((r * places) / 2) % cycle;
  const meetings = Array.from({ length: places / 2 }, (_, k): Meeting => {
    if (k === 0) return r % 2 === 0 ? [a + 1, places] : [places, a + 1];
    return [((a + k) % cycle) + 1, ((a - k + cycle) % cycle) + 1];
  });
  return round > cycle ? meetings.map(([first, second]) => [second, first]) : meetings;
}
