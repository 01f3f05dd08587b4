import type { Engine } from '#engine/engine.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import { announce, noticeTask, type Notice } from './kind.ts';

/** The call that merges, separates or erases a person gives the notice itself. This gives it where that call was cut off. */
export function noticeHandler(engine: Engine): TaskHandler {
  return {
    type: noticeTask,
    mostAtOnce: 20,
    run: (tasks) =>
      tasks.map(async ({ data }) => {
        await announce(engine, JSON.parse(data) as Notice);
        return 'done';
      }),
  };
}
