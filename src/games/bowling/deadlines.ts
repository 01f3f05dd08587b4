import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { deskKind, lapseTask } from './desk/kind.ts';
import { theDesk } from './desk/rules/desk.ts';
import { lapseOf } from './desk/rules/reservations.ts';
import { laneKind } from './lane/kind.ts';
import { deadlineOf, limitTask } from './lane/tasks.ts';

// Each of these gives the deadline that its stream still has. Where that is the task's own, the task was tried early.

async function endTime(engine: Engine, task: Task) {
  const { state } = await engine.execute(
    laneKind,
    splitStreamName(task.stream).id,
    { type: 'endTime' },
    { task },
  );
  return deadlineOf(state);
}

async function lapse(engine: Engine, task: Task) {
  const { id } = JSON.parse(task.data) as { id: string };
  const { state } = await engine.execute(deskKind, theDesk, { type: 'lapse', id }, { task });
  return lapseOf(state, id);
}

export const deadlineHandlers = (engine: Engine): TaskHandler[] =>
  Object.entries({ [limitTask]: endTime, [lapseTask]: lapse }).map(([type, work]) => ({
    type,
    mostAtOnce: 200,
    run: (tasks) => tasks.map(async (task) => ((await work(engine, task)) === task.dueAt ? 'later' : 'done')),
  }));
