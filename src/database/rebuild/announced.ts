import type { Db } from 'mongodb';
import { resultStream, resultTask } from '#contract/result.ts';
import { streamName } from '#engine/journal.ts';
import { taskRequestId } from '#engine/tasks/task.ts';

const atOnce = 1000;

/** A replay owes every result again. Those that the feed has are dropped here, or a new one would wait behind them all. */
export async function dropAnnounced(db: Db, checkHeld: () => Promise<void>): Promise<void> {
  const tasks = db.collection<{ _id: string; version: number }>('tasks');
  const events = db.collection<{ requestId: string }>('events');
  const stream = streamName(resultStream.kind, resultStream.id);
  const owed = new Map<string, string>();
  async function drop(): Promise<void> {
    const filter = { stream, requestId: { $in: [...owed.keys()] } };
    const found = await events.find(filter, { projection: { _id: 0, requestId: 1 } }).toArray();
    await checkHeld();
    await tasks.deleteMany({ _id: { $in: found.flatMap(({ requestId }) => owed.get(requestId) ?? []) } });
    owed.clear();
  }
  for await (const { _id: id, version } of tasks.find({ type: resultTask }, { projection: { version: 1 } })) {
    owed.set(taskRequestId({ id, version }), id);
    if (owed.size === atOnce) await drop();
  }
  if (owed.size > 0) await drop();
}
