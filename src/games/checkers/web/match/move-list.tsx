import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardMoveFragment as Move, Variant } from '#web/generated/graphql.ts';
import { t } from '../words.ts';
import { sidesOf } from '../../match/rules/variant.ts';

interface Props {
  readonly variant: Variant;
  readonly moves: readonly Move[];
  readonly ply: number;
  readonly onGo: (ply: number) => void;
}

export function MoveList({ variant, moves, ply, onGo }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would move a phone's page away from the board too.
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box) return;
    // It scrolls no more than it must, so that a move which was clicked stays under the pointer.
    const { offsetTop = 0, offsetHeight = 0 } = current ?? {};
    box.scrollTop = Math.min(offsetTop, Math.max(box.scrollTop, offsetTop + offsetHeight - box.clientHeight));
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply]);

  const [opener] = sidesOf(variant);
  const skipped = moves[0] && moves[0].side !== opener ? 1 : 0;
  const numberAt = (after: number) => Math.ceil((after + skipped) / 2);
  const turns = Array.from({ length: numberAt(moves.length) }, (_, turn) => turn);
  const shown = moves[ply - 1];
  const atStart = moves.length === 0 ? t.noMoves : t.first;
  const go = (to: number) => onGo(Math.max(0, Math.min(moves.length, to)));
  const steps = [
    [t.first, 'M6 5v14M18 5l-7 7 7 7', 0],
    [t.previous, 'M15 5l-7 7 7 7', Math.max(0, ply - 1)],
    [t.next, 'M9 5l7 7-7 7', Math.min(moves.length, ply + 1)],
    [t.latest, 'M18 5v14M6 5l7 7-7 7', moves.length],
  ] as const;

  function onKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -2, ArrowDown: 2 }[event.key];
    if (!step) return;
    event.preventDefault();
    go(ply + step);
  }

  return (
    <section class="card move-list" aria-label={t.moves} onKeyDown={onKey}>
      <div class="buttons">
        {steps.map(([label, icon, to]) => (
          <button
            key={label}
            aria-label={label}
            title={label}
            class="turn"
            aria-disabled={to === ply}
            onClick={() => go(to)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      <p class="counter clip" role={ply < moves.length ? 'status' : undefined}>
        {shown ? t.counter(numberAt(ply), turns.length, t.sides[shown.side]) : atStart}
      </p>
      <ol ref={list}>
        {turns.map((turn) => (
          <li key={turn}>
            <span class="muted">{turn + 1}.</span>
            {[1, 2].map((half) => {
              const after = 2 * turn + half - skipped;
              const move = moves[after - 1];
              if (!move) return <span key={half} />;
              return (
                <button
                  key={half}
                  aria-current={after === ply || undefined}
                  tabIndex={after === Math.max(1, ply) ? 0 : -1}
                  onClick={() => go(after)}
                >
                  {move.notation}
                </button>
              );
            })}
          </li>
        ))}
      </ol>
    </section>
  );
}
