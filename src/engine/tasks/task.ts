import { longestRequestId } from '#contract/fields.ts';
import type { RowChange, Stamp, TaskChange } from '#contract/kind.ts';

const longestKey = 200;

/** Work that an event left, to be done once it is due. */
export interface Task {
  /** The stream, a slash and the key. */
  readonly id: string;
  readonly stream: string;
  /** Of the event that left it. A task with the same id and a higher version has replaced it. */
  readonly version: number;
  readonly type: string;
  readonly dueAt: number;
  /** JSON text. */
  readonly data: string;
  /** How many tries have failed. */
  readonly failures: number;
}

/** Stores a task, or deletes the one with this id where `task` is null. */
export interface TaskWrite {
  readonly id: string;
  readonly task: Task | null;
}

/** A node's hold on a task, which other nodes respect until it runs out. */
export interface Lease {
  readonly holder: string;
  readonly until: number;
}

export function taskWrite(stream: string, { version, at }: Stamp, { key, task }: TaskChange): TaskWrite {
  if (key.length > longestKey) throw new Error(`A task's key may have ${longestKey} characters.`);
  const id = `${stream}/${key}`;
  if (!task) return { id, task };
  const { type, dueAt = at, data = {} } = task;
  return { id, task: { id, stream, version, type, dueAt, data: JSON.stringify(data), failures: 0 } };
}

/** A task is stored as a row is. Any node may claim it from `readyAt` on. */
export function taskRow({ id, task }: TaskWrite, lease?: Lease): RowChange {
  const row = task && {
    ...task,
    dueAt: new Date(task.dueAt),
    readyAt: new Date(lease?.until ?? task.dueAt),
    holder: lease?.holder,
  };
  return { table: 'Task', id, row };
}

/**
 * The request id of a task's command, the same at every try. It is longer than a client's may be, so no
 * client can use or have used it. The journal stores it, so its form never changes.
 */
export function taskRequestId({ id, version }: Pick<Task, 'id' | 'version'>): string {
  return `task ${id} ${version} `.padEnd(longestRequestId + id.length, '.');
}

/** The key of the stream's own task that stored an entry, if one did. */
export function taskKeyIn({ stream, requestId }: { stream: string; requestId: string }): string | undefined {
  const start = `task ${stream}/`;
  const isOfTask = requestId.length > longestRequestId && requestId.startsWith(start);
  return isOfTask ? requestId.slice(start.length).replace(/ \d+ \.*$/, '') : undefined;
}

/** Does the tasks of one type. */
export interface TaskHandler {
  readonly type: string;
  /** How many a node holds at a time. */
  readonly mostAtOnce: number;
  /** Its tasks, or those that pass this test, may take any time, for as long as the node renews their leases. */
  readonly unhurried?: boolean | ((task: Task) => boolean);
  /** Its tasks are also run after an outage, whether they are due or not. */
  readonly wakesAfterOutage?: boolean;
  /**
   * Takes a batch, and gives a promise for each task in it. A task may be tried again, so it acts only
   * through `Engine.execute` with the option `task`. "later" keeps it until it is due, and `until` longer.
   * `dueAt` puts it off, so that it does not count as late. A rejection is a failure. `stopping` aborts when the node stops.
   */
  run(
    tasks: readonly Task[],
    stopping: AbortSignal,
  ): readonly Promise<'done' | 'later' | { readonly until?: number; readonly dueAt?: number }>[];
  /** Frees what it keeps between tasks. */
  stop?(): void | Promise<void>;
}

/** What becomes of a task that a node has tried. */
export type Settlement =
  | { readonly task: Task; readonly fate: 'done' }
  | { readonly task: Task; readonly fate: 'waits'; readonly readyAt: number; readonly cause?: string }
  | { readonly task: Task; readonly fate: 'parked'; readonly at: number; readonly cause: string };

/** The storage that tasks need. No call touches a task that a later event has replaced. */
export interface TaskStore {
  /** Which of these types have a task that is ready at `now`. */
  readyTypes(types: readonly string[], now: number): Promise<string[]>;
  /** Leases up to `count` tasks of a type that are ready at `now`, the earliest first. A majority has them. */
  claim(type: string, count: number, now: number, lease: Lease): Promise<Task[]>;
  renew(tasks: readonly Task[], lease: Lease): Promise<void>;
  /** A settlement with a cause counts as a failure. */
  settle(settlements: readonly Settlement[], holder: string): Promise<void>;
  /** Makes the waiting tasks of a type ready now. */
  wake(type: string, now: number): Promise<void>;
}
