import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { Batcher } from '../batcher.ts';
import type { Observer } from '../observer.ts';
import { refusedAs } from '#contract/refusal.ts';
import { repeat } from '../repeat.ts';
import type { Lease, Settlement, Task, TaskHandler, TaskStore, TaskWrite } from './task.ts';
import { bounded, Unreadable } from '../unavailable.ts';

const pollMs = 250;
/** With a poll, and the ending of a transaction that it left open, a dead node's task waits under 5 s. */
const leaseMs = 2500;
const renewEveryMs = 700;

export interface TaskLimits {
  /** A try that takes longer has failed, and another node may take the task. */
  readonly longestTryMs: number;
  /** The wait after the first failure. It doubles with each one. */
  readonly firstWaitMs: number;
  /** So many failures park a task. */
  readonly mostFailures: number;
}

/** A task is parked about a minute after it first fails. */
const usualLimits: TaskLimits = { longestTryMs: 10_000, firstWaitMs: 500, mostFailures: 8 };

interface Workload {
  readonly handler: TaskHandler;
  readonly inHand: Set<Task>;
  /** Tasks that this node's own commits leased, on their way to the handler as one batch. */
  readonly arrivals: Batcher<Task>;
  /** The handler is to be woken for an outage. */
  asleep: boolean;
}

/** Hands tasks to their handlers, at least once each. Every node has one, for the types that it serves. */
export class TaskRunner {
  private readonly holder = randomUUID();
  private readonly workloads = new Map<string, Workload>();
  /** The tasks in hand that are still stored, as far as this node knows, by id. */
  private readonly current = new Map<string, Task>();
  private readonly stopping = new AbortController();
  private readonly settlements = new Batcher<Settlement>(
    (batch) => bounded(this.store.settle(batch, this.holder)),
    500,
  );

  constructor(
    private readonly store: TaskStore,
    private readonly now: () => number,
    private readonly observer: Observer,
    private readonly limits = usualLimits,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  start(handlers: readonly TaskHandler[]): void {
    const { signal } = this.stopping;
    for (const handler of handlers) {
      const attempt = (tasks: Task[]) => Promise.resolve(void this.attempt(load, tasks));
      const arrivals = new Batcher<Task>(attempt, handler.mostAtOnce);
      const load: Workload = { handler, inHand: new Set(), arrivals, asleep: false };
      this.workloads.set(handler.type, load);
    }
    const report = (doing: string) => (error: unknown) => this.observer.trouble(doing, error);
    void repeat(() => this.poll(), pollMs, signal, report('looking for tasks'));
    void repeat(() => this.renew(), renewEveryMs, signal, report('renewing leases'));
  }

  /** Hands the tasks in hand back, so that another node need not wait for their leases. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const stopped = [...this.workloads.values()].map(async ({ handler }) => handler.stop?.());
    const readyAt = this.now();
    await Promise.all([
      ...stopped,
      ...[...this.current.values()].map((task) => this.record({ task, fate: 'waits', readyAt })),
    ]);
  }

  /** The lease to store a new task with, where this node will try it as soon as it is stored. */
  reserve({ type, dueAt }: Task, at: number): Lease | undefined {
    const load = this.workloads.get(type);
    return load && dueAt <= at && this.room(load) > 0 ? this.lease() : undefined;
  }

  /** Hears of a task that this node has stored or cancelled. */
  committed({ id, task }: TaskWrite, leased: boolean): void {
    if (this.current.get(id)?.version !== task?.version) this.current.delete(id);
    const load = task && leased ? this.workloads.get(task.type) : undefined;
    if (task && load && this.take(load, task)) void load.arrivals.add(task);
  }

  outageEnded(): void {
    for (const load of this.workloads.values()) load.asleep = load.handler.wakesAfterOutage ?? false;
  }

  private room({ handler, inHand }: Workload): number {
    return this.stopping.signal.aborted ? 0 : handler.mostAtOnce - inHand.size;
  }

  private lease(): Lease {
    return { holder: this.holder, until: this.now() + leaseMs };
  }

  /** Says whether more may be ready. */
  private async poll(): Promise<boolean> {
    const { store, workloads } = this;
    for (const load of workloads.values()) if (load.asleep) await this.wake(load);
    const types =
      workloads.size > 0 ? await bounded(store.readyTypes([...workloads.keys()], this.now())) : [];
    const ready = types.flatMap((type) => workloads.get(type) ?? []);
    return (await Promise.all(ready.map((load) => this.claim(load)))).includes(true);
  }

  /** Another outage may end while the call is in flight. */
  private async wake(load: Workload): Promise<void> {
    load.asleep = false;
    try {
      await bounded(this.store.wake(load.handler.type, this.now()));
    } catch (error) {
      load.asleep = true;
      throw error;
    }
  }

  private async claim(load: Workload): Promise<boolean> {
    const { type } = load.handler;
    const room = this.room(load);
    if (room <= 0) return false;
    const claimed = await bounded(this.store.claim(type, room, this.now(), this.lease()));
    const tasks = claimed.filter((task) => this.take(load, task));
    if (tasks.length === 0) return false;
    const tried = this.attempt(load, tasks);
    if (claimed.length < room) return false;
    // A backlog is worked off batch after batch, and a slow batch holds up no other type for long.
    await Promise.race([tried, new Promise((resolve) => setTimeout(resolve, pollMs))]);
    return true;
  }

  /** A node may claim again what it still has in hand, after its lease ran out in an outage. */
  private take(load: Workload, task: Task): boolean {
    if (this.stopping.signal.aborted || (this.current.get(task.id)?.version ?? 0) >= task.version)
      return false;
    this.current.set(task.id, task);
    load.inHand.add(task);
    return true;
  }

  private async renew(): Promise<void> {
    if (this.current.size > 0) await bounded(this.store.renew([...this.current.values()], this.lease()));
  }

  private async attempt({ handler, inHand }: Workload, tasks: readonly Task[]): Promise<void> {
    const { longestTryMs } = this.limits;
    const { unhurried } = handler;
    const isHurried = (task: Task) => !(typeof unhurried === 'function' ? unhurried(task) : unhurried);
    let timer: NodeJS.Timeout | undefined;
    const tooLong = new Promise<never>((_, reject) => {
      if (!tasks.some(isHurried)) return;
      timer = setTimeout(() => reject(new Error(`It took over ${longestTryMs} ms.`)), longestTryMs).unref();
    });
    // A handler that throws has failed its whole batch.
    const tries = Promise.resolve().then(() => handler.run(tasks, this.stopping.signal));
    const finish = async (task: Task, index: number) => {
      const settlement = await Promise.race([
        tries.then((each) => each[index]),
        ...(isHurried(task) ? [tooLong] : []),
      ]).then(
        (answer): Settlement =>
          answer === 'done'
            ? { task, fate: 'done' }
            : this.later(task, typeof answer === 'object' ? answer : {}),
        (error: unknown) => this.failed(task, error),
      );
      inHand.delete(task);
      if (this.current.get(task.id) !== task || this.stopping.signal.aborted) return;
      this.current.delete(task.id);
      await this.record(settlement);
    };
    await Promise.all(tasks.map(finish));
    clearTimeout(timer);
  }

  private later(task: Task, { until = 0, dueAt = task.dueAt } = {}): Settlement {
    return { task: { ...task, dueAt }, fate: 'waits', readyAt: Math.max(dueAt, until, this.now() + pollMs) };
  }

  /** A database that is away and a node that is full are no fault of the task's. */
  private failed(task: Task, error: unknown): Settlement {
    const passing = refusedAs(error, 'UNAVAILABLE', 'RATE_LIMITED') && !(error instanceof Unreadable);
    if (passing || this.stopping.signal.aborted) return this.later(task);
    const { firstWaitMs, mostFailures } = this.limits;
    const cause = (error instanceof Error ? error.message : String(error)).slice(0, 500).toWellFormed();
    const parked = task.failures + 1 >= mostFailures;
    this.observer.taskFailed?.(task, error, parked);
    return parked
      ? { task, fate: 'parked', at: this.now(), cause }
      : { task, fate: 'waits', readyAt: this.now() + firstWaitMs * 2 ** task.failures, cause };
  }

  /** Should this fail, the lease runs out and the task is tried again. */
  private record(settlement: Settlement): Promise<void> {
    return this.settlements
      .add(settlement)
      .catch((error: unknown) => this.observer.trouble('settling tasks', error));
  }
}
