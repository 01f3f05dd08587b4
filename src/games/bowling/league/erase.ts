import type { Eraser } from '#contract/erasure.ts';
import { bowlerIn, editionOf, teamIn, titleOf } from './bearers.ts';
import type { Event, Roster } from './rules/events.ts';
import type { Settings } from './rules/league.ts';
import { longestReason } from './rules/limits.ts';

export function erase(event: Event, eraser: Eraser, stream: string): Event {
  if (event.type === 'LeagueCreated') eraser.notes.set('league', editionOf(stream, event.edition));
  const id = eraser.notes.get('league') ?? stream;
  const roster = ({ teams, bowlers }: Roster): Roster => ({
    teams: teams.map((team) => {
      const bearer = teamIn(id, team.number);
      for (const bowler of team.bowlers)
        eraser.belongs(bearer.holder, bowlerIn(id, bowler, undefined).holder);
      return { ...team, name: eraser.group(team.name, bearer) };
    }),
    bowlers: bowlers.map((each) => ({
      ...each,
      name: eraser.name(each.name, bowlerIn(id, each.number, each.person ?? each.removed?.person)),
    })),
  });
  const titled = (settings: Settings) => ({ ...settings, name: eraser.text(settings.name, titleOf(id)) });
  /** These events have numbers where their commands had names. */
  const refersTo = (starters: readonly ({ bowler?: number | undefined } | null)[]) => {
    for (const starter of starters) eraser.refersTo(bowlerIn(id, starter?.bowler, undefined).holder);
    return event;
  };

  switch (event.type) {
    case 'LeagueCreated':
      return { ...event, ...roster(event), settings: titled(event.settings) };
    case 'LeagueChanged':
      return { ...event, settings: titled(event.settings) };
    case 'RosterChanged':
      refersTo(event.teams.flatMap(({ bowlers }) => bowlers.map((bowler) => ({ bowler }))));
      return { ...event, ...roster(event) };
    case 'LineUpSet':
      return refersTo(event.lineUp);
    case 'ScoresRecorded':
      return refersTo(event.entries.map(({ score }) => score));
    case 'PointsAdjusted': {
      const bearer = { what: 'adjustment', holder: `league ${id} week ${event.week} team ${event.team}` };
      return { ...event, reason: event.reason && eraser.text(event.reason, bearer, longestReason) };
    }
    case 'LeagueDeleted':
    case 'LeagueRestored':
    case 'ForfeitsDeclared':
    case 'WeekTakenBack':
    case 'MeetingDismissed':
    case 'WeekScheduled':
    case 'MeetingsCalled':
    case 'LanesFoundInUse':
    case 'MeetingSeated':
    case 'MeetingLeft':
    case 'SheetReported':
      return event;
  }
}
