import { quote } from '#contract/fields.ts';
import {
  bad,
  barred,
  exists,
  notFound,
  overLimit,
  refusal,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';
import type { CheckersCode } from '../../refusals.ts';
import type { TournamentBoard } from './arrangement.ts';
import type { End } from './ending.ts';
import type { BrokenRule } from './moves/broken-rule.ts';
import { opponent, type Side } from './side.ts';

type Names = readonly string[];

/** `movable` are the squares of the pieces that can move, and `moves` what could have been played. */
export type RefusedMove = BrokenRule & {
  variant: string;
  movable: Names;
  from: string;
  via: Names;
  to: string;
  moves: Names;
};

export const refuse = {
  noMatch: (id: string) =>
    notFound(null, { match: id.slice(0, 80).toWellFormed() }).saying(
      `There is no match with the id ${quote(id)}.`,
    ),
  removed: (match: string) =>
    notFound('removed', { match }).saying(
      `The imported match ${match} has been removed. Staff can restore it.`,
    ),
  replaced: (match: string, { tournament, round }: TournamentBoard) =>
    notFound('replaced', { match, tournament, round }).saying(
      `The moves of the match ${match} have been entered again, or taken back. Round ${round} of the tournament ${tournament} has the board.`,
    ),
  playedHere: (match: string) =>
    bad('matches', 'played-here', { match }).saying(
      `The match ${match} was played here. Only an imported match can be removed or restored.`,
    ),
  noImport: (id: string) => notFound('no-import').saying(`There is no import with the id ${quote(id)}.`),
  matchExists: (match: string) => exists(null, { match }).saying(`The match ${match} exists already.`),
  matchOver: ({ result, ending }: End) =>
    refusal('MATCH_OVER', null, { result, ending }).saying(`The match is over: ${result} by ${ending}.`),
  tooMuchToImport: (limit: string, max: number, cut?: { games: number; line: number }) =>
    overLimit(null, { limit, max, ...cut }).saying(
      `One call may import ${max.toLocaleString('en')} ${limit}. Split the text, or use placar import-pdn.`,
    ),
  tooManyTags: (given: number, limit: number) =>
    overLimit(null, { field: 'tags', limit }).saying(`A match may have ${limit} tags, not ${given}.`),
  tagTwice: (value: string) => bad('tags', null, { value }).saying(`tags has ${value} twice.`),
  filingTag: (value: string) =>
    barred('operator', { field: 'tags', value }).saying(
      `Only the operator and the desk may give a match the tag ${value}.`,
    ),
  personAndComputer: () =>
    bad('person', 'computer').saying('A side is played by a person or by the computer, not both.'),
  levelAndEngine: () =>
    bad('engine', 'level-and-engine').saying(
      'An engine plays at its own strength, so give bot or engine, not both.',
    ),
  engineVariant: (variant: string) =>
    bad('engine', 'engine-variant', { variant }).saying(
      `An engine knows only INTERNATIONAL, not ${variant}.`,
    ),
  noEngine: (given: string, engines: Names) =>
    bad('engine', 'no-engine', { engines }).saying(
      `This server has no engine called ${quote(given)}. It has ${engines.join(', ') || 'none'}.`,
    ),
  samePerson: () => bad('person', 'same-person').saying('One person cannot play both sides.'),
  ratedSides: () =>
    bad('person', 'rated').saying('The sides of a rated match stay with the people who played them.'),

  computersSide: (side: Side) =>
    barred('computer', { side }).saying(
      `The computer plays ${side}, so nobody else moves or answers for that side.`,
    ),
  otherPosition: (ifPly: number, ply: number) =>
    stale('other-position', { ifPly, ply }).saying(
      `This call was for the position at ply ${ifPly}, but the match is at ply ${ply}.`,
    ),
  notYourTurn: (side: Side, turn: Side) =>
    refusal('NOT_YOUR_TURN', null, { rule: 'not-your-turn', side, turn }).saying(
      `It is ${turn}'s turn, not ${side}'s.`,
    ),
  illegalMove: (move: RefusedMove, why: string) => refusal('ILLEGAL_MOVE', null, move).saying(why),
  captureRequired: (move: RefusedMove, why: string) => refusal('CAPTURE_REQUIRED', null, move).saying(why),
  ambiguousMove: (from: string, to: string, moves: Names) =>
    refusal('AMBIGUOUS_MOVE', null, { from, to, moves }).saying(
      `Several captures go from ${from} to ${to}: ${moves.join(', ')}. Choose one with via.`,
    ),

  noOffer: (of: 'draw' | 'takeback', side: Side) =>
    stale('no-offer', { side }).saying(`No offer of a ${of} by ${opponent(side)} stands.`),
  inEarnest: (reason: 'tournament' | 'rated') =>
    barred(reason).saying(`A ${reason} match has no takeback, and cannot be aborted.`),
  bothMoved: () =>
    stale('both-moved').saying('Both sides have moved, so the match can no longer be aborted.'),
  noMove: (side: Side) => stale('no-move', { side }).saying(`${side} has no move to take back.`),
  noRematch: (reason: 'tournament' | 'imported') =>
    barred(reason).saying("A tournament's match has no rematch, nor has an imported one."),
  inPlay: () => stale('in-play').saying('A rematch can be offered once the match is over.'),

  noHint: () =>
    barred('in-match').saying(
      'The computer gives no help to someone who has a rated or a tournament match in play.',
    ),
  computerBusy: (limit: number) =>
    refusal('RATE_LIMITED', null, { limit }).saying(
      `The computer has ${limit} searches waiting already. Try again in a few seconds.`,
    ),
  engineBusy: (engine: string) =>
    refusal('RATE_LIMITED', null, { engine }).saying(`The machine has no room to start ${engine} just now.`),
} satisfies RefusalTable<CheckersCode>;

export const refuseFen = {
  malformed: (fen: string, example: string) =>
    bad('fen', 'malformed').saying(
      `fen must be the side to move and each side's pieces, as in "${example}", not ${quote(fen)}.`,
    ),
  extraPart: (part: string) =>
    bad('fen', 'malformed').saying(
      `fen has ${quote(part)} after the pieces, where only move counters such as :H0:F21 may stand.`,
    ),
  emptyBoard: () => bad('fen', 'empty-board').saying('fen has no piece on the board.'),
  uncrownedMan: (side: Side, square: string) =>
    bad('fen', 'uncrowned-man', { square }).saying(
      `fen has a ${side} man on ${square}, where it would have been crowned. Write K${square} for a king.`,
    ),
  notASquare: (entry: string, variant: string) =>
    bad('fen', 'not-a-square', { square: entry.slice(0, 80).toWellFormed() }).saying(
      `fen has ${quote(entry)}, which is not a playable square in ${variant}.`,
    ),
  repeatedSquare: (square: string) =>
    bad('fen', 'repeated-square', { square }).saying(`fen has ${square} twice.`),
} satisfies RefusalTable;

/** Of a move in a PDN file, which need not give its whole path. */
export const refuseWritten = {
  ambiguous: (from: string, to: string, moves: Names) =>
    refusal('AMBIGUOUS_MOVE', null, { from, to, moves }).saying(
      `It is ambiguous: write ${moves.join(' or ')}.`,
    ),
  tooManyJumps: () => refusal('ILLEGAL_MOVE', null).saying('No capture has so many jumps.'),
} satisfies RefusalTable<CheckersCode>;
