import blossom from 'edmonds-blossom-fixed';

/** Whole numbers from 0 up, the gravest first. No amount of a later one outweighs one unit of an earlier. */
export type Costs = readonly number[];

/** The algorithm's own sums reach a few times the total of the weights, and all must be exact. */
const mostTotal = 2 ** 50;

/**
 * Pairs all of an even number of items at the least total cost, or gives null where that cannot be done. `costsOf` gives
 * nothing for two that may not be paired. Where the costs do not all fit in a weight, the last is capped.
 */
export function cheapestMatching<T>(
  items: readonly T[],
  costsOf: (earlier: T, later: T) => Costs | undefined,
): [T, T][] | null {
  const edges = items.flatMap((earlier, i) =>
    items.slice(i + 1).flatMap((later, beyond) => {
      const costs = costsOf(earlier, later);
      return costs ? { i, j: i + 1 + beyond, costs } : [];
    }),
  );
  const pairs = items.length / 2;
  const most = edges.reduce<Costs>(
    (all, { costs }) => costs.map((cost, tier) => Math.max(cost, all[tier] ?? 0)),
    [],
  );
  // An item is in one pair, so a cost that only one item's pairs have, as the bye's, is paid once.
  const payers = most.map((_, tier) =>
    Math.min(pairs, new Set(edges.flatMap(({ j, costs }) => (costs[tier] ? j : []))).size),
  );
  const range = (cost: number, tier: number) => (payers[tier] ?? 0) * cost + 1;
  const room = most.slice(0, -1).reduce((left, cost, tier) => left / range(cost, tier), mostTotal);
  const caps = most.map((cost, tier) =>
    tier < most.length - 1 ? cost : Math.min(cost, Math.floor((room - 1) / pairs)),
  );
  const total = (costs: Costs) =>
    caps.reduce((sum, cap, tier) => sum * range(cap, tier) + Math.min(costs[tier] ?? 0, cap), 0);
  const dearest = total(caps);

  const mates = blossom(
    edges.map(({ i, j, costs }) => [i, j, 1 + dearest - total(costs)]),
    true,
  );
  const matched = items.flatMap((item, index): [T, T][] => {
    const mate = mates[index] ?? -1;
    return mate > index ? [[item, items[mate] as T]] : [];
  });
  return matched.length === pairs ? matched : null;
}
