import type { PublicEvent } from '#contract/kind.ts';
import type { Event } from './rules/events.ts';
import type { Entry, Settings } from './rules/tournament.ts';

const entry = ({ name, person, rating, bot, engine }: Entry) => ({
  name,
  person: person ?? null,
  rating: rating ?? null,
  bot: bot ?? null,
  ...(engine && { engine }),
});
const titled = ({ name, system, variant, rounds }: Settings) => ({
  name,
  system,
  variant,
  rounds: rounds ?? null,
});

/** The data that `events` gives. `rules/events.ts` says what each event means. */
export const publish = (event: Event): PublicEvent => ({ type: event.type, data: dataOf(event) });

function dataOf(event: Event): object {
  switch (event.type) {
    case 'TournamentCreated':
      return { ...titled(event.settings), entrants: event.entrants.map(entry) };
    case 'TournamentChanged':
      return titled(event.settings);
    case 'TournamentDeleted':
    case 'TournamentRestored':
      return {};
    case 'EntrantRemoved':
    case 'EntrantRestored':
      return { entrant: event.entrant };
    case 'EntrantAdded':
    case 'EntrantChanged':
      return { entrant: event.entrant, ...entry(event.entry) };
    case 'EntrantWithdrew':
    case 'EntrantReadmitted':
      return { entrant: event.entrant, board: event.board ?? null, result: event.forfeited ?? null };
    case 'SittingOutChanged':
      return { entrant: event.entrant, rounds: event.rounds, halfPointByes: event.halfPointByes ?? [] };
    case 'RoundPaired': {
      const boards = event.boards.map(({ white, black, forfeited }) => ({
        white,
        black,
        result: forfeited ?? null,
      }));
      return { round: event.round, boards, bye: event.bye ?? null, withdrew: event.withdrew ?? [] };
    }
    case 'RoundTakenBack':
      return { round: event.round };
    case 'RoundStarted':
      return { round: event.round, matches: event.matches };
    case 'MatchesMade':
      return { round: event.round, boards: event.boards };
    case 'RoundsClosed':
      return { through: event.through, games: event.games };
    case 'GamesRated':
      return {
        round: event.round,
        games: event.games.map(({ game, changes = null }) => ({ game, changes })),
      };
    case 'MovesEntered':
      return { round: event.round, board: event.board, match: event.match };
    case 'MovesRemoved':
    case 'BoardReopened':
      return { round: event.round, board: event.board };
    case 'BoardPlayed':
    case 'BoardRuled':
      return { round: event.round, board: event.board, result: event.result ?? null };
  }
}
