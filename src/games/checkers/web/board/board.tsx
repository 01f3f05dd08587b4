import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardMoveFragment as Move, BoardPieceFragment, Side, Variant } from '#web/generated/graphql.ts';
import { Arrows, type Arrow } from './arrows.tsx';
import './board.css';
import type { Objection } from '../match/calls.ts';
import { Disc } from './disc.tsx';
import { useDrag } from './drag.ts';
import type { Moving } from './moving.ts';
import { landings } from './picking.ts';
import { squaresOf } from './squares.ts';
import { t } from '../words.ts';
import { variants } from '../../match/rules/variant.ts';
import type { Square } from '../../match/rules/board.ts';

interface Props {
  readonly element: RefObject<HTMLDivElement | null>;
  readonly variant: Variant;
  readonly bottom: Side;
  readonly pieces: readonly BoardPieceFragment[];
  readonly last?: Move;
  readonly moving: Moving;
  readonly objection?: Objection;
  /** One of the hand's captures, to be shown alone. */
  readonly preview?: Move;
  readonly arrows?: readonly Arrow[];
}

export function Board({ element, variant, bottom, pieces, last, moving, objection, preview, arrows }: Props) {
  const { legal, hand } = moving;
  const { size } = variants[variant].board;
  const squares = squaresOf(variant, bottom);
  const named = (name: string | undefined) => squares.find((square) => square.name === name);
  const at = (row: number, column: number) =>
    squares.find((each) => each.row === row && each.column === column);
  const [focused, setFocused] = useState<string>();
  const tabStop = named(focused ?? legal[0]?.from) ?? squares[0];
  const shown = preview ? [preview] : (hand?.paths ?? []);

  /** Null off the board, and undefined on a light square. */
  function squareUnder(x: number, y: number): string | null | undefined {
    const box = element.current?.getBoundingClientRect();
    if (!box || x < box.left || x >= box.right || y < box.top || y >= box.bottom) return null;
    const cell = box.width / size;
    return at(Math.floor((y - box.top) / cell), Math.floor((x - box.left) / cell))?.name;
  }

  const { drag, down, endsDrag, handlers } = useDrag({
    lifted: moving.lift,
    dropped(from, x, y) {
      const to = squareUnder(x, y);
      if (to !== null) moving.drop(from, to);
    },
  });

  function onLightSquare(click: MouseEvent): void {
    const light = click.target === element.current && squareUnder(click.clientX, click.clientY) === undefined;
    if (light && !endsDrag(click)) moving.tap(undefined);
  }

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
    if (event.key === 'Escape') moving.putDown();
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
        data-objecting={objection && true}
        onClick={onLightSquare}
        onPointerDown={(event) => event.target === element.current && down(event, undefined)}
        // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
        onTouchMove={(event) => drag && hand && event.cancelable && event.preventDefault()}
        {...handlers}
      >
        {squares.map((square) => {
          const { name, row, column } = square;
          const piece = pieces.find((each) => each.square === name);
          const movable = legal.some((move) => move.from === name);
          const target = shown.some((move) => move.to === name);
          const onWay = shown.some((move) => move.via.includes(name));
          const origin = last?.to === name ? named(last.from) : undefined;
          const held = drag?.square === name && hand?.from === name ? drag : undefined;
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
              data-occupied={piece && true}
              data-at-fault={objection?.at === name || undefined}
              data-pointed={hand?.pointed.includes(name) || undefined}
              data-movable={movable || undefined}
              data-landing={target ? 'end' : onWay ? 'way' : undefined}
              data-threatened={shown.some((move) => move.captured.includes(name)) || undefined}
              data-last={last?.from === name || last?.to === name || undefined}
              data-taken={last?.captured.includes(name) || undefined}
              aria-label={label.filter(Boolean).join(', ')}
              aria-pressed={hand?.from === name || (movable ? false : undefined)}
              tabIndex={square === tabStop ? 0 : -1}
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
              onFocus={() => setFocused(name)}
              onKeyDown={(event) => onKey(square, event)}
              onPointerDown={(event) => down(event, piece && name)}
              onClick={(event) => endsDrag(event) || moving.tap(name)}
            >
              <small>{name}</small>
              {piece && (
                <span
                  class={`piece ${origin ? 'arrived' : ''} ${held ? 'held' : ''}`}
                  style={{
                    '--from': origin
                      ? `translate(${100 * (origin.column - column)}%, ${100 * (origin.row - row)}%)`
                      : 'none',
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
        {arrows && <Arrows {...{ arrows, squares, size }} />}
      </div>
      <p id="board-keys" hidden>
        {t.keys}
      </p>
    </div>
  );
}
