import type { Engine } from '#engine/engine.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import { allNotices, noticeKind, noticeTask, onceFor } from './kind.ts';

/** The call that merges or erases a person gives the notice itself. This gives it where that call was cut off. */
export function noticeHandler(engine: Engine): TaskHandler {
  return {
    type: noticeTask,
    mostAtOnce: 20,
    run: (tasks) =>
      tasks.map(async ({ data }) => {
        const notice = JSON.parse(data) as Parameters<typeof onceFor>[0];
        await engine.execute(
          noticeKind,
          allNotices,
          { type: 'announce', notice },
          { requestId: onceFor(notice) },
        );
        return 'done';
      }),
  };
}
