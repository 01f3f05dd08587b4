import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { identifier, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { storedPinsGiven } from '../../league/rules/league.ts';
import { laneKey } from './lane-key.ts';
import { refuse } from './refusals.ts';
import { framesInGame, pinsInRack, scorings, type Ball } from './scoring/frame.ts';
import { storedLeaguePlace, storedPair, type Pairing } from './pair/pair.ts';
import type { Visit } from './visit/visit.ts';

// Events hold what the schemas here describe, so a new field has to be optional.

const [pins, score] = [storedNumber(0, pinsInRack), storedNumber(0, 300)];

export const storedAlley = z.string().regex(/^[\w-]{1,64}$/, 'is not a lane');

export const storedBall = z.object({
  pins,
  fell: pins.optional(),
  foul: storedFlag,
  standing: z.array(storedNumber(1, pinsInRack)).max(pinsInRack).optional(),
  noTap: pins.optional(),
  bumpers: storedFlag,
}) satisfies z.ZodType<Ball>;

/** What a bowler brings from one game to the next. */
export const storedProfile = z.object({
  name: storedText,
  /** What history knows the bowler by, where that is not `name`. */
  member: storedText.optional(),
  /** The id that the person had when they were named. */
  person: storedId.optional(),
  /** Only the operator and the desk may change the name. */
  nameLocked: storedFlag,
  /** False keeps the games out of statistics and high scores. */
  counts: z.boolean(),
  team: storedText.optional(),
  handicap: storedPinsGiven,
  noTap: pins.optional(),
  bumpers: storedFlag,
  /** The name only stands in for one. */
  unnamed: storedFlag,
});
export type Profile = Stored<typeof storedProfile>;

const finish = z.object({ at: storedTime, alley: storedAlley });

export const storedBowler = storedProfile.extend({
  /** Of this bowler's sheet in this game. */
  id: storedId,
  sheet: z.array(z.array(storedBall).max(3)).max(framesInGame),
  /** Each earlier game of the series, or null for one that this bowler did not finish. */
  previous: z.array(z.object({ total: score, handicap: storedPinsGiven }).nullable()),
  /** When and where the last ball was thrown. */
  finish: finish.optional(),
  voided: storedFlag,
  /** Its person did not bowl it. It keeps their id, so that they can take that back, and an erasure finds their name. */
  disowned: storedFlag,
  /** How often the sheet's balls have changed. */
  changes: storedNumber(0).optional(),
  /** Passed over in the order, until this bowler's next ball. */
  skipped: storedFlag,
  leaguePlace: storedLeaguePlace.optional(),
});
export type Bowler = Stored<typeof storedBowler>;

/** Stands for one ball of this frame on this sheet. */
const entry = z.object({ bowler: storedId, frame: storedNumber(1, framesInGame) });
export type Entry = Stored<typeof entry>;

const result = z.object({ total: storedNumber(0), handicap: storedPinsGiven });
export type GameResult = Stored<typeof result>;

/** The finished games that a team keeps from bowlers who have left the lane, added up. */
const keptGames = z.object({ team: storedText, now: result, earlier: result });
export type KeptGames = Stored<typeof keptGames>;

/** Set only for a short game. */
const frames = storedNumber(1, framesInGame - 1).optional();

/** One visit to the lanes, from a lane's opening to its clearing. */
export const storedParty = z.object({
  id: storedId,
  startedAt: storedTime,
  /** The lane's version when the party came to it. */
  since: storedNumber(0),
  scoring: z.enum(scorings),
  frames,
  gameNumber: storedNumber(1, 1_000_000),
  /** Whether a ball for an unknown name adds a bowler, as on a lane that a ball opened. */
  walkIn: z.boolean(),
  bowlers: z.array(storedBowler),
  /** The balls on the sheets, in the order in which they were entered. Read it with `entriesOf`. */
  entries: z.array(entry).optional(),
  kept: z.array(keptGames).optional(),
  pair: storedPair.optional(),
});
export type Party = Stored<typeof storedParty>;

/** Where a party went from `from`, which is one lane or a pair. */
export interface Transfer {
  readonly party: string;
  readonly from: readonly string[];
  readonly to: string;
  readonly at: number;
}

/** A step that can be taken back, with the party as it was just before. */
export type WayBack = { readonly party: Party } & (
  | { readonly step: 'nextGame' }
  | { readonly step: 'removeBowler'; readonly bowler: string }
  | ({ readonly step: 'clearLane'; readonly at: number; readonly announced?: true | undefined } & Pick<
      Lane,
      'clearedAt' | 'changedHandsAt' | 'visit'
    >)
);

export const callReasons = ['PINS_STUCK', 'BALL_STUCK', 'HELP'] as const;

/** What holds for the lane itself, whoever is on it. */
export interface Notices {
  readonly outOfOrder?: { readonly note?: string | undefined } | undefined;
  /** Until it is answered or withdrawn. */
  readonly call?: { readonly reason: (typeof callReasons)[number]; readonly at: number } | undefined;
  readonly answeredAt?: number | undefined;
}

export interface Lane {
  /** As the call that last opened it spelt it. */
  readonly alley: string;
  readonly party: Party | null;
  /** It is there whenever the party is. */
  readonly visit?: Visit | undefined;
  readonly notices?: Notices | undefined;
  /** The version at which the last party left, or 0. */
  readonly clearedAt: number;
  /** The time at which a party last left, or was moved here. */
  readonly changedHandsAt?: number | undefined;
  /** The same of its second lane, while it is the first of a pair. */
  readonly secondFreedAt?: number | undefined;
  /** Where and when the last party went, while the lane has been free since its transfer. */
  readonly transfer?: Transfer | undefined;
  /** The latest games to be voided or given, so that one such change cannot undo another. */
  readonly amended?: readonly { readonly game: string; readonly version: number }[] | undefined;
  readonly pairing?: Pairing | undefined;
  readonly wayBack?: WayBack | undefined;
}

export const isInUse = ({ party, pairing }: Lane) => party !== null || pairing?.host !== undefined;

export const isOutOfOrder = ({ notices }: Lane) => notices?.outOfOrder !== undefined;

export const hasNotice = (lane: Lane) => isOutOfOrder(lane) || lane.notices?.call !== undefined;

/** A party with its visit. */
export interface Play {
  readonly party: Party;
  readonly visit: Visit;
}

export const playOn = ({ party, visit }: Lane): Play | undefined =>
  party && visit ? { party, visit } : undefined;

/** Why nothing can open on a lane, or move to it. */
export function unavailable(lane: Lane): Refusal | undefined {
  if (isOutOfOrder(lane)) return refuse.outOfOrder(lane.alley);
  return isInUse(lane) ? refuse.laneInUse(lane.alley) : undefined;
}

/** One bowler's game in the history. */
export const storedGame = z.object({
  scoring: z.enum(scorings),
  frames,
  bowler: storedBowler.extend({ finish }),
});
export type FinishedGame = Stored<typeof storedGame>;

/** No lane's id holds a colon, so where either may be given the two cannot be confused. */
export const partyId = (uuid: string) => `party:${uuid}`;

export const isPartyId = (id: string) => /^party:[\w-]+$/.test(id);

export function laneId(given: string): string | Refusal {
  const id = parse(identifier, given, 'alley');
  return id instanceof Refusal ? id : laneKey(id);
}

/** The id of the second lane of the pair that this lane is the first of. */
export function secondOf({ party }: Lane): string | undefined {
  const id = party?.pair && laneId(party.pair.lanes[1] ?? '');
  return id instanceof Refusal ? undefined : id;
}

export function bowlerNamed<T extends Profile>(bowlers: readonly T[], name: string): T | undefined {
  return (
    bowlers.find((each) => each.name === name) ??
    bowlers.find((each) => foldCase(each.name) === foldCase(name))
  );
}

export function personOnLane(others: readonly Profile[], person: string | undefined): Refusal | undefined {
  const twin = person === undefined ? undefined : others.find((other) => other.person === person);
  return twin && refuse.personTaken(twin.name);
}
