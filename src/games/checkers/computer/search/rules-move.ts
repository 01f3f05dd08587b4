import { squareNamed } from '../../match/rules/board.ts';
import type { MoveGenerator } from '../../match/rules/generator/move-generator.ts';
import { headOf } from '../../match/rules/generator/move-stack.ts';
import { legalMoves } from '../../match/rules/moves/legal-moves.ts';
import type { Move } from '../../match/rules/moves/move.ts';
import type { Position } from '../../match/rules/position.ts';

/** A move on the generator's stack, as the rules give it in the position that it was generated for. */
export function rulesMove(
  { moves, position: { variant, tables } }: MoveGenerator,
  place: number,
  position: Position,
): Move {
  const index = (name: string) => squareNamed(variant.board, name).index;
  const move = legalMoves(variant, position).find(
    ({ from, to, crowned, captured }) =>
      moves.head(place) === headOf(index(from), index(to), crowned) &&
      moves.taken(place) === captured.reduce((bits, name) => bits | (tables.bit[index(name)] ?? 0), 0),
  );
  if (!move) throw new Error('The search has a move that the rules have not.');
  return move;
}
