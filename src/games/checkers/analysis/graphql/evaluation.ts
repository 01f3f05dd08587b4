import { Field, Float, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { MoveType, viewMove } from '../../match/graphql/position-types.ts';
import { longestLine, type Appraisal } from '../rules/appraise.ts';
import { chanceOf } from '../rules/judgement.ts';
import { winningScore } from '../rules/scale.ts';

export const aboutScale = `A forced win is ${winningScore} and a forced loss -${winningScore}, and every other score lies between.`;

export const aboutChance = 'The score as a chance to win, from -1 to 1, for drawing a bar or a graph.';

@ObjectType('Evaluation', { simpleResolvers: true, description: 'What the computer makes of a position.' })
export class EvaluationView {
  @Field(() => Int, { description: `In hundredths of a man, for the side to move. ${aboutScale}` })
  readonly score: number;

  @Field(() => Int, {
    nullable: true,
    description:
      'Where a forced win or loss was found: the plies to it, and negative where the side to move loses.',
  })
  readonly endsIn: number | undefined;

  @Field(() => Float, { description: aboutChance })
  readonly chance: number;

  @Field(() => [MoveType], { description: 'The best move, and the play that is expected to follow.' })
  @ListSize(longestLine)
  readonly line: readonly MoveType[];

  @Field(() => Int, { description: 'How many plies ahead it looked.' })
  readonly depth: number;

  constructor({ score, endsIn, line, depth }: Appraisal) {
    this.score = score;
    this.endsIn = endsIn;
    this.chance = chanceOf(score);
    this.line = line.map(viewMove);
    this.depth = depth;
  }
}
