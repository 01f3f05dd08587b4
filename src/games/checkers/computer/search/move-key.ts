import { squareNamed } from '../../match/rules/board.ts';
import { headOf, type MoveStack } from '../../match/rules/generator/move-stack.ts';
import type { WorkingPosition } from '../../match/rules/generator/working-position.ts';
import type { Move } from '../../match/rules/moves/move.ts';

// A move has the same key on the generator's stack and in the rules.

export const keyOf = (moves: MoveStack, move: number) => `${moves.head(move)} ${moves.taken(move)}`;

export function keyOfMove(
  { variant, tables }: WorkingPosition,
  { from, to, crowned, captured }: Move,
): string {
  const index = (name: string) => squareNamed(variant.board, name).index;
  const taken = captured.reduce((bits, name) => bits | (tables.bit[index(name)] ?? 0), 0);
  return `${headOf(index(from), index(to), crowned)} ${taken}`;
}
