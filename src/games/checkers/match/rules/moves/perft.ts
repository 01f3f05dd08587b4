import { MoveGenerator } from '../generator/move-generator.ts';
import type { Position } from '../position.ts';
import type { Variant } from '../variant.ts';

/** How many different sequences of `depth` moves there are. Draws are not considered. */
export function perft(variant: Variant, position: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0)
    throw new RangeError(`depth must be a whole number, not ${depth}.`);
  const generator = new MoveGenerator(variant);
  generator.position.load(position);
  return depth === 0 ? 1 : countLeaves(generator, depth);
}

function countLeaves(generator: MoveGenerator, depth: number): number {
  const { moves, position } = generator;
  const start = moves.size;
  const count = generator.generate();
  let leaves = count;
  if (depth > 1) {
    leaves = 0;
    for (let move = start; move < start + count; move++) {
      position.make(moves, move);
      leaves += countLeaves(generator, depth - 1);
      position.unmake(moves, move);
    }
  }
  moves.size = start;
  return leaves;
}
