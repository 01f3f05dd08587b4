import { z } from 'zod';
import type { Deletions } from '#contract/deletion.ts';
import type { Stored } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { identifier, parse } from '#contract/fields.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { mostGames, mostPositions, mostTeams, mostWeeks, perfectGame } from './limits.ts';
import type { Numbered } from './refusals.ts';
import { handicapMethods, scoreKinds, type HandicapRule, type Terms } from './terms.ts';

// Teams, bowlers, weeks, games and positions are numbered from 1. Only the roster has names.
// Events hold what is named `stored` here, so a new field of it has to be optional.

const pins = storedNumber(0, perfectGame);
const worth = z.number().min(0);

const [weekNumber, teamNumber] = [storedNumber(1, mostWeeks), storedNumber(1, mostTeams)];
const bowlerNumber = storedNumber(1);

/** A position in one game, or with no `game` in a line-up. */
const cell = z.object({
  week: weekNumber,
  team: teamNumber,
  game: storedNumber(1, mostGames).optional(),
  position: storedNumber(1, mostPositions),
});

/** A position that goes to another bowler, or with none becomes a vacancy. `was` is the kind that a vacancy gets back. */
export const storedRecast = cell.extend({
  bowler: bowlerNumber.optional(),
  was: z.enum(scoreKinds).optional(),
});
export type Recast = Stored<typeof storedRecast>;

/** What restoring a bowler has to put back. */
const removal = z.object({
  team: teamNumber.optional(),
  place: storedNumber(1).optional(),
  /** They went with that team. */
  withTeam: storedFlag,
  /** Their positions, each with whom it went to. */
  recast: z.array(storedRecast),
  /** The bowler whom they were merged into, who has this person and took these from them. */
  into: bowlerNumber.optional(),
  person: storedId.optional(),
  gave: z.array(z.enum(['person', 'enteringAverage', 'team'])).optional(),
});

export const storedMember = z.object({
  name: storedText,
  /** The id that the person had when they were named. */
  person: storedId.optional(),
  enteringAverage: pins.optional(),
  removed: removal.optional(),
});
export type Member = Stored<typeof storedMember>;

export const storedTeam = z.object({
  name: storedText,
  /** Their numbers. The first of them are the usual line-up. */
  bowlers: z.array(bowlerNumber),
  withdrawnFrom: weekNumber.optional(),
  /** It joined in the place of a team that had withdrawn, and has that team's meetings. */
  replaces: z.object({ team: teamNumber, fromWeek: storedNumber(1) }).optional(),
  /** It has no bowlers then, and these are the ones that it had. */
  removed: z.object({ bowlers: z.array(bowlerNumber) }).optional(),
  /** When it took the number of a team that was removed. */
  since: storedTime.optional(),
});
export type Team = Stored<typeof storedTeam>;

/** Who has a position. A vacancy has no bowler. */
export const storedStarter = z.object({ kind: z.enum(scoreKinds), bowler: storedNumber(1).optional() });
export type Starter = Stored<typeof storedStarter>;

/** Only a bowler who is present has pins. */
export const storedScore = storedStarter.extend({ pins: pins.optional() });
export type Score = Stored<typeof storedScore>;

/** When a score was last given or withdrawn. Of a lane's words in one millisecond, the higher revision is the later. */
export type Word = readonly [at: number, revision: number];

/** One team's part in one week. */
export interface TeamWeek {
  readonly lineUp?: readonly Starter[] | undefined;
  /** The start of the week set that line-up, and nobody chose it. */
  readonly frozen?: true | undefined;
  /** By game, and then by position. */
  readonly games?: readonly (readonly (Score | null)[])[] | undefined;
  readonly words?: readonly (readonly (Word | null)[])[] | undefined;
  /** The team's bowlers when it got its first score. */
  readonly members?: readonly number[] | undefined;
  /** The games whose forfeit has been declared. */
  readonly forfeits?: readonly number[] | undefined;
  readonly adjustment?: { readonly points: number; readonly reason: string } | undefined;
}

/** Team numbers lane by lane, with null opposite a bye. */
export const storedSchedule = z.array(storedNumber(1, mostTeams).nullable());
export type Schedule = Stored<typeof storedSchedule>;

export const seatingStatuses = ['CALLED', 'LANES_IN_USE', 'OUT_OF_ORDER', 'ON_LANES', 'LEFT'] as const;

export const storedCall = z.object({
  party: storedId,
  /** The first lane's team and the second's. */
  teams: storedSchedule,
  lanes: z.array(storedId),
  firstGame: storedNumber(1, mostGames),
  /** Teams that had all their scores already, and so do not bowl. */
  resting: z.array(storedNumber(1, mostTeams)),
});

/** A meeting's party, from when it is called to its pair. */
export interface Seating extends Stored<typeof storedCall> {
  readonly status: (typeof seatingStatuses)[number];
  /** How often the party has been moved. */
  readonly moves: number;
  readonly leftAt?: number | undefined;
  /** The league has sent it off its lanes, which may not have heard so yet. */
  readonly dismissed?: true | undefined;
}

/** The schedule is null while a position round follows the standings. */
export const storedFixture = z.object({ positionRound: z.boolean(), schedule: storedSchedule.nullable() });
export type Fixture = Stored<typeof storedFixture>;

export interface Week extends Fixture {
  /** Its schedule is that of the standings when it began. */
  readonly following?: boolean | undefined;
  /** By team number. */
  readonly teams: Readonly<Record<number, TeamWeek | undefined>>;
  /** Oldest first. */
  readonly seatings: readonly Seating[];
}

/** It is below 0 where the league's `least` is. */
export const storedPinsGiven = storedNumber(-mostPositions * mostGames * perfectGame);

export const storedHandicap = z.object({
  base: pins,
  percent: storedNumber(0, 100),
  least: storedPinsGiven.optional(),
  most: pins.optional(),
  method: z.enum(handicapMethods),
}) satisfies z.ZodType<HandicapRule>;

const terms = z.object({
  teamSize: storedNumber(1, mostPositions),
  games: storedNumber(1, mostGames),
  handicap: storedHandicap.optional(),
  enteringGames: storedNumber(0),
  absentPenalty: pins,
  vacancyScore: pins,
  earningMargin: pins,
  legalLineUp: storedNumber(1, mostPositions),
  absenteeCanWin: z.boolean().optional(),
  practiceMinutes: storedNumber(1).optional(),
  points: z.object({ teamGame: worth, teamSeries: worth, bowlerGame: worth, bowlerSeries: worth }),
}) satisfies z.ZodType<Terms>;

const day = z.string().regex(/^\d{4}-\d\d-\d\d$/);

export const storedSettings = z.object({
  name: storedText,
  terms,
  lanes: z.array(storedId),
  /** The first week of each segment but the first. */
  segmentStarts: z.array(storedNumber(1, mostWeeks)),
  archived: storedFlag,
  dates: z
    .object({
      first: day,
      time: z
        .string()
        .regex(/^\d\d:\d\d$/)
        .optional(),
      skip: z.array(day),
      minutes: storedNumber(1).optional(),
    })
    .optional(),
});
export type Settings = Stored<typeof storedSettings>;

/** What the last file that was read has changed, for as long as that can be undone. */
export type Imported = { readonly version: number; readonly at: number } & (
  | { readonly file: 'roster'; readonly was: Pick<League, 'teams' | 'bowlers'> }
  | {
      readonly file: 'scores';
      readonly scores: readonly (Record<Numbered, number> & Record<'was' | 'now', Score | null>)[];
    }
);

export interface League {
  /** As the call that created it spelt it. */
  readonly id: string;
  /** Tells it from the deleted leagues that have had its id. */
  readonly edition?: number | undefined;
  /** The link that started it as another league's next season, and so is its secretary's too. */
  readonly startedBy?: string | undefined;
  readonly settings: Settings;
  /** By number, with those that were removed. So are the bowlers. */
  readonly teams: readonly Team[];
  readonly bowlers: readonly Member[];
  readonly weeks: readonly Week[];
  readonly imported?: Imported | undefined;
}

export interface State extends Deletions<League> {
  readonly league: League | null;
}

/** The league, deleted or not. */
export const keptIn = ({ league, deleted }: State) => league ?? deleted?.kept;

/** Case does not count. */
export function leagueId(given: string): string | Refusal {
  const id = parse(identifier, given, 'league');
  return id instanceof Refusal ? id : id.toLowerCase();
}
