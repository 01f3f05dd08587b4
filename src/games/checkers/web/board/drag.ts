import { useRef, useState } from 'preact/hooks';

/** A finger wobbles, so anything shorter is a tap. */
const leastPx = 8;

interface Listener {
  lifted(square: string): void;
  dropped(from: string, x: number, y: number): void;
}

/** Dragging a piece by mouse, pen or finger. */
export function useDrag(listener: Listener) {
  const press = useRef<{ square: string; pointer: number; x: number; y: number }>(undefined);
  const moved = useRef(false);
  const [drag, setDrag] = useState<{ square: string; x: number; y: number }>();

  function release(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  return {
    drag,
    /** A mouse's drag ends in a click too. A click made by the keyboard has no `detail`. */
    endsDrag: (click: MouseEvent) => moved.current && click.detail > 0,
    down: (event: PointerEvent, square: string | undefined): void => {
      if (!event.isPrimary || event.button !== 0) return;
      moved.current = false;
      if (square === undefined) return;
      press.current = { square, pointer: event.pointerId, x: event.clientX, y: event.clientY };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    handlers: {
      onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
        if (press.current?.pointer !== pointerId) return;
        const { square } = press.current;
        const [x, y] = [clientX - press.current.x, clientY - press.current.y];
        if (!moved.current) {
          if (Math.hypot(x, y) < leastPx) return;
          moved.current = true;
          listener.lifted(square);
        }
        setDrag({ square, x, y });
      },
      onPointerUp({ pointerId, clientX, clientY }: PointerEvent): void {
        if (press.current?.pointer !== pointerId) return;
        if (moved.current) listener.dropped(press.current.square, clientX, clientY);
        release();
      },
      onPointerCancel: release,
    },
  };
}
