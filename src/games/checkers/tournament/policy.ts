import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { readTournament } from './find.ts';
import { pastAt } from './kind.ts';
import { refuse } from './rules/refusals.ts';
import { entrantOf, keptIn, numbersOf, type State } from './rules/tournament.ts';

/** A token for an entrant plays that entrant's matches. */
export const policy: Policy<State> = {
  delegates: true,
  names({ tournament }, seat) {
    const entrant = tournament ? entrantOf(tournament, Number(seat)) : undefined;
    if (!tournament || (seat !== undefined && !entrant)) return undefined;
    return { place: tournament.settings.name, seat: entrant?.name };
  },
  // The entrants of a deleted tournament may still learn that it was.
  seatsOf(isCaller, state) {
    const tournament = keptIn(state);
    return tournament ? numbersOf(tournament, ({ person }) => isCaller(person)).map(String) : [];
  },
  seatsSince(state, seat) {
    const entrant = keptIn(state)?.entrants[Number(seat) - 1];
    return entrant?.removed ? Infinity : (entrant?.since ?? 0);
  },
  deletions: (state) => state,
  isPast: ({ tournament }, now) => now > pastAt(tournament),
};

/** A seat is an entrant's number. */
export const scope: ScopeReader = async (caller, given, seat) => {
  const { id, tournament, edition } = await readTournament(caller, given);
  if (seat === undefined) return { place: id, edition };
  if (/^\d+$/.test(seat) && entrantOf(tournament, Number(seat)))
    return { place: id, edition, seat: String(Number(seat)) };
  throw new Refused(refuse.noSeat(seat));
};
