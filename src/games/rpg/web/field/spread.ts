import type { Point } from '../entities.ts';
import { goldenAngle, onMap, type Size } from './spacer.ts';

const mostPasses = 150;
/** In the first passes each token is also drawn back towards its home, by a share that fades to nothing. */
const [pullingPasses, firstPull] = [40, 0.3];
/** Pushing a little further than is needed settles a crowd in fewer passes. */
const push = 0.6;

/**
 * Pushes tokens apart until each has its `room`, and keeps each as near its `home` as that allows. Starting `from`
 * where they were last drawn, a small move makes a small change.
 */
export function spread(tokens: readonly { home: Point; from: Point }[], room: Size, map: Size): Point[] {
  // Those who share a point need a direction in which to part.
  const places = tokens.map(({ home, from }, index) => ({
    home,
    x: from.x + 0.01 * Math.cos(index * goldenAngle),
    y: from.y + 0.01 * Math.sin(index * goldenAngle),
  }));
  for (let pass = 0, moved = true; pass < mostPasses && (moved || pass <= pullingPasses); pass++) {
    const pull = Math.max(0, firstPull * (1 - pass / pullingPasses));
    moved = false;
    for (const one of places) {
      one.x += pull * (one.home.x - one.x);
      one.y += pull * (one.home.y - one.y);
    }
    for (const [index, one] of places.entries())
      for (let before = 0; before < index; before++) moved = part(one, places[before] ?? one, room) || moved;
    for (const one of places) Object.assign(one, onMap(one, room, map));
  }
  return places.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** Moves two that overlap along the line between them, and says whether they did overlap. */
function part(one: { x: number; y: number }, other: { x: number; y: number }, room: Size): boolean {
  const [across, down] = [one.x - other.x, one.y - other.y];
  const nearness = Math.max(Math.abs(across) / room.width, Math.abs(down) / room.height);
  if (nearness > 0.98) return false;
  const share = (push * (1 - nearness)) / Math.max(nearness, 1e-6);
  one.x += share * across;
  one.y += share * down;
  other.x -= share * across;
  other.y -= share * down;
  return true;
}
