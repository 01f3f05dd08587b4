import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import {
  day,
  fromServer,
  identifier,
  listOf,
  name,
  optional,
  version,
  wholeNumber,
} from '#contract/fields.ts';
import { mostMinutes } from '../../lane/rules/limits.ts';
import type { Event, EventNamed } from './events.ts';
import * as given from './inputs.ts';
import type { League } from './league.ts';
import {
  fewestTeams,
  mostBowlers,
  mostBowlersEver,
  mostDaysSkipped,
  mostGames,
  mostLanes,
  mostPositions,
  mostScoresAtOnce,
  mostTeams,
} from './limits.ts';
import { refuse } from './refusals.ts';

const { week, team } = given;
const schedule = listOf(team.nullable(), 2, mostLanes);

const newId = identifier.describe('ASCII letters, digits, "-" and "_". Case does not count.');

const peopleAmong = (bowlers: readonly { person?: string | null | undefined }[]) =>
  bowlers.slice(0, mostBowlers).map(({ person }) => person);

/** A token for the whole league is its secretary's, and one for a team is that team's captain's. */
export const commands = {
  createLeague: command({
    about: 'Sets a league up, with a schedule in which every team meets every other.',
    input: {
      id: newId,
      name,
      rules: given.terms,
      teams: listOf(given.side, fewestTeams, mostTeams).describe(
        'From 2 to 64, numbered from 1 in the order given.',
      ),
      substitutes: listOf(given.bowler, 0, mostBowlers).prefault([]),
      weeks: week.describe('From 1 to 60.'),
      lanes: given.lanes
        .prefault([])
        .describe('They are taken two by two. A league that is only typed in has none.'),
      positionRounds: given.weeks.prefault([]).describe('The weeks in which first meets second, and so on.'),
      segmentStarts: given.weeks
        .prefault([])
        .describe('The weeks in which a new segment starts, with standings of its own.'),
    },
    needs: 'desk',
    names: ({ teams, substitutes }) =>
      peopleAmong([...teams.flatMap(({ bowlers }) => bowlers), ...substitutes]),
    identity: (call) => ({ ...call, id: undefined }),
  }),
  /** It is given to the new league, and its rank is judged in the old one. */
  startNextSeason: command({
    about:
      'Makes a league with the same rules, teams and people, with final averages as entering averages, and no scores. The link that calls it is good for that league too.',
    input: { id: newId, name, from: fromServer<{ league: League; link: string | undefined }>() },
    needs: 'place',
    identity: (call) => ({ type: call.type, name: call.name, from: call.from.league.id }),
  }),
  deleteLeague: command({
    about:
      'Takes it out of every list and page, clears its pairs and frees its id. False where it is deleted already.',
    input: {},
    needs: 'place',
  }),
  restoreLeague: command({
    about: 'Brings a deleted league back whole, until its id is used again.',
    input: {},
    needs: 'place',
  }),
  setLeagueDates: command({
    about:
      "Weeks fall every seven days from `first`, passing over `skip`. With a time they hold the league's lanes, and are LANE_TAKEN where they overlap a reservation or another league's night.",
    input: {
      first: day.describe('As YYYY-MM-DD.'),
      time: optional(given.time).describe('HH:MM at the venue.'),
      skip: listOf(day, 0, mostDaysSkipped).prefault([]).describe('Days on which nobody bowls.'),
      minutes: optional(wholeNumber(1, mostMinutes)).describe(
        'How long a night holds its lanes. Left out, it is ten for each position and game, and any practice.',
      ),
    },
    needs: 'place',
  }),
  clearLeagueDates: command({ about: 'Its weeks have no dates any more.', input: {}, needs: 'place' }),
  updateLeague: command({
    about: "Changes a league's name, rules, lanes or season.",
    input: {
      changes: given.leagueChanges,
      ifRules: optional(given.terms).describe('The call is STALE unless these are still the rules.'),
    },
    needs: 'place',
  }),
  addTeam: command({
    mutation: 'addLeagueTeam',
    about:
      'Adds a team, in the place of one that has withdrawn. With none, the weeks that have not begun are scheduled afresh.',
    input: { team: given.side },
    needs: 'place',
    names: (call) => peopleAmong(call.team.bowlers),
  }),
  renameTeam: command({ mutation: 'renameLeagueTeam', input: { team, name }, needs: 'place' }),
  removeTeam: command({
    mutation: 'removeLeagueTeam',
    about:
      'Removes a team that has no results, with those of its bowlers who have none. The weeks that have not begun are scheduled afresh, and the other teams keep their numbers.',
    input: { team },
    needs: 'place',
  }),
  restoreTeam: command({
    mutation: 'restoreLeagueTeam',
    about: 'Brings a removed team back with its bowlers, until its number is used again.',
    input: { team },
    needs: 'place',
  }),
  withdrawTeam: command({
    mutation: 'withdrawLeagueTeam',
    about: 'From that week on its opponents have a bye. Its results stay.',
    input: { team, fromWeek: optional(week).describe('Null takes the withdrawal back.') },
    needs: 'place',
  }),
  addBowler: command({
    mutation: 'addLeagueBowler',
    about: 'With no team, a substitute.',
    input: { bowler: given.bowler, team: optional(team) },
    needs: 'place',
    names: ({ bowler }) => [bowler.person],
  }),
  updateBowler: command({
    mutation: 'updateLeagueBowler',
    about: 'Their scores stay theirs, under any name and in any team.',
    input: { name: name.describe('Case does not count.'), changes: given.bowlerChanges },
    needs: 'place',
    names: ({ changes }) => [changes.person],
  }),
  removeBowler: command({
    mutation: 'removeLeagueBowler',
    about: 'Removes a bowler who has no scores. Their place in a line-up becomes a vacancy.',
    input: { name },
    needs: 'place',
  }),
  mergeBowlers: command({
    mutation: 'mergeLeagueBowlers',
    about:
      'Gives `keep` the scores of `drop`, and the team, person and entering average that they lack. It is refused where both have a score in one game.',
    input: { keep: name, drop: name },
    needs: 'place',
  }),
  restoreBowler: command({
    mutation: 'restoreLeagueBowler',
    about: 'Brings back a bowler who was removed or merged, with the scores that were theirs.',
    input: { bowler: wholeNumber(1, mostBowlersEver).describe('Their number in League.removedBowlers.') },
    needs: 'place',
  }),
  /** A roster's file. A null team makes a substitute, and what is left out stays. */
  mergeRoster: command({
    mutation: false,
    input: {
      rows: listOf(
        z.object({
          name,
          team: team.nullish(),
          place: optional(given.place),
          enteringAverage: optional(given.pins),
        }),
        0,
        mostBowlers,
      ),
    },
    needs: 'place',
  }),
  scheduleWeek: command({
    about: "Replaces a week's schedule: team numbers lane by lane, and null opposite a bye.",
    input: {
      week,
      teams: schedule.describe('Every team that bowls that week, once.'),
      ifTeams: optional(schedule).describe("The call is STALE unless this is still the week's schedule."),
    },
    needs: 'place',
  }),
  setLineUp: command({
    about:
      'Who bowls, by position. During play it holds from the first game that the position has not begun.',
    input: {
      week,
      team,
      lineUp: given.lineUp,
      ifLineUp: optional(given.lineUp).describe("The call is STALE unless this is still the team's lineUp."),
    },
    needs: { seat: (call) => String(call.team) },
  }),
  recordScores: command({
    about: "Types a team's week in, or amends it: a list for each game, a score for each position.",
    input: { week, team, games: listOf(listOf(given.score, 1, mostPositions), 1, mostGames) },
    needs: 'place',
  }),
  amendScores: command({
    about: 'Types in, amends or takes out single scores, up to 30,000, all or none. The rest stay.',
    input: { scores: listOf(given.amendment, 0, mostScoresAtOnce), file: fromServer<true | undefined>() },
    needs: 'place',
    identity: (call) => ({ ...call, file: undefined }),
  }),
  undoImport: command({
    mutation: 'undoLeagueImport',
    about:
      'Undoes the roster or the scores that were last read from a file. A score that was amended since stays. A roster can be undone until it next changes, and scores until a team or a bowler is removed, merged or restored.',
    input: {
      ifVersion: optional(version).describe(
        'The call is STALE unless this is the version of League.lastImport.',
      ),
    },
    needs: 'place',
  }),
  declareForfeit: command({
    about:
      'The team forfeits that game, or with no game the whole meeting. What it bowled still counts for averages.',
    input: {
      week,
      team,
      game: optional(given.game),
      forfeit: z.boolean().prefault(true).describe('False takes the forfeit back.'),
    },
    needs: 'place',
  }),
  adjustPoints: command({
    about:
      "Adds to the team's points won in that week, in place of any earlier adjustment of it. It counts even before that week is bowled.",
    input: {
      week,
      team,
      points: given.adjusted.describe(
        'Up to 1,000, and negative for a penalty. 0 takes the adjustment away.',
      ),
      reason: given.reason.describe('It is printed with the standings.'),
    },
    needs: 'place',
    check: ({ points, reason }) => (points !== 0 && !reason ? refuse.noReason() : undefined),
  }),
  startWeek: command({
    about:
      "Seats every meeting on its pair of lanes. A meeting's seating says whether its lanes were in use, and calling it again seats those. One that is still CALLED is seated after the reply, and one that left half-way waits for seatMeeting.",
    input: { week },
    needs: 'desk',
  }),
  seatMeeting: command({
    about:
      "Seats one team's meeting, on any pair, from its first game that lacks a score. All of that game is bowled.",
    input: {
      week,
      team,
      lanes: optional(listOf(identifier, 2, 2)).describe("Two lanes. Left out, they are the schedule's."),
    },
    needs: 'desk',
  }),
  clearMeeting: command({
    about:
      "Frees the pair that a team's meeting is on. Its finished games stay, and an unfinished one is discarded.",
    input: { week, team },
    needs: 'place',
  }),
  takeBackWeek: command({
    about: 'A week that has no score is as if it had never been started, and its pairs are freed.',
    input: { week },
    needs: 'place',
  }),
};

/** What the lanes tell a league. */
export type Report = { readonly party: string } & (
  | Reporting<'lanesInUse', 'LanesFoundInUse'>
  | Reporting<'seated', 'MeetingSeated'>
  | Reporting<'left', 'MeetingLeft'>
  | Reporting<'sheet', 'SheetReported'>
);

type Reporting<Type, Stored extends Event['type']> = { readonly type: Type } & Omit<
  EventNamed<Stored>,
  'type'
>;

export type Command = CommandIn<typeof commands> | Report;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const check = checkOf(commands);
