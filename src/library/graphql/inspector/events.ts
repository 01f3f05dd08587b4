import { fieldsIn } from '#engine/event-codec.ts';
import type { Entry } from '#engine/journal.ts';
import { taskKeyIn } from '#engine/tasks/task.ts';
import { isNamesErased } from '#contract/erasure.ts';
import { accepted } from '../../game/state.ts';
import type { GameStoredEvent } from './types.ts';

/** The journal keeps no caller and no command. A request id tells a call from a task, and says which task. */
function causeOf(entry: Entry): Pick<GameStoredEvent, 'cause' | 'timer' | 'requestId'> {
  const task = taskKeyIn(entry);
  if (task === 'bots') return { cause: 'BOT' };
  if (task?.startsWith('timer ')) return { cause: 'TIMER', timer: task.slice('timer '.length) };
  if (task !== undefined || entry.type === accepted || isNamesErased(entry)) return { cause: 'SERVER' };
  return { cause: 'CALL', requestId: entry.fingerprint && entry.requestId };
}

export function storedEvent(entry: Entry): GameStoredEvent {
  const { version, at, type, data } = entry;
  return { version, at: new Date(at), type, data: fieldsIn(data) ?? data, ...causeOf(entry) };
}
