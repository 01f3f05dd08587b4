import type { Policy } from '#api/access/policy.ts';
import { forbidden } from '#api/access/refusals.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import { readLeague } from './find.ts';
import type { Command, State } from './rules/index.ts';
import { numberNamed } from './rules/league.ts';

export const policy: Policy<State, Command> = {
  // A bowler's own link reads the league, and its seat is no team's.
  seatsOf: (isCaller, { league }) =>
    league?.bowlers.some(({ person }) => isCaller(person)) ? ['bowler'] : [],
  reserved(command, { league }) {
    if (command.type !== 'updateBowler' || command.changes.person !== null || !league) return undefined;
    const bowler = league.bowlers[(numberNamed(league.bowlers, command.name) ?? 0) - 1];
    return bowler?.person ? forbidden('naming') : undefined;
  },
  isPast: () => true,
};

/** A seat is a team, by its number or its name. */
export const scope: ScopeReader = async (caller, given, seat) => {
  const { id, league } = await readLeague(caller, given);
  if (seat === undefined) return { place: id };
  const team = /^\d+$/.test(seat) ? Number(seat) : numberNamed(league.teams, seat.trim());
  if (team && team <= league.teams.length) return { place: id, seat: String(team) };
  throw new Refused(
    new Refusal('NOT_FOUND', `This league has no team ${quote(seat)}.`, { reason: 'no-team' }),
  );
};
