import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardMoveFragment as Move, Variant } from '#web/generated/graphql.ts';
import { numberInLine } from '../board/numbers.ts';
import { goingBy } from '../match/stepper.tsx';
import './line.css';

interface Props {
  readonly label: string;
  readonly variant: Variant;
  readonly moves: readonly Move[];
  readonly firstPly: number;
  /** How many of the moves are on the board. */
  readonly depth?: number;
  readonly onGo: (depth: number) => void;
}

/** The computer's line in one row, with a button for each move. */
export function Line({ label, variant, moves, firstPly, depth, onGo }: Props) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = row.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box) return;
    const { offsetLeft = 0, offsetWidth = 0 } = current ?? {};
    box.scrollLeft = Math.min(
      offsetLeft,
      Math.max(box.scrollLeft, offsetLeft + offsetWidth - box.clientWidth),
    );
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [depth, firstPly]);
  const keys =
    depth === undefined
      ? {}
      : { ArrowLeft: Math.max(0, depth - 1), ArrowRight: Math.min(moves.length, depth + 1), Escape: 0 };
  return (
    <div ref={row} class="engine-line" role="group" aria-label={label} onKeyDown={goingBy(keys, onGo)}>
      {moves.map((move, index) => (
        <button
          key={index}
          aria-current={index + 1 === depth || undefined}
          tabIndex={index + 1 === Math.max(1, depth ?? 0) ? 0 : -1}
          onClick={() => onGo(index + 1)}
        >
          {numberInLine(variant, firstPly + index, move.side, index === 0) + move.notation}
        </button>
      ))}
    </div>
  );
}
