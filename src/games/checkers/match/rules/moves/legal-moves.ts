import { squareAt } from '../board.ts';
import { MoveGenerator } from '../generator/move-generator.ts';
import { CROWNED, fromOf, toOf } from '../generator/move-stack.ts';
import { distinctMoves, type Move } from './move.ts';
import { pieceOn, type Position } from '../position.ts';
import type { Variant } from '../variant.ts';

// Each use is synchronous from start to end, so one generator serves every match of a variant.
const generators = new WeakMap<Variant, MoveGenerator>();

function generatorAt(variant: Variant, position: Position): MoveGenerator {
  const generator = generators.get(variant) ?? new MoveGenerator(variant);
  generators.set(variant, generator);
  generator.position.load(position);
  generator.moves.size = 0;
  return generator;
}

/** Captures come first. Paths with the same ends and the same captured pieces are listed once. */
export function legalMoves(variant: Variant, position: Position): Move[] {
  return distinctMoves(legalPaths(variant, position));
}

export function canMove(variant: Variant, position: Position): boolean {
  return generatorAt(variant, position).generate() > 0;
}

/** Every legal move, by each of its paths. */
export function legalPaths(variant: Variant, position: Position): Move[] {
  const { board } = variant;
  const names = (indexes: ArrayLike<number>) => Array.from(indexes, (index) => squareAt(board, index).name);
  const describe = (head: number, via: string[], captured: string[]): Move => {
    const from = squareAt(board, fromOf(head));
    return {
      side: position.turn,
      king: pieceOn(position, from)?.king === true,
      from: from.name,
      via,
      to: squareAt(board, toOf(head)).name,
      captured,
      crowned: (head & CROWNED) !== 0,
    };
  };

  const generator = generatorAt(variant, position);
  const paths: Move[] = [];
  const count = generator.generate((head, landings, victims) => {
    if (variant.mustTakeMost && victims.length > (paths[0]?.captured.length ?? 0)) paths.length = 0;
    paths.push(describe(head, names(landings), names(victims)));
  });
  for (let move = 0; move < count; move++) {
    if (generator.moves.taken(move) === 0) paths.push(describe(generator.moves.head(move), [], []));
  }
  return paths;
}
