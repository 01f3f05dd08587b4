import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { callLimits } from '../../pdn/limits.ts';
import type { Ending, Result, Side, VariantName } from '../rules/index.ts';
import type { Status } from '../rules/match.ts';
import { mostTags } from '../rules/set-up.ts';
import { EndingEnum, ResultEnum, SideEnum, StatusEnum, VariantEnum } from './enums.ts';
import { MoveType, PieceType } from './position-types.ts';
import { ClockType, PlayerType, TagType } from './set-up-types.ts';

/** The most on average for each match of an import, whose totals are limited. */
const ofImport = (total: number) => ({ 'PdnImport.matches': total / callLimits.games });

@ObjectType('DeclinedOffer', {
  simpleResolvers: true,
  description: 'An offer of a draw that was turned down.',
})
export class DeclinedOfferType {
  @Field(() => SideEnum, { description: 'The side that offered.' })
  side!: Side;

  @Field(() => Boolean, { description: 'Whether the other side answered by moving, and not by declineDraw.' })
  lapsed!: boolean;

  @Field(() => Int, { description: "The match's ply just after the answer." })
  ply!: number;
}

@ObjectType({ simpleResolvers: true })
class RatingChange {
  @Field(() => Float)
  before!: number;

  @Field(() => Float)
  after!: number;
}

@ObjectType({ simpleResolvers: true })
class RatingChanges {
  @Field(() => RatingChange)
  black!: RatingChange;

  @Field(() => RatingChange)
  white!: RatingChange;
}

@ObjectType({ simpleResolvers: true, description: 'Where in a tournament a match is played.' })
class MatchPairing {
  @Field(() => ID)
  tournament!: string;

  @Field(() => Int)
  round!: number;

  @Field(() => Int)
  board!: number;

  @Field(() => Int, { description: 'The number of the entrant who has Black.' })
  black!: number;

  @Field(() => Int, { description: 'The number of the entrant who has White.' })
  white!: number;
}

@ObjectType('Match', { simpleResolvers: true, description: 'A game of checkers.' })
export class MatchType {
  @Field(() => ID, { description: 'A UUID.' })
  id!: string;

  @Field(() => Int, { description: "Counts the match's events, from 1 when it is created." })
  version!: number;

  @Field(() => Int, { description: "How many moves have been played, counting each side's. ifPly takes it." })
  ply!: number;

  @Field(() => VariantEnum)
  variant!: VariantName;

  @Field(() => StatusEnum)
  status!: Status;

  @Field(() => SideEnum, { nullable: true, description: 'The side to move, or null when the match is over.' })
  turn!: Side | null;

  @Field(() => ResultEnum, { nullable: true, description: 'Null until the match is over.' })
  result!: Result | null;

  @Field(() => EndingEnum, { nullable: true, description: 'Null until the match is over.' })
  ending!: Ending | null;

  @Field(() => SideEnum, { nullable: true, description: 'The side whose offer of a draw awaits an answer.' })
  drawOfferedBy!: Side | null;

  @Field(() => DeclinedOfferType, {
    nullable: true,
    description: 'The latest offer of a draw, if it was turned down. The next offer clears it.',
  })
  declinedOffer!: DeclinedOfferType | null;

  @Field(() => SideEnum, { nullable: true, description: 'The side that asks for its last move back.' })
  takebackOfferedBy!: Side | null;

  @Field(() => SideEnum, {
    nullable: true,
    description: 'The side whose offer of a rematch awaits an answer.',
  })
  rematchOfferedBy!: Side | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The id of the rematch, once both sides have offered one.',
  })
  rematch!: string | null;

  @Field(() => ID, { nullable: true, description: 'The id of the match that this is the rematch of.' })
  rematchOf!: string | null;

  @Field(() => Boolean)
  rated!: boolean;

  @Field(() => RatingChanges, {
    nullable: true,
    description: 'Set a moment after a rated match has been played.',
  })
  ratingChanges!: RatingChanges | null;

  @Field(() => MatchPairing, { nullable: true, description: 'Null outside a tournament.' })
  pairing!: MatchPairing | null;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'In a rated or tournament match, when the side to move forfeits unless it makes its first move.',
  })
  forfeitsAt!: Date | null;

  @Field(() => String, {
    description: "The position: the side to move, White's pieces, Black's. B:Wd2,Kh8:Bc1.",
  })
  @Cost(10)
  fen!: string;

  @Field(() => [PieceType], { description: "In the order of their squares' names." })
  @ListSize(50)
  pieces!: readonly PieceType[];

  @Field(() => [String], {
    description:
      'A text diagram from the top row down, with p for BLACK, b for WHITE and capitals for kings.',
  })
  @Cost(20)
  board!: readonly string[];

  @Field(() => [MoveType], {
    description:
      'What the side to move may play; empty when the match is over. Paths that share their ends and their captured pieces are listed once.',
  })
  @ListSize(200, ofImport(0))
  @Cost(50)
  legalMoves!: readonly MoveType[];

  @Field(() => [MoveType], {
    description:
      'As legalMoves, but with a capture listed once for each of its paths, for a board to follow.',
  })
  // In a composed position, one flying king's twenty captures can have over 2,600 paths.
  @ListSize(3000, ofImport(0))
  @Cost(50)
  legalPaths!: readonly MoveType[];

  @Field(() => [MoveType], { description: 'The moves played, oldest first.' })
  @ListSize(2000, ofImport(callLimits.moves))
  moves!: readonly MoveType[];

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => PlayerType)
  black!: PlayerType;

  @Field(() => PlayerType)
  white!: PlayerType;

  @Field(() => ClockType, { nullable: true, description: 'Null for a match with no time limit.' })
  clock!: ClockType | null;

  @Field(() => Boolean, { description: 'Whether it is the record of a game played elsewhere.' })
  imported!: boolean;

  @Field(() => [TagType], { description: 'In the order in which they were given.' })
  @ListSize(mostTags, ofImport(callLimits.tags))
  tags!: readonly TagType[];
}

@ObjectType({ simpleResolvers: true })
export class MoveResult {
  @Field(() => MoveType, { description: 'The move as it was played.' })
  move!: MoveType;

  @Field(() => MatchType)
  match!: MatchType;
}

export const MatchConnection = connectionOf('MatchConnection', () => MatchType);
