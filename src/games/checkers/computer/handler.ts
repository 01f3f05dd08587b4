import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import { unlessRefused } from '#contract/refusal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { bounded } from '#engine/unavailable.ts';
import { matchKind } from '../match/kind.ts';
import type { Match } from '../match/rules/index.ts';
import { computerTask } from '../match/tasks.ts';
import { Opponent } from './opponent.ts';
import { searchPool } from './search-pool.ts';

/** Plays the computer's sides. A task is for one version of its match, and a later event has left its own. */
export function computerHandler(engine: Engine): TaskHandler {
  const opponent = new Opponent();

  async function answer(task: Task, stopping: AbortSignal): Promise<'done'> {
    const { id } = splitStreamName(task.stream);
    const { state, version } = await engine.read(matchKind, id);
    if (!state.match || version > task.version) return 'done';
    const { match } = state;
    const command = await opponent.choose({ id, match, version, now: await clockTime(match), stopping });
    stopping.throwIfAborted();
    if (command)
      await unlessRefused(() => engine.execute(matchKind, id, command, { task }), 'STALE', 'MATCH_OVER');
    return 'done';
  }

  /** The time as the match's clock will count it, once outages have been given back. */
  async function clockTime({ clock }: Match): Promise<number> {
    const { time } = engine;
    if (clock?.since == null) return time.now();
    await bounded(Promise.resolve(time.caughtUp?.(matchKind.name)));
    return time.now() - (time.outageMs?.(matchKind.name, clock.since, time.now()) ?? 0);
  }

  return {
    type: computerTask,
    mostAtOnce: searchPool.room('match'),
    run: (tasks, stopping) => tasks.map((task) => answer(task, stopping)),
    stop: () => searchPool.rest(),
  };
}
