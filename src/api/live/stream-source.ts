import type { Engine, Watch } from '#engine/engine.ts';
import type { Stamp, StreamKind, Typed, Versioned } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import type { Guard } from '../access/guards.ts';

export interface Followed<State> {
  readonly engine: Engine;
  readonly kind: StreamKind<State>;
  readonly id: string;
  /** Ends the subscription at the first state that it refuses. */
  readonly guard: Guard | undefined;
  /** The same for all readers whose guard is the same. */
  readonly audience: string;
}

/** The part of a source that follows one stream. */
export abstract class StreamSource<State> {
  protected watch: Watch<State> | undefined;

  constructor(protected readonly followed: Followed<State>) {}

  get audience(): string {
    return this.followed.audience;
  }

  /** A stream's newest state, as long as it can be read and these readers may see it. */
  protected head(watch = this.watch): Versioned<State> | undefined {
    const unreadable = watch?.unreadable();
    if (unreadable) throw unreadable;
    const head = watch?.head();
    if (head) orThrow(this.followed.guard?.(head.state));
    return head;
  }

  protected heard?(stamp: Stamp, event?: Typed): void;

  open(changed: () => void): void {
    const { engine, kind, id } = this.followed;
    this.watch = engine.watch(kind, id, (stamp, event) => {
      this.heard?.(stamp, event);
      changed();
    });
  }

  async refresh(): Promise<void> {
    await this.watch?.refresh();
  }

  close(): void {
    this.watch?.stop();
  }
}
