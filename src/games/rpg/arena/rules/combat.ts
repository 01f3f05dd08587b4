import type { Character, Entity, Fighter, Point } from './arena.ts';

/** What a character starts with, and the most that healing gives it. */
export const fullHealth = 1000;

/** In metres. */
export const ranges: Readonly<Record<Fighter, number>> = { MELEE: 2, RANGED: 20 };

const tellingLevelGap = 5;

/** In floating point, 4.4 - 2.4 is a little more than 2. */
export const rounding = 1e-9;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function reaches(attacker: Character, target: Entity): boolean {
  return distance(attacker.position, target.position) <= ranges[attacker.fighter] + rounding;
}

/** The damage after the level modifier. */
export function damageDealt(attacker: Character, target: Entity, damage: number): number {
  if (target.kind === 'thing') return damage;
  if (target.level - attacker.level >= tellingLevelGap) return Math.floor(damage * 0.5);
  if (attacker.level - target.level >= tellingLevelGap) return Math.floor(damage * 1.5);
  return damage;
}
