import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardMoveFragment as Move, BoardPieceFragment, Side, Variant } from '../generated/graphql.ts';
import './board.css';
import { Disc } from './disc.tsx';
import { useDrag } from './drag.ts';
import { landings, pickUp, pointAt, type Hand } from './picking.ts';
import { sizeOf, squaresOf, type Square } from './squares.ts';
import { t } from './words.ts';

interface Props {
  readonly element: RefObject<HTMLDivElement | null>;
  readonly variant: Variant;
  readonly bottom: Side;
  readonly pieces: readonly BoardPieceFragment[];
  readonly last: Move | undefined;
  /** What the viewer may play now. */
  readonly legal: readonly Move[];
  readonly hand: Hand | undefined;
  /** One of the hand's captures, to be shown alone. */
  readonly preview: Move | undefined;
  readonly onPoint: (outcome: { hand?: Hand; play?: Move }) => void;
}

export function Board({ element, variant, bottom, pieces, last, legal, hand, preview, onPoint }: Props) {
  const size = sizeOf(variant);
  const squares = squaresOf(variant, bottom);
  const named = (name: string | undefined) => squares.find((square) => square.name === name);
  const at = (row: number, column: number) =>
    squares.find((each) => each.row === row && each.column === column);
  const [focused, setFocused] = useState<string>();
  const tabStop = named(focused ?? legal[0]?.from) ?? squares[0];
  const shown = preview ? [preview] : (hand?.moves ?? []);

  const { drag, down, endsDrag, handlers } = useDrag({
    lifted: (from) => onPoint({ hand: pickUp(legal, from) }),
    dropped(from, x, y) {
      const box = element.current?.getBoundingClientRect();
      const to =
        box &&
        at(Math.floor((size * (y - box.top)) / box.height), Math.floor((size * (x - box.left)) / box.width));
      const held = pickUp(legal, from);
      if (to && to.name !== from && held?.moves.some((move) => landings(move).includes(to.name)))
        onPoint(pointAt(legal, held, to.name));
    },
  });

  function onKey({ row, column }: Square, event: KeyboardEvent): void {
    // Straight above a dark square is a light one, so up and down zigzag within a pair of columns.
    const next = {
      ArrowLeft: at(row, column - 2),
      ArrowRight: at(row, column + 2),
      ArrowUp: at(row - 1, column ^ 1),
      ArrowDown: at(row + 1, column ^ 1),
    }[event.key];
    if (event.key.startsWith('Arrow')) event.preventDefault();
    if (next) element.current?.querySelector<HTMLElement>(`[data-square="${next.name}"]`)?.focus();
    if (event.key === 'Escape') onPoint({});
  }

  const line = (move: Move) =>
    [move.from, ...landings(move)]
      .flatMap((name) => named(name) ?? [])
      .map(({ row, column }) => `${column + 0.5},${row + 0.5}`)
      .join(' ');

  return (
    <div class="board-frame">
      <div
        ref={element}
        class="checkerboard"
        role="group"
        aria-label={t.board}
        aria-describedby="board-keys"
        style={{ '--size': size }}
        {...handlers}
      >
        {squares.map((square) => {
          const { name, row, column } = square;
          const piece = pieces.find((each) => each.square === name);
          const movable = legal.some((move) => move.from === name);
          const target = shown.some((move) => move.to === name);
          const onWay = shown.some((move) => move.via.includes(name));
          const origin = last?.to === name ? named(last.from) : undefined;
          const held = drag?.square === name ? drag : undefined;
          const label = [
            name,
            piece ? t.piece(piece.side, piece.king) : t.empty,
            movable && t.movable,
            (target || onWay) && t.target,
          ];
          return (
            <button
              key={name}
              data-square={name}
              data-movable={movable || undefined}
              data-landing={target ? 'end' : onWay ? 'way' : undefined}
              data-threatened={shown.some((move) => move.captured.includes(name)) || undefined}
              data-last={last?.from === name || last?.to === name || undefined}
              data-taken={last?.captured.includes(name) || undefined}
              aria-label={label.filter(Boolean).join(', ')}
              aria-pressed={movable ? hand?.from === name : undefined}
              tabIndex={square === tabStop ? 0 : -1}
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
              onFocus={() => setFocused(name)}
              onKeyDown={(event) => onKey(square, event)}
              onPointerDown={(event) => down(event, movable ? name : undefined)}
              onClick={(event) => endsDrag(event) || onPoint(pointAt(legal, hand, name))}
            >
              <small>{name}</small>
              {piece && (
                <span
                  class={`piece ${origin ? 'arrived' : ''} ${held ? 'held' : ''}`}
                  style={{
                    '--from': origin
                      ? `${100 * (origin.column - column)}% ${100 * (origin.row - row)}%`
                      : '0',
                    transform: held ? `translate(${held.x}px, ${held.y}px) scale(1.15)` : 'none',
                  }}
                >
                  <Disc side={piece.side} king={piece.king} />
                </span>
              )}
            </button>
          );
        })}
        <svg class="routes" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          {shown.map(
            (move) => move.captured.length > 0 && <polyline key={move.notation} points={line(move)} />,
          )}
        </svg>
      </div>
      <p id="board-keys" hidden>
        {t.keys}
      </p>
    </div>
  );
}
