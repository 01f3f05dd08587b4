import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../entities.ts';

interface Controls {
  /** `direction` is one metre long. */
  walk(direction: Point): void;
  attack(): void;
  heal(): void;
}

// These go by a key's place, so that they lie together on any layout.
const directions: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  KeyW: { x: 0, y: 1 },
  KeyS: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyD: { x: 1, y: 0 },
};

export function useKeys(controls: Controls): void {
  const latest = useRef(controls);
  latest.current = controls;
  // A plain effect runs after the paint, and would miss a key that is pressed as the field appears.
  useLayoutEffect(() => {
    const held = new Set<string>();
    function press(event: KeyboardEvent): void {
      const { code, ctrlKey, metaKey, altKey, repeat } = event;
      if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
      if (code === 'KeyF' && !repeat) latest.current.attack();
      else if (code === 'KeyH' && !repeat) latest.current.heal();
      if (!directions[code]) return;
      event.preventDefault();
      held.add(code);
      const sum = (axis: 'x' | 'y') => [...held].reduce((so, key) => so + (directions[key]?.[axis] ?? 0), 0);
      const length = Math.hypot(sum('x'), sum('y'));
      if (length > 0) latest.current.walk({ x: sum('x') / length, y: sum('y') / length });
    }
    const release = ({ code }: KeyboardEvent) => held.delete(code);
    const releaseAll = () => held.clear();
    addEventListener('keydown', press);
    addEventListener('keyup', release);
    addEventListener('blur', releaseAll);
    return () => {
      removeEventListener('keydown', press);
      removeEventListener('keyup', release);
      removeEventListener('blur', releaseAll);
    };
  }, []);
}
