import { quote } from '#contract/fields.ts';
import {
  bad,
  barred,
  exists,
  inUse,
  notFound,
  overLimit,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';
import { fewestTeams, mostBowlers, mostTeams } from './limits.ts';

export type Numbered = 'week' | 'team' | 'game' | 'position';

/** A game's scores, or with no `game` a line-up. */
export type Where = Readonly<{ field: string; week: number; team: number; game?: number }>;

const weeksText = (weeks: readonly number[]) => `${weeks.length > 1 ? 'weeks' : 'week'} ${weeks.join(', ')}`;

export const refuse = {
  noLeague: () => notFound('no-league').saying('There is no league with this id.'),
  deleted: () =>
    notFound('league-deleted').saying('This league has been deleted. restoreLeague brings it back.'),
  notRestorable: () =>
    exists('id-used-again').saying('A new league has this id, so the deleted one cannot be restored.'),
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
  leastAboveMost: (value: number, max: number) =>
    bad('rules.handicap.least', 'least-above-most', { value, max }).saying(
      `rules.handicap.least must not be above most, which is ${max}, and is ${value}.`,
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
  teamRemoved: (value: number) => bad('team', 'no-team', { value }).saying(`Team ${value} has been removed.`),
  tooFewTeams: () =>
    bad('team', 'too-few-teams', { min: fewestTeams }).saying(
      `A league has at least ${fewestTeams} teams. Add another first, or delete the league.`,
    ),
  teamHasResults: (team: number, weeks: readonly number[]) =>
    inUse('team-has-results', { team, weeks }).saying(
      `Team ${team} has results in ${weeksText(weeks)}. Withdraw it from a later week.`,
    ),
  bowlerHasScores: (name: string, weeks: readonly number[]) =>
    inUse('bowler-has-scores', { name, weeks }).saying(
      `${name} has scores in ${weeksText(weeks)}. Merge them into another bowler, or make them a substitute.`,
    ),
  atPlay: (name: string, week: number) =>
    inUse('at-play', { name, week }).saying(
      `${name} is on the lanes for week ${week}. Clear that pair first, or take the week back.`,
    ),
  replaced: (team: number, other: number) =>
    inUse('replaced', { team, other }).saying(
      `Team ${other} has taken the place of team ${team}, which so has to stay as it is.`,
    ),
  sameBowler: () => bad('drop', 'same-bowler').saying('keep and drop must be two bowlers.'),
  twoPeople: () =>
    bad('drop', 'two-people').saying(
      'These are two registered people. The desk can take one off their bowler.',
    ),
  bothBowled: (week: number, game: number | undefined) =>
    bad('drop', 'both-bowled', { week, game }).saying(
      game
        ? `Both have a score in game ${game} of week ${week}, so they are not one bowler.`
        : `They have scores for two teams in week ${week}, so they are not one bowler.`,
    ),
  restoreFirst: (name: string) =>
    bad('bowler', 'restore-first', { name }).saying(
      `They were merged into ${name}, who has to be restored first.`,
    ),
  noImport: () =>
    stale('no-import').saying('No file can be undone: none was read, or the roster has changed since.'),
  otherImport: () => stale('other-import').saying('Another file has been read since.'),
  noReason: () => bad('reason', 'no-reason').saying('reason is missing. It is printed with the standings.'),
  weekHasResults: (week: number, teams: readonly number[]) =>
    inUse('week-has-results', { week, teams }).saying(
      `In week ${week}, these teams have scores or forfeits: ${teams.join(', ')}. Take those out first.`,
    ),
  otherTeams: (name: string, other: number) =>
    barred('other-teams-bowler', { name, other }).saying(
      `${name} is in team ${other}, so only the secretary can put them in another line-up.`,
    ),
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
