import { z } from 'zod';
import type { Refusal } from '#contract/refusal.ts';
import { field, identifier, listOf, name, optional, parse, personId, wholeNumber } from '#contract/fields.ts';
import type { Event, EventNamed } from './events.ts';
import {
  fewestTeams,
  mostBowlers,
  mostGames,
  mostLanes,
  mostPoints,
  mostPositions,
  mostScoresAtOnce,
  mostTeams,
  mostWeeks,
  perfectGame,
} from './limits.ts';
import { handicapMethods, scoreKinds, type Terms } from './terms.ts';

const pins = wholeNumber(0, perfectGame);
const [week, team] = [wholeNumber(1, mostWeeks), wholeNumber(1, mostTeams)];
const [game, position] = [wholeNumber(1, mostGames), wholeNumber(1, mostPositions)];
const place = wholeNumber(1, mostBowlers);
const weeks = listOf(week, 0, mostWeeks).transform((each) => [...new Set(each)].sort((a, b) => a - b));
const lanes = listOf(identifier, 0, mostLanes);

const worth = field(
  `from 0 to ${mostPoints}, with at most two decimals`,
  (value) =>
    typeof value === 'number' && value >= 0 && value <= mostPoints && Math.round(value * 100) / 100 === value
      ? value + 0
      : undefined,
  { min: 0, max: mostPoints },
);

const terms = z
  .object({
    teamSize: position,
    games: game.default(3),
    handicap: optional(
      z.object({
        base: pins,
        percent: wholeNumber(0, 100),
        most: optional(pins),
        method: z.enum(handicapMethods).default('INDIVIDUAL'),
      }),
    ),
    enteringGames: wholeNumber(0, mostGames * mostWeeks).default(3),
    absentPenalty: pins.default(10),
    vacancyScore: pins.default(120),
    earningMargin: pins.default(10),
    legalLineUp: optional(position),
    points: z
      .object({
        teamGame: worth.default(1),
        teamSeries: worth.default(1),
        bowlerGame: worth.default(0),
        bowlerSeries: worth.default(0),
      })
      .prefault({}),
  })
  .transform((given): Terms => ({
    ...given,
    legalLineUp: given.legalLineUp ?? Math.ceil(given.teamSize / 2),
  }));

const bowler = z.object({ name, person: optional(personId), enteringAverage: optional(pins) });
const side = z.object({ name, bowlers: listOf(bowler, 0, mostBowlers) });
const starter = z.object({ bowler: optional(name), kind: z.enum(scoreKinds).default('BOWLED') });
const lineUp = listOf(starter, 1, mostPositions);
const schedule = listOf(team.nullable(), 2, mostLanes);
const score = starter.extend({ pins: optional(pins) });
const cell = z.object({ team, game, position, score: optional(score) });

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const commands = z.discriminatedUnion('type', [
  command('createLeague', {
    id: identifier,
    name,
    rules: terms,
    teams: listOf(side, fewestTeams, mostTeams),
    substitutes: listOf(bowler, 0, mostBowlers).default([]),
    weeks: week,
    lanes: lanes.default([]),
    positionRounds: weeks.default([]),
    segmentStarts: weeks.default([]),
  }),
  command('updateLeague', {
    changes: z.object({
      name: optional(name),
      rules: optional(terms),
      weeks: optional(week),
      lanes: optional(lanes),
      positionRounds: optional(weeks),
      segmentStarts: optional(weeks),
      archived: optional(z.boolean()),
    }),
    ifRules: optional(terms),
  }),
  command('addTeam', { team: side }),
  command('renameTeam', { team, name }),
  command('addBowler', { bowler, team: optional(team) }),
  /** In `changes`, null clears. */
  command('updateBowler', {
    name,
    changes: z.object({
      name: optional(name),
      person: personId.nullish(),
      enteringAverage: pins.nullish(),
      team: team.nullish(),
      place: optional(place),
    }),
  }),
  /** A null team makes a substitute. What is left out stays. */
  command('mergeRoster', {
    rows: listOf(
      z.object({ name, team: team.nullish(), place: optional(place), enteringAverage: optional(pins) }),
      0,
      mostBowlers,
    ),
  }),
  command('scheduleWeek', { week, teams: schedule, ifTeams: optional(schedule) }),
  command('setLineUp', { week, team, lineUp, ifLineUp: optional(lineUp) }),
  command('recordScores', { week, team, games: listOf(listOf(score, 1, mostPositions), 1, mostGames) }),
  command('amendScores', { scores: listOf(cell.extend({ week }), 0, mostScoresAtOnce) }),
  command('startWeek', { week }),
  command('seatMeeting', { week, team, lanes: optional(listOf(identifier, 2, 2)) }),
]);

/** What the lanes tell a league. No client gives these. */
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

export type Command = z.output<typeof commands> | Report;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type ScoreInput = z.output<typeof score>;

export const check = (given: unknown): Command | Refusal => parse(commands, given);
