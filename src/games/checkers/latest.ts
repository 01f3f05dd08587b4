import type { History } from '#api/caller.ts';
import { matchKind } from './match/kind.ts';
import { matchesOfPerson } from './match/match-table.ts';
import { pairingOf } from './match/rules/side.ts';
import { findTournament, tournamentsOf } from './tournament/find.ts';

export const latest: History['latest'] = async (caller, ids, first) => {
  const { trusted } = caller;
  const played = await caller.query(matchesOfPerson(ids, { first }));
  const entered = await caller.query(tournamentsOf(ids, { first }));
  const matches = await Promise.all(played.rows.map(({ id }) => trusted.read(matchKind, id)));
  const tournaments = await Promise.all(entered.rows.map(({ id }) => findTournament(trusted, id)));
  return [
    ...matches.flatMap(({ state: { match } }) =>
      match ? [{ what: 'player', text: pairingOf(match), at: new Date(match.createdAt) }] : [],
    ),
    ...tournaments.flatMap((found) =>
      found ? [{ what: 'entrant', text: found.tournament.settings.name }] : [],
    ),
  ];
};
