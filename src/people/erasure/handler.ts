import type { JournalEraser } from '#database/erasure/journal-eraser.ts';
import type { Survey } from '#database/erasure/survey.ts';
import type { Target } from '#database/erasure/target.ts';
import type { Engine } from '#engine/engine.ts';
import { streamName } from '#engine/journal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { trace } from '../person/find.ts';
import { personKind } from '../person/kind.ts';
import { erasureKind, erasureTask, mostStreamsNamed, queue, type Request } from './kind.ts';
import { nameTarget, personTarget } from './target.ts';

/** Works off the queue of erasures. A try that is cut off is begun again, and passes over what is done. */
export function erasureHandler(engine: Engine, eraser: JournalEraser): TaskHandler {
  async function targetOf({ name = '', person: id }: Request): Promise<Target> {
    const found = id === undefined ? undefined : await trace(engine, id);
    if (!found) return nameTarget(engine, name);
    const { state } = await engine.execute(personKind, found.id, { type: 'erase' });
    return personTarget(engine, { ...found, ...state.person });
  }

  async function erase(task: Task, stopping: AbortSignal): Promise<'done'> {
    const [request] = (await engine.read(erasureKind, queue)).state.waiting;
    if (request?.id !== (JSON.parse(task.data) as { id: number }).id) return 'done';
    const { salt: erasure, also: ticked, plan } = request;
    const target = { ...(await targetOf(request)), erasure, ticked, plan };
    const sources = [...target.people.map((id) => streamName(personKind.name, id)), task.stream];
    const surveyed = ({ matcher, findings }: Survey) =>
      engine.execute(erasureKind, queue, {
        type: 'plan',
        id: request.id,
        plan: { names: [...matcher.plan.names], own: [...matcher.plan.own] },
        left: findings.counts('mention', 'near mention', 'id'),
        kept: findings.counts('namesake'),
      });
    const unreadable = await eraser.erase({ target, sources, surveyed }, stopping);
    const end = { type: 'end', id: request.id, unreadable: unreadable.slice(0, mostStreamsNamed) } as const;
    await engine.execute(erasureKind, queue, end, { task });
    return 'done';
  }

  return {
    type: erasureTask,
    // The next task is left while this one is still in hand.
    mostAtOnce: 2,
    unhurried: true,
    run: (tasks, stopping) => tasks.map((task) => erase(task, stopping)),
  };
}
