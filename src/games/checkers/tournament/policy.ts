import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { readTournament } from './find.ts';
import { pastAt } from './kind.ts';
import { refuse } from './rules/refusals.ts';
import type { State } from './rules/tournament.ts';

/** A token for an entrant plays that entrant's matches. */
export const policy: Policy<State> = {
  delegates: true,
  seatsOf: (isCaller, { tournament }) =>
    tournament?.entrants.flatMap(({ person }, index) => (isCaller(person) ? String(index + 1) : [])) ?? [],
  names({ tournament }, seat) {
    const entrant = tournament?.entrants[Number(seat) - 1];
    if (!tournament || (seat !== undefined && !entrant)) return undefined;
    return { place: tournament.settings.name, seat: entrant?.name };
  },
  isPast: ({ tournament }, now) => now > pastAt(tournament),
};

/** A seat is an entrant's number. */
export const scope: ScopeReader = async (caller, given, seat) => {
  const { id, tournament } = await readTournament(caller, given);
  if (seat === undefined) return { place: id };
  if (/^\d+$/.test(seat) && tournament.entrants[Number(seat) - 1])
    return { place: id, seat: String(Number(seat)) };
  throw new Refused(refuse.noSeat(seat));
};
