import { randomInt } from 'node:crypto';
import { quote } from '#contract/fields.ts';
import type { Random } from './definition.ts';

const secure = () => randomInt(2 ** 47) / 2 ** 47;

/** All that rules may draw, from one source of numbers from 0 up to 1. */
export function randomFrom(source: () => number = secure): Random {
  const below = (count: number) => Math.floor(source() * count);
  return Object.assign(() => source(), {
    shuffle<T>(items: readonly T[]): T[] {
      const mixed = [...items];
      for (let last = mixed.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [mixed[last], mixed[other]] = [mixed[other] as T, mixed[last] as T];
      }
      return mixed;
    },
    die(sides = 6): number {
      if (!Number.isSafeInteger(sides) || sides < 1)
        throw new Error(`random.die takes a whole number of sides, not ${quote(sides)}.`);
      return 1 + below(sides);
    },
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new Error('random.pick was given an empty list.');
      return items[below(items.length)] as T;
    },
  });
}
