/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot loop */
import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import type { Evaluation } from './evaluation.ts';
import { Features } from './features.ts';

/** A weight of so much is a hundredth of a man. */
export const WEIGHT_UNIT = 2;
/** No judgement may be taken for a forced end. */
const mostScore = 5000;

/** Adds up the weights of a position's features. Each has two, for a full board and an empty one, and counts as a blend. */
export class LearnedEvaluation implements Evaluation {
  private readonly features: Features;
  private readonly fullBoard: number;

  constructor(
    generator: MoveGenerator,
    private readonly weights: Int16Array,
  ) {
    const { startingRows, board } = generator.position.variant;
    this.features = new Features(generator);
    this.fullBoard = startingRows * board.size;
    if (weights.length !== 4 * this.features.half)
      throw new RangeError('The weights are for other patterns.');
  }

  begin(): void {
    this.features.begin();
  }

  follow(move: number, ply: number): void {
    this.features.follow(move, ply);
  }

  score(ply: number): number {
    const { features, weights, fullBoard } = this;
    const { places } = features;
    let early = 0;
    let late = 0;
    for (let each = features.list(ply) - 1; each >= 0; each--) {
      const at = 2 * places[each]!;
      early += weights[at]!;
      late += weights[at + 1]!;
    }
    const pieces = Math.min(features.pieces, fullBoard);
    const score = ((early * pieces + late * (fullBoard - pieces)) / (fullBoard * WEIGHT_UNIT)) | 0;
    return Math.max(-mostScore, Math.min(score, mostScore));
  }
}
