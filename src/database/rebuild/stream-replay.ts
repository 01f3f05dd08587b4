import { BadEvent } from '#engine/event-codec.ts';
import { splitStreamName, type Entry } from '#engine/journal.ts';
import type { RowChange, StreamKind, Versioned } from '#contract/kind.ts';
import { applyEntry, fitting, leavingsOf, origin, publishEvent } from '#engine/step.ts';
import { taskRow } from '#engine/tasks/task.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { quote } from '#contract/fields.ts';

/** Plays one stream from its start, outside any server. An export, an import and a rebuild all judge events by it. */
export class StreamReplay {
  readonly kind: StreamKind | undefined;
  /** Undefined until an event has been applied. */
  head: Versioned<unknown> | undefined;
  /** The first event that could not be read. None after it is applied. */
  unreadable: Unreadable | undefined;

  constructor(
    readonly stream: string,
    kinds: readonly StreamKind[],
  ) {
    this.kind = kinds.find(({ name }) => name === splitStreamName(stream).kind);
  }

  /** Gives the rows and tasks that the entry changes. */
  apply(entry: Entry): RowChange[] {
    if (this.unreadable) return [];
    try {
      return this.step(entry);
    } catch (error) {
      if (!(error instanceof BadEvent)) throw error;
      this.unreadable = new Unreadable(this.stream, (this.head?.version ?? 0) + 1, error.message);
      return [];
    }
  }

  private step(entry: Entry): RowChange[] {
    const { kind } = this;
    if (!kind)
      throw new BadEvent(
        `this Placar has no game ${quote(splitStreamName(this.stream).kind)}, unless --load brings it`,
      );
    const before = this.head ?? this.origin(kind);
    const { event, head } = applyEntry(kind, before, entry);
    const { rows, tasks } = fitting(entry, () => {
      publishEvent(kind, event);
      return leavingsOf(kind, before, event, head);
    });
    this.head = head;
    return [...rows, ...tasks.map((write) => taskRow(write))];
  }

  private origin(kind: StreamKind): Versioned<unknown> {
    const { id } = splitStreamName(this.stream);
    if (kind.streamId(id) !== id) throw new BadEvent(`${quote(id)} is not an id that ${kind.name} stores`);
    return origin(kind, id);
  }
}
