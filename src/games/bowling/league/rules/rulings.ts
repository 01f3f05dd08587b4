import { sameData } from '#contract/same-data.ts';
import type { CommandOf } from './commands.ts';
import type { Decision } from './events.ts';
import type { League, Week } from './league.ts';
import { beyond, gameNumbers } from './lookups.ts';
import { refuse } from './refusals.ts';
import { fixing, scheduleOf } from './season/season.ts';

// What a league's officers decide, whatever was bowled.

export function declareForfeit(league: League, week: Week, command: CommandOf<'declareForfeit'>): Decision {
  const { week: number, team, game, forfeit } = command;
  const fault = beyond('game', game ?? 1, league.settings.terms.games);
  if (fault) return fault;
  if (forfeit && !scheduleOf(league, number).includes(team)) return refuse.noMeeting(team, number);
  const was = week.teams[team]?.forfeits ?? [];
  const games = gameNumbers(league).filter((each) =>
    (game ?? each) === each ? forfeit : was.includes(each),
  );
  if (sameData(games, was)) return null;
  return { type: 'ForfeitsDeclared', week: number, team, games, fixed: fixing(league, number) };
}

export function adjustPoints(week: Week, command: CommandOf<'adjustPoints'>): Decision {
  const { team, points } = command;
  const reason = points === 0 ? '' : command.reason;
  if (sameData(week.teams[team]?.adjustment ?? { points: 0, reason: '' }, { points, reason })) return null;
  return { type: 'PointsAdjusted', week: command.week, team, points, reason };
}
