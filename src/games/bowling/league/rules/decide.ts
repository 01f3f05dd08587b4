import type { Moment } from '#contract/kind.ts';
import type { Command, Report } from './commands.ts';
import type { Decision } from './events.ts';
import { undoImport } from './imports.ts';
import { keptIn, type League, type State } from './league.ts';
import { beyond, noSuchTeam } from './lookups.ts';
import { setLineUp } from './line-up.ts';
import { nextSeason } from './next-season.ts';
import { clearMeeting, dismissing, placeMeeting, seatMeeting, startWeek, takeBackWeek } from './night.ts';
import { refuse } from './refusals.ts';
import { mergeBowlers, removeBowler, restoreBowler } from './roster/removals.ts';
import { addBowler, mergeRoster, renameTeam, updateBowler } from './roster/roster.ts';
import { addTeam, removeTeam, restoreTeam, withdrawTeam } from './roster/teams.ts';
import { adjustPoints, declareForfeit } from './rulings.ts';
import { amendScores, recordScores, reportSheet } from './scores.ts';
import { createLeague, scheduleWeek, setDates, updateLeague } from './set-up.ts';

export function decide(state: State, command: Command, moment: Moment): Decision {
  const { league, deleted, former } = state;
  if ('party' in command) return heard(keptIn(state), command);
  if (command.type === 'createLeague' || command.type === 'startNextSeason') {
    // Only the desk ends a deleted league's chance of being restored.
    const taken = league ?? ('from' in command && command.from.link ? deleted?.kept : undefined);
    if (taken) return refuse.leagueTaken(taken.id);
    const edition = deleted?.version;
    return 'from' in command ? nextSeason(command, edition) : createLeague(command, { edition });
  }
  if (command.type === 'deleteLeague' && deleted) return null;
  if (command.type === 'restoreLeague' && deleted) return { type: 'LeagueRestored' };
  if (!league) return deleted ? refuse.deleted() : refuse.noLeague();
  if ('week' in command) return inWeek(league, command, moment);
  switch (command.type) {
    case 'deleteLeague':
      return {
        type: 'LeagueDeleted',
        dismissed: dismissing(league.weeks.flatMap(({ seatings }) => seatings)),
      };
    case 'restoreLeague':
      return former ? refuse.notRestorable() : null;
    case 'updateLeague':
      return updateLeague(league, command);
    case 'setLeagueDates':
      return setDates(league, command);
    case 'clearLeagueDates':
      return setDates(league, undefined);
    case 'addTeam':
      return addTeam(league, command, moment);
    case 'renameTeam':
      return renameTeam(league, command);
    case 'removeTeam':
      return removeTeam(league, command);
    case 'restoreTeam':
      return restoreTeam(league, command);
    case 'withdrawTeam':
      return withdrawTeam(league, command);
    case 'addBowler':
      return addBowler(league, command);
    case 'updateBowler':
      return updateBowler(league, command);
    case 'removeBowler':
      return removeBowler(league, command);
    case 'mergeBowlers':
      return mergeBowlers(league, command);
    case 'restoreBowler':
      return restoreBowler(league, command);
    case 'mergeRoster':
      return mergeRoster(league, command);
    case 'amendScores':
      return amendScores(league, command);
    case 'undoImport':
      return undoImport(league, command);
  }
}

/** A lane's report is never refused, since its task would be tried for ever. */
function heard(league: League | undefined, report: Report): Decision {
  const week = league?.weeks[report.week - 1];
  if (!league || !week) return null;
  return report.type === 'sheet' ? reportSheet(league, week, report) : placeMeeting(week, report);
}

function inWeek(
  league: League,
  command: Exclude<Extract<Command, { week: number }>, Report>,
  moment: Moment,
): Decision {
  const week = league.weeks[command.week - 1];
  if (!week) return beyond('week', command.week, league.weeks.length) ?? null;
  switch (command.type) {
    case 'scheduleWeek':
      return scheduleWeek(league, week, command);
    case 'setLineUp':
      return setLineUp(league, week, command);
    case 'recordScores':
      return recordScores(league, command);
    case 'declareForfeit':
      return noSuchTeam(league, command.team) ?? declareForfeit(league, week, command);
    case 'adjustPoints':
      return noSuchTeam(league, command.team) ?? adjustPoints(week, command);
    case 'startWeek':
      return startWeek(league, week, command.week, moment);
    case 'seatMeeting':
      return seatMeeting(league, week, command, moment);
    case 'clearMeeting':
      return noSuchTeam(league, command.team) ?? clearMeeting(week, command);
    case 'takeBackWeek':
      return takeBackWeek(league, week, command.week);
  }
}
