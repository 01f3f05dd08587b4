import { derivedId, isUuid } from '#api/derived-id.ts';
import type { Refusal } from '#contract/refusal.ts';
import { refuse } from './rules/refusals.ts';

/** Text that is no UUID is a match that does not exist, like any other unknown id. */
export function readMatchId(given: string): string | Refusal {
  const id = given.toLowerCase();
  return isUuid(id) ? id : refuse.noMatch(given);
}

export const newMatchId = (requestId: string | null | undefined) => derivedId('match', requestId);
