import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { matchKind } from './kind.ts';
import { flagTask, flagTime } from './tasks.ts';

/** Ends a match whose flag has fallen. After an outage it is run early, and gives the time back. */
export function flagHandler(engine: Engine): TaskHandler {
  async function callFlag(task: Task) {
    const { id } = splitStreamName(task.stream);
    const { state } = await engine.execute(matchKind, id, { type: 'callFlag' }, { task });
    return flagTime(state.match) === task.dueAt ? 'later' : 'done';
  }
  return { type: flagTask, mostAtOnce: 500, wakesAfterOutage: true, run: (tasks) => tasks.map(callFlag) };
}
