import { isNamesErased } from '#contract/erasure.ts';
import { BadEvent } from './event-codec.ts';
import { streamName, type Entry, type Snapshot } from './journal.ts';
import type { Stamp, StreamKind, Typed, Versioned } from '#contract/kind.ts';
import type { Pending } from './write/pending.ts';
import { Retries } from './write/retries.ts';
import { applyEntry, origin } from './step.ts';
import { Unreadable } from './unavailable.ts';

/** Hears of each new version. It is given no event when the stream has jumped to a snapshot, or has stopped. */
export type Listener = (stamp: Stamp, event?: Typed) => void;

/** What a stream needs of the node that it is on. */
export interface StreamHost {
  /** The journal's `writer`. */
  readonly writer: string;
  /** The stream has a new head. */
  advanced(stream: Stream): void;
  /** The stream's `unreadable` has changed. */
  stoppedOrMended(stream: Stream): void;
}

/** The state in a snapshot, unless the snapshot is of another format or is damaged. */
export function stateIn(kind: StreamKind, id: string, snapshot: Snapshot): Versioned<unknown> | undefined {
  const { version, at, format, state } = snapshot;
  if (format !== kind.snapshotFormat) return undefined;
  try {
    const parsed: unknown = JSON.parse(state);
    // A state has no schema, but one that its kind cannot weigh is surely not its kind's.
    return Number.isNaN(kind.weigh?.(parsed)) ? undefined : { id, version, at, state: parsed };
  } catch {
    return undefined;
  }
}

/** What this node knows of one lane, match or arena. */
export class Stream {
  readonly name: string;
  /** Only ever a state that a majority has stored, though another node may have stored a later one. */
  head: Versioned<unknown>;
  /** Whether the last read of the journal reached the stream's end. */
  loaded = false;
  /** Set while the event after `head` cannot be read. */
  unreadable: Unreadable | undefined;
  /** Set while the event after `head` says that names were erased, which `head` may still have. */
  outdated = false;
  snapshotVersion = 0;
  /** The commands, reads and watchers that keep it in memory. */
  holders = 0;
  readonly listeners = new Set<Listener>();
  queue: Pending[] = [];
  working = false;
  readonly retries = new Retries();

  constructor(
    readonly kind: StreamKind,
    id: string,
    private readonly host: StreamHost,
  ) {
    this.name = streamName(kind.name, id);
    this.head = origin(kind, id);
  }

  /**
   * Applies the entries that follow the head, and stops the stream at one that cannot be read or is missing.
   * The same entry may come by commit, read and feed.
   */
  apply(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.version <= this.head.version) continue;
      try {
        const { head, event } = applyEntry(this.kind, this.head, entry);
        if (entry.writer !== this.host.writer) this.retries.rivalWrote(entry.version);
        if (isNamesErased(event)) {
          [this.outdated, this.loaded] = [true, false];
          return;
        }
        this.advance(head, event);
      } catch (error) {
        if (!(error instanceof BadEvent)) throw error;
        this.stop(error.message);
        return;
      }
    }
  }

  advance(head: Versioned<unknown>, event?: Typed): void {
    if (head.version <= this.head.version) return;
    this.head = head;
    this.outdated = false;
    this.mend();
    this.host.advanced(this);
    for (const listener of this.listeners) listener(head, event);
  }

  restore(snapshot: Snapshot): void {
    const head = snapshot.version > this.head.version && stateIn(this.kind, this.head.id, snapshot);
    if (!head) return;
    this.snapshotVersion = head.version;
    this.advance(head);
  }

  /** Notes that the event at which the stream stopped has been mended, or is gone. */
  mend(): void {
    if (!this.unreadable) return;
    this.unreadable = undefined;
    this.host.stoppedOrMended(this);
  }

  stop(why: string): void {
    this.loaded = false;
    if (this.unreadable) return;
    this.unreadable = new Unreadable(this.name, this.head.version + 1, why);
    this.host.stoppedOrMended(this);
    for (const listener of this.listeners) listener(this.head);
  }
}
