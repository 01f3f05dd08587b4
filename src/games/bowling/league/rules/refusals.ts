import { quote } from '#contract/fields.ts';
import { bad, exists, notFound, overLimit, type RefusalTable } from '#contract/refusal.ts';
import { mostBowlers, mostTeams } from './limits.ts';

export type Numbered = 'week' | 'team' | 'game' | 'position';

/** A game's scores, or with no `game` a line-up. */
export type Where = Readonly<{ field: string; week: number; team: number; game?: number }>;

export const refuse = {
  noLeague: () => notFound('no-league').saying('There is no league with this id.'),
  leagueTaken: (id: string) => exists('league-taken').saying(`There is already a league with the id ${id}.`),
  beyond: (what: Numbered, value: number, max: number) =>
    bad(what, `no-${what}`, { value, min: 1, max }).saying(
      `There is no ${what} ${value}: the last is ${max}.`,
    ),
  noWeek: (field: string, value: number, min: number, max: number) =>
    bad(field, 'no-week', { value, min, max }).saying(
      `${field} must be weeks from ${min} to ${max}, not ${value}.`,
    ),
  lineUpTooLarge: (value: number, max: number) =>
    bad('rules.legalLineUp', 'line-up-too-large', { value, min: 1, max }).saying(
      `rules.legalLineUp must be from 1 to ${max}, the size of a team, not ${value}.`,
    ),
  seasonBegun: (field: string) =>
    bad(field, 'season-begun').saying(`${field} cannot change once a week has begun.`),
  weekBegun: (field: string, week: number) =>
    bad(field, 'week-begun', { week }).saying(
      `Week ${week} has begun, so it cannot be dropped, and cannot become or cease to be a position round.`,
    ),

  noBowler: (name: string) =>
    notFound('no-bowler', { name }).saying(`No bowler in this league is named ${name}.`),
  noTeam: (seat: string) => notFound('no-team').saying(`This league has no team ${quote(seat)}.`),
  placeOfSubstitute: () => bad('changes.place', 'no-team').saying('A substitute has no place in a team.'),
  tooManyBowlers: () =>
    overLimit(null, { limit: mostBowlers }).saying(`A league has at most ${mostBowlers} bowlers.`),
  tooManyTeams: () =>
    overLimit(null, { limit: mostTeams }).saying(`A league has at most ${mostTeams} teams.`),
  teamTaken: (name: string) => exists('team-taken', { name }).saying(`Two teams would be named ${name}.`),
  nameTaken: (name: string) =>
    exists('name-taken', { name }).saying(
      `Two bowlers would be named ${name}. Tell them apart, as with an initial.`,
    ),
  personTaken: (name: string) =>
    exists('person-taken', { name }).saying(`That person is in the league as ${name}.`),

  noLanes: () =>
    bad('lanes', 'no-lanes').saying('This league has no lanes. Give it some, or type its scores in.'),
  laneTwice: (alley: string) => bad('lanes', 'lane-twice', { alley }).saying(`Lane ${alley} is given twice.`),
  tooFewLanes: (teams: number, min: number, value: number) =>
    bad('lanes', 'too-few-lanes', { min, value }).saying(
      `${teams} teams need ${min} lanes or more, in pairs, or none at all. These are ${value}.`,
    ),
  scheduleTooWide: (min: number, value: number) =>
    bad('teams', 'too-few-lanes', { min, value }).saying(
      `This schedule takes ${min} lanes, and the league has ${value}.`,
    ),
  teamMissing: (team: number) =>
    bad('teams', 'team-missing', { team }).saying(`Team ${team} is missing from the schedule.`),
  teamTwice: (team: number) =>
    bad('teams', 'team-twice', { team }).saying(`Team ${team} is in the schedule twice.`),
  notPairs: () =>
    bad('teams', 'not-pairs').saying(
      'teams must fill whole pairs of lanes, each with two teams, or with a team and null.',
    ),
  noMeeting: (team: number, week: number) =>
    bad('team', 'no-meeting', { week, team }).saying(`Team ${team} has no meeting in week ${week}.`),
  meetingOver: () => bad('team', 'meeting-over').saying('That meeting has every score already.'),
  onLanes: () => exists('on-lanes').saying('That meeting is on its lanes. transferLane moves it.'),
  partsMeeting: (lanes: readonly string[]) =>
    bad('teams', 'on-lanes', { lanes }).saying(
      `The meeting on lanes ${lanes.join(' and ')} would change. Clear its pair first.`,
    ),

  wrongCount: (field: string, what: 'games' | 'positions', value: number, wanted: number) =>
    bad(field, `wrong-${what}`, { value, min: wanted, max: wanted }).saying(
      `${field} has ${value} where the league has ${wanted}, its number of ${what}.`,
    ),
  vacancyNamed: (field: string) =>
    bad(`${field}.bowler`, 'vacancy-named').saying(`${field} is a vacancy, so it has no bowler.`),
  unnamed: (field: string) =>
    bad(field, 'unnamed').saying(`${field} is missing. A position with nobody in it is VACANT.`),
  noPins: (field: string) => bad(field, 'no-pins').saying(`${field} is missing.`),
  blindPins: (field: string, kind: string) =>
    bad(`${field}.pins`, 'blind-pins').saying(
      `${field} is ${kind}, so it has no pins: its score follows from the rules.`,
    ),
  twoPositions: ({ field, ...at }: Where, name: string) =>
    bad(field, 'two-positions', { ...at, name }).saying(
      `${name} has two positions in ${at.game ? `game ${at.game} of week ${at.week}` : 'the line-up'}.`,
    ),
  twoTeams: ({ field, ...at }: Where, name: string, other: number) =>
    bad(field, 'two-teams', { ...at, name, other }).saying(
      `${name} is with team ${other} in week ${at.week}, and so cannot be with team ${at.team}.`,
    ),
  scoreTwice: (field: string, at: Record<Numbered, number>) =>
    bad(field, 'score-twice', at).saying(
      `There are two scores for position ${at.position} of team ${at.team} in game ${at.game} of week ${at.week}.`,
    ),
} satisfies RefusalTable;
