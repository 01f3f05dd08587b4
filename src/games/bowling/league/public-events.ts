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
  teams: teams.map(({ number, name, bowlers: own }) => ({ number, name, bowlers: own })),
  bowlers: bowlers.map(({ number, name, person = null, enteringAverage = null }) => ({
    number,
    name,
    person,
    enteringAverage,
  })),
});

export const publish = (event: Event): PublicEvent => ({ type: event.type, data: dataOf(event) });

function dataOf(event: Event): object {
  switch (event.type) {
    case 'LeagueCreated':
      return { name: event.settings.name, ...roster(event) };
    case 'LeagueChanged':
      return { name: event.settings.name };
    case 'RosterChanged':
      return roster(event);
    case 'WeekScheduled':
      return { week: event.week, teams: event.schedule };
    case 'LineUpSet':
      return { week: event.week, team: event.team, lineUp: event.lineUp.map(starter) };
    case 'ScoresRecorded':
      return { scores: event.entries.map(entry) };
    case 'SheetReported':
      return entry(event);
    case 'MeetingsCalled':
      return {
        week: event.week,
        meetings: event.meetings.map(({ party, teams, lanes }) => ({ scoreboard: party, teams, lanes })),
      };
    case 'LanesFoundInUse':
      return { week: event.week, scoreboard: event.party };
    case 'MeetingSeated':
    case 'MeetingLeft':
      return { week: event.week, scoreboard: event.party, lanes: event.lanes };
  }
}
