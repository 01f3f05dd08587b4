import { Field, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { makeFen } from '../rules/fen.ts';
import { legalMoves, legalPaths } from '../rules/moves/legal-moves.ts';
import { notation, type Move } from '../rules/moves/move.ts';
import { pieces, type Position } from '../rules/position.ts';
import type { Side } from '../rules/side.ts';
import { variants, type VariantName } from '../rules/variant.ts';
import { SideEnum } from './enums.ts';

@ObjectType('Piece', { simpleResolvers: true, description: 'A man or a king on the board.' })
export class PieceType {
  @Field(() => String, {
    description: "In the variant's own names, such as c1 or 32.",
  })
  square!: string;

  @Field(() => Int, { description: "Counted from 0 at the top of the variant's diagram." })
  row!: number;

  @Field(() => Int, { description: 'Counted from 0 at the left.' })
  column!: number;

  @Field(() => SideEnum)
  side!: Side;

  @Field(() => Boolean)
  king!: boolean;
}

@ObjectType('Move', { simpleResolvers: true, description: 'One turn: a step, or a chain of jumps.' })
export class MoveType {
  @Field(() => SideEnum)
  side!: Side;

  @Field(() => String)
  from!: string;

  @Field(() => String)
  to!: string;

  @Field(() => [String], { description: 'Where the piece lands on its way, without from and to.' })
  via!: readonly string[];

  @Field(() => [String], { description: 'The squares of the pieces taken, in the order of the jumps.' })
  captured!: readonly string[];

  @Field(() => Boolean, { description: 'Whether this move makes a king of a man.' })
  crowned!: boolean;

  @Field(() => String, { description: 'Such as c1-d2 for a step, or a1xc3xe5 for a capture.' })
  notation!: string;
}

export const viewMove = (move: Move): MoveType => ({ ...move, notation: notation(move) });

@ObjectType('Position', { description: 'A board and the side to move.' })
export class PositionView {
  constructor(
    readonly variant: VariantName,
    readonly position: Position,
  ) {}

  @Field(() => String)
  @Cost(10)
  get fen(): string {
    return makeFen(variants[this.variant], this.position);
  }

  @Field(() => SideEnum)
  get turn(): Side {
    return this.position.turn;
  }

  @Field(() => [PieceType], { description: "In the order of their squares' names." })
  @ListSize(50)
  get pieces(): PieceType[] {
    return pieces(variants[this.variant], this.position);
  }

  @Field(() => [MoveType], { description: 'What the side to move may play. Draws are not considered.' })
  @ListSize(200)
  @Cost(50)
  get legalMoves(): MoveType[] {
    return legalMoves(variants[this.variant], this.position).map(viewMove);
  }

  @Field(() => [MoveType], {
    description: 'As legalMoves, but with a capture listed once for each of its paths.',
  })
  @ListSize(3000)
  @Cost(50)
  get legalPaths(): MoveType[] {
    return legalPaths(variants[this.variant], this.position).map(viewMove);
  }
}
