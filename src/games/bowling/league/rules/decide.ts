import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import { beyond, type League, type State } from './league.ts';
import { setLineUp } from './line-up.ts';
import { placeMeeting, seatMeeting, startWeek } from './night.ts';
import { refuse } from './refusals.ts';
import { addBowler, mergeRoster, renameTeam, updateBowler } from './roster.ts';
import { amendScores, recordScores, reportSheet } from './scores.ts';
import { addTeam, createLeague, scheduleWeek, updateLeague } from './set-up.ts';

type Decision = Event | null | Refusal;

export function decide({ league }: State, command: Command, moment: Moment): Decision {
  if (command.type === 'createLeague') return league ? refuse.leagueTaken(league.id) : createLeague(command);
  if (!league) return refuse.noLeague();
  if ('week' in command) return inWeek(league, command, moment);
  switch (command.type) {
    case 'updateLeague':
      return updateLeague(league, command);
    case 'addTeam':
      return addTeam(league, command);
    case 'renameTeam':
      return renameTeam(league, command);
    case 'addBowler':
      return addBowler(league, command);
    case 'updateBowler':
      return updateBowler(league, command);
    case 'mergeRoster':
      return mergeRoster(league, command);
    case 'amendScores':
      return amendScores(league, command);
  }
}

function inWeek(league: League, command: Extract<Command, { week: number }>, moment: Moment): Decision {
  const week = league.weeks[command.week - 1];
  if (!week && 'party' in command) return null;
  if (!week) return beyond('week', command.week, league.weeks.length) ?? null;
  switch (command.type) {
    case 'scheduleWeek':
      return scheduleWeek(league, command);
    case 'setLineUp':
      return setLineUp(league, week, command);
    case 'recordScores':
      return recordScores(league, command);
    case 'startWeek':
      return startWeek(league, week, command.week, moment);
    case 'seatMeeting':
      return seatMeeting(league, week, command, moment);
    case 'sheet':
      return reportSheet(league, week, command);
    case 'lanesInUse':
    case 'seated':
    case 'left':
      return placeMeeting(week, command);
  }
}
