import { distance } from '../../arena/rules/combat.ts';
import { inReach, isCharacter, type Character, type Entity, type Point } from '../entities.ts';
import { Spacer, type Leash, type Size } from './spacer.ts';
import { spread } from './spread.ts';

/** The point at the middle of the map, and the pixels to a metre. */
export interface View extends Point {
  readonly scale: number;
}

export interface Spot {
  readonly entity: Entity;
  /** Where it is, and where it is drawn so that it covers no other. Both are in pixels. */
  readonly at: Point;
  readonly drawn: Point;
  /** Whether it has room for its name. */
  readonly named: boolean;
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

/** A view of all that is within so many metres of a point. */
export const around = ({ x, y }: Point, metres: number, { width, height }: Size): View => ({
  x,
  y,
  scale: (0.48 * Math.min(width, height)) / metres,
});

export const toPixels = ({ x, y }: Point, view: View, size: Size): Point => ({
  x: size.width / 2 + (x - view.x) * view.scale,
  y: size.height / 2 - (y - view.y) * view.scale,
});

export const toMetres = ({ x, y }: Point, view: View, size: Size): Point => ({
  x: view.x + (x - size.width / 2) / view.scale,
  y: view.y - (y - size.height / 2) / view.scale,
});

/** The room that a token and its name take, in sizes of its letters, and how much of the map they may fill. */
const label = { width: 4, height: 2.7, packing: 0.56 };
const smallestFont = 13;

export const reachOf = (entity: Entity | undefined) =>
  entity && isCharacter(entity) && entity.health > 0 ? entity : undefined;

const anywhere: Leash = { tries: 3000, group: '', allows: () => true };
const nearbyTries = 60;

/**
 * The entities in view. The more there are, the smaller they are drawn, and a great crowd has no names. Around a `centre`
 * each stays near its place, and on its side of the ring of reach. With none, they make room for each other, starting from `earlier`.
 */
export function layOut(
  entities: readonly Entity[],
  view: View,
  size: Size,
  centre?: Character,
  earlier: readonly Spot[] = [],
) {
  const { width, height } = size;
  const seen = entities
    .map((entity) => ({ entity, at: toPixels(entity.position, view, size) }))
    .filter(({ at }) => at.x >= 0 && at.x <= width && at.y >= 0 && at.y <= height);
  const side = Math.min(width, height);
  const fitting = Math.sqrt((label.packing * width * height) / (seen.length * label.width * label.height));
  const font = Math.floor(Math.min(Math.max(18, side / 26), fitting));
  const named = font >= smallestFont;
  const radius = named ? 0.6 * font : Math.min(12, side / Math.sqrt(seen.length) / 5.5);
  const room = named
    ? { width: label.width * font, height: label.height * font }
    : { width: 2.6 * radius, height: 2.6 * radius };
  const sizes = { radius, font: Math.max(smallestFont, font) };
  if (named && !centre) {
    const before = new Map(earlier.map((spot) => [spot.entity.id, spot]));
    const tokens = seen.map(({ entity, at: home }) => {
      const { at, drawn } = before.get(entity.id) ?? { at: home, drawn: home };
      return { home, from: { x: home.x + drawn.x - at.x, y: home.y + drawn.y - at.y } };
    });
    const places = spread(tokens, room, size);
    return {
      ...sizes,
      spots: seen.map((each, index): Spot => ({ ...each, drawn: places[index] ?? each.at, named })),
    };
  }

  const spacer = new Spacer(room, size);
  const held = seen.map(({ entity, at }) => (entity === centre ? spacer.take(at) : undefined));
  const leashOf = (entity: Entity): Leash => {
    if (!centre) return anywhere;
    const [middle, within] = [toPixels(centre.position, view, size), inReach(centre, entity)];
    const allows = (place: Point) => distance(place, middle) <= centre.range * view.scale === within;
    return { tries: nearbyTries, group: String(within), allows };
  };
  const spots = seen.map(({ entity, at }, index): Spot => {
    const kept = held[index];
    const { drawn, roomy } = kept ? { drawn: kept, roomy: true } : spacer.takeNear(at, leashOf(entity));
    return { entity, at, drawn, named: named && roomy };
  });
  return { ...sizes, spots };
}
