import {
  MongoServerError,
  type AnyBulkWriteOperation,
  type Collection,
  type Db,
  type UpdateFilter,
} from 'mongodb';
import type { Lease, Settlement, Task, TaskStore } from '#engine/tasks/task.ts';

/** A write waits for another's open transaction on the same task, and that may be a dead node's. */
const longestWriteMs = 300;
const maxTimeExpired = 50;
/** A task that is still not done this long after it was due is late. */
const lateAfterMs = 5000;

/** Leases are only a courtesy: should a failover take one back, the task's request id still makes it apply once. */
const quickly = { writeConcern: { w: 1 }, maxTimeMS: longestWriteMs } as const;

interface StoredTask extends Omit<Task, 'id' | 'dueAt'> {
  readonly _id: string;
  readonly dueAt: Date;
  readonly readyAt?: Date;
  readonly holder?: string;
  readonly cause?: string;
  readonly parkedAt?: Date;
}

export interface ParkedTask extends Task {
  readonly parkedAt: Date;
  readonly cause: string;
}

export type TaskCounts = Record<'due' | 'late' | 'parked', number>;

const toTask = ({ _id: id, stream, version, type, dueAt, data, failures }: StoredTask): Task => ({
  id,
  stream,
  version,
  type,
  dueAt: dueAt.getTime(),
  data,
  failures,
});

const same = ({ id, version }: Task) => ({ _id: id, version });
const parked = { parkedAt: { $type: 'date' } } as const;

/** The tasks in MongoDB. It has the driver's connections, so it never takes one from a commit. */
export class MongoTasks implements TaskStore {
  private readonly tasks: Collection<StoredTask>;

  constructor(
    db: Db,
    private readonly onWriteConflict?: () => void,
  ) {
    this.tasks = db.collection('tasks');
  }

  readyTypes(types: readonly string[], now: number): Promise<string[]> {
    return this.tasks.distinct('type', { type: { $in: types }, readyAt: { $lte: new Date(now) } });
  }

  /** The tasks of a type that any node may claim at `now`, the earliest first. */
  async ready(type: string, count: number, now: number): Promise<Task[]> {
    const filter = { type, readyAt: { $lte: new Date(now) } };
    return (await this.tasks.find(filter, { sort: { readyAt: 1 }, limit: count }).toArray()).map(toTask);
  }

  async claim(type: string, count: number, now: number, { holder, until }: Lease): Promise<Task[]> {
    const ready = await this.ready(type, count, now);
    if (ready.length === 0) return [];
    const lease = { holder, readyAt: new Date(until) };
    await this.write(
      ready.map((task) => ({
        updateOne: { filter: { ...same(task), readyAt: { $lte: new Date(now) } }, update: { $set: lease } },
      })),
    );
    const won = await this.tasks
      .find({ _id: { $in: ready.map(({ id }) => id) }, ...lease }, { hint: '_id_', readConcern: 'local' })
      .toArray();
    // Only the first read proves that a majority has a task, and only the second has its latest failures.
    const versions = new Map(ready.map(({ id, version }) => [id, version]));
    return won.filter(({ _id, version }) => versions.get(_id) === version).map(toTask);
  }

  renew(tasks: readonly Task[], { holder, until }: Lease): Promise<void> {
    const update = { $set: { readyAt: new Date(until) } };
    return this.write(tasks.map((task) => ({ updateOne: { filter: { ...same(task), holder }, update } })));
  }

  settle(settlements: readonly Settlement[], holder: string): Promise<void> {
    return this.write(settlements.map((settlement) => writeFor(settlement, holder)));
  }

  /** Deletes tasks that are done, and that no later event can have replaced. */
  discard(tasks: readonly Task[]): Promise<void> {
    return this.write([{ deleteMany: { filter: { _id: { $in: tasks.map(({ id }) => id) } } } }]);
  }

  async wake(type: string, now: number): Promise<void> {
    const readyAt = new Date(now);
    await this.tasks.updateMany(
      { type, readyAt: { $gt: readyAt }, holder: { $exists: false }, failures: 0 },
      { $set: { readyAt } },
    );
  }

  /** By type. A late task is also due, and a parked one is neither. */
  async count(now: number): Promise<Map<string, TaskCounts>> {
    const waiting = { parkedAt: null, dueAt: { $lte: new Date(now) } };
    const sum = (condition: object) => ({ $sum: { $cond: [condition, 1, 0] } });
    const isParked = { $gt: ['$parkedAt', null] };
    const isLate = { $lte: ['$dueAt', new Date(now - lateAfterMs)] };
    const counts = {
      due: sum({ $not: isParked }),
      late: sum({ $and: [{ $not: isParked }, isLate] }),
      parked: sum(isParked),
    };
    const groups = await this.tasks
      .aggregate<TaskCounts & { _id: string }>(
        [{ $match: { $or: [waiting, parked] } }, { $group: { _id: '$type', ...counts } }],
        { maxTimeMS: 1000 },
      )
      .toArray();
    return new Map(groups.map(({ _id, ...each }) => [_id, each]));
  }

  /** The earliest parked first. */
  async *parked(): AsyncGenerator<ParkedTask> {
    for await (const stored of this.tasks.find(parked, { sort: { parkedAt: 1 } }))
      yield { ...toTask(stored), parkedAt: stored.parkedAt ?? stored.dueAt, cause: stored.cause ?? '' };
  }

  /** Gives a parked task, or every one, a fresh start. Says how many there were. */
  async retry(id?: string): Promise<number> {
    const { modifiedCount } = await this.tasks.updateMany(
      { ...parked, ...(id !== undefined && { _id: id }) },
      [{ $set: { readyAt: '$dueAt', failures: 0 } }, { $unset: ['parkedAt', 'cause'] }],
    );
    return modifiedCount;
  }

  private async write(operations: AnyBulkWriteOperation<StoredTask>[]): Promise<void> {
    try {
      await this.tasks.bulkWrite(operations, { ...quickly, ordered: false });
    } catch (error) {
      if (!(error instanceof MongoServerError) || error.code !== maxTimeExpired) throw error;
      // What was not written is tried again when its lease runs out.
      this.onWriteConflict?.();
    }
  }
}

function writeFor(settlement: Settlement, holder: string): AnyBulkWriteOperation<StoredTask> {
  const { task } = settlement;
  if (settlement.fate === 'done') return { deleteOne: { filter: same(task) } };
  const { cause } = settlement;
  const failure = cause !== undefined && { cause, failures: task.failures + 1 };
  const update: UpdateFilter<StoredTask> =
    settlement.fate === 'parked'
      ? {
          $set: { ...failure, parkedAt: new Date(settlement.at) },
          $unset: { holder: true, readyAt: true },
        }
      : {
          $set: { ...failure, dueAt: new Date(task.dueAt), readyAt: new Date(settlement.readyAt) },
          $unset: { holder: true },
        };
  return { updateOne: { filter: { ...same(task), holder }, update } };
}
