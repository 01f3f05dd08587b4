import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { scoreKinds } from '../../../league/rules/terms.ts';
import { storedHandicap, storedPinsGiven } from '../../../league/rules/league.ts';

// A league's meeting is one party on two lanes. It is kept on the first, and the second only says so.
// Events hold what the schemas here describe, so a new field has to be optional.

const [count, number] = [storedNumber(0), storedNumber(1)];

/** One position of a team, as its league rates it. A vacancy has no bowler. */
const position = z.object({
  kind: z.enum(scoreKinds),
  /** Their number in the league. */
  bowler: number.optional(),
  name: storedText.optional(),
  person: storedId.optional(),
  average: count,
  handicap: storedPinsGiven,
  /** What it scores with nobody present. */
  blind: count,
  provisional: storedFlag,
});
export type Position = Stored<typeof position>;

/** A position in the game that is being bowled. One who is present has a sheet. */
const slot = position.extend({ sheet: storedId.optional() });
export type Slot = Stored<typeof slot>;

/** A score that the league has. Only a typed one has a name: any other is of the bowler in that position. */
const score = position.omit({ blind: true }).extend({
  pins: count,
  /** It was bowled, and typed in or read from a file. */
  typed: storedFlag,
});
export type CardScore = Stored<typeof score>;

const side = z.object({
  team: number,
  name: storedText,
  /** 0 where it starts the first game on the first lane, and 1 on the second. */
  lane: storedNumber(0, 1),
  /** Empty for a team that had all its scores before the night. */
  lineUp: z.array(position),
  won: z.number(),
  /** Each game as the league has it, or null while it lacks a score. */
  games: z.array(z.object({ scratch: count, handicap: storedPinsGiven }).nullable()),
  /** By game, and then by position. A stored card may lack them. */
  scores: z.array(z.array(score.nullable())).optional(),
  /** The games whose forfeit has been declared. */
  forfeits: z.array(number).optional(),
});
export type CardSide = Stored<typeof side>;

/** All that a pair knows of its league. The league sends a new one whenever that changes. */
const card = z.object({
  /** The league's. */
  version: count,
  edition: number.optional(),
  name: storedText,
  games: number,
  terms: z.object({ handicap: storedHandicap.optional(), legalLineUp: number }),
  sides: z.array(side).max(2),
});
export type Card = Stored<typeof card>;

export const storedMeeting = z.object({
  league: storedId,
  week: number,
  lanes: z.array(storedId).length(2),
  card,
  /** For each side of the card. */
  slots: z.array(z.array(slot)).max(2),
});

/** What a party that is a league's meeting has besides. `revision` counts its events, on whichever lanes. */
export const storedPair = storedMeeting.extend({
  moves: count,
  revision: count,
  /** The game at which it was seated. Left out, it is the first. */
  firstGame: number.optional(),
  /** No ball scores before this time. */
  practiceUntil: storedTime.optional(),
});
export type Pair = Stored<typeof storedPair>;

/** Which of a league's scores a sheet is. The game is the sheet's own place in its series. */
export const storedLeaguePlace = z.object({
  league: storedId,
  week: number,
  party: storedId,
  team: number,
  position: number,
  /** Their number in the league. */
  bowler: number.optional(),
});
export type LeaguePlace = Stored<typeof storedLeaguePlace>;

/** What a lane keeps once it has been the second of a pair. */
export interface Pairing {
  /** The lane's version when it last joined or left a pair. */
  readonly version: number;
  /** The first lane and its party, while they last. */
  readonly host?: { readonly alley: string; readonly party: string } | undefined;
  /** Every lane that has ever taken this one's calls, and so remembers their request ids. */
  readonly hosts: readonly string[];
}

/** How a call found its way to a lane. No client gives it. */
export interface Routing {
  /** The second lane of this one's pair, where the call was for that. */
  readonly through?: string | undefined;
  /** The party that the second lane was known to share. */
  readonly party?: string | undefined;
  /** Otherwise, the version of this lane's pairing that the call went by. */
  readonly pairing?: number | undefined;
}
