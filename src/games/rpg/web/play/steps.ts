import { fromMiddle, longestMove, metresSaved } from '../../arena/rules/pace.ts';
import { distance } from '../../arena/rules/combat.ts';
import {
  areFriends,
  inReach,
  isCharacter,
  type Character,
  type Entity,
  type Point,
  type Rules,
} from '../entities.ts';

/** What a player has asked for: to walk to a point, or to attack or heal someone once. */
export type Goal = { readonly to: Point } | { readonly deed: Deed; readonly target: Entity };

export type Deed = 'attack' | 'heal';

export const deedFor = (me: Character, target: Entity): Deed => (areFriends(me, target) ? 'heal' : 'attack');

type Dropped = 'left' | 'fallen' | 'ally-left' | 'rival-joined' | 'outside';

export type Step =
  | { readonly type: 'move'; readonly to: Point }
  | { readonly type: Deed; readonly target: Entity }
  | { readonly type: 'wait'; readonly ms: number }
  /** What was asked for cannot be done, or would mean something else by now. `name` is the target's. */
  | { readonly type: 'dropped'; readonly reason: Dropped; readonly name: string }
  | { readonly type: 'done' };

/** A long walk is a step about this often. */
const stepSeconds = 0.4;
/** The device's idea of the server's time may be this far ahead. */
const slackMs = 20;
const thereMetres = 0.02;

const along = (from: Point, to: Point, metres: number): Point => {
  const share = metres / distance(from, to);
  const part = (axis: 'x' | 'y') => Math.round(1000 * (from[axis] + share * (to[axis] - from[axis]))) / 1000;
  return { x: part('x'), y: part('y') };
};

/** The point itself, or the nearest on the field. */
export function onField(point: Point, rules: Rules | null | undefined): Point {
  const inside = (rules?.radius ?? Infinity) - 0.01;
  return fromMiddle(point) > inside ? along({ x: 0, y: 0 }, point, inside) : point;
}

function walk(me: Character, goal: Point, rules: Rules | null | undefined, now: number): Step {
  const to = onField(goal, rules);
  const left = distance(me.position, to);
  if (left < thereMetres) return { type: 'done' };
  if (!rules) return { type: 'move', to };
  const stride = me.stride ? { metres: me.stride.metres, at: Date.parse(me.stride.at) } : undefined;
  // Rounding a point may lengthen the way to it by a millimetre.
  const saved = metresSaved(rules, stride, now - slackMs) - 0.001;
  if (left <= saved) return { type: 'move', to };
  const least = Math.min(left, stepSeconds * rules.speed, longestMove(rules) - 0.002);
  if (saved >= least) return { type: 'move', to: along(me.position, to, saved) };
  return { type: 'wait', ms: (1000 * (least - saved)) / rules.speed };
}

const deathsOf = (entity: Entity) => (isCharacter(entity) ? entity.deaths : 0);

/** What brings a character nearer its goal at this time of the server's, within the rules. */
export function nextStep(
  goal: Goal,
  me: Character,
  { entities, rules }: { entities: readonly Entity[]; rules: Rules | null | undefined },
  now: number,
): Step {
  if (me.health === 0) return { type: 'done' };
  if ('to' in goal) return walk(me, goal.to, rules, now);
  const { deed: type, target: tapped } = goal;
  const dropped = (reason: Dropped): Step => ({ type: 'dropped', reason, name: tapped.name });
  const target = entities.find(({ id }) => id === tapped.id);
  if (!target) return dropped('left');
  if (target.health === 0 || deathsOf(target) !== deathsOf(tapped)) return dropped('fallen');
  if (deedFor(me, target) !== type) return dropped(type === 'heal' ? 'ally-left' : 'rival-joined');
  if (type === 'attack' && !inReach(me, target)) {
    if (distance(onField(target.position, rules), target.position) > me.range) return dropped('outside');
    const step = walk(me, along(target.position, me.position, 0.8 * me.range), rules, now);
    return step.type === 'done' ? walk(me, target.position, rules, now) : step;
  }
  const ms = me.readyAt && rules?.cooldownMs ? Date.parse(me.readyAt) + slackMs - now : 0;
  return ms > 0 ? { type: 'wait', ms } : { type, target };
}
