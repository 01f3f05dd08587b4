import { Refused, refusedAs } from '#contract/refusal.ts';
import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import type { GameKind } from './kind.ts';
import { botCommand, botTask, dueOf, timerCommand, timerTask } from './timers.ts';

export const timerHandler = (kind: GameKind, engine: Engine): TaskHandler => ({
  type: timerTask(kind.game),
  mostAtOnce: 200,
  run: (tasks) =>
    tasks.map(async (task) => {
      const now = engine.time.now();
      if (now < task.dueAt) return 'later';
      const { timer } = JSON.parse(task.data) as { timer: string };
      const { id } = splitStreamName(task.stream);
      const { event, state } = await engine.execute(kind, id, timerCommand(timer), { task });
      const due = dueOf(kind.game, timer, state) ?? 0;
      return !event && due > now ? { dueAt: due } : 'done';
    }),
});

export const botHandler = (kind: GameKind, engine: Engine): TaskHandler => ({
  type: botTask(kind.game),
  mostAtOnce: 200,
  run: (tasks) =>
    tasks.map(async (task) => {
      try {
        await engine.execute(kind, splitStreamName(task.stream).id, botCommand(), { task });
      } catch (error) {
        // A bot may leave it to the rules to say that it is not its turn.
        const mayPass = refusedAs(error, 'UNAVAILABLE', 'RATE_LIMITED');
        if (mayPass || !(error instanceof Refused)) throw error;
      }
      return 'done';
    }),
});
