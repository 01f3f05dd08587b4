import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import type { Fixture, Member, Score, Settings, Starter, Team } from './league.ts';
import { mostGames, mostPositions, mostTeams, mostWeeks, perfectGame } from './limits.ts';
import { handicapMethods, scoreKinds, type HandicapRule, type Terms } from './terms.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const pins = storedNumber(0, perfectGame);
const [week, team, bowler] = [storedNumber(1, mostWeeks), storedNumber(1, mostTeams), storedNumber(1)];
const [game, position] = [storedNumber(1, mostGames), storedNumber(1, mostPositions)];
const worth = z.number().min(0);
const lanes = z.array(storedId);
const schedule = z.array(team.nullable());

export const storedHandicap = z.object({
  base: pins,
  percent: storedNumber(0, 100),
  most: pins.optional(),
  method: z.enum(handicapMethods),
}) satisfies z.ZodType<HandicapRule>;
const terms = z.object({
  teamSize: position,
  games: game,
  handicap: storedHandicap.optional(),
  enteringGames: storedNumber(0),
  absentPenalty: pins,
  vacancyScore: pins,
  earningMargin: pins,
  legalLineUp: position,
  points: z.object({ teamGame: worth, teamSeries: worth, bowlerGame: worth, bowlerSeries: worth }),
}) satisfies z.ZodType<Terms>;
const settings = z.object({
  name: storedText,
  terms,
  lanes,
  segmentStarts: z.array(week),
  archived: storedFlag,
}) satisfies z.ZodType<Settings>;
const fixtures = z.array(
  z.object({ positionRound: z.boolean(), schedule: schedule.nullable() }) satisfies z.ZodType<Fixture>,
);
const member = z.object({
  name: storedText,
  person: storedId.optional(),
  enteringAverage: pins.optional(),
}) satisfies z.ZodType<Member>;
const side = z.object({ name: storedText, bowlers: z.array(bowler) }) satisfies z.ZodType<Team>;
/** The teams and bowlers that are new or changed. A new one has the next number. */
const roster = z.object({
  teams: z.array(side.extend({ number: team })),
  bowlers: z.array(member.extend({ number: bowler })),
});
const starter = z.object({
  kind: z.enum(scoreKinds),
  bowler: bowler.optional(),
}) satisfies z.ZodType<Starter>;
const score = starter.extend({ pins: pins.optional() }) satisfies z.ZodType<Score>;
/** A null score is withdrawn. */
const entry = z.object({ week, team, game, position, score: score.nullable() });
/** The position rounds that an event fixes. */
const fixed = z.array(z.object({ week, schedule })).optional();

export const events = {
  LeagueCreated: roster.extend({ id: storedId, settings, weeks: fixtures }),
  /** `weeks` is the whole season's, where that changes. */
  LeagueChanged: z.object({ settings, weeks: fixtures.optional() }),
  RosterChanged: roster.extend({ weeks: fixtures.optional() }),
  WeekScheduled: z.object({ week, schedule }),
  LineUpSet: z.object({ week, team, lineUp: z.array(starter) }),
  ScoresRecorded: z.object({ entries: z.array(entry), fixed }),
  /** `lineUps` are those of the teams that had none. */
  MeetingsCalled: z.object({
    week,
    meetings: z.array(
      z.object({ party: storedId, teams: schedule, lanes, firstGame: game, resting: z.array(team) }),
    ),
    lineUps: z.array(z.object({ team, lineUp: z.array(starter) })),
    fixed,
  }),
  LanesFoundInUse: z.object({ week, party: storedId }),
  /** Also after each move. */
  MeetingSeated: z.object({ week, party: storedId, lanes, moves: storedNumber(0) }),
  MeetingLeft: z.object({ week, party: storedId, lanes, leftAt: storedTime }),
  /** A lane's word on one score, from the time `saidAt`. */
  SheetReported: entry.extend({ saidAt: storedTime, revision: storedNumber(0) }),
};

export type Event = EventOf<typeof events>;
export type EventNamed<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type Entry = EventNamed<'ScoresRecorded'>['entries'][number];
export type Roster = Pick<EventNamed<'RosterChanged'>, 'teams' | 'bowlers'>;
