import type { TaskCounts } from '#database/task-store.ts';
import { bounded } from '#engine/unavailable.ts';
import type { Metrics } from './metrics.ts';

/** However many scrapes come, they cost the database one count a second at most. */
const reusedForMs = 1000;
const countWithinMs = 1000;

const meanings: Record<keyof TaskCounts, string> = {
  due: 'Tasks that are due and not done, on all nodes.',
  late: 'Tasks that have been due for over 5 s, on all nodes.',
  parked: 'Tasks that kept failing and wait for `placar tasks --retry`, on all nodes.',
};

/** `types` are shown even where there is no task of theirs. */
export function showTasks(
  metrics: Metrics,
  types: readonly string[],
  count: () => Promise<Map<string, TaskCounts>>,
): void {
  let counting: Promise<Map<string, TaskCounts>> | undefined;
  const counts = () => {
    if (!counting) setTimeout(() => (counting = undefined), reusedForMs).unref();
    return bounded((counting ??= count()), undefined, countWithinMs);
  };
  for (const state of ['due', 'late', 'parked'] as const) {
    metrics.gauges(`tasks_${state}`, meanings[state], 'type', async () => {
      const found = await counts();
      return [...new Set([...types, ...found.keys()])].map((type) => [type, found.get(type)?.[state] ?? 0]);
    });
  }
}
