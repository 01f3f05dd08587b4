import { standingTo, type Force } from '../../match/rules/endgames.ts';
import { BOTH, KING } from '../../match/rules/generator/tables.ts';
import type { WorkingPosition } from '../../match/rules/generator/working-position.ts';

function forceOf({ cells, variant: { board } }: WorkingPosition, side: number): Force {
  const force = { pieces: 0, kings: 0, onLongDiagonal: false };
  for (const { index, row, column } of board.squares) {
    const piece = cells[index] ?? 0;
    if ((piece & side) === 0) continue;
    force.pieces++;
    if (piece & KING) force.kings++;
    if (row + column === board.size - 1) force.onLongDiagonal = true;
  }
  return force;
}

/** Of the endings that have a bit in `running`, those whose count goes on in the position that a move has made. */
export function stillRunning(position: WorkingPosition, running: number, progress: boolean): number {
  const [one, other] = [forceOf(position, position.turn), forceOf(position, position.turn ^ BOTH)];
  return position.variant.endgames.reduce(
    (bits, endgame, at) =>
      (endgame.restarts && progress) || standingTo(endgame, one, other) === 'outside'
        ? bits & ~(1 << at)
        : bits,
    running,
  );
}
