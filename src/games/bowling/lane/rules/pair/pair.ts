import type { Rated, TeamTerms } from '../../../league/rules/handicap.ts';

// A league's meeting is one party on two lanes. It is kept on the first, and the second only says so.

/** One position of a team, as its league rates it. A vacancy has no bowler. */
export interface Position extends Rated {
  /** Their number in the league. */
  readonly bowler?: number | undefined;
  readonly name?: string | undefined;
  readonly person?: string | undefined;
  /** What it scores with nobody present. */
  readonly blind: number;
  readonly provisional?: true | undefined;
}

/** A position in the game that is being bowled. One who is present has a sheet. */
export interface Slot extends Position {
  readonly sheet?: string | undefined;
}

/** A score that the league has. Only a typed one has a name: any other is of the bowler in that position. */
export interface CardScore extends Omit<Position, 'blind'> {
  readonly pins: number;
  /** It was bowled, and typed in or read from a file. */
  readonly typed?: true | undefined;
}

export interface CardSide {
  readonly team: number;
  readonly name: string;
  /** 0 where it starts the first game on the first lane, and 1 on the second. */
  readonly lane: number;
  /** Empty for a team that had all its scores before the night. */
  readonly lineUp: readonly Position[];
  readonly won: number;
  /** Each game as the league has it, or null while it lacks a score. */
  readonly games: readonly ({ readonly scratch: number; readonly handicap: number } | null)[];
  /** By game, and then by position. A stored card may lack them. */
  readonly scores?: readonly (readonly (CardScore | null)[])[] | undefined;
}

/** All that a pair knows of its league. The league sends a new one whenever that changes. */
export interface Card {
  /** The league's. */
  readonly version: number;
  readonly name: string;
  readonly games: number;
  readonly terms: TeamTerms;
  readonly sides: readonly CardSide[];
}

/** What a party that is a league's meeting has besides. A transfer stores this shape. */
export interface Pair {
  readonly league: string;
  readonly week: number;
  readonly lanes: readonly string[];
  readonly moves: number;
  /** Counts the party's events, on whichever lanes. */
  readonly revision: number;
  readonly card: Card;
  /** For each side of the card. */
  readonly slots: readonly (readonly Slot[])[];
}

/** Which of a league's scores a sheet is. The game is the sheet's own place in its series. */
export interface LeaguePlace {
  readonly league: string;
  readonly week: number;
  readonly party: string;
  readonly team: number;
  readonly position: number;
}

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
