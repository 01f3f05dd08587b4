/* eslint-disable */
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = T | null | undefined;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant as RFC 3339 text, such as 2026-03-14T19:30:00.000Z. */
  DateTime: { input: string; output: string; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
};

/** What analysis found of one move of a match. */
export type AnalysedMove = {
  __typename?: 'AnalysedMove';
  /** Where there is a judgement: what the engine would have played, and the play that it expects to follow. */
  better?: Maybe<Array<Move>>;
  /** As endsIn, after the better move. */
  betterEndsIn?: Maybe<Scalars['Int']['output']>;
  /** Where there is a judgement: as score, after the better move. */
  betterScore?: Maybe<Scalars['Int']['output']>;
  /** The score as a chance to win, from -1 to 1, for drawing a bar or a graph. */
  chance: Scalars['Float']['output'];
  /** Where a forced win or loss was found: the plies to it after the move, negative where White loses, and 0 where the move won. */
  endsIn?: Maybe<Scalars['Int']['output']>;
  /** By how much of its chance to win the mover gave up. An only move has none, nor has the engine's own choice. */
  judgement?: Maybe<Judgement>;
  /** From 1. The position before the move is positionAt(ply - 1). */
  ply: Scalars['Int']['output'];
  /** After the move, for White, in hundredths of a man. A forced win is 2000 and a forced loss -2000, and every other score lies between. */
  score: Scalars['Int']['output'];
  /** The mover. */
  side: Side;
};

/** Why an engine did not do the analysis that it was asked for. */
export type AnalysisFailure = {
  __typename?: 'AnalysisFailure';
  cause: EngineCause;
  engine: Scalars['String']['output'];
};

/** A place to fight, with characters, things and guilds of its own. */
export type Arena = {
  __typename?: 'Arena';
  /** Null when no character here has that id or key. */
  character?: Maybe<Character>;
  /** Living and dead, in the order in which they were created. */
  characters: Array<Character>;
  /** In the order in which they were founded. */
  guilds: Array<Guild>;
  id: Scalars['ID']['output'];
  /** The last 10 of this round, newest first. */
  latestKills: Array<Kill>;
  /** From 1, and from 1 again after a clearing. */
  round: Scalars['Int']['output'];
  /** Null where a call may do all that the specification allows. */
  rules?: Maybe<ArenaRules>;
  /** By kills, then fewest deaths, then damage dealt, then who came first. */
  standings: Array<FighterStanding>;
  /** Standing and destroyed, in the order in which they were created. */
  things: Array<Thing>;
  /** Counts the arena's events. Clearing does not reset it. */
  version: Scalars['Int']['output'];
};


/** A place to fight, with characters, things and guilds of its own. */
export type ArenaCharacterArgs = {
  id: Scalars['ID']['input'];
};


/** A place to fight, with characters, things and guilds of its own. */
export type ArenaStandingsArgs = {
  first?: Scalars['Int']['input'];
};

/** The whole arena, or what has changed in it since the last result. */
export type ArenaChange = {
  __typename?: 'ArenaChange';
  brief: BriefChange;
  /** Each replaces the one with its id, or else goes at the end. */
  characters: Array<Character>;
  /** Give the last one as resume, to go on from there on a new socket. */
  cursor: Scalars['String']['output'];
  /** Oldest first. */
  hits: Array<Hit>;
  /** Newest first. They go before the arena's latestKills. */
  kills: Array<Kill>;
  /** The characters and things that have left. */
  removed: Array<Scalars['ID']['output']>;
  /** Each replaces the one with its id, or else goes at the end. */
  things: Array<Thing>;
  version: Scalars['Int']['output'];
  /** Where it is set, it replaces all that you have, and the lists are empty. It is set in the first result, and after new rules, a change of round, a clearing, a restoring or an erasure. */
  whole?: Maybe<Arena>;
};

export type ArenaConnection = {
  __typename?: 'ArenaConnection';
  nodes: Array<Arena>;
  pageInfo: PageInfo;
};

export type ArenaEntry = {
  __typename?: 'ArenaEntry';
  character: Character;
  /** It plays that one character for a day. Null on an open server. */
  grant?: Maybe<Grant>;
};

/** What can be brought back to an arena. */
export type ArenaRestorable = {
  __typename?: 'ArenaRestorable';
  /** All that restoreArena would bring back. */
  cleared: Array<FighterName>;
  /** For restoreToArena: characters and things, the last removed first. */
  removed: Array<FighterName>;
  /** The round that takeBackArenaRound would go back to. */
  round?: Maybe<Scalars['Int']['output']>;
};

/** What the server holds every character of an arena to. */
export type ArenaRules = {
  __typename?: 'ArenaRules';
  /** Between one character's attacks and healings, up to an hour. Sooner is NOT_READY. */
  cooldownMs: Scalars['Int']['output'];
  /** From 1 to 1,000,000, before the levels are applied. More is BAD_USER_INPUT. */
  mostDamage: Scalars['Int']['output'];
  /** Up to 1,000,000. More is BAD_USER_INPUT. With 0 nobody heals. */
  mostHealing: Scalars['Int']['output'];
  /** Of the field around the origin, 1 m or more. To move, create or attack outside it is TOO_FAR. */
  radius: Scalars['Float']['output'];
  /** The wait before a respawn, up to a day. Null where death is final. */
  respawnSeconds?: Maybe<Scalars['Int']['output']>;
  /** Metres a second, from 0.01. A character saves up two seconds' worth at most, and further is TOO_FAR. */
  speed: Scalars['Float']['output'];
};

export type ArenaRulesInput = {
  /** Between one character's attacks and healings, up to an hour. Sooner is NOT_READY. */
  cooldownMs?: Scalars['Int']['input'];
  /** From 1 to 1,000,000, before the levels are applied. More is BAD_USER_INPUT. */
  mostDamage?: Scalars['Int']['input'];
  /** Up to 1,000,000. More is BAD_USER_INPUT. With 0 nobody heals. */
  mostHealing?: Scalars['Int']['input'];
  /** Of the field around the origin, 1 m or more. To move, create or attack outside it is TOO_FAR. */
  radius?: Scalars['Float']['input'];
  /** The wait before a respawn, up to a day. Null where death is final. */
  respawnSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** Metres a second, from 0.01. A character saves up two seconds' worth at most, and further is TOO_FAR. */
  speed?: Scalars['Float']['input'];
};

export type AttackResult = {
  __typename?: 'AttackResult';
  arena: Arena;
  /** The blow once levels are counted. It can be more than the health that was left. */
  damage: Scalars['Int']['output'];
  target: Target;
};

/** What a list of leaders goes by. */
export type Award =
  | 'HIGH_GAME'
  | 'HIGH_GAME_WITH_HANDICAP'
  | 'HIGH_SERIES'
  | 'HIGH_SERIES_WITH_HANDICAP'
  | 'MOST_IMPROVED';

/** Give pins, or the pins left standing, or a foul. Where several are given they must agree. */
export type BallInput = {
  foul?: Scalars['Boolean']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']>>;
};

/** Two entrants, by their numbers. */
export type BoardInput = {
  black: Scalars['Int']['input'];
  white: Scalars['Int']['input'];
};

/** How a tournament's game counts. */
export type BoardResult =
  /** 2 points to Black, for a game that was not played. */
  | 'BLACK_BY_FORFEIT'
  /** 2 points to Black. */
  | 'BLACK_WON'
  /** No points. */
  | 'BOTH_FORFEIT'
  /** 1 point each. */
  | 'DRAW'
  /** 2 points to White, for a game that was not played. */
  | 'WHITE_BY_FORFEIT'
  /** 2 points to White. */
  | 'WHITE_WON';

export type Bowler = {
  __typename?: 'Bowler';
  /** Hardware can follow those of whoever is up. */
  bumpers: Scalars['Boolean']['output'];
  /** False keeps the games out of statistics and high scores. */
  counts: Scalars['Boolean']['output'];
  finished: Scalars['Boolean']['output'];
  /** The frames begun so far. */
  frames: Array<Frame>;
  /** Pins added to each game. */
  handicap: Scalars['Int']['output'];
  /** One bowler's sheet in one game. It survives a rename, and is new in the next game. */
  id: Scalars['ID']['output'];
  /** The total if every remaining ball is perfect. */
  maxPossible: Scalars['Int']['output'];
  /** False once finished, or where the party's limit forbids the next ball. */
  mayBowl: Scalars['Boolean']['output'];
  /** What history and statistics know this bowler by, if not by name. */
  member?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
  /** Only the operator and the desk may change the name. */
  nameLocked: Scalars['Boolean']['output'];
  /** Null once the bowler has finished. */
  nextBall?: Maybe<NextBall>;
  /** So many pins from a full rack's first ball count as a strike. */
  noTap?: Maybe<Scalars['Int']['output']>;
  /** Whose games these are, where the bowler is no guest. */
  person?: Maybe<Scalars['ID']['output']>;
  /** The scratch total of each earlier game of the series, or null for one not finished. */
  previousGames: Array<Maybe<Scalars['Int']['output']>>;
  /** previousGames, each with the handicap that it was bowled with. */
  previousGamesWithHandicap: Array<Maybe<Scalars['Int']['output']>>;
  /** For ifRevisions. It is new whenever this sheet's balls change. */
  revision: Scalars['ID']['output'];
  /** previousGames and this game. */
  seriesTotal: Scalars['Int']['output'];
  /** Each game with the handicap that it was bowled with. */
  seriesTotalWithHandicap: Scalars['Int']['output'];
  /** Passed over in the order, until their next ball. */
  skipped: Scalars['Boolean']['output'];
  team?: Maybe<Scalars['String']['output']>;
  /** Scratch: without the handicap. */
  total: Scalars['Int']['output'];
  totalWithHandicap: Scalars['Int']['output'];
  /** The name only stands in until the party types its own. */
  unnamed: Scalars['Boolean']['output'];
};

/** A field left out stays as it is, and null clears it. A change of noTap or bumpers affects later balls only. */
export type BowlerChanges = {
  bumpers?: InputMaybe<Scalars['Boolean']['input']>;
  counts?: InputMaybe<Scalars['Boolean']['input']>;
  /** Pins added to each game, from 0 to 300. Give this or handicapFrom. */
  handicap?: InputMaybe<Scalars['Int']['input']>;
  handicapFrom?: InputMaybe<HandicapInput>;
  /** What history and statistics know this bowler by, where a first name is not enough. */
  member?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  /** While it is true, only the operator and the desk may change the name. It is for them to set. */
  nameLocked?: InputMaybe<Scalars['Boolean']['input']>;
  /** 7, 8 or 9: so many pins from a full rack's first ball count as a strike. */
  noTap?: InputMaybe<Scalars['Int']['input']>;
  /** Whose games these are. Only the operator, the desk and the person themself may name a person. */
  person?: InputMaybe<Scalars['ID']['input']>;
  /** The bowler's place in the order, from 1. */
  place?: InputMaybe<Scalars['Int']['input']>;
  team?: InputMaybe<Scalars['String']['input']>;
};

export type BowlerGame = {
  __typename?: 'BowlerGame';
  kind: ScoreKind;
  number: Scalars['Int']['output'];
  pins: Scalars['Int']['output'];
};

export type BowlerInput = {
  /** A game in which they were up stays out of statistics and high scores. */
  bumpers?: Scalars['Boolean']['input'];
  /** False keeps the games out of statistics and high scores. */
  counts?: Scalars['Boolean']['input'];
  /** Pins added to each game, from 0 to 300. Give this or handicapFrom. */
  handicap?: InputMaybe<Scalars['Int']['input']>;
  handicapFrom?: InputMaybe<HandicapInput>;
  /** What history and statistics know this bowler by, where a first name is not enough. */
  member?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  /** 7, 8 or 9: so many pins from a full rack's first ball count as a strike. */
  noTap?: InputMaybe<Scalars['Int']['input']>;
  /** Whose games these are. Only the operator, the desk and the person themself may name a person. */
  person?: InputMaybe<Scalars['ID']['input']>;
  team?: InputMaybe<Scalars['String']['input']>;
  /** The name only stands in until the party types its own. Until then the games stay out of statistics and high scores. */
  unnamed?: Scalars['Boolean']['input'];
};

export type BowlerStats = {
  __typename?: 'BowlerStats';
  /** Scratch, with the fraction dropped. */
  average: Scalars['Int']['output'];
  games: Scalars['Int']['output'];
  highGame: Scalars['Int']['output'];
  /** The leaves met most often. */
  leaves: Array<Leave>;
  /** The person's name, or as the earliest of these games spelt it. */
  name: Scalars['String']['output'];
  /** Second balls at a rack, those of the tenth frame included. */
  spareChances: Scalars['Int']['output'];
  spares: Scalars['Int']['output'];
  /** Those that a ball followed, so not one that ended a game. */
  splits: Scalars['Int']['output'];
  splitsConverted: Scalars['Int']['output'];
  /** First balls at a full rack, those of the tenth frame included. */
  strikeChances: Scalars['Int']['output'];
  strikes: Scalars['Int']['output'];
  /** The scratch totals of these games, added up. */
  totalPins: Scalars['Int']['output'];
};


export type BowlerStatsLeavesArgs = {
  first?: Scalars['Int']['input'];
};

export type BowlerWeek = {
  __typename?: 'BowlerWeek';
  /** The average that the week was bowled with. */
  average: Scalars['Int']['output'];
  games: Array<BowlerGame>;
  handicap: Scalars['Int']['output'];
  team: LeagueTeam;
  week: Scalars['Int']['output'];
};

/** One bowler's finished game. */
export type BowlingGame = {
  __typename?: 'BowlingGame';
  /** The lane on which it was finished. */
  alley: Scalars['ID']['output'];
  bowler: Bowler;
  /** Whether it goes into statistics and high scores. */
  counts: Scalars['Boolean']['output'];
  /** Its person did not bowl it, so it does not count. */
  disowned: Scalars['Boolean']['output'];
  finishedAt: Scalars['DateTime']['output'];
  /** Fewer than 10 in a short game. */
  frames: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  scoring: Scoring;
  voided: Scalars['Boolean']['output'];
};

export type BowlingGameConnection = {
  __typename?: 'BowlingGameConnection';
  nodes: Array<BowlingGame>;
  pageInfo: PageInfo;
};

/** A change in few bytes, for a crowd's phones: in place of its characters, things and hits. Apply moves and hits, then the rest. */
export type BriefChange = {
  __typename?: 'BriefChange';
  /** Of the newest event. */
  at: Scalars['DateTime']['output'];
  /** Those that changed in any other way, or that felled or fell. */
  characters: Array<Character>;
  /** Oldest first. */
  hits: Array<BriefHit>;
  moves: Array<BriefMove>;
  /** Those that changed in any other way, or were destroyed. */
  things: Array<Thing>;
};

/** A hit, with what it has left of its two sides. */
export type BriefHit = {
  __typename?: 'BriefHit';
  /** The blow as a negative number, or the health gained. */
  amount: Scalars['Int']['output'];
  /** The number after the colon in the id. */
  by: Scalars['Int']['output'];
  /** The damageDealt of the one who hit. */
  dealt: Scalars['Int']['output'];
  /** The target's. */
  health: Scalars['Int']['output'];
  /** Its readyAt, in milliseconds after the change's time. */
  ready?: Maybe<Scalars['Float']['output']>;
  /** The number after the colon in the id. */
  target: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

/** Where a character that has moved is now. */
export type BriefMove = {
  __typename?: 'BriefMove';
  /** Its stride's time, in milliseconds before the change's. */
  ago?: Maybe<Scalars['Float']['output']>;
  /** Its stride's metres, rounded down to the millimetre. */
  metres?: Maybe<Scalars['Float']['output']>;
  /** The number after the colon in the character's id. */
  who: Scalars['Int']['output'];
  x: Scalars['Float']['output'];
  y: Scalars['Float']['output'];
};

export type CallReason =
  | 'BALL_STUCK'
  | 'HELP'
  | 'PINS_STUCK';

/** An offer to play a checkers match. */
export type Challenge = {
  __typename?: 'Challenge';
  by: Person;
  clock?: Maybe<TimeControl>;
  /** Set on those in the lobby's ended. */
  ending?: Maybe<ChallengeEnding>;
  id: Scalars['ID']['output'];
  lapsesAt: Scalars['DateTime']['output'];
  /** The id of its match, once it has been accepted. */
  match?: Maybe<Scalars['ID']['output']>;
  /** Who may accept it, or who has. Null while it is open to anyone. */
  opponent?: Maybe<Person>;
  rated: Scalars['Boolean']['output'];
  /** The challenger's, in this variant. */
  rating?: Maybe<Rating>;
  /** The challenger's. Null until a lot has been drawn for it. */
  side?: Maybe<Side>;
  variant: Variant;
};

/** Why a challenge found no match. */
export type ChallengeEnding =
  /** The opponent whom it named turned it down. */
  | 'DECLINED'
  /** Nobody accepted it in time. */
  | 'LAPSED';

/** Someone who moves, attacks and heals. */
export type Character = Target & {
  __typename?: 'Character';
  alive: Scalars['Boolean']['output'];
  arena: Arena;
  /** The health that it has taken from characters in this round. */
  damageDealt: Scalars['Int']['output'];
  /** In this round. */
  deaths: Scalars['Int']['output'];
  fighter: Fighter;
  /** In the order in which it joined them. */
  guilds: Array<Guild>;
  /** At 0 a character is dead and a thing is destroyed. */
  health: Scalars['Int']['output'];
  /** Given by the server, and never used again. */
  id: Scalars['ID']['output'];
  /** Oldest first. */
  invitations: Array<GuildInvitation>;
  /** The handle its creator chose. It works in place of the id. */
  key?: Maybe<Scalars['String']['output']>;
  /** Of characters, in this round. */
  kills: Scalars['Int']['output'];
  /** A gap of 5 levels or more changes the damage between two characters. */
  level: Scalars['Int']['output'];
  /** The health it was created with. */
  maxHealth: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  position: Point;
  /** How far its attacks reach, in metres. */
  range: Scalars['Float']['output'];
  /** When its last cooldown ends or ended. Null without rules, and before it has acted. */
  readyAt?: Maybe<Scalars['DateTime']['output']>;
  /** Null while it lives, and where death is final. */
  respawnAt?: Maybe<Scalars['DateTime']['output']>;
  /** Null before it has moved under rules in this round. */
  stride?: Maybe<Stride>;
};

export type ClearLaneResult = {
  __typename?: 'ClearLaneResult';
  /** False when the lane had no game. */
  cleared: Scalars['Boolean']['output'];
  version: Scalars['Int']['output'];
};

/** What each side had left at since. From then on, the time of the side to move runs. */
export type Clock = {
  __typename?: 'Clock';
  blackMs: Scalars['Int']['output'];
  incrementSeconds: Scalars['Int']['output'];
  /** Null before the first move and after the end. */
  since?: Maybe<Scalars['DateTime']['output']>;
  whiteMs: Scalars['Int']['output'];
};

/** The time that each side has. */
export type ClockInput = {
  /** Added after each of a side's moves. Up to a day. */
  incrementSeconds?: Scalars['Int']['input'];
  /** From 1 second to 7 days. */
  initialSeconds: Scalars['Int']['input'];
};

export type Contest = {
  __typename?: 'Contest';
  /** Null for a series. */
  game?: Maybe<Scalars['Int']['output']>;
  kind: ContestKind;
  outcome: ContestOutcome;
  /** Null for the team's. */
  position?: Maybe<Scalars['Int']['output']>;
};

/** What points are given for. */
export type ContestKind =
  | 'BOWLER_GAME'
  | 'BOWLER_SERIES'
  | 'TEAM_GAME'
  | 'TEAM_SERIES';

/** UNEARNED is short of the target, with nobody to bowl against. */
export type ContestOutcome =
  | 'LOST'
  | 'TIED'
  | 'UNEARNED'
  | 'WON';

export type DayFigures = {
  __typename?: 'DayFigures';
  /** One who was removed before bowling is not counted. */
  bowlers: Scalars['Int']['output'];
  day: Scalars['String']['output'];
  /** Every frame in which a ball was thrown, in abandoned games too. */
  frames: Scalars['Int']['output'];
  /** Finished games, each one bowler's. */
  games: Scalars['Int']['output'];
  /** Of lane time, so those of a league's pair count twice. */
  minutes: Scalars['Int']['output'];
  visits: Scalars['Int']['output'];
};

/** An offer of a draw or a takeback that was turned down. */
export type DeclinedOffer = {
  __typename?: 'DeclinedOffer';
  /** Whether the other side answered by moving, and not by declining. */
  lapsed: Scalars['Boolean']['output'];
  /** The match's ply just after the answer. */
  ply: Scalars['Int']['output'];
  /** The side that offered. */
  side: Side;
};

/** It can be restored until its id is used again. */
export type DeletedItem = {
  __typename?: 'DeletedItem';
  deletedAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type DeletedItemConnection = {
  __typename?: 'DeletedItemConnection';
  nodes: Array<DeletedItem>;
  pageInfo: PageInfo;
};

export type Delivery = {
  __typename?: 'Delivery';
  foul: Scalars['Boolean']['output'];
  /** The no-tap that it was bowled with, which a correction keeps. */
  noTap?: Maybe<Scalars['Int']['output']>;
  /** The pins that really fell, which for a no-tap strike is fewer than 10. */
  pins: Scalars['Int']['output'];
  split: Scalars['Boolean']['output'];
  /** The pins that it left. Null when only the count was given. */
  standing?: Maybe<Array<Scalars['Int']['output']>>;
};

export type Desk = {
  __typename?: 'Desk';
  /** Today's business day, which started at 04:00 at the venue. */
  day: Scalars['String']['output'];
  /** Today's seated and removed parties, newest first. */
  gone: Array<WaitingParty>;
  /** The venue's lanes, and any other that is in use, out of order or calling, in natural order. */
  lanes: Array<LaneStatus>;
  messages: Array<LaneMessage>;
  /** It rises with any change of the waiting list, the reservations, the leagues' nights or the messages. */
  version: Scalars['Int']['output'];
  /** In order of arrival. */
  waiting: Array<WaitingParty>;
};

/** How a match came to its result. */
export type Ending =
  /** Nobody lost: a side left before both had moved, its round was taken back, or a flag fell while a server that did not give such time back was away. */
  | 'ABORTED'
  /** The organiser gave the result. */
  | 'ADJUDICATED'
  /** Both sides offered a draw. */
  | 'AGREEMENT'
  /** The loser made no first move in the waiting time, withdrew from the tournament, is an engine that failed, or was ruled to have forfeited. With NO_RESULT, neither side opened the board. */
  | 'FORFEIT'
  /** Too many moves made no progress: in HOUSE, 20 king moves in a row without a capture. */
  | 'MOVE_LIMIT'
  /** The loser was to move and could not. */
  | 'NO_MOVES'
  /** The loser has no piece left. */
  | 'NO_PIECES'
  /** An imported or an entered game has this result, which its board alone does not explain. */
  | 'RECORDED'
  /** A position stood for the third time with the same side to move. */
  | 'REPETITION'
  /** The loser gave up. */
  | 'RESIGNATION'
  /** The loser's flag fell. */
  | 'TIME';

/** How an engine failed. */
export type EngineCause =
  /** It ended in the middle of a search. */
  | 'CRASHED'
  /** It wrote more than is read of an engine. */
  | 'FLOODED'
  /** It gave no answer in its time, nor when it was told to stop. */
  | 'HUNG'
  /** Its answer was not a legal move. */
  | 'ILLEGAL_MOVE'
  /** It is no longer in any node's settings. */
  | 'MISSING'
  /** Its program could not be started, or never became ready. */
  | 'NOT_STARTED'
  /** In an analysis, it gave a move and no score. */
  | 'NO_SCORE';

/** Why the side of an engine forfeited. */
export type EngineFailure = {
  __typename?: 'EngineFailure';
  cause: EngineCause;
  side: Side;
};

/** Someone who plays in a tournament. */
export type Entrant = {
  __typename?: 'Entrant';
  /** The level at which the server plays for them. */
  bot?: Maybe<Scalars['Int']['output']>;
  /** The name of the engine that plays for them. */
  engine?: Maybe<Scalars['String']['output']>;
  /** Those of sitsOut for which they get a draw's point. */
  halfPointByes: Array<Scalars['Int']['output']>;
  /** Whether another entrant has the same name, in any case. */
  hasNamesake: Scalars['Boolean']['output'];
  /** Where a removed entrant had their number: a link for it from before this time is of no use. */
  linksSince?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  /** From 1, in the order of entry. Removed entrants leave gaps. */
  number: Scalars['Int']['output'];
  /** The id that they had as a person when they entered. */
  person?: Maybe<Scalars['ID']['output']>;
  /** For seeding. */
  rating?: Maybe<Scalars['Int']['output']>;
  /** The rounds that they sit out. */
  sitsOut: Array<Scalars['Int']['output']>;
  withdrawn: Scalars['Boolean']['output'];
};

/** An entrant whose points or place a change would move. */
export type EntrantChange = {
  __typename?: 'EntrantChange';
  entrant: Entrant;
  place: Scalars['Int']['output'];
  placeBefore: Scalars['Int']['output'];
  points: Scalars['Int']['output'];
  pointsBefore: Scalars['Int']['output'];
};

/** A guest by name, a person, the computer or an engine. */
export type EntrantInput = {
  /** A level from 1 to 8, where the server plays. */
  bot?: InputMaybe<Scalars['Int']['input']>;
  /** One of ServerInfo.engines, where that program plays. INTERNATIONAL only. */
  engine?: InputMaybe<Scalars['String']['input']>;
  /** A person's own, unless given. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Only the operator, the desk and the person themself may name a person. */
  person?: InputMaybe<Scalars['ID']['input']>;
  /** For seeding, from 0 to 9999. A person's own, unless given. */
  rating?: InputMaybe<Scalars['Int']['input']>;
};

export type EntrantStanding = {
  __typename?: 'EntrantStanding';
  entrant: Entrant;
  /** Those level on everything share one. */
  place: Scalars['Int']['output'];
  /** 2 for a win and 1 for a draw. */
  points: Scalars['Int']['output'];
  /** One for each round that has been paired. */
  rounds: Array<RoundOutcome>;
  /** In the order of the tournament's tieBreaks. */
  tieBreaks: Array<Scalars['Int']['output']>;
};

/** It goes on in the background, through a restart too. */
export type Erasure = {
  __typename?: 'Erasure';
  /** True once all that it was to take is gone. It stays false where a stream is unreadable. */
  finished: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  /** What keeps such a name, because it is another registered person's. */
  kept?: Maybe<Array<NameCount>>;
  /** The mentions and ids that it leaves. Null until its work has begun, and after a thousand later erasures. */
  left?: Maybe<Array<NameCount>>;
  /** Up to 20 streams that cannot be read, and may have the name. Mend them, and erase again. */
  unreadable: Array<Scalars['String']['output']>;
};

/** What an erasure would take the name from. Its texts are for the operator alone. */
export type ErasurePreview = {
  __typename?: 'ErasurePreview';
  /** What loses the name without being asked. */
  found: Array<NameCount>;
  /** The streams whose id has the name, such as "league:caio-cup". An id is an address, and never changes. */
  ids: Array<NameInText>;
  /** What keeps such a name, because it is another registered person's. */
  kept: Array<NameCount>;
  /** Every other text with the name as whole words, and then the near ones. */
  mentions: Array<NameMention>;
  /** The names among `kept`. Each goes only when its person is erased. */
  namesakes: Array<NameInText>;
  /** The texts among `found`: their own teams, guilds and links. */
  own: Array<NameInText>;
  /** How many mentions there are beyond the 1000 that are listed. */
  unlisted: Scalars['Int']['output'];
  /** Up to 20 streams that cannot be read, and may have the name. Mend them, and erase again. */
  unreadable: Array<Scalars['String']['output']>;
};

/** A refused call's extensions.code. Its extensions.details holds the values that the message names. */
export type ErrorCode =
  | 'ALLY_ATTACK'
  | 'ALREADY_EXISTS'
  | 'AMBIGUOUS_MOVE'
  | 'BAD_USER_INPUT'
  | 'CAPTURE_REQUIRED'
  | 'DEAD'
  | 'FORBIDDEN'
  | 'ILLEGAL_MOVE'
  | 'IN_USE'
  | 'LANE_TAKEN'
  | 'LIMIT_EXCEEDED'
  | 'LIMIT_REACHED'
  | 'MATCH_OVER'
  | 'NOT_AN_ALLY'
  | 'NOT_A_CHARACTER'
  | 'NOT_FOUND'
  | 'NOT_READY'
  | 'NOT_YOUR_TURN'
  | 'NO_PAIRING'
  | 'OUT_OF_ORDER'
  | 'OUT_OF_RANGE'
  | 'RATE_LIMITED'
  | 'REQUEST_ID_REUSED'
  | 'ROUND_HAS_RESULTS'
  | 'ROUND_UNFINISHED'
  | 'SELF_ATTACK'
  | 'STALE'
  | 'TOO_FAR'
  | 'TOO_MANY_PINS'
  | 'TOURNAMENT_OVER'
  | 'UNAUTHENTICATED'
  | 'UNAVAILABLE';

/** What the computer makes of a position. */
export type Evaluation = {
  __typename?: 'Evaluation';
  /** The score as a chance to win, from -1 to 1, for drawing a bar or a graph. */
  chance: Scalars['Float']['output'];
  /** How many plies ahead it looked. */
  depth: Scalars['Int']['output'];
  /** Where a forced win or loss was found: the plies to it, and negative where the side to move loses. */
  endsIn?: Maybe<Scalars['Int']['output']>;
  /** The best move, and the play that is expected to follow. */
  line: Array<Move>;
  /** In hundredths of a man, for the side to move. A forced win is 2000 and a forced loss -2000, and every other score lies between. */
  score: Scalars['Int']['output'];
};

/** How a character fights, which sets how far its attacks reach. */
export type Fighter =
  /** Reaches 2 m. */
  | 'MELEE'
  /** Reaches 20 m. */
  | 'RANGED';

/** A character or a thing, which may since have left the arena. */
export type FighterName = {
  __typename?: 'FighterName';
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type FighterStanding = {
  __typename?: 'FighterStanding';
  character: Character;
  damageDealt: Scalars['Int']['output'];
  deaths: Scalars['Int']['output'];
  kills: Scalars['Int']['output'];
};

export type Frame = {
  __typename?: 'Frame';
  /** The pins that each ball scored. */
  balls: Array<Scalars['Int']['output']>;
  deliveries: Array<Delivery>;
  /** Each ball as a score sheet writes it: X, /, -, F or a digit. */
  marks: Array<Scalars['String']['output']>;
  number: Scalars['Int']['output'];
  /** The running total, with the bonus balls thrown so far. */
  score: Scalars['Int']['output'];
  /** False while the frame or its bonus waits for a ball. */
  settled: Scalars['Boolean']['output'];
};

export type Game =
  | 'BOWLING'
  | 'CHECKERS'
  | 'LEAGUE'
  | 'RPG'
  | 'TOURNAMENT';

/** What gave the command behind an event. */
export type GameCause =
  | 'BOT'
  | 'CALL'
  | 'SERVER'
  | 'TIMER';

export type GameCommand = {
  __typename?: 'GameCommand';
  name: Scalars['String']['output'];
  /** Its fields, as JSON Schema. */
  schema: Scalars['JSON']['output'];
};

/** One change to a lane, match or arena. Each type and its data is documented, and stays compatible. */
export type GameEvent = {
  __typename?: 'GameEvent';
  at: Scalars['DateTime']['output'];
  /** Give the last one as resume, to go on from there. */
  cursor: Scalars['String']['output'];
  data: Scalars['JSON']['output'];
  type: Scalars['String']['output'];
  /** 1, 2, 3 and so on, with no gap. */
  version: Scalars['Int']['output'];
};

/** A stored game at one version, with all its secrets. */
export type GameInspection = {
  __typename?: 'GameInspection';
  /** What the rules threw when asked for the seats or the status. */
  fault?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  /** The version of its last stored event. */
  newest: Scalars['Int']['output'];
  /** Its outcome, as it was recorded. */
  places?: Maybe<Array<Array<Scalars['String']['output']>>>;
  seats: Array<Scalars['String']['output']>;
  sitters: Array<GameSitter>;
  state?: Maybe<Scalars['JSON']['output']>;
  /** Null where it is no table. */
  status?: Maybe<GameTableStatus>;
  stop?: Maybe<GameStop>;
  /** The one that was asked for, or the last before it that can be read. */
  version: Scalars['Int']['output'];
  /** The public's, and each seat's. A game with no view has none. */
  views: Array<GameSeatView>;
};

/** All that is stored of a developer's game, secrets included. */
export type GameInspector = {
  __typename?: 'GameInspector';
  commands: Array<GameCommand>;
  /** Oldest first. */
  events: Array<GameStoredEvent>;
  game: GameInspection;
  /** Every stored game. Tables come newest first, and other games in the order of their ids. */
  games: GameRecordConnection;
  hasBot: Scalars['Boolean']['output'];
  hasTable: Scalars['Boolean']['output'];
};


/** All that is stored of a developer's game, secrets included. */
export type GameInspectorEventsArgs = {
  after?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
  id: Scalars['ID']['input'];
};


/** All that is stored of a developer's game, secrets included. */
export type GameInspectorGameArgs = {
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
};


/** All that is stored of a developer's game, secrets included. */
export type GameInspectorGamesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  byId?: Scalars['Boolean']['input'];
  first?: Scalars['Int']['input'];
};

/** A developer's game that this server serves. */
export type GameOnServer = {
  __typename?: 'GameOnServer';
  /** The path of its ladder's page, where it is rated and the caller may see that. */
  ladder?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
  /** The path of its own pages, where it has any. */
  page?: Maybe<Scalars['String']['output']>;
};

/** A person's strength in a developer's game, by Glicko-2. */
export type GameRating = {
  __typename?: 'GameRating';
  /** How uncertain it is now, from 50 to 350. It grows with each day without play. */
  deviation: Scalars['Float']['output'];
  /** The game's name. */
  game: Scalars['String']['output'];
  /** How many rated matches it is from. */
  games: Scalars['Int']['output'];
  /** After each of the last 100 rated tables, the oldest first. */
  history: Array<GameRatingPoint>;
  /** True while the deviation is 110 or more. */
  provisional: Scalars['Boolean']['output'];
  /** A newcomer starts from 1500. */
  value: Scalars['Float']['output'];
};

export type GameRatingChange = {
  __typename?: 'GameRatingChange';
  after: Scalars['Float']['output'];
  before: Scalars['Float']['output'];
};

/** A rating just after one table. */
export type GameRatingPoint = {
  __typename?: 'GameRatingPoint';
  at: Scalars['DateTime']['output'];
  value: Scalars['Float']['output'];
};

/** One stored game. */
export type GameRecord = {
  __typename?: 'GameRecord';
  /** Of its last event. */
  at: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  /** Null where it is no table. */
  status?: Maybe<GameTableStatus>;
  /** Whether it is a table that only its code leads to. */
  unlisted: Scalars['Boolean']['output'];
  /** Of its last event. */
  version: Scalars['Int']['output'];
};

export type GameRecordConnection = {
  __typename?: 'GameRecordConnection';
  nodes: Array<GameRecord>;
  pageInfo: PageInfo;
};

/** One person on the ladder of a developer's game. */
export type GameRung = {
  __typename?: 'GameRung';
  person: Person;
  rating: GameRating;
};

export type GameRungConnection = {
  __typename?: 'GameRungConnection';
  nodes: Array<GameRung>;
  pageInfo: PageInfo;
};

/** What one seat sees, or the public. */
export type GameSeatView = {
  __typename?: 'GameSeatView';
  /** What show threw, in place of the view. */
  fault?: Maybe<Scalars['String']['output']>;
  /** Null for the public. */
  seat?: Maybe<Scalars['String']['output']>;
  view?: Maybe<Scalars['JSON']['output']>;
};

export type GameSitter = {
  __typename?: 'GameSitter';
  bot: Scalars['Boolean']['output'];
  left: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  seat: Scalars['String']['output'];
};

/** The first event that the rules cannot read. */
export type GameStop = {
  __typename?: 'GameStop';
  version: Scalars['Int']['output'];
  why: Scalars['String']['output'];
};

/** An event as it is stored, whether or not the rules can read it. */
export type GameStoredEvent = {
  __typename?: 'GameStoredEvent';
  at: Scalars['DateTime']['output'];
  cause: GameCause;
  /** Its fields, with Placar's notes as $. Where they are damaged, it is their text. */
  data: Scalars['JSON']['output'];
  /** Of the call that caused it, where that had one. */
  requestId?: Maybe<Scalars['String']['output']>;
  /** The name of the timer that caused it. */
  timer?: Maybe<Scalars['String']['output']>;
  type: Scalars['String']['output'];
  version: Scalars['Int']['output'];
};

/** As the status in the seating of the table. */
export type GameTableStatus =
  | 'ABANDONED'
  | 'OPEN'
  | 'OVER'
  | 'PLAYING';

/** One call of giveGames, which takeGamesBack takes back. */
export type GamesGift = {
  __typename?: 'GamesGift';
  /** How many it gave. Null where it was cut off. */
  games?: Maybe<Scalars['Int']['output']>;
  givenAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
};

export type Grant = {
  __typename?: 'Grant';
  expiresAt: Scalars['DateTime']['output'];
  /** For revoke. */
  id: Scalars['ID']['output'];
  /** Send it as "Authorization: Bearer <token>". */
  token: Scalars['String']['output'];
};

export type GrantConnection = {
  __typename?: 'GrantConnection';
  nodes: Array<GrantRecord>;
  pageInfo: PageInfo;
};

/** Why a grant is no longer in force. */
export type GrantEnd =
  | 'EXPIRED'
  | 'REVOKED';

/** Whether a grant is for one game or screen, for a person, for a role, or for entering an arena. */
export type GrantKind =
  | 'ENTRY'
  | 'GAME'
  | 'PERSON'
  | 'ROLE';

/** What a game's token is for now, by name. */
export type GrantPurpose = {
  __typename?: 'GrantPurpose';
  /** Its party has been cleared, or its place or seat deleted. The token then opens nothing, unless that is taken back. */
  gone: Scalars['Boolean']['output'];
  /** It is for a party, and not for the lane that the party is on. */
  party: Scalars['Boolean']['output'];
  /** The name of a league or a tournament, a match's players, or the id of a lane or an arena. */
  place?: Maybe<Scalars['String']['output']>;
  /** The name of a team, an entrant or a player. */
  seat?: Maybe<Scalars['String']['output']>;
};

/** What a token was given for. The token itself is never stored. */
export type GrantRecord = {
  __typename?: 'GrantRecord';
  /** How many may register with an invitation, or enter with an entry token. */
  cap?: Maybe<Scalars['Int']['output']>;
  createdAt: Scalars['DateTime']['output'];
  /** True for a secretary's or an organiser's link, which can grant links for its place. */
  delegates: Scalars['Boolean']['output'];
  /** True for a staff link: the desk's, or one for a whole place. Revoking it ends the grants that it made. */
  endsGranted: Scalars['Boolean']['output'];
  expiresAt: Scalars['DateTime']['output'];
  /** As a value of Game, though this process may not serve it. */
  game?: Maybe<Scalars['String']['output']>;
  /** The grant whose holder made it. Null for the key. */
  grantedBy?: Maybe<Scalars['ID']['output']>;
  id: Scalars['ID']['output'];
  /** False once it has expired or been revoked. */
  inForce: Scalars['Boolean']['output'];
  kind: GrantKind;
  label?: Maybe<Scalars['String']['output']>;
  /** The page that a screen's grant opens. */
  page?: Maybe<Scalars['String']['output']>;
  person?: Maybe<Person>;
  /** The lane, scoreboard, league, match, tournament or arena. */
  place?: Maybe<Scalars['ID']['output']>;
  /** Null for a grant of no place, and where the place cannot be read. */
  purpose?: Maybe<GrantPurpose>;
  readOnly: Scalars['Boolean']['output'];
  /** How many have. */
  registered?: Maybe<Scalars['Int']['output']>;
  role?: Maybe<GrantRole>;
  seat?: Maybe<Scalars['String']['output']>;
  /** It was made with `share`, and so can be shown again. */
  shared: Scalars['Boolean']['output'];
};

export type GrantRole =
  /** Runs games and people, and hands out links for them. It cannot grant a role or erase. */
  | 'DESK'
  /** Can only register. */
  | 'INVITATION'
  /** Reads all that the operator can, and writes nothing. */
  | 'READER';

/** Its members are allies. It lasts for as long as it has one. */
export type Guild = {
  __typename?: 'Guild';
  /** Living and dead, in the order in which they were created. */
  members: Array<Character>;
  /** As its first member spelt it. */
  name: Scalars['String']['output'];
};

/** It lets a character join a guild once. */
export type GuildInvitation = {
  __typename?: 'GuildInvitation';
  /** The character who invited, who may since have gone. */
  by: Scalars['ID']['output'];
  guild: Scalars['String']['output'];
};

/** The handicap is (base - average) x percent / 100, fraction dropped, and never below 0. */
export type HandicapInput = {
  average: Scalars['Int']['input'];
  base?: Scalars['Int']['input'];
  percent?: Scalars['Int']['input'];
};

/** A team gets the sum of its bowlers' handicaps, or the lower team gets a share of the difference in averages. */
export type HandicapMethod =
  | 'INDIVIDUAL'
  | 'TEAM_DIFFERENCE';

export type HealResult = {
  __typename?: 'HealResult';
  arena: Arena;
  /** The health gained, which is less than the amount where it reached 1,000. */
  healed: Scalars['Int']['output'];
  target: Character;
};

/** An attack or a healing that has landed. */
export type Hit = {
  __typename?: 'Hit';
  /** The blow as a negative number, or the health gained. */
  amount: Scalars['Int']['output'];
  by: Scalars['ID']['output'];
  target: Scalars['ID']['output'];
  version: Scalars['Int']['output'];
};

export type HourFigures = {
  __typename?: 'HourFigures';
  /** One who was removed before bowling is not counted. */
  bowlers: Scalars['Int']['output'];
  /** Every frame in which a ball was thrown, in abandoned games too. */
  frames: Scalars['Int']['output'];
  /** Finished games, each one bowler's. */
  games: Scalars['Int']['output'];
  /** From 0 to 23, by the venue's clock. */
  hour: Scalars['Int']['output'];
  /** Of lane time, so those of a league's pair count twice. */
  minutes: Scalars['Int']['output'];
  visits: Scalars['Int']['output'];
};

/** One PDN file or text, with the games that it stored. Those that it skipped are not its. */
export type Import = {
  __typename?: 'Import';
  begunAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  /** The stored and the undone, the last imported first. */
  matches: MatchConnection;
  /** How many of its games are in the archive. */
  stored: Scalars['Int']['output'];
  /** How many undoImport has removed, which restoreImport brings back. */
  undone: Scalars['Int']['output'];
};


/** One PDN file or text, with the games that it stored. Those that it skipped are not its. */
export type ImportMatchesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};

export type ImportConnection = {
  __typename?: 'ImportConnection';
  nodes: Array<Import>;
  pageInfo: PageInfo;
};

/** How much of its chance to win a move gave up. */
export type Judgement =
  /** Most, as by losing a man in a level position. PDN marks it ??. */
  | 'BLUNDER'
  /** A little. PDN marks it ?!. */
  | 'INACCURACY'
  /** Much. PDN marks it ?. */
  | 'MISTAKE';

/** How many of one side's moves have each judgement so far. */
export type JudgementCounts = {
  __typename?: 'JudgementCounts';
  blunders: Scalars['Int']['output'];
  inaccuracies: Scalars['Int']['output'];
  mistakes: Scalars['Int']['output'];
};

export type Kill = {
  __typename?: 'Kill';
  at: Scalars['DateTime']['output'];
  killer: FighterName;
  /** Of the attack. */
  version: Scalars['Int']['output'];
  victim: FighterName;
};

export type LaneFigures = {
  __typename?: 'LaneFigures';
  alley: Scalars['ID']['output'];
  /** One who was removed before bowling is not counted. */
  bowlers: Scalars['Int']['output'];
  /** Every frame in which a ball was thrown, in abandoned games too. */
  frames: Scalars['Int']['output'];
  /** Finished games, each one bowler's. */
  games: Scalars['Int']['output'];
  /** Of lane time, so those of a league's pair count twice. */
  minutes: Scalars['Int']['output'];
  visits: Scalars['Int']['output'];
};

/** A league's meeting, as its pair of lanes has it. */
export type LaneMeeting = {
  __typename?: 'LaneMeeting';
  /** How many the league bowls in a week. */
  games: Scalars['Int']['output'];
  league: Scalars['ID']['output'];
  leagueName: Scalars['String']['output'];
  /** It has no ball yet, so startPractice would be taken. */
  mayPractise: Scalars['Boolean']['output'];
  /** No ball scores while the query `now` is before this. Null with no practice, or after endPractice. */
  practiceEndsAt?: Maybe<Scalars['DateTime']['output']>;
  /** Two, or one for a bye. */
  sides: Array<LaneSide>;
  week: Scalars['Int']['output'];
};

export type LaneMessage = {
  __typename?: 'LaneMessage';
  id: Scalars['ID']['output'];
  /** Null for all. */
  lanes?: Maybe<Array<Scalars['ID']['output']>>;
  text: Scalars['String']['output'];
  /** A screen takes it down then, without being told. */
  until: Scalars['DateTime']['output'];
};

/** What a lane's screen and keypad show besides its game. */
export type LaneNotices = {
  __typename?: 'LaneNotices';
  alley: Scalars['ID']['output'];
  /** When the desk answered this party's last call. */
  answeredAt?: Maybe<Scalars['DateTime']['output']>;
  /** Until it is answered or withdrawn. */
  call?: Maybe<CallReason>;
  /** Oldest first. */
  messages: Array<LaneMessage>;
  outOfOrder: Scalars['Boolean']['output'];
  /** The start of the next reservation or league's night within 24 hours. It is in the past while a reservation's party is late, or a night's time runs and its league is not on the lane. */
  reservedFrom?: Maybe<Scalars['DateTime']['output']>;
};

/** One position of a team, in the game that is being bowled. */
export type LanePosition = {
  __typename?: 'LanePosition';
  /** The sheet of one who bowls this game here. */
  bowler?: Maybe<Bowler>;
  handicap: Scalars['Int']['output'];
  kind: ScoreKind;
  /** Null for a vacancy. */
  name?: Maybe<Scalars['String']['output']>;
  /** The league's score. Until it has one, the total so far or the blind score. */
  pins: Scalars['Int']['output'];
  /** The handicap comes from this week's games, and may yet change. */
  provisional: Scalars['Boolean']['output'];
};

export type LaneSide = {
  __typename?: 'LaneSide';
  /** Too few are present for this game, so its scratch and handicap are 0. */
  forfeits: Scalars['Boolean']['output'];
  /** In this game. */
  handicap: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  /** Empty for a team that had all its scores before the night. */
  positions: Array<LanePosition>;
  /** In this game, with the blind scores. */
  scratch: Scalars['Int']['output'];
  /** This game, and the earlier ones as the league has them. */
  seriesWithHandicap: Scalars['Int']['output'];
  team: Scalars['Int']['output'];
  /** Of the contests that are decided. */
  won: Scalars['Float']['output'];
};

export type LaneStatus = {
  __typename?: 'LaneStatus';
  alley: Scalars['ID']['output'];
  /** The waiting party or the reservation that the party here was seated as. Only staff are told. */
  booking?: Maybe<Scalars['ID']['output']>;
  /** Until it is answered or withdrawn. */
  call?: Maybe<CallReason>;
  calledAt?: Maybe<Scalars['DateTime']['output']>;
  /** An estimate, for a lane in use. */
  freeAt?: Maybe<Scalars['DateTime']['output']>;
  /** The party's. Only staff are told. */
  label?: Maybe<Scalars['String']['output']>;
  /** The next within 24 hours. Only staff are told. */
  nextLeagueNight?: Maybe<LeagueNight>;
  /** The next that is booked, within 24 hours. Only staff are told. */
  nextReservation?: Maybe<Reservation>;
  /** Why it is out of order. Only staff are told. */
  note?: Maybe<Scalars['String']['output']>;
  outOfOrder: Scalars['Boolean']['output'];
  /** The start of the next reservation or league's night within 24 hours. It is in the past while a reservation's party is late, or a night's time runs and its league is not on the lane. */
  reservedFrom?: Maybe<Scalars['DateTime']['output']>;
  /** freeAt is after reservedFrom. It is a warning, and stops nothing. */
  runsIntoHold: Scalars['Boolean']['output'];
  /** Both lanes of a pair have the same. */
  scoreboard?: Maybe<Scoreboard>;
};

export type LaneTurn = {
  __typename?: 'LaneTurn';
  alley: Scalars['ID']['output'];
  /** Who gets the next pinfall here. */
  up?: Maybe<Bowler>;
};

export type LaneUpdate = {
  __typename?: 'LaneUpdate';
  /** Spelt as on the scoreboard, and still so in the update that clears it. */
  alley: Scalars['ID']['output'];
  outOfOrder: Scalars['Boolean']['output'];
  /** Null when the lane has no game. */
  scoreboard?: Maybe<Scoreboard>;
  /** On the second lane of a pair, it is the first's. */
  version: Scalars['Int']['output'];
};

export type LanesUpdate = {
  __typename?: 'LanesUpdate';
  /** True when this is every lane that has a game or is out of order, so that any other is idle. */
  complete: Scalars['Boolean']['output'];
  /** In natural order. */
  lanes: Array<LaneUpdate>;
};

export type LastBall = {
  __typename?: 'LastBall';
  /** Within the frame, from 1. */
  ball: Scalars['Int']['output'];
  bowler: Bowler;
  frame: Scalars['Int']['output'];
  /** As a score sheet writes it. */
  mark: Scalars['String']['output'];
};

export type League = {
  __typename?: 'League';
  /** By week, and then by team. */
  adjustments: Array<PointsAdjustment>;
  archived: Scalars['Boolean']['output'];
  /** MOST_IMPROVED is among those who have two thirds of the games. */
  bowlerLeaders: Array<LeagueLeader>;
  /** The weeks in which the bowler with this number has a score. */
  bowlerWeeks: Array<BowlerWeek>;
  /** Substitutes too, in the order of their numbers. */
  bowlers: Array<LeagueBowler>;
  /** In the reply to a preview that scores bowled weeks again: whose points and places change. */
  consequences: Array<LeagueConsequence>;
  dates?: Maybe<LeagueDates>;
  /** As the call that created it spelt it. */
  id: Scalars['ID']['output'];
  lanes: Array<Scalars['ID']['output']>;
  /** The file that undoLeagueImport would undo. */
  lastImport?: Maybe<LeagueImport>;
  /** The week to bowl once it has been started, and until then the week before. */
  latestWeek?: Maybe<LeagueWeek>;
  name: Scalars['String']['output'];
  /** Those who were removed or merged, and can be restored. */
  removedBowlers: Array<RemovedBowler>;
  /** Those that can be restored. */
  removedTeams: Array<LeagueTeam>;
  rules: LeagueRules;
  /** One, unless the season is split. */
  segments: Array<LeagueSegment>;
  /** By points won, then pins with handicap, then team number. */
  standings: Array<TeamStanding>;
  /** Of complete meetings. Teams have no MOST_IMPROVED. */
  teamLeaders: Array<LeagueLeader>;
  /** A team keeps its number, so a removal can leave a gap. */
  teams: Array<LeagueTeam>;
  /** Counts the league's events. */
  version: Scalars['Int']['output'];
  week?: Maybe<LeagueWeek>;
  weekCount: Scalars['Int']['output'];
  /** The week that is on the lanes, or else the first in which most meetings lack scores. */
  weekToBowl: Scalars['Int']['output'];
  weeks: Array<LeagueWeek>;
  /** The weeks that have a meeting on its lanes. */
  weeksOnLanes: Array<Scalars['Int']['output']>;
};


export type LeagueAdjustmentsArgs = {
  week?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueBowlerLeadersArgs = {
  award: Award;
  count?: Scalars['Int']['input'];
  week?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueBowlerWeeksArgs = {
  bowler: Scalars['Int']['input'];
};


export type LeagueBowlersArgs = {
  week?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueStandingsArgs = {
  segment?: InputMaybe<Scalars['Int']['input']>;
  week?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueTeamLeadersArgs = {
  award: Award;
  count?: Scalars['Int']['input'];
  week?: InputMaybe<Scalars['Int']['input']>;
};


export type LeagueWeekArgs = {
  number: Scalars['Int']['input'];
};

/** Only BOWLED games count here. */
export type LeagueBowler = {
  __typename?: 'LeagueBowler';
  /** Pins over games. Null with no game. */
  average?: Maybe<Scalars['Int']['output']>;
  enteringAverage?: Maybe<Scalars['Int']['output']>;
  games: Scalars['Int']['output'];
  /** For the next week. Null while they have no average to go by. */
  handicap?: Maybe<Scalars['Int']['output']>;
  highGame?: Maybe<Scalars['Int']['output']>;
  highGameWithHandicap?: Maybe<Scalars['Int']['output']>;
  /** Of the weeks in which they bowled every game. */
  highSeries?: Maybe<Scalars['Int']['output']>;
  highSeriesWithHandicap?: Maybe<Scalars['Int']['output']>;
  name: Scalars['String']['output'];
  /** From 1, in the order of joining. It survives a rename, and is never another's. */
  number: Scalars['Int']['output'];
  person?: Maybe<Scalars['ID']['output']>;
  pins: Scalars['Int']['output'];
  /** In the week that was asked for, or else now. Null for a substitute. */
  team?: Maybe<LeagueTeam>;
};

/** A field left out stays as it is, and null clears it. */
export type LeagueBowlerChanges = {
  enteringAverage?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  /** Only the operator and the desk may name a person. */
  person?: InputMaybe<Scalars['ID']['input']>;
  /** In the team's order, from 1. */
  place?: InputMaybe<Scalars['Int']['input']>;
  /** Null makes a substitute. */
  team?: InputMaybe<Scalars['Int']['input']>;
};

export type LeagueBowlerInput = {
  enteringAverage?: InputMaybe<Scalars['Int']['input']>;
  /** One of its kind in the league. */
  name: Scalars['String']['input'];
  /** Only the operator and the desk may name a person. */
  person?: InputMaybe<Scalars['ID']['input']>;
};

/** A field left out stays as it is. Every week is scored again by what is given. */
export type LeagueChanges = {
  /** True takes it out of the usual list of leagues. */
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  lanes?: InputMaybe<Array<Scalars['ID']['input']>>;
  name?: InputMaybe<Scalars['String']['input']>;
  positionRounds?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** It replaces them all. teamSize and games cannot change once a week has begun. */
  rules?: InputMaybe<LeagueRulesInput>;
  segmentStarts?: InputMaybe<Array<Scalars['Int']['input']>>;
  weeks?: InputMaybe<Scalars['Int']['input']>;
};

export type LeagueConnection = {
  __typename?: 'LeagueConnection';
  nodes: Array<League>;
  pageInfo: PageInfo;
};

/** A team whose points or place a change moves, in one segment. */
export type LeagueConsequence = {
  __typename?: 'LeagueConsequence';
  name: Scalars['String']['output'];
  place: Scalars['Int']['output'];
  placeBefore: Scalars['Int']['output'];
  segment: Scalars['Int']['output'];
  team: Scalars['Int']['output'];
  /** Those in which its points change. */
  weeks: Array<Scalars['Int']['output']>;
  won: Scalars['Float']['output'];
  wonBefore: Scalars['Float']['output'];
};

/** As setLeagueDates takes them. */
export type LeagueDates = {
  __typename?: 'LeagueDates';
  first: Scalars['String']['output'];
  /** How long a night holds its lanes: minutes, or else what the rules come to. */
  heldMinutes: Scalars['Int']['output'];
  minutes?: Maybe<Scalars['Int']['output']>;
  skip: Array<Scalars['String']['output']>;
  time?: Maybe<Scalars['String']['output']>;
};

export type LeagueFile =
  | 'ROSTER'
  | 'SCORES';

export type LeagueHandicap = {
  __typename?: 'LeagueHandicap';
  base: Scalars['Int']['output'];
  least: Scalars['Int']['output'];
  method: HandicapMethod;
  most?: Maybe<Scalars['Int']['output']>;
  percent: Scalars['Int']['output'];
};

/** A handicap is (base - average) x percent / 100, with the fraction dropped. */
export type LeagueHandicapInput = {
  base: Scalars['Int']['input'];
  /** The least that a bowler's can be. Below 0, an average above the base gives pins away. */
  least?: Scalars['Int']['input'];
  method?: HandicapMethod;
  /** The most that a bowler's can be. */
  most?: InputMaybe<Scalars['Int']['input']>;
  percent: Scalars['Int']['input'];
};

export type LeagueImport = {
  __typename?: 'LeagueImport';
  at: Scalars['DateTime']['output'];
  file: LeagueFile;
  /** The league's, just after it. */
  version: Scalars['Int']['output'];
};

export type LeagueLeader = {
  __typename?: 'LeagueLeader';
  name: Scalars['String']['output'];
  /** The bowler's or the team's. */
  number: Scalars['Int']['output'];
  /** Equal values share one. */
  place: Scalars['Int']['output'];
  /** Pins. For MOST_IMPROVED, how far the average has risen. */
  value: Scalars['Int']['output'];
};

/** One week of a league that has dates, a time and lanes. It holds all the league's lanes. */
export type LeagueNight = {
  __typename?: 'LeagueNight';
  from: Scalars['DateTime']['output'];
  lanes: Array<Scalars['ID']['output']>;
  league: Scalars['ID']['output'];
  minutes: Scalars['Int']['output'];
  /** The league's. */
  name: Scalars['String']['output'];
  week: Scalars['Int']['output'];
};

export type LeaguePoints = {
  __typename?: 'LeaguePoints';
  bowlerGame: Scalars['Float']['output'];
  bowlerSeries: Scalars['Float']['output'];
  teamGame: Scalars['Float']['output'];
  teamSeries: Scalars['Float']['output'];
};

/** What each contest is worth, from 0 to 100, with at most two decimals. */
export type LeaguePointsInput = {
  /** Against the bowler in the same position. */
  bowlerGame?: Scalars['Float']['input'];
  bowlerSeries?: Scalars['Float']['input'];
  teamGame?: Scalars['Float']['input'];
  teamSeries?: Scalars['Float']['input'];
};

/** As LeagueRulesInput describes them. */
export type LeagueRules = {
  __typename?: 'LeagueRules';
  absentPenalty: Scalars['Int']['output'];
  absenteeCanWin: Scalars['Boolean']['output'];
  earningMargin: Scalars['Int']['output'];
  enteringGames: Scalars['Int']['output'];
  games: Scalars['Int']['output'];
  handicap?: Maybe<LeagueHandicap>;
  legalLineUp: Scalars['Int']['output'];
  points: LeaguePoints;
  practiceMinutes: Scalars['Int']['output'];
  teamSize: Scalars['Int']['output'];
  vacancyScore: Scalars['Int']['output'];
};

export type LeagueRulesInput = {
  /** An absentee scores their average less this. */
  absentPenalty?: Scalars['Int']['input'];
  /** An absentee's or a vacancy's score contests its position, as any other does. */
  absenteeCanWin?: Scalars['Boolean']['input'];
  /** With no opponent, points are earned by bowling within this of the average, for each score. */
  earningMargin?: Scalars['Int']['input'];
  /** An entering average holds until a bowler has so many games. */
  enteringGames?: Scalars['Int']['input'];
  /** From 1 to 8 a week. */
  games?: Scalars['Int']['input'];
  /** Null for a scratch league. */
  handicap?: InputMaybe<LeagueHandicapInput>;
  /** With fewer present, a team forfeits the game. Half the team, rounded up, unless given. */
  legalLineUp?: InputMaybe<Scalars['Int']['input']>;
  points?: LeaguePointsInput;
  /** A meeting starts with so long in which no ball scores, unless someone ends it. */
  practiceMinutes?: Scalars['Int']['input'];
  /** From 1 to 8 positions. */
  teamSize: Scalars['Int']['input'];
  /** What a position with nobody in it scores. */
  vacancyScore?: Scalars['Int']['input'];
};

export type LeagueScore = {
  __typename?: 'LeagueScore';
  /** The average that the week is bowled with. */
  average: Scalars['Int']['output'];
  /** Null for a vacancy. */
  bowler?: Maybe<Scalars['String']['output']>;
  handicap: Scalars['Int']['output'];
  kind: ScoreKind;
  /** For an absentee and a vacancy, the blind score. */
  pins: Scalars['Int']['output'];
  position: Scalars['Int']['output'];
  /** The average is of this week's own games, or of none yet. */
  provisional: Scalars['Boolean']['output'];
};

export type LeagueScoreInput = {
  /** Null for a vacancy. */
  bowler?: InputMaybe<Scalars['String']['input']>;
  kind?: ScoreKind;
  /** For BOWLED and TEAM_ONLY. */
  pins?: InputMaybe<Scalars['Int']['input']>;
};

/** Weeks with standings of their own. Averages carry on across them. */
export type LeagueSegment = {
  __typename?: 'LeagueSegment';
  firstWeek: Scalars['Int']['output'];
  lastWeek: Scalars['Int']['output'];
  number: Scalars['Int']['output'];
};

export type LeagueStarter = {
  __typename?: 'LeagueStarter';
  /** The average that the week is bowled with. */
  average: Scalars['Int']['output'];
  /** Null for a vacancy. */
  bowler?: Maybe<Scalars['String']['output']>;
  handicap: Scalars['Int']['output'];
  kind: ScoreKind;
  position: Scalars['Int']['output'];
  /** The average is of this week's own games, or of none yet. */
  provisional: Scalars['Boolean']['output'];
};

export type LeagueTeam = {
  __typename?: 'LeagueTeam';
  /** Their names, in order. The first are the usual line-up. */
  bowlers: Array<Scalars['String']['output']>;
  name: Scalars['String']['output'];
  number: Scalars['Int']['output'];
  /** The first week that it does not bowl. */
  withdrawnFrom?: Maybe<Scalars['Int']['output']>;
};

export type LeagueTeamInput = {
  /** The first teamSize of them are the line-up, unless another is set. */
  bowlers: Array<LeagueBowlerInput>;
  /** One of its kind in the league. */
  name: Scalars['String']['input'];
};

export type LeagueWeek = {
  __typename?: 'LeagueWeek';
  /** Every meeting is. */
  complete: Scalars['Boolean']['output'];
  /** As YYYY-MM-DD, where the league has dates. */
  date?: Maybe<Scalars['String']['output']>;
  /** False for a position round whose meetings still follow the standings. */
  fixed: Scalars['Boolean']['output'];
  /** In the order of the lanes. */
  meetings: Array<Meeting>;
  number: Scalars['Int']['output'];
  positionRound: Scalars['Boolean']['output'];
  /** As scheduleWeek takes it. */
  schedule: Array<Maybe<Scalars['Int']['output']>>;
};

/** Pins that a rack's first ball left. */
export type Leave = {
  __typename?: 'Leave';
  /** How often it was spared. */
  converted: Scalars['Int']['output'];
  standing: Array<Scalars['Int']['output']>;
  times: Scalars['Int']['output'];
};

export type LineUpInput = {
  /** Null for a vacancy. */
  bowler?: InputMaybe<Scalars['String']['input']>;
  kind?: ScoreKind;
};

export type LinkSharing =
  | 'AGAIN'
  | 'ANEW';

/** The challenges that one caller is shown. */
export type Lobby = {
  __typename?: 'Lobby';
  /** The caller's own that were accepted in the last ten minutes, each with its match. Staff see all. */
  accepted: Array<Challenge>;
  /** The open ones, the oldest first. */
  challenges: Array<Challenge>;
  /** The caller's own that were declined or lapsed in the last 30 minutes, until they make or accept another. Staff see all. */
  ended: Array<Challenge>;
};

/** A game of checkers. */
export type Match = {
  __typename?: 'Match';
  /** Null until analyseMatch asks for it. The subscription match sends it again as it grows. */
  analysis?: Maybe<MatchAnalysis>;
  black: Player;
  /** A text diagram from the top row down, with p for BLACK, b for WHITE and capitals for kings. */
  board: Array<Scalars['String']['output']>;
  /** Null for a match with no time limit. */
  clock?: Maybe<Clock>;
  createdAt: Scalars['DateTime']['output'];
  /** The latest offer of a draw, if it was turned down. The next offer clears it. */
  declinedOffer?: Maybe<DeclinedOffer>;
  /** The latest request for a takeback, if it was turned down. The next request clears it. */
  declinedTakeback?: Maybe<DeclinedOffer>;
  /** The side whose offer of a draw awaits an answer. */
  drawOfferedBy?: Maybe<Side>;
  /** Null until the match is over. */
  ending?: Maybe<Ending>;
  /** Null unless an engine has forfeited. */
  engineFailure?: Maybe<EngineFailure>;
  /** Whether it is a tournament's game over the board, whose moves were entered afterwards. */
  entered: Scalars['Boolean']['output'];
  /** The position: the side to move, White's pieces, Black's. B:Wd2,Kh8:Bc1. */
  fen: Scalars['String']['output'];
  /** In a rated or tournament match, when the side to move forfeits unless it makes its first move. */
  forfeitsAt?: Maybe<Scalars['DateTime']['output']>;
  /** A UUID. */
  id: Scalars['ID']['output'];
  /** Whether it is the record of a game played elsewhere. */
  imported: Scalars['Boolean']['output'];
  /** What the side to move may play; empty when the match is over. Paths that share their ends and their captured pieces are listed once. */
  legalMoves: Array<Move>;
  /** As legalMoves, but with a capture listed once for each of its paths, for a board to follow. */
  legalPaths: Array<Move>;
  /** The moves played, oldest first. */
  moves: Array<Move>;
  /** Null outside a tournament. */
  pairing?: Maybe<MatchPairing>;
  /** The match so far in Portable Draughts Notation 3.0. */
  pdn: Scalars['String']['output'];
  /** In the order of their squares' names. */
  pieces: Array<Piece>;
  /** As far as it is known: 2026-03-14, 2026-03 or 2026. It is from the Date tag, or the venue's day on which the match began here. */
  playedOn?: Maybe<Scalars['String']['output']>;
  /** How many moves have been played, counting each side's. ifPly takes it. */
  ply: Scalars['Int']['output'];
  /** The position after this many moves, from 0 for the start. Null where there is none. */
  positionAt?: Maybe<Position>;
  rated: Scalars['Boolean']['output'];
  /** Set a moment after a rated match has been played. */
  ratingChanges?: Maybe<RatingChanges>;
  /** The id of the rematch, once both sides have offered one. */
  rematch?: Maybe<Scalars['ID']['output']>;
  /** The side that turned down the latest offer of a rematch. The next offer clears it. */
  rematchDeclinedBy?: Maybe<Side>;
  /** The id of the match that this is the rematch of. */
  rematchOf?: Maybe<Scalars['ID']['output']>;
  /** The side whose offer of a rematch awaits an answer. */
  rematchOfferedBy?: Maybe<Side>;
  /** Null until the match is over. */
  result?: Maybe<MatchResult>;
  status: MatchStatus;
  /** In the order in which they were given. */
  tags: Array<Tag>;
  /** The side that asks for its last move back. */
  takebackOfferedBy?: Maybe<Side>;
  /** The side to move, or null when the match is over. */
  turn?: Maybe<Side>;
  variant: Variant;
  /** Counts the match's events, from 1 when it is created. */
  version: Scalars['Int']['output'];
  white: Player;
};


/** A game of checkers. */
export type MatchPositionAtArgs = {
  ply: Scalars['Int']['input'];
};

/** The computer's review of a finished match. */
export type MatchAnalysis = {
  __typename?: 'MatchAnalysis';
  black: JudgementCounts;
  /** What searched the positions. The built-in computer is Placar. */
  engine: Scalars['String']['output'];
  /** Set where the engine that was asked for failed. Placar then took over, from the first move. */
  engineFailure?: Maybe<AnalysisFailure>;
  /** Whether every move has been looked at. */
  finished: Scalars['Boolean']['output'];
  /** One for each move that has been looked at so far, from ply 1. */
  moves: Array<AnalysedMove>;
  /** As Match.pdn, with the marks so far and each better line as a variation. */
  pdn: Scalars['String']['output'];
  /** How many moves it has once it is finished. */
  plies: Scalars['Int']['output'];
  /** Judges another move in place of a marked one, as the analysis would have. Nothing is stored. It has the limits and the access rules of bestMove. */
  tryMove: TriedMove;
  white: JudgementCounts;
};


/** The computer's review of a finished match. */
export type MatchAnalysisTryMoveArgs = {
  from: Scalars['String']['input'];
  ply: Scalars['Int']['input'];
  to: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type MatchConnection = {
  __typename?: 'MatchConnection';
  nodes: Array<Match>;
  pageInfo: PageInfo;
};

/** Where in a tournament a match is played. */
export type MatchPairing = {
  __typename?: 'MatchPairing';
  /** The number of the entrant who has Black. */
  black: Scalars['Int']['output'];
  board: Scalars['Int']['output'];
  /** Whether its tournament has been deleted. That tournament's id may then be another's. */
  deleted: Scalars['Boolean']['output'];
  round: Scalars['Int']['output'];
  tournament: Scalars['ID']['output'];
  /** The number of the entrant who has White. */
  white: Scalars['Int']['output'];
};

/** Who won a finished match. */
export type MatchResult =
  /** WHITE lost. */
  | 'BLACK_WON'
  /** The sides share the point. */
  | 'DRAW'
  /** It ended with neither a winner nor a draw. */
  | 'NO_RESULT'
  /** BLACK lost. */
  | 'WHITE_WON';

/** Whether a match goes on. */
export type MatchStatus =
  /** It has a result, and takes no more moves. */
  | 'FINISHED'
  /** One side is to move. */
  | 'PLAYING';

export type Meeting = {
  __typename?: 'Meeting';
  /** Every score is in, so it counts in the standings. */
  complete: Scalars['Boolean']['output'];
  /** Its pair: where it is seated or was bowled, or else the scheduled one. */
  lanes: Array<Scalars['ID']['output']>;
  /** Its scoreboard's id, while it is on its lanes. */
  scoreboard?: Maybe<Scalars['ID']['output']>;
  /** Null until it is called to its lanes. */
  seating?: Maybe<Seating>;
  /** Two, the first lane's first. One for a bye. */
  sides: Array<MeetingSide>;
};

/** Its points are those of the contests that are decided so far. */
export type MeetingSide = {
  __typename?: 'MeetingSide';
  adjustment?: Maybe<PointsAdjustment>;
  /** Where it starts the first game. */
  alley?: Maybe<Scalars['ID']['output']>;
  /** Those that are worth points, and decided. */
  contests: Array<Contest>;
  /** The games whose forfeit has been declared. */
  forfeits: Array<Scalars['Int']['output']>;
  /** Up to the last that has a score or a declared forfeit. */
  games: Array<TeamGame>;
  /** The one that was set, or else the team's first bowlers. */
  lineUp: Array<LeagueStarter>;
  lost: Scalars['Float']['output'];
  team: LeagueTeam;
  unearned: Scalars['Float']['output'];
  /** With its adjustment. */
  won: Scalars['Float']['output'];
};

/** A record as it was merged into another, which separatePeople takes back. */
export type MergedPerson = {
  __typename?: 'MergedPerson';
  id: Scalars['ID']['output'];
  mergedAt: Scalars['DateTime']['output'];
  name: Scalars['String']['output'];
  note?: Maybe<Scalars['String']['output']>;
};

/** One turn: a step, or a chain of jumps. */
export type Move = {
  __typename?: 'Move';
  /** The squares of the pieces taken, in the order of the jumps. */
  captured: Array<Scalars['String']['output']>;
  /** Whether this move makes a king of a man. */
  crowned: Scalars['Boolean']['output'];
  from: Scalars['String']['output'];
  /** Such as c1-d2 for a step, or a1xc3xe5 for a capture. */
  notation: Scalars['String']['output'];
  side: Side;
  to: Scalars['String']['output'];
  /** Where the piece lands on its way, without from and to. */
  via: Array<Scalars['String']['output']>;
};

export type MoveResult = {
  __typename?: 'MoveResult';
  match: Match;
  /** The move as it was played. */
  move: Move;
};

export type Mutation = {
  __typename?: 'Mutation';
  /** Ends a match with no result, until both sides have moved. Not in a rated or tournament match. */
  abortMatch: Match;
  /** With a personal link. Of several who accept at once, one gets the match, and the others STALE. Both players' other challenges end. */
  acceptChallenge: Match;
  /** Accepts the other side's offer of a draw. Where none stands it is STALE, and offers nothing. */
  acceptDraw: Match;
  /** Grants the other side's takeback. Where none is asked for it is STALE, and asks for nothing. */
  acceptTakeback: Match;
  /** Adds a bowler at the end of the order. */
  addBowler: Scoreboard;
  /** A late entrant has 0 for each round missed. In a round robin that has begun, they can only take the place of its bye. */
  addEntrant: Tournament;
  /** With no team, a substitute. */
  addLeagueBowler: League;
  /** Adds a team, in the place of one that has withdrawn. With none, the weeks that have not begun are scheduled afresh. */
  addLeagueTeam: League;
  /** Puts a party at the end of the waiting list, which empties when the business day ends. */
  addWaiting: WaitingParty;
  /** Ends a match in play with the organiser's result. */
  adjudicate: Match;
  /** Adds to the team's points won in that week, in place of any earlier adjustment of it. It counts even before that week is bowled. */
  adjustPoints: League;
  /** Types in, amends or takes out single scores, up to 30,000, all or none. The rest stay. */
  amendScores: League;
  /** Has the computer go through a finished match. It runs as a task, yields to live play, and is kept in Match.analysis. Asking again changes nothing. mayAnalyse says whether the caller may ask. */
  analyseMatch: Match;
  /** Shown on those lanes' screens, or on all. */
  announce: Scalars['Boolean']['output'];
  /** Ends a lane's call, and tells its keypad so. */
  answerCall: LaneStatus;
  /** Damages a thing, or another character who is no ally, within range. A character 5 or more levels above the attacker takes half, and one 5 or more below takes one and a half. */
  attack: AttackResult;
  /** The call stands until it is answered or withdrawn. Each lane of a pair has its own. */
  callDesk: LaneStatus;
  /** Asks a party to the desk, on its ticket and on the public screen. */
  callWaiting: WaitingParty;
  /** Takes callDesk back. */
  cancelCall: LaneStatus;
  /** For its challenger, the opponent that it names, and the desk. False where it had gone already. */
  cancelChallenge: Scalars['Boolean']['output'];
  /** Frees its time, also where it has been seated. False where it was cancelled already. */
  cancelReservation: Scalars['Boolean']['output'];
  /** With a personal link. A person may have three open, and each lapses after 30 minutes. */
  challenge: Challenge;
  /** Removes every character and thing. The rules stay. */
  clearArena: Arena;
  /** Takes back what setBoardResult said, so that the match's own result counts. Where it ended the match, the board can be started again. */
  clearBoardResult: Tournament;
  /** Removes the lane and its game, or both lanes of a pair. Finished games stay in the history. */
  clearLane: ClearLaneResult;
  /** Its weeks have no dates any more. */
  clearLeagueDates: League;
  /** Frees the pair that a team's meeting is on. Its finished games stay, and an unfinished one is discarded. */
  clearMeeting: League;
  /** Replaces the balls of a frame already begun. Only the bowler's latest frame may be left unfinished. */
  correctFrame: Scoreboard;
  /** Adds a character: alive, with 1,000 health and in no guild. */
  createCharacter: Character;
  /** Sets a league up, with a schedule in which every team meets every other. */
  createLeague: League;
  /** Starts a checkers match. From a lost position it is over at once. */
  createMatch: Match;
  /** Two people may have the same name. */
  createPerson: Person;
  /** Adds a thing, which can be attacked and does nothing itself. */
  createThing: Thing;
  /** Sets a checkers tournament up. More entrants may be added later. */
  createTournament: Tournament;
  /** The team forfeits that game, or with no game the whole meeting. What it bowled still counts for averages. */
  declareForfeit: League;
  /** Turns down the other side's offer of a draw, if there is one. */
  declineDraw: Match;
  /** Takes away an invitation that the character has. */
  declineInvitation: Character;
  /** Turns down an offer of a rematch, or withdraws it. */
  declineRematch: Match;
  /** Turns down the other side's takeback, if it asks for one. */
  declineTakeback: Match;
  /** Takes it out of every list and page, clears its pairs and frees its id. False where it is deleted already. */
  deleteLeague: Scalars['Boolean']['output'];
  /** Takes it out of every list and page, frees its id and aborts its matches in play. Those that are over stay, with their ratings. False where it was deleted already. */
  deleteTournament: Scalars['Boolean']['output'];
  /** Says that someone else bowled a finished game in a person's name. It leaves their games, all statistics and the high scores, until that is taken back or giveGame says whose it is. It is for that person and the desk. */
  disownGame: BowlingGame;
  /** Ends a meeting's practice before its time, so that the next ball scores. */
  endPractice: Scoreboard;
  /** Makes a level 1 character at a place of the server's choice. It takes an entry token. */
  enterArena: ArenaEntry;
  /** Stores the moves of a game over the board as a finished match, with the board's result, in place of any entered before. The same moves keep their match. The board's players may too, up to 20 times, until the organiser has. */
  enterMoves: Tournament;
  /** The same for a guest, team, character or guild that has just this name. Registered people keep theirs. */
  eraseName: Erasure;
  /** Takes the person's names from their record, their games, their teams and their links, which end. The scores stay. */
  erasePerson: Erasure;
  /** Says whose a finished game is. It keeps the name on its sheet. */
  giveGame: BowlingGame;
  /** Gives a person the finished games and matches of a name that are nobody's yet, and says how many this call gave. A call that was cut off goes on when repeated. */
  giveGames: Scalars['Int']['output'];
  /** Says whose one side of a match is. It keeps its name. Not in a rated match. */
  giveSide: Match;
  /** Makes a token for one lane, league, match, tournament or arena. It is for the operator and the desk. A secretary or an organiser may make one for their own league or tournament, which ends no later than their own. */
  grant: Grant;
  /** A token that can only enter that arena, and watch it. */
  grantEntry: Grant;
  /** A personal link. It reads that person's own history, also on a private server, and plays as them. */
  grantPerson: Grant;
  /** Makes a token for the desk, a reader or a poster. It takes the operator key. */
  grantRole: Grant;
  /** Makes a token that only reads, with an address short enough to type on a TV. It is for the operator, the desk, and a token for the whole of that place, with which it ends at the latest. */
  grantScreen: ScreenGrant;
  /** Gives health to the healer or to a living ally, at any distance. */
  heal: HealResult;
  /** Stores each game of a PDN text as a finished match, unless it has been imported or was played here. One bad game does not stop the others. */
  importPdn: PdnImport;
  /** Under rules, a guild that has members is joined only after one of them has invited. An invitation ends with its guild. It gives the one who invites. */
  inviteToGuild: Character;
  /** Joins a guild, founding it if need be. Joining twice changes nothing. */
  joinGuild: Character;
  /** As removeFromArena, for a character's own token. It is DEAD for one whose death the arena's rules make final. */
  leaveArena: Arena;
  /** Leaves a guild. Leaving one that it is not in changes nothing. */
  leaveGuild: Character;
  /** Takes levels back, from the dead too. */
  levelDown: Character;
  /** Raises a character's level. Its health stays as it is. */
  levelUp: Character;
  /** Gives `keep` the scores of `drop`, and the team, person and entering average that they lack. It is refused where both have a score in one game. */
  mergeLeagueBowlers: League;
  /** The games, links and note of drop become those of keep, and the id of drop then leads to keep. separatePeople takes it back. */
  mergePeople: Person;
  /** Plays one turn: a step, or a whole chain of jumps. */
  move: MoveResult;
  /** Puts a character at a point: any, however far away, unless the arena has rules. */
  moveCharacter: Character;
  /** Mends every character and thing, spreads the characters over the field and empties the standings. Guilds and links stay. */
  newArenaRound: Arena;
  /** Starts the next game of the series with the same bowlers. An unfinished game is abandoned. A series has up to 100 games. */
  nextGame: Scoreboard;
  /** Offers a draw, or accepts the other side's offer. An offer stands until the other side moves or declines. */
  offerDraw: Match;
  /** Once both sides have offered, rematch names a new match on the same terms, with the sides changed. The offer of a person who has gone on to another match does not count. */
  offerRematch: Match;
  /** Like a draw, it happens once both sides have offered. It undoes the last move of the side that asked first, and any reply. Any move ends an offer. Time used stays used, and each move takes its increment with it. */
  offerTakeback: Match;
  /** Says that a player has come to a tournament's match. Where neither has by the time that the first move is due, both forfeit. */
  openBoard: Match;
  /** Sets a free lane up. On such a lane, a roll for an unknown name is NOT_FOUND. */
  openLane: Scoreboard;
  /** Pairs the next round, by the system or as given. It needs every result of the round before. */
  pairRound: Tournament;
  /** A ball from a sensor, which knows its lane and not the bowler. It goes to whoever is up there, and never opens a lane. */
  pinfall: PinfallResult;
  /** Over the board, rates a round that has every result, and any before it, without waiting for correctionSeconds. This cannot be taken back. */
  rateRound: Tournament;
  /** Undoes a withdrawal. A forfeit stays where its round is not the last, and without replay where its match was called off. */
  readmitEntrant: Tournament;
  /** Gives a bowler's last balls to the bowler who really threw them. Each keeps its count, and its leave where that can still be so. */
  reassignBalls: Scoreboard;
  /** Types a team's week in, or amends it: a list for each game, a score for each position. */
  recordScores: League;
  /** With an INVITATION token, makes a person and gives their personal link. */
  register: Registration;
  /** Stops or discards a match's analysis, which can then be asked for again. It is for whoever asked, the desk and the operator. */
  removeAnalysis: Match;
  /** Takes a bowler off the lane. Finished games stay in the history, and in the team's totals. */
  removeBowler: Scoreboard;
  /** Takes out an entrant who has not been paired. The others keep their numbers, and the next to enter has the one after the highest in use. */
  removeEntrant: Tournament;
  /** Removes one character or thing, and frees its key. */
  removeFromArena: Arena;
  /** Imported matches only. They leave the archive and every list, and can be imported again. It counts those that were not removed already. */
  removeImportedMatches: Scalars['Int']['output'];
  /** Removes a bowler who has no scores. Their place in a line-up becomes a vacancy. */
  removeLeagueBowler: League;
  /** Removes a team that has no results, with those of its bowlers who have none. The weeks that have not begun are scheduled afresh, and the other teams keep their numbers. */
  removeLeagueTeam: League;
  /** Takes back what enterMoves stored. Its match leaves the archive, and the board's result stays. */
  removeMoves: Tournament;
  /** Takes a person who was made by mistake out of every list, and revokes their links. It is IN_USE where they have games, or a place in a league or a tournament, and details.holds says which. */
  removePerson: Scalars['Boolean']['output'];
  /** False where the party had left the list already. */
  removeWaiting: Scalars['Boolean']['output'];
  /** Gives a character or a thing another name. */
  renameInArena: Arena;
  renameLeagueTeam: League;
  /** Holds lanes for a time. It is LANE_TAKEN where it overlaps another reservation or a league's night. */
  reserve: Reservation;
  /** Gives the match to the other side, whoever is to move. */
  resign: Match;
  /** Where the rules allow it: the same character, at full health, somewhere else. For the living it changes nothing. */
  respawn: Character;
  /** Brings back all that the last clearing took, until a new round starts. Whoever has come since stays. */
  restoreArena: Arena;
  /** Takes the latest removeBowler of this game back, with the bowler's balls and place in the order. */
  restoreBowler: Scoreboard;
  /** Brings a removed entrant back, with their links, until their number is used again. */
  restoreEntrant: Tournament;
  /** Brings back what undoImport removed. One call restores up to 1,000, so call again until undone is 0. */
  restoreImport: Import;
  /** Brings removed matches back, and counts those that were removed. */
  restoreImportedMatches: Scalars['Int']['output'];
  /** Brings a deleted league back whole, until its id is used again. */
  restoreLeague: League;
  /** Brings back a bowler who was removed or merged, with the scores that were theirs. */
  restoreLeagueBowler: League;
  /** Brings a removed team back with its bowlers, until its number is used again. */
  restoreLeagueTeam: League;
  /** Takes clearLane back, for 10 minutes and while the lane stays free. A league's meeting is seated again by its league. */
  restoreParty: Scoreboard;
  /** Brings back a person who was removed. They need a new link. */
  restorePerson: Person;
  /** Books one again that was cancelled, lapsed or seated, until its time is over. It clears no lane. */
  restoreReservation: Reservation;
  /** Brings back one of the last 50 that were removed or left, with its guilds and its score. Its links work again. */
  restoreToArena: Arena;
  /** Brings a deleted tournament back whole, until its id is used again. startRound gives the aborted boards new matches. */
  restoreTournament: Tournament;
  /** Gives a party that was removed or seated today its place again. It clears no lane. */
  restoreWaiting: WaitingParty;
  /** Ends a token on every node within two seconds, on open sockets too. A staff link takes those that it made with it. False where all had ended already, and NOT_FOUND where there never was such a grant. Only the operator key ends a role's token. A token for a whole place ends those that it made. */
  revoke: Scalars['Boolean']['output'];
  /** Records a ball: its pins, the pins left standing, or a foul. Where several are given they must agree. The first ball opens a lane, and there a new name adds a bowler. */
  roll: RollResult;
  /** Replaces a week's schedule: team numbers lane by lane, and null opposite a bye. */
  scheduleWeek: League;
  /** Seats one team's meeting, on any pair, from its first game that lacks a score. All of that game is bowled. */
  seatMeeting: League;
  /** Opens all its lanes, or none, with its minutes from now as their limit. One that has lapsed can still be seated. */
  seatReservation: Reservation;
  /** Opens the lane and takes the party off the list: both, or neither. Its name becomes the visit's label. */
  seatWaiting: Scoreboard;
  /** Takes a merge back, and gives keep. drop has its own games, links, note and rating again, and what has named keep since stays with keep. It is IN_USE once a match has moved the rating that drop brought. */
  separatePeople: Person;
  /** Sets the rules, which hold from the next call. It moves nobody. */
  setArenaRules: Arena;
  /** Types a result in, or overrules one, in any round. A match in play ends so, unrated. One that is over stays as it is, and so do the ratings. */
  setBoardResult: Tournament;
  /** Weeks fall every seven days from `first`, passing over `skip`. With a time they hold the league's lanes, and are LANE_TAKEN where they overlap a reservation or another league's night. */
  setLeagueDates: League;
  /** Who bowls, by position. During play it holds from the first game that the position has not begun. */
  setLineUp: League;
  /** Nothing opens on a lane that is out of order, or moves to it. A party that is there plays on. */
  setOutOfOrder: LaneStatus;
  /** Minutes and games count from the opening, so this extends or shortens. Null takes the limit away. */
  setPlayLimit: Scoreboard;
  /** In a Swiss, leaves an entrant out of one round. */
  sitOut: Tournament;
  /** Passes over a bowler who is late or away: they are not up until the others have finished. It ends with their next ball. */
  skipBowler: Scoreboard;
  /** Makes a league with the same rules, teams and people, with final averages as entering averages, and no scores. The link that calls it is good for that league too. */
  startNextSeason: League;
  /** Starts practice before a league meeting's first ball. No ball scores until it ends. During practice, it sets the time that is left. */
  startPractice: Scoreboard;
  /** Makes the matches of the round last paired: one for each board with no result that has no match, or one that was called off. */
  startRound: Tournament;
  /** Seats every meeting on its pair of lanes. A meeting's seating says whether its lanes were in use, and calling it again seats those. One that is still CALLED is seated after the reply, and one that left half-way waits for seatMeeting. */
  startWeek: League;
  /** Goes back to the round before, with its health, places and standings. Names, levels, guilds and who is in the arena stay. Once someone has fallen in this one, it is IN_USE. */
  takeBackArenaRound: Arena;
  /** Takes the last round back while it has no result, and aborts its matches. A board that nobody opened has none. */
  takeBackRound: Tournament;
  /** A week that has no score is as if it had never been started, and its pairs are freed. */
  takeBackWeek: League;
  /** Makes the games that one giveGames gave a guest's again, and says how many this call took. A call that was cut off goes on when repeated. */
  takeGamesBack: Scalars['Int']['output'];
  /** Moves a party to a free lane, or a league's meeting to a free pair, as after a breakdown. All the lanes change, or none. */
  transferLane: Scoreboard;
  /** Removes the games that an import stored, and none that it skipped. One call removes up to 1,000, so call again until stored is 0. */
  undoImport: Import;
  /** Undoes the roster or the scores that were last read from a file. A score that was amended since stays. A roster can be undone until it next changes, and scores until a team or a bowler is removed, merged or restored. */
  undoLeagueImport: League;
  /** Goes back to the game before, as it was left, while this one has no ball. A change of bowlers or a move ends that chance. */
  undoNextGame: Scoreboard;
  /** Takes back the bowler's last ball. */
  undoRoll: Scoreboard;
  /** Renames or reorders a bowler, or changes the bowler's person, team, handicap, no-tap or bumpers. A renamed sheet is a guest's, unless the call gives `person` again. */
  updateBowler: Scoreboard;
  /** Mends an entrant's name or rating, or over the board who they are. */
  updateEntrant: Tournament;
  /** Changes a league's name, rules, lanes or season. */
  updateLeague: League;
  /** Their scores stay theirs, under any name and in any team. */
  updateLeagueBowler: League;
  /** Renames a person, or changes their note. A field left out stays as it is, and a null note clears it. Games keep the name that they were played under. */
  updatePerson: Person;
  /** What is left out stays as it is, and null clears note or bowlers. One that had lapsed is booked again. */
  updateReservation: Reservation;
  /** What is left out stays, and a null clock takes it away. Matches that have been made keep their terms. */
  updateTournament: Tournament;
  /** The party keeps its place. What is left out stays as it is. */
  updateWaiting: WaitingParty;
  /** Strikes a finished game from the statistics and the high scores. */
  voidGame: BowlingGame;
  /** Takes back the side's own offer of a draw, if it still stands. */
  withdrawDraw: Match;
  /** They forfeit a game that has no result yet, and in a round robin all that remain. Their results stay, except as dropEarlyLeavers says. */
  withdrawEntrant: Tournament;
  /** Takes back an invitation to one of the character's guilds, whichever member gave it. It gives that character. */
  withdrawInvitation: Character;
  /** From that week on its opponents have a bye. Its results stay. */
  withdrawLeagueTeam: League;
  /** Takes announce back. False where the message is no longer shown. */
  withdrawMessage: Scalars['Boolean']['output'];
  /** Takes back the side's own request for a takeback, if it still stands. */
  withdrawTakeback: Match;
};


export type MutationAbortMatchArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationAcceptChallengeArgs = {
  id: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAcceptDrawArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationAcceptTakebackArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationAddBowlerArgs = {
  alley: Scalars['ID']['input'];
  bowler: BowlerInput;
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAddEntrantArgs = {
  entrant: EntrantInput;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationAddLeagueBowlerArgs = {
  bowler: LeagueBowlerInput;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationAddLeagueTeamArgs = {
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: LeagueTeamInput;
};


export type MutationAddWaitingArgs = {
  bowlers: Scalars['Int']['input'];
  lanes?: Scalars['Int']['input'];
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAdjudicateArgs = {
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  result: MatchResult;
};


export type MutationAdjustPointsArgs = {
  league: Scalars['ID']['input'];
  points: Scalars['Float']['input'];
  preview?: Scalars['Boolean']['input'];
  reason: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationAmendScoresArgs = {
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  scores: Array<ScoreAmendment>;
};


export type MutationAnalyseMatchArgs = {
  engine?: InputMaybe<Scalars['String']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAnnounceArgs = {
  lanes?: InputMaybe<Array<Scalars['ID']['input']>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  seconds?: Scalars['Int']['input'];
  text: Scalars['String']['input'];
};


export type MutationAnswerCallArgs = {
  alley: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationAttackArgs = {
  arena?: Scalars['ID']['input'];
  attacker: Scalars['ID']['input'];
  damage: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  target: Scalars['ID']['input'];
};


export type MutationCallDeskArgs = {
  alley: Scalars['ID']['input'];
  reason: CallReason;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCallWaitingArgs = {
  called?: Scalars['Boolean']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCancelCallArgs = {
  alley: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCancelChallengeArgs = {
  id: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCancelReservationArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationChallengeArgs = {
  clock?: InputMaybe<ClockInput>;
  opponent?: InputMaybe<Scalars['ID']['input']>;
  person?: InputMaybe<Scalars['ID']['input']>;
  rated?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side?: InputMaybe<Side>;
  variant: Variant;
};


export type MutationClearArenaArgs = {
  arena?: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationClearBoardResultArgs = {
  board: Scalars['Int']['input'];
  ifBlack?: InputMaybe<Scalars['Int']['input']>;
  ifWhite?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationClearLaneArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  mistaken?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationClearLeagueDatesArgs = {
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationClearMeetingArgs = {
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationCorrectFrameArgs = {
  alley: Scalars['ID']['input'];
  balls: Array<BallInput>;
  frame: Scalars['Int']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateCharacterArgs = {
  arena?: Scalars['ID']['input'];
  fighter?: Fighter;
  key?: InputMaybe<Scalars['String']['input']>;
  level?: Scalars['Int']['input'];
  name: Scalars['String']['input'];
  position?: InputMaybe<PointInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateLeagueArgs = {
  id: Scalars['ID']['input'];
  lanes?: Array<Scalars['ID']['input']>;
  name: Scalars['String']['input'];
  positionRounds?: Array<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules: LeagueRulesInput;
  segmentStarts?: Array<Scalars['Int']['input']>;
  substitutes?: Array<LeagueBowlerInput>;
  teams: Array<LeagueTeamInput>;
  weeks: Scalars['Int']['input'];
};


export type MutationCreateMatchArgs = {
  black?: InputMaybe<PlayerInput>;
  clock?: InputMaybe<ClockInput>;
  fen?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tags?: InputMaybe<Array<TagInput>>;
  variant?: Variant;
  white?: InputMaybe<PlayerInput>;
};


export type MutationCreatePersonArgs = {
  name: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateThingArgs = {
  arena?: Scalars['ID']['input'];
  health: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  position?: InputMaybe<PointInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateTournamentArgs = {
  clock?: InputMaybe<ClockInput>;
  correctionSeconds?: InputMaybe<Scalars['Int']['input']>;
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
  entrants?: Array<EntrantInput>;
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  overTheBoard?: Scalars['Boolean']['input'];
  rated?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rounds?: InputMaybe<Scalars['Int']['input']>;
  system: TournamentSystem;
  tieBreaks?: InputMaybe<Array<TieBreak>>;
  variant: Variant;
  waitSeconds?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationDeclareForfeitArgs = {
  forfeit?: Scalars['Boolean']['input'];
  game?: InputMaybe<Scalars['Int']['input']>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationDeclineDrawArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationDeclineInvitationArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationDeclineRematchArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationDeclineTakebackArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationDeleteLeagueArgs = {
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationDeleteTournamentArgs = {
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationDisownGameArgs = {
  disowned?: Scalars['Boolean']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationEndPracticeArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationEnterArenaArgs = {
  arena?: Scalars['ID']['input'];
  fighter?: Fighter;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationEnterMovesArgs = {
  board: Scalars['Int']['input'];
  ifBlack?: InputMaybe<Scalars['Int']['input']>;
  ifWhite?: InputMaybe<Scalars['Int']['input']>;
  moves: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationEraseNameArgs = {
  also?: InputMaybe<Array<Scalars['ID']['input']>>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationErasePersonArgs = {
  also?: InputMaybe<Array<Scalars['ID']['input']>>;
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationGiveGameArgs = {
  id: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationGiveGamesArgs = {
  name: Scalars['String']['input'];
  person: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationGiveSideArgs = {
  match: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationGrantArgs = {
  expiresInSeconds?: Scalars['Int']['input'];
  game: Game;
  id: Scalars['ID']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  readOnly?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  seat?: InputMaybe<Scalars['String']['input']>;
  share?: InputMaybe<LinkSharing>;
};


export type MutationGrantEntryArgs = {
  arena?: Scalars['ID']['input'];
  cap?: InputMaybe<Scalars['Int']['input']>;
  expiresInSeconds?: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  share?: InputMaybe<LinkSharing>;
};


export type MutationGrantPersonArgs = {
  expiresInSeconds?: Scalars['Int']['input'];
  person: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  share?: InputMaybe<LinkSharing>;
};


export type MutationGrantRoleArgs = {
  cap?: InputMaybe<Scalars['Int']['input']>;
  expiresInSeconds?: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  role: GrantRole;
};


export type MutationGrantScreenArgs = {
  expiresInSeconds?: Scalars['Int']['input'];
  game?: InputMaybe<Game>;
  id?: InputMaybe<Scalars['ID']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  page: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  share?: InputMaybe<LinkSharing>;
};


export type MutationHealArgs = {
  amount: Scalars['Int']['input'];
  arena?: Scalars['ID']['input'];
  healer: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  target?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationImportPdnArgs = {
  import?: InputMaybe<Scalars['ID']['input']>;
  pdn: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  variant?: InputMaybe<Variant>;
};


export type MutationInviteToGuildArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  invitee: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationJoinGuildArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationLeaveArenaArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationLeaveGuildArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationLevelDownArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  levels?: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationLevelUpArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  levels?: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationMergeLeagueBowlersArgs = {
  drop: Scalars['String']['input'];
  keep: Scalars['String']['input'];
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationMergePeopleArgs = {
  drop: Scalars['ID']['input'];
  keep: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationMoveArgs = {
  from: Scalars['String']['input'];
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
  to: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']>>;
};


export type MutationMoveCharacterArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  to: PointInput;
};


export type MutationNewArenaRoundArgs = {
  arena?: Scalars['ID']['input'];
  ifRound?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationNextGameArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationOfferDrawArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationOfferRematchArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationOfferTakebackArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationOpenBoardArgs = {
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationOpenLaneArgs = {
  alley: Scalars['ID']['input'];
  frames?: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  limit?: InputMaybe<PlayLimitInput>;
  players: Array<BowlerInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  scoring?: Scoring;
};


export type MutationPairRoundArgs = {
  boards?: InputMaybe<Array<BoardInput>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round?: InputMaybe<Scalars['Int']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationPinfallArgs = {
  alley: Scalars['ID']['input'];
  foul?: Scalars['Boolean']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']>>;
};


export type MutationRateRoundArgs = {
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationReadmitEntrantArgs = {
  entrant: Scalars['Int']['input'];
  replay?: InputMaybe<Scalars['Boolean']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationReassignBallsArgs = {
  alley: Scalars['ID']['input'];
  balls?: Scalars['Int']['input'];
  from: Scalars['String']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  to: Scalars['String']['input'];
};


export type MutationRecordScoresArgs = {
  games: Array<Array<LeagueScoreInput>>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationRegisterArgs = {
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveAnalysisArgs = {
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveBowlerArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveEntrantArgs = {
  entrant: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationRemoveFromArenaArgs = {
  arena?: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveImportedMatchesArgs = {
  matches: Array<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveLeagueBowlerArgs = {
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveLeagueTeamArgs = {
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
};


export type MutationRemoveMovesArgs = {
  board: Scalars['Int']['input'];
  ifBlack?: InputMaybe<Scalars['Int']['input']>;
  ifMatch?: InputMaybe<Scalars['ID']['input']>;
  ifWhite?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationRemovePersonArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRemoveWaitingArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRenameInArenaArgs = {
  arena?: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRenameLeagueTeamArgs = {
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
};


export type MutationReserveArgs = {
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  bumpers?: Scalars['Boolean']['input'];
  frames?: Scalars['Int']['input'];
  from: Scalars['DateTime']['input'];
  lanes: Array<Scalars['ID']['input']>;
  minutes: Scalars['Int']['input'];
  name: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationResignArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationRespawnArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreArenaArgs = {
  arena?: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreBowlerArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreEntrantArgs = {
  entrant: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationRestoreImportArgs = {
  import: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreImportedMatchesArgs = {
  matches: Array<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreLeagueArgs = {
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreLeagueBowlerArgs = {
  bowler: Scalars['Int']['input'];
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreLeagueTeamArgs = {
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
};


export type MutationRestorePartyArgs = {
  alley: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  scoreboard: Scalars['ID']['input'];
};


export type MutationRestorePersonArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreReservationArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreToArenaArgs = {
  arena?: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRestoreTournamentArgs = {
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationRestoreWaitingArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRevokeArgs = {
  grant: Scalars['ID']['input'];
  keepGranted?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRollArgs = {
  alley: Scalars['ID']['input'];
  foul?: Scalars['Boolean']['input'];
  ifBall?: InputMaybe<Scalars['Int']['input']>;
  ifBowler?: InputMaybe<Scalars['ID']['input']>;
  ifFrame?: InputMaybe<Scalars['Int']['input']>;
  ifPinsStanding?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']>>;
};


export type MutationScheduleWeekArgs = {
  ifTeams?: InputMaybe<Array<InputMaybe<Scalars['Int']['input']>>>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  teams: Array<InputMaybe<Scalars['Int']['input']>>;
  week: Scalars['Int']['input'];
};


export type MutationSeatMeetingArgs = {
  lanes?: InputMaybe<Array<Scalars['ID']['input']>>;
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationSeatReservationArgs = {
  id: Scalars['ID']['input'];
  lanes?: InputMaybe<Array<SeatingInput>>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationSeatWaitingArgs = {
  alley: Scalars['ID']['input'];
  frames?: Scalars['Int']['input'];
  id: Scalars['ID']['input'];
  limit?: InputMaybe<PlayLimitInput>;
  others?: Array<SeatingInput>;
  players: Array<BowlerInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  scoring?: Scoring;
};


export type MutationSeparatePeopleArgs = {
  drop: Scalars['ID']['input'];
  keep: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationSetArenaRulesArgs = {
  arena?: Scalars['ID']['input'];
  ifRules?: InputMaybe<ArenaRulesInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rules?: InputMaybe<ArenaRulesInput>;
};


export type MutationSetBoardResultArgs = {
  board: Scalars['Int']['input'];
  ifBlack?: InputMaybe<Scalars['Int']['input']>;
  ifWhite?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  result: BoardResult;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationSetLeagueDatesArgs = {
  first: Scalars['String']['input'];
  league: Scalars['ID']['input'];
  minutes?: InputMaybe<Scalars['Int']['input']>;
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  skip?: Array<Scalars['String']['input']>;
  time?: InputMaybe<Scalars['String']['input']>;
};


export type MutationSetLineUpArgs = {
  ifLineUp?: InputMaybe<Array<LineUpInput>>;
  league: Scalars['ID']['input'];
  lineUp: Array<LineUpInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};


export type MutationSetOutOfOrderArgs = {
  alley: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  outOfOrder: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationSetPlayLimitArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  limit?: InputMaybe<PlayLimitInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationSitOutArgs = {
  entrant: Scalars['Int']['input'];
  out?: Scalars['Boolean']['input'];
  points?: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationSkipBowlerArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  skipped?: Scalars['Boolean']['input'];
};


export type MutationStartNextSeasonArgs = {
  id: Scalars['ID']['input'];
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationStartPracticeArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  minutes: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationStartRoundArgs = {
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round?: InputMaybe<Scalars['Int']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationStartWeekArgs = {
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  week: Scalars['Int']['input'];
};


export type MutationTakeBackArenaRoundArgs = {
  arena?: Scalars['ID']['input'];
  ifRound?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationTakeBackRoundArgs = {
  requestId?: InputMaybe<Scalars['ID']['input']>;
  round: Scalars['Int']['input'];
  tournament: Scalars['ID']['input'];
};


export type MutationTakeBackWeekArgs = {
  league: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  week: Scalars['Int']['input'];
};


export type MutationTakeGamesBackArgs = {
  gift: Scalars['ID']['input'];
  person: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationTransferLaneArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  to: Scalars['ID']['input'];
  toSecond?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUndoImportArgs = {
  import: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUndoLeagueImportArgs = {
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUndoNextGameArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUndoRollArgs = {
  alley: Scalars['ID']['input'];
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateBowlerArgs = {
  alley: Scalars['ID']['input'];
  changes: BowlerChanges;
  ifRevisions?: InputMaybe<Array<Scalars['ID']['input']>>;
  ifScoreboard?: InputMaybe<Scalars['ID']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateEntrantArgs = {
  entrant: Scalars['Int']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  person?: InputMaybe<Scalars['ID']['input']>;
  rating?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationUpdateLeagueArgs = {
  changes: LeagueChanges;
  ifRules?: InputMaybe<LeagueRulesInput>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateLeagueBowlerArgs = {
  changes: LeagueBowlerChanges;
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdatePersonArgs = {
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateReservationArgs = {
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  bumpers?: InputMaybe<Scalars['Boolean']['input']>;
  frames?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  lanes?: InputMaybe<Array<Scalars['ID']['input']>>;
  minutes?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationUpdateTournamentArgs = {
  clock?: InputMaybe<ClockInput>;
  correctionSeconds?: InputMaybe<Scalars['Int']['input']>;
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
  rounds?: InputMaybe<Scalars['Int']['input']>;
  tieBreaks?: InputMaybe<Array<TieBreak>>;
  tournament: Scalars['ID']['input'];
  waitSeconds?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationUpdateWaitingArgs = {
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
  lanes?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationVoidGameArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  voided?: Scalars['Boolean']['input'];
};


export type MutationWithdrawDrawArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};


export type MutationWithdrawEntrantArgs = {
  entrant: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  tournament: Scalars['ID']['input'];
};


export type MutationWithdrawInvitationArgs = {
  arena?: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  invitee: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationWithdrawLeagueTeamArgs = {
  fromWeek?: InputMaybe<Scalars['Int']['input']>;
  league: Scalars['ID']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  team: Scalars['Int']['input'];
};


export type MutationWithdrawMessageArgs = {
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationWithdrawTakebackArgs = {
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  match: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
  side: Side;
};

export type NameCount = {
  __typename?: 'NameCount';
  /** How many have it. A bowler counts once for each sheet that was written with the name. */
  count: Scalars['Int']['output'];
  /** Such as "bowler", "league bowler", "league", "team", "player", "tag", "entrant", "tournament", "character", "thing", "guild", "link", "note", "person", "text" or "id". */
  what: Scalars['String']['output'];
};

/** A text that has the name in it, or something like it. */
export type NameInText = {
  __typename?: 'NameInText';
  /** How many have it. A bowler counts once for each sheet that was written with the name. */
  count: Scalars['Int']['output'];
  text: Scalars['String']['output'];
  /** Such as "bowler", "league bowler", "league", "team", "player", "tag", "entrant", "tournament", "character", "thing", "guild", "link", "note", "person", "text" or "id". */
  what: Scalars['String']['output'];
};

/** A text that an erasure changes only if it is asked to. It stands for every place of one sort that has this text. */
export type NameMention = {
  __typename?: 'NameMention';
  /** How many have it. A bowler counts once for each sheet that was written with the name. */
  count: Scalars['Int']['output'];
  /** For the argument `also` of eraseName and erasePerson. */
  id: Scalars['ID']['output'];
  /** True where it has only something like the name: other accents, punctuation or order of words, one other letter in five or more, or a first name. */
  near: Scalars['Boolean']['output'];
  text: Scalars['String']['output'];
  /** Such as "bowler", "league bowler", "league", "team", "player", "tag", "entrant", "tournament", "character", "thing", "guild", "link", "note", "person", "text" or "id". */
  what: Scalars['String']['output'];
};

/** Where a bowler's next ball goes. Send it back with the roll, and the ball cannot land anywhere else. */
export type NextBall = {
  __typename?: 'NextBall';
  /** Within the frame, from 1. */
  ball: Scalars['Int']['output'];
  frame: Scalars['Int']['output'];
  pinsStanding: Scalars['Int']['output'];
};

export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as after, for the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

/** Something that a PDN text left open, and how it was settled. */
export type PdnAssumption = {
  __typename?: 'PdnAssumption';
  /** The values that `message` names, so that a client can word it itself. */
  details: Scalars['JSON']['output'];
  /** The games of the text that it was made for, each counted from 1. */
  games: Array<Scalars['Int']['output']>;
  /** The line on which the first of those games starts, from 1. */
  line: Scalars['Int']['output'];
  /** In English. */
  message: Scalars['String']['output'];
  reason: PdnAssumptionReason;
};

/** What was assumed of a game that was read. Each value names its `details`. */
export type PdnAssumptionReason =
  /** The game is ENGLISH as PlayStrategy writes it, with BLACK at the bottom as P1. */
  | 'BOARD_TURNED'
  /** The game has no moves, since a second `tag` was taken to start the next. */
  | 'ENDED_BY_REPEATED_TAG'
  /** A player's name was cut to `name`. */
  | 'NAME_SHORTENED'
  /** The last position is a win for `winner`, but the written result is another, and was kept. */
  | 'RESULT_AGAINST_BOARD'
  /** The unusual score `text` was taken as `result`. */
  | 'RESULT_INTERPRETED'
  /** The last `text` was taken as the result that the tag announces, not as a move. */
  | 'RESULT_LIKE_A_MOVE'
  /** The Result tag's `text` was not used. */
  | 'RESULT_NOT_UNDERSTOOD'
  /** The `value` of the Variant tag is unknown, and the `variant` that the call gave was used. */
  | 'VARIANT_GIVEN'
  /** `variant` was guessed. It `fits` so many `of` the games that name none, and so does each of `rivals`. */
  | 'VARIANT_GUESSED'
  /** GameType names `variant`, and was followed against the `value` of the Variant tag. */
  | 'VARIANT_TAG_IGNORED';

/** What came of each game of a PDN text. */
export type PdnImport = {
  __typename?: 'PdnImport';
  /** What a person should check of the games that were read. */
  assumptions: Array<PdnAssumption>;
  /** Give it to undoImport, or to importPdn with the next part of the same file. */
  import: Scalars['ID']['output'];
  /** The games that were read, as stored, in the order of the text. */
  matches: Array<Match>;
  /** The games that could not be read. */
  problems: Array<PdnProblem>;
  /** A player's name as it was read, with letters beyond ASCII if any has them. Show it, so that a wrong encoding is seen. */
  sampleName?: Maybe<Scalars['String']['output']>;
  /** How many of `matches` were stored already. */
  skipped: Scalars['Int']['output'];
};

/** Why one game of a PDN text was not stored. */
export type PdnProblem = {
  __typename?: 'PdnProblem';
  /** The values that `message` names, so that a client can word it itself. */
  details: Scalars['JSON']['output'];
  /** Which game of the text, from 1. */
  game: Scalars['Int']['output'];
  /** The line of the text, from 1. */
  line: Scalars['Int']['output'];
  /** In English. */
  message: Scalars['String']['output'];
  reason: PdnProblemReason;
};

/** Why a game was not read. Each value names its `details`. */
export type PdnProblemReason =
  /** The FEN tag is no position in `variant`. `refusal` has the `code` and `details` that say why. */
  | 'BAD_FEN'
  /** The `move` of `side` with this `number` is illegal or ambiguous in `variant`. `refusal` has the `code` and `details` that say why. */
  | 'BAD_MOVE'
  /** `text` stands among the moves, but is none. */
  | 'NOT_A_MOVE'
  /** `text` starts with a bracket, but is no tag. */
  | 'NOT_A_TAG'
  /** The text has neither a tag nor a move. */
  | 'NO_GAME'
  /** A { is never closed. */
  | 'OPEN_COMMENT'
  /** A ( is never closed. */
  | 'OPEN_VARIATION'
  /** A ) closes no variation. */
  | 'STRAY_BRACKET'
  /** The value of `tag` has over `max` characters. */
  | 'TAG_TOO_LONG'
  /** The game has over `max` of `limit`, which is "moves", "tags" or "characters". */
  | 'TOO_LARGE'
  /** The Result tag says `tag`, which contradicts `afterMoves`. */
  | 'TWO_RESULTS'
  /** The `value` of `tag`, which is "GameType" or "Variant", names other rules. */
  | 'VARIANT_NOT_PLAYED';

/** Someone whose games follow their id, and not the spelling of their name. */
export type Person = {
  __typename?: 'Person';
  /** Over the games that were bowled as this person, and count. Null when there is none. */
  bowlerStats?: Maybe<BowlerStats>;
  /** Their finished games, newest first. */
  bowlingGames: BowlingGameConnection;
  createdAt: Scalars['DateTime']['output'];
  /** Those of the people who were merged into this one. Games may name any of them. */
  formerIds: Array<Scalars['ID']['output']>;
  /** One for each rated game of a developer's in which they have finished a rated table. */
  gameRatings: Array<GameRating>;
  /** Those of the last 20 that stand, newest first. It is for staff alone. */
  gifts: Array<GamesGift>;
  id: Scalars['ID']['output'];
  /** The newest 5 of each sort, to tell them from a namesake. It is for staff alone. */
  latest: Array<PlayedItem>;
  /** Up to 50 leagues that they bowl in, by id. */
  leagues: Array<League>;
  /** Their checkers matches, from the newest to the oldest. */
  matches: MatchConnection;
  /** Up to 20 of their checkers matches in play: rated and tournament ones first, and then the newest. */
  matchesInPlay: Array<Match>;
  /** The records that were merged straight into this one. It is for staff alone. */
  merged: Array<MergedPerson>;
  name: Scalars['String']['output'];
  /** What tells them from a namesake. It is null for all but staff and the person. */
  note?: Maybe<Scalars['String']['output']>;
  /** The people whom they met in their last 200 checkers matches, the latest first. */
  opponents: Array<Person>;
  /** Null before a first rated match in that variant. */
  rating?: Maybe<Rating>;
  /** One for each variant in which they have played a rated match. */
  ratings: Array<Rating>;
  /** Their tables in developers' games, the newest first. Unlisted ones, as rematches are, show only to them and to staff. */
  tables: PersonTableConnection;
  /** Those that they have entered, the newest first. */
  tournaments: TournamentConnection;
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonBowlerStatsArgs = {
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonBowlingGamesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  disowned?: Scalars['Boolean']['input'];
  first?: Scalars['Int']['input'];
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonMatchesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonRatingArgs = {
  variant: Variant;
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonTablesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


/** Someone whose games follow their id, and not the spelling of their name. */
export type PersonTournamentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};

export type PersonConnection = {
  __typename?: 'PersonConnection';
  nodes: Array<Person>;
  pageInfo: PageInfo;
};

/** A table of a developer's game at which a person has sat. */
export type PersonTable = {
  __typename?: 'PersonTable';
  createdAt: Scalars['DateTime']['output'];
  endedAt?: Maybe<Scalars['DateTime']['output']>;
  /** The game's name. */
  game: Scalars['String']['output'];
  /** The table's code. */
  id: Scalars['ID']['output'];
  /** The path at which it is played, until it ends or they leave. Null where the game has no pages. */
  page?: Maybe<Scalars['String']['output']>;
  /** The person's, once the table is over. */
  place?: Maybe<Scalars['Int']['output']>;
  /** The person and all others, in the order of their seats. */
  players: Array<PersonTablePlayer>;
  /** The person's. It is set a moment after a rated table ends. */
  ratingChange?: Maybe<GameRatingChange>;
  /** The person's. */
  seat: Scalars['String']['output'];
  status: PersonTableStatus;
};

export type PersonTableConnection = {
  __typename?: 'PersonTableConnection';
  nodes: Array<PersonTable>;
  pageInfo: PageInfo;
};

/** Someone at one of a person's tables. */
export type PersonTablePlayer = {
  __typename?: 'PersonTablePlayer';
  /** Whether a bot took the seat from the start. */
  bot: Scalars['Boolean']['output'];
  /** Whether they left before the end, which places them last. */
  left: Scalars['Boolean']['output'];
  /** As they sat down. */
  name: Scalars['String']['output'];
  /** From 1, once the table is over. Two who tie for first are followed by the third. */
  place?: Maybe<Scalars['Int']['output']>;
  seat: Scalars['String']['output'];
};

/** As the status in the seating of the table. */
export type PersonTableStatus =
  | 'ABANDONED'
  | 'OPEN'
  | 'OVER'
  | 'PLAYING';

/** A man or a king on the board. */
export type Piece = {
  __typename?: 'Piece';
  /** Counted from 0 at the left. */
  column: Scalars['Int']['output'];
  king: Scalars['Boolean']['output'];
  /** Counted from 0 at the top of the variant's diagram. */
  row: Scalars['Int']['output'];
  side: Side;
  /** In the variant's own names, such as c1 or 32. */
  square: Scalars['String']['output'];
};

export type PinfallResult = {
  __typename?: 'PinfallResult';
  /** False when the ball was discarded: nobody is up on that lane, its limit is reached, or it was practice. */
  accepted: Scalars['Boolean']['output'];
  /** Whose ball it was. */
  bowler?: Maybe<Bowler>;
  /** The ball was thrown in a meeting's practice, and so was not accepted. */
  practice: Scalars['Boolean']['output'];
  /** Null on a free lane. */
  scoreboard?: Maybe<Scoreboard>;
};

/** One of the two, counted from the opening. */
export type PlayLimit = {
  __typename?: 'PlayLimit';
  games?: Maybe<Scalars['Int']['output']>;
  minutes?: Maybe<Scalars['Float']['output']>;
};

/** Exactly one of the two. */
export type PlayLimitInput = {
  /** For each bowler. */
  games?: InputMaybe<Scalars['Int']['input']>;
  /** From the opening. It may have a fraction. */
  minutes?: InputMaybe<Scalars['Float']['input']>;
};

/** One of a person's games, or their place in a league or a tournament. */
export type PlayedItem = {
  __typename?: 'PlayedItem';
  at?: Maybe<Scalars['DateTime']['output']>;
  /** A bowler and their score, the players of a match or a table, or the name of a league or a tournament. */
  text: Scalars['String']['output'];
  /** As in an erasure: "bowler", "league bowler", "player", "entrant" or "sitter". */
  what: Scalars['String']['output'];
};

/** Who plays one side of a match. */
export type Player = {
  __typename?: 'Player';
  /** A level from 1 to 8, where the server plays this side. */
  bot?: Maybe<Scalars['Int']['output']>;
  /** The name of the engine that plays this side. */
  engine?: Maybe<Scalars['String']['output']>;
  name?: Maybe<Scalars['String']['output']>;
  /** Whose match this is. Only the operator, the desk and the person themself may name a person. With no name, the side takes the person's. */
  person?: Maybe<Scalars['ID']['output']>;
};

/** Who is to play one side of a match. */
export type PlayerInput = {
  /** A level from 1 to 8, where the server plays this side. */
  bot?: InputMaybe<Scalars['Int']['input']>;
  /** One of ServerInfo.engines, where that program plays this side. INTERNATIONAL only. With no name, the side takes the engine's. */
  engine?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  /** Whose match this is. Only the operator, the desk and the person themself may name a person. With no name, the side takes the person's. */
  person?: InputMaybe<Scalars['ID']['input']>;
};

/** A place in an arena, in metres. */
export type Point = {
  __typename?: 'Point';
  x: Scalars['Float']['output'];
  y: Scalars['Float']['output'];
};

/** A place in an arena, in metres. Each of x and y is within 1,000,000 of 0. */
export type PointInput = {
  x: Scalars['Float']['input'];
  y: Scalars['Float']['input'];
};

export type PointsAdjustment = {
  __typename?: 'PointsAdjustment';
  points: Scalars['Float']['output'];
  reason: Scalars['String']['output'];
  team: LeagueTeam;
  week: Scalars['Int']['output'];
};

/** A board and the side to move. */
export type Position = {
  __typename?: 'Position';
  /** The position after a move, which is named as in a match. */
  after: Position;
  /** The computer's choice, or null where there is no move. An operation may ask for four. RATE_LIMITED when too many searches wait. mayAskComputer says whether the caller may ask. */
  bestMove?: Maybe<Move>;
  /** What the computer makes of it, with no random bonus, or null where there is no move. It has the limits and the access rules of bestMove, and the two share the four that an operation may ask for. */
  evaluation?: Maybe<Evaluation>;
  fen: Scalars['String']['output'];
  /** What the side to move may play. Draws are not considered. */
  legalMoves: Array<Move>;
  /** As legalMoves, but with a capture listed once for each of its paths. */
  legalPaths: Array<Move>;
  /** In the order of their squares' names. */
  pieces: Array<Piece>;
  turn: Side;
};


/** A board and the side to move. */
export type PositionAfterArgs = {
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']>>;
};


/** A board and the side to move. */
export type PositionBestMoveArgs = {
  level?: Scalars['Int']['input'];
};


/** A board and the side to move. */
export type PositionEvaluationArgs = {
  level?: Scalars['Int']['input'];
};

export type Query = {
  __typename?: 'Query';
  /** Searches the finished checkers matches, played here or imported. The latest day comes first. */
  archive: MatchConnection;
  /** Every arena exists: one that was never used is empty, at version 0. */
  arena: Arena;
  /** It is for staff, and a token that runs the whole arena. */
  arenaRestorable: ArenaRestorable;
  /** The arenas that hold something or have rules, in natural order: 2 before 10. */
  arenas: ArenaConnection;
  /** Over a bowler's games that count: not voided, disowned or unnamed, ten frames of traditional scoring, no no-tap or bumpers. Null when there is none. */
  bowlerStats?: Maybe<BowlerStats>;
  /** Finished games, newest first. They outlive their lane. */
  bowlingGames: BowlingGameConnection;
  /** The open ones, the oldest first. One with an opponent is shown to its two people and to staff. */
  challenges: Array<Challenge>;
  /** The id of the party that was cleared from this free lane, while restoreParty can bring it back. */
  clearedFrom?: Maybe<Scalars['ID']['output']>;
  /** The leagues, tournaments or imported matches that can be restored, the last deleted first. It is for staff alone. */
  deletedItems: DeletedItemConnection;
  /** For staff. */
  desk: Desk;
  /** How far an erasure has come. They run one at a time, and up to 1,000 may wait. It is for staff alone. */
  erasure?: Maybe<Erasure>;
  /** What eraseName or erasePerson would change. It reads the whole journal, and so can take a while. It is for staff alone. */
  erasurePreview: ErasurePreview;
  /** What happened on one lane, match or arena, oldest first. */
  events: Array<GameEvent>;
  /** One grant, also after its end. It is for staff alone. */
  grantRecord: GrantRecord;
  /** The grants in force, newest first. Staff see all, and a token for a whole place those that it made. */
  grants: GrantConnection;
  /** The best games that count, highest first, the earlier of two equal ones first. */
  highScores: Array<BowlingGame>;
  /** Null for one that is unknown, or had no new game. */
  import?: Maybe<Import>;
  /** The PDN imports that have games to undo or restore, the latest first. It is for staff alone. */
  imports: ImportConnection;
  /** What the inspector shows. It is for the operator alone. */
  inspectGame: GameInspector;
  /** Everyone who has a rating in a variant, the strongest first. */
  ladder: RungConnection;
  laneNotices: LaneNotices;
  league?: Maybe<League>;
  /** Those that touch a day, earliest first. */
  leagueNights: Array<LeagueNight>;
  /** By id, in natural order. */
  leagues: LeagueConnection;
  /** A checkers match, or null when none has this id or it has been removed. */
  match?: Maybe<Match>;
  /** Checkers matches, from the newest to the oldest. */
  matches: MatchConnection;
  /** Whether the caller may ask for this match's analysis now: it is over, it has at most 500 plies, and they may write and ask the computer. The limits on a holder's analyses are not considered. */
  mayAnalyse: Scalars['Boolean']['output'];
  /** Whether bestMove and evaluation would answer the caller now. With a key and no PLACAR_PRIVATE_HINTS, they answer staff, and registered people with no rated or tournament match in play. */
  mayAskComputer: Scalars['Boolean']['output'];
  /** Whether this match has an analysis that the caller may remove. */
  mayRemoveAnalysis: Scalars['Boolean']['output'];
  /** The server's game time, against which to draw a running clock. */
  now: Scalars['DateTime']['output'];
  /** People by name. Where there is a key, it is for staff alone. */
  people: PersonConnection;
  /** Up to 20 people: those with just this name, and then those whose name differs by an accent, the order of its words or one slip. It is for staff alone. */
  peopleLike: Array<Person>;
  /** Null for an unknown, removed or erased person. */
  person?: Maybe<Person>;
  /** The sides of a match that the caller's key, token or link may play. */
  playableSides: Array<Side>;
  /** Any position, or the variant's start. Nothing is stored. */
  position: Position;
  /** Those who can be restored, the last removed first. It is for staff alone. */
  removedPeople: PersonConnection;
  /** Those that touch a day, in any status, earliest first. */
  reservations: Array<Reservation>;
  /** What has been decided anywhere on the server, oldest first. */
  results: Array<ResultEvent>;
  /** The game on a lane, or null when there is none. */
  scoreboard?: Maybe<Scoreboard>;
  /** A party's scoreboard, on whichever lane it now is. Null once it is cleared. */
  scoreboardById?: Maybe<Scoreboard>;
  /** Lanes with a game, in natural order: 2 before 10. A pair comes once. */
  scoreboards: ScoreboardConnection;
  /** What the code in a screen's address opens. Null where it is unknown, or has ended. */
  screenByCode?: Maybe<ScreenLink>;
  /** Why a screen's code no longer opens. Null where it does, or is unknown. */
  screenEnd?: Maybe<GrantEnd>;
  /** The settings that a client needs to know, and who the caller is. */
  server: ServerInfo;
  /** Null where there is none, or it has been deleted. */
  tournament?: Maybe<Tournament>;
  /** The newest first. Where history is private, all but staff get those in play and their own. */
  tournaments: TournamentConnection;
  /** Where the party that was moved from this free lane is now. Null once it is cleared, or this lane is in use again. */
  transferFrom?: Maybe<Transfer>;
  /** For staff. Business days as YYYY-MM-DD, both included, and at most 366. Also GET /bowling/visits.csv?from=&to=. */
  venueReport: VenueReport;
  /** For the public screen. It has no names. */
  waitingList: WaitingList;
};


export type QueryArchiveArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  event?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  from?: InputMaybe<Scalars['String']['input']>;
  opponent?: InputMaybe<Scalars['String']['input']>;
  player?: InputMaybe<Scalars['String']['input']>;
  result?: InputMaybe<MatchResult>;
  to?: InputMaybe<Scalars['String']['input']>;
  variant?: InputMaybe<Variant>;
};


export type QueryArenaArgs = {
  id?: Scalars['ID']['input'];
};


export type QueryArenaRestorableArgs = {
  id?: Scalars['ID']['input'];
};


export type QueryArenasArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryBowlerStatsArgs = {
  name: Scalars['String']['input'];
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryBowlingGamesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  alley?: InputMaybe<Scalars['ID']['input']>;
  first?: Scalars['Int']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryClearedFromArgs = {
  alley: Scalars['ID']['input'];
};


export type QueryDeletedItemsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  game: Game;
  id?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryErasureArgs = {
  id: Scalars['ID']['input'];
};


export type QueryErasurePreviewArgs = {
  name?: InputMaybe<Scalars['String']['input']>;
  person?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryEventsArgs = {
  after?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
  game: Game;
  id: Scalars['ID']['input'];
  resume?: InputMaybe<Scalars['String']['input']>;
};


export type QueryGrantRecordArgs = {
  grant: Scalars['ID']['input'];
};


export type QueryGrantsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  grantedBy?: InputMaybe<Scalars['ID']['input']>;
  kind?: InputMaybe<GrantKind>;
  person?: InputMaybe<Scalars['ID']['input']>;
  withEnded?: Scalars['Boolean']['input'];
};


export type QueryHighScoresArgs = {
  first?: Scalars['Int']['input'];
  since?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryImportArgs = {
  id: Scalars['ID']['input'];
};


export type QueryImportsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryInspectGameArgs = {
  game: Scalars['String']['input'];
};


export type QueryLadderArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  variant: Variant;
};


export type QueryLaneNoticesArgs = {
  alley: Scalars['ID']['input'];
};


export type QueryLeagueArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLeagueNightsArgs = {
  day: Scalars['String']['input'];
};


export type QueryLeaguesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  archived?: Scalars['Boolean']['input'];
  first?: Scalars['Int']['input'];
};


export type QueryMatchArgs = {
  id: Scalars['ID']['input'];
};


export type QueryMatchesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  imported?: InputMaybe<Scalars['Boolean']['input']>;
  player?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<MatchStatus>;
};


export type QueryMayAnalyseArgs = {
  match: Scalars['ID']['input'];
};


export type QueryMayRemoveAnalysisArgs = {
  match: Scalars['ID']['input'];
};


export type QueryPeopleArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPeopleLikeArgs = {
  name: Scalars['String']['input'];
};


export type QueryPersonArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPlayableSidesArgs = {
  match: Scalars['ID']['input'];
};


export type QueryPositionArgs = {
  fen?: InputMaybe<Scalars['String']['input']>;
  variant: Variant;
};


export type QueryRemovedPeopleArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryReservationsArgs = {
  day: Scalars['String']['input'];
};


export type QueryResultsArgs = {
  after?: Scalars['Int']['input'];
  afterId?: InputMaybe<Scalars['ID']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryScoreboardArgs = {
  alley: Scalars['ID']['input'];
};


export type QueryScoreboardByIdArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScoreboardsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryScreenByCodeArgs = {
  code: Scalars['String']['input'];
};


export type QueryScreenEndArgs = {
  code: Scalars['String']['input'];
};


export type QueryTournamentArgs = {
  id: Scalars['ID']['input'];
};


export type QueryTournamentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryTransferFromArgs = {
  alley: Scalars['ID']['input'];
};


export type QueryVenueReportArgs = {
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
};

/** A person's strength in one variant of checkers, by Glicko-2. */
export type Rating = {
  __typename?: 'Rating';
  /** How uncertain it is now, from 50 to 350. It grows with each day without play. */
  deviation: Scalars['Float']['output'];
  /** How many rated matches it is from. */
  games: Scalars['Int']['output'];
  /** After each of the last 100 matches, the oldest first. */
  history: Array<RatingPoint>;
  /** True while the deviation is 110 or more. */
  provisional: Scalars['Boolean']['output'];
  /** A newcomer starts from 1500. */
  value: Scalars['Float']['output'];
  variant: Variant;
};


/** A person's strength in one variant of checkers, by Glicko-2. */
export type RatingHistoryArgs = {
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type RatingChange = {
  __typename?: 'RatingChange';
  after: Scalars['Float']['output'];
  before: Scalars['Float']['output'];
};

export type RatingChanges = {
  __typename?: 'RatingChanges';
  black: RatingChange;
  white: RatingChange;
};

/** A rating just after one game. */
export type RatingPoint = {
  __typename?: 'RatingPoint';
  at: Scalars['DateTime']['output'];
  /** A game over the board has an id that no match has. See tournament and round. */
  match: Scalars['ID']['output'];
  /** Of a game over the board. Null for a match. */
  round?: Maybe<Scalars['Int']['output']>;
  /** Of a game over the board, unless its tournament has been deleted. */
  tournament?: Maybe<Scalars['ID']['output']>;
  value: Scalars['Float']['output'];
};

export type Registration = {
  __typename?: 'Registration';
  grant: Grant;
  person: Person;
};

export type RemovedBowler = {
  __typename?: 'RemovedBowler';
  mergedInto?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
  number: Scalars['Int']['output'];
};

export type Reservation = {
  __typename?: 'Reservation';
  /** How many are expected. */
  bowlers?: Maybe<Scalars['Int']['output']>;
  bumpers: Scalars['Boolean']['output'];
  /** Of each game. */
  frames: Scalars['Int']['output'];
  from: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  lanes: Array<Scalars['ID']['output']>;
  minutes: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  note?: Maybe<Scalars['String']['output']>;
  status: ReservationStatus;
};

/** One that is BOOKED or SEATED holds its lanes. One that nobody came for is LAPSED after 15 minutes. */
export type ReservationStatus =
  | 'BOOKED'
  | 'CANCELLED'
  | 'LAPSED'
  | 'SEATED';

/** Something that has been decided, in any game. */
export type ResultEvent = {
  __typename?: 'ResultEvent';
  /** When it was decided. */
  at: Scalars['DateTime']['output'];
  data: Scalars['JSON']['output'];
  /** No other result ever has it, even after a restore. Give the last one as afterId. */
  id: Scalars['ID']['output'];
  /** From 1, with no gap. After a restore, the numbers go on from those of the backup. */
  number: Scalars['Int']['output'];
  /** Such as BowlingGameFinished, VisitEnded, MatchEnded, TableEnded or CharacterDied. Developers' games and later releases add their own. */
  type: Scalars['String']['output'];
};

export type Role =
  | 'NOBODY'
  | 'OPERATOR'
  | 'TOKEN';

export type RollResult = {
  __typename?: 'RollResult';
  /** False when the ball was discarded: the bowler had finished, or it was practice. */
  accepted: Scalars['Boolean']['output'];
  /** The ball was thrown in a meeting's practice, and so was not accepted. */
  practice: Scalars['Boolean']['output'];
  scoreboard: Scoreboard;
};

/** One cell of the cross table. */
export type RoundOutcome = {
  __typename?: 'RoundOutcome';
  /** Its points do not count, by the tournament's dropEarlyLeavers. */
  annulled: Scalars['Boolean']['output'];
  kind: RoundOutcomeKind;
  /** The opponent's number. */
  opponent?: Maybe<Scalars['Int']['output']>;
  points: Scalars['Int']['output'];
  side?: Maybe<Side>;
};

/** What a round was for one entrant. */
export type RoundOutcomeKind =
  /** They were left over. It scores a win in a Swiss, and nothing in a round robin. */
  | 'BYE'
  /** A game that was won or lost by forfeit. */
  | 'FORFEIT'
  /** They had not entered yet, sat it out or had withdrawn. A half-point bye scores 1. */
  | 'MISSED'
  /** A game that has no result yet. */
  | 'PENDING'
  /** A game that was won, drawn or lost. */
  | 'PLAYED';

/** One person on a ladder. */
export type Rung = {
  __typename?: 'Rung';
  person: Person;
  rating: Rating;
};

export type RungConnection = {
  __typename?: 'RungConnection';
  nodes: Array<Rung>;
  pageInfo: PageInfo;
};

export type ScoreAmendment = {
  game: Scalars['Int']['input'];
  position: Scalars['Int']['input'];
  /** Null takes the score out. */
  score?: InputMaybe<LeagueScoreInput>;
  team: Scalars['Int']['input'];
  week: Scalars['Int']['input'];
};

/** Only BOWLED counts for a bowler's average. TEAM_ONLY is a game that two shared, or that ended with blind frames. */
export type ScoreKind =
  | 'ABSENT'
  | 'BOWLED'
  | 'TEAM_ONLY'
  | 'VACANT';

export type Scoreboard = {
  __typename?: 'Scoreboard';
  /** The lane, as the call that opened it spelt it. Of a pair, it is the first. */
  alley: Scalars['ID']['output'];
  /** Under a limit of minutes. */
  endsAt?: Maybe<Scalars['DateTime']['output']>;
  /** Whether every bowler has thrown the last ball. */
  finished: Scalars['Boolean']['output'];
  /** Of each game. The last has the tenth's extra balls. */
  frames: Scalars['Int']['output'];
  /** Which game of the series this is, from 1. */
  gameNumber: Scalars['Int']['output'];
  /** Under a limit of games: those not finished, with this one. */
  gamesLeft?: Maybe<Scalars['Int']['output']>;
  /** One party's visit, from the lane's opening to its clearing, through every game and transfer. */
  id: Scalars['ID']['output'];
  /** One lane, or the two of a pair. Either lane of a pair gives the same scoreboard. */
  lanes: Array<LaneTurn>;
  /** The ball that was entered last, of those on this game's sheets. undoRoll for its bowler takes it back. */
  lastBall?: Maybe<LastBall>;
  /** Once the time is up: the frame that everyone may finish, or 0 where none was begun. */
  lastFrame?: Maybe<Scalars['Int']['output']>;
  limit?: Maybe<PlayLimit>;
  /** Nothing more may be bowled. Corrections still work. */
  limitReached: Scalars['Boolean']['output'];
  /** False where nextGame would be LIMIT_REACHED. */
  mayStartNextGame: Scalars['Boolean']['output'];
  /** False where a party under a limit has taken back as many balls as it may. The desk still can. */
  mayTakeBack: Scalars['Boolean']['output'];
  /** undoNextGame would be taken. */
  mayUndoNextGame: Scalars['Boolean']['output'];
  /** Null in open play. */
  meeting?: Maybe<LaneMeeting>;
  /** In bowling order, which at first is the order in which they joined. */
  players: Array<Bowler>;
  /** The name of the bowler whom restoreBowler can bring back. */
  removedBowler?: Maybe<Scalars['String']['output']>;
  scoring: Scoring;
  startedAt: Scalars['DateTime']['output'];
  /** In the order of their first bowlers, and then those whose bowlers have all left. */
  teams: Array<Team>;
  /** The first bowler among those with the fewest finished frames, passing over any who are skipped. On a pair, whoever is up on the first lane, or else on the second. Null once the limit is reached. A roll by name need not follow it. */
  up?: Maybe<Bowler>;
  /** Counts the lane's events. It keeps rising after the lane is cleared. */
  version: Scalars['Int']['output'];
};

export type ScoreboardConnection = {
  __typename?: 'ScoreboardConnection';
  nodes: Array<Scoreboard>;
  pageInfo: PageInfo;
};

/** The error that enterMoves would give. */
export type ScoresheetProblem = {
  __typename?: 'ScoresheetProblem';
  code: Scalars['String']['output'];
  details: Scalars['JSON']['output'];
  message: Scalars['String']['output'];
};

/** What a text says of a board's game. */
export type ScoresheetReading = {
  __typename?: 'ScoresheetReading';
  /** Up to the first that could not be read or played. */
  moves: Array<Move>;
  /** After those moves. */
  position: Position;
  /** Null where these moves can be entered. */
  problem?: Maybe<ScoresheetProblem>;
  /** Whether the text was read to its end. */
  whole: Scalars['Boolean']['output'];
};

export type Scoring =
  /** A strike is 30, and a spare 10 plus its first ball. There are no fill balls. */
  | 'CURRENT_FRAME'
  | 'TRADITIONAL';

export type ScreenGrant = {
  __typename?: 'ScreenGrant';
  expiresAt: Scalars['DateTime']['output'];
  /** For revoke. */
  id: Scalars['ID']['output'];
  /** Such as /tv/k7m2x9q4pw. It opens the page with the token, so it is a secret too. */
  path: Scalars['String']['output'];
  /** Send it as "Authorization: Bearer <token>". */
  token: Scalars['String']['output'];
};

export type ScreenLink = {
  __typename?: 'ScreenLink';
  page: Scalars['String']['output'];
  token: Scalars['String']['output'];
};

/** CALLED lasts a moment, until the lanes answer. LEFT is after the pair has been cleared. */
export type Seating =
  | 'CALLED'
  | 'LANES_IN_USE'
  | 'LEFT'
  | 'ON_LANES'
  | 'OUT_OF_ORDER';

/** Who bowls on one lane. */
export type SeatingInput = {
  /** The lane. Case does not count, nor do the leading zeros of a number. */
  alley: Scalars['ID']['input'];
  players: Array<BowlerInput>;
};

export type ServerInfo = {
  __typename?: 'ServerInfo';
  /** What the secret that came with this call is. On an open server everyone is the operator. */
  caller: Role;
  /** The names in PLACAR_ENGINES: other programs that can play international draughts here. */
  engines: Array<Scalars['String']['output']>;
  /** The games that this server serves. */
  games: Array<Game>;
  /** What the token of this call was given for. */
  grant?: Maybe<GrantRecord>;
  /** The venue's lanes, idle or not, as PLACAR_LANES names them. A game can be opened on any other lane too, but not moved to one. */
  lanes: Array<Scalars['ID']['output']>;
  /** The developers' games, in the order of their loading. */
  loadedGames: Array<GameOnServer>;
  /** True when there is no operator key, so that anyone may do anything. */
  open: Scalars['Boolean']['output'];
  /** Whose personal link the caller holds. */
  person?: Maybe<Person>;
  /** True when bestMove is for the operator and the desk alone. mayAskComputer answers for the caller. */
  privateHints: Scalars['Boolean']['output'];
  /** True when past games, statistics and people need the key or a token. */
  privateHistory: Scalars['Boolean']['output'];
  /** True when reads need the key or a token too. */
  privateReads: Scalars['Boolean']['output'];
  /** The address for links to other devices. Where it is null, use your own. */
  publicUrl?: Maybe<Scalars['String']['output']>;
  /** Why the caller is NOBODY: "missing", "wrong", "expired" or "revoked". */
  reason?: Maybe<Scalars['String']['output']>;
  /** The venue's time zone, such as America/Sao_Paulo. Every day is a day there. */
  timeZone: Scalars['String']['output'];
};

/** One of the two players of a match. */
export type Side =
  /** It moves first in HOUSE and ENGLISH. */
  | 'BLACK'
  /** It moves first in BRAZILIAN, RUSSIAN and INTERNATIONAL. */
  | 'WHITE';

/** What a character's last move left it. It has been saving up at the arena's speed since. */
export type Stride = {
  __typename?: 'Stride';
  at: Scalars['DateTime']['output'];
  metres: Scalars['Float']['output'];
};

export type Subscription = {
  __typename?: 'Subscription';
  /** The arena now, then after each change. A reader that falls behind skips to the newest. */
  arena: Arena;
  /** The arena once, and then only what has changed. With more than 12 characters, changes come together five times a second, and at once after a call on the same socket. */
  arenaChanges: ArenaChange;
  /** All of it, now and after changes, up to four times a second. */
  desk: Desk;
  /** Every event after a version, in order and once: the stored ones, then each new one. */
  events: GameEvent;
  /** For the inspector: a stored game's version now, and then after each change. */
  inspectedVersion: Scalars['Int']['output'];
  laneNotices: LaneNotices;
  /** First every lane that has a game or is out of order, then the lanes that change. */
  lanes: LanesUpdate;
  /** Sends the league whenever a score, a line-up or a setting changes. Balls are on the lanes' scoreboards. */
  league: League;
  /** The lobby as it stands, then after each change. A challenger learns of their match from accepted. */
  lobby: Lobby;
  /** The match as it stands, then after each change. An unknown or removed match is NOT_FOUND. */
  match: Match;
  /** Every result after that one, in order and once. A new one comes about a quarter of a second after it is decided. */
  results: ResultEvent;
  /** The scoreboard now and after each change. Null while the lane has no game, so a screen can stay subscribed. */
  scoreboard?: Maybe<Scoreboard>;
  /** True at once. It ends as UNAUTHENTICATED, with the reason, when the caller's token expires or is revoked. */
  signedIn: Scalars['Boolean']['output'];
  /** Sends the tournament whenever an entry, a pairing or a result changes. For moves, it is cheaper to follow each board's match. */
  tournament: Tournament;
  waitingList: WaitingList;
};


export type SubscriptionArenaArgs = {
  id?: Scalars['ID']['input'];
};


export type SubscriptionArenaChangesArgs = {
  id?: Scalars['ID']['input'];
  resume?: InputMaybe<Scalars['String']['input']>;
};


export type SubscriptionEventsArgs = {
  after?: Scalars['Int']['input'];
  game: Game;
  id: Scalars['ID']['input'];
  resume?: InputMaybe<Scalars['String']['input']>;
};


export type SubscriptionInspectedVersionArgs = {
  game: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};


export type SubscriptionLaneNoticesArgs = {
  alley: Scalars['ID']['input'];
};


export type SubscriptionLeagueArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionMatchArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionResultsArgs = {
  after?: Scalars['Int']['input'];
  afterId?: InputMaybe<Scalars['ID']['input']>;
};


export type SubscriptionScoreboardArgs = {
  alley: Scalars['ID']['input'];
};


export type SubscriptionTournamentArgs = {
  id: Scalars['ID']['input'];
};

/** A PDN tag, such as Event, Date or Round. */
export type Tag = {
  __typename?: 'Tag';
  /** A letter, then ASCII letters, digits or _. */
  name: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

/** A PDN tag to keep with a match. */
export type TagInput = {
  /** A letter, then ASCII letters, digits or _. */
  name: Scalars['String']['input'];
  value: Scalars['String']['input'];
};

/** A character or a thing: anything that an attack can take health from. */
export type Target = {
  arena: Arena;
  /** At 0 a character is dead and a thing is destroyed. */
  health: Scalars['Int']['output'];
  /** Given by the server, and never used again. */
  id: Scalars['ID']['output'];
  /** The handle its creator chose. It works in place of the id. */
  key?: Maybe<Scalars['String']['output']>;
  /** The health it was created with. */
  maxHealth: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  position: Point;
};

/** The sums of its bowlers' totals, and of the finished games of those who have left. */
export type Team = {
  __typename?: 'Team';
  name: Scalars['String']['output'];
  seriesTotal: Scalars['Int']['output'];
  seriesTotalWithHandicap: Scalars['Int']['output'];
  total: Scalars['Int']['output'];
  totalWithHandicap: Scalars['Int']['output'];
};

export type TeamGame = {
  __typename?: 'TeamGame';
  /** Every position has its score, or its forfeit has been declared. */
  complete: Scalars['Boolean']['output'];
  forfeited: Scalars['Boolean']['output'];
  handicap: Scalars['Int']['output'];
  number: Scalars['Int']['output'];
  /** Of the positions that have one. */
  scores: Array<LeagueScore>;
  scratch: Scalars['Int']['output'];
};

export type TeamStanding = {
  __typename?: 'TeamStanding';
  lost: Scalars['Float']['output'];
  /** With blind scores, and without forfeited games. */
  pins: Scalars['Int']['output'];
  pinsWithHandicap: Scalars['Int']['output'];
  place: Scalars['Int']['output'];
  team: LeagueTeam;
  /** Neither won nor lost: short of the target, with nobody to bowl against. */
  unearned: Scalars['Float']['output'];
  /** With any adjustments. */
  won: Scalars['Float']['output'];
};

/** A tree, say: it can only be attacked. */
export type Thing = Target & {
  __typename?: 'Thing';
  arena: Arena;
  destroyed: Scalars['Boolean']['output'];
  /** At 0 a character is dead and a thing is destroyed. */
  health: Scalars['Int']['output'];
  /** Given by the server, and never used again. */
  id: Scalars['ID']['output'];
  /** The handle its creator chose. It works in place of the id. */
  key?: Maybe<Scalars['String']['output']>;
  /** The health it was created with. */
  maxHealth: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  position: Point;
};

/** A waiting party as the public sees it. */
export type Ticket = {
  __typename?: 'Ticket';
  /** An estimate, from the limits, the games in play and the reservations. One in the past means now. Null where too few lanes are known. */
  expectedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Among those that wait, from 1. */
  place?: Maybe<Scalars['Int']['output']>;
  seatedOn: Array<Scalars['ID']['output']>;
  status: WaitingStatus;
  /** What the public screen shows in place of a name. Each business day starts from 1. */
  ticket: Scalars['Int']['output'];
};

/** What parts entrants who are level. A bye or a missed round is an opponent with 0. */
export type TieBreak =
  /** Points among those who are level so far, if all of them have met, and otherwise 0. */
  | 'DIRECT_ENCOUNTER'
  /** Solkoff without the lowest and the highest. */
  | 'MEDIAN_SOLKOFF'
  /** Solkoff without the lowest. */
  | 'SHORT_SOLKOFF'
  /** The sum of the opponents' points. */
  | 'SOLKOFF'
  /** The sum of the opponents' Solkoffs. */
  | 'SOLKOFF_PLUS'
  /** The sum of each opponent's points times the points taken from them. */
  | 'SONNEBORN_BERGER'
  /** Games won, by forfeit too. A bye is none. */
  | 'WINS';

/** The time that each side is to have. */
export type TimeControl = {
  __typename?: 'TimeControl';
  /** Added after each of a side's moves. */
  incrementSeconds: Scalars['Int']['output'];
  initialSeconds: Scalars['Int']['output'];
};

/** A checkers tournament, on Placar or over the board. */
export type Tournament = {
  __typename?: 'Tournament';
  /** What setBoardResult would do to the standings, or with no result clearBoardResult. */
  changesIfRuled: Array<EntrantChange>;
  /** What sitOut would do to the standings. */
  changesIfSatOut: Array<EntrantChange>;
  /** What updateTournament would do to the standings. */
  changesIfUpdated: Array<EntrantChange>;
  /** What withdrawEntrant would do to the standings. */
  changesIfWithdrawn: Array<EntrantChange>;
  clock?: Maybe<TimeControl>;
  /** Over the board, a round is rated once it has had every result, unchanged, for so long. */
  correctionSeconds: Scalars['Int']['output'];
  createdAt: Scalars['DateTime']['output'];
  /** In a round robin, someone who withdraws with fewer than half of their games played is listed last, and those games count for nobody. */
  dropEarlyLeavers: Scalars['Boolean']['output'];
  entrantCount: Scalars['Int']['output'];
  /** By number, with those who have withdrawn. */
  entrants: Array<Entrant>;
  /** Whether every round has been paired, and has all its results. */
  finished: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  /** Where a deleted tournament had its id: a link from before this time is of no use. */
  linksSince?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  /** No match is made, and results are typed in. */
  overTheBoard: Scalars['Boolean']['output'];
  rated: Scalars['Boolean']['output'];
  /** Those whom restoreEntrant can bring back, by number. */
  removedEntrants: Array<Entrant>;
  /** Null where it has not been paired. */
  round?: Maybe<TournamentRound>;
  /** How many rounds it is to have. */
  roundCount: Scalars['Int']['output'];
  /** Those paired so far. */
  rounds: Array<TournamentRound>;
  /** Reads moves as enterMoves would, and stores nothing. */
  scoresheet: ScoresheetReading;
  /** By points, then by the tie-breaks. Games with no result yet do not count, nor does a bye until its round has every result. */
  standings: Array<EntrantStanding>;
  system: TournamentSystem;
  tieBreaks: Array<TieBreak>;
  variant: Variant;
  /** Counts the tournament's events, from 1. */
  version: Scalars['Int']['output'];
  /** A side that makes no first move in this time forfeits. */
  waitSeconds: Scalars['Int']['output'];
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentChangesIfRuledArgs = {
  board: Scalars['Int']['input'];
  result?: InputMaybe<BoardResult>;
  round: Scalars['Int']['input'];
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentChangesIfSatOutArgs = {
  entrant: Scalars['Int']['input'];
  points: Scalars['Int']['input'];
  round: Scalars['Int']['input'];
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentChangesIfUpdatedArgs = {
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
  tieBreaks?: InputMaybe<Array<TieBreak>>;
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentChangesIfWithdrawnArgs = {
  entrant: Scalars['Int']['input'];
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentRoundArgs = {
  number?: InputMaybe<Scalars['Int']['input']>;
};


/** A checkers tournament, on Placar or over the board. */
export type TournamentScoresheetArgs = {
  board: Scalars['Int']['input'];
  moves: Scalars['String']['input'];
  round: Scalars['Int']['input'];
};

/** One game of a round. */
export type TournamentBoard = {
  __typename?: 'TournamentBoard';
  black: Entrant;
  /** Whether the organiser entered its moves, so that its players cannot change them. */
  enteredByOrganiser: Scalars['Boolean']['output'];
  /** Null until the round has started. A subscription that selects it is sent again when it changes. */
  match?: Maybe<Match>;
  /** For a subscription to its match. Null until the round has started, and while the board awaits a new match. Over the board, null until its moves are entered. */
  matchId?: Maybe<Scalars['ID']['output']>;
  number: Scalars['Int']['output'];
  /** What its match came to, overruled or not. */
  playedResult?: Maybe<BoardResult>;
  /** Over the board: the result that the ratings have, overruled since or not. */
  ratedResult?: Maybe<BoardResult>;
  /** Over the board: set a moment after its round has been rated. */
  ratingChanges?: Maybe<RatingChanges>;
  /** The organiser's word, or else the match's result, or else a withdrawal's forfeit. */
  result?: Maybe<BoardResult>;
  /** Whether the result is the organiser's word. */
  ruled: Scalars['Boolean']['output'];
  white: Entrant;
};

export type TournamentConnection = {
  __typename?: 'TournamentConnection';
  nodes: Array<Tournament>;
  pageInfo: PageInfo;
};

export type TournamentRound = {
  __typename?: 'TournamentRound';
  /** Whether startRound has a match to make. */
  awaitsStart: Scalars['Boolean']['output'];
  boards: Array<TournamentBoard>;
  bye?: Maybe<Entrant>;
  /** Whether every board has a result. */
  finished: Scalars['Boolean']['output'];
  number: Scalars['Int']['output'];
  /** Over the board: when it was rated. No later change moves a rating. */
  ratedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Over the board: when it will be rated, unless a result changes. Null while it or an earlier round lacks one, and once it is rated. */
  ratesAt?: Maybe<Scalars['DateTime']['output']>;
};

/** How the rounds of a tournament are paired. */
export type TournamentSystem =
  /** They meet twice, with the sides changed. */
  | 'DOUBLE_ROUND_ROBIN'
  /** Up to 32 entrants each meet once, by the Berger tables. */
  | 'ROUND_ROBIN'
  /** Up to 256 entrants meet those with the same points, for up to 30 rounds. */
  | 'SWISS';

export type Transfer = {
  __typename?: 'Transfer';
  /** The lane that it left, or both lanes of a pair. */
  from: Array<Scalars['ID']['output']>;
  /** The party's id. */
  scoreboard: Scalars['ID']['output'];
  /** Since it left this lane, by the server's clock. */
  secondsAgo: Scalars['Int']['output'];
  /** The lane that the party is on, after any further move. */
  to: Scalars['ID']['output'];
};

/** A move that is tried in place of a marked one. */
export type TriedMove = {
  __typename?: 'TriedMove';
  /** The score as a chance to win, from -1 to 1, for drawing a bar or a graph. */
  chance: Scalars['Float']['output'];
  /** Where a forced win or loss was found: the plies to it after the move, negative where White loses, and 0 where the move won. */
  endsIn?: Maybe<Scalars['Int']['output']>;
  /** By how much of its chance to win the mover gave up. An only move has none, nor has the engine's own choice. */
  judgement?: Maybe<Judgement>;
  /** The move, and the play that is expected to follow. */
  line: Array<Move>;
  /** After the move, for White, in hundredths of a man. A forced win is 2000 and a forced loss -2000, and every other score lies between. */
  score: Scalars['Int']['output'];
  verdict: TryVerdict;
};

/** How a move that is tried compares with the better one. */
export type TryVerdict =
  /** It is another, and would not have been marked. */
  | 'AS_GOOD'
  /** It is that move. */
  | 'BEST'
  /** The computer does not see why the better move beats the played one, so it cannot judge a third. */
  | 'UNCLEAR'
  /** It would have been marked too. */
  | 'WORSE';

/** The rules and board of a checkers match. */
export type Variant =
  /** On a1 to h8. Kings fly, and the capture that takes the most pieces is compulsory. */
  | 'BRAZILIAN'
  /** On squares 1 to 32. Men capture only forwards, and kings step one square. */
  | 'ENGLISH'
  /** On 8x8. Capturing is optional, may go backwards and may stop after any jump. Kings step one square. */
  | 'HOUSE'
  /** On 10x10, squares 1 to 50. Kings fly, and the capture that takes the most pieces is compulsory. */
  | 'INTERNATIONAL'
  /** On a1 to h8. Kings fly, any capture may be chosen, and a man is crowned in mid-capture. */
  | 'RUSSIAN';

/** Of the visits that began on these days, those under way too. */
export type VenueReport = {
  __typename?: 'VenueReport';
  /** One who was removed before bowling is not counted. */
  bowlers: Scalars['Int']['output'];
  byDay: Array<DayFigures>;
  /** By the hour in which each visit began, from 4 round to 3. */
  byHour: Array<HourFigures>;
  /** The venue's lanes, and any other that was used. A visit that was moved counts where it began, and its frames and minutes where they were. */
  byLane: Array<LaneFigures>;
  /** Every frame in which a ball was thrown, in abandoned games too. */
  frames: Scalars['Int']['output'];
  /** Finished games, each one bowler's. */
  games: Scalars['Int']['output'];
  leagues: VisitFigures;
  /** Of lane time, so those of a league's pair count twice. */
  minutes: Scalars['Int']['output'];
  openPlay: VisitFigures;
  visits: Scalars['Int']['output'];
};

export type VisitFigures = {
  __typename?: 'VisitFigures';
  /** One who was removed before bowling is not counted. */
  bowlers: Scalars['Int']['output'];
  /** Every frame in which a ball was thrown, in abandoned games too. */
  frames: Scalars['Int']['output'];
  /** Finished games, each one bowler's. */
  games: Scalars['Int']['output'];
  /** Of lane time, so those of a league's pair count twice. */
  minutes: Scalars['Int']['output'];
  visits: Scalars['Int']['output'];
};

export type WaitingList = {
  __typename?: 'WaitingList';
  /** The business day. */
  day: Scalars['String']['output'];
  /** Those that wait, by arrival, and then those seated in the last 15 minutes, with the lanes that they have now. */
  tickets: Array<Ticket>;
};

export type WaitingParty = {
  __typename?: 'WaitingParty';
  addedAt: Scalars['DateTime']['output'];
  bowlers: Scalars['Int']['output'];
  /** The business day of its ticket. */
  day: Scalars['String']['output'];
  /** An estimate, from the limits, the games in play and the reservations. One in the past means now. Null where too few lanes are known. */
  expectedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  /** How many it needs. */
  lanes: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  /** Among those that wait, from 1. */
  place?: Maybe<Scalars['Int']['output']>;
  seatedOn: Array<Scalars['ID']['output']>;
  status: WaitingStatus;
  /** What the public screen shows in place of a name. Each business day starts from 1. */
  ticket: Scalars['Int']['output'];
};

/** A party that is CALLED still waits, and has been asked to the desk. */
export type WaitingStatus =
  | 'CALLED'
  | 'REMOVED'
  | 'SEATED'
  | 'WAITING';

export type PastGameFragment = { __typename?: 'BowlingGame', id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', total: number } };

export type StatsFragment = { __typename?: 'BowlerStats', name: string, games: number, average: number, totalPins: number, highGame: number, strikes: number, strikeChances: number, spares: number, spareChances: number, splits: number, splitsConverted: number, leaves: Array<{ __typename?: 'Leave', standing: Array<number>, times: number, converted: number }> };

export type RecentGamesFragment = { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', alley: string, frames: number, id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', person?: string | null, total: number, frames: Array<{ __typename?: 'Frame', marks: Array<string>, deliveries: Array<{ __typename?: 'Delivery', split: boolean }> }> } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } };

export type BowlerHistoryQueryVariables = Exact<{
  name: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type BowlerHistoryQuery = { __typename?: 'Query', bowlerStats?: { __typename?: 'BowlerStats', name: string, games: number, average: number, totalPins: number, highGame: number, strikes: number, strikeChances: number, spares: number, spareChances: number, splits: number, splitsConverted: number, leaves: Array<{ __typename?: 'Leave', standing: Array<number>, times: number, converted: number }> } | null, plotted: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', total: number } }> }, recent: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', alley: string, frames: number, id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', person?: string | null, total: number, frames: Array<{ __typename?: 'Frame', marks: Array<string>, deliveries: Array<{ __typename?: 'Delivery', split: boolean }> }> } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PersonBowlingQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PersonBowlingQuery = { __typename?: 'Query', person?: { __typename?: 'Person', bowlerStats?: { __typename?: 'BowlerStats', name: string, games: number, average: number, totalPins: number, highGame: number, strikes: number, strikeChances: number, spares: number, spareChances: number, splits: number, splitsConverted: number, leaves: Array<{ __typename?: 'Leave', standing: Array<number>, times: number, converted: number }> } | null, plotted: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', total: number } }> }, recent: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', alley: string, frames: number, id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', person?: string | null, total: number, frames: Array<{ __typename?: 'Frame', marks: Array<string>, deliveries: Array<{ __typename?: 'Delivery', split: boolean }> }> } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type DisownedGamesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type DisownedGamesQuery = { __typename?: 'Query', person?: { __typename?: 'Person', bowlingGames: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', alley: string, frames: number, id: string, finishedAt: string, voided: boolean, disowned: boolean, counts: boolean, bowler: { __typename?: 'Bowler', person?: string | null, total: number, frames: Array<{ __typename?: 'Frame', marks: Array<string>, deliveries: Array<{ __typename?: 'Delivery', split: boolean }> }> } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type DisownGameMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  disowned: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type DisownGameMutation = { __typename?: 'Mutation', disownGame: { __typename?: 'BowlingGame', id: string } };

export type VoidGameMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  voided: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type VoidGameMutation = { __typename?: 'Mutation', voidGame: { __typename?: 'BowlingGame', id: string } };

export type GiveGameMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type GiveGameMutation = { __typename?: 'Mutation', giveGame: { __typename?: 'BowlingGame', id: string } };

export type SeatWalkInMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  players: Array<BowlerInput> | BowlerInput;
  limit?: InputMaybe<PlayLimitInput>;
  frames: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type SeatWalkInMutation = { __typename?: 'Mutation', openLane: { __typename?: 'Scoreboard', id: string } };

export type SeatWaitingMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  alley: Scalars['ID']['input'];
  players: Array<BowlerInput> | BowlerInput;
  others: Array<SeatingInput> | SeatingInput;
  limit?: InputMaybe<PlayLimitInput>;
  frames: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SeatWaitingMutation = { __typename?: 'Mutation', seatWaiting: { __typename?: 'Scoreboard', id: string } };

export type SeatReservationMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  lanes: Array<SeatingInput> | SeatingInput;
  requestId: Scalars['ID']['input'];
}>;


export type SeatReservationMutation = { __typename?: 'Mutation', seatReservation: { __typename?: 'Reservation', id: string } };

export type SetPlayLimitMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  limit?: InputMaybe<PlayLimitInput>;
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SetPlayLimitMutation = { __typename?: 'Mutation', setPlayLimit: { __typename?: 'Scoreboard', id: string } };

export type ClearPartyMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  ifScoreboard: Scalars['ID']['input'];
  mistaken?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ClearPartyMutation = { __typename?: 'Mutation', clearLane: { __typename?: 'ClearLaneResult', cleared: boolean } };

export type SetOutOfOrderMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  outOfOrder: Scalars['Boolean']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type SetOutOfOrderMutation = { __typename?: 'Mutation', setOutOfOrder: { __typename?: 'LaneStatus', alley: string } };

export type AnswerCallMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AnswerCallMutation = { __typename?: 'Mutation', answerCall: { __typename?: 'LaneStatus', alley: string } };

export type RenewCallMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  reason: CallReason;
  requestId: Scalars['ID']['input'];
}>;


export type RenewCallMutation = { __typename?: 'Mutation', callDesk: { __typename?: 'LaneStatus', alley: string } };

export type AnnounceMutationVariables = Exact<{
  text: Scalars['String']['input'];
  lanes?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  seconds: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AnnounceMutation = { __typename?: 'Mutation', announce: boolean };

export type WithdrawMessageMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type WithdrawMessageMutation = { __typename?: 'Mutation', withdrawMessage: boolean };

export type AddWaitingMutationVariables = Exact<{
  name: Scalars['String']['input'];
  bowlers: Scalars['Int']['input'];
  lanes: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AddWaitingMutation = { __typename?: 'Mutation', party: { __typename?: 'WaitingParty', id: string, ticket: number, day: string, name: string, bowlers: number, lanes: number, addedAt: string, status: WaitingStatus, expectedAt?: string | null, seatedOn: Array<string> } };

export type UpdateWaitingMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  lanes?: InputMaybe<Scalars['Int']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type UpdateWaitingMutation = { __typename?: 'Mutation', updateWaiting: { __typename?: 'WaitingParty', id: string } };

export type CallWaitingMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  called: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type CallWaitingMutation = { __typename?: 'Mutation', callWaiting: { __typename?: 'WaitingParty', id: string } };

export type RemoveWaitingMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveWaitingMutation = { __typename?: 'Mutation', removeWaiting: boolean };

export type RestoreWaitingMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreWaitingMutation = { __typename?: 'Mutation', restoreWaiting: { __typename?: 'WaitingParty', id: string } };

export type GrantTicketMutationVariables = Exact<{
  page: Scalars['String']['input'];
  label: Scalars['String']['input'];
  share?: InputMaybe<LinkSharing>;
  requestId: Scalars['ID']['input'];
}>;


export type GrantTicketMutation = { __typename?: 'Mutation', grantScreen: { __typename?: 'ScreenGrant', id: string, token: string, expiresAt: string } };

export type ReserveMutationVariables = Exact<{
  name: Scalars['String']['input'];
  lanes: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  from: Scalars['DateTime']['input'];
  minutes: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  bumpers: Scalars['Boolean']['input'];
  frames: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ReserveMutation = { __typename?: 'Mutation', reservation: { __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus } };

export type UpdateReservationMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  lanes?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  minutes?: InputMaybe<Scalars['Int']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  bowlers?: InputMaybe<Scalars['Int']['input']>;
  bumpers?: InputMaybe<Scalars['Boolean']['input']>;
  frames?: InputMaybe<Scalars['Int']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type UpdateReservationMutation = { __typename?: 'Mutation', reservation: { __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus } };

export type CancelReservationMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type CancelReservationMutation = { __typename?: 'Mutation', cancelReservation: boolean };

export type RestoreReservationMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreReservationMutation = { __typename?: 'Mutation', restoreReservation: { __typename?: 'Reservation', id: string } };

export type DeskReservationFragment = { __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus };

export type DeskLeagueNightFragment = { __typename?: 'LeagueNight', league: string, name: string, week: number, lanes: Array<string>, from: string, minutes: number };

export type DeskBoardFragment = { __typename?: 'Scoreboard', id: string, startedAt: string, gameNumber: number, finished: boolean, frames: number, endsAt?: string | null, gamesLeft?: number | null, limitReached: boolean, limit?: { __typename?: 'PlayLimit', minutes?: number | null, games?: number | null } | null, lanes: Array<{ __typename?: 'LaneTurn', alley: string }>, up?: { __typename?: 'Bowler', nextBall?: { __typename?: 'NextBall', frame: number } | null } | null, players: Array<{ __typename?: 'Bowler', name: string, unnamed: boolean, bumpers: boolean }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string } | null };

export type DeskLaneFragment = { __typename?: 'LaneStatus', alley: string, outOfOrder: boolean, note?: string | null, label?: string | null, booking?: string | null, call?: CallReason | null, calledAt?: string | null, freeAt?: string | null, reservedFrom?: string | null, runsIntoHold: boolean, scoreboard?: { __typename?: 'Scoreboard', id: string, startedAt: string, gameNumber: number, finished: boolean, frames: number, endsAt?: string | null, gamesLeft?: number | null, limitReached: boolean, limit?: { __typename?: 'PlayLimit', minutes?: number | null, games?: number | null } | null, lanes: Array<{ __typename?: 'LaneTurn', alley: string }>, up?: { __typename?: 'Bowler', nextBall?: { __typename?: 'NextBall', frame: number } | null } | null, players: Array<{ __typename?: 'Bowler', name: string, unnamed: boolean, bumpers: boolean }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string } | null } | null, nextReservation?: { __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus } | null, nextLeagueNight?: { __typename?: 'LeagueNight', league: string, name: string, week: number, lanes: Array<string>, from: string, minutes: number } | null };

export type DeskPartyFragment = { __typename?: 'WaitingParty', id: string, ticket: number, day: string, name: string, bowlers: number, lanes: number, addedAt: string, status: WaitingStatus, expectedAt?: string | null, seatedOn: Array<string> };

export type DeskMessageFragment = { __typename?: 'LaneMessage', id: string, text: string, lanes?: Array<string> | null, until: string };

export type DeskSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type DeskSubscription = { __typename?: 'Subscription', desk: { __typename?: 'Desk', version: number, day: string, lanes: Array<{ __typename?: 'LaneStatus', alley: string, outOfOrder: boolean, note?: string | null, label?: string | null, booking?: string | null, call?: CallReason | null, calledAt?: string | null, freeAt?: string | null, reservedFrom?: string | null, runsIntoHold: boolean, scoreboard?: { __typename?: 'Scoreboard', id: string, startedAt: string, gameNumber: number, finished: boolean, frames: number, endsAt?: string | null, gamesLeft?: number | null, limitReached: boolean, limit?: { __typename?: 'PlayLimit', minutes?: number | null, games?: number | null } | null, lanes: Array<{ __typename?: 'LaneTurn', alley: string }>, up?: { __typename?: 'Bowler', nextBall?: { __typename?: 'NextBall', frame: number } | null } | null, players: Array<{ __typename?: 'Bowler', name: string, unnamed: boolean, bumpers: boolean }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string } | null } | null, nextReservation?: { __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus } | null, nextLeagueNight?: { __typename?: 'LeagueNight', league: string, name: string, week: number, lanes: Array<string>, from: string, minutes: number } | null }>, waiting: Array<{ __typename?: 'WaitingParty', id: string, ticket: number, day: string, name: string, bowlers: number, lanes: number, addedAt: string, status: WaitingStatus, expectedAt?: string | null, seatedOn: Array<string> }>, gone: Array<{ __typename?: 'WaitingParty', id: string, ticket: number, day: string, name: string, bowlers: number, lanes: number, addedAt: string, status: WaitingStatus, expectedAt?: string | null, seatedOn: Array<string> }>, messages: Array<{ __typename?: 'LaneMessage', id: string, text: string, lanes?: Array<string> | null, until: string }> } };

export type DeskDayQueryVariables = Exact<{
  day: Scalars['String']['input'];
}>;


export type DeskDayQuery = { __typename?: 'Query', reservations: Array<{ __typename?: 'Reservation', id: string, name: string, lanes: Array<string>, from: string, minutes: number, note?: string | null, bowlers?: number | null, bumpers: boolean, frames: number, status: ReservationStatus }>, leagueNights: Array<{ __typename?: 'LeagueNight', league: string, name: string, week: number, lanes: Array<string>, from: string, minutes: number }> };

export type DeskMessagesQueryVariables = Exact<{ [key: string]: never; }>;


export type DeskMessagesQuery = { __typename?: 'Query', desk: { __typename?: 'Desk', messages: Array<{ __typename?: 'LaneMessage', id: string, text: string, lanes?: Array<string> | null, until: string }> } };

export type PartyOnQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type PartyOnQuery = { __typename?: 'Query', scoreboard?: { __typename?: 'Scoreboard', id: string } | null };

export type OpenLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  players: Array<BowlerInput> | BowlerInput;
  scoring: Scoring;
  frames: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type OpenLaneMutation = { __typename?: 'Mutation', openLane: { __typename?: 'Scoreboard', alley: string } };

export type RollMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  foul: Scalars['Boolean']['input'];
  ifBowler: Scalars['ID']['input'];
  ifFrame: Scalars['Int']['input'];
  ifBall: Scalars['Int']['input'];
  ifPinsStanding: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RollMutation = { __typename?: 'Mutation', roll: { __typename?: 'RollResult', practice: boolean, scoreboard: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } } };

export type UndoRollMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UndoRollMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type CorrectFrameMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  frame: Scalars['Int']['input'];
  balls: Array<BallInput> | BallInput;
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type CorrectFrameMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type ReassignBallsMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
  balls: Scalars['Int']['input'];
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ReassignBallsMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type AddBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  bowler: BowlerInput;
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AddBowlerMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type UpdateBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  changes: BowlerChanges;
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UpdateBowlerMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type SkipBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  skipped: Scalars['Boolean']['input'];
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SkipBowlerMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type RemoveBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveBowlerMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type NextGameMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  ifVersion: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type NextGameMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type RestoreBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreBowlerMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type UndoNextGameMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  ifRevisions: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UndoNextGameMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type StartPracticeMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  minutes: Scalars['Int']['input'];
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type StartPracticeMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type EndPracticeMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type EndPracticeMutation = { __typename?: 'Mutation', board: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } };

export type RestorePartyMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  scoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestorePartyMutation = { __typename?: 'Mutation', restoreParty: { __typename?: 'Scoreboard', alley: string } };

export type TransferLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  to: Scalars['ID']['input'];
  toSecond?: InputMaybe<Scalars['ID']['input']>;
  ifScoreboard: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type TransferLaneMutation = { __typename?: 'Mutation', transferLane: { __typename?: 'Scoreboard', alley: string } };

export type ClearLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  ifVersion: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ClearLaneMutation = { __typename?: 'Mutation', clearLane: { __typename?: 'ClearLaneResult', cleared: boolean } };

export type CallDeskMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  reason: CallReason;
  requestId: Scalars['ID']['input'];
}>;


export type CallDeskMutation = { __typename?: 'Mutation', callDesk: { __typename?: 'LaneStatus', alley: string } };

export type CancelCallMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type CancelCallMutation = { __typename?: 'Mutation', cancelCall: { __typename?: 'LaneStatus', alley: string } };

export type ConsequenceFragment = { __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number };

export type ChangedFragment = { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> };

export type CreateLeagueMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  rules: LeagueRulesInput;
  teams: Array<LeagueTeamInput> | LeagueTeamInput;
  substitutes: Array<LeagueBowlerInput> | LeagueBowlerInput;
  weeks: Scalars['Int']['input'];
  lanes: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  positionRounds: Array<Scalars['Int']['input']> | Scalars['Int']['input'];
  segmentStarts: Array<Scalars['Int']['input']> | Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type CreateLeagueMutation = { __typename?: 'Mutation', createLeague: { __typename?: 'League', id: string } };

export type UpdateLeagueMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  changes: LeagueChanges;
  ifRules?: InputMaybe<LeagueRulesInput>;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UpdateLeagueMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type DeleteLeagueMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type DeleteLeagueMutation = { __typename?: 'Mutation', deleteLeague: boolean };

export type RestoreLeagueMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreLeagueMutation = { __typename?: 'Mutation', restoreLeague: { __typename?: 'League', id: string } };

export type StartNextSeasonMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type StartNextSeasonMutation = { __typename?: 'Mutation', startNextSeason: { __typename?: 'League', id: string } };

export type SetLeagueDatesMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  first: Scalars['String']['input'];
  time?: InputMaybe<Scalars['String']['input']>;
  skip: Array<Scalars['String']['input']> | Scalars['String']['input'];
  minutes?: InputMaybe<Scalars['Int']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type SetLeagueDatesMutation = { __typename?: 'Mutation', setLeagueDates: { __typename?: 'League', id: string } };

export type ClearLeagueDatesMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ClearLeagueDatesMutation = { __typename?: 'Mutation', clearLeagueDates: { __typename?: 'League', id: string } };

export type AddLeagueTeamMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  team: LeagueTeamInput;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AddLeagueTeamMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, teams: Array<{ __typename?: 'LeagueTeam', number: number, name: string }>, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type RenameLeagueTeamMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  team: Scalars['Int']['input'];
  name: Scalars['String']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RenameLeagueTeamMutation = { __typename?: 'Mutation', renameLeagueTeam: { __typename?: 'League', id: string } };

export type RemoveLeagueTeamMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  team: Scalars['Int']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveLeagueTeamMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type RestoreLeagueTeamMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  team: Scalars['Int']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreLeagueTeamMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type WithdrawLeagueTeamMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  team: Scalars['Int']['input'];
  fromWeek?: InputMaybe<Scalars['Int']['input']>;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type WithdrawLeagueTeamMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type AddLeagueBowlerMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  bowler: LeagueBowlerInput;
  team?: InputMaybe<Scalars['Int']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type AddLeagueBowlerMutation = { __typename?: 'Mutation', addLeagueBowler: { __typename?: 'League', id: string } };

export type UpdateLeagueBowlerMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  changes: LeagueBowlerChanges;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UpdateLeagueBowlerMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type RemoveLeagueBowlerMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveLeagueBowlerMutation = { __typename?: 'Mutation', removeLeagueBowler: { __typename?: 'League', id: string } };

export type MergeLeagueBowlersMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  keep: Scalars['String']['input'];
  drop: Scalars['String']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type MergeLeagueBowlersMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type RestoreLeagueBowlerMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  bowler: Scalars['Int']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreLeagueBowlerMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type ScheduleWeekMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  teams: Array<InputMaybe<Scalars['Int']['input']>> | InputMaybe<Scalars['Int']['input']>;
  ifTeams: Array<InputMaybe<Scalars['Int']['input']>> | InputMaybe<Scalars['Int']['input']>;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ScheduleWeekMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type SetLineUpMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  team: Scalars['Int']['input'];
  lineUp: Array<LineUpInput> | LineUpInput;
  ifLineUp: Array<LineUpInput> | LineUpInput;
  requestId: Scalars['ID']['input'];
}>;


export type SetLineUpMutation = { __typename?: 'Mutation', setLineUp: { __typename?: 'League', id: string } };

export type StartWeekMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type StartWeekMutation = { __typename?: 'Mutation', startWeek: { __typename?: 'League', id: string } };

export type SeatMeetingMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  team: Scalars['Int']['input'];
  lanes?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type SeatMeetingMutation = { __typename?: 'Mutation', seatMeeting: { __typename?: 'League', id: string } };

export type ClearMeetingMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  team: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ClearMeetingMutation = { __typename?: 'Mutation', clearMeeting: { __typename?: 'League', id: string } };

export type TakeBackWeekMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type TakeBackWeekMutation = { __typename?: 'Mutation', takeBackWeek: { __typename?: 'League', id: string } };

export type AmendScoresMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  scores: Array<ScoreAmendment> | ScoreAmendment;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AmendScoresMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type UndoLeagueImportMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UndoLeagueImportMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type DeclareForfeitMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  team: Scalars['Int']['input'];
  game?: InputMaybe<Scalars['Int']['input']>;
  forfeit: Scalars['Boolean']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type DeclareForfeitMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type AdjustPointsMutationVariables = Exact<{
  league: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  team: Scalars['Int']['input'];
  points: Scalars['Float']['input'];
  reason: Scalars['String']['input'];
  preview?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AdjustPointsMutation = { __typename?: 'Mutation', changed: { __typename?: 'League', version: number, consequences: Array<{ __typename?: 'LeagueConsequence', segment: number, team: number, name: string, weeks: Array<number>, wonBefore: number, won: number, placeBefore: number, place: number }> } };

export type SeasonFragment = { __typename?: 'League', id: string, name: string, version: number, archived: boolean, lanes: Array<string>, weekCount: number, weekToBowl: number, latestWeek?: { __typename?: 'LeagueWeek', number: number, date?: string | null, complete: boolean } | null, dates?: { __typename?: 'LeagueDates', first: string, time?: string | null, skip: Array<string>, minutes?: number | null, heldMinutes: number } | null, segments: Array<{ __typename?: 'LeagueSegment', number: number, firstWeek: number, lastWeek: number }>, teams: Array<{ __typename?: 'LeagueTeam', number: number, name: string, bowlers: Array<string>, withdrawnFrom?: number | null }>, rules: { __typename?: 'LeagueRules', teamSize: number, games: number, enteringGames: number, absentPenalty: number, vacancyScore: number, earningMargin: number, legalLineUp: number, absenteeCanWin: boolean, practiceMinutes: number, handicap?: { __typename?: 'LeagueHandicap', base: number, percent: number, least: number, most?: number | null, method: HandicapMethod } | null, points: { __typename?: 'LeaguePoints', teamGame: number, teamSeries: number, bowlerGame: number, bowlerSeries: number } } };

export type StandingFragment = { __typename?: 'TeamStanding', place: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, team: { __typename?: 'LeagueTeam', number: number, name: string, withdrawnFrom?: number | null } };

export type AdjustmentFragment = { __typename?: 'PointsAdjustment', week: number, points: number, reason: string, team: { __typename?: 'LeagueTeam', number: number, name: string } };

export type AveragesFragment = { __typename?: 'LeagueBowler', number: number, name: string, person?: string | null, enteringAverage?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, team?: { __typename?: 'LeagueTeam', number: number } | null };

export type ResultFragment = { __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, team: { __typename?: 'LeagueTeam', number: number, name: string }, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number }> }> };

export type WholeMeetingFragment = { __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, lineUp: Array<{ __typename?: 'LeagueStarter', position: number, bowler?: string | null, kind: ScoreKind, average: number, handicap: number, provisional: boolean }>, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number, scores: Array<{ __typename?: 'LeagueScore', position: number, bowler?: string | null, kind: ScoreKind, pins: number, average: number, handicap: number, provisional: boolean }> }>, contests: Array<{ __typename?: 'Contest', game?: number | null, position?: number | null, outcome: ContestOutcome }>, team: { __typename?: 'LeagueTeam', number: number, name: string } }> };

export type LeaderFragment = { __typename?: 'LeagueLeader', name: string, value: number };

export type HighsFragment = { __typename?: 'League', game: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, series: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, gameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, seriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, improved: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGame: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeries: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }> };

export type LeaguesQueryVariables = Exact<{
  archived: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LeaguesQuery = { __typename?: 'Query', leagues: { __typename?: 'LeagueConnection', nodes: Array<{ __typename?: 'League', id: string, name: string, weekCount: number, latestWeek?: { __typename?: 'LeagueWeek', number: number } | null }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PersonLeaguesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PersonLeaguesQuery = { __typename?: 'Query', person?: { __typename?: 'Person', leagues: Array<{ __typename?: 'League', id: string, name: string, bowlers: Array<{ __typename?: 'LeagueBowler', number: number, person?: string | null, games: number, average?: number | null }> }> } | null };

export type LeagueSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LeagueSubscription = { __typename?: 'Subscription', league: { __typename?: 'League', id: string, name: string, version: number, archived: boolean, lanes: Array<string>, weekCount: number, weekToBowl: number, latestWeek?: { __typename?: 'LeagueWeek', number: number, date?: string | null, complete: boolean } | null, dates?: { __typename?: 'LeagueDates', first: string, time?: string | null, skip: Array<string>, minutes?: number | null, heldMinutes: number } | null, segments: Array<{ __typename?: 'LeagueSegment', number: number, firstWeek: number, lastWeek: number }>, teams: Array<{ __typename?: 'LeagueTeam', number: number, name: string, bowlers: Array<string>, withdrawnFrom?: number | null }>, rules: { __typename?: 'LeagueRules', teamSize: number, games: number, enteringGames: number, absentPenalty: number, vacancyScore: number, earningMargin: number, legalLineUp: number, absenteeCanWin: boolean, practiceMinutes: number, handicap?: { __typename?: 'LeagueHandicap', base: number, percent: number, least: number, most?: number | null, method: HandicapMethod } | null, points: { __typename?: 'LeaguePoints', teamGame: number, teamSeries: number, bowlerGame: number, bowlerSeries: number } } } };

export type LeagueTvSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
  segment?: InputMaybe<Scalars['Int']['input']>;
  week?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LeagueTvSubscription = { __typename?: 'Subscription', league: { __typename?: 'League', id: string, name: string, version: number, archived: boolean, lanes: Array<string>, weekCount: number, weekToBowl: number, standings: Array<{ __typename?: 'TeamStanding', place: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, team: { __typename?: 'LeagueTeam', number: number, name: string, withdrawnFrom?: number | null } }>, latestWeek?: { __typename?: 'LeagueWeek', number: number, date?: string | null, complete: boolean, meetings: Array<{ __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, team: { __typename?: 'LeagueTeam', number: number, name: string }, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number }> }> }> } | null, dates?: { __typename?: 'LeagueDates', first: string, time?: string | null, skip: Array<string>, minutes?: number | null, heldMinutes: number } | null, segments: Array<{ __typename?: 'LeagueSegment', number: number, firstWeek: number, lastWeek: number }>, teams: Array<{ __typename?: 'LeagueTeam', number: number, name: string, bowlers: Array<string>, withdrawnFrom?: number | null }>, rules: { __typename?: 'LeagueRules', teamSize: number, games: number, enteringGames: number, absentPenalty: number, vacancyScore: number, earningMargin: number, legalLineUp: number, absenteeCanWin: boolean, practiceMinutes: number, handicap?: { __typename?: 'LeagueHandicap', base: number, percent: number, least: number, most?: number | null, method: HandicapMethod } | null, points: { __typename?: 'LeaguePoints', teamGame: number, teamSeries: number, bowlerGame: number, bowlerSeries: number } }, game: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, series: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, gameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, seriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, improved: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGame: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeries: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }> } };

export type StandingsSheetQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  next: Scalars['Int']['input'];
  segment: Scalars['Int']['input'];
}>;


export type StandingsSheetQuery = { __typename?: 'Query', league?: { __typename?: 'League', ofSegment: Array<{ __typename?: 'TeamStanding', place: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, team: { __typename?: 'LeagueTeam', number: number, name: string, withdrawnFrom?: number | null } }>, standings: Array<{ __typename?: 'TeamStanding', place: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, team: { __typename?: 'LeagueTeam', number: number, name: string, withdrawnFrom?: number | null } }>, bowlers: Array<{ __typename?: 'LeagueBowler', number: number, name: string, person?: string | null, enteringAverage?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, team?: { __typename?: 'LeagueTeam', number: number } | null }>, adjustments: Array<{ __typename?: 'PointsAdjustment', week: number, points: number, reason: string, team: { __typename?: 'LeagueTeam', number: number, name: string } }>, week?: { __typename?: 'LeagueWeek', date?: string | null, meetings: Array<{ __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, team: { __typename?: 'LeagueTeam', number: number, name: string }, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number }> }> }> } | null, next?: { __typename?: 'LeagueWeek', date?: string | null, fixed: boolean, meetings: Array<{ __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, team: { __typename?: 'LeagueTeam', number: number, name: string }, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number }> }> }> } | null, game: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, series: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, gameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, seriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, improved: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGame: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeries: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamGameWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }>, teamSeriesWithHandicap: Array<{ __typename?: 'LeagueLeader', name: string, value: number }> } | null };

export type LeagueWeekQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  before: Scalars['Int']['input'];
}>;


export type LeagueWeekQuery = { __typename?: 'Query', league?: { __typename?: 'League', weeksOnLanes: Array<number>, lastImport?: { __typename?: 'LeagueImport', version: number, file: LeagueFile, at: string } | null, adjustments: Array<{ __typename?: 'PointsAdjustment', week: number, points: number, reason: string, team: { __typename?: 'LeagueTeam', number: number, name: string } }>, bowlers: Array<{ __typename?: 'LeagueBowler', name: string, enteringAverage?: number | null, games: number, pins: number }>, week?: { __typename?: 'LeagueWeek', number: number, date?: string | null, fixed: boolean, schedule: Array<number | null>, meetings: Array<{ __typename?: 'Meeting', lanes: Array<string>, complete: boolean, seating?: Seating | null, sides: Array<{ __typename?: 'MeetingSide', won: number, forfeits: Array<number>, lineUp: Array<{ __typename?: 'LeagueStarter', position: number, bowler?: string | null, kind: ScoreKind, average: number, handicap: number, provisional: boolean }>, games: Array<{ __typename?: 'TeamGame', number: number, complete: boolean, forfeited: boolean, scratch: number, handicap: number, scores: Array<{ __typename?: 'LeagueScore', position: number, bowler?: string | null, kind: ScoreKind, pins: number, average: number, handicap: number, provisional: boolean }> }>, contests: Array<{ __typename?: 'Contest', game?: number | null, position?: number | null, outcome: ContestOutcome }>, team: { __typename?: 'LeagueTeam', number: number, name: string } }> }> } | null } | null };

export type LeagueRulesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LeagueRulesQuery = { __typename?: 'Query', league?: { __typename?: 'League', id: string, name: string, version: number, archived: boolean, lanes: Array<string>, weekCount: number, weekToBowl: number, weeks: Array<{ __typename?: 'LeagueWeek', number: number, positionRound: boolean }>, latestWeek?: { __typename?: 'LeagueWeek', number: number, date?: string | null, complete: boolean } | null, dates?: { __typename?: 'LeagueDates', first: string, time?: string | null, skip: Array<string>, minutes?: number | null, heldMinutes: number } | null, segments: Array<{ __typename?: 'LeagueSegment', number: number, firstWeek: number, lastWeek: number }>, teams: Array<{ __typename?: 'LeagueTeam', number: number, name: string, bowlers: Array<string>, withdrawnFrom?: number | null }>, rules: { __typename?: 'LeagueRules', teamSize: number, games: number, enteringGames: number, absentPenalty: number, vacancyScore: number, earningMargin: number, legalLineUp: number, absenteeCanWin: boolean, practiceMinutes: number, handicap?: { __typename?: 'LeagueHandicap', base: number, percent: number, least: number, most?: number | null, method: HandicapMethod } | null, points: { __typename?: 'LeaguePoints', teamGame: number, teamSeries: number, bowlerGame: number, bowlerSeries: number } } } | null };

export type LeagueScheduleQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LeagueScheduleQuery = { __typename?: 'Query', league?: { __typename?: 'League', weeks: Array<{ __typename?: 'LeagueWeek', number: number, date?: string | null, fixed: boolean, schedule: Array<number | null> }> } | null };

export type LastImportFragment = { __typename?: 'LeagueImport', version: number, file: LeagueFile, at: string };

export type LeagueBowlersQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LeagueBowlersQuery = { __typename?: 'Query', league?: { __typename?: 'League', lastImport?: { __typename?: 'LeagueImport', version: number, file: LeagueFile, at: string } | null, removedTeams: Array<{ __typename?: 'LeagueTeam', number: number, name: string }>, removedBowlers: Array<{ __typename?: 'RemovedBowler', number: number, name: string, mergedInto?: string | null }>, bowlers: Array<{ __typename?: 'LeagueBowler', number: number, name: string, person?: string | null, enteringAverage?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, team?: { __typename?: 'LeagueTeam', number: number } | null }> } | null };

export type BowlerSeasonQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  bowler: Scalars['Int']['input'];
}>;


export type BowlerSeasonQuery = { __typename?: 'Query', league?: { __typename?: 'League', bowlers: Array<{ __typename?: 'LeagueBowler', number: number, name: string, person?: string | null, enteringAverage?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, team?: { __typename?: 'LeagueTeam', number: number } | null }>, bowlerWeeks: Array<{ __typename?: 'BowlerWeek', week: number, average: number, handicap: number, team: { __typename?: 'LeagueTeam', number: number, name: string }, games: Array<{ __typename?: 'BowlerGame', number: number, kind: ScoreKind, pins: number }> }> } | null };

export type ResumedLaneFragment = { __typename?: 'Scoreboard', alley: string, players: Array<{ __typename?: 'Bowler', name: string, person?: string | null }> };

export type LaneToResumeQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type LaneToResumeQuery = { __typename?: 'Query', scoreboard?: { __typename?: 'Scoreboard', alley: string, players: Array<{ __typename?: 'Bowler', name: string, person?: string | null }> } | null };

export type LanesInPlayQueryVariables = Exact<{ [key: string]: never; }>;


export type LanesInPlayQuery = { __typename?: 'Query', scoreboards: { __typename?: 'ScoreboardConnection', nodes: Array<{ __typename?: 'Scoreboard', alley: string, players: Array<{ __typename?: 'Bowler', name: string, person?: string | null }> }> } };

export type LeagueToResumeQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LeagueToResumeQuery = { __typename?: 'Query', league?: { __typename?: 'League', name: string } | null };

export type SheetFragment = { __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> };

export type PlayLeftFragment = { __typename?: 'Scoreboard', endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean };

export type LaneBoardFragment = { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null };

export type LaneSubscriptionVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type LaneSubscription = { __typename?: 'Subscription', scoreboard?: { __typename?: 'Scoreboard', id: string, alley: string, version: number, gameNumber: number, startedAt: string, scoring: Scoring, frames: number, mayStartNextGame: boolean, mayTakeBack: boolean, mayUndoNextGame: boolean, removedBowler?: string | null, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string } | null, lastBall?: { __typename?: 'LastBall', frame: number, mark: string, bowler: { __typename?: 'Bowler', id: string } } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, member?: string | null, person?: string | null, nameLocked: boolean, team?: string | null, handicap: number, noTap?: number | null, counts: boolean, bumpers: boolean, unnamed: boolean, mayBowl: boolean, total: number, totalWithHandicap: number, maxPossible: number, previousGamesWithHandicap: Array<number | null>, seriesTotalWithHandicap: number, finished: boolean, skipped: boolean, revision: string, nextBall?: { __typename?: 'NextBall', frame: number, ball: number, pinsStanding: number } | null, frames: Array<{ __typename?: 'Frame', balls: Array<number>, marks: Array<string>, score: number, settled: boolean, deliveries: Array<{ __typename?: 'Delivery', split: boolean, standing?: Array<number> | null, noTap?: number | null }> }> }>, teams: Array<{ __typename?: 'Team', name: string, totalWithHandicap: number, seriesTotalWithHandicap: number }>, lanes: Array<{ __typename?: 'LaneTurn', alley: string, up?: { __typename?: 'Bowler', id: string, name: string } | null }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, games: number, practiceEndsAt?: string | null, mayPractise: boolean, sides: Array<{ __typename?: 'LaneSide', team: number, name: string, won: number, forfeits: boolean, scratch: number, handicap: number, seriesWithHandicap: number, positions: Array<{ __typename?: 'LanePosition', kind: ScoreKind, name?: string | null, pins: number, handicap: number, provisional: boolean, bowler?: { __typename?: 'Bowler', id: string } | null }> }> } | null } | null };

export type LaneNoticesSubscriptionVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type LaneNoticesSubscription = { __typename?: 'Subscription', laneNotices: { __typename?: 'LaneNotices', outOfOrder: boolean, call?: CallReason | null, answeredAt?: string | null, reservedFrom?: string | null, messages: Array<{ __typename?: 'LaneMessage', id: string, text: string, until: string }> } };

export type VenueQueryVariables = Exact<{ [key: string]: never; }>;


export type VenueQuery = { __typename?: 'Query', server: { __typename?: 'ServerInfo', lanes: Array<string> } };

export type LanesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type LanesSubscription = { __typename?: 'Subscription', lanes: { __typename?: 'LanesUpdate', complete: boolean, lanes: Array<{ __typename?: 'LaneUpdate', alley: string, outOfOrder: boolean, scoreboard?: { __typename?: 'Scoreboard', gameNumber: number, frames: number, endsAt?: string | null, lastFrame?: number | null, gamesLeft?: number | null, limitReached: boolean, finished: boolean, up?: { __typename?: 'Bowler', id: string, frames: Array<{ __typename?: 'Frame', number: number }> } | null, players: Array<{ __typename?: 'Bowler', id: string, name: string, totalWithHandicap: number, finished: boolean }>, meeting?: { __typename?: 'LaneMeeting', leagueName: string, practiceEndsAt?: string | null, sides: Array<{ __typename?: 'LaneSide', name: string, scratch: number, handicap: number }> } | null } | null }> } };

export type HighScoresQueryVariables = Exact<{
  since?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type HighScoresQuery = { __typename?: 'Query', highScores: Array<{ __typename?: 'BowlingGame', id: string, bowler: { __typename?: 'Bowler', name: string, member?: string | null, person?: string | null, total: number } }> };

export type WhereIsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WhereIsQuery = { __typename?: 'Query', scoreboardById?: { __typename?: 'Scoreboard', alley: string, lanes: Array<{ __typename?: 'LaneTurn', alley: string }>, players: Array<{ __typename?: 'Bowler', id: string, name: string }> } | null };

export type TransferFromQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type TransferFromQuery = { __typename?: 'Query', transferFrom?: { __typename?: 'Transfer', scoreboard: string, from: Array<string>, to: string, secondsAgo: number } | null };

export type ClearedFromQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type ClearedFromQuery = { __typename?: 'Query', clearedFrom?: string | null };

export type LaneEventsQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
  after: Scalars['Int']['input'];
}>;


export type LaneEventsQuery = { __typename?: 'Query', events: Array<{ __typename?: 'GameEvent', type: string }> };

export type BusinessDayQueryVariables = Exact<{ [key: string]: never; }>;


export type BusinessDayQuery = { __typename?: 'Query', desk: { __typename?: 'Desk', day: string } };

export type VenueReportQueryVariables = Exact<{
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
}>;


export type VenueReportQuery = { __typename?: 'Query', now: string, venueReport: { __typename?: 'VenueReport', visits: number, bowlers: number, frames: number, games: number, minutes: number, byLane: Array<{ __typename?: 'LaneFigures', alley: string, visits: number, bowlers: number, frames: number, games: number, minutes: number }>, byHour: Array<{ __typename?: 'HourFigures', hour: number, visits: number, bowlers: number, frames: number, games: number, minutes: number }>, byDay: Array<{ __typename?: 'DayFigures', day: string, visits: number, bowlers: number, frames: number, games: number, minutes: number }>, leagues: { __typename?: 'VisitFigures', visits: number, bowlers: number, frames: number, games: number, minutes: number }, openPlay: { __typename?: 'VisitFigures', visits: number, bowlers: number, frames: number, games: number, minutes: number } } };

export type VisitFiguresFragment = { __typename?: 'VisitFigures', visits: number, bowlers: number, frames: number, games: number, minutes: number };

export type TicketsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type TicketsSubscription = { __typename?: 'Subscription', waitingList: { __typename?: 'WaitingList', day: string, tickets: Array<{ __typename?: 'Ticket', ticket: number, status: WaitingStatus, place?: number | null, expectedAt?: string | null, seatedOn: Array<string> }> } };

export type TicketFragment = { __typename?: 'Ticket', ticket: number, status: WaitingStatus, place?: number | null, expectedAt?: string | null, seatedOn: Array<string> };

export type ReviewedFragment = { __typename?: 'AnalysedMove', ply: number, side: Side, score: number, endsIn?: number | null, judgement?: Judgement | null, betterScore?: number | null, betterEndsIn?: number | null, better?: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }> | null };

export type AnalysisFragment = { __typename?: 'MatchAnalysis', finished: boolean, engine: string, plies: number, engineFailure?: { __typename?: 'AnalysisFailure', engine: string, cause: EngineCause } | null, moves: Array<{ __typename?: 'AnalysedMove', ply: number, side: Side, score: number, endsIn?: number | null, judgement?: Judgement | null, betterScore?: number | null, betterEndsIn?: number | null, better?: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }> | null }> };

export type FollowAnalysisSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowAnalysisSubscription = { __typename?: 'Subscription', match: { __typename?: 'Match', analysis?: { __typename?: 'MatchAnalysis', finished: boolean, engine: string, plies: number, engineFailure?: { __typename?: 'AnalysisFailure', engine: string, cause: EngineCause } | null, moves: Array<{ __typename?: 'AnalysedMove', ply: number, side: Side, score: number, endsIn?: number | null, judgement?: Judgement | null, betterScore?: number | null, betterEndsIn?: number | null, better?: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }> | null }> } | null } };

export type CoachedMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CoachedMatchQuery = { __typename?: 'Query', mayAnalyse: boolean, mayRemoveAnalysis: boolean, mayAskComputer: boolean, match?: { __typename?: 'Match', id: string, variant: Variant, start?: { __typename?: 'Position', turn: Side, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }> } | null, moves: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } } | null };

export type MarkedPdnQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MarkedPdnQuery = { __typename?: 'Query', match?: { __typename?: 'Match', analysis?: { __typename?: 'MatchAnalysis', pdn: string } | null } | null };

export type TryMoveQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  ply: Scalars['Int']['input'];
  from: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']> | Scalars['String']['input']>;
  to: Scalars['String']['input'];
}>;


export type TryMoveQuery = { __typename?: 'Query', match?: { __typename?: 'Match', analysis?: { __typename?: 'MatchAnalysis', tryMove: { __typename?: 'TriedMove', verdict: TryVerdict, score: number } } | null } | null };

export type AnalyseMatchMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  engine?: InputMaybe<Scalars['String']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type AnalyseMatchMutation = { __typename?: 'Mutation', analyseMatch: { __typename?: 'Match', id: string } };

export type RemoveAnalysisMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveAnalysisMutation = { __typename?: 'Mutation', removeAnalysis: { __typename?: 'Match', id: string } };

export type ArchivedFragment = { __typename?: 'Match', result?: MatchResult | null, ply: number, rated: boolean, imported: boolean, id: string, variant: Variant, playedOn?: string | null, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> };

export type ArchiveQueryVariables = Exact<{
  player?: InputMaybe<Scalars['String']['input']>;
  opponent?: InputMaybe<Scalars['String']['input']>;
  event?: InputMaybe<Scalars['String']['input']>;
  from?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['String']['input']>;
  variant?: InputMaybe<Variant>;
  result?: InputMaybe<MatchResult>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ArchiveQuery = { __typename?: 'Query', archive: { __typename?: 'MatchConnection', nodes: Array<{ __typename?: 'Match', result?: MatchResult | null, ply: number, rated: boolean, imported: boolean, id: string, variant: Variant, playedOn?: string | null, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type ImportsQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ImportsQuery = { __typename?: 'Query', imports: { __typename?: 'ImportConnection', nodes: Array<{ __typename?: 'Import', begunAt: string, id: string, stored: number, undone: number, matches: { __typename?: 'MatchConnection', nodes: Array<{ __typename?: 'Match', id: string, variant: Variant, playedOn?: string | null, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> }> } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type GamesOfImportQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GamesOfImportQuery = { __typename?: 'Query', import?: { __typename?: 'Import', matches: { __typename?: 'MatchConnection', nodes: Array<{ __typename?: 'Match', result?: MatchResult | null, ply: number, rated: boolean, imported: boolean, id: string, variant: Variant, playedOn?: string | null, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type EnginesQueryVariables = Exact<{ [key: string]: never; }>;


export type EnginesQuery = { __typename?: 'Query', server: { __typename?: 'ServerInfo', engines: Array<string> } };

export type LadderQueryVariables = Exact<{
  variant: Variant;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LadderQuery = { __typename?: 'Query', ladder: { __typename?: 'RungConnection', nodes: Array<{ __typename?: 'Rung', person: { __typename?: 'Person', id: string, name: string }, rating: { __typename?: 'Rating', value: number, provisional: boolean, games: number } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type LaddersInUseQueryVariables = Exact<{ [key: string]: never; }>;


export type LaddersInUseQuery = { __typename?: 'Query', HOUSE: { __typename?: 'RungConnection', nodes: Array<{ __typename: 'Rung' }> }, ENGLISH: { __typename?: 'RungConnection', nodes: Array<{ __typename: 'Rung' }> }, BRAZILIAN: { __typename?: 'RungConnection', nodes: Array<{ __typename: 'Rung' }> }, RUSSIAN: { __typename?: 'RungConnection', nodes: Array<{ __typename: 'Rung' }> }, INTERNATIONAL: { __typename?: 'RungConnection', nodes: Array<{ __typename: 'Rung' }> } };

export type PersonRatingsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PersonRatingsQuery = { __typename?: 'Query', person?: { __typename?: 'Person', ratings: Array<{ __typename?: 'Rating', variant: Variant, value: number, provisional: boolean, games: number, latest: Array<{ __typename?: 'RatingPoint', at: string, value: number, match: string, tournament?: string | null, round?: number | null }>, history: Array<{ __typename?: 'RatingPoint', at: string, value: number }> }> } | null };

export type OfferedFragment = { __typename?: 'Challenge', id: string, variant: Variant, rated: boolean, side?: Side | null, by: { __typename?: 'Person', id: string, name: string }, opponent?: { __typename?: 'Person', id: string, name: string } | null, rating?: { __typename?: 'Rating', value: number, provisional: boolean } | null, clock?: { __typename?: 'TimeControl', initialSeconds: number, incrementSeconds: number } | null };

export type LobbySubscriptionVariables = Exact<{ [key: string]: never; }>;


export type LobbySubscription = { __typename?: 'Subscription', lobby: { __typename?: 'Lobby', challenges: Array<{ __typename?: 'Challenge', id: string, variant: Variant, rated: boolean, side?: Side | null, by: { __typename?: 'Person', id: string, name: string }, opponent?: { __typename?: 'Person', id: string, name: string } | null, rating?: { __typename?: 'Rating', value: number, provisional: boolean } | null, clock?: { __typename?: 'TimeControl', initialSeconds: number, incrementSeconds: number } | null }>, ended: Array<{ __typename?: 'Challenge', ending?: ChallengeEnding | null, id: string, variant: Variant, rated: boolean, side?: Side | null, by: { __typename?: 'Person', id: string, name: string }, opponent?: { __typename?: 'Person', id: string, name: string } | null, rating?: { __typename?: 'Rating', value: number, provisional: boolean } | null, clock?: { __typename?: 'TimeControl', initialSeconds: number, incrementSeconds: number } | null }>, accepted: Array<{ __typename?: 'Challenge', match?: string | null, side?: Side | null, by: { __typename?: 'Person', id: string }, opponent?: { __typename?: 'Person', id: string } | null }> } };

export type OpponentsQueryVariables = Exact<{
  variant: Variant;
  person: Scalars['ID']['input'];
}>;


export type OpponentsQuery = { __typename?: 'Query', person?: { __typename?: 'Person', opponents: Array<{ __typename?: 'Person', id: string, name: string }> } | null, ladder: { __typename?: 'RungConnection', nodes: Array<{ __typename?: 'Rung', person: { __typename?: 'Person', id: string, name: string } }> } };

export type ChallengeMutationVariables = Exact<{
  variant: Variant;
  clock?: InputMaybe<ClockInput>;
  rated: Scalars['Boolean']['input'];
  side?: InputMaybe<Side>;
  opponent?: InputMaybe<Scalars['ID']['input']>;
  person: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ChallengeMutation = { __typename?: 'Mutation', challenge: { __typename?: 'Challenge', id: string } };

export type AcceptChallengeMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  person: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type AcceptChallengeMutation = { __typename?: 'Mutation', acceptChallenge: { __typename?: 'Match', id: string } };

export type CancelChallengeMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type CancelChallengeMutation = { __typename?: 'Mutation', cancelChallenge: boolean };

export type MatchToResumeQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MatchToResumeQuery = { __typename?: 'Query', playableSides: Array<Side>, match?: { __typename?: 'Match', turn?: Side | null, id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } } | null };

export type TournamentToResumeQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type TournamentToResumeQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', name: string, finished: boolean } | null };

export type BoardPieceFragment = { __typename?: 'Piece', square: string, side: Side, king: boolean };

export type BoardMoveFragment = { __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string };

export type PairingFragment = { __typename?: 'Match', id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } };

export type OccasionFragment = { __typename?: 'Match', playedOn?: string | null, tags: Array<{ __typename?: 'Tag', name: string, value: string }> };

export type LiveMatchFragment = { __typename?: 'Match', version: number, ply: number, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, fen: string, rated: boolean, imported: boolean, entered: boolean, forfeitsAt?: string | null, takebackOfferedBy?: Side | null, rematchOfferedBy?: Side | null, rematchDeclinedBy?: Side | null, rematch?: string | null, drawOfferedBy?: Side | null, id: string, variant: Variant, playedOn?: string | null, engineFailure?: { __typename?: 'EngineFailure', side: Side, cause: EngineCause } | null, declinedTakeback?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, ratingChanges?: { __typename?: 'RatingChanges', black: { __typename?: 'RatingChange', before: number, after: number }, white: { __typename?: 'RatingChange', before: number, after: number } } | null, pairing?: { __typename?: 'MatchPairing', tournament: string, black: number, white: number } | null, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, clock?: { __typename?: 'Clock', blackMs: number, whiteMs: number, since?: string | null } | null, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }>, legalPaths: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> };

export type FollowMatchSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowMatchSubscription = { __typename?: 'Subscription', match: { __typename?: 'Match', version: number, ply: number, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, fen: string, rated: boolean, imported: boolean, entered: boolean, forfeitsAt?: string | null, takebackOfferedBy?: Side | null, rematchOfferedBy?: Side | null, rematchDeclinedBy?: Side | null, rematch?: string | null, drawOfferedBy?: Side | null, id: string, variant: Variant, playedOn?: string | null, engineFailure?: { __typename?: 'EngineFailure', side: Side, cause: EngineCause } | null, declinedTakeback?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, ratingChanges?: { __typename?: 'RatingChanges', black: { __typename?: 'RatingChange', before: number, after: number }, white: { __typename?: 'RatingChange', before: number, after: number } } | null, pairing?: { __typename?: 'MatchPairing', tournament: string, black: number, white: number } | null, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, clock?: { __typename?: 'Clock', blackMs: number, whiteMs: number, since?: string | null } | null, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }>, legalPaths: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, tags: Array<{ __typename?: 'Tag', name: string, value: string }> } };

export type PositionAtQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  ply: Scalars['Int']['input'];
}>;


export type PositionAtQuery = { __typename?: 'Query', match?: { __typename?: 'Match', positionAt?: { __typename?: 'Position', fen: string, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }> } | null } | null };

export type PlayableSidesQueryVariables = Exact<{
  match: Scalars['ID']['input'];
}>;


export type PlayableSidesQuery = { __typename?: 'Query', playableSides: Array<Side> };

export type MatchTurnQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MatchTurnQuery = { __typename?: 'Query', match?: { __typename?: 'Match', turn?: Side | null } | null };

export type MatchesInPlayQueryVariables = Exact<{
  first: Scalars['Int']['input'];
}>;


export type MatchesInPlayQuery = { __typename?: 'Query', matches: { __typename?: 'MatchConnection', pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean }, nodes: Array<{ __typename?: 'Match', id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } }> } };

export type PersonMatchesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PersonMatchesQuery = { __typename?: 'Query', person?: { __typename?: 'Person', matches: { __typename?: 'MatchConnection', nodes: Array<{ __typename?: 'Match', createdAt: string, rated: boolean, result?: MatchResult | null, id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type GiveSideMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type GiveSideMutation = { __typename?: 'Mutation', giveSide: { __typename?: 'Match', id: string } };

export type EndWithNoResultMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type EndWithNoResultMutation = { __typename?: 'Mutation', adjudicate: { __typename?: 'Match', id: string } };

export type CreateMatchMutationVariables = Exact<{
  variant: Variant;
  fen?: InputMaybe<Scalars['String']['input']>;
  black?: InputMaybe<PlayerInput>;
  white?: InputMaybe<PlayerInput>;
  clock?: InputMaybe<ClockInput>;
  requestId: Scalars['ID']['input'];
}>;


export type CreateMatchMutation = { __typename?: 'Mutation', createMatch: { __typename?: 'Match', id: string } };

export type PlayMoveMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  from: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']> | Scalars['String']['input']>;
  to: Scalars['String']['input'];
  ifPly: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type PlayMoveMutation = { __typename?: 'Mutation', move: { __typename?: 'MoveResult', match: { __typename?: 'Match', version: number } } };

export type OwnMatchesQueryVariables = Exact<{
  person: Scalars['ID']['input'];
}>;


export type OwnMatchesQuery = { __typename?: 'Query', now: string, person?: { __typename?: 'Person', id: string, formerIds: Array<string>, matchesInPlay: Array<{ __typename?: 'Match', ply: number, createdAt: string, rated: boolean, id: string, variant: Variant, pairing?: { __typename?: 'MatchPairing', tournament: string } | null, clock?: { __typename?: 'Clock', since?: string | null } | null, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } }> } | null };

export type MatchPdnQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MatchPdnQuery = { __typename?: 'Query', match?: { __typename?: 'Match', pdn: string, id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } } | null };

export type ImportPdnMutationVariables = Exact<{
  pdn: Scalars['String']['input'];
  variant?: InputMaybe<Variant>;
  import?: InputMaybe<Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type ImportPdnMutation = { __typename?: 'Mutation', importPdn: { __typename?: 'PdnImport', import: string, skipped: number, sampleName?: string | null, matches: Array<{ __typename?: 'Match', id: string, variant: Variant, black: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null }, white: { __typename?: 'Player', name?: string | null, person?: string | null, bot?: number | null, engine?: string | null } }>, problems: Array<{ __typename?: 'PdnProblem', game: number, line: number, reason: PdnProblemReason, details: unknown }>, assumptions: Array<{ __typename?: 'PdnAssumption', games: Array<number>, reason: PdnAssumptionReason, details: unknown }> } };

export type ImportCountsFragment = { __typename?: 'Import', id: string, stored: number, undone: number };

export type CountsOfImportQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CountsOfImportQuery = { __typename?: 'Query', import?: { __typename?: 'Import', id: string, stored: number, undone: number } | null };

export type UndoImportMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type UndoImportMutation = { __typename?: 'Mutation', undoImport: { __typename?: 'Import', id: string, stored: number, undone: number } };

export type RestoreImportMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreImportMutation = { __typename?: 'Mutation', restoreImport: { __typename?: 'Import', id: string, stored: number, undone: number } };

export type RemoveImportedMatchMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveImportedMatchMutation = { __typename?: 'Mutation', removeImportedMatches: number };

export type RestoreImportedMatchMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreImportedMatchMutation = { __typename?: 'Mutation', restoreImportedMatches: number };

export type DiagramFragment = { __typename?: 'Position', turn: Side, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }> };

export type StudyPositionQueryVariables = Exact<{
  variant: Variant;
  fen?: InputMaybe<Scalars['String']['input']>;
}>;


export type StudyPositionQuery = { __typename?: 'Query', position: { __typename?: 'Position', turn: Side, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }> } };

export type CheckMoveQueryVariables = Exact<{
  variant: Variant;
  fen: Scalars['String']['input'];
  from: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']> | Scalars['String']['input']>;
  to: Scalars['String']['input'];
}>;


export type CheckMoveQuery = { __typename?: 'Query', position: { __typename?: 'Position', after: { __typename?: 'Position', turn: Side } } };

export type StudyHintQueryVariables = Exact<{
  variant: Variant;
  fen: Scalars['String']['input'];
  level: Scalars['Int']['input'];
}>;


export type StudyHintQuery = { __typename?: 'Query', position: { __typename?: 'Position', bestMove?: { __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string } | null } };

export type MayAskComputerQueryVariables = Exact<{ [key: string]: never; }>;


export type MayAskComputerQuery = { __typename?: 'Query', mayAskComputer: boolean };

export type StudyScoreQueryVariables = Exact<{
  variant: Variant;
  fen: Scalars['String']['input'];
  level: Scalars['Int']['input'];
}>;


export type StudyScoreQuery = { __typename?: 'Query', position: { __typename?: 'Position', evaluation?: { __typename?: 'Evaluation', score: number, endsIn?: number | null, depth: number, line: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }> } | null } };

export type CreateTournamentMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  system: TournamentSystem;
  variant: Variant;
  entrants: Array<EntrantInput> | EntrantInput;
  rounds?: InputMaybe<Scalars['Int']['input']>;
  clock?: InputMaybe<ClockInput>;
  rated: Scalars['Boolean']['input'];
  overTheBoard: Scalars['Boolean']['input'];
  tieBreaks?: InputMaybe<Array<TieBreak> | TieBreak>;
  waitSeconds?: InputMaybe<Scalars['Int']['input']>;
  correctionSeconds?: InputMaybe<Scalars['Int']['input']>;
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type CreateTournamentMutation = { __typename?: 'Mutation', createTournament: { __typename?: 'Tournament', id: string } };

export type UpdateTournamentMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  rounds?: InputMaybe<Scalars['Int']['input']>;
  clock?: InputMaybe<ClockInput>;
  tieBreaks?: InputMaybe<Array<TieBreak> | TieBreak>;
  waitSeconds?: InputMaybe<Scalars['Int']['input']>;
  correctionSeconds?: InputMaybe<Scalars['Int']['input']>;
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type UpdateTournamentMutation = { __typename?: 'Mutation', updateTournament: { __typename?: 'Tournament', id: string } };

export type DeleteTournamentMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type DeleteTournamentMutation = { __typename?: 'Mutation', deleteTournament: boolean };

export type RestoreTournamentMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreTournamentMutation = { __typename?: 'Mutation', restoreTournament: { __typename?: 'Tournament', id: string } };

export type AddEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: EntrantInput;
  requestId: Scalars['ID']['input'];
}>;


export type AddEntrantMutation = { __typename?: 'Mutation', addEntrant: { __typename?: 'Tournament', entrants: Array<{ __typename?: 'Entrant', number: number, name: string }> } };

export type UpdateEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  rating?: InputMaybe<Scalars['Int']['input']>;
  person?: InputMaybe<Scalars['ID']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type UpdateEntrantMutation = { __typename?: 'Mutation', updateEntrant: { __typename?: 'Tournament', id: string } };

export type RemoveEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveEntrantMutation = { __typename?: 'Mutation', removeEntrant: { __typename?: 'Tournament', id: string } };

export type RestoreEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestoreEntrantMutation = { __typename?: 'Mutation', restoreEntrant: { __typename?: 'Tournament', id: string } };

export type WithdrawEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type WithdrawEntrantMutation = { __typename?: 'Mutation', withdrawEntrant: { __typename?: 'Tournament', id: string } };

export type ReadmitEntrantMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  replay?: InputMaybe<Scalars['Boolean']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type ReadmitEntrantMutation = { __typename?: 'Mutation', readmitEntrant: { __typename?: 'Tournament', id: string } };

export type SitOutMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  round: Scalars['Int']['input'];
  out: Scalars['Boolean']['input'];
  points: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SitOutMutation = { __typename?: 'Mutation', sitOut: { __typename?: 'Tournament', id: string } };

export type PairRoundMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  boards?: InputMaybe<Array<BoardInput> | BoardInput>;
  requestId: Scalars['ID']['input'];
}>;


export type PairRoundMutation = { __typename?: 'Mutation', pairRound: { __typename?: 'Tournament', id: string } };

export type StartRoundMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type StartRoundMutation = { __typename?: 'Mutation', startRound: { __typename?: 'Tournament', id: string } };

export type TakeBackRoundMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type TakeBackRoundMutation = { __typename?: 'Mutation', takeBackRound: { __typename?: 'Tournament', id: string } };

export type SetBoardResultMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  result: BoardResult;
  ifWhite: Scalars['Int']['input'];
  ifBlack: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SetBoardResultMutation = { __typename?: 'Mutation', setBoardResult: { __typename?: 'Tournament', id: string } };

export type ClearBoardResultMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  ifWhite: Scalars['Int']['input'];
  ifBlack: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ClearBoardResultMutation = { __typename?: 'Mutation', clearBoardResult: { __typename?: 'Tournament', id: string } };

export type OpenBoardMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  requestId: Scalars['ID']['input'];
}>;


export type OpenBoardMutation = { __typename?: 'Mutation', openBoard: { __typename?: 'Match', id: string } };

export type RateRoundMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RateRoundMutation = { __typename?: 'Mutation', rateRound: { __typename?: 'Tournament', id: string } };

export type CalledFragment = { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null };

export type EnteredFragment = { __typename?: 'Entrant', rating?: number | null, withdrawn: boolean, sitsOut: Array<number>, halfPointByes: Array<number>, number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null };

export type PairedRoundFragment = { __typename?: 'TournamentRound', number: number, finished: boolean, awaitsStart: boolean, ratesAt?: string | null, ratedAt?: string | null, bye?: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } | null, boards: Array<{ __typename?: 'TournamentBoard', number: number, result?: BoardResult | null, ruled: boolean, playedResult?: BoardResult | null, matchId?: string | null, enteredByOrganiser: boolean, ratedResult?: BoardResult | null, ratingChanges?: { __typename?: 'RatingChanges', white: { __typename?: 'RatingChange', before: number, after: number }, black: { __typename?: 'RatingChange', before: number, after: number } } | null, white: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, black: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> };

export type ListedFragment = { __typename?: 'Tournament', id: string, name: string, system: TournamentSystem, variant: Variant, finished: boolean, roundCount: number, entrantCount: number, round?: { __typename?: 'TournamentRound', number: number } | null };

export type RunningFragment = { __typename?: 'Tournament', id: string, name: string, system: TournamentSystem, variant: Variant, rated: boolean, overTheBoard: boolean, waitSeconds: number, correctionSeconds: number, tieBreaks: Array<TieBreak>, dropEarlyLeavers: boolean, finished: boolean, roundCount: number, linksSince?: string | null, removedEntrants: Array<{ __typename?: 'Entrant', number: number, name: string }>, clock?: { __typename?: 'TimeControl', initialSeconds: number, incrementSeconds: number } | null, latest?: { __typename?: 'TournamentRound', number: number, finished: boolean, awaitsStart: boolean, ratesAt?: string | null, ratedAt?: string | null, bye?: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } | null, boards: Array<{ __typename?: 'TournamentBoard', number: number, result?: BoardResult | null, ruled: boolean, playedResult?: BoardResult | null, matchId?: string | null, enteredByOrganiser: boolean, ratedResult?: BoardResult | null, ratingChanges?: { __typename?: 'RatingChanges', white: { __typename?: 'RatingChange', before: number, after: number }, black: { __typename?: 'RatingChange', before: number, after: number } } | null, white: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, black: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null, standings: Array<{ __typename?: 'EntrantStanding', place: number, points: number, tieBreaks: Array<number>, entrant: { __typename?: 'Entrant', rating?: number | null, withdrawn: boolean, sitsOut: Array<number>, halfPointByes: Array<number>, number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, rounds?: Array<{ __typename?: 'RoundOutcome', kind: RoundOutcomeKind, points: number, opponent?: number | null, side?: Side | null, annulled: boolean }> }> };

export type FollowTournamentSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
  cross: Scalars['Boolean']['input'];
  round: Scalars['Int']['input'];
}>;


export type FollowTournamentSubscription = { __typename?: 'Subscription', tournament: { __typename?: 'Tournament', id: string, name: string, system: TournamentSystem, variant: Variant, rated: boolean, overTheBoard: boolean, waitSeconds: number, correctionSeconds: number, tieBreaks: Array<TieBreak>, dropEarlyLeavers: boolean, finished: boolean, roundCount: number, linksSince?: string | null, asked?: { __typename?: 'TournamentRound', number: number, finished: boolean, awaitsStart: boolean, ratesAt?: string | null, ratedAt?: string | null, bye?: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } | null, boards: Array<{ __typename?: 'TournamentBoard', number: number, result?: BoardResult | null, ruled: boolean, playedResult?: BoardResult | null, matchId?: string | null, enteredByOrganiser: boolean, ratedResult?: BoardResult | null, ratingChanges?: { __typename?: 'RatingChanges', white: { __typename?: 'RatingChange', before: number, after: number }, black: { __typename?: 'RatingChange', before: number, after: number } } | null, white: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, black: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null, removedEntrants: Array<{ __typename?: 'Entrant', number: number, name: string }>, clock?: { __typename?: 'TimeControl', initialSeconds: number, incrementSeconds: number } | null, latest?: { __typename?: 'TournamentRound', number: number, finished: boolean, awaitsStart: boolean, ratesAt?: string | null, ratedAt?: string | null, bye?: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } | null, boards: Array<{ __typename?: 'TournamentBoard', number: number, result?: BoardResult | null, ruled: boolean, playedResult?: BoardResult | null, matchId?: string | null, enteredByOrganiser: boolean, ratedResult?: BoardResult | null, ratingChanges?: { __typename?: 'RatingChanges', white: { __typename?: 'RatingChange', before: number, after: number }, black: { __typename?: 'RatingChange', before: number, after: number } } | null, white: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, black: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null, standings: Array<{ __typename?: 'EntrantStanding', place: number, points: number, tieBreaks: Array<number>, entrant: { __typename?: 'Entrant', rating?: number | null, withdrawn: boolean, sitsOut: Array<number>, halfPointByes: Array<number>, number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null }, rounds?: Array<{ __typename?: 'RoundOutcome', kind: RoundOutcomeKind, points: number, opponent?: number | null, side?: Side | null, annulled: boolean }> }> } };

export type FollowBoardsSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowBoardsSubscription = { __typename?: 'Subscription', tournament: { __typename?: 'Tournament', overTheBoard: boolean, round?: { __typename?: 'TournamentRound', number: number, boards: Array<{ __typename?: 'TournamentBoard', number: number, result?: BoardResult | null, matchId?: string | null, white: { __typename?: 'Entrant', number: number, linksSince?: string | null }, black: { __typename?: 'Entrant', number: number, linksSince?: string | null } }> } | null } };

export type FollowPairingSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowPairingSubscription = { __typename?: 'Subscription', match: { __typename?: 'Match', createdAt: string, pairing?: { __typename?: 'MatchPairing', deleted: boolean } | null } };

export type MovedFragment = { __typename?: 'EntrantChange', placeBefore: number, place: number, pointsBefore: number, points: number, entrant: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } };

export type ChangesIfUpdatedQueryVariables = Exact<{
  tournament: Scalars['ID']['input'];
  tieBreaks?: InputMaybe<Array<TieBreak> | TieBreak>;
  dropEarlyLeavers?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type ChangesIfUpdatedQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', changes: Array<{ __typename?: 'EntrantChange', placeBefore: number, place: number, pointsBefore: number, points: number, entrant: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null };

export type ChangesIfRuledQueryVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  result?: InputMaybe<BoardResult>;
}>;


export type ChangesIfRuledQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', changes: Array<{ __typename?: 'EntrantChange', placeBefore: number, place: number, pointsBefore: number, points: number, entrant: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null };

export type ChangesIfWithdrawnQueryVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
}>;


export type ChangesIfWithdrawnQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', changes: Array<{ __typename?: 'EntrantChange', placeBefore: number, place: number, pointsBefore: number, points: number, entrant: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null };

export type ChangesIfSatOutQueryVariables = Exact<{
  tournament: Scalars['ID']['input'];
  entrant: Scalars['Int']['input'];
  round: Scalars['Int']['input'];
  points: Scalars['Int']['input'];
}>;


export type ChangesIfSatOutQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', changes: Array<{ __typename?: 'EntrantChange', placeBefore: number, place: number, pointsBefore: number, points: number, entrant: { __typename?: 'Entrant', number: number, name: string, hasNamesake: boolean, person?: string | null, bot?: number | null, engine?: string | null, linksSince?: string | null } }> } | null };

export type WatchBoardSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WatchBoardSubscription = { __typename?: 'Subscription', match: { __typename?: 'Match', turn?: Side | null, clock?: { __typename?: 'Clock', blackMs: number, whiteMs: number, since?: string | null } | null, pieces: Array<{ __typename?: 'Piece', square: string, side: Side, king: boolean }> } };

export type TournamentsQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TournamentsQuery = { __typename?: 'Query', tournaments: { __typename?: 'TournamentConnection', nodes: Array<{ __typename?: 'Tournament', id: string, name: string, system: TournamentSystem, variant: Variant, finished: boolean, roundCount: number, entrantCount: number, round?: { __typename?: 'TournamentRound', number: number } | null }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PersonTournamentsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PersonTournamentsQuery = { __typename?: 'Query', person?: { __typename?: 'Person', tournaments: { __typename?: 'TournamentConnection', nodes: Array<{ __typename?: 'Tournament', id: string, name: string, system: TournamentSystem, variant: Variant, finished: boolean, roundCount: number, entrantCount: number, round?: { __typename?: 'TournamentRound', number: number } | null }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type ReadScoresheetQueryVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  moves: Scalars['String']['input'];
}>;


export type ReadScoresheetQuery = { __typename?: 'Query', tournament?: { __typename?: 'Tournament', scoresheet: { __typename?: 'ScoresheetReading', whole: boolean, moves: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }>, problem?: { __typename?: 'ScoresheetProblem', code: string, details: unknown } | null } } | null };

export type EnteredMovesQueryVariables = Exact<{
  match: Scalars['ID']['input'];
}>;


export type EnteredMovesQuery = { __typename?: 'Query', match?: { __typename?: 'Match', moves: Array<{ __typename?: 'Move', side: Side, from: string, via: Array<string>, to: string, captured: Array<string>, crowned: boolean, notation: string }> } | null };

export type EnterMovesMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  ifWhite: Scalars['Int']['input'];
  ifBlack: Scalars['Int']['input'];
  moves: Scalars['String']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type EnterMovesMutation = { __typename?: 'Mutation', enterMoves: { __typename?: 'Tournament', round?: { __typename?: 'TournamentRound', boards: Array<{ __typename?: 'TournamentBoard', matchId?: string | null }> } | null } };

export type RemoveMovesMutationVariables = Exact<{
  tournament: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  board: Scalars['Int']['input'];
  ifWhite: Scalars['Int']['input'];
  ifBlack: Scalars['Int']['input'];
  ifMatch: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemoveMovesMutation = { __typename?: 'Mutation', removeMoves: { __typename?: 'Tournament', id: string } };

type ArenaTarget_Character_Fragment = { __typename?: 'Character', id: string, name: string, health: number, maxHealth: number, position: { __typename?: 'Point', x: number, y: number } };

type ArenaTarget_Thing_Fragment = { __typename?: 'Thing', id: string, name: string, health: number, maxHealth: number, position: { __typename?: 'Point', x: number, y: number } };

export type ArenaTargetFragment =
  | ArenaTarget_Character_Fragment
  | ArenaTarget_Thing_Fragment
;

export type ArenaCharacterFragment = { __typename?: 'Character', level: number, fighter: Fighter, range: number, kills: number, deaths: number, damageDealt: number, readyAt?: string | null, respawnAt?: string | null, id: string, name: string, health: number, maxHealth: number, stride?: { __typename?: 'Stride', metres: number, at: string } | null, guilds: Array<{ __typename?: 'Guild', name: string }>, invitations: Array<{ __typename?: 'GuildInvitation', guild: string, by: string }>, position: { __typename?: 'Point', x: number, y: number } };

export type ArenaKillFragment = { __typename?: 'Kill', version: number, killer: { __typename?: 'FighterName', id: string, name: string }, victim: { __typename?: 'FighterName', id: string, name: string } };

export type WholeArenaFragment = { __typename?: 'Arena', version: number, round: number, rules?: { __typename?: 'ArenaRules', mostDamage: number, mostHealing: number, cooldownMs: number, speed: number, radius: number, respawnSeconds?: number | null } | null, characters: Array<{ __typename?: 'Character', level: number, fighter: Fighter, range: number, kills: number, deaths: number, damageDealt: number, readyAt?: string | null, respawnAt?: string | null, id: string, name: string, health: number, maxHealth: number, stride?: { __typename?: 'Stride', metres: number, at: string } | null, guilds: Array<{ __typename?: 'Guild', name: string }>, invitations: Array<{ __typename?: 'GuildInvitation', guild: string, by: string }>, position: { __typename?: 'Point', x: number, y: number } }>, things: Array<{ __typename?: 'Thing', id: string, name: string, health: number, maxHealth: number, position: { __typename?: 'Point', x: number, y: number } }>, latestKills: Array<{ __typename?: 'Kill', version: number, killer: { __typename?: 'FighterName', id: string, name: string }, victim: { __typename?: 'FighterName', id: string, name: string } }> };

export type ArenaChangesSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
  resume?: InputMaybe<Scalars['String']['input']>;
}>;


export type ArenaChangesSubscription = { __typename?: 'Subscription', arenaChanges: { __typename?: 'ArenaChange', version: number, cursor: string, removed: Array<string>, whole?: { __typename?: 'Arena', version: number, round: number, rules?: { __typename?: 'ArenaRules', mostDamage: number, mostHealing: number, cooldownMs: number, speed: number, radius: number, respawnSeconds?: number | null } | null, characters: Array<{ __typename?: 'Character', level: number, fighter: Fighter, range: number, kills: number, deaths: number, damageDealt: number, readyAt?: string | null, respawnAt?: string | null, id: string, name: string, health: number, maxHealth: number, stride?: { __typename?: 'Stride', metres: number, at: string } | null, guilds: Array<{ __typename?: 'Guild', name: string }>, invitations: Array<{ __typename?: 'GuildInvitation', guild: string, by: string }>, position: { __typename?: 'Point', x: number, y: number } }>, things: Array<{ __typename?: 'Thing', id: string, name: string, health: number, maxHealth: number, position: { __typename?: 'Point', x: number, y: number } }>, latestKills: Array<{ __typename?: 'Kill', version: number, killer: { __typename?: 'FighterName', id: string, name: string }, victim: { __typename?: 'FighterName', id: string, name: string } }> } | null, brief: { __typename?: 'BriefChange', at: string, moves: Array<{ __typename?: 'BriefMove', who: number, x: number, y: number, metres?: number | null, ago?: number | null }>, hits: Array<{ __typename?: 'BriefHit', version: number, by: number, target: number, amount: number, health: number, dealt: number, ready?: number | null }>, characters: Array<{ __typename?: 'Character', level: number, fighter: Fighter, range: number, kills: number, deaths: number, damageDealt: number, readyAt?: string | null, respawnAt?: string | null, id: string, name: string, health: number, maxHealth: number, stride?: { __typename?: 'Stride', metres: number, at: string } | null, guilds: Array<{ __typename?: 'Guild', name: string }>, invitations: Array<{ __typename?: 'GuildInvitation', guild: string, by: string }>, position: { __typename?: 'Point', x: number, y: number } }>, things: Array<{ __typename?: 'Thing', id: string, name: string, health: number, maxHealth: number, position: { __typename?: 'Point', x: number, y: number } }> }, kills: Array<{ __typename?: 'Kill', version: number, killer: { __typename?: 'FighterName', id: string, name: string }, victim: { __typename?: 'FighterName', id: string, name: string } }> } };

export type ArenaEventsSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
  after: Scalars['Int']['input'];
}>;


export type ArenaEventsSubscription = { __typename?: 'Subscription', events: { __typename?: 'GameEvent', version: number, at: string, type: string, data: unknown } };

export type ArenaEventQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after: Scalars['Int']['input'];
}>;


export type ArenaEventQuery = { __typename?: 'Query', events: Array<{ __typename?: 'GameEvent', data: unknown }> };

export type ArenasQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ArenasQuery = { __typename?: 'Query', arenas: { __typename?: 'ArenaConnection', nodes: Array<{ __typename?: 'Arena', id: string, standings: Array<{ __typename?: 'FighterStanding', character: { __typename?: 'Character', name: string } }> }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type OwnCharacterQueryVariables = Exact<{
  arena: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
}>;


export type OwnCharacterQuery = { __typename?: 'Query', arena: { __typename?: 'Arena', character?: { __typename?: 'Character', name: string } | null } };

export type EntryCodesQueryVariables = Exact<{ [key: string]: never; }>;


export type EntryCodesQuery = { __typename?: 'Query', grants: { __typename?: 'GrantConnection', nodes: Array<{ __typename?: 'GrantRecord', id: string, place?: string | null, shared: boolean, cap?: number | null }> } };

export type ArenaNamesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ArenaNamesQuery = { __typename?: 'Query', arena: { __typename?: 'Arena', characters: Array<{ __typename?: 'Character', id: string, name: string }> } };

export type ArenaRestorableQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ArenaRestorableQuery = { __typename?: 'Query', arenaRestorable: { __typename?: 'ArenaRestorable', round?: number | null, cleared: Array<{ __typename?: 'FighterName', name: string }>, removed: Array<{ __typename?: 'FighterName', id: string, name: string }> } };

export type CreateCharacterMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  fighter: Fighter;
  level: Scalars['Int']['input'];
  position?: InputMaybe<PointInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type CreateCharacterMutation = { __typename?: 'Mutation', createCharacter: { __typename?: 'Character', id: string } };

export type CreateThingMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  health: Scalars['Int']['input'];
  position?: InputMaybe<PointInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type CreateThingMutation = { __typename?: 'Mutation', createThing: { __typename?: 'Thing', id: string } };

export type MoveCharacterMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  to: PointInput;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type MoveCharacterMutation = { __typename?: 'Mutation', moveCharacter: { __typename?: 'Character', arena: { __typename?: 'Arena', version: number } } };

export type AttackMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  target: Scalars['ID']['input'];
  amount: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type AttackMutation = { __typename?: 'Mutation', attack: { __typename?: 'AttackResult', arena: { __typename?: 'Arena', version: number } } };

export type HealMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  target: Scalars['ID']['input'];
  amount: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type HealMutation = { __typename?: 'Mutation', heal: { __typename?: 'HealResult', healed: number, arena: { __typename?: 'Arena', version: number } } };

export type JoinGuildMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type JoinGuildMutation = { __typename?: 'Mutation', joinGuild: { __typename?: 'Character', id: string } };

export type LeaveGuildMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type LeaveGuildMutation = { __typename?: 'Mutation', leaveGuild: { __typename?: 'Character', id: string } };

export type LevelUpMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type LevelUpMutation = { __typename?: 'Mutation', levelUp: { __typename?: 'Character', level: number } };

export type RemoveFromArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RemoveFromArenaMutation = { __typename?: 'Mutation', removeFromArena: { __typename?: 'Arena', version: number } };

export type RespawnMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RespawnMutation = { __typename?: 'Mutation', respawn: { __typename?: 'Character', id: string } };

export type InviteToGuildMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  invitee: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type InviteToGuildMutation = { __typename?: 'Mutation', inviteToGuild: { __typename?: 'Character', id: string } };

export type DeclineInvitationMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type DeclineInvitationMutation = { __typename?: 'Mutation', declineInvitation: { __typename?: 'Character', id: string } };

export type SetArenaRulesMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  rules?: InputMaybe<ArenaRulesInput>;
  ifRules?: InputMaybe<ArenaRulesInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type SetArenaRulesMutation = { __typename?: 'Mutation', setArenaRules: { __typename?: 'Arena', version: number } };

export type NewArenaRoundMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  ifRound: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type NewArenaRoundMutation = { __typename?: 'Mutation', newArenaRound: { __typename?: 'Arena', version: number } };

export type LevelDownMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type LevelDownMutation = { __typename?: 'Mutation', levelDown: { __typename?: 'Character', level: number } };

export type RenameInArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RenameInArenaMutation = { __typename?: 'Mutation', renameInArena: { __typename?: 'Arena', version: number } };

export type WithdrawInvitationMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  invitee: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type WithdrawInvitationMutation = { __typename?: 'Mutation', withdrawInvitation: { __typename?: 'Character', id: string } };

export type LeaveArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  actor: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type LeaveArenaMutation = { __typename?: 'Mutation', leaveArena: { __typename?: 'Arena', version: number } };

export type RestoreToArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RestoreToArenaMutation = { __typename?: 'Mutation', restoreToArena: { __typename?: 'Arena', version: number } };

export type ClearArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ClearArenaMutation = { __typename?: 'Mutation', clearArena: { __typename?: 'Arena', version: number } };

export type RestoreArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RestoreArenaMutation = { __typename?: 'Mutation', restoreArena: { __typename?: 'Arena', version: number } };

export type TakeBackArenaRoundMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  ifRound: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type TakeBackArenaRoundMutation = { __typename?: 'Mutation', takeBackArenaRound: { __typename?: 'Arena', round: number } };

export type GrantArenaTvMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  page: Scalars['String']['input'];
  label: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type GrantArenaTvMutation = { __typename?: 'Mutation', grantScreen: { __typename?: 'ScreenGrant', token: string } };

export type GrantEntryMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  cap?: InputMaybe<Scalars['Int']['input']>;
  expiresInSeconds?: Scalars['Int']['input'];
  label: Scalars['String']['input'];
  share: LinkSharing;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type GrantEntryMutation = { __typename?: 'Mutation', grantEntry: { __typename?: 'Grant', token: string, expiresAt: string } };

export type EnterArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  fighter: Fighter;
  requestId: Scalars['ID']['input'];
}>;


export type EnterArenaMutation = { __typename?: 'Mutation', enterArena: { __typename?: 'ArenaEntry', character: { __typename?: 'Character', id: string }, grant?: { __typename?: 'Grant', token: string } | null } };

export type InspectedRulesQueryVariables = Exact<{
  game: Scalars['String']['input'];
}>;


export type InspectedRulesQuery = { __typename?: 'Query', inspectGame: { __typename?: 'GameInspector', hasTable: boolean, hasBot: boolean, commands: Array<{ __typename?: 'GameCommand', name: string, schema: unknown }> } };

export type InspectedGamesQueryVariables = Exact<{
  game: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  byId: Scalars['Boolean']['input'];
}>;


export type InspectedGamesQuery = { __typename?: 'Query', inspectGame: { __typename?: 'GameInspector', games: { __typename?: 'GameRecordConnection', nodes: Array<{ __typename?: 'GameRecord', id: string, version: number, at: string, status?: GameTableStatus | null, unlisted: boolean }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } };

export type InspectedGameQueryVariables = Exact<{
  game: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type InspectedGameQuery = { __typename?: 'Query', inspectGame: { __typename?: 'GameInspector', game: { __typename?: 'GameInspection', id: string, newest: number, version: number, state?: unknown | null, seats: Array<string>, status?: GameTableStatus | null, places?: Array<Array<string>> | null, fault?: string | null, stop?: { __typename?: 'GameStop', version: number, why: string } | null, views: Array<{ __typename?: 'GameSeatView', seat?: string | null, view?: unknown | null, fault?: string | null }>, sitters: Array<{ __typename?: 'GameSitter', seat: string, name: string, bot: boolean, left: boolean }> } } };

export type InspectedEventsQueryVariables = Exact<{
  game: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  after: Scalars['Int']['input'];
  first: Scalars['Int']['input'];
}>;


export type InspectedEventsQuery = { __typename?: 'Query', inspectGame: { __typename?: 'GameInspector', events: Array<{ __typename?: 'GameStoredEvent', version: number, at: string, type: string, data: unknown, cause: GameCause, timer?: string | null, requestId?: string | null }> } };

export type InspectedVersionSubscriptionVariables = Exact<{
  game: Scalars['String']['input'];
  id: Scalars['ID']['input'];
}>;


export type InspectedVersionSubscription = { __typename?: 'Subscription', inspectedVersion: number };

export type PersonTablesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PersonTablesQuery = { __typename?: 'Query', person?: { __typename?: 'Person', gameRatings: Array<{ __typename?: 'GameRating', game: string, value: number, provisional: boolean, games: number, history: Array<{ __typename?: 'GameRatingPoint', at: string, value: number }> }>, tables: { __typename?: 'PersonTableConnection', nodes: Array<{ __typename?: 'PersonTable', game: string, id: string, status: PersonTableStatus, createdAt: string, seat: string, page?: string | null, ratingChange?: { __typename?: 'GameRatingChange', before: number, after: number } | null, players: Array<{ __typename?: 'PersonTablePlayer', seat: string, name: string, left: boolean, place?: number | null }> }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } } | null };

export type SomeoneFragment = { __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string };

export type PeopleQueryVariables = Exact<{
  search: Scalars['String']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PeopleQuery = { __typename?: 'Query', people: { __typename?: 'PersonConnection', nodes: Array<{ __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PeopleOfferedQueryVariables = Exact<{
  search: Scalars['String']['input'];
  first: Scalars['Int']['input'];
}>;


export type PeopleOfferedQuery = { __typename?: 'Query', peopleLike: Array<{ __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string }>, people: { __typename?: 'PersonConnection', nodes: Array<{ __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean } } };

export type PeopleLikeQueryVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type PeopleLikeQuery = { __typename?: 'Query', peopleLike: Array<{ __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string }> };

export type RemovedPeopleQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type RemovedPeopleQuery = { __typename?: 'Query', removedPeople: { __typename?: 'PersonConnection', nodes: Array<{ __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PersonPlayedQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PersonPlayedQuery = { __typename?: 'Query', person?: { __typename?: 'Person', id: string, name: string, note?: string | null, createdAt: string, latest: Array<{ __typename?: 'PlayedItem', what: string, text: string, at?: string | null }> } | null };

export type PersonChangesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PersonChangesQuery = { __typename?: 'Query', person?: { __typename?: 'Person', gifts: Array<{ __typename?: 'GamesGift', id: string, games?: number | null, givenAt: string }>, merged: Array<{ __typename?: 'MergedPerson', id: string, name: string, note?: string | null, mergedAt: string }> } | null };

export type PersonQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PersonQuery = { __typename?: 'Query', person?: { __typename?: 'Person', formerIds: Array<string>, id: string, name: string, note?: string | null, createdAt: string } | null };

export type CreatePersonMutationVariables = Exact<{
  name: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type CreatePersonMutation = { __typename?: 'Mutation', createPerson: { __typename?: 'Person', id: string } };

export type UpdatePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type UpdatePersonMutation = { __typename?: 'Mutation', updatePerson: { __typename?: 'Person', id: string } };

export type MergePeopleMutationVariables = Exact<{
  keep: Scalars['ID']['input'];
  drop: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type MergePeopleMutation = { __typename?: 'Mutation', mergePeople: { __typename?: 'Person', id: string } };

export type SeparatePeopleMutationVariables = Exact<{
  keep: Scalars['ID']['input'];
  drop: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type SeparatePeopleMutation = { __typename?: 'Mutation', separatePeople: { __typename?: 'Person', id: string } };

export type RemovePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RemovePersonMutation = { __typename?: 'Mutation', removePerson: boolean };

export type RestorePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RestorePersonMutation = { __typename?: 'Mutation', restorePerson: { __typename?: 'Person', id: string } };

export type TakeGamesBackMutationVariables = Exact<{
  person: Scalars['ID']['input'];
  gift: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type TakeGamesBackMutation = { __typename?: 'Mutation', takeGamesBack: number };

export type GiveGamesMutationVariables = Exact<{
  name: Scalars['String']['input'];
  person: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type GiveGamesMutation = { __typename?: 'Mutation', giveGames: number };

export type GrantPersonMutationVariables = Exact<{
  person: Scalars['ID']['input'];
  share?: InputMaybe<LinkSharing>;
  requestId: Scalars['ID']['input'];
}>;


export type GrantPersonMutation = { __typename?: 'Mutation', grantPerson: { __typename?: 'Grant', id: string, token: string, expiresAt: string } };

export type GrantRoleMutationVariables = Exact<{
  role: GrantRole;
  label?: InputMaybe<Scalars['String']['input']>;
  expiresInSeconds: Scalars['Int']['input'];
  cap?: InputMaybe<Scalars['Int']['input']>;
  requestId: Scalars['ID']['input'];
}>;


export type GrantRoleMutation = { __typename?: 'Mutation', grantRole: { __typename?: 'Grant', token: string, expiresAt: string } };

export type RegisterMutationVariables = Exact<{
  name: Scalars['String']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RegisterMutation = { __typename?: 'Mutation', register: { __typename?: 'Registration', person: { __typename?: 'Person', id: string }, grant: { __typename?: 'Grant', token: string } } };

export type InForceFragment = { __typename?: 'GrantRecord', id: string, kind: GrantKind, label?: string | null, role?: GrantRole | null, game?: string | null, place?: string | null, seat?: string | null, readOnly: boolean, page?: string | null, shared: boolean, cap?: number | null, registered?: number | null, endsGranted: boolean, inForce: boolean, createdAt: string, expiresAt: string, person?: { __typename?: 'Person', name: string, note?: string | null } | null, purpose?: { __typename?: 'GrantPurpose', gone: boolean, party: boolean, place?: string | null, seat?: string | null } | null };

export type GrantsQueryVariables = Exact<{
  kind?: InputMaybe<GrantKind>;
  person?: InputMaybe<Scalars['ID']['input']>;
  by?: InputMaybe<Scalars['ID']['input']>;
  withEnded?: Scalars['Boolean']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GrantsQuery = { __typename?: 'Query', grants: { __typename?: 'GrantConnection', nodes: Array<{ __typename?: 'GrantRecord', id: string, kind: GrantKind, label?: string | null, role?: GrantRole | null, game?: string | null, place?: string | null, seat?: string | null, readOnly: boolean, page?: string | null, shared: boolean, cap?: number | null, registered?: number | null, endsGranted: boolean, inForce: boolean, createdAt: string, expiresAt: string, person?: { __typename?: 'Person', name: string, note?: string | null } | null, purpose?: { __typename?: 'GrantPurpose', gone: boolean, party: boolean, place?: string | null, seat?: string | null } | null }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type GrantOfQueryVariables = Exact<{
  grant: Scalars['ID']['input'];
}>;


export type GrantOfQuery = { __typename?: 'Query', grantRecord: { __typename?: 'GrantRecord', id: string, kind: GrantKind, label?: string | null, role?: GrantRole | null, game?: string | null, place?: string | null, seat?: string | null, readOnly: boolean, page?: string | null, shared: boolean, cap?: number | null, registered?: number | null, endsGranted: boolean, inForce: boolean, createdAt: string, expiresAt: string, person?: { __typename?: 'Person', name: string, note?: string | null } | null, purpose?: { __typename?: 'GrantPurpose', gone: boolean, party: boolean, place?: string | null, seat?: string | null } | null } };

export type ScreenQueryVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type ScreenQuery = { __typename?: 'Query', screen?: { __typename?: 'ScreenLink', page: string, token: string } | null };

export type ScreenEndQueryVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type ScreenEndQuery = { __typename?: 'Query', screenEnd?: GrantEnd | null };

export type RevokeMutationVariables = Exact<{
  grant: Scalars['ID']['input'];
  keepGranted?: Scalars['Boolean']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type RevokeMutation = { __typename?: 'Mutation', revoke: boolean };

export type ErasurePreviewQueryVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  person?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ErasurePreviewQuery = { __typename?: 'Query', erasurePreview: { __typename?: 'ErasurePreview', unlisted: number, unreadable: Array<string>, found: Array<{ __typename?: 'NameCount', what: string, count: number }>, own: Array<{ __typename?: 'NameInText', what: string, text: string, count: number }>, mentions: Array<{ __typename?: 'NameMention', id: string, what: string, text: string, count: number, near: boolean }>, ids: Array<{ __typename?: 'NameInText', what: string, text: string, count: number }>, namesakes: Array<{ __typename?: 'NameInText', what: string, text: string, count: number }> } };

export type EraseNameMutationVariables = Exact<{
  name: Scalars['String']['input'];
  also: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type EraseNameMutation = { __typename?: 'Mutation', erasure: { __typename?: 'Erasure', id: string } };

export type ErasePersonMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  also: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
}>;


export type ErasePersonMutation = { __typename?: 'Mutation', erasure: { __typename?: 'Erasure', id: string } };

export type ErasureQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ErasureQuery = { __typename?: 'Query', erasure?: { __typename?: 'Erasure', finished: boolean, unreadable: Array<string>, left?: Array<{ __typename?: 'NameCount', what: string, count: number }> | null, kept?: Array<{ __typename?: 'NameCount', what: string, count: number }> | null } | null };

export type ServerQueryVariables = Exact<{ [key: string]: never; }>;


export type ServerQuery = { __typename?: 'Query', server: { __typename?: 'ServerInfo', games: Array<Game>, open: boolean, privateReads: boolean, privateHistory: boolean, publicUrl?: string | null, caller: Role, reason?: string | null, loadedGames: Array<{ __typename?: 'GameOnServer', name: string, page?: string | null, ladder?: string | null }>, person?: { __typename?: 'Person', id: string, name: string, formerIds: Array<string> } | null, grant?: { __typename?: 'GrantRecord', kind: GrantKind, game?: string | null, createdAt: string, role?: GrantRole | null, place?: string | null, seat?: string | null, readOnly: boolean, delegates: boolean, page?: string | null, label?: string | null, cap?: number | null, registered?: number | null } | null } };

export type GrantMutationVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
  seat?: InputMaybe<Scalars['String']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  expiresInSeconds?: Scalars['Int']['input'];
  share?: InputMaybe<LinkSharing>;
  requestId: Scalars['ID']['input'];
}>;


export type GrantMutation = { __typename?: 'Mutation', grant: { __typename?: 'Grant', id: string, token: string, expiresAt: string } };

export type GrantScreenMutationVariables = Exact<{
  page: Scalars['String']['input'];
  game?: InputMaybe<Game>;
  id?: InputMaybe<Scalars['ID']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  share?: InputMaybe<LinkSharing>;
  requestId: Scalars['ID']['input'];
}>;


export type GrantScreenMutation = { __typename?: 'Mutation', grantScreen: { __typename?: 'ScreenGrant', id: string, path: string, expiresAt: string } };

export type DeletedQueryVariables = Exact<{
  game: Game;
  id?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type DeletedQuery = { __typename?: 'Query', deleted: { __typename?: 'DeletedItemConnection', nodes: Array<{ __typename?: 'DeletedItem', id: string, name: string, deletedAt: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type PagingFragment = { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const StatsFragmentDoc = new TypedDocumentString(`
    fragment Stats on BowlerStats {
  name
  games
  average
  totalPins
  highGame
  strikes
  strikeChances
  spares
  spareChances
  splits
  splitsConverted
  leaves(first: 8) {
    standing
    times
    converted
  }
}
    `, {"fragmentName":"Stats"}) as unknown as TypedDocumentString<StatsFragment, unknown>;
export const PastGameFragmentDoc = new TypedDocumentString(`
    fragment PastGame on BowlingGame {
  id
  finishedAt
  voided
  disowned
  counts
  bowler {
    total
  }
}
    `, {"fragmentName":"PastGame"}) as unknown as TypedDocumentString<PastGameFragment, unknown>;
export const PagingFragmentDoc = new TypedDocumentString(`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"Paging"}) as unknown as TypedDocumentString<PagingFragment, unknown>;
export const RecentGamesFragmentDoc = new TypedDocumentString(`
    fragment RecentGames on BowlingGameConnection {
  nodes {
    ...PastGame
    alley
    frames
    bowler {
      person
      frames {
        marks
        deliveries {
          split
        }
      }
    }
  }
  pageInfo {
    ...Paging
  }
}
    fragment PastGame on BowlingGame {
  id
  finishedAt
  voided
  disowned
  counts
  bowler {
    total
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`, {"fragmentName":"RecentGames"}) as unknown as TypedDocumentString<RecentGamesFragment, unknown>;
export const DeskBoardFragmentDoc = new TypedDocumentString(`
    fragment DeskBoard on Scoreboard {
  id
  startedAt
  gameNumber
  finished
  frames
  limit {
    minutes
    games
  }
  endsAt
  gamesLeft
  limitReached
  lanes {
    alley
  }
  up {
    nextBall {
      frame
    }
  }
  players {
    name
    unnamed
    bumpers
  }
  meeting {
    leagueName
  }
}
    `, {"fragmentName":"DeskBoard"}) as unknown as TypedDocumentString<DeskBoardFragment, unknown>;
export const DeskReservationFragmentDoc = new TypedDocumentString(`
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}
    `, {"fragmentName":"DeskReservation"}) as unknown as TypedDocumentString<DeskReservationFragment, unknown>;
export const DeskLeagueNightFragmentDoc = new TypedDocumentString(`
    fragment DeskLeagueNight on LeagueNight {
  league
  name
  week
  lanes
  from
  minutes
}
    `, {"fragmentName":"DeskLeagueNight"}) as unknown as TypedDocumentString<DeskLeagueNightFragment, unknown>;
export const DeskLaneFragmentDoc = new TypedDocumentString(`
    fragment DeskLane on LaneStatus {
  alley
  scoreboard {
    ...DeskBoard
  }
  outOfOrder
  note
  label
  booking
  call
  calledAt
  freeAt
  reservedFrom
  runsIntoHold
  nextReservation {
    ...DeskReservation
  }
  nextLeagueNight {
    ...DeskLeagueNight
  }
}
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}
fragment DeskLeagueNight on LeagueNight {
  league
  name
  week
  lanes
  from
  minutes
}
fragment DeskBoard on Scoreboard {
  id
  startedAt
  gameNumber
  finished
  frames
  limit {
    minutes
    games
  }
  endsAt
  gamesLeft
  limitReached
  lanes {
    alley
  }
  up {
    nextBall {
      frame
    }
  }
  players {
    name
    unnamed
    bumpers
  }
  meeting {
    leagueName
  }
}`, {"fragmentName":"DeskLane"}) as unknown as TypedDocumentString<DeskLaneFragment, unknown>;
export const DeskPartyFragmentDoc = new TypedDocumentString(`
    fragment DeskParty on WaitingParty {
  id
  ticket
  day
  name
  bowlers
  lanes
  addedAt
  status
  expectedAt
  seatedOn
}
    `, {"fragmentName":"DeskParty"}) as unknown as TypedDocumentString<DeskPartyFragment, unknown>;
export const DeskMessageFragmentDoc = new TypedDocumentString(`
    fragment DeskMessage on LaneMessage {
  id
  text
  lanes
  until
}
    `, {"fragmentName":"DeskMessage"}) as unknown as TypedDocumentString<DeskMessageFragment, unknown>;
export const ConsequenceFragmentDoc = new TypedDocumentString(`
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
    `, {"fragmentName":"Consequence"}) as unknown as TypedDocumentString<ConsequenceFragment, unknown>;
export const ChangedFragmentDoc = new TypedDocumentString(`
    fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}`, {"fragmentName":"Changed"}) as unknown as TypedDocumentString<ChangedFragment, unknown>;
export const SeasonFragmentDoc = new TypedDocumentString(`
    fragment Season on League {
  id
  name
  version
  archived
  lanes
  weekCount
  weekToBowl
  latestWeek {
    number
    date
    complete
  }
  dates {
    first
    time
    skip
    minutes
    heldMinutes
  }
  segments {
    number
    firstWeek
    lastWeek
  }
  teams {
    number
    name
    bowlers
    withdrawnFrom
  }
  rules {
    teamSize
    games
    enteringGames
    absentPenalty
    vacancyScore
    earningMargin
    legalLineUp
    absenteeCanWin
    practiceMinutes
    handicap {
      base
      percent
      least
      most
      method
    }
    points {
      teamGame
      teamSeries
      bowlerGame
      bowlerSeries
    }
  }
}
    `, {"fragmentName":"Season"}) as unknown as TypedDocumentString<SeasonFragment, unknown>;
export const StandingFragmentDoc = new TypedDocumentString(`
    fragment Standing on TeamStanding {
  place
  team {
    number
    name
    withdrawnFrom
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
}
    `, {"fragmentName":"Standing"}) as unknown as TypedDocumentString<StandingFragment, unknown>;
export const AdjustmentFragmentDoc = new TypedDocumentString(`
    fragment Adjustment on PointsAdjustment {
  week
  team {
    number
    name
  }
  points
  reason
}
    `, {"fragmentName":"Adjustment"}) as unknown as TypedDocumentString<AdjustmentFragment, unknown>;
export const AveragesFragmentDoc = new TypedDocumentString(`
    fragment Averages on LeagueBowler {
  number
  name
  person
  team {
    number
  }
  enteringAverage
  games
  pins
  average
  handicap
  highGame
  highSeries
}
    `, {"fragmentName":"Averages"}) as unknown as TypedDocumentString<AveragesFragment, unknown>;
export const ResultFragmentDoc = new TypedDocumentString(`
    fragment Result on Meeting {
  lanes
  complete
  seating
  sides {
    team {
      number
      name
    }
    won
    forfeits
    games {
      number
      complete
      forfeited
      scratch
      handicap
    }
  }
}
    `, {"fragmentName":"Result"}) as unknown as TypedDocumentString<ResultFragment, unknown>;
export const WholeMeetingFragmentDoc = new TypedDocumentString(`
    fragment WholeMeeting on Meeting {
  ...Result
  sides {
    lineUp {
      position
      bowler
      kind
      average
      handicap
      provisional
    }
    games {
      scores {
        position
        bowler
        kind
        pins
        average
        handicap
        provisional
      }
    }
    contests {
      game
      position
      outcome
    }
  }
}
    fragment Result on Meeting {
  lanes
  complete
  seating
  sides {
    team {
      number
      name
    }
    won
    forfeits
    games {
      number
      complete
      forfeited
      scratch
      handicap
    }
  }
}`, {"fragmentName":"WholeMeeting"}) as unknown as TypedDocumentString<WholeMeetingFragment, unknown>;
export const LeaderFragmentDoc = new TypedDocumentString(`
    fragment Leader on LeagueLeader {
  name
  value
}
    `, {"fragmentName":"Leader"}) as unknown as TypedDocumentString<LeaderFragment, unknown>;
export const HighsFragmentDoc = new TypedDocumentString(`
    fragment Highs on League {
  game: bowlerLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  series: bowlerLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  gameWithHandicap: bowlerLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  seriesWithHandicap: bowlerLeaders(award: HIGH_SERIES_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  improved: bowlerLeaders(award: MOST_IMPROVED, week: $week) {
    ...Leader
  }
  teamGame: teamLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  teamSeries: teamLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  teamGameWithHandicap: teamLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  teamSeriesWithHandicap: teamLeaders(
    award: HIGH_SERIES_WITH_HANDICAP
    week: $week
  ) {
    ...Leader
  }
}
    fragment Leader on LeagueLeader {
  name
  value
}`, {"fragmentName":"Highs"}) as unknown as TypedDocumentString<HighsFragment, unknown>;
export const LastImportFragmentDoc = new TypedDocumentString(`
    fragment LastImport on LeagueImport {
  version
  file
  at
}
    `, {"fragmentName":"LastImport"}) as unknown as TypedDocumentString<LastImportFragment, unknown>;
export const ResumedLaneFragmentDoc = new TypedDocumentString(`
    fragment ResumedLane on Scoreboard {
  alley
  players {
    name
    person
  }
}
    `, {"fragmentName":"ResumedLane"}) as unknown as TypedDocumentString<ResumedLaneFragment, unknown>;
export const PlayLeftFragmentDoc = new TypedDocumentString(`
    fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
    `, {"fragmentName":"PlayLeft"}) as unknown as TypedDocumentString<PlayLeftFragment, unknown>;
export const SheetFragmentDoc = new TypedDocumentString(`
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
    `, {"fragmentName":"Sheet"}) as unknown as TypedDocumentString<SheetFragment, unknown>;
export const LaneBoardFragmentDoc = new TypedDocumentString(`
    fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}`, {"fragmentName":"LaneBoard"}) as unknown as TypedDocumentString<LaneBoardFragment, unknown>;
export const VisitFiguresFragmentDoc = new TypedDocumentString(`
    fragment VisitFigures on VisitFigures {
  visits
  bowlers
  frames
  games
  minutes
}
    `, {"fragmentName":"VisitFigures"}) as unknown as TypedDocumentString<VisitFiguresFragment, unknown>;
export const TicketFragmentDoc = new TypedDocumentString(`
    fragment Ticket on Ticket {
  ticket
  status
  place
  expectedAt
  seatedOn
}
    `, {"fragmentName":"Ticket"}) as unknown as TypedDocumentString<TicketFragment, unknown>;
export const BoardMoveFragmentDoc = new TypedDocumentString(`
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}
    `, {"fragmentName":"BoardMove"}) as unknown as TypedDocumentString<BoardMoveFragment, unknown>;
export const ReviewedFragmentDoc = new TypedDocumentString(`
    fragment Reviewed on AnalysedMove {
  ply
  side
  score
  endsIn
  judgement
  betterScore
  betterEndsIn
  better {
    ...BoardMove
  }
}
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`, {"fragmentName":"Reviewed"}) as unknown as TypedDocumentString<ReviewedFragment, unknown>;
export const AnalysisFragmentDoc = new TypedDocumentString(`
    fragment Analysis on MatchAnalysis {
  finished
  engine
  engineFailure {
    engine
    cause
  }
  plies
  moves {
    ...Reviewed
  }
}
    fragment Reviewed on AnalysedMove {
  ply
  side
  score
  endsIn
  judgement
  betterScore
  betterEndsIn
  better {
    ...BoardMove
  }
}
fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`, {"fragmentName":"Analysis"}) as unknown as TypedDocumentString<AnalysisFragment, unknown>;
export const PairingFragmentDoc = new TypedDocumentString(`
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
    `, {"fragmentName":"Pairing"}) as unknown as TypedDocumentString<PairingFragment, unknown>;
export const OccasionFragmentDoc = new TypedDocumentString(`
    fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}
    `, {"fragmentName":"Occasion"}) as unknown as TypedDocumentString<OccasionFragment, unknown>;
export const ArchivedFragmentDoc = new TypedDocumentString(`
    fragment Archived on Match {
  ...Pairing
  ...Occasion
  result
  ply
  rated
  imported
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}`, {"fragmentName":"Archived"}) as unknown as TypedDocumentString<ArchivedFragment, unknown>;
export const OfferedFragmentDoc = new TypedDocumentString(`
    fragment Offered on Challenge {
  id
  by {
    id
    name
  }
  opponent {
    id
    name
  }
  rating {
    value
    provisional
  }
  variant
  rated
  side
  clock {
    initialSeconds
    incrementSeconds
  }
}
    `, {"fragmentName":"Offered"}) as unknown as TypedDocumentString<OfferedFragment, unknown>;
export const BoardPieceFragmentDoc = new TypedDocumentString(`
    fragment BoardPiece on Piece {
  square
  side
  king
}
    `, {"fragmentName":"BoardPiece"}) as unknown as TypedDocumentString<BoardPieceFragment, unknown>;
export const LiveMatchFragmentDoc = new TypedDocumentString(`
    fragment LiveMatch on Match {
  ...Pairing
  ...Occasion
  version
  ply
  turn
  result
  ending
  engineFailure {
    side
    cause
  }
  fen
  rated
  imported
  entered
  forfeitsAt
  takebackOfferedBy
  declinedTakeback {
    side
    lapsed
    ply
  }
  rematchOfferedBy
  rematchDeclinedBy
  rematch
  ratingChanges {
    black {
      before
      after
    }
    white {
      before
      after
    }
  }
  pairing {
    tournament
    black
    white
  }
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  clock {
    blackMs
    whiteMs
    since
  }
  pieces {
    ...BoardPiece
  }
  legalPaths {
    ...BoardMove
  }
  moves {
    ...BoardMove
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}
fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}
fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}`, {"fragmentName":"LiveMatch"}) as unknown as TypedDocumentString<LiveMatchFragment, unknown>;
export const ImportCountsFragmentDoc = new TypedDocumentString(`
    fragment ImportCounts on Import {
  id
  stored
  undone
}
    `, {"fragmentName":"ImportCounts"}) as unknown as TypedDocumentString<ImportCountsFragment, unknown>;
export const DiagramFragmentDoc = new TypedDocumentString(`
    fragment Diagram on Position {
  turn
  pieces {
    ...BoardPiece
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}`, {"fragmentName":"Diagram"}) as unknown as TypedDocumentString<DiagramFragment, unknown>;
export const ListedFragmentDoc = new TypedDocumentString(`
    fragment Listed on Tournament {
  id
  name
  system
  variant
  finished
  roundCount
  entrantCount
  round {
    number
  }
}
    `, {"fragmentName":"Listed"}) as unknown as TypedDocumentString<ListedFragment, unknown>;
export const CalledFragmentDoc = new TypedDocumentString(`
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
    `, {"fragmentName":"Called"}) as unknown as TypedDocumentString<CalledFragment, unknown>;
export const PairedRoundFragmentDoc = new TypedDocumentString(`
    fragment PairedRound on TournamentRound {
  number
  finished
  awaitsStart
  ratesAt
  ratedAt
  bye {
    ...Called
  }
  boards {
    number
    result
    ruled
    playedResult
    matchId
    enteredByOrganiser
    ratedResult
    ratingChanges {
      white {
        before
        after
      }
      black {
        before
        after
      }
    }
    white {
      ...Called
    }
    black {
      ...Called
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}`, {"fragmentName":"PairedRound"}) as unknown as TypedDocumentString<PairedRoundFragment, unknown>;
export const EnteredFragmentDoc = new TypedDocumentString(`
    fragment Entered on Entrant {
  ...Called
  rating
  withdrawn
  sitsOut
  halfPointByes
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}`, {"fragmentName":"Entered"}) as unknown as TypedDocumentString<EnteredFragment, unknown>;
export const RunningFragmentDoc = new TypedDocumentString(`
    fragment Running on Tournament {
  id
  name
  system
  variant
  rated
  overTheBoard
  waitSeconds
  correctionSeconds
  tieBreaks
  dropEarlyLeavers
  finished
  roundCount
  linksSince
  removedEntrants {
    number
    name
  }
  clock {
    initialSeconds
    incrementSeconds
  }
  latest: round {
    ...PairedRound
  }
  standings {
    place
    points
    tieBreaks
    entrant {
      ...Entered
    }
    rounds @include(if: $cross) {
      kind
      points
      opponent
      side
      annulled
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Entered on Entrant {
  ...Called
  rating
  withdrawn
  sitsOut
  halfPointByes
}
fragment PairedRound on TournamentRound {
  number
  finished
  awaitsStart
  ratesAt
  ratedAt
  bye {
    ...Called
  }
  boards {
    number
    result
    ruled
    playedResult
    matchId
    enteredByOrganiser
    ratedResult
    ratingChanges {
      white {
        before
        after
      }
      black {
        before
        after
      }
    }
    white {
      ...Called
    }
    black {
      ...Called
    }
  }
}`, {"fragmentName":"Running"}) as unknown as TypedDocumentString<RunningFragment, unknown>;
export const MovedFragmentDoc = new TypedDocumentString(`
    fragment Moved on EntrantChange {
  entrant {
    ...Called
  }
  placeBefore
  place
  pointsBefore
  points
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}`, {"fragmentName":"Moved"}) as unknown as TypedDocumentString<MovedFragment, unknown>;
export const ArenaTargetFragmentDoc = new TypedDocumentString(`
    fragment ArenaTarget on Target {
  id
  name
  health
  maxHealth
  position {
    x
    y
  }
}
    `, {"fragmentName":"ArenaTarget"}) as unknown as TypedDocumentString<ArenaTargetFragment, unknown>;
export const ArenaCharacterFragmentDoc = new TypedDocumentString(`
    fragment ArenaCharacter on Character {
  ...ArenaTarget
  level
  fighter
  range
  kills
  deaths
  damageDealt
  readyAt
  respawnAt
  stride {
    metres
    at
  }
  guilds {
    name
  }
  invitations {
    guild
    by
  }
}
    fragment ArenaTarget on Target {
  id
  name
  health
  maxHealth
  position {
    x
    y
  }
}`, {"fragmentName":"ArenaCharacter"}) as unknown as TypedDocumentString<ArenaCharacterFragment, unknown>;
export const ArenaKillFragmentDoc = new TypedDocumentString(`
    fragment ArenaKill on Kill {
  version
  killer {
    id
    name
  }
  victim {
    id
    name
  }
}
    `, {"fragmentName":"ArenaKill"}) as unknown as TypedDocumentString<ArenaKillFragment, unknown>;
export const WholeArenaFragmentDoc = new TypedDocumentString(`
    fragment WholeArena on Arena {
  version
  round
  rules {
    mostDamage
    mostHealing
    cooldownMs
    speed
    radius
    respawnSeconds
  }
  characters {
    ...ArenaCharacter
  }
  things {
    ...ArenaTarget
  }
  latestKills {
    ...ArenaKill
  }
}
    fragment ArenaTarget on Target {
  id
  name
  health
  maxHealth
  position {
    x
    y
  }
}
fragment ArenaCharacter on Character {
  ...ArenaTarget
  level
  fighter
  range
  kills
  deaths
  damageDealt
  readyAt
  respawnAt
  stride {
    metres
    at
  }
  guilds {
    name
  }
  invitations {
    guild
    by
  }
}
fragment ArenaKill on Kill {
  version
  killer {
    id
    name
  }
  victim {
    id
    name
  }
}`, {"fragmentName":"WholeArena"}) as unknown as TypedDocumentString<WholeArenaFragment, unknown>;
export const SomeoneFragmentDoc = new TypedDocumentString(`
    fragment Someone on Person {
  id
  name
  note
  createdAt
}
    `, {"fragmentName":"Someone"}) as unknown as TypedDocumentString<SomeoneFragment, unknown>;
export const InForceFragmentDoc = new TypedDocumentString(`
    fragment InForce on GrantRecord {
  id
  kind
  label
  role
  person {
    name
    note
  }
  game
  place
  seat
  purpose {
    gone
    party
    place
    seat
  }
  readOnly
  page
  shared
  cap
  registered
  endsGranted
  inForce
  createdAt
  expiresAt
}
    `, {"fragmentName":"InForce"}) as unknown as TypedDocumentString<InForceFragment, unknown>;
export const BowlerHistoryDocument = new TypedDocumentString(`
    query BowlerHistory($name: String!, $after: String) {
  bowlerStats(name: $name) {
    ...Stats
  }
  plotted: bowlingGames(name: $name, first: 200) {
    nodes {
      ...PastGame
    }
  }
  recent: bowlingGames(name: $name, first: 8, after: $after) {
    ...RecentGames
  }
}
    fragment PastGame on BowlingGame {
  id
  finishedAt
  voided
  disowned
  counts
  bowler {
    total
  }
}
fragment Stats on BowlerStats {
  name
  games
  average
  totalPins
  highGame
  strikes
  strikeChances
  spares
  spareChances
  splits
  splitsConverted
  leaves(first: 8) {
    standing
    times
    converted
  }
}
fragment RecentGames on BowlingGameConnection {
  nodes {
    ...PastGame
    alley
    frames
    bowler {
      person
      frames {
        marks
        deliveries {
          split
        }
      }
    }
  }
  pageInfo {
    ...Paging
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<BowlerHistoryQuery, BowlerHistoryQueryVariables>;
export const PersonBowlingDocument = new TypedDocumentString(`
    query PersonBowling($id: ID!, $after: String) {
  person(id: $id) {
    bowlerStats {
      ...Stats
    }
    plotted: bowlingGames(first: 200) {
      nodes {
        ...PastGame
      }
    }
    recent: bowlingGames(first: 8, after: $after) {
      ...RecentGames
    }
  }
}
    fragment PastGame on BowlingGame {
  id
  finishedAt
  voided
  disowned
  counts
  bowler {
    total
  }
}
fragment Stats on BowlerStats {
  name
  games
  average
  totalPins
  highGame
  strikes
  strikeChances
  spares
  spareChances
  splits
  splitsConverted
  leaves(first: 8) {
    standing
    times
    converted
  }
}
fragment RecentGames on BowlingGameConnection {
  nodes {
    ...PastGame
    alley
    frames
    bowler {
      person
      frames {
        marks
        deliveries {
          split
        }
      }
    }
  }
  pageInfo {
    ...Paging
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PersonBowlingQuery, PersonBowlingQueryVariables>;
export const DisownedGamesDocument = new TypedDocumentString(`
    query DisownedGames($id: ID!, $after: String) {
  person(id: $id) {
    bowlingGames(first: 8, after: $after, disowned: true) {
      ...RecentGames
    }
  }
}
    fragment PastGame on BowlingGame {
  id
  finishedAt
  voided
  disowned
  counts
  bowler {
    total
  }
}
fragment RecentGames on BowlingGameConnection {
  nodes {
    ...PastGame
    alley
    frames
    bowler {
      person
      frames {
        marks
        deliveries {
          split
        }
      }
    }
  }
  pageInfo {
    ...Paging
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DisownedGamesQuery, DisownedGamesQueryVariables>;
export const DisownGameDocument = new TypedDocumentString(`
    mutation DisownGame($id: ID!, $disowned: Boolean!, $requestId: ID!) {
  disownGame(id: $id, disowned: $disowned, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<DisownGameMutation, DisownGameMutationVariables>;
export const VoidGameDocument = new TypedDocumentString(`
    mutation VoidGame($id: ID!, $voided: Boolean!, $requestId: ID!) {
  voidGame(id: $id, voided: $voided, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<VoidGameMutation, VoidGameMutationVariables>;
export const GiveGameDocument = new TypedDocumentString(`
    mutation GiveGame($id: ID!, $person: ID, $requestId: ID!) {
  giveGame(id: $id, person: $person, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<GiveGameMutation, GiveGameMutationVariables>;
export const SeatWalkInDocument = new TypedDocumentString(`
    mutation SeatWalkIn($alley: ID!, $players: [BowlerInput!]!, $limit: PlayLimitInput, $frames: Int!, $label: String, $requestId: ID!) {
  openLane(
    alley: $alley
    players: $players
    limit: $limit
    frames: $frames
    label: $label
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeatWalkInMutation, SeatWalkInMutationVariables>;
export const SeatWaitingDocument = new TypedDocumentString(`
    mutation SeatWaiting($id: ID!, $alley: ID!, $players: [BowlerInput!]!, $others: [SeatingInput!]!, $limit: PlayLimitInput, $frames: Int!, $requestId: ID!) {
  seatWaiting(
    id: $id
    alley: $alley
    players: $players
    others: $others
    limit: $limit
    frames: $frames
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeatWaitingMutation, SeatWaitingMutationVariables>;
export const SeatReservationDocument = new TypedDocumentString(`
    mutation SeatReservation($id: ID!, $lanes: [SeatingInput!]!, $requestId: ID!) {
  seatReservation(id: $id, lanes: $lanes, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeatReservationMutation, SeatReservationMutationVariables>;
export const SetPlayLimitDocument = new TypedDocumentString(`
    mutation SetPlayLimit($alley: ID!, $limit: PlayLimitInput, $ifScoreboard: ID!, $requestId: ID!) {
  setPlayLimit(
    alley: $alley
    limit: $limit
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetPlayLimitMutation, SetPlayLimitMutationVariables>;
export const ClearPartyDocument = new TypedDocumentString(`
    mutation ClearParty($alley: ID!, $ifScoreboard: ID!, $mistaken: Boolean! = false, $requestId: ID!) {
  clearLane(
    alley: $alley
    mistaken: $mistaken
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    cleared
  }
}
    `) as unknown as TypedDocumentString<ClearPartyMutation, ClearPartyMutationVariables>;
export const SetOutOfOrderDocument = new TypedDocumentString(`
    mutation SetOutOfOrder($alley: ID!, $outOfOrder: Boolean!, $note: String, $requestId: ID!) {
  setOutOfOrder(
    alley: $alley
    outOfOrder: $outOfOrder
    note: $note
    requestId: $requestId
  ) {
    alley
  }
}
    `) as unknown as TypedDocumentString<SetOutOfOrderMutation, SetOutOfOrderMutationVariables>;
export const AnswerCallDocument = new TypedDocumentString(`
    mutation AnswerCall($alley: ID!, $requestId: ID!) {
  answerCall(alley: $alley, requestId: $requestId) {
    alley
  }
}
    `) as unknown as TypedDocumentString<AnswerCallMutation, AnswerCallMutationVariables>;
export const RenewCallDocument = new TypedDocumentString(`
    mutation RenewCall($alley: ID!, $reason: CallReason!, $requestId: ID!) {
  callDesk(alley: $alley, reason: $reason, requestId: $requestId) {
    alley
  }
}
    `) as unknown as TypedDocumentString<RenewCallMutation, RenewCallMutationVariables>;
export const AnnounceDocument = new TypedDocumentString(`
    mutation Announce($text: String!, $lanes: [ID!], $seconds: Int!, $requestId: ID!) {
  announce(text: $text, lanes: $lanes, seconds: $seconds, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<AnnounceMutation, AnnounceMutationVariables>;
export const WithdrawMessageDocument = new TypedDocumentString(`
    mutation WithdrawMessage($id: ID!, $requestId: ID!) {
  withdrawMessage(id: $id, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<WithdrawMessageMutation, WithdrawMessageMutationVariables>;
export const AddWaitingDocument = new TypedDocumentString(`
    mutation AddWaiting($name: String!, $bowlers: Int!, $lanes: Int!, $requestId: ID!) {
  party: addWaiting(
    name: $name
    bowlers: $bowlers
    lanes: $lanes
    requestId: $requestId
  ) {
    ...DeskParty
  }
}
    fragment DeskParty on WaitingParty {
  id
  ticket
  day
  name
  bowlers
  lanes
  addedAt
  status
  expectedAt
  seatedOn
}`) as unknown as TypedDocumentString<AddWaitingMutation, AddWaitingMutationVariables>;
export const UpdateWaitingDocument = new TypedDocumentString(`
    mutation UpdateWaiting($id: ID!, $name: String, $bowlers: Int, $lanes: Int, $requestId: ID!) {
  updateWaiting(
    id: $id
    name: $name
    bowlers: $bowlers
    lanes: $lanes
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateWaitingMutation, UpdateWaitingMutationVariables>;
export const CallWaitingDocument = new TypedDocumentString(`
    mutation CallWaiting($id: ID!, $called: Boolean!, $requestId: ID!) {
  callWaiting(id: $id, called: $called, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<CallWaitingMutation, CallWaitingMutationVariables>;
export const RemoveWaitingDocument = new TypedDocumentString(`
    mutation RemoveWaiting($id: ID!, $requestId: ID!) {
  removeWaiting(id: $id, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<RemoveWaitingMutation, RemoveWaitingMutationVariables>;
export const RestoreWaitingDocument = new TypedDocumentString(`
    mutation RestoreWaiting($id: ID!, $requestId: ID!) {
  restoreWaiting(id: $id, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreWaitingMutation, RestoreWaitingMutationVariables>;
export const GrantTicketDocument = new TypedDocumentString(`
    mutation GrantTicket($page: String!, $label: String!, $share: LinkSharing, $requestId: ID!) {
  grantScreen(
    page: $page
    label: $label
    expiresInSeconds: 86400
    share: $share
    requestId: $requestId
  ) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantTicketMutation, GrantTicketMutationVariables>;
export const ReserveDocument = new TypedDocumentString(`
    mutation Reserve($name: String!, $lanes: [ID!]!, $from: DateTime!, $minutes: Int!, $note: String, $bowlers: Int, $bumpers: Boolean!, $frames: Int!, $requestId: ID!) {
  reservation: reserve(
    name: $name
    lanes: $lanes
    from: $from
    minutes: $minutes
    note: $note
    bowlers: $bowlers
    bumpers: $bumpers
    frames: $frames
    requestId: $requestId
  ) {
    ...DeskReservation
  }
}
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}`) as unknown as TypedDocumentString<ReserveMutation, ReserveMutationVariables>;
export const UpdateReservationDocument = new TypedDocumentString(`
    mutation UpdateReservation($id: ID!, $name: String, $lanes: [ID!], $from: DateTime, $minutes: Int, $note: String, $bowlers: Int, $bumpers: Boolean, $frames: Int, $requestId: ID!) {
  reservation: updateReservation(
    id: $id
    name: $name
    lanes: $lanes
    from: $from
    minutes: $minutes
    note: $note
    bowlers: $bowlers
    bumpers: $bumpers
    frames: $frames
    requestId: $requestId
  ) {
    ...DeskReservation
  }
}
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}`) as unknown as TypedDocumentString<UpdateReservationMutation, UpdateReservationMutationVariables>;
export const CancelReservationDocument = new TypedDocumentString(`
    mutation CancelReservation($id: ID!, $requestId: ID!) {
  cancelReservation(id: $id, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<CancelReservationMutation, CancelReservationMutationVariables>;
export const RestoreReservationDocument = new TypedDocumentString(`
    mutation RestoreReservation($id: ID!, $requestId: ID!) {
  restoreReservation(id: $id, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreReservationMutation, RestoreReservationMutationVariables>;
export const DeskDocument = new TypedDocumentString(`
    subscription Desk {
  desk {
    version
    day
    lanes {
      ...DeskLane
    }
    waiting {
      ...DeskParty
    }
    gone {
      ...DeskParty
    }
    messages {
      ...DeskMessage
    }
  }
}
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}
fragment DeskLeagueNight on LeagueNight {
  league
  name
  week
  lanes
  from
  minutes
}
fragment DeskBoard on Scoreboard {
  id
  startedAt
  gameNumber
  finished
  frames
  limit {
    minutes
    games
  }
  endsAt
  gamesLeft
  limitReached
  lanes {
    alley
  }
  up {
    nextBall {
      frame
    }
  }
  players {
    name
    unnamed
    bumpers
  }
  meeting {
    leagueName
  }
}
fragment DeskLane on LaneStatus {
  alley
  scoreboard {
    ...DeskBoard
  }
  outOfOrder
  note
  label
  booking
  call
  calledAt
  freeAt
  reservedFrom
  runsIntoHold
  nextReservation {
    ...DeskReservation
  }
  nextLeagueNight {
    ...DeskLeagueNight
  }
}
fragment DeskParty on WaitingParty {
  id
  ticket
  day
  name
  bowlers
  lanes
  addedAt
  status
  expectedAt
  seatedOn
}
fragment DeskMessage on LaneMessage {
  id
  text
  lanes
  until
}`) as unknown as TypedDocumentString<DeskSubscription, DeskSubscriptionVariables>;
export const DeskDayDocument = new TypedDocumentString(`
    query DeskDay($day: String!) {
  reservations(day: $day) {
    ...DeskReservation
  }
  leagueNights(day: $day) {
    ...DeskLeagueNight
  }
}
    fragment DeskReservation on Reservation {
  id
  name
  lanes
  from
  minutes
  note
  bowlers
  bumpers
  frames
  status
}
fragment DeskLeagueNight on LeagueNight {
  league
  name
  week
  lanes
  from
  minutes
}`) as unknown as TypedDocumentString<DeskDayQuery, DeskDayQueryVariables>;
export const DeskMessagesDocument = new TypedDocumentString(`
    query DeskMessages {
  desk {
    messages {
      ...DeskMessage
    }
  }
}
    fragment DeskMessage on LaneMessage {
  id
  text
  lanes
  until
}`) as unknown as TypedDocumentString<DeskMessagesQuery, DeskMessagesQueryVariables>;
export const PartyOnDocument = new TypedDocumentString(`
    query PartyOn($alley: ID!) {
  scoreboard(alley: $alley) {
    id
  }
}
    `) as unknown as TypedDocumentString<PartyOnQuery, PartyOnQueryVariables>;
export const OpenLaneDocument = new TypedDocumentString(`
    mutation OpenLane($alley: ID!, $players: [BowlerInput!]!, $scoring: Scoring!, $frames: Int!, $requestId: ID!) {
  openLane(
    alley: $alley
    players: $players
    scoring: $scoring
    frames: $frames
    requestId: $requestId
  ) {
    alley
  }
}
    `) as unknown as TypedDocumentString<OpenLaneMutation, OpenLaneMutationVariables>;
export const RollDocument = new TypedDocumentString(`
    mutation Roll($alley: ID!, $name: String!, $pins: Int, $standing: [Int!], $foul: Boolean!, $ifBowler: ID!, $ifFrame: Int!, $ifBall: Int!, $ifPinsStanding: Int!, $requestId: ID!) {
  roll(
    alley: $alley
    name: $name
    pins: $pins
    standing: $standing
    foul: $foul
    ifBowler: $ifBowler
    ifFrame: $ifFrame
    ifBall: $ifBall
    ifPinsStanding: $ifPinsStanding
    requestId: $requestId
  ) {
    practice
    scoreboard {
      ...LaneBoard
    }
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<RollMutation, RollMutationVariables>;
export const UndoRollDocument = new TypedDocumentString(`
    mutation UndoRoll($alley: ID!, $name: String!, $ifRevisions: [ID!]!, $requestId: ID!) {
  board: undoRoll(
    alley: $alley
    name: $name
    ifRevisions: $ifRevisions
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<UndoRollMutation, UndoRollMutationVariables>;
export const CorrectFrameDocument = new TypedDocumentString(`
    mutation CorrectFrame($alley: ID!, $name: String!, $frame: Int!, $balls: [BallInput!]!, $ifRevisions: [ID!]!, $requestId: ID!) {
  board: correctFrame(
    alley: $alley
    name: $name
    frame: $frame
    balls: $balls
    ifRevisions: $ifRevisions
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<CorrectFrameMutation, CorrectFrameMutationVariables>;
export const ReassignBallsDocument = new TypedDocumentString(`
    mutation ReassignBalls($alley: ID!, $from: String!, $to: String!, $balls: Int!, $ifRevisions: [ID!]!, $requestId: ID!) {
  board: reassignBalls(
    alley: $alley
    from: $from
    to: $to
    balls: $balls
    ifRevisions: $ifRevisions
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<ReassignBallsMutation, ReassignBallsMutationVariables>;
export const AddBowlerDocument = new TypedDocumentString(`
    mutation AddBowler($alley: ID!, $bowler: BowlerInput!, $ifScoreboard: ID!, $requestId: ID!) {
  board: addBowler(
    alley: $alley
    bowler: $bowler
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<AddBowlerMutation, AddBowlerMutationVariables>;
export const UpdateBowlerDocument = new TypedDocumentString(`
    mutation UpdateBowler($alley: ID!, $name: String!, $changes: BowlerChanges!, $ifScoreboard: ID!, $requestId: ID!) {
  board: updateBowler(
    alley: $alley
    name: $name
    changes: $changes
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
export const SkipBowlerDocument = new TypedDocumentString(`
    mutation SkipBowler($alley: ID!, $name: String!, $skipped: Boolean!, $ifRevisions: [ID!]!, $requestId: ID!) {
  board: skipBowler(
    alley: $alley
    name: $name
    skipped: $skipped
    ifRevisions: $ifRevisions
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<SkipBowlerMutation, SkipBowlerMutationVariables>;
export const RemoveBowlerDocument = new TypedDocumentString(`
    mutation RemoveBowler($alley: ID!, $name: String!, $ifRevisions: [ID!]!, $requestId: ID!) {
  board: removeBowler(
    alley: $alley
    name: $name
    ifRevisions: $ifRevisions
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<RemoveBowlerMutation, RemoveBowlerMutationVariables>;
export const NextGameDocument = new TypedDocumentString(`
    mutation NextGame($alley: ID!, $ifVersion: Int!, $requestId: ID!) {
  board: nextGame(alley: $alley, ifVersion: $ifVersion, requestId: $requestId) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<NextGameMutation, NextGameMutationVariables>;
export const RestoreBowlerDocument = new TypedDocumentString(`
    mutation RestoreBowler($alley: ID!, $name: String!, $ifScoreboard: ID!, $requestId: ID!) {
  board: restoreBowler(
    alley: $alley
    name: $name
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<RestoreBowlerMutation, RestoreBowlerMutationVariables>;
export const UndoNextGameDocument = new TypedDocumentString(`
    mutation UndoNextGame($alley: ID!, $ifRevisions: [ID!]!, $ifScoreboard: ID!, $requestId: ID!) {
  board: undoNextGame(
    alley: $alley
    ifRevisions: $ifRevisions
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<UndoNextGameMutation, UndoNextGameMutationVariables>;
export const StartPracticeDocument = new TypedDocumentString(`
    mutation StartPractice($alley: ID!, $minutes: Int!, $ifScoreboard: ID!, $requestId: ID!) {
  board: startPractice(
    alley: $alley
    minutes: $minutes
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<StartPracticeMutation, StartPracticeMutationVariables>;
export const EndPracticeDocument = new TypedDocumentString(`
    mutation EndPractice($alley: ID!, $ifScoreboard: ID!, $requestId: ID!) {
  board: endPractice(
    alley: $alley
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<EndPracticeMutation, EndPracticeMutationVariables>;
export const RestorePartyDocument = new TypedDocumentString(`
    mutation RestoreParty($alley: ID!, $scoreboard: ID!, $requestId: ID!) {
  restoreParty(alley: $alley, scoreboard: $scoreboard, requestId: $requestId) {
    alley
  }
}
    `) as unknown as TypedDocumentString<RestorePartyMutation, RestorePartyMutationVariables>;
export const TransferLaneDocument = new TypedDocumentString(`
    mutation TransferLane($alley: ID!, $to: ID!, $toSecond: ID, $ifScoreboard: ID!, $requestId: ID!) {
  transferLane(
    alley: $alley
    to: $to
    toSecond: $toSecond
    ifScoreboard: $ifScoreboard
    requestId: $requestId
  ) {
    alley
  }
}
    `) as unknown as TypedDocumentString<TransferLaneMutation, TransferLaneMutationVariables>;
export const ClearLaneDocument = new TypedDocumentString(`
    mutation ClearLane($alley: ID!, $ifVersion: Int!, $requestId: ID!) {
  clearLane(alley: $alley, ifVersion: $ifVersion, requestId: $requestId) {
    cleared
  }
}
    `) as unknown as TypedDocumentString<ClearLaneMutation, ClearLaneMutationVariables>;
export const CallDeskDocument = new TypedDocumentString(`
    mutation CallDesk($alley: ID!, $reason: CallReason!, $requestId: ID!) {
  callDesk(alley: $alley, reason: $reason, requestId: $requestId) {
    alley
  }
}
    `) as unknown as TypedDocumentString<CallDeskMutation, CallDeskMutationVariables>;
export const CancelCallDocument = new TypedDocumentString(`
    mutation CancelCall($alley: ID!, $requestId: ID!) {
  cancelCall(alley: $alley, requestId: $requestId) {
    alley
  }
}
    `) as unknown as TypedDocumentString<CancelCallMutation, CancelCallMutationVariables>;
export const CreateLeagueDocument = new TypedDocumentString(`
    mutation CreateLeague($id: ID!, $name: String!, $rules: LeagueRulesInput!, $teams: [LeagueTeamInput!]!, $substitutes: [LeagueBowlerInput!]!, $weeks: Int!, $lanes: [ID!]!, $positionRounds: [Int!]!, $segmentStarts: [Int!]!, $requestId: ID!) {
  createLeague(
    id: $id
    name: $name
    rules: $rules
    teams: $teams
    substitutes: $substitutes
    weeks: $weeks
    lanes: $lanes
    positionRounds: $positionRounds
    segmentStarts: $segmentStarts
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateLeagueMutation, CreateLeagueMutationVariables>;
export const UpdateLeagueDocument = new TypedDocumentString(`
    mutation UpdateLeague($league: ID!, $changes: LeagueChanges!, $ifRules: LeagueRulesInput, $preview: Boolean! = false, $requestId: ID!) {
  changed: updateLeague(
    league: $league
    changes: $changes
    ifRules: $ifRules
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<UpdateLeagueMutation, UpdateLeagueMutationVariables>;
export const DeleteLeagueDocument = new TypedDocumentString(`
    mutation DeleteLeague($league: ID!, $requestId: ID!) {
  deleteLeague(league: $league, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<DeleteLeagueMutation, DeleteLeagueMutationVariables>;
export const RestoreLeagueDocument = new TypedDocumentString(`
    mutation RestoreLeague($league: ID!, $requestId: ID!) {
  restoreLeague(league: $league, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreLeagueMutation, RestoreLeagueMutationVariables>;
export const StartNextSeasonDocument = new TypedDocumentString(`
    mutation StartNextSeason($league: ID!, $id: ID!, $name: String!, $requestId: ID!) {
  startNextSeason(league: $league, id: $id, name: $name, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartNextSeasonMutation, StartNextSeasonMutationVariables>;
export const SetLeagueDatesDocument = new TypedDocumentString(`
    mutation SetLeagueDates($league: ID!, $first: String!, $time: String, $skip: [String!]!, $minutes: Int, $requestId: ID!) {
  setLeagueDates(
    league: $league
    first: $first
    time: $time
    skip: $skip
    minutes: $minutes
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetLeagueDatesMutation, SetLeagueDatesMutationVariables>;
export const ClearLeagueDatesDocument = new TypedDocumentString(`
    mutation ClearLeagueDates($league: ID!, $requestId: ID!) {
  clearLeagueDates(league: $league, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<ClearLeagueDatesMutation, ClearLeagueDatesMutationVariables>;
export const AddLeagueTeamDocument = new TypedDocumentString(`
    mutation AddLeagueTeam($league: ID!, $team: LeagueTeamInput!, $preview: Boolean! = false, $requestId: ID!) {
  changed: addLeagueTeam(
    league: $league
    team: $team
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
    teams {
      number
      name
    }
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<AddLeagueTeamMutation, AddLeagueTeamMutationVariables>;
export const RenameLeagueTeamDocument = new TypedDocumentString(`
    mutation RenameLeagueTeam($league: ID!, $team: Int!, $name: String!, $requestId: ID!) {
  renameLeagueTeam(
    league: $league
    team: $team
    name: $name
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<RenameLeagueTeamMutation, RenameLeagueTeamMutationVariables>;
export const RemoveLeagueTeamDocument = new TypedDocumentString(`
    mutation RemoveLeagueTeam($league: ID!, $team: Int!, $preview: Boolean! = false, $requestId: ID!) {
  changed: removeLeagueTeam(
    league: $league
    team: $team
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<RemoveLeagueTeamMutation, RemoveLeagueTeamMutationVariables>;
export const RestoreLeagueTeamDocument = new TypedDocumentString(`
    mutation RestoreLeagueTeam($league: ID!, $team: Int!, $preview: Boolean! = false, $requestId: ID!) {
  changed: restoreLeagueTeam(
    league: $league
    team: $team
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<RestoreLeagueTeamMutation, RestoreLeagueTeamMutationVariables>;
export const WithdrawLeagueTeamDocument = new TypedDocumentString(`
    mutation WithdrawLeagueTeam($league: ID!, $team: Int!, $fromWeek: Int, $preview: Boolean! = false, $requestId: ID!) {
  changed: withdrawLeagueTeam(
    league: $league
    team: $team
    fromWeek: $fromWeek
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<WithdrawLeagueTeamMutation, WithdrawLeagueTeamMutationVariables>;
export const AddLeagueBowlerDocument = new TypedDocumentString(`
    mutation AddLeagueBowler($league: ID!, $bowler: LeagueBowlerInput!, $team: Int, $requestId: ID!) {
  addLeagueBowler(
    league: $league
    bowler: $bowler
    team: $team
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<AddLeagueBowlerMutation, AddLeagueBowlerMutationVariables>;
export const UpdateLeagueBowlerDocument = new TypedDocumentString(`
    mutation UpdateLeagueBowler($league: ID!, $name: String!, $changes: LeagueBowlerChanges!, $preview: Boolean! = false, $requestId: ID!) {
  changed: updateLeagueBowler(
    league: $league
    name: $name
    changes: $changes
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<UpdateLeagueBowlerMutation, UpdateLeagueBowlerMutationVariables>;
export const RemoveLeagueBowlerDocument = new TypedDocumentString(`
    mutation RemoveLeagueBowler($league: ID!, $name: String!, $requestId: ID!) {
  removeLeagueBowler(league: $league, name: $name, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemoveLeagueBowlerMutation, RemoveLeagueBowlerMutationVariables>;
export const MergeLeagueBowlersDocument = new TypedDocumentString(`
    mutation MergeLeagueBowlers($league: ID!, $keep: String!, $drop: String!, $preview: Boolean! = false, $requestId: ID!) {
  changed: mergeLeagueBowlers(
    league: $league
    keep: $keep
    drop: $drop
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<MergeLeagueBowlersMutation, MergeLeagueBowlersMutationVariables>;
export const RestoreLeagueBowlerDocument = new TypedDocumentString(`
    mutation RestoreLeagueBowler($league: ID!, $bowler: Int!, $preview: Boolean! = false, $requestId: ID!) {
  changed: restoreLeagueBowler(
    league: $league
    bowler: $bowler
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<RestoreLeagueBowlerMutation, RestoreLeagueBowlerMutationVariables>;
export const ScheduleWeekDocument = new TypedDocumentString(`
    mutation ScheduleWeek($league: ID!, $week: Int!, $teams: [Int]!, $ifTeams: [Int]!, $preview: Boolean! = false, $requestId: ID!) {
  changed: scheduleWeek(
    league: $league
    week: $week
    teams: $teams
    ifTeams: $ifTeams
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<ScheduleWeekMutation, ScheduleWeekMutationVariables>;
export const SetLineUpDocument = new TypedDocumentString(`
    mutation SetLineUp($league: ID!, $week: Int!, $team: Int!, $lineUp: [LineUpInput!]!, $ifLineUp: [LineUpInput!]!, $requestId: ID!) {
  setLineUp(
    league: $league
    week: $week
    team: $team
    lineUp: $lineUp
    ifLineUp: $ifLineUp
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetLineUpMutation, SetLineUpMutationVariables>;
export const StartWeekDocument = new TypedDocumentString(`
    mutation StartWeek($league: ID!, $week: Int!, $requestId: ID!) {
  startWeek(league: $league, week: $week, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartWeekMutation, StartWeekMutationVariables>;
export const SeatMeetingDocument = new TypedDocumentString(`
    mutation SeatMeeting($league: ID!, $week: Int!, $team: Int!, $lanes: [ID!], $requestId: ID!) {
  seatMeeting(
    league: $league
    week: $week
    team: $team
    lanes: $lanes
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeatMeetingMutation, SeatMeetingMutationVariables>;
export const ClearMeetingDocument = new TypedDocumentString(`
    mutation ClearMeeting($league: ID!, $week: Int!, $team: Int!, $requestId: ID!) {
  clearMeeting(league: $league, week: $week, team: $team, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<ClearMeetingMutation, ClearMeetingMutationVariables>;
export const TakeBackWeekDocument = new TypedDocumentString(`
    mutation TakeBackWeek($league: ID!, $week: Int!, $requestId: ID!) {
  takeBackWeek(league: $league, week: $week, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<TakeBackWeekMutation, TakeBackWeekMutationVariables>;
export const AmendScoresDocument = new TypedDocumentString(`
    mutation AmendScores($league: ID!, $scores: [ScoreAmendment!]!, $preview: Boolean! = false, $requestId: ID!) {
  changed: amendScores(
    league: $league
    scores: $scores
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<AmendScoresMutation, AmendScoresMutationVariables>;
export const UndoLeagueImportDocument = new TypedDocumentString(`
    mutation UndoLeagueImport($league: ID!, $ifVersion: Int, $preview: Boolean! = false, $requestId: ID!) {
  changed: undoLeagueImport(
    league: $league
    ifVersion: $ifVersion
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<UndoLeagueImportMutation, UndoLeagueImportMutationVariables>;
export const DeclareForfeitDocument = new TypedDocumentString(`
    mutation DeclareForfeit($league: ID!, $week: Int!, $team: Int!, $game: Int, $forfeit: Boolean!, $preview: Boolean! = false, $requestId: ID!) {
  changed: declareForfeit(
    league: $league
    week: $week
    team: $team
    game: $game
    forfeit: $forfeit
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<DeclareForfeitMutation, DeclareForfeitMutationVariables>;
export const AdjustPointsDocument = new TypedDocumentString(`
    mutation AdjustPoints($league: ID!, $week: Int!, $team: Int!, $points: Float!, $reason: String!, $preview: Boolean! = false, $requestId: ID!) {
  changed: adjustPoints(
    league: $league
    week: $week
    team: $team
    points: $points
    reason: $reason
    preview: $preview
    requestId: $requestId
  ) {
    ...Changed
  }
}
    fragment Consequence on LeagueConsequence {
  segment
  team
  name
  weeks
  wonBefore
  won
  placeBefore
  place
}
fragment Changed on League {
  version
  consequences {
    ...Consequence
  }
}`) as unknown as TypedDocumentString<AdjustPointsMutation, AdjustPointsMutationVariables>;
export const LeaguesDocument = new TypedDocumentString(`
    query Leagues($archived: Boolean!, $after: String) {
  leagues(first: 20, archived: $archived, after: $after) {
    nodes {
      id
      name
      weekCount
      latestWeek {
        number
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<LeaguesQuery, LeaguesQueryVariables>;
export const PersonLeaguesDocument = new TypedDocumentString(`
    query PersonLeagues($id: ID!) {
  person(id: $id) {
    leagues {
      id
      name
      bowlers {
        number
        person
        games
        average
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PersonLeaguesQuery, PersonLeaguesQueryVariables>;
export const LeagueDocument = new TypedDocumentString(`
    subscription League($id: ID!) {
  league(id: $id) {
    ...Season
  }
}
    fragment Season on League {
  id
  name
  version
  archived
  lanes
  weekCount
  weekToBowl
  latestWeek {
    number
    date
    complete
  }
  dates {
    first
    time
    skip
    minutes
    heldMinutes
  }
  segments {
    number
    firstWeek
    lastWeek
  }
  teams {
    number
    name
    bowlers
    withdrawnFrom
  }
  rules {
    teamSize
    games
    enteringGames
    absentPenalty
    vacancyScore
    earningMargin
    legalLineUp
    absenteeCanWin
    practiceMinutes
    handicap {
      base
      percent
      least
      most
      method
    }
    points {
      teamGame
      teamSeries
      bowlerGame
      bowlerSeries
    }
  }
}`) as unknown as TypedDocumentString<LeagueSubscription, LeagueSubscriptionVariables>;
export const LeagueTvDocument = new TypedDocumentString(`
    subscription LeagueTv($id: ID!, $segment: Int, $week: Int) {
  league(id: $id) {
    ...Season
    ...Highs
    standings(segment: $segment) {
      ...Standing
    }
    latestWeek {
      meetings {
        ...Result
      }
    }
  }
}
    fragment Season on League {
  id
  name
  version
  archived
  lanes
  weekCount
  weekToBowl
  latestWeek {
    number
    date
    complete
  }
  dates {
    first
    time
    skip
    minutes
    heldMinutes
  }
  segments {
    number
    firstWeek
    lastWeek
  }
  teams {
    number
    name
    bowlers
    withdrawnFrom
  }
  rules {
    teamSize
    games
    enteringGames
    absentPenalty
    vacancyScore
    earningMargin
    legalLineUp
    absenteeCanWin
    practiceMinutes
    handicap {
      base
      percent
      least
      most
      method
    }
    points {
      teamGame
      teamSeries
      bowlerGame
      bowlerSeries
    }
  }
}
fragment Standing on TeamStanding {
  place
  team {
    number
    name
    withdrawnFrom
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
}
fragment Result on Meeting {
  lanes
  complete
  seating
  sides {
    team {
      number
      name
    }
    won
    forfeits
    games {
      number
      complete
      forfeited
      scratch
      handicap
    }
  }
}
fragment Leader on LeagueLeader {
  name
  value
}
fragment Highs on League {
  game: bowlerLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  series: bowlerLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  gameWithHandicap: bowlerLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  seriesWithHandicap: bowlerLeaders(award: HIGH_SERIES_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  improved: bowlerLeaders(award: MOST_IMPROVED, week: $week) {
    ...Leader
  }
  teamGame: teamLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  teamSeries: teamLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  teamGameWithHandicap: teamLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  teamSeriesWithHandicap: teamLeaders(
    award: HIGH_SERIES_WITH_HANDICAP
    week: $week
  ) {
    ...Leader
  }
}`) as unknown as TypedDocumentString<LeagueTvSubscription, LeagueTvSubscriptionVariables>;
export const StandingsSheetDocument = new TypedDocumentString(`
    query StandingsSheet($id: ID!, $week: Int!, $next: Int!, $segment: Int!) {
  league(id: $id) {
    ...Highs
    ofSegment: standings(week: $week, segment: $segment) {
      ...Standing
    }
    standings(week: $week) {
      ...Standing
    }
    bowlers(week: $week) {
      ...Averages
    }
    adjustments(week: $week) {
      ...Adjustment
    }
    week(number: $week) {
      date
      meetings {
        ...Result
      }
    }
    next: week(number: $next) {
      date
      fixed
      meetings {
        ...Result
      }
    }
  }
}
    fragment Standing on TeamStanding {
  place
  team {
    number
    name
    withdrawnFrom
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
}
fragment Adjustment on PointsAdjustment {
  week
  team {
    number
    name
  }
  points
  reason
}
fragment Averages on LeagueBowler {
  number
  name
  person
  team {
    number
  }
  enteringAverage
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Result on Meeting {
  lanes
  complete
  seating
  sides {
    team {
      number
      name
    }
    won
    forfeits
    games {
      number
      complete
      forfeited
      scratch
      handicap
    }
  }
}
fragment Leader on LeagueLeader {
  name
  value
}
fragment Highs on League {
  game: bowlerLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  series: bowlerLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  gameWithHandicap: bowlerLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  seriesWithHandicap: bowlerLeaders(award: HIGH_SERIES_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  improved: bowlerLeaders(award: MOST_IMPROVED, week: $week) {
    ...Leader
  }
  teamGame: teamLeaders(award: HIGH_GAME, week: $week) {
    ...Leader
  }
  teamSeries: teamLeaders(award: HIGH_SERIES, week: $week) {
    ...Leader
  }
  teamGameWithHandicap: teamLeaders(award: HIGH_GAME_WITH_HANDICAP, week: $week) {
    ...Leader
  }
  teamSeriesWithHandicap: teamLeaders(
    award: HIGH_SERIES_WITH_HANDICAP
    week: $week
  ) {
    ...Leader
  }
}`) as unknown as TypedDocumentString<StandingsSheetQuery, StandingsSheetQueryVariables>;
export const LeagueWeekDocument = new TypedDocumentString(`
    query LeagueWeek($id: ID!, $week: Int!, $before: Int!) {
  league(id: $id) {
    weeksOnLanes
    lastImport {
      ...LastImport
    }
    adjustments(week: $week) {
      ...Adjustment
    }
    bowlers(week: $before) {
      name
      enteringAverage
      games
      pins
    }
    week(number: $week) {
      number
      date
      fixed
      schedule
      meetings {
        ...WholeMeeting
      }
    }
  }
}
    fragment Adjustment on PointsAdjustment {
  week
  team {
    number
    name
  }
  points
  reason
}
fragment Result on Meeting {
  lanes
  complete
  seating
  sides {
    team {
      number
      name
    }
    won
    forfeits
    games {
      number
      complete
      forfeited
      scratch
      handicap
    }
  }
}
fragment WholeMeeting on Meeting {
  ...Result
  sides {
    lineUp {
      position
      bowler
      kind
      average
      handicap
      provisional
    }
    games {
      scores {
        position
        bowler
        kind
        pins
        average
        handicap
        provisional
      }
    }
    contests {
      game
      position
      outcome
    }
  }
}
fragment LastImport on LeagueImport {
  version
  file
  at
}`) as unknown as TypedDocumentString<LeagueWeekQuery, LeagueWeekQueryVariables>;
export const LeagueRulesDocument = new TypedDocumentString(`
    query LeagueRules($id: ID!) {
  league(id: $id) {
    ...Season
    weeks {
      number
      positionRound
    }
  }
}
    fragment Season on League {
  id
  name
  version
  archived
  lanes
  weekCount
  weekToBowl
  latestWeek {
    number
    date
    complete
  }
  dates {
    first
    time
    skip
    minutes
    heldMinutes
  }
  segments {
    number
    firstWeek
    lastWeek
  }
  teams {
    number
    name
    bowlers
    withdrawnFrom
  }
  rules {
    teamSize
    games
    enteringGames
    absentPenalty
    vacancyScore
    earningMargin
    legalLineUp
    absenteeCanWin
    practiceMinutes
    handicap {
      base
      percent
      least
      most
      method
    }
    points {
      teamGame
      teamSeries
      bowlerGame
      bowlerSeries
    }
  }
}`) as unknown as TypedDocumentString<LeagueRulesQuery, LeagueRulesQueryVariables>;
export const LeagueScheduleDocument = new TypedDocumentString(`
    query LeagueSchedule($id: ID!) {
  league(id: $id) {
    weeks {
      number
      date
      fixed
      schedule
    }
  }
}
    `) as unknown as TypedDocumentString<LeagueScheduleQuery, LeagueScheduleQueryVariables>;
export const LeagueBowlersDocument = new TypedDocumentString(`
    query LeagueBowlers($id: ID!) {
  league(id: $id) {
    lastImport {
      ...LastImport
    }
    removedTeams {
      number
      name
    }
    removedBowlers {
      number
      name
      mergedInto
    }
    bowlers {
      ...Averages
    }
  }
}
    fragment Averages on LeagueBowler {
  number
  name
  person
  team {
    number
  }
  enteringAverage
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment LastImport on LeagueImport {
  version
  file
  at
}`) as unknown as TypedDocumentString<LeagueBowlersQuery, LeagueBowlersQueryVariables>;
export const BowlerSeasonDocument = new TypedDocumentString(`
    query BowlerSeason($id: ID!, $bowler: Int!) {
  league(id: $id) {
    bowlers {
      ...Averages
    }
    bowlerWeeks(bowler: $bowler) {
      week
      team {
        number
        name
      }
      average
      handicap
      games {
        number
        kind
        pins
      }
    }
  }
}
    fragment Averages on LeagueBowler {
  number
  name
  person
  team {
    number
  }
  enteringAverage
  games
  pins
  average
  handicap
  highGame
  highSeries
}`) as unknown as TypedDocumentString<BowlerSeasonQuery, BowlerSeasonQueryVariables>;
export const LaneToResumeDocument = new TypedDocumentString(`
    query LaneToResume($alley: ID!) {
  scoreboard(alley: $alley) {
    ...ResumedLane
  }
}
    fragment ResumedLane on Scoreboard {
  alley
  players {
    name
    person
  }
}`) as unknown as TypedDocumentString<LaneToResumeQuery, LaneToResumeQueryVariables>;
export const LanesInPlayDocument = new TypedDocumentString(`
    query LanesInPlay {
  scoreboards(first: 200) {
    nodes {
      ...ResumedLane
    }
  }
}
    fragment ResumedLane on Scoreboard {
  alley
  players {
    name
    person
  }
}`) as unknown as TypedDocumentString<LanesInPlayQuery, LanesInPlayQueryVariables>;
export const LeagueToResumeDocument = new TypedDocumentString(`
    query LeagueToResume($id: ID!) {
  league(id: $id) {
    name
  }
}
    `) as unknown as TypedDocumentString<LeagueToResumeQuery, LeagueToResumeQueryVariables>;
export const LaneDocument = new TypedDocumentString(`
    subscription Lane($alley: ID!) {
  scoreboard(alley: $alley) {
    ...LaneBoard
  }
}
    fragment Sheet on Bowler {
  id
  name
  member
  person
  nameLocked
  team
  handicap
  noTap
  counts
  bumpers
  unnamed
  mayBowl
  total
  totalWithHandicap
  maxPossible
  previousGamesWithHandicap
  seriesTotalWithHandicap
  finished
  skipped
  revision
  nextBall {
    frame
    ball
    pinsStanding
  }
  frames {
    balls
    marks
    score
    settled
    deliveries {
      split
      standing
      noTap
    }
  }
}
fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}
fragment LaneBoard on Scoreboard {
  ...PlayLeft
  id
  alley
  version
  gameNumber
  startedAt
  scoring
  frames
  mayStartNextGame
  mayTakeBack
  mayUndoNextGame
  removedBowler
  up {
    id
  }
  lastBall {
    bowler {
      id
    }
    frame
    mark
  }
  players {
    ...Sheet
  }
  teams {
    name
    totalWithHandicap
    seriesTotalWithHandicap
  }
  lanes {
    alley
    up {
      id
      name
    }
  }
  meeting {
    leagueName
    games
    practiceEndsAt
    mayPractise
    sides {
      team
      name
      won
      forfeits
      scratch
      handicap
      seriesWithHandicap
      positions {
        kind
        name
        pins
        handicap
        provisional
        bowler {
          id
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<LaneSubscription, LaneSubscriptionVariables>;
export const LaneNoticesDocument = new TypedDocumentString(`
    subscription LaneNotices($alley: ID!) {
  laneNotices(alley: $alley) {
    outOfOrder
    call
    answeredAt
    reservedFrom
    messages {
      id
      text
      until
    }
  }
}
    `) as unknown as TypedDocumentString<LaneNoticesSubscription, LaneNoticesSubscriptionVariables>;
export const VenueDocument = new TypedDocumentString(`
    query Venue {
  server {
    lanes
  }
}
    `) as unknown as TypedDocumentString<VenueQuery, VenueQueryVariables>;
export const LanesDocument = new TypedDocumentString(`
    subscription Lanes {
  lanes {
    complete
    lanes {
      alley
      outOfOrder
      scoreboard {
        ...PlayLeft
        gameNumber
        frames
        up {
          id
          frames {
            number
          }
        }
        players {
          id
          name
          totalWithHandicap
          finished
        }
        meeting {
          leagueName
          practiceEndsAt
          sides {
            name
            scratch
            handicap
          }
        }
      }
    }
  }
}
    fragment PlayLeft on Scoreboard {
  endsAt
  lastFrame
  gamesLeft
  limitReached
  finished
}`) as unknown as TypedDocumentString<LanesSubscription, LanesSubscriptionVariables>;
export const HighScoresDocument = new TypedDocumentString(`
    query HighScores($since: DateTime) {
  highScores(since: $since, first: 10) {
    id
    bowler {
      name
      member
      person
      total
    }
  }
}
    `) as unknown as TypedDocumentString<HighScoresQuery, HighScoresQueryVariables>;
export const WhereIsDocument = new TypedDocumentString(`
    query WhereIs($id: ID!) {
  scoreboardById(id: $id) {
    alley
    lanes {
      alley
    }
    players {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<WhereIsQuery, WhereIsQueryVariables>;
export const TransferFromDocument = new TypedDocumentString(`
    query TransferFrom($alley: ID!) {
  transferFrom(alley: $alley) {
    scoreboard
    from
    to
    secondsAgo
  }
}
    `) as unknown as TypedDocumentString<TransferFromQuery, TransferFromQueryVariables>;
export const ClearedFromDocument = new TypedDocumentString(`
    query ClearedFrom($alley: ID!) {
  clearedFrom(alley: $alley)
}
    `) as unknown as TypedDocumentString<ClearedFromQuery, ClearedFromQueryVariables>;
export const LaneEventsDocument = new TypedDocumentString(`
    query LaneEvents($alley: ID!, $after: Int!) {
  events(game: BOWLING, id: $alley, after: $after, first: 10) {
    type
  }
}
    `) as unknown as TypedDocumentString<LaneEventsQuery, LaneEventsQueryVariables>;
export const BusinessDayDocument = new TypedDocumentString(`
    query BusinessDay {
  desk {
    day
  }
}
    `) as unknown as TypedDocumentString<BusinessDayQuery, BusinessDayQueryVariables>;
export const VenueReportDocument = new TypedDocumentString(`
    query VenueReport($from: String!, $to: String!) {
  now
  venueReport(from: $from, to: $to) {
    visits
    bowlers
    frames
    games
    minutes
    byLane {
      alley
      visits
      bowlers
      frames
      games
      minutes
    }
    byHour {
      hour
      visits
      bowlers
      frames
      games
      minutes
    }
    byDay {
      day
      visits
      bowlers
      frames
      games
      minutes
    }
    leagues {
      ...VisitFigures
    }
    openPlay {
      ...VisitFigures
    }
  }
}
    fragment VisitFigures on VisitFigures {
  visits
  bowlers
  frames
  games
  minutes
}`) as unknown as TypedDocumentString<VenueReportQuery, VenueReportQueryVariables>;
export const TicketsDocument = new TypedDocumentString(`
    subscription Tickets {
  waitingList {
    day
    tickets {
      ...Ticket
    }
  }
}
    fragment Ticket on Ticket {
  ticket
  status
  place
  expectedAt
  seatedOn
}`) as unknown as TypedDocumentString<TicketsSubscription, TicketsSubscriptionVariables>;
export const FollowAnalysisDocument = new TypedDocumentString(`
    subscription FollowAnalysis($id: ID!) {
  match(id: $id) {
    analysis {
      ...Analysis
    }
  }
}
    fragment Reviewed on AnalysedMove {
  ply
  side
  score
  endsIn
  judgement
  betterScore
  betterEndsIn
  better {
    ...BoardMove
  }
}
fragment Analysis on MatchAnalysis {
  finished
  engine
  engineFailure {
    engine
    cause
  }
  plies
  moves {
    ...Reviewed
  }
}
fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`) as unknown as TypedDocumentString<FollowAnalysisSubscription, FollowAnalysisSubscriptionVariables>;
export const CoachedMatchDocument = new TypedDocumentString(`
    query CoachedMatch($id: ID!) {
  mayAnalyse(match: $id)
  mayRemoveAnalysis(match: $id)
  mayAskComputer
  match(id: $id) {
    ...Pairing
    start: positionAt(ply: 0) {
      ...Diagram
    }
    moves {
      ...BoardMove
    }
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}
fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}
fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Diagram on Position {
  turn
  pieces {
    ...BoardPiece
  }
}`) as unknown as TypedDocumentString<CoachedMatchQuery, CoachedMatchQueryVariables>;
export const MarkedPdnDocument = new TypedDocumentString(`
    query MarkedPdn($id: ID!) {
  match(id: $id) {
    analysis {
      pdn
    }
  }
}
    `) as unknown as TypedDocumentString<MarkedPdnQuery, MarkedPdnQueryVariables>;
export const TryMoveDocument = new TypedDocumentString(`
    query TryMove($id: ID!, $ply: Int!, $from: String!, $via: [String!], $to: String!) {
  match(id: $id) {
    analysis {
      tryMove(ply: $ply, from: $from, via: $via, to: $to) {
        verdict
        score
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TryMoveQuery, TryMoveQueryVariables>;
export const AnalyseMatchDocument = new TypedDocumentString(`
    mutation AnalyseMatch($id: ID!, $engine: String, $requestId: ID!) {
  analyseMatch(match: $id, engine: $engine, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<AnalyseMatchMutation, AnalyseMatchMutationVariables>;
export const RemoveAnalysisDocument = new TypedDocumentString(`
    mutation RemoveAnalysis($id: ID!, $requestId: ID!) {
  removeAnalysis(match: $id, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemoveAnalysisMutation, RemoveAnalysisMutationVariables>;
export const ArchiveDocument = new TypedDocumentString(`
    query Archive($player: String, $opponent: String, $event: String, $from: String, $to: String, $variant: Variant, $result: MatchResult, $after: String) {
  archive(
    player: $player
    opponent: $opponent
    event: $event
    from: $from
    to: $to
    variant: $variant
    result: $result
    first: 25
    after: $after
  ) {
    nodes {
      ...Archived
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Archived on Match {
  ...Pairing
  ...Occasion
  result
  ply
  rated
  imported
}
fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ArchiveQuery, ArchiveQueryVariables>;
export const ImportsDocument = new TypedDocumentString(`
    query Imports($after: String) {
  imports(first: 10, after: $after) {
    nodes {
      ...ImportCounts
      begunAt
      matches(first: 1) {
        nodes {
          ...Pairing
          ...Occasion
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}
fragment ImportCounts on Import {
  id
  stored
  undone
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ImportsQuery, ImportsQueryVariables>;
export const GamesOfImportDocument = new TypedDocumentString(`
    query GamesOfImport($id: ID!, $after: String) {
  import(id: $id) {
    matches(first: 25, after: $after) {
      nodes {
        ...Archived
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Archived on Match {
  ...Pairing
  ...Occasion
  result
  ply
  rated
  imported
}
fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<GamesOfImportQuery, GamesOfImportQueryVariables>;
export const EnginesDocument = new TypedDocumentString(`
    query Engines {
  server {
    engines
  }
}
    `) as unknown as TypedDocumentString<EnginesQuery, EnginesQueryVariables>;
export const LadderDocument = new TypedDocumentString(`
    query Ladder($variant: Variant!, $after: String) {
  ladder(variant: $variant, first: 100, after: $after) {
    nodes {
      person {
        id
        name
      }
      rating {
        value
        provisional
        games
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<LadderQuery, LadderQueryVariables>;
export const LaddersInUseDocument = new TypedDocumentString(`
    query LaddersInUse {
  HOUSE: ladder(variant: HOUSE, first: 20) {
    nodes {
      __typename
    }
  }
  ENGLISH: ladder(variant: ENGLISH, first: 20) {
    nodes {
      __typename
    }
  }
  BRAZILIAN: ladder(variant: BRAZILIAN, first: 20) {
    nodes {
      __typename
    }
  }
  RUSSIAN: ladder(variant: RUSSIAN, first: 20) {
    nodes {
      __typename
    }
  }
  INTERNATIONAL: ladder(variant: INTERNATIONAL, first: 20) {
    nodes {
      __typename
    }
  }
}
    `) as unknown as TypedDocumentString<LaddersInUseQuery, LaddersInUseQueryVariables>;
export const PersonRatingsDocument = new TypedDocumentString(`
    query PersonRatings($id: ID!) {
  person(id: $id) {
    ratings {
      variant
      value
      provisional
      games
      latest: history(last: 5) {
        at
        value
        match
        tournament
        round
      }
      history {
        at
        value
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PersonRatingsQuery, PersonRatingsQueryVariables>;
export const LobbyDocument = new TypedDocumentString(`
    subscription Lobby {
  lobby {
    challenges {
      ...Offered
    }
    ended {
      ...Offered
      ending
    }
    accepted {
      match
      side
      by {
        id
      }
      opponent {
        id
      }
    }
  }
}
    fragment Offered on Challenge {
  id
  by {
    id
    name
  }
  opponent {
    id
    name
  }
  rating {
    value
    provisional
  }
  variant
  rated
  side
  clock {
    initialSeconds
    incrementSeconds
  }
}`) as unknown as TypedDocumentString<LobbySubscription, LobbySubscriptionVariables>;
export const OpponentsDocument = new TypedDocumentString(`
    query Opponents($variant: Variant!, $person: ID!) {
  person(id: $person) {
    opponents {
      id
      name
    }
  }
  ladder(variant: $variant, first: 200) {
    nodes {
      person {
        id
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OpponentsQuery, OpponentsQueryVariables>;
export const ChallengeDocument = new TypedDocumentString(`
    mutation Challenge($variant: Variant!, $clock: ClockInput, $rated: Boolean!, $side: Side, $opponent: ID, $person: ID!, $requestId: ID!) {
  challenge(
    variant: $variant
    clock: $clock
    rated: $rated
    side: $side
    opponent: $opponent
    person: $person
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<ChallengeMutation, ChallengeMutationVariables>;
export const AcceptChallengeDocument = new TypedDocumentString(`
    mutation AcceptChallenge($id: ID!, $person: ID!, $requestId: ID!) {
  acceptChallenge(id: $id, person: $person, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<AcceptChallengeMutation, AcceptChallengeMutationVariables>;
export const CancelChallengeDocument = new TypedDocumentString(`
    mutation CancelChallenge($id: ID!, $person: ID, $requestId: ID!) {
  cancelChallenge(id: $id, person: $person, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<CancelChallengeMutation, CancelChallengeMutationVariables>;
export const MatchToResumeDocument = new TypedDocumentString(`
    query MatchToResume($id: ID!) {
  match(id: $id) {
    ...Pairing
    turn
  }
  playableSides(match: $id)
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}`) as unknown as TypedDocumentString<MatchToResumeQuery, MatchToResumeQueryVariables>;
export const TournamentToResumeDocument = new TypedDocumentString(`
    query TournamentToResume($id: ID!) {
  tournament(id: $id) {
    name
    finished
  }
}
    `) as unknown as TypedDocumentString<TournamentToResumeQuery, TournamentToResumeQueryVariables>;
export const FollowMatchDocument = new TypedDocumentString(`
    subscription FollowMatch($id: ID!) {
  match(id: $id) {
    ...LiveMatch
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}
fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}
fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Occasion on Match {
  playedOn
  tags {
    name
    value
  }
}
fragment LiveMatch on Match {
  ...Pairing
  ...Occasion
  version
  ply
  turn
  result
  ending
  engineFailure {
    side
    cause
  }
  fen
  rated
  imported
  entered
  forfeitsAt
  takebackOfferedBy
  declinedTakeback {
    side
    lapsed
    ply
  }
  rematchOfferedBy
  rematchDeclinedBy
  rematch
  ratingChanges {
    black {
      before
      after
    }
    white {
      before
      after
    }
  }
  pairing {
    tournament
    black
    white
  }
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  clock {
    blackMs
    whiteMs
    since
  }
  pieces {
    ...BoardPiece
  }
  legalPaths {
    ...BoardMove
  }
  moves {
    ...BoardMove
  }
}`) as unknown as TypedDocumentString<FollowMatchSubscription, FollowMatchSubscriptionVariables>;
export const PositionAtDocument = new TypedDocumentString(`
    query PositionAt($id: ID!, $ply: Int!) {
  match(id: $id) {
    positionAt(ply: $ply) {
      fen
      pieces {
        ...BoardPiece
      }
    }
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}`) as unknown as TypedDocumentString<PositionAtQuery, PositionAtQueryVariables>;
export const PlayableSidesDocument = new TypedDocumentString(`
    query PlayableSides($match: ID!) {
  playableSides(match: $match)
}
    `) as unknown as TypedDocumentString<PlayableSidesQuery, PlayableSidesQueryVariables>;
export const MatchTurnDocument = new TypedDocumentString(`
    query MatchTurn($id: ID!) {
  match(id: $id) {
    turn
  }
}
    `) as unknown as TypedDocumentString<MatchTurnQuery, MatchTurnQueryVariables>;
export const MatchesInPlayDocument = new TypedDocumentString(`
    query MatchesInPlay($first: Int!) {
  matches(status: PLAYING, first: $first) {
    pageInfo {
      hasNextPage
    }
    nodes {
      ...Pairing
    }
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}`) as unknown as TypedDocumentString<MatchesInPlayQuery, MatchesInPlayQueryVariables>;
export const PersonMatchesDocument = new TypedDocumentString(`
    query PersonMatches($id: ID!, $after: String) {
  person(id: $id) {
    matches(first: 10, after: $after) {
      nodes {
        ...Pairing
        createdAt
        rated
        result
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PersonMatchesQuery, PersonMatchesQueryVariables>;
export const GiveSideDocument = new TypedDocumentString(`
    mutation GiveSide($match: ID!, $side: Side!, $person: ID, $requestId: ID!) {
  giveSide(match: $match, side: $side, person: $person, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<GiveSideMutation, GiveSideMutationVariables>;
export const EndWithNoResultDocument = new TypedDocumentString(`
    mutation EndWithNoResult($match: ID!, $requestId: ID!) {
  adjudicate(match: $match, result: NO_RESULT, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<EndWithNoResultMutation, EndWithNoResultMutationVariables>;
export const CreateMatchDocument = new TypedDocumentString(`
    mutation CreateMatch($variant: Variant!, $fen: String, $black: PlayerInput, $white: PlayerInput, $clock: ClockInput, $requestId: ID!) {
  createMatch(
    variant: $variant
    fen: $fen
    black: $black
    white: $white
    clock: $clock
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateMatchMutation, CreateMatchMutationVariables>;
export const PlayMoveDocument = new TypedDocumentString(`
    mutation PlayMove($match: ID!, $side: Side!, $from: String!, $via: [String!], $to: String!, $ifPly: Int!, $requestId: ID!) {
  move(
    match: $match
    side: $side
    from: $from
    via: $via
    to: $to
    ifPly: $ifPly
    requestId: $requestId
  ) {
    match {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<PlayMoveMutation, PlayMoveMutationVariables>;
export const OwnMatchesDocument = new TypedDocumentString(`
    query OwnMatches($person: ID!) {
  now
  person(id: $person) {
    id
    formerIds
    matchesInPlay {
      ...Pairing
      ply
      createdAt
      rated
      pairing {
        tournament
      }
      clock {
        since
      }
    }
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}`) as unknown as TypedDocumentString<OwnMatchesQuery, OwnMatchesQueryVariables>;
export const MatchPdnDocument = new TypedDocumentString(`
    query MatchPdn($id: ID!) {
  match(id: $id) {
    ...Pairing
    pdn
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}`) as unknown as TypedDocumentString<MatchPdnQuery, MatchPdnQueryVariables>;
export const ImportPdnDocument = new TypedDocumentString(`
    mutation ImportPdn($pdn: String!, $variant: Variant, $import: ID, $requestId: ID!) {
  importPdn(pdn: $pdn, variant: $variant, import: $import, requestId: $requestId) {
    import
    matches {
      ...Pairing
    }
    skipped
    sampleName
    problems {
      game
      line
      reason
      details
    }
    assumptions {
      games
      reason
      details
    }
  }
}
    fragment Pairing on Match {
  id
  variant
  black {
    name
    person
    bot
    engine
  }
  white {
    name
    person
    bot
    engine
  }
}`) as unknown as TypedDocumentString<ImportPdnMutation, ImportPdnMutationVariables>;
export const CountsOfImportDocument = new TypedDocumentString(`
    query CountsOfImport($id: ID!) {
  import(id: $id) {
    ...ImportCounts
  }
}
    fragment ImportCounts on Import {
  id
  stored
  undone
}`) as unknown as TypedDocumentString<CountsOfImportQuery, CountsOfImportQueryVariables>;
export const UndoImportDocument = new TypedDocumentString(`
    mutation UndoImport($id: ID!, $requestId: ID!) {
  undoImport(import: $id, requestId: $requestId) {
    ...ImportCounts
  }
}
    fragment ImportCounts on Import {
  id
  stored
  undone
}`) as unknown as TypedDocumentString<UndoImportMutation, UndoImportMutationVariables>;
export const RestoreImportDocument = new TypedDocumentString(`
    mutation RestoreImport($id: ID!, $requestId: ID!) {
  restoreImport(import: $id, requestId: $requestId) {
    ...ImportCounts
  }
}
    fragment ImportCounts on Import {
  id
  stored
  undone
}`) as unknown as TypedDocumentString<RestoreImportMutation, RestoreImportMutationVariables>;
export const RemoveImportedMatchDocument = new TypedDocumentString(`
    mutation RemoveImportedMatch($id: ID!, $requestId: ID!) {
  removeImportedMatches(matches: [$id], requestId: $requestId)
}
    `) as unknown as TypedDocumentString<RemoveImportedMatchMutation, RemoveImportedMatchMutationVariables>;
export const RestoreImportedMatchDocument = new TypedDocumentString(`
    mutation RestoreImportedMatch($id: ID!, $requestId: ID!) {
  restoreImportedMatches(matches: [$id], requestId: $requestId)
}
    `) as unknown as TypedDocumentString<RestoreImportedMatchMutation, RestoreImportedMatchMutationVariables>;
export const StudyPositionDocument = new TypedDocumentString(`
    query StudyPosition($variant: Variant!, $fen: String) {
  position(variant: $variant, fen: $fen) {
    ...Diagram
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}
fragment Diagram on Position {
  turn
  pieces {
    ...BoardPiece
  }
}`) as unknown as TypedDocumentString<StudyPositionQuery, StudyPositionQueryVariables>;
export const CheckMoveDocument = new TypedDocumentString(`
    query CheckMove($variant: Variant!, $fen: String!, $from: String!, $via: [String!], $to: String!) {
  position(variant: $variant, fen: $fen) {
    after(from: $from, via: $via, to: $to) {
      turn
    }
  }
}
    `) as unknown as TypedDocumentString<CheckMoveQuery, CheckMoveQueryVariables>;
export const StudyHintDocument = new TypedDocumentString(`
    query StudyHint($variant: Variant!, $fen: String!, $level: Int!) {
  position(variant: $variant, fen: $fen) {
    bestMove(level: $level) {
      ...BoardMove
    }
  }
}
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`) as unknown as TypedDocumentString<StudyHintQuery, StudyHintQueryVariables>;
export const MayAskComputerDocument = new TypedDocumentString(`
    query MayAskComputer {
  mayAskComputer
}
    `) as unknown as TypedDocumentString<MayAskComputerQuery, MayAskComputerQueryVariables>;
export const StudyScoreDocument = new TypedDocumentString(`
    query StudyScore($variant: Variant!, $fen: String!, $level: Int!) {
  position(variant: $variant, fen: $fen) {
    evaluation(level: $level) {
      score
      endsIn
      depth
      line {
        ...BoardMove
      }
    }
  }
}
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`) as unknown as TypedDocumentString<StudyScoreQuery, StudyScoreQueryVariables>;
export const CreateTournamentDocument = new TypedDocumentString(`
    mutation CreateTournament($id: ID!, $name: String!, $system: TournamentSystem!, $variant: Variant!, $entrants: [EntrantInput!]!, $rounds: Int, $clock: ClockInput, $rated: Boolean!, $overTheBoard: Boolean!, $tieBreaks: [TieBreak!], $waitSeconds: Int, $correctionSeconds: Int, $dropEarlyLeavers: Boolean, $requestId: ID!) {
  createTournament(
    id: $id
    name: $name
    system: $system
    variant: $variant
    entrants: $entrants
    rounds: $rounds
    clock: $clock
    rated: $rated
    overTheBoard: $overTheBoard
    tieBreaks: $tieBreaks
    waitSeconds: $waitSeconds
    correctionSeconds: $correctionSeconds
    dropEarlyLeavers: $dropEarlyLeavers
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateTournamentMutation, CreateTournamentMutationVariables>;
export const UpdateTournamentDocument = new TypedDocumentString(`
    mutation UpdateTournament($tournament: ID!, $name: String, $rounds: Int, $clock: ClockInput, $tieBreaks: [TieBreak!], $waitSeconds: Int, $correctionSeconds: Int, $dropEarlyLeavers: Boolean, $requestId: ID!) {
  updateTournament(
    tournament: $tournament
    name: $name
    rounds: $rounds
    clock: $clock
    tieBreaks: $tieBreaks
    waitSeconds: $waitSeconds
    correctionSeconds: $correctionSeconds
    dropEarlyLeavers: $dropEarlyLeavers
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateTournamentMutation, UpdateTournamentMutationVariables>;
export const DeleteTournamentDocument = new TypedDocumentString(`
    mutation DeleteTournament($tournament: ID!, $requestId: ID!) {
  deleteTournament(tournament: $tournament, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<DeleteTournamentMutation, DeleteTournamentMutationVariables>;
export const RestoreTournamentDocument = new TypedDocumentString(`
    mutation RestoreTournament($tournament: ID!, $requestId: ID!) {
  restoreTournament(tournament: $tournament, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreTournamentMutation, RestoreTournamentMutationVariables>;
export const AddEntrantDocument = new TypedDocumentString(`
    mutation AddEntrant($tournament: ID!, $entrant: EntrantInput!, $requestId: ID!) {
  addEntrant(tournament: $tournament, entrant: $entrant, requestId: $requestId) {
    entrants {
      number
      name
    }
  }
}
    `) as unknown as TypedDocumentString<AddEntrantMutation, AddEntrantMutationVariables>;
export const UpdateEntrantDocument = new TypedDocumentString(`
    mutation UpdateEntrant($tournament: ID!, $entrant: Int!, $name: String, $rating: Int, $person: ID, $requestId: ID!) {
  updateEntrant(
    tournament: $tournament
    entrant: $entrant
    name: $name
    rating: $rating
    person: $person
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateEntrantMutation, UpdateEntrantMutationVariables>;
export const RemoveEntrantDocument = new TypedDocumentString(`
    mutation RemoveEntrant($tournament: ID!, $entrant: Int!, $requestId: ID!) {
  removeEntrant(tournament: $tournament, entrant: $entrant, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemoveEntrantMutation, RemoveEntrantMutationVariables>;
export const RestoreEntrantDocument = new TypedDocumentString(`
    mutation RestoreEntrant($tournament: ID!, $entrant: Int!, $requestId: ID!) {
  restoreEntrant(
    tournament: $tournament
    entrant: $entrant
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreEntrantMutation, RestoreEntrantMutationVariables>;
export const WithdrawEntrantDocument = new TypedDocumentString(`
    mutation WithdrawEntrant($tournament: ID!, $entrant: Int!, $requestId: ID!) {
  withdrawEntrant(
    tournament: $tournament
    entrant: $entrant
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<WithdrawEntrantMutation, WithdrawEntrantMutationVariables>;
export const ReadmitEntrantDocument = new TypedDocumentString(`
    mutation ReadmitEntrant($tournament: ID!, $entrant: Int!, $replay: Boolean, $requestId: ID!) {
  readmitEntrant(
    tournament: $tournament
    entrant: $entrant
    replay: $replay
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<ReadmitEntrantMutation, ReadmitEntrantMutationVariables>;
export const SitOutDocument = new TypedDocumentString(`
    mutation SitOut($tournament: ID!, $entrant: Int!, $round: Int!, $out: Boolean!, $points: Int!, $requestId: ID!) {
  sitOut(
    tournament: $tournament
    entrant: $entrant
    round: $round
    out: $out
    points: $points
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SitOutMutation, SitOutMutationVariables>;
export const PairRoundDocument = new TypedDocumentString(`
    mutation PairRound($tournament: ID!, $round: Int!, $boards: [BoardInput!], $requestId: ID!) {
  pairRound(
    tournament: $tournament
    round: $round
    boards: $boards
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<PairRoundMutation, PairRoundMutationVariables>;
export const StartRoundDocument = new TypedDocumentString(`
    mutation StartRound($tournament: ID!, $round: Int!, $requestId: ID!) {
  startRound(tournament: $tournament, round: $round, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartRoundMutation, StartRoundMutationVariables>;
export const TakeBackRoundDocument = new TypedDocumentString(`
    mutation TakeBackRound($tournament: ID!, $round: Int!, $requestId: ID!) {
  takeBackRound(tournament: $tournament, round: $round, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<TakeBackRoundMutation, TakeBackRoundMutationVariables>;
export const SetBoardResultDocument = new TypedDocumentString(`
    mutation SetBoardResult($tournament: ID!, $round: Int!, $board: Int!, $result: BoardResult!, $ifWhite: Int!, $ifBlack: Int!, $requestId: ID!) {
  setBoardResult(
    tournament: $tournament
    round: $round
    board: $board
    result: $result
    ifWhite: $ifWhite
    ifBlack: $ifBlack
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetBoardResultMutation, SetBoardResultMutationVariables>;
export const ClearBoardResultDocument = new TypedDocumentString(`
    mutation ClearBoardResult($tournament: ID!, $round: Int!, $board: Int!, $ifWhite: Int!, $ifBlack: Int!, $requestId: ID!) {
  clearBoardResult(
    tournament: $tournament
    round: $round
    board: $board
    ifWhite: $ifWhite
    ifBlack: $ifBlack
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<ClearBoardResultMutation, ClearBoardResultMutationVariables>;
export const OpenBoardDocument = new TypedDocumentString(`
    mutation OpenBoard($match: ID!, $side: Side!, $requestId: ID!) {
  openBoard(match: $match, side: $side, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<OpenBoardMutation, OpenBoardMutationVariables>;
export const RateRoundDocument = new TypedDocumentString(`
    mutation RateRound($tournament: ID!, $round: Int!, $requestId: ID!) {
  rateRound(tournament: $tournament, round: $round, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RateRoundMutation, RateRoundMutationVariables>;
export const FollowTournamentDocument = new TypedDocumentString(`
    subscription FollowTournament($id: ID!, $cross: Boolean!, $round: Int!) {
  tournament(id: $id) {
    ...Running
    asked: round(number: $round) {
      ...PairedRound
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Entered on Entrant {
  ...Called
  rating
  withdrawn
  sitsOut
  halfPointByes
}
fragment PairedRound on TournamentRound {
  number
  finished
  awaitsStart
  ratesAt
  ratedAt
  bye {
    ...Called
  }
  boards {
    number
    result
    ruled
    playedResult
    matchId
    enteredByOrganiser
    ratedResult
    ratingChanges {
      white {
        before
        after
      }
      black {
        before
        after
      }
    }
    white {
      ...Called
    }
    black {
      ...Called
    }
  }
}
fragment Running on Tournament {
  id
  name
  system
  variant
  rated
  overTheBoard
  waitSeconds
  correctionSeconds
  tieBreaks
  dropEarlyLeavers
  finished
  roundCount
  linksSince
  removedEntrants {
    number
    name
  }
  clock {
    initialSeconds
    incrementSeconds
  }
  latest: round {
    ...PairedRound
  }
  standings {
    place
    points
    tieBreaks
    entrant {
      ...Entered
    }
    rounds @include(if: $cross) {
      kind
      points
      opponent
      side
      annulled
    }
  }
}`) as unknown as TypedDocumentString<FollowTournamentSubscription, FollowTournamentSubscriptionVariables>;
export const FollowBoardsDocument = new TypedDocumentString(`
    subscription FollowBoards($id: ID!) {
  tournament(id: $id) {
    overTheBoard
    round {
      number
      boards {
        number
        result
        matchId
        white {
          number
          linksSince
        }
        black {
          number
          linksSince
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FollowBoardsSubscription, FollowBoardsSubscriptionVariables>;
export const FollowPairingDocument = new TypedDocumentString(`
    subscription FollowPairing($id: ID!) {
  match(id: $id) {
    createdAt
    pairing {
      deleted
    }
  }
}
    `) as unknown as TypedDocumentString<FollowPairingSubscription, FollowPairingSubscriptionVariables>;
export const ChangesIfUpdatedDocument = new TypedDocumentString(`
    query ChangesIfUpdated($tournament: ID!, $tieBreaks: [TieBreak!], $dropEarlyLeavers: Boolean) {
  tournament(id: $tournament) {
    changes: changesIfUpdated(
      tieBreaks: $tieBreaks
      dropEarlyLeavers: $dropEarlyLeavers
    ) {
      ...Moved
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Moved on EntrantChange {
  entrant {
    ...Called
  }
  placeBefore
  place
  pointsBefore
  points
}`) as unknown as TypedDocumentString<ChangesIfUpdatedQuery, ChangesIfUpdatedQueryVariables>;
export const ChangesIfRuledDocument = new TypedDocumentString(`
    query ChangesIfRuled($tournament: ID!, $round: Int!, $board: Int!, $result: BoardResult) {
  tournament(id: $tournament) {
    changes: changesIfRuled(round: $round, board: $board, result: $result) {
      ...Moved
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Moved on EntrantChange {
  entrant {
    ...Called
  }
  placeBefore
  place
  pointsBefore
  points
}`) as unknown as TypedDocumentString<ChangesIfRuledQuery, ChangesIfRuledQueryVariables>;
export const ChangesIfWithdrawnDocument = new TypedDocumentString(`
    query ChangesIfWithdrawn($tournament: ID!, $entrant: Int!) {
  tournament(id: $tournament) {
    changes: changesIfWithdrawn(entrant: $entrant) {
      ...Moved
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Moved on EntrantChange {
  entrant {
    ...Called
  }
  placeBefore
  place
  pointsBefore
  points
}`) as unknown as TypedDocumentString<ChangesIfWithdrawnQuery, ChangesIfWithdrawnQueryVariables>;
export const ChangesIfSatOutDocument = new TypedDocumentString(`
    query ChangesIfSatOut($tournament: ID!, $entrant: Int!, $round: Int!, $points: Int!) {
  tournament(id: $tournament) {
    changes: changesIfSatOut(entrant: $entrant, round: $round, points: $points) {
      ...Moved
    }
  }
}
    fragment Called on Entrant {
  number
  name
  hasNamesake
  person
  bot
  engine
  linksSince
}
fragment Moved on EntrantChange {
  entrant {
    ...Called
  }
  placeBefore
  place
  pointsBefore
  points
}`) as unknown as TypedDocumentString<ChangesIfSatOutQuery, ChangesIfSatOutQueryVariables>;
export const WatchBoardDocument = new TypedDocumentString(`
    subscription WatchBoard($id: ID!) {
  match(id: $id) {
    turn
    clock {
      blackMs
      whiteMs
      since
    }
    pieces {
      ...BoardPiece
    }
  }
}
    fragment BoardPiece on Piece {
  square
  side
  king
}`) as unknown as TypedDocumentString<WatchBoardSubscription, WatchBoardSubscriptionVariables>;
export const TournamentsDocument = new TypedDocumentString(`
    query Tournaments($after: String) {
  tournaments(first: 20, after: $after) {
    nodes {
      ...Listed
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Listed on Tournament {
  id
  name
  system
  variant
  finished
  roundCount
  entrantCount
  round {
    number
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TournamentsQuery, TournamentsQueryVariables>;
export const PersonTournamentsDocument = new TypedDocumentString(`
    query PersonTournaments($id: ID!, $after: String) {
  person(id: $id) {
    tournaments(first: 5, after: $after) {
      nodes {
        ...Listed
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Listed on Tournament {
  id
  name
  system
  variant
  finished
  roundCount
  entrantCount
  round {
    number
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PersonTournamentsQuery, PersonTournamentsQueryVariables>;
export const ReadScoresheetDocument = new TypedDocumentString(`
    query ReadScoresheet($tournament: ID!, $round: Int!, $board: Int!, $moves: String!) {
  tournament(id: $tournament) {
    scoresheet(round: $round, board: $board, moves: $moves) {
      whole
      moves {
        ...BoardMove
      }
      problem {
        code
        details
      }
    }
  }
}
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`) as unknown as TypedDocumentString<ReadScoresheetQuery, ReadScoresheetQueryVariables>;
export const EnteredMovesDocument = new TypedDocumentString(`
    query EnteredMoves($match: ID!) {
  match(id: $match) {
    moves {
      ...BoardMove
    }
  }
}
    fragment BoardMove on Move {
  side
  from
  via
  to
  captured
  crowned
  notation
}`) as unknown as TypedDocumentString<EnteredMovesQuery, EnteredMovesQueryVariables>;
export const EnterMovesDocument = new TypedDocumentString(`
    mutation EnterMoves($tournament: ID!, $round: Int!, $board: Int!, $ifWhite: Int!, $ifBlack: Int!, $moves: String!, $requestId: ID!) {
  enterMoves(
    tournament: $tournament
    round: $round
    board: $board
    ifWhite: $ifWhite
    ifBlack: $ifBlack
    moves: $moves
    requestId: $requestId
  ) {
    round(number: $round) {
      boards {
        matchId
      }
    }
  }
}
    `) as unknown as TypedDocumentString<EnterMovesMutation, EnterMovesMutationVariables>;
export const RemoveMovesDocument = new TypedDocumentString(`
    mutation RemoveMoves($tournament: ID!, $round: Int!, $board: Int!, $ifWhite: Int!, $ifBlack: Int!, $ifMatch: ID!, $requestId: ID!) {
  removeMoves(
    tournament: $tournament
    round: $round
    board: $board
    ifWhite: $ifWhite
    ifBlack: $ifBlack
    ifMatch: $ifMatch
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemoveMovesMutation, RemoveMovesMutationVariables>;
export const ArenaChangesDocument = new TypedDocumentString(`
    subscription ArenaChanges($id: ID!, $resume: String) {
  arenaChanges(id: $id, resume: $resume) {
    version
    cursor
    whole {
      ...WholeArena
    }
    brief {
      at
      moves {
        who
        x
        y
        metres
        ago
      }
      hits {
        version
        by
        target
        amount
        health
        dealt
        ready
      }
      characters {
        ...ArenaCharacter
      }
      things {
        ...ArenaTarget
      }
    }
    removed
    kills {
      ...ArenaKill
    }
  }
}
    fragment ArenaTarget on Target {
  id
  name
  health
  maxHealth
  position {
    x
    y
  }
}
fragment ArenaCharacter on Character {
  ...ArenaTarget
  level
  fighter
  range
  kills
  deaths
  damageDealt
  readyAt
  respawnAt
  stride {
    metres
    at
  }
  guilds {
    name
  }
  invitations {
    guild
    by
  }
}
fragment ArenaKill on Kill {
  version
  killer {
    id
    name
  }
  victim {
    id
    name
  }
}
fragment WholeArena on Arena {
  version
  round
  rules {
    mostDamage
    mostHealing
    cooldownMs
    speed
    radius
    respawnSeconds
  }
  characters {
    ...ArenaCharacter
  }
  things {
    ...ArenaTarget
  }
  latestKills {
    ...ArenaKill
  }
}`) as unknown as TypedDocumentString<ArenaChangesSubscription, ArenaChangesSubscriptionVariables>;
export const ArenaEventsDocument = new TypedDocumentString(`
    subscription ArenaEvents($id: ID!, $after: Int!) {
  events(game: RPG, id: $id, after: $after) {
    version
    at
    type
    data
  }
}
    `) as unknown as TypedDocumentString<ArenaEventsSubscription, ArenaEventsSubscriptionVariables>;
export const ArenaEventDocument = new TypedDocumentString(`
    query ArenaEvent($id: ID!, $after: Int!) {
  events(game: RPG, id: $id, after: $after, first: 1) {
    data
  }
}
    `) as unknown as TypedDocumentString<ArenaEventQuery, ArenaEventQueryVariables>;
export const ArenasDocument = new TypedDocumentString(`
    query Arenas($first: Int!, $after: String) {
  arenas(first: $first, after: $after) {
    nodes {
      id
      standings {
        character {
          name
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ArenasQuery, ArenasQueryVariables>;
export const OwnCharacterDocument = new TypedDocumentString(`
    query OwnCharacter($arena: ID!, $id: ID!) {
  arena(id: $arena) {
    character(id: $id) {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<OwnCharacterQuery, OwnCharacterQueryVariables>;
export const EntryCodesDocument = new TypedDocumentString(`
    query EntryCodes {
  grants(kind: ENTRY, first: 200) {
    nodes {
      id
      place
      shared
      cap
    }
  }
}
    `) as unknown as TypedDocumentString<EntryCodesQuery, EntryCodesQueryVariables>;
export const ArenaNamesDocument = new TypedDocumentString(`
    query ArenaNames($id: ID!) {
  arena(id: $id) {
    characters {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<ArenaNamesQuery, ArenaNamesQueryVariables>;
export const ArenaRestorableDocument = new TypedDocumentString(`
    query ArenaRestorable($id: ID!) {
  arenaRestorable(id: $id) {
    round
    cleared {
      name
    }
    removed {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<ArenaRestorableQuery, ArenaRestorableQueryVariables>;
export const CreateCharacterDocument = new TypedDocumentString(`
    mutation CreateCharacter($arena: ID!, $name: String!, $fighter: Fighter!, $level: Int!, $position: PointInput, $requestId: ID) {
  createCharacter(
    arena: $arena
    name: $name
    fighter: $fighter
    level: $level
    position: $position
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateCharacterMutation, CreateCharacterMutationVariables>;
export const CreateThingDocument = new TypedDocumentString(`
    mutation CreateThing($arena: ID!, $name: String!, $health: Int!, $position: PointInput, $requestId: ID) {
  createThing(
    arena: $arena
    name: $name
    health: $health
    position: $position
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateThingMutation, CreateThingMutationVariables>;
export const MoveCharacterDocument = new TypedDocumentString(`
    mutation MoveCharacter($arena: ID!, $actor: ID!, $to: PointInput!, $requestId: ID) {
  moveCharacter(arena: $arena, character: $actor, to: $to, requestId: $requestId) {
    arena {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<MoveCharacterMutation, MoveCharacterMutationVariables>;
export const AttackDocument = new TypedDocumentString(`
    mutation Attack($arena: ID!, $actor: ID!, $target: ID!, $amount: Int!, $requestId: ID) {
  attack(
    arena: $arena
    attacker: $actor
    target: $target
    damage: $amount
    requestId: $requestId
  ) {
    arena {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<AttackMutation, AttackMutationVariables>;
export const HealDocument = new TypedDocumentString(`
    mutation Heal($arena: ID!, $actor: ID!, $target: ID!, $amount: Int!, $requestId: ID) {
  heal(
    arena: $arena
    healer: $actor
    target: $target
    amount: $amount
    requestId: $requestId
  ) {
    healed
    arena {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<HealMutation, HealMutationVariables>;
export const JoinGuildDocument = new TypedDocumentString(`
    mutation JoinGuild($arena: ID!, $actor: ID!, $guild: String!, $requestId: ID) {
  joinGuild(
    arena: $arena
    character: $actor
    guild: $guild
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<JoinGuildMutation, JoinGuildMutationVariables>;
export const LeaveGuildDocument = new TypedDocumentString(`
    mutation LeaveGuild($arena: ID!, $actor: ID!, $guild: String!, $requestId: ID) {
  leaveGuild(
    arena: $arena
    character: $actor
    guild: $guild
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<LeaveGuildMutation, LeaveGuildMutationVariables>;
export const LevelUpDocument = new TypedDocumentString(`
    mutation LevelUp($arena: ID!, $actor: ID!, $requestId: ID) {
  levelUp(arena: $arena, character: $actor, requestId: $requestId) {
    level
  }
}
    `) as unknown as TypedDocumentString<LevelUpMutation, LevelUpMutationVariables>;
export const RemoveFromArenaDocument = new TypedDocumentString(`
    mutation RemoveFromArena($arena: ID!, $actor: ID!, $requestId: ID) {
  removeFromArena(arena: $arena, id: $actor, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<RemoveFromArenaMutation, RemoveFromArenaMutationVariables>;
export const RespawnDocument = new TypedDocumentString(`
    mutation Respawn($arena: ID!, $actor: ID!, $requestId: ID) {
  respawn(arena: $arena, character: $actor, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RespawnMutation, RespawnMutationVariables>;
export const InviteToGuildDocument = new TypedDocumentString(`
    mutation InviteToGuild($arena: ID!, $actor: ID!, $guild: String!, $invitee: ID!, $requestId: ID) {
  inviteToGuild(
    arena: $arena
    character: $actor
    guild: $guild
    invitee: $invitee
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<InviteToGuildMutation, InviteToGuildMutationVariables>;
export const DeclineInvitationDocument = new TypedDocumentString(`
    mutation DeclineInvitation($arena: ID!, $actor: ID!, $guild: String!, $requestId: ID) {
  declineInvitation(
    arena: $arena
    character: $actor
    guild: $guild
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeclineInvitationMutation, DeclineInvitationMutationVariables>;
export const SetArenaRulesDocument = new TypedDocumentString(`
    mutation SetArenaRules($arena: ID!, $rules: ArenaRulesInput, $ifRules: ArenaRulesInput, $requestId: ID) {
  setArenaRules(
    arena: $arena
    rules: $rules
    ifRules: $ifRules
    requestId: $requestId
  ) {
    version
  }
}
    `) as unknown as TypedDocumentString<SetArenaRulesMutation, SetArenaRulesMutationVariables>;
export const NewArenaRoundDocument = new TypedDocumentString(`
    mutation NewArenaRound($arena: ID!, $ifRound: Int!, $requestId: ID) {
  newArenaRound(arena: $arena, ifRound: $ifRound, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<NewArenaRoundMutation, NewArenaRoundMutationVariables>;
export const LevelDownDocument = new TypedDocumentString(`
    mutation LevelDown($arena: ID!, $actor: ID!, $requestId: ID) {
  levelDown(arena: $arena, character: $actor, requestId: $requestId) {
    level
  }
}
    `) as unknown as TypedDocumentString<LevelDownMutation, LevelDownMutationVariables>;
export const RenameInArenaDocument = new TypedDocumentString(`
    mutation RenameInArena($arena: ID!, $actor: ID!, $name: String!, $requestId: ID) {
  renameInArena(arena: $arena, id: $actor, name: $name, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<RenameInArenaMutation, RenameInArenaMutationVariables>;
export const WithdrawInvitationDocument = new TypedDocumentString(`
    mutation WithdrawInvitation($arena: ID!, $actor: ID!, $guild: String!, $invitee: ID!, $requestId: ID) {
  withdrawInvitation(
    arena: $arena
    character: $actor
    guild: $guild
    invitee: $invitee
    requestId: $requestId
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<WithdrawInvitationMutation, WithdrawInvitationMutationVariables>;
export const LeaveArenaDocument = new TypedDocumentString(`
    mutation LeaveArena($arena: ID!, $actor: ID!, $requestId: ID) {
  leaveArena(arena: $arena, character: $actor, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<LeaveArenaMutation, LeaveArenaMutationVariables>;
export const RestoreToArenaDocument = new TypedDocumentString(`
    mutation RestoreToArena($arena: ID!, $id: ID!, $requestId: ID) {
  restoreToArena(arena: $arena, id: $id, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<RestoreToArenaMutation, RestoreToArenaMutationVariables>;
export const ClearArenaDocument = new TypedDocumentString(`
    mutation ClearArena($arena: ID!, $requestId: ID) {
  clearArena(arena: $arena, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<ClearArenaMutation, ClearArenaMutationVariables>;
export const RestoreArenaDocument = new TypedDocumentString(`
    mutation RestoreArena($arena: ID!, $requestId: ID) {
  restoreArena(arena: $arena, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<RestoreArenaMutation, RestoreArenaMutationVariables>;
export const TakeBackArenaRoundDocument = new TypedDocumentString(`
    mutation TakeBackArenaRound($arena: ID!, $ifRound: Int!, $requestId: ID) {
  takeBackArenaRound(arena: $arena, ifRound: $ifRound, requestId: $requestId) {
    round
  }
}
    `) as unknown as TypedDocumentString<TakeBackArenaRoundMutation, TakeBackArenaRoundMutationVariables>;
export const GrantArenaTvDocument = new TypedDocumentString(`
    mutation GrantArenaTv($arena: ID!, $page: String!, $label: String!, $requestId: ID) {
  grantScreen(
    game: RPG
    id: $arena
    page: $page
    label: $label
    share: AGAIN
    requestId: $requestId
  ) {
    token
  }
}
    `) as unknown as TypedDocumentString<GrantArenaTvMutation, GrantArenaTvMutationVariables>;
export const GrantEntryDocument = new TypedDocumentString(`
    mutation GrantEntry($arena: ID!, $cap: Int, $expiresInSeconds: Int! = 43200, $label: String!, $share: LinkSharing!, $requestId: ID) {
  grantEntry(
    arena: $arena
    cap: $cap
    expiresInSeconds: $expiresInSeconds
    label: $label
    share: $share
    requestId: $requestId
  ) {
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantEntryMutation, GrantEntryMutationVariables>;
export const EnterArenaDocument = new TypedDocumentString(`
    mutation EnterArena($arena: ID!, $name: String!, $fighter: Fighter!, $requestId: ID!) {
  enterArena(arena: $arena, name: $name, fighter: $fighter, requestId: $requestId) {
    character {
      id
    }
    grant {
      token
    }
  }
}
    `) as unknown as TypedDocumentString<EnterArenaMutation, EnterArenaMutationVariables>;
export const InspectedRulesDocument = new TypedDocumentString(`
    query InspectedRules($game: String!) {
  inspectGame(game: $game) {
    hasTable
    hasBot
    commands {
      name
      schema
    }
  }
}
    `) as unknown as TypedDocumentString<InspectedRulesQuery, InspectedRulesQueryVariables>;
export const InspectedGamesDocument = new TypedDocumentString(`
    query InspectedGames($game: String!, $after: String, $byId: Boolean!) {
  inspectGame(game: $game) {
    games(first: 20, after: $after, byId: $byId) {
      nodes {
        id
        version
        at
        status
        unlisted
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<InspectedGamesQuery, InspectedGamesQueryVariables>;
export const InspectedGameDocument = new TypedDocumentString(`
    query InspectedGame($game: String!, $id: ID!, $version: Int) {
  inspectGame(game: $game) {
    game(id: $id, version: $version) {
      id
      newest
      version
      stop {
        version
        why
      }
      state
      seats
      views {
        seat
        view
        fault
      }
      status
      sitters {
        seat
        name
        bot
        left
      }
      places
      fault
    }
  }
}
    `) as unknown as TypedDocumentString<InspectedGameQuery, InspectedGameQueryVariables>;
export const InspectedEventsDocument = new TypedDocumentString(`
    query InspectedEvents($game: String!, $id: ID!, $after: Int!, $first: Int!) {
  inspectGame(game: $game) {
    events(id: $id, after: $after, first: $first) {
      version
      at
      type
      data
      cause
      timer
      requestId
    }
  }
}
    `) as unknown as TypedDocumentString<InspectedEventsQuery, InspectedEventsQueryVariables>;
export const InspectedVersionDocument = new TypedDocumentString(`
    subscription InspectedVersion($game: String!, $id: ID!) {
  inspectedVersion(game: $game, id: $id)
}
    `) as unknown as TypedDocumentString<InspectedVersionSubscription, InspectedVersionSubscriptionVariables>;
export const PersonTablesDocument = new TypedDocumentString(`
    query PersonTables($id: ID!, $after: String) {
  person(id: $id) {
    gameRatings {
      game
      value
      provisional
      games
      history {
        at
        value
      }
    }
    tables(first: 10, after: $after) {
      nodes {
        game
        id
        status
        createdAt
        seat
        page
        ratingChange {
          before
          after
        }
        players {
          seat
          name
          left
          place
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PersonTablesQuery, PersonTablesQueryVariables>;
export const PeopleDocument = new TypedDocumentString(`
    query People($search: String!, $first: Int!, $after: String) {
  people(search: $search, first: $first, after: $after) {
    nodes {
      ...Someone
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PeopleQuery, PeopleQueryVariables>;
export const PeopleOfferedDocument = new TypedDocumentString(`
    query PeopleOffered($search: String!, $first: Int!) {
  peopleLike(name: $search) {
    ...Someone
  }
  people(search: $search, first: $first) {
    nodes {
      ...Someone
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}`) as unknown as TypedDocumentString<PeopleOfferedQuery, PeopleOfferedQueryVariables>;
export const PeopleLikeDocument = new TypedDocumentString(`
    query PeopleLike($name: String!) {
  peopleLike(name: $name) {
    ...Someone
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}`) as unknown as TypedDocumentString<PeopleLikeQuery, PeopleLikeQueryVariables>;
export const RemovedPeopleDocument = new TypedDocumentString(`
    query RemovedPeople($after: String) {
  removedPeople(first: 20, after: $after) {
    nodes {
      ...Someone
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<RemovedPeopleQuery, RemovedPeopleQueryVariables>;
export const PersonPlayedDocument = new TypedDocumentString(`
    query PersonPlayed($id: ID!) {
  person(id: $id) {
    ...Someone
    latest {
      what
      text
      at
    }
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}`) as unknown as TypedDocumentString<PersonPlayedQuery, PersonPlayedQueryVariables>;
export const PersonChangesDocument = new TypedDocumentString(`
    query PersonChanges($id: ID!) {
  person(id: $id) {
    gifts {
      id
      games
      givenAt
    }
    merged {
      id
      name
      note
      mergedAt
    }
  }
}
    `) as unknown as TypedDocumentString<PersonChangesQuery, PersonChangesQueryVariables>;
export const PersonDocument = new TypedDocumentString(`
    query Person($id: ID!) {
  person(id: $id) {
    ...Someone
    formerIds
  }
}
    fragment Someone on Person {
  id
  name
  note
  createdAt
}`) as unknown as TypedDocumentString<PersonQuery, PersonQueryVariables>;
export const CreatePersonDocument = new TypedDocumentString(`
    mutation CreatePerson($name: String!, $note: String, $requestId: ID!) {
  createPerson(name: $name, note: $note, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreatePersonMutation, CreatePersonMutationVariables>;
export const UpdatePersonDocument = new TypedDocumentString(`
    mutation UpdatePerson($id: ID!, $name: String, $note: String, $requestId: ID!) {
  updatePerson(id: $id, name: $name, note: $note, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdatePersonMutation, UpdatePersonMutationVariables>;
export const MergePeopleDocument = new TypedDocumentString(`
    mutation MergePeople($keep: ID!, $drop: ID!, $requestId: ID!) {
  mergePeople(keep: $keep, drop: $drop, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<MergePeopleMutation, MergePeopleMutationVariables>;
export const SeparatePeopleDocument = new TypedDocumentString(`
    mutation SeparatePeople($keep: ID!, $drop: ID!, $requestId: ID!) {
  separatePeople(keep: $keep, drop: $drop, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeparatePeopleMutation, SeparatePeopleMutationVariables>;
export const RemovePersonDocument = new TypedDocumentString(`
    mutation RemovePerson($id: ID!, $requestId: ID!) {
  removePerson(id: $id, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<RemovePersonMutation, RemovePersonMutationVariables>;
export const RestorePersonDocument = new TypedDocumentString(`
    mutation RestorePerson($id: ID!, $requestId: ID!) {
  restorePerson(id: $id, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestorePersonMutation, RestorePersonMutationVariables>;
export const TakeGamesBackDocument = new TypedDocumentString(`
    mutation TakeGamesBack($person: ID!, $gift: ID!, $requestId: ID!) {
  takeGamesBack(person: $person, gift: $gift, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<TakeGamesBackMutation, TakeGamesBackMutationVariables>;
export const GiveGamesDocument = new TypedDocumentString(`
    mutation GiveGames($name: String!, $person: ID!, $requestId: ID!) {
  giveGames(name: $name, person: $person, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<GiveGamesMutation, GiveGamesMutationVariables>;
export const GrantPersonDocument = new TypedDocumentString(`
    mutation GrantPerson($person: ID!, $share: LinkSharing, $requestId: ID!) {
  grantPerson(person: $person, share: $share, requestId: $requestId) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantPersonMutation, GrantPersonMutationVariables>;
export const GrantRoleDocument = new TypedDocumentString(`
    mutation GrantRole($role: GrantRole!, $label: String, $expiresInSeconds: Int!, $cap: Int, $requestId: ID!) {
  grantRole(
    role: $role
    label: $label
    expiresInSeconds: $expiresInSeconds
    cap: $cap
    requestId: $requestId
  ) {
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantRoleMutation, GrantRoleMutationVariables>;
export const RegisterDocument = new TypedDocumentString(`
    mutation Register($name: String!, $requestId: ID!) {
  register(name: $name, requestId: $requestId) {
    person {
      id
    }
    grant {
      token
    }
  }
}
    `) as unknown as TypedDocumentString<RegisterMutation, RegisterMutationVariables>;
export const GrantsDocument = new TypedDocumentString(`
    query Grants($kind: GrantKind, $person: ID, $by: ID, $withEnded: Boolean! = true, $first: Int!, $after: String) {
  grants(
    kind: $kind
    person: $person
    grantedBy: $by
    withEnded: $withEnded
    first: $first
    after: $after
  ) {
    nodes {
      ...InForce
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment InForce on GrantRecord {
  id
  kind
  label
  role
  person {
    name
    note
  }
  game
  place
  seat
  purpose {
    gone
    party
    place
    seat
  }
  readOnly
  page
  shared
  cap
  registered
  endsGranted
  inForce
  createdAt
  expiresAt
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<GrantsQuery, GrantsQueryVariables>;
export const GrantOfDocument = new TypedDocumentString(`
    query GrantOf($grant: ID!) {
  grantRecord(grant: $grant) {
    ...InForce
  }
}
    fragment InForce on GrantRecord {
  id
  kind
  label
  role
  person {
    name
    note
  }
  game
  place
  seat
  purpose {
    gone
    party
    place
    seat
  }
  readOnly
  page
  shared
  cap
  registered
  endsGranted
  inForce
  createdAt
  expiresAt
}`) as unknown as TypedDocumentString<GrantOfQuery, GrantOfQueryVariables>;
export const ScreenDocument = new TypedDocumentString(`
    query Screen($code: String!) {
  screen: screenByCode(code: $code) {
    page
    token
  }
}
    `) as unknown as TypedDocumentString<ScreenQuery, ScreenQueryVariables>;
export const ScreenEndDocument = new TypedDocumentString(`
    query ScreenEnd($code: String!) {
  screenEnd(code: $code)
}
    `) as unknown as TypedDocumentString<ScreenEndQuery, ScreenEndQueryVariables>;
export const RevokeDocument = new TypedDocumentString(`
    mutation Revoke($grant: ID!, $keepGranted: Boolean! = false, $requestId: ID!) {
  revoke(grant: $grant, keepGranted: $keepGranted, requestId: $requestId)
}
    `) as unknown as TypedDocumentString<RevokeMutation, RevokeMutationVariables>;
export const ErasurePreviewDocument = new TypedDocumentString(`
    query ErasurePreview($name: String, $person: ID) {
  erasurePreview(name: $name, person: $person) {
    found {
      what
      count
    }
    own {
      what
      text
      count
    }
    mentions {
      id
      what
      text
      count
      near
    }
    unlisted
    ids {
      what
      text
      count
    }
    namesakes {
      what
      text
      count
    }
    unreadable
  }
}
    `) as unknown as TypedDocumentString<ErasurePreviewQuery, ErasurePreviewQueryVariables>;
export const EraseNameDocument = new TypedDocumentString(`
    mutation EraseName($name: String!, $also: [ID!]!, $requestId: ID!) {
  erasure: eraseName(name: $name, also: $also, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<EraseNameMutation, EraseNameMutationVariables>;
export const ErasePersonDocument = new TypedDocumentString(`
    mutation ErasePerson($id: ID!, $also: [ID!]!, $requestId: ID!) {
  erasure: erasePerson(id: $id, also: $also, requestId: $requestId) {
    id
  }
}
    `) as unknown as TypedDocumentString<ErasePersonMutation, ErasePersonMutationVariables>;
export const ErasureDocument = new TypedDocumentString(`
    query Erasure($id: ID!) {
  erasure(id: $id) {
    finished
    left {
      what
      count
    }
    kept {
      what
      count
    }
    unreadable
  }
}
    `) as unknown as TypedDocumentString<ErasureQuery, ErasureQueryVariables>;
export const ServerDocument = new TypedDocumentString(`
    query Server {
  server {
    games
    loadedGames {
      name
      page
      ladder
    }
    open
    privateReads
    privateHistory
    publicUrl
    caller
    reason
    person {
      id
      name
      formerIds
    }
    grant {
      kind
      game
      createdAt
      role
      place
      seat
      readOnly
      delegates
      page
      label
      cap
      registered
    }
  }
}
    `) as unknown as TypedDocumentString<ServerQuery, ServerQueryVariables>;
export const GrantDocument = new TypedDocumentString(`
    mutation Grant($game: Game!, $id: ID!, $seat: String, $label: String, $expiresInSeconds: Int! = 43200, $share: LinkSharing, $requestId: ID!) {
  grant(
    game: $game
    id: $id
    seat: $seat
    label: $label
    expiresInSeconds: $expiresInSeconds
    share: $share
    requestId: $requestId
  ) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantMutation, GrantMutationVariables>;
export const GrantScreenDocument = new TypedDocumentString(`
    mutation GrantScreen($page: String!, $game: Game, $id: ID, $label: String, $share: LinkSharing, $requestId: ID!) {
  grantScreen(
    page: $page
    game: $game
    id: $id
    label: $label
    share: $share
    requestId: $requestId
  ) {
    id
    path
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantScreenMutation, GrantScreenMutationVariables>;
export const DeletedDocument = new TypedDocumentString(`
    query Deleted($game: Game!, $id: ID = null, $after: String) {
  deleted: deletedItems(game: $game, id: $id, after: $after) {
    nodes {
      id
      name
      deletedAt
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DeletedQuery, DeletedQueryVariables>;