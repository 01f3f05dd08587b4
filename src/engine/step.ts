import { isNamesErased } from '#contract/erasure.ts';
import { BadEvent, decodeEvent } from './event-codec.ts';
import { streamName, type Entry } from './journal.ts';
import type { PublicEvent, RowChange, Stamp, StreamKind, Typed, Versioned } from '#contract/kind.ts';
import { resultTask } from '#contract/result.ts';
import { taskWrite, type TaskWrite } from './tasks/task.ts';

type Head = Versioned<unknown>;

export function origin<State>(kind: StreamKind<State>, id: string): Versioned<State> {
  return { id, version: 0, at: 0, state: kind.initial(id) };
}

export function applyEvent(kind: StreamKind, from: Head, event: Typed, { version, at }: Stamp): Head {
  const state = isNamesErased(event) ? from.state : kind.evolve(from.state, event, { version, at });
  return { id: from.id, version, at, state };
}

export function publishEvent(kind: StreamKind, event: Typed): PublicEvent {
  return isNamesErased(event) ? { type: event.type, data: {} } : kind.publish(event);
}

/** The stored entry that follows `from`, with the state after it. Throws `BadEvent`. */
export function applyEntry(kind: StreamKind, from: Head, entry: Entry): { event: Typed; head: Head } {
  const { stream, version } = entry;
  if (version !== from.version + 1)
    throw new BadEvent(`${stream} has version ${version} where version ${from.version + 1} belongs`);
  const event = decodeEvent(kind, entry);
  return { event, head: fitting(entry, () => applyEvent(kind, from, event, entry)) };
}

/** Runs a kind's own code on a stored entry, and blames the entry for what that throws. */
export function fitting<T>({ stream, type }: Entry, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new BadEvent(`this ${type} does not fit ${stream} (${(error as Error).message})`);
  }
}

/** What an event leaves besides itself. */
export interface Leavings {
  readonly rows: readonly RowChange[];
  readonly tasks: readonly TaskWrite[];
}

export function leavingsOf(kind: StreamKind, before: Head, event: Typed, after: Head): Leavings {
  const { id, version, at } = after;
  const step = { id, version, at, before: before.state, after: after.state, event };
  const own = !isNamesErased(event);
  const announcements = (own ? (kind.results?.(step) ?? []) : []).map((data, index) => ({
    key: `result ${version} ${index}`,
    task: { type: resultTask, data },
  }));
  return {
    rows: own ? (kind.tables?.flatMap((table) => table.rows(step)) ?? []) : [],
    tasks: [...(kind.tasks?.(step) ?? []), ...announcements].map((change) =>
      taskWrite(streamName(kind.name, id), step, change),
    ),
  };
}
