import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { readLeague } from './find.ts';
import type { Command } from './rules/commands.ts';
import { keptIn, type State } from './rules/league.ts';
import { noSuchTeam, numberNamed } from './rules/lookups.ts';
import { poaching } from './rules/line-up.ts';
import { refuse } from './rules/refusals.ts';

export const policy: Policy<State, Command> = {
  delegates: true,
  // A bowler's own link reads the league, and its seat is no team's.
  seatsOf: (isCaller, { league }) =>
    league?.bowlers.some(({ person, removed }) => !removed && isCaller(person)) ? ['bowler'] : [],
  deletions: (state) => state,
  seatsSince({ league }, seat) {
    const team = league?.teams[Number(seat) - 1];
    return team?.removed ? Infinity : (team?.since ?? 0);
  },
  inherited: ({ id }, state) => (id === keptIn(state)?.startedBy ? {} : undefined),
  reserved(command, { league }, { scope }) {
    if (command.type === 'setLineUp' && league && scope.seat !== undefined) return poaching(league, command);
    if (command.type !== 'updateBowler' || command.changes.person !== null || !league) return undefined;
    const bowler = league.bowlers[(numberNamed(league.bowlers, command.name) ?? 0) - 1];
    return bowler?.person ? shared.forbidden('naming') : undefined;
  },
  names({ league }, seat) {
    const team = league?.teams[Number(seat) - 1];
    return league && (team || seat === undefined)
      ? { place: league.settings.name, seat: team?.name }
      : undefined;
  },
  isPast: () => true,
};

/** A seat is a team, by its number or its name. */
export const scope: ScopeReader = async (caller, given, seat) => {
  const { id, league } = await readLeague(caller, given);
  if (seat === undefined) return { place: id };
  const team = /^\d+$/.test(seat) ? Number(seat) : numberNamed(league.teams, seat.trim());
  if (team && !noSuchTeam(league, team)) return { place: id, seat: String(team) };
  throw new Refused(refuse.noTeam(seat));
};
