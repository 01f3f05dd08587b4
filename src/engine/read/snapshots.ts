import { batchesOf } from '../batches.ts';
import { streamName, type Journal, type Snapshot } from '../journal.ts';
import type { StreamKind, Versioned } from '#contract/kind.ts';
import type { Observer } from '../observer.ts';
import type { Stream } from '../stream.ts';

export const eventsBetween = 64;
/** Any earlier state is at most this many events from a checkpoint. */
export const eventsBetweenCheckpoints = 2000;
const savedEveryMs = 2000;
const charactersAtOnce = 2_000_000;

export function snapshotOf(kind: StreamKind, { id, version, at, state }: Versioned<unknown>): Snapshot {
  const format = kind.snapshotFormat;
  return { stream: streamName(kind.name, id), version, at, format, state: JSON.stringify(state) };
}

export const isCheckpoint = ({ version }: Versioned<unknown>) => version % eventsBetweenCheckpoints === 0;

/** Saves the states of streams that have grown, now and then and outside any command's way. */
export class Snapshots {
  private readonly due = new Set<Stream>();
  private checkpoints: { kind: StreamKind; head: Versioned<unknown> }[] = [];
  private readonly timer = setInterval(() => void this.save(), savedEveryMs).unref();
  private saving: Promise<void> | undefined;
  private abandoned = false;

  constructor(
    private readonly journal: Journal,
    private readonly observer: Observer,
  ) {}

  consider(stream: Stream): void {
    if (stream.head.version - stream.snapshotVersion >= eventsBetween) this.due.add(stream);
  }

  /** Hears of every state that this node works out, and keeps those that are checkpoints. */
  passed(kind: StreamKind, head: Versioned<unknown>): void {
    if (isCheckpoint(head)) this.checkpoints.push({ kind, head });
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.saving;
    await this.save();
  }

  /** Saves nothing more. */
  abandon(): void {
    this.abandoned = true;
  }

  private save(): Promise<void> {
    this.saving ??= this.saveDue()
      .catch((error: unknown) => this.observer.trouble('saving snapshots', error))
      .finally(() => (this.saving = undefined));
    return this.saving;
  }

  private async saveDue(): Promise<void> {
    for (const batch of batchesOf(this.takeDue(), ({ state }) => state.length, charactersAtOnce)) {
      if (this.abandoned) return;
      await this.journal.saveSnapshots(batch);
    }
  }

  /** Each state is made into text only when its batch is written. */
  private *takeDue(): Generator<Snapshot> {
    const [streams, checkpoints] = [[...this.due], this.checkpoints];
    this.due.clear();
    this.checkpoints = [];
    for (const stream of streams) {
      if (stream.unreadable) continue;
      stream.snapshotVersion = stream.head.version;
      yield snapshotOf(stream.kind, stream.head);
    }
    for (const { kind, head } of checkpoints) yield { ...snapshotOf(kind, head), checkpoint: true };
  }
}
