import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import type { Moving } from './moving.ts';
import { landings, movesOf, startsWith } from './picking.ts';
import { common } from '#web/words.ts';
import { t } from '../words.ts';

interface Props {
  readonly moves: readonly Move[];
  readonly onPreview: (move: Move | undefined) => void;
  /** With no move where the player thinks again. */
  readonly onChoose: (move?: Move) => void;
}

/** Not a dialog, which on a phone would cover the routes that it asks about. */
function CaptureChoice({ moves, onPreview, onChoose }: Props) {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => group.current?.focus({ preventScroll: true }), []);
  const stopsEarly = (move: Move) => moves.some(({ via }) => startsWith(via, landings(move)));
  return (
    <div
      ref={group}
      class="choice"
      role="group"
      aria-label={t.which}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onChoose()}
    >
      <h2>{t.which}</h2>
      <button onClick={() => onChoose()}>{common.cancel}</button>
      <div class="buttons">
        {moves.map((move) => (
          <button
            key={move.notation}
            onClick={() => onChoose(move)}
            onFocus={() => onPreview(move)}
            onPointerEnter={() => onPreview(move)}
            onBlur={() => onPreview(undefined)}
            onPointerLeave={() => onPreview(undefined)}
          >
            {move.notation}{' '}
            <small>
              {t.takes(move.captured.join(', '))} {stopsEarly(move) && t.stopsEarly}
            </small>
          </button>
        ))}
      </div>
    </div>
  );
}

/** The question of which capture is meant, while it is open, and what the board shows of it. */
export function useCaptureChoice({ hand, play, putDown }: Moving, busy: boolean) {
  const board = useRef<HTMLDivElement>(null);
  const [preview, setPreview] = useState<Move>();
  const moves = hand && hand.pointed.length > 0 && !busy ? movesOf(hand) : undefined;

  function onChoose(move?: Move): void {
    board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    setPreview(undefined);
    if (move) play(move);
    else putDown();
  }
  return {
    board,
    preview: moves?.find((move) => move === preview),
    choice: moves && <CaptureChoice moves={moves} onPreview={setPreview} onChoose={onChoose} />,
  };
}
