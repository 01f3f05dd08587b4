import type { Moment } from '#contract/kind.ts';
import type { Command } from './commands.ts';
import { addEntrant, readmit, sitOut, updateEntrant, withdraw } from './entries.ts';
import type { Decision } from './events.ts';
import { pairRound } from './pairing.ts';
import { refuse } from './refusals.ts';
import { matchesMade, report, rule, startRound, takeBackRound } from './rounds.ts';
import { createTournament, updateTournament } from './set-up.ts';
import type { State, Tournament } from './tournament.ts';

export function decide({ tournament }: State, command: Command, moment: Moment): Decision {
  if (command.type === 'createTournament')
    return tournament ? refuse.tournamentTaken() : createTournament(command);
  if (!tournament) return refuse.noTournament();
  switch (command.type) {
    case 'updateTournament':
      return updateTournament(tournament, command);
    case 'addEntrant':
      return addEntrant(tournament, command.entrant);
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
    case 'matchesMade':
      return matchesMade(tournament, command);
    case 'report':
      return report(tournament, command);
    case 'rule':
    case 'clearBoardResult':
      return rule(tournament, command);
  }
}

function ofEntrant(tournament: Tournament, command: Extract<Command, { entrant: number }>): Decision {
  const number = command.entrant;
  const entrant = tournament.entrants[number - 1];
  if (!entrant) return refuse.noSuch('entrant', number);
  switch (command.type) {
    case 'updateEntrant':
      return updateEntrant(tournament, entrant, command);
    case 'withdraw':
      return entrant.withdrawn ? null : withdraw(tournament, number);
    case 'readmit':
      return entrant.withdrawn ? readmit(tournament, number) : null;
    case 'sitOut':
      return sitOut(tournament, entrant, command);
  }
}
