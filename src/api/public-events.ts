import type { StampedEvent } from '#engine/read/past.ts';
import type { PublicEvent, StreamKind } from '#contract/kind.ts';
import { publishEvent } from '#engine/step.ts';
import { cursorOf } from './position.ts';

export interface GameEvent extends PublicEvent {
  readonly version: number;
  readonly cursor: string;
  readonly at: Date;
}

export function publicEvents(kind: StreamKind, events: readonly StampedEvent[]): GameEvent[] {
  return events.map(({ version, at, event }) => ({
    version,
    cursor: cursorOf({ version, at }),
    at: new Date(at),
    ...publishEvent(kind, event),
  }));
}
