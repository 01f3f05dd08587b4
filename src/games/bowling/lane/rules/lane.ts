import { Refusal } from '#contract/refusal.ts';
import { identifier, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { refuse } from './refusals.ts';
import type { Scoring } from './scoring/frame.ts';
import type { LeaguePlace, Pair, Pairing } from './pair/pair.ts';
import type { Sheet } from './scoring/sheet.ts';

/** What a bowler brings from one game to the next. */
export interface Profile {
  readonly name: string;
  /** What history knows the bowler by, where that is not `name`. */
  readonly member?: string | undefined;
  /** The id that the person had when they were named. */
  readonly person?: string | undefined;
  /** Only the operator and the desk may change the name. */
  readonly nameLocked?: true | undefined;
  /** False keeps the games out of statistics and high scores. */
  readonly counts: boolean;
  readonly team?: string | undefined;
  readonly handicap: number;
  readonly noTap?: number | undefined;
}

/** Transfers and voidings store this shape in their events, so a new field has to be optional. */
export interface Bowler extends Profile {
  /** Of this bowler's sheet in this game. */
  readonly id: string;
  readonly sheet: Sheet;
  /** Each earlier game of the series, or null for one that this bowler did not finish. */
  readonly previous: readonly (GameResult | null)[];
  /** When and where the last ball was thrown. */
  readonly finish?: { readonly at: number; readonly alley: string } | undefined;
  readonly voided?: true | undefined;
  /** Its person did not bowl it. It keeps their id, so that they can take that back, and an erasure finds their name. */
  readonly disowned?: true | undefined;
  /** How often the sheet's balls have changed. */
  readonly changes?: number | undefined;
  /** Passed over in the order, until this bowler's next ball. */
  readonly skipped?: true | undefined;
  readonly leaguePlace?: LeaguePlace | undefined;
}

export interface GameResult {
  readonly total: number;
  readonly handicap: number;
}

/** One visit to the lanes, from a lane's opening to its clearing. A transfer stores this shape too. */
export interface Party {
  readonly id: string;
  readonly startedAt: number;
  /** The lane's version when the party came to it. */
  readonly since: number;
  readonly scoring: Scoring;
  readonly gameNumber: number;
  /** Whether a ball for an unknown name adds a bowler, as on a lane that a ball opened. */
  readonly walkIn: boolean;
  readonly bowlers: readonly Bowler[];
  /** The balls on the sheets, in the order in which they were entered. Read it with `entriesOf`. */
  readonly entries?: readonly Entry[] | undefined;
  readonly kept?: readonly KeptGames[] | undefined;
  readonly pair?: Pair | undefined;
}

/** Stands for one ball of this frame on this sheet. */
export interface Entry {
  readonly bowler: string;
  readonly frame: number;
}

/** The finished games that a team keeps from bowlers who have left the lane, added up. */
export interface KeptGames {
  readonly team: string;
  readonly now: GameResult;
  readonly earlier: GameResult;
}

export interface Lane {
  /** As the call that last opened it spelt it. */
  readonly alley: string;
  readonly party: Party | null;
  /** The version at which the last party left, or 0. */
  readonly clearedAt: number;
  /** The time at which a party last left, or came from elsewhere. */
  readonly changedHandsAt?: number | undefined;
  /** Where and when the last party went, while the lane has been free since its transfer. */
  readonly transfer?: { readonly party: string; readonly to: string; readonly at: number } | undefined;
  /** The latest games to be voided or given, so that one such change cannot undo another. */
  readonly amended?: readonly { readonly game: string; readonly version: number }[] | undefined;
  readonly pairing?: Pairing | undefined;
}

export const isInUse = ({ party, pairing }: Lane) => party !== null || pairing?.host !== undefined;

/** One bowler's game in the history. */
export interface FinishedGame {
  readonly scoring: Scoring;
  readonly bowler: Bowler & { readonly finish: NonNullable<Bowler['finish']> };
}

/** No lane's id holds a colon, so where either may be given the two cannot be confused. */
export const partyId = (uuid: string) => `party:${uuid}`;

export const isPartyId = (id: string) => /^party:[\w-]+$/.test(id);

/** The one spelling of a lane's id: case does not count, nor do a number's leading zeros. */
export function laneId(given: string): string | Refusal {
  const id = parse(identifier, given, 'alley');
  return id instanceof Refusal ? id : id.toLowerCase().replace(/^0+(?=\d+$)/, '');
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
