import { Field, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { Json } from '#api/graphql/scalars.ts';
import type { Details, Refusal } from '#contract/refusal.ts';
import { MoveType, PositionView, viewMove } from '../../match/graphql/position-types.ts';
import { gameLimits } from '../../pdn/limits.ts';
import type { Scoresheet } from '../rules/over-the-board/scoresheet.ts';

export const readingCost = 20_000;

@ObjectType({ simpleResolvers: true, description: 'The error that enterMoves would give.' })
class ScoresheetProblem {
  @Field(() => String)
  code!: string;

  @Field(() => String)
  message!: string;

  @Field(() => Json)
  details!: Details;
}

@ObjectType('ScoresheetReading', {
  simpleResolvers: true,
  description: "What a text says of a board's game.",
})
export class ScoresheetView {
  @Field(() => [MoveType], { description: 'Up to the first that could not be read or played.' })
  @ListSize(gameLimits.moves)
  readonly moves: MoveType[];

  @Field(() => PositionView, { description: 'After those moves.' })
  readonly position: PositionView;

  @Field(() => Boolean, { description: 'Whether the text was read to its end.' })
  readonly whole: boolean;

  @Field(() => ScoresheetProblem, { nullable: true, description: 'Null where these moves can be entered.' })
  readonly problem: ScoresheetProblem | undefined;

  constructor({ variant, moves, position, unread }: Scoresheet, problem: Refusal | undefined) {
    this.moves = moves.map(viewMove);
    this.position = new PositionView(variant, position);
    this.whole = !unread;
    this.problem = problem;
  }
}
