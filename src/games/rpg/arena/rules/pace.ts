// When a character may act and how far it may go, under an arena's rules. The pages import this too.
import type { ArenaRules, Point, Stride } from './arena.ts';
import { distance, rounding } from './combat.ts';

const secondsSaved = 2;

/** The most that one move can cover. */
export const longestMove = ({ speed }: Pick<ArenaRules, 'speed'>) => secondsSaved * speed;

/** How far a character may go at this time. One that has not moved yet has saved up all that it can. */
export function metresSaved(
  rules: Pick<ArenaRules, 'speed'>,
  stride: Stride | undefined,
  at: number,
): number {
  const gained = stride ? stride.metres + (rules.speed * Math.max(0, at - stride.at)) / 1000 : Infinity;
  return Math.min(longestMove(rules), gained);
}

export const fromMiddle = (point: Point) => distance({ x: 0, y: 0 }, point);

export const onField = ({ radius }: Pick<ArenaRules, 'radius'>, point: Point) =>
  fromMiddle(point) <= radius + rounding;

/** Undefined where it has not attacked or healed under rules. */
export function readyAt(
  rules: ArenaRules | undefined,
  { actedAt }: { actedAt?: number },
): number | undefined {
  return rules && actedAt !== undefined ? actedAt + rules.cooldownMs : undefined;
}

/** Undefined where it is alive, or death is final. */
export function respawnAt(
  rules: ArenaRules | undefined,
  { diedAt }: { diedAt?: number | undefined },
): number | undefined {
  const seconds = rules?.respawnSeconds;
  return seconds === undefined || diedAt === undefined ? undefined : diedAt + 1000 * seconds;
}
