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

export type GrantMutationVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
  seat?: InputMaybe<Scalars['String']['input']>;
  expiresInSeconds?: Scalars['Int']['input'];
  readOnly?: Scalars['Boolean']['input'];
}>;


export type GrantMutation = { __typename?: 'Mutation', grant: { __typename?: 'Grant', id: string, token: string, expiresAt: string } };

export type ReadEventsQueryVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
  after?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
}>;


export type ReadEventsQuery = { __typename?: 'Query', events: Array<{ __typename?: 'GameEvent', version: number, at: string, type: string, data: unknown }> };

export type FollowEventsSubscriptionVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
  after?: Scalars['Int']['input'];
}>;


export type FollowEventsSubscription = { __typename?: 'Subscription', events: { __typename?: 'GameEvent', version: number, type: string, data: unknown } };

export type BoardFragment = { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> };

export type RollMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name?: Scalars['String']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  ifBowler?: InputMaybe<Scalars['ID']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RollMutation = { __typename?: 'Mutation', roll: { __typename?: 'RollResult', accepted: boolean, scoreboard: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } } };

export type ClearLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ClearLaneMutation = { __typename?: 'Mutation', clearLane: { __typename?: 'ClearLaneResult', cleared: boolean, version: number } };

export type ReadScoreboardQueryVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type ReadScoreboardQuery = { __typename?: 'Query', scoreboard?: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } | null };

export type ListScoreboardsQueryVariables = Exact<{
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ListScoreboardsQuery = { __typename?: 'Query', scoreboards: { __typename?: 'ScoreboardConnection', nodes: Array<{ __typename?: 'Scoreboard', alley: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type FollowScoreboardSubscriptionVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type FollowScoreboardSubscription = { __typename?: 'Subscription', scoreboard?: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } | null };

export type FollowLanesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type FollowLanesSubscription = { __typename?: 'Subscription', lanes: { __typename?: 'LanesUpdate', complete: boolean, lanes: Array<{ __typename?: 'LaneUpdate', alley: string, version: number, scoreboard?: { __typename?: 'Scoreboard', id: string } | null }> } };

export type OpenLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  players: Array<BowlerInput> | BowlerInput;
  scoring?: Scoring;
}>;


export type OpenLaneMutation = { __typename?: 'Mutation', openLane: { __typename?: 'Scoreboard', id: string } };

export type CorrectFrameMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  frame: Scalars['Int']['input'];
  balls: Array<BallInput> | BallInput;
}>;


export type CorrectFrameMutation = { __typename?: 'Mutation', correctFrame: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } };

export type UndoRollMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
}>;


export type UndoRollMutation = { __typename?: 'Mutation', undoRoll: { __typename?: 'Scoreboard', version: number } };

export type UpdateBowlerMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  changes: BowlerChanges;
}>;


export type UpdateBowlerMutation = { __typename?: 'Mutation', updateBowler: { __typename?: 'Scoreboard', players: Array<{ __typename?: 'Bowler', name: string, team?: string | null, handicap: number, noTap?: number | null }> } };

export type NextGameMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
}>;


export type NextGameMutation = { __typename?: 'Mutation', nextGame: { __typename?: 'Scoreboard', gameNumber: number } };

export type TransferLaneMutationVariables = Exact<{
  alley: Scalars['ID']['input'];
  to: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type TransferLaneMutation = { __typename?: 'Mutation', transferLane: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } };

export type VoidGameMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type VoidGameMutation = { __typename?: 'Mutation', voidGame: { __typename?: 'BowlingGame', voided: boolean } };

export type ScoreboardByIdQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ScoreboardByIdQuery = { __typename?: 'Query', scoreboardById?: { __typename?: 'Scoreboard', id: string, alley: string, version: number, finished: boolean, players: Array<{ __typename?: 'Bowler', id: string, name: string, total: number, maxPossible: number, finished: boolean, frames: Array<{ __typename?: 'Frame', number: number, balls: Array<number>, marks: Array<string>, score: number, settled: boolean }> }> } | null };

export type BowlingGamesQueryVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  alley?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type BowlingGamesQuery = { __typename?: 'Query', bowlingGames: { __typename?: 'BowlingGameConnection', nodes: Array<{ __typename?: 'BowlingGame', id: string, alley: string, voided: boolean, finishedAt: string, bowler: { __typename?: 'Bowler', name: string, total: number } }>, pageInfo: { __typename?: 'PageInfo', endCursor?: string | null } } };

export type BowlerStatsQueryVariables = Exact<{
  name: Scalars['String']['input'];
  since?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type BowlerStatsQuery = { __typename?: 'Query', bowlerStats?: { __typename?: 'BowlerStats', name: string, games: number, average: number, highGame: number, strikes: number, strikeChances: number, spares: number, spareChances: number, splits: number, splitsConverted: number, leaves: Array<{ __typename?: 'Leave', standing: Array<number>, times: number, converted: number }> } | null };

export type HighScoresQueryVariables = Exact<{
  since?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type HighScoresQuery = { __typename?: 'Query', highScores: Array<{ __typename?: 'BowlingGame', bowler: { __typename?: 'Bowler', name: string, total: number } }> };

export type WholeMoveFragment = { __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string };

export type WholeMatchFragment = { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> };

export type GetMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetMatchQuery = { __typename?: 'Query', match?: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } | null };

export type ListMatchesQueryVariables = Exact<{
  status?: InputMaybe<MatchStatus>;
  player?: InputMaybe<Scalars['String']['input']>;
  imported?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ListMatchesQuery = { __typename?: 'Query', matches: { __typename?: 'MatchConnection', nodes: Array<{ __typename?: 'Match', id: string, status: MatchStatus }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type MatchEventsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MatchEventsQuery = { __typename?: 'Query', events: Array<{ __typename?: 'GameEvent', version: number, type: string, data: unknown }> };

export type CreateMatchMutationVariables = Exact<{
  variant?: InputMaybe<Variant>;
  fen?: InputMaybe<Scalars['String']['input']>;
  black?: InputMaybe<PlayerInput>;
  white?: InputMaybe<PlayerInput>;
  clock?: InputMaybe<ClockInput>;
  tags?: InputMaybe<Array<TagInput> | TagInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type CreateMatchMutation = { __typename?: 'Mutation', createMatch: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type PlayMoveMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
  via?: InputMaybe<Array<Scalars['String']['input']> | Scalars['String']['input']>;
  ifVersion?: InputMaybe<Scalars['Int']['input']>;
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type PlayMoveMutation = { __typename?: 'Mutation', move: { __typename?: 'MoveResult', move: { __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }, match: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } } };

export type OfferDrawMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type OfferDrawMutation = { __typename?: 'Mutation', offerDraw: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type AcceptDrawMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type AcceptDrawMutation = { __typename?: 'Mutation', acceptDraw: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type DeclineDrawMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type DeclineDrawMutation = { __typename?: 'Mutation', declineDraw: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type ResignMutationVariables = Exact<{
  match: Scalars['ID']['input'];
  side: Side;
  ifPly?: InputMaybe<Scalars['Int']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ResignMutation = { __typename?: 'Mutation', resign: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type FollowMatchSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowMatchSubscription = { __typename?: 'Subscription', match: { __typename?: 'Match', id: string, version: number, ply: number, variant: Variant, status: MatchStatus, turn?: Side | null, result?: MatchResult | null, ending?: Ending | null, drawOfferedBy?: Side | null, fen: string, board: Array<string>, createdAt: string, declinedOffer?: { __typename?: 'DeclinedOffer', side: Side, lapsed: boolean, ply: number } | null, pieces: Array<{ __typename?: 'Piece', square: string, row: number, column: number, side: Side, king: boolean }>, legalMoves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }>, moves: Array<{ __typename?: 'Move', side: Side, from: string, to: string, via: Array<string>, captured: Array<string>, crowned: boolean, notation: string }> } };

export type ArenaStateFragment = { __typename?: 'Arena', id: string, version: number, characters: Array<{ __typename?: 'Character', id: string, key?: string | null, name: string, health: number, alive: boolean, level: number, position: { __typename?: 'Point', x: number, y: number }, guilds: Array<{ __typename?: 'Guild', name: string }> }>, things: Array<{ __typename?: 'Thing', id: string, key?: string | null, health: number, maxHealth: number, destroyed: boolean }>, guilds: Array<{ __typename?: 'Guild', name: string, members: Array<{ __typename?: 'Character', key?: string | null }> }> };

export type ArenaQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ArenaQuery = { __typename?: 'Query', arena: { __typename?: 'Arena', id: string, version: number, characters: Array<{ __typename?: 'Character', id: string, key?: string | null, name: string, health: number, alive: boolean, level: number, position: { __typename?: 'Point', x: number, y: number }, guilds: Array<{ __typename?: 'Guild', name: string }> }>, things: Array<{ __typename?: 'Thing', id: string, key?: string | null, health: number, maxHealth: number, destroyed: boolean }>, guilds: Array<{ __typename?: 'Guild', name: string, members: Array<{ __typename?: 'Character', key?: string | null }> }> } };

export type FollowArenaSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowArenaSubscription = { __typename?: 'Subscription', arena: { __typename?: 'Arena', id: string, version: number, characters: Array<{ __typename?: 'Character', id: string, key?: string | null, name: string, health: number, alive: boolean, level: number, position: { __typename?: 'Point', x: number, y: number }, guilds: Array<{ __typename?: 'Guild', name: string }> }>, things: Array<{ __typename?: 'Thing', id: string, key?: string | null, health: number, maxHealth: number, destroyed: boolean }>, guilds: Array<{ __typename?: 'Guild', name: string, members: Array<{ __typename?: 'Character', key?: string | null }> }> } };

export type ArenaCharacterQueryVariables = Exact<{
  arena: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
}>;


export type ArenaCharacterQuery = { __typename?: 'Query', arena: { __typename?: 'Arena', character?: { __typename?: 'Character', key?: string | null, arena: { __typename?: 'Arena', id: string } } | null } };

export type ArenasQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ArenasQuery = { __typename?: 'Query', arenas: { __typename?: 'ArenaConnection', nodes: Array<{ __typename?: 'Arena', id: string }>, pageInfo: { __typename?: 'PageInfo', hasNextPage: boolean, endCursor?: string | null } } };

export type ArenaEventsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ArenaEventsQuery = { __typename?: 'Query', events: Array<{ __typename?: 'GameEvent', version: number, type: string, data: unknown }> };

export type CreateCharacterMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  level?: InputMaybe<Scalars['Int']['input']>;
  position?: InputMaybe<PointInput>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type CreateCharacterMutation = { __typename?: 'Mutation', createCharacter: { __typename?: 'Character', id: string, name: string, health: number } };

export type CreateThingMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  health: Scalars['Int']['input'];
}>;


export type CreateThingMutation = { __typename?: 'Mutation', createThing: { __typename?: 'Thing', id: string } };

export type MoveCharacterMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  to: PointInput;
}>;


export type MoveCharacterMutation = { __typename?: 'Mutation', moveCharacter: { __typename?: 'Character', position: { __typename?: 'Point', x: number, y: number } } };

export type LevelUpMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  levels?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LevelUpMutation = { __typename?: 'Mutation', levelUp: { __typename?: 'Character', level: number } };

export type AttackMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  attacker: Scalars['ID']['input'];
  target: Scalars['ID']['input'];
  damage: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type AttackMutation = { __typename?: 'Mutation', attack: { __typename?: 'AttackResult', damage: number, target:
      | { __typename: 'Character', id: string, health: number }
      | { __typename: 'Thing', id: string, health: number }
    , arena: { __typename?: 'Arena', version: number } } };

export type HealMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  healer: Scalars['ID']['input'];
  target?: InputMaybe<Scalars['ID']['input']>;
  amount: Scalars['Int']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type HealMutation = { __typename?: 'Mutation', heal: { __typename?: 'HealResult', healed: number, target: { __typename?: 'Character', health: number } } };

export type JoinGuildMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type JoinGuildMutation = { __typename?: 'Mutation', joinGuild: { __typename?: 'Character', guilds: Array<{ __typename?: 'Guild', name: string }> } };

export type LeaveGuildMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  character: Scalars['ID']['input'];
  guild: Scalars['String']['input'];
}>;


export type LeaveGuildMutation = { __typename?: 'Mutation', leaveGuild: { __typename?: 'Character', guilds: Array<{ __typename?: 'Guild', name: string }> } };

export type RemoveFromArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  id: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RemoveFromArenaMutation = { __typename?: 'Mutation', removeFromArena: { __typename?: 'Arena', version: number } };

export type ClearArenaMutationVariables = Exact<{
  arena: Scalars['ID']['input'];
  requestId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ClearArenaMutation = { __typename?: 'Mutation', clearArena: { __typename?: 'Arena', version: number } };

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
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}
    `, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const WholeMoveFragmentDoc = new TypedDocumentString(`
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
    `, {"fragmentName":"WholeMove"}) as unknown as TypedDocumentString<WholeMoveFragment, unknown>;
export const WholeMatchFragmentDoc = new TypedDocumentString(`
    fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}`, {"fragmentName":"WholeMatch"}) as unknown as TypedDocumentString<WholeMatchFragment, unknown>;
export const ArenaStateFragmentDoc = new TypedDocumentString(`
    fragment ArenaState on Arena {
  id
  version
  characters {
    id
    key
    name
    health
    alive
    level
    position {
      x
      y
    }
    guilds {
      name
    }
  }
  things {
    id
    key
    health
    maxHealth
    destroyed
  }
  guilds {
    name
    members {
      key
    }
  }
}
    `, {"fragmentName":"ArenaState"}) as unknown as TypedDocumentString<ArenaStateFragment, unknown>;
export const GrantDocument = new TypedDocumentString(`
    mutation Grant($game: Game!, $id: ID!, $seat: String, $expiresInSeconds: Int! = 60, $readOnly: Boolean! = false) {
  grant(
    game: $game
    id: $id
    seat: $seat
    expiresInSeconds: $expiresInSeconds
    readOnly: $readOnly
  ) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<GrantMutation, GrantMutationVariables>;
export const ReadEventsDocument = new TypedDocumentString(`
    query ReadEvents($game: Game!, $id: ID!, $after: Int! = 0, $first: Int! = 100) {
  events(game: $game, id: $id, after: $after, first: $first) {
    version
    at
    type
    data
  }
}
    `) as unknown as TypedDocumentString<ReadEventsQuery, ReadEventsQueryVariables>;
export const FollowEventsDocument = new TypedDocumentString(`
    subscription FollowEvents($game: Game!, $id: ID!, $after: Int! = 0) {
  events(game: $game, id: $id, after: $after) {
    version
    type
    data
  }
}
    `) as unknown as TypedDocumentString<FollowEventsSubscription, FollowEventsSubscriptionVariables>;
export const RollDocument = new TypedDocumentString(`
    mutation Roll($alley: ID!, $name: String! = "Ana", $pins: Int, $ifBowler: ID, $requestId: ID) {
  roll(
    alley: $alley
    name: $name
    pins: $pins
    ifBowler: $ifBowler
    requestId: $requestId
  ) {
    accepted
    scoreboard {
      ...Board
    }
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<RollMutation, RollMutationVariables>;
export const ClearLaneDocument = new TypedDocumentString(`
    mutation ClearLane($alley: ID!, $requestId: ID) {
  clearLane(alley: $alley, requestId: $requestId) {
    cleared
    version
  }
}
    `) as unknown as TypedDocumentString<ClearLaneMutation, ClearLaneMutationVariables>;
export const ReadScoreboardDocument = new TypedDocumentString(`
    query ReadScoreboard($alley: ID!) {
  scoreboard(alley: $alley) {
    ...Board
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<ReadScoreboardQuery, ReadScoreboardQueryVariables>;
export const ListScoreboardsDocument = new TypedDocumentString(`
    query ListScoreboards($first: Int! = 50, $after: String) {
  scoreboards(first: $first, after: $after) {
    nodes {
      alley
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListScoreboardsQuery, ListScoreboardsQueryVariables>;
export const FollowScoreboardDocument = new TypedDocumentString(`
    subscription FollowScoreboard($alley: ID!) {
  scoreboard(alley: $alley) {
    ...Board
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<FollowScoreboardSubscription, FollowScoreboardSubscriptionVariables>;
export const FollowLanesDocument = new TypedDocumentString(`
    subscription FollowLanes {
  lanes {
    complete
    lanes {
      alley
      version
      scoreboard {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FollowLanesSubscription, FollowLanesSubscriptionVariables>;
export const OpenLaneDocument = new TypedDocumentString(`
    mutation OpenLane($alley: ID!, $players: [BowlerInput!]!, $scoring: Scoring! = TRADITIONAL) {
  openLane(alley: $alley, players: $players, scoring: $scoring) {
    id
  }
}
    `) as unknown as TypedDocumentString<OpenLaneMutation, OpenLaneMutationVariables>;
export const CorrectFrameDocument = new TypedDocumentString(`
    mutation CorrectFrame($alley: ID!, $name: String!, $frame: Int!, $balls: [BallInput!]!) {
  correctFrame(alley: $alley, name: $name, frame: $frame, balls: $balls) {
    ...Board
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<CorrectFrameMutation, CorrectFrameMutationVariables>;
export const UndoRollDocument = new TypedDocumentString(`
    mutation UndoRoll($alley: ID!, $name: String!) {
  undoRoll(alley: $alley, name: $name) {
    version
  }
}
    `) as unknown as TypedDocumentString<UndoRollMutation, UndoRollMutationVariables>;
export const UpdateBowlerDocument = new TypedDocumentString(`
    mutation UpdateBowler($alley: ID!, $name: String!, $changes: BowlerChanges!) {
  updateBowler(alley: $alley, name: $name, changes: $changes) {
    players {
      name
      team
      handicap
      noTap
    }
  }
}
    `) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
export const NextGameDocument = new TypedDocumentString(`
    mutation NextGame($alley: ID!) {
  nextGame(alley: $alley) {
    gameNumber
  }
}
    `) as unknown as TypedDocumentString<NextGameMutation, NextGameMutationVariables>;
export const TransferLaneDocument = new TypedDocumentString(`
    mutation TransferLane($alley: ID!, $to: ID!, $requestId: ID) {
  transferLane(alley: $alley, to: $to, requestId: $requestId) {
    ...Board
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<TransferLaneMutation, TransferLaneMutationVariables>;
export const VoidGameDocument = new TypedDocumentString(`
    mutation VoidGame($id: ID!) {
  voidGame(id: $id) {
    voided
  }
}
    `) as unknown as TypedDocumentString<VoidGameMutation, VoidGameMutationVariables>;
export const ScoreboardByIdDocument = new TypedDocumentString(`
    query ScoreboardById($id: ID!) {
  scoreboardById(id: $id) {
    ...Board
  }
}
    fragment Board on Scoreboard {
  id
  alley
  version
  finished
  players {
    id
    name
    total
    maxPossible
    finished
    frames {
      number
      balls
      marks
      score
      settled
    }
  }
}`) as unknown as TypedDocumentString<ScoreboardByIdQuery, ScoreboardByIdQueryVariables>;
export const BowlingGamesDocument = new TypedDocumentString(`
    query BowlingGames($name: String, $alley: ID, $since: DateTime, $first: Int! = 50, $after: String) {
  bowlingGames(
    name: $name
    alley: $alley
    since: $since
    first: $first
    after: $after
  ) {
    nodes {
      id
      alley
      voided
      finishedAt
      bowler {
        name
        total
      }
    }
    pageInfo {
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<BowlingGamesQuery, BowlingGamesQueryVariables>;
export const BowlerStatsDocument = new TypedDocumentString(`
    query BowlerStats($name: String!, $since: DateTime) {
  bowlerStats(name: $name, since: $since) {
    name
    games
    average
    highGame
    strikes
    strikeChances
    spares
    spareChances
    splits
    splitsConverted
    leaves {
      standing
      times
      converted
    }
  }
}
    `) as unknown as TypedDocumentString<BowlerStatsQuery, BowlerStatsQueryVariables>;
export const HighScoresDocument = new TypedDocumentString(`
    query HighScores($since: DateTime) {
  highScores(since: $since) {
    bowler {
      name
      total
    }
  }
}
    `) as unknown as TypedDocumentString<HighScoresQuery, HighScoresQueryVariables>;
export const GetMatchDocument = new TypedDocumentString(`
    query GetMatch($id: ID!) {
  match(id: $id) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<GetMatchQuery, GetMatchQueryVariables>;
export const ListMatchesDocument = new TypedDocumentString(`
    query ListMatches($status: MatchStatus, $player: String, $imported: Boolean, $first: Int, $after: String) {
  matches(
    status: $status
    player: $player
    imported: $imported
    first: $first
    after: $after
  ) {
    nodes {
      id
      status
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListMatchesQuery, ListMatchesQueryVariables>;
export const MatchEventsDocument = new TypedDocumentString(`
    query MatchEvents($id: ID!) {
  events(game: CHECKERS, id: $id) {
    version
    type
    data
  }
}
    `) as unknown as TypedDocumentString<MatchEventsQuery, MatchEventsQueryVariables>;
export const CreateMatchDocument = new TypedDocumentString(`
    mutation CreateMatch($variant: Variant, $fen: String, $black: PlayerInput, $white: PlayerInput, $clock: ClockInput, $tags: [TagInput!], $requestId: ID) {
  createMatch(
    variant: $variant
    fen: $fen
    black: $black
    white: $white
    clock: $clock
    tags: $tags
    requestId: $requestId
  ) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<CreateMatchMutation, CreateMatchMutationVariables>;
export const PlayMoveDocument = new TypedDocumentString(`
    mutation PlayMove($match: ID!, $side: Side!, $from: String!, $to: String!, $via: [String!], $ifVersion: Int, $ifPly: Int, $requestId: ID) {
  move(
    match: $match
    side: $side
    from: $from
    to: $to
    via: $via
    ifVersion: $ifVersion
    ifPly: $ifPly
    requestId: $requestId
  ) {
    move {
      ...WholeMove
    }
    match {
      ...WholeMatch
    }
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<PlayMoveMutation, PlayMoveMutationVariables>;
export const OfferDrawDocument = new TypedDocumentString(`
    mutation OfferDraw($match: ID!, $side: Side!, $ifPly: Int, $requestId: ID) {
  offerDraw(match: $match, side: $side, ifPly: $ifPly, requestId: $requestId) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<OfferDrawMutation, OfferDrawMutationVariables>;
export const AcceptDrawDocument = new TypedDocumentString(`
    mutation AcceptDraw($match: ID!, $side: Side!, $ifPly: Int, $requestId: ID) {
  acceptDraw(match: $match, side: $side, ifPly: $ifPly, requestId: $requestId) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<AcceptDrawMutation, AcceptDrawMutationVariables>;
export const DeclineDrawDocument = new TypedDocumentString(`
    mutation DeclineDraw($match: ID!, $side: Side!, $ifPly: Int, $requestId: ID) {
  declineDraw(match: $match, side: $side, ifPly: $ifPly, requestId: $requestId) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<DeclineDrawMutation, DeclineDrawMutationVariables>;
export const ResignDocument = new TypedDocumentString(`
    mutation Resign($match: ID!, $side: Side!, $ifPly: Int, $requestId: ID) {
  resign(match: $match, side: $side, ifPly: $ifPly, requestId: $requestId) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<ResignMutation, ResignMutationVariables>;
export const FollowMatchDocument = new TypedDocumentString(`
    subscription FollowMatch($id: ID!) {
  match(id: $id) {
    ...WholeMatch
  }
}
    fragment WholeMove on Move {
  side
  from
  to
  via
  captured
  crowned
  notation
}
fragment WholeMatch on Match {
  id
  version
  ply
  variant
  status
  turn
  result
  ending
  drawOfferedBy
  declinedOffer {
    side
    lapsed
    ply
  }
  fen
  board
  createdAt
  pieces {
    square
    row
    column
    side
    king
  }
  legalMoves {
    ...WholeMove
  }
  moves {
    ...WholeMove
  }
}`) as unknown as TypedDocumentString<FollowMatchSubscription, FollowMatchSubscriptionVariables>;
export const ArenaDocument = new TypedDocumentString(`
    query Arena($id: ID!) {
  arena(id: $id) {
    ...ArenaState
  }
}
    fragment ArenaState on Arena {
  id
  version
  characters {
    id
    key
    name
    health
    alive
    level
    position {
      x
      y
    }
    guilds {
      name
    }
  }
  things {
    id
    key
    health
    maxHealth
    destroyed
  }
  guilds {
    name
    members {
      key
    }
  }
}`) as unknown as TypedDocumentString<ArenaQuery, ArenaQueryVariables>;
export const FollowArenaDocument = new TypedDocumentString(`
    subscription FollowArena($id: ID!) {
  arena(id: $id) {
    ...ArenaState
  }
}
    fragment ArenaState on Arena {
  id
  version
  characters {
    id
    key
    name
    health
    alive
    level
    position {
      x
      y
    }
    guilds {
      name
    }
  }
  things {
    id
    key
    health
    maxHealth
    destroyed
  }
  guilds {
    name
    members {
      key
    }
  }
}`) as unknown as TypedDocumentString<FollowArenaSubscription, FollowArenaSubscriptionVariables>;
export const ArenaCharacterDocument = new TypedDocumentString(`
    query ArenaCharacter($arena: ID!, $id: ID!) {
  arena(id: $arena) {
    character(id: $id) {
      key
      arena {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ArenaCharacterQuery, ArenaCharacterQueryVariables>;
export const ArenasDocument = new TypedDocumentString(`
    query Arenas($first: Int, $after: String) {
  arenas(first: $first, after: $after) {
    nodes {
      id
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ArenasQuery, ArenasQueryVariables>;
export const ArenaEventsDocument = new TypedDocumentString(`
    query ArenaEvents($id: ID!) {
  events(game: RPG, id: $id) {
    version
    type
    data
  }
}
    `) as unknown as TypedDocumentString<ArenaEventsQuery, ArenaEventsQueryVariables>;
export const CreateCharacterDocument = new TypedDocumentString(`
    mutation CreateCharacter($arena: ID!, $key: String, $name: String!, $level: Int, $position: PointInput, $requestId: ID) {
  createCharacter(
    arena: $arena
    key: $key
    name: $name
    level: $level
    position: $position
    requestId: $requestId
  ) {
    id
    name
    health
  }
}
    `) as unknown as TypedDocumentString<CreateCharacterMutation, CreateCharacterMutationVariables>;
export const CreateThingDocument = new TypedDocumentString(`
    mutation CreateThing($arena: ID!, $key: String, $health: Int!) {
  createThing(arena: $arena, key: $key, name: "Tree", health: $health) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateThingMutation, CreateThingMutationVariables>;
export const MoveCharacterDocument = new TypedDocumentString(`
    mutation MoveCharacter($arena: ID!, $character: ID!, $to: PointInput!) {
  moveCharacter(arena: $arena, character: $character, to: $to) {
    position {
      x
      y
    }
  }
}
    `) as unknown as TypedDocumentString<MoveCharacterMutation, MoveCharacterMutationVariables>;
export const LevelUpDocument = new TypedDocumentString(`
    mutation LevelUp($arena: ID!, $character: ID!, $levels: Int) {
  levelUp(arena: $arena, character: $character, levels: $levels) {
    level
  }
}
    `) as unknown as TypedDocumentString<LevelUpMutation, LevelUpMutationVariables>;
export const AttackDocument = new TypedDocumentString(`
    mutation Attack($arena: ID!, $attacker: ID!, $target: ID!, $damage: Int!, $requestId: ID) {
  attack(
    arena: $arena
    attacker: $attacker
    target: $target
    damage: $damage
    requestId: $requestId
  ) {
    damage
    target {
      __typename
      id
      health
    }
    arena {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<AttackMutation, AttackMutationVariables>;
export const HealDocument = new TypedDocumentString(`
    mutation Heal($arena: ID!, $healer: ID!, $target: ID, $amount: Int!, $requestId: ID) {
  heal(
    arena: $arena
    healer: $healer
    target: $target
    amount: $amount
    requestId: $requestId
  ) {
    healed
    target {
      health
    }
  }
}
    `) as unknown as TypedDocumentString<HealMutation, HealMutationVariables>;
export const JoinGuildDocument = new TypedDocumentString(`
    mutation JoinGuild($arena: ID!, $character: ID!, $guild: String!, $requestId: ID) {
  joinGuild(
    arena: $arena
    character: $character
    guild: $guild
    requestId: $requestId
  ) {
    guilds {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<JoinGuildMutation, JoinGuildMutationVariables>;
export const LeaveGuildDocument = new TypedDocumentString(`
    mutation LeaveGuild($arena: ID!, $character: ID!, $guild: String!) {
  leaveGuild(arena: $arena, character: $character, guild: $guild) {
    guilds {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<LeaveGuildMutation, LeaveGuildMutationVariables>;
export const RemoveFromArenaDocument = new TypedDocumentString(`
    mutation RemoveFromArena($arena: ID!, $id: ID!, $requestId: ID) {
  removeFromArena(arena: $arena, id: $id, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<RemoveFromArenaMutation, RemoveFromArenaMutationVariables>;
export const ClearArenaDocument = new TypedDocumentString(`
    mutation ClearArena($arena: ID!, $requestId: ID) {
  clearArena(arena: $arena, requestId: $requestId) {
    version
  }
}
    `) as unknown as TypedDocumentString<ClearArenaMutation, ClearArenaMutationVariables>;