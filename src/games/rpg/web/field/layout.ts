import { distance } from '../../arena/rules/combat.ts';
import { areFriends, inReach, isCharacter, type Character, type Entity, type Point } from '../entities.ts';
import { nameable } from './labels.ts';
import { onMap, Spacer, type Leash, type Size } from './spacer.ts';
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
  /** It is off the map, and is drawn at the edge because it can hit the one in the middle. */
  readonly afar?: boolean;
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

const threatens = (entity: Entity, centre: Character) =>
  isCharacter(entity) && entity.health > 0 && !areFriends(entity, centre) && inReach(entity, centre);

/** Where the line from the middle of the map to a point beyond it meets the edge. */
function atEdge({ x, y }: Point, { width, height }: Size): Point {
  const [across, down] = [x - width / 2, y - height / 2];
  const share = Math.min(width / Math.abs(across), height / Math.abs(down)) / 2;
  return { x: width / 2 + share * across, y: height / 2 + share * down };
}

/** The corner that the buttons for zooming cover, with room for a name above them. */
const buttons = { width: 130, height: 90 };

const clearOfButtons = ({ x, y }: Point, { width, height }: Size): Point => ({
  x,
  y: x > width - buttons.width ? Math.min(y, height - buttons.height) : y,
});

/**
 * The entities in view. The more there are, the smaller they are drawn, and in a great crowd only some have names. Around
 * a `centre` each stays near its place, and on its side of the ring of reach, and whoever can hit it is always drawn. With
 * none, they make room for each other, starting from `earlier`.
 */
export function layOut(
  entities: readonly Entity[],
  view: View,
  size: Size,
  centre?: Character,
  earlier: readonly Spot[] = [],
) {
  const { width, height } = size;
  const isOnMap = ({ x, y }: Point) => x >= 0 && x <= width && y >= 0 && y <= height;
  const seen = entities
    .map((entity) => ({ entity, at: toPixels(entity.position, view, size) }))
    .filter(
      ({ entity, at }) =>
        isOnMap(at) ||
        (centre && isOnMap(toPixels(centre.position, view, size)) && threatens(entity, centre)),
    );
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

  const labelRoom = { width: label.width * sizes.font, height: label.height * sizes.font };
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
    const afar = !isOnMap(at);
    const edged = afar ? onMap(atEdge(at, size), labelRoom, size) : at;
    const home = centre && threatens(entity, centre) ? clearOfButtons(edged, size) : edged;
    const { drawn, roomy } = kept ? { drawn: kept, roomy: true } : spacer.takeNear(home, leashOf(entity));
    return { entity, at, drawn, named: named && roomy, afar };
  });
  if (spots.every((spot) => spot.named)) return { ...sizes, spots };

  // The nearest matter most to a player. Elsewhere a name stays where it was, so that names do not flicker.
  const wereNamed = new Set(earlier.filter((spot) => spot.named).map(({ entity }) => entity.id));
  const rank = ({ entity }: Spot) =>
    centre
      ? distance(centre.position, entity.position) - Number(entity === centre)
      : Number(!wereNamed.has(entity.id));
  const chosen = nameable(
    [...spots].sort((a, b) => Number(b.named) - Number(a.named) || rank(a) - rank(b)),
    sizes,
    size,
  );
  return { ...sizes, spots: spots.map((spot) => ({ ...spot, named: spot.named || chosen.has(spot) })) };
}
