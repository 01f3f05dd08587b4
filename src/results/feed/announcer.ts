import type { Background, Surroundings } from '#api/module.ts';
import { WorkLease } from '#database/work-lease.ts';
import { MongoTasks } from '#database/task-store.ts';
import type { Refusal } from '#contract/refusal.ts';
import { repeat } from '#engine/repeat.ts';
import { resultTask, type Result } from '#contract/result.ts';
import { taskRequestId, type Task } from '#engine/tasks/task.ts';
import { bounded, unavailable } from '#engine/unavailable.ts';
import { allResults, feedKind } from './kind.ts';

const pauseMs = 200;
const batchSize = 500;
/** An older task may have been done already, by a node that died before it could discard it. */
const freshMs = 1000;

const inOrder = (a: Task, b: Task) => a.dueAt - b.dueAt || a.version - b.version || (a.id < b.id ? -1 : 1);

/** Those of a full batch's last millisecond wait for the next, where the rest of them are. */
function wholeMoments(tasks: Task[]): Task[] {
  const earlier = tasks.filter(({ dueAt }) => dueAt !== tasks.at(-1)?.dueAt);
  return tasks.length < batchSize || earlier.length === 0 ? tasks : earlier;
}

/**
 * Takes results from their tasks to the feed. One node does it, oldest first, and not the task runner: that may hand
 * a game's amendment to one node while its first result waits for another, and it costs three writes for each task.
 */
export function announce({ engine, db, observer }: Surroundings): Background {
  const now = () => engine.time.now();
  const [store, lease] = [new MongoTasks(db), new WorkLease(db, resultTask, now)];
  const stopping = new AbortController();

  async function append(tasks: readonly Task[]): Promise<void> {
    const done = await Promise.all(
      tasks.map(
        async (task) =>
          now() - task.dueAt > freshMs && engine.remembers(feedKind, allResults, taskRequestId(task)),
      ),
    );
    // Once one has failed, none behind it may take its place.
    let halt: Refusal | undefined;
    await Promise.all(
      tasks
        .filter((_, index) => !done[index])
        .map(async (task) => {
          const command = {
            type: 'announce',
            result: JSON.parse(task.data) as Result,
            decidedAt: task.dueAt,
          } as const;
          await engine
            .execute(feedKind, allResults, command, { task, guard: () => halt })
            .catch((error: unknown) => {
              halt ??= unavailable().refusal;
              throw error;
            });
        }),
    );
  }

  /** Says whether more are waiting. */
  async function sweep(): Promise<boolean> {
    if (!(await lease.held())) return false;
    const ready = await bounded(store.ready(resultTask, batchSize, now()));
    const tasks = wholeMoments(ready).sort(inOrder);
    if (tasks.length === 0) return false;
    await append(tasks);
    await bounded(store.discard(tasks));
    return ready.length === batchSize;
  }

  const running = repeat(sweep, pauseMs, stopping.signal, (error) =>
    observer.trouble('announcing results', error),
  );
  return {
    async stop() {
      stopping.abort();
      await running;
      await lease.release();
    },
  };
}
