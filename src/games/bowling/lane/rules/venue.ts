import { Refusal } from '#contract/refusal.ts';
import { laneId } from './lane.ts';
import { refuse } from './refusals.ts';

/**
 * Refuses the first of `lanes` that the venue lacks, as a fault of the argument `field`. A venue that has not named its
 * lanes has them all. What is no lane's id at all is left to its command's check.
 */
export function checkVenue(
  venue: readonly string[],
  lanes: readonly (string | null | undefined)[],
  field: string,
): Refusal | undefined {
  if (venue.length === 0) return undefined;
  const known = new Set(venue.map(laneId));
  const lacks = (id: string | Refusal) => !(id instanceof Refusal) && !known.has(id);
  const alley = lanes.find((each) => each != null && lacks(laneId(each)));
  return alley == null ? undefined : refuse.noLane(field, alley);
}
