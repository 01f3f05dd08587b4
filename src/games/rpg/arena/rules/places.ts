import { isAlive, type Arena, type Point } from './arena.ts';
import { distance } from './combat.ts';
import { usualRules } from './limits.ts';

const goldenAngle = Math.PI * (3 - Math.sqrt(5));
const candidates = 12;

/** `share` is how much of the field lies nearer the middle. The outer tenth of the radius is left free. */
function placeAt(arena: Arena, share: number, turn: number): Point {
  const metres = 0.9 * (arena.rules ?? usualRules).radius * Math.sqrt(share);
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  const rounded = (part: number) => Math.round(100 * metres * part) / 100 + 0;
  return { x: rounded(Math.cos(turn * goldenAngle)), y: rounded(Math.sin(turn * goldenAngle)) };
}

/** Of a few places that differ with each version, the furthest from anyone alive and from `left`. */
export function freePlace(arena: Arena, version: number, left?: Point): Point {
  const taken = arena.entities.filter(isAlive).map(({ position }) => position);
  if (left) taken.push(left);
  const room = (place: Point) => Math.min(...taken.map((each) => distance(each, place)));
  return Array.from({ length: candidates }, (_, index) => version * candidates + index + 1)
    .map((turn) => placeAt(arena, (turn * Math.SQRT2) % 1, turn))
    .map((place) => ({ place, room: room(place) }))
    .reduce((best, each) => (each.room > best.room ? each : best)).place;
}

/** Every character's place, spread evenly over the field. Who has the middle changes with the version. */
export function startingPlaces(arena: Arena, version: number): { character: string; to: Point }[] {
  const characters = arena.entities.filter(({ kind }) => kind === 'character');
  return characters.map(({ id }, index) => {
    const turn = (index + version) % characters.length;
    return { character: id, to: placeAt(arena, (turn + 0.5) / characters.length, turn) };
  });
}
