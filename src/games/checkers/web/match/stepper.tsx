import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from '#web/ui/size.ts';
import { t } from '../words.ts';

/** A place is a ply in a match, and a move's id on the study board. */
interface Props {
  readonly at: number;
  /** Where the four buttons lead. */
  readonly steps: readonly [first: number, previous: number, next: number, last: number];
  /** Where the up and down keys lead. */
  readonly above: number;
  readonly below: number;
  readonly onGo: (to: number) => void;
  /** Goes between the buttons and the rows. */
  readonly caption: ComponentChildren;
  /** The rows. */
  readonly children: ComponentChildren;
}

const buttons = [
  [t.first, 'M6 5v14M18 5l-7 7 7 7'],
  [t.previous, 'M15 5l-7 7 7 7'],
  [t.next, 'M9 5l7 7-7 7'],
  [t.latest, 'M18 5v14M6 5l7 7-7 7'],
] as const;

/** Calls `onGo` with where the key leads, if it is one of these. */
export const goingBy =
  (keys: Partial<Record<string, number>>, onGo: (to: number) => void) => (event: KeyboardEvent) => {
    // Alt with the left arrow is the browser's Back.
    const to = event.altKey || event.metaKey ? undefined : keys[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onGo(to);
  };

/** A list of moves, with the buttons and the keys that go through it. */
export function Stepper({ at, steps, above, below, onGo, caption, children }: Props) {
  const [list, { height }] = useSize<HTMLOListElement>();
  useLayoutEffect(() => {
    // scrollIntoView would move a phone's page away from the board too.
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box) return;
    // It scrolls no more than it must, so that a move which was clicked stays under the pointer.
    const { offsetTop = 0, offsetHeight = 0 } = current ?? {};
    box.scrollTop = Math.min(offsetTop, Math.max(box.scrollTop, offsetTop + offsetHeight - box.clientHeight));
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [at, height]);

  const [Home, ArrowLeft, ArrowRight, End] = steps;
  const onKey = goingBy({ Home, ArrowLeft, ArrowRight, End, ArrowUp: above, ArrowDown: below }, onGo);
  return (
    <section class="card move-list" aria-label={t.moves} onKeyDown={onKey}>
      <div class="buttons">
        {buttons.map(([label, icon], index) => (
          <button
            key={label}
            aria-label={label}
            title={label}
            class="turn"
            aria-disabled={steps[index] === at}
            onClick={() => onGo(steps[index] ?? at)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      {caption}
      <ol ref={list}>{children}</ol>
    </section>
  );
}
