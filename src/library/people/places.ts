import type { Seated, State } from '../game/state.ts';

/**
 * A sitter's place from 1, or undefined unless the table is over. Those who tie share one, and the next is skipped. Seats
 * that the outcome leaves out come after those that it names, and last come those who left before the end.
 */
export function placeOf({ table, places }: State, sitter: Seated): number | undefined {
  if (!table || !places) return undefined;
  const rankOf = ({ seat, quit }: Seated) => {
    const named = places.findIndex((tied) => tied.includes(seat));
    return quit ? Infinity : named < 0 ? places.length : named;
  };
  return 1 + table.sitters.filter((other) => rankOf(other) < rankOf(sitter)).length;
}
