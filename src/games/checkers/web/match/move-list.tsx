import type { ComponentChildren } from 'preact';
import type { BoardMoveFragment as Move, Variant } from '#web/generated/graphql.ts';
import { moveNumber } from '../board/numbers.ts';
import { t } from '../words.ts';
import { Stepper } from './stepper.tsx';
import { Turns } from './turns.tsx';

interface Props {
  readonly variant: Variant;
  readonly moves: readonly Move[];
  readonly ply: number;
  readonly onGo: (ply: number) => void;
  /** What follows the move of a ply. */
  readonly markAt?: (ply: number) => ComponentChildren;
}

export function MoveList({ variant, moves, ply, onGo, markAt }: Props) {
  const [shown, last] = [moves[ply - 1], moves[moves.length - 1]];
  const atStart = moves.length === 0 ? t.noMoves : t.first;
  const by = (step: number) => Math.max(0, Math.min(moves.length, ply + step));
  const caption = (
    <p class="counter clip" role={ply < moves.length ? 'status' : undefined}>
      {shown && last
        ? t.counter(
            moveNumber(variant, ply, shown.side),
            moveNumber(variant, moves.length, last.side),
            t.sides[shown.side],
          )
        : atStart}
    </p>
  );
  return (
    <Stepper
      at={ply}
      steps={[0, by(-1), by(1), moves.length]}
      above={by(-2)}
      below={by(2)}
      {...{ onGo, caption }}
    >
      <Turns
        variant={variant}
        line={moves.map((move, index) => ({ move, ply: index + 1 }))}
        cell={({ move, ply: after }) => (
          <button
            key={after}
            aria-current={after === ply || undefined}
            tabIndex={after === Math.max(1, ply) ? 0 : -1}
            onClick={() => onGo(after)}
          >
            {/* A long capture wraps between its squares. */}
            {move.notation.split(/(?=x)/).map((jump, at) => [at > 0 && <wbr />, jump])}
            {markAt?.(after)}
          </button>
        )}
      />
    </Stepper>
  );
}
