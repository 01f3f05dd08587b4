import { z } from 'zod';
import type { EventOf } from '#contract/kind.ts';
import { storedId, storedNumber, storedTime } from '#contract/stored.ts';
import {
  storedCall,
  storedFixture,
  storedMember,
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

export const events = {
  LeagueCreated: roster.extend({ id: storedId, settings, weeks: fixtures }),
  /** `weeks` is the whole season's, where that changes. */
  LeagueChanged: z.object({ settings, weeks: fixtures.optional() }),
  RosterChanged: roster.extend({ weeks: fixtures.optional() }),
  WeekScheduled: z.object({ week, schedule }),
  LineUpSet: z.object({ week, team, lineUp }),
  ScoresRecorded: z.object({ entries: z.array(entry), fixed }),
  /** `lineUps` are those of the teams that had none. */
  MeetingsCalled: z.object({
    week,
    meetings: z.array(storedCall),
    lineUps: z.array(z.object({ team, lineUp })),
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
