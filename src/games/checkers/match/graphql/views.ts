import { Arg, Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { callLimits } from '../../pdn/limits.ts';
import { flagFallsAt } from '../rules/clock.ts';
import {
  applyMove,
  diagram,
  legalMoves,
  legalPaths,
  makeFen,
  makePdn,
  pieces,
  variants,
} from '../rules/index.ts';
import type { Ending, Position, Result, Side, VariantName } from '../rules/index.ts';
import { matchIn, statusOf, type Match, type State, type Status } from '../rules/match.ts';
import { mostTags } from '../rules/set-up.ts';
import { EndingEnum, ResultEnum, SideEnum, StatusEnum, VariantEnum } from './enums.ts';
import { MoveType, PieceType, PositionView, viewMove } from './position-types.ts';
import {
  ClockType,
  DeclinedOfferType,
  EngineFailureType,
  MatchPairing,
  PlayerType,
  RatingChanges,
  TagType,
} from './types.ts';

/** The most on average for each match of an import, whose totals are limited. */
const ofImport = (total: number) => ({ 'PdnImport.matches': total / callLimits.games });

@ObjectType('Match', { simpleResolvers: true, description: 'A game of checkers.' })
export class MatchView {
  @Field(() => ID, { description: 'A UUID.' })
  readonly id: string;

  @Field(() => Int, { description: "Counts the match's events, from 1 when it is created." })
  readonly version: number;

  @Field(() => Int, { description: "How many moves have been played, counting each side's. ifPly takes it." })
  readonly ply: number;

  @Field(() => VariantEnum)
  readonly variant: VariantName;

  @Field(() => StatusEnum)
  readonly status: Status;

  @Field(() => SideEnum, { nullable: true, description: 'The side to move, or null when the match is over.' })
  readonly turn: Side | null;

  @Field(() => ResultEnum, { nullable: true, description: 'Null until the match is over.' })
  readonly result: Result | null;

  @Field(() => EndingEnum, { nullable: true, description: 'Null until the match is over.' })
  readonly ending: Ending | null;

  @Field(() => EngineFailureType, { nullable: true, description: 'Null unless an engine has forfeited.' })
  readonly engineFailure: EngineFailureType | undefined;

  @Field(() => SideEnum, { nullable: true, description: 'The side whose offer of a draw awaits an answer.' })
  readonly drawOfferedBy: Side | null;

  @Field(() => DeclinedOfferType, {
    nullable: true,
    description: 'The latest offer of a draw, if it was turned down. The next offer clears it.',
  })
  readonly declinedOffer: DeclinedOfferType | undefined;

  @Field(() => SideEnum, { nullable: true, description: 'The side that asks for its last move back.' })
  readonly takebackOfferedBy: Side | undefined;

  @Field(() => DeclinedOfferType, {
    nullable: true,
    description: 'The latest request for a takeback, if it was turned down. The next request clears it.',
  })
  readonly declinedTakeback: DeclinedOfferType | undefined;

  @Field(() => SideEnum, {
    nullable: true,
    description: 'The side whose offer of a rematch awaits an answer.',
  })
  readonly rematchOfferedBy: Side | undefined;

  @Field(() => SideEnum, {
    nullable: true,
    description: 'The side that turned down the latest offer of a rematch. The next offer clears it.',
  })
  readonly rematchDeclinedBy: Side | undefined;

  @Field(() => ID, {
    nullable: true,
    description: 'The id of the rematch, once both sides have offered one.',
  })
  readonly rematch: string | null;

  @Field(() => ID, { nullable: true, description: 'The id of the match that this is the rematch of.' })
  readonly rematchOf: string | undefined;

  @Field(() => Boolean)
  readonly rated: boolean;

  @Field(() => RatingChanges, {
    nullable: true,
    description: 'Set a moment after a rated match has been played.',
  })
  readonly ratingChanges: RatingChanges | undefined;

  @Field(() => MatchPairing, { nullable: true, description: 'Null outside a tournament.' })
  readonly pairing: MatchPairing | undefined;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'In a rated or tournament match, when the side to move forfeits unless it makes its first move.',
  })
  readonly forfeitsAt: Date | null;

  @Field(() => DateTime)
  readonly createdAt: Date;

  @Field(() => PlayerType)
  readonly black: PlayerType;

  @Field(() => PlayerType)
  readonly white: PlayerType;

  @Field(() => ClockType, { nullable: true, description: 'Null for a match with no time limit.' })
  readonly clock: ClockType | null;

  @Field(() => Boolean, { description: 'Whether it is the record of a game played elsewhere.' })
  readonly imported: boolean;

  @Field(() => Boolean, {
    description: "Whether it is a tournament's game over the board, whose moves were entered afterwards.",
  })
  readonly entered: boolean;

  @Field(() => [TagType], { description: 'In the order in which they were given.' })
  @ListSize(mostTags, ofImport(callLimits.tags))
  readonly tags: readonly TagType[];

  /** The position after each move, as far as any has been asked for. */
  private readonly replayed: Position[] = [];
  private text: string | undefined;

  constructor(
    id: string,
    version: number,
    readonly match: Match,
  ) {
    const { position, end, rematch, board, clock } = match;
    const forfeitsAt = flagFallsAt(match.waiting ?? null, position.turn);
    this.id = id;
    this.version = version;
    this.ply = match.moves.length;
    this.variant = match.variant;
    this.status = statusOf(match);
    this.turn = end ? null : position.turn;
    this.result = end?.result ?? null;
    this.ending = end?.ending ?? null;
    this.engineFailure = match.engineFailure;
    this.drawOfferedBy = match.drawOfferedBy;
    this.declinedOffer = match.declinedOffer;
    this.takebackOfferedBy = match.takebackOfferedBy;
    this.declinedTakeback = match.declinedTakeback;
    this.rematchOfferedBy = match.rematchOfferedBy;
    this.rematchDeclinedBy = match.rematchDeclinedBy;
    this.rematch = rematch?.made ? rematch.id : null;
    this.rematchOf = match.earlier?.[0];
    this.rated = match.rated ?? false;
    this.ratingChanges = match.ratingChanges;
    this.pairing = board && { ...board, board: board.number };
    this.forfeitsAt = forfeitsAt === undefined ? null : new Date(forfeitsAt);
    this.createdAt = new Date(match.createdAt);
    this.black = match.black;
    this.white = match.white;
    this.clock = clock && { ...clock, since: clock.since === null ? null : new Date(clock.since) };
    this.imported = match.imported;
    this.entered = match.entered !== undefined;
    this.tags = match.tags;
  }

  @Field(() => String, {
    description: "The position: the side to move, White's pieces, Black's. B:Wd2,Kh8:Bc1.",
  })
  @Cost(10)
  get fen(): string {
    return makeFen(variants[this.variant], this.match.position);
  }

  @Field(() => [PieceType], { description: "In the order of their squares' names." })
  @ListSize(50)
  get pieces(): PieceType[] {
    return pieces(variants[this.variant], this.match.position);
  }

  @Field(() => [String], {
    description:
      'A text diagram from the top row down, with p for BLACK, b for WHITE and capitals for kings.',
  })
  @Cost(20)
  get board(): string[] {
    return diagram(variants[this.variant], this.match.position);
  }

  @Field(() => [MoveType], {
    description:
      'What the side to move may play; empty when the match is over. Paths that share their ends and their captured pieces are listed once.',
  })
  @ListSize(200, ofImport(0))
  @Cost(50)
  get legalMoves(): MoveType[] {
    return this.match.end ? [] : legalMoves(variants[this.variant], this.match.position).map(viewMove);
  }

  @Field(() => [MoveType], {
    description:
      'As legalMoves, but with a capture listed once for each of its paths, for a board to follow.',
  })
  // In a composed position, one flying king's twenty captures can have over 2,600 paths.
  @ListSize(3000, ofImport(0))
  @Cost(50)
  get legalPaths(): MoveType[] {
    return this.match.end ? [] : legalPaths(variants[this.variant], this.match.position).map(viewMove);
  }

  @Field(() => [MoveType], { description: 'The moves played, oldest first.' })
  @ListSize(2000, ofImport(callLimits.moves))
  get moves(): MoveType[] {
    return this.match.moves.map(viewMove);
  }

  @Field(() => PositionView, {
    nullable: true,
    description: 'The position after this many moves, from 0 for the start. Null where there is none.',
  })
  @Cost(50)
  positionAt(@Arg('ply', () => Int) ply: number): PositionView | null {
    const { variant, start, moves } = this.match;
    if (ply < 0 || ply > moves.length) return null;
    for (const move of moves.slice(this.replayed.length, ply))
      this.replayed.push(applyMove(variants[variant], this.replayed.at(-1) ?? start, move));
    return new PositionView(variant, this.replayed[ply - 1] ?? start);
  }

  @Field(() => String, { description: 'The match so far in Portable Draughts Notation 3.0.' })
  @Cost(400)
  pdn(@Ctx() { caller }: Context): string {
    return this.pdnIn(caller.node.timeZone);
  }

  pdnIn(timeZone: string): string {
    return (this.text ??= makePdn(this.match, timeZone));
  }
}

/** Throws NOT_FOUND where the match was never created, or has been removed. */
export const viewMatch = ({ id, version, state }: Versioned<State>) =>
  new MatchView(id, version, orThrow(matchIn(state)));

/** For a list, whose match may have been removed since its row was read. */
export const viewListed = (found: Versioned<State>) => (found.state.match ? viewMatch(found) : null);

/** For staff, who see a removed match too. */
export const viewStored = (found: Versioned<State>) =>
  found.state.deleted ? new MatchView(found.id, found.version, found.state.deleted.kept) : viewMatch(found);

@ObjectType({ simpleResolvers: true })
export class MoveResult {
  @Field(() => MoveType, { description: 'The move as it was played.' })
  move!: MoveType;

  @Field(() => MatchView)
  match!: MatchView;
}

export const MatchConnection = connectionOf('MatchConnection', () => MatchView);
