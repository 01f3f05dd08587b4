import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import {
  storedCall,
  storedFixture,
  storedMember,
  storedRecast,
  storedSchedule as schedule,
  storedScore,
  storedSettings as settings,
  storedStarter,
  storedTeam,
} from './league.ts';
import { mostGames, mostPositions, mostTeams, mostWeeks } from './limits.ts';

// These are stored for good. A field may be added, if it is optional, and none may change.

const [week, team, bowler] = [storedNumber(1, mostWeeks), storedNumber(1, mostTeams), storedNumber(1)];
const [game, position] = [storedNumber(1, mostGames), storedNumber(1, mostPositions)];
const lanes = z.array(storedId);
const fixtures = z.array(storedFixture);
const lineUp = z.array(storedStarter);
/** The teams and bowlers that are new or changed. A new one has the next number. */
const roster = z.object({
  teams: z.array(storedTeam.extend({ number: team })),
  bowlers: z.array(storedMember.extend({ number: bowler })),
});
/** A null score is withdrawn. */
const entry = z.object({ week, team, game, position, score: storedScore.nullable() });
/** The position rounds that an event fixes. */
const fixed = z.array(z.object({ week, schedule })).optional();

/** It was read from a file, or it undoes the last that was. */
const ofFile = { file: storedFlag, undoes: storedFlag };

/** The parties that an event sends off their lanes. */
const dismissed = z.array(z.object({ party: storedId, lanes }));

export const events = {
  LeagueCreated: roster.extend({
    id: storedId,
    settings,
    weeks: fixtures,
    edition: storedNumber(1).optional(),
    startedBy: storedId.optional(),
  }),
  LeagueDeleted: z.object({ dismissed }),
  LeagueRestored: z.object({}) as z.ZodType<object>,
  /** `weeks` is the whole season's, where that changes. */
  LeagueChanged: z.object({ settings, weeks: fixtures.optional() }),
  RosterChanged: roster.extend({
    weeks: fixtures.optional(),
    recast: z.array(storedRecast).optional(),
    ...ofFile,
  }),
  WeekScheduled: z.object({ week, schedule }),
  LineUpSet: z.object({ week, team, lineUp }),
  ScoresRecorded: z.object({ entries: z.array(entry), fixed, ...ofFile }),
  /** All the games that the team now forfeits that week. */
  ForfeitsDeclared: z.object({ week, team, games: z.array(game), fixed }),
  PointsAdjusted: z.object({ week, team, points: z.number(), reason: storedText }),
  /** `fixture` is set where teams came or went while the week was started. */
  WeekTakenBack: z.object({ week, dismissed, fixture: storedFixture.optional() }),
  MeetingDismissed: z.object({ week, party: storedId, dismissed }),
  /** `lineUps` are those of the teams that had none. */
  MeetingsCalled: z.object({
    week,
    meetings: z.array(storedCall),
    lineUps: z.array(z.object({ team, lineUp })),
    fixed,
  }),
  LanesFoundInUse: z.object({ week, party: storedId, outOfOrder: storedFlag }),
  /** Also after each move. */
  MeetingSeated: z.object({ week, party: storedId, lanes, moves: storedNumber(0) }),
  MeetingLeft: z.object({ week, party: storedId, lanes, leftAt: storedTime }),
  /** A lane's word on one score, from the time `saidAt`. */
  SheetReported: entry.extend({ saidAt: storedTime, revision: storedNumber(0) }),
};

export type Event = EventOf<typeof events>;
export type Decision = Event | null | Refusal;
export type EventNamed<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type Entry = EventNamed<'ScoresRecorded'>['entries'][number];
export type Roster = Pick<EventNamed<'RosterChanged'>, 'teams' | 'bowlers'>;
