import 'reflect-metadata';
import { LeagueView } from '../../src/games/bowling/league/graphql/league.ts';

const fieldsOf = (view, ...names) => Object.fromEntries(names.map((name) => [name, view[name]]));

/**
 * All that the API says of a league as it stands, with teams by name. Left out are its version, what can be restored or
 * undone, bowlers' numbers, which are never used twice, and parties' ids.
 */
export function answersOf(league) {
  const view = new LeagueView({ id: league.id, league, version: 0 });
  const named = (number) => view.teams.find((team) => team.number === number)?.name ?? null;
  const team = (own) => own && fieldsOf(own, 'name', 'bowlers', 'withdrawnFrom');
  const withTeam = ({ number, ...row }) => ({ ...row, team: team(row.team) });
  const side = (own) => ({
    ...fieldsOf(own, 'alley', 'won', 'lost', 'unearned', 'forfeits', 'games', 'lineUp', 'contests'),
    team: own.team.name,
  });
  const leaders = (award) =>
    [view.bowlerLeaders(award, null, 50), view.teamLeaders(award, null, 50)].map((all) =>
      all.map(({ number, ...leader }) => leader),
    );
  const answers = {
    ...fieldsOf(view, 'name', 'rules', 'lanes', 'dates', 'segments', 'weekToBowl', 'weeksOnLanes'),
    latestWeek: view.latestWeek?.number,
    teams: view.teams.map(team),
    bowlers: view.bowlers(null).map(withTeam),
    adjustments: view.adjustments(null).map(withTeam),
    leaders: ['HIGH_GAME', 'HIGH_SERIES_WITH_HANDICAP', 'MOST_IMPROVED'].map(leaders),
    weeks: view.weeks.map((week) => ({
      ...fieldsOf(week, 'date', 'positionRound', 'fixed', 'complete'),
      schedule: week.schedule.map(named),
      meetings: week.meetings.map(({ sides, scoreboard, ...meeting }) => ({
        ...meeting,
        sides: sides.map(side),
      })),
      standings: view.standings(week.number, null).map(withTeam),
      bowlers: view.bowlers(week.number).map(({ name, team: own }) => [name, own?.name]),
    })),
  };
  return JSON.parse(JSON.stringify(answers));
}
