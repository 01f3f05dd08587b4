import type { PublicEvent } from '#contract/kind.ts';
import type { Entry, Event, Roster } from './rules/events.ts';
import type { Starter } from './rules/league.ts';

const starter = ({ kind, bowler }: Starter) => ({ kind, bowler: bowler ?? null });

const entry = ({ week, team, game, position, score }: Entry) => ({
  week,
  team,
  game,
  position,
  score: score && { ...starter(score), pins: score.pins ?? null },
});

const roster = ({ teams, bowlers }: Roster) => ({
  teams: teams.map(({ number, name, bowlers: own, withdrawnFrom, removed }) => ({
    number,
    name,
    bowlers: own,
    ...(withdrawnFrom && { withdrawnFrom }),
    ...(removed && { removed: true }),
  })),
  bowlers: bowlers.map(({ number, name, person = null, enteringAverage = null, removed }) => ({
    number,
    name,
    person,
    enteringAverage,
    ...(removed && { removed: true, mergedInto: removed.into ?? null }),
  })),
});

export const publish = (event: Event): PublicEvent => ({ type: event.type, data: dataOf(event) });

/** What clients get of each event. `bowler` is a bowler's number, and a null `score` is one that is taken out. */
function dataOf(event: Event): object {
  switch (event.type) {
    case 'LeagueCreated':
      return { name: event.settings.name, ...roster(event) };
    case 'LeagueChanged':
      return { name: event.settings.name };
    case 'LeagueDeleted':
    case 'LeagueRestored':
      return {};
    // `games` are all that the team now forfeits that week.
    case 'ForfeitsDeclared':
      return { week: event.week, team: event.team, games: event.games };
    case 'PointsAdjusted':
      return { week: event.week, team: event.team, points: event.points, reason: event.reason };
    case 'WeekTakenBack':
      return { week: event.week };
    // It has only the teams and bowlers that are new or changed.
    case 'RosterChanged':
      return roster(event);
    case 'WeekScheduled':
      return { week: event.week, teams: event.schedule };
    case 'LineUpSet':
      return { week: event.week, team: event.team, lineUp: event.lineUp.map(starter) };
    // Scores that were typed or read from a file. A lane's come one by one, as SheetReported.
    case 'ScoresRecorded':
      return { scores: event.entries.map(entry) };
    case 'SheetReported':
      return entry(event);
    case 'MeetingsCalled':
      return {
        week: event.week,
        meetings: event.meetings.map(({ party, teams, lanes }) => ({ scoreboard: party, teams, lanes })),
      };
    case 'MeetingDismissed':
    case 'LanesFoundInUse':
      return { week: event.week, scoreboard: event.party };
    case 'MeetingSeated':
    case 'MeetingLeft':
      return { week: event.week, scoreboard: event.party, lanes: event.lanes };
  }
}
