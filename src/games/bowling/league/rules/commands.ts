import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import { identifier, listOf, name, optional } from '#contract/fields.ts';
import type { Event, EventNamed } from './events.ts';
import * as given from './inputs.ts';
import {
  fewestTeams,
  mostBowlers,
  mostGames,
  mostLanes,
  mostPositions,
  mostScoresAtOnce,
  mostTeams,
} from './limits.ts';

const { week, team } = given;
const schedule = listOf(team.nullable(), 2, mostLanes);

const peopleAmong = (bowlers: readonly { person?: string | null | undefined }[]) =>
  bowlers.slice(0, mostBowlers).map(({ person }) => person);

/** A token for the whole league is its secretary's, and one for a team is that team's captain's. */
export const commands = {
  createLeague: command({
    about: 'Sets a league up, with a schedule in which every team meets every other.',
    input: {
      id: identifier.describe('ASCII letters, digits, "-" and "_". Case does not count.'),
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
    about: 'Adds a team, and schedules afresh the weeks that have not begun. It takes the place of any bye.',
    input: { team: given.side },
    needs: 'place',
    names: (call) => peopleAmong(call.team.bowlers),
  }),
  renameTeam: command({ mutation: 'renameLeagueTeam', input: { team, name }, needs: 'place' }),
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
      teams: schedule.describe('Every team once.'),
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
    about: 'Types in, amends or takes out single scores, all or none. The rest stay.',
    input: { scores: listOf(given.amendment, 0, mostScoresAtOnce) },
    needs: 'place',
  }),
  startWeek: command({
    about:
      "Seats every meeting on its pair of lanes. A meeting's seating says whether its lanes were in use, and calling it again seats those.",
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
