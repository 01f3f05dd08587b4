import type { Entity, Point } from './entities.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point at the middle of the map, and the pixels to a metre. */
export interface View extends Point {
  readonly scale: number;
}

export interface Spot {
  readonly entity: Entity;
  /** Where it is, and where it is drawn so that it covers no other. Both are in pixels. */
  readonly at: Point;
  readonly drawn: Point;
}

const marginPixels = 44;

/** 1, 2 or 5 times a power of ten, and no less than `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

/** A view of everything. Its edges are round numbers, so that it holds still through small moves. */
export function fit(entities: readonly Entity[], size: Size): View {
  const along = (axis: 'x' | 'y', pixels: number) => {
    const values = entities.length > 0 ? entities.map(({ position }) => position[axis]) : [0];
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const step = roundStep(Math.max(5, (most - least) / 10));
    const [from, to] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
    return {
      middle: (from + to) / 2,
      scale: Math.max(1, pixels - 2 * marginPixels) / Math.max(20, to - from),
    };
  };
  const [x, y] = [along('x', size.width), along('y', size.height)];
  return { x: x.middle, y: y.middle, scale: Math.min(x.scale, y.scale) };
}

export const toPixels = ({ x, y }: Point, view: View, size: Size): Point => ({
  x: size.width / 2 + (x - view.x) * view.scale,
  y: size.height / 2 - (y - view.y) * view.scale,
});

export const toMetres = ({ x, y }: Point, view: View, size: Size): Point => ({
  x: view.x + (x - size.width / 2) / view.scale,
  y: view.y - (y - size.height / 2) / view.scale,
});

/** The entities in view. The more there are, the smaller they are drawn, and a crowd has no names. */
export function layOut(entities: readonly Entity[], view: View, size: Size) {
  const { width, height } = size;
  const seen = entities
    .map((entity) => ({ entity, at: toPixels(entity.position, view, size) }))
    .filter(({ at }) => at.x >= 0 && at.x <= width && at.y >= 0 && at.y <= height);
  const side = Math.min(width, height);
  const radius = Math.min(Math.max(12, side / 38), side / Math.sqrt(seen.length) / 5.5);
  const named = radius >= 12;
  const claim = spacer(radius * (named ? 4.6 : 2.8), size);
  const spots: Spot[] = seen.map((each) => ({ ...each, drawn: claim(each.at) }));
  return { spots, radius, named };
}

const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** Gives each point the first place, on a spiral around it, that is on the map and `gap` from those given before. */
function spacer(gap: number, { width, height }: Size): (point: Point) => Point {
  const taken = new Map<string, Point[]>();
  const turns = new Map<string, number>();
  const cell = ({ x, y }: Point, across = 0, down = 0) =>
    `${Math.floor(x / gap) + across} ${Math.floor(y / gap) + down}`;
  const near = [-1, 0, 1];
  const crowded = (place: Point) =>
    near.some((across) =>
      near.some((down) =>
        taken.get(cell(place, across, down))?.some(({ x, y }) => Math.hypot(x - place.x, y - place.y) < gap),
      ),
    );
  const outside = ({ x, y }: Point) => Math.min(x, y, width - x, height - y) < gap / 2;
  return (point) => {
    let place = point;
    // A crowd at one point goes on along one spiral, and does not search it again from the start.
    let turn = turns.get(cell(point)) ?? 0;
    let reach = 0;
    // On a map with no room left, the search ends beyond its edge.
    while ((outside(place) && reach < width + height) || crowded(place)) {
      reach = gap * 0.25 * Math.sqrt(++turn);
      const angle = turn * goldenAngle;
      place = { x: point.x + reach * Math.cos(angle), y: point.y + reach * Math.sin(angle) };
    }
    turns.set(cell(point), turn);
    taken.set(cell(place), [...(taken.get(cell(place)) ?? []), place]);
    return place;
  };
}
