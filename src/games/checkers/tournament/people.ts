import type { HistoryPage } from '#api/caller.ts';
import { findTournament, tournamentsOf } from './find.ts';
import { standingsOf } from './rules/standings.ts';

/** A person's entries, a tournament to a page. */
export const entries: HistoryPage = async (caller, ids, after) => {
  const { rows, next } = await caller.query(tournamentsOf(ids, { first: 1, after }));
  const [row] = rows;
  if (!row) return { games: [], next };
  // One caller may read only so much, and a history has no bound.
  const found = await findTournament(caller.trusted, row.id);
  if (!found) return { games: [], next };
  const { id, tournament } = found;
  const games = standingsOf(tournament).flatMap(({ entrant, place, points, card }) => {
    const { name, person = '', rating = null } = tournament.entrants[entrant - 1] ?? {};
    if (!ids.includes(person)) return [];
    return [
      {
        tournament: id,
        tournamentName: tournament.settings.name,
        entrant,
        name,
        rating,
        place,
        points,
        rounds: card,
      },
    ];
  });
  return { games, next };
};
