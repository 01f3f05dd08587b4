import type { Moment } from '#contract/kind.ts';
import type { Command, CommandOf } from './commands.ts';
import { addEntrant, removeEntrant, restoreEntrant, updateEntrant } from './entries.ts';
import type { Decision } from './events.ts';
import { removeMoves } from './over-the-board/entering.ts';
import { closeDueRounds, gamesRated, rateRound } from './over-the-board/rating.ts';
import { pairRound } from './pairing.ts';
import { readmit, sitOut, withdraw } from './presence.ts';
import { refuse } from './refusals.ts';
import { calledOff, matchesMade, report, rule, startRound, takeBackRound } from './rounds.ts';
import { createTournament, updateTournament } from './set-up.ts';
import { entrantOf, keptIn, type State, type Tournament } from './tournament.ts';

export function decide(state: State, command: Command, moment: Moment): Decision {
  const { deleted } = state;
  const tournament = keptIn(state);
  if (command.type === 'createTournament')
    return state.tournament ? refuse.tournamentTaken() : createTournament(command);
  if (!tournament) return refuse.noTournament();
  if (command.type === 'deleteTournament') return deleted ? null : { type: 'TournamentDeleted' };
  if (command.type === 'restoreTournament')
    return deleted ? { type: 'TournamentRestored' } : refuse.notDeleted();
  // What the matches tell a deleted tournament is kept, in case it is restored.
  if (command.type === 'matchesMade') return matchesMade(tournament, command);
  if (command.type === 'calledOff') return calledOff(tournament, command);
  if (command.type === 'report') return report(tournament, command);
  if (command.type === 'gamesRated') return gamesRated(tournament, command);
  if (command.type === 'closeDueRounds') return deleted ? null : closeDueRounds(tournament, moment);
  if (deleted) return refuse.deleted();
  switch (command.type) {
    case 'updateTournament':
      return updateTournament(tournament, command);
    case 'addEntrant':
      return addEntrant(tournament, command.entrant);
    case 'removeEntrant':
      return removeEntrant(tournament, command.entrant);
    case 'restoreEntrant':
      return restoreEntrant(tournament, command.entrant);
    case 'updateEntrant':
    case 'withdraw':
    case 'readmit':
    case 'sitOut':
      return ofEntrant(tournament, command);
    case 'pairRound':
      return pairRound(tournament, command, moment);
    case 'takeBackRound':
      return takeBackRound(tournament, command.round);
    case 'startRound':
      return startRound(tournament, command, moment);
    case 'rule':
    case 'clearBoardResult':
      return rule(tournament, command);
    case 'rateRound':
      return rateRound(tournament, command, moment);
    case 'removeMoves':
      return removeMoves(tournament, command);
    case 'enterMoves':
      throw new Error('enterMoves changes a match too.');
  }
}

function ofEntrant(
  tournament: Tournament,
  command: CommandOf<'updateEntrant' | 'withdraw' | 'readmit' | 'sitOut'>,
): Decision {
  const number = command.entrant;
  const entrant = entrantOf(tournament, number);
  if (!entrant) return refuse.noSuch('entrant', number);
  switch (command.type) {
    case 'updateEntrant':
      return updateEntrant(tournament, entrant, command);
    case 'withdraw':
      return entrant.withdrawn ? null : withdraw(tournament, number);
    case 'readmit':
      return entrant.withdrawn ? readmit(tournament, entrant, command) : null;
    case 'sitOut':
      return sitOut(tournament, entrant, command);
  }
}
