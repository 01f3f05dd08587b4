import { inspect } from 'node:util';
import type { Checked } from './check.ts';
import type { Places } from './definition.ts';
import { freeze } from './plain-data.ts';
import { storedPlaces } from './state.ts';

/** What the game's `outcome` says of a state now. Throws where that is no list of seats. */
export function placesOf({ outcome, seats }: Checked, own: unknown): Places | undefined {
  const given = outcome?.(freeze(own));
  if (!given) return undefined;
  const places = storedPlaces.safeParse(given.places).data?.filter((tied) => tied.length > 0);
  const placed = places?.flat() ?? [];
  const known = placed.every((seat) => !Array.isArray(seats) || seats.includes(seat));
  if (places && known && new Set(placed).size === placed.length) return places;
  throw new Error(
    `outcome must give null, or places such as { places: [['P2'], ['P1', 'P3']] } with no seat twice, but gave ${inspect(given, { depth: 3 })}.`,
  );
}
