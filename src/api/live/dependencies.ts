import type { Engine, Watch } from '#engine/engine.ts';
import type { StreamKind, Versioned } from '#contract/kind.ts';
import { streamName } from '#engine/journal.ts';

/** Nothing tells of a change to a list, so a result that has one is made again this often. */
const pollMs = 5000;

interface Dependency {
  readonly watch: Watch<unknown>;
  /** The oldest version that a result was made from. */
  shown: number;
}

/**
 * What a subscription's results have read besides its own stream, such as the people in a lobby. Once any of it
 * changes, they are all forgotten and `changed` is called, and the next result reads those that it still needs.
 */
export class Dependencies {
  private readonly streams = new Map<string, Dependency>();
  private poll: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly changed: () => void) {}

  get any(): boolean {
    return this.streams.size > 0 || this.poll !== undefined;
  }

  /** The stream is watched from before it is read, so that no event slips between the two. */
  async read<State>(
    engine: Engine,
    kind: StreamKind<State>,
    id: string,
    read: () => Promise<Versioned<State>>,
  ): Promise<Versioned<State>> {
    const name = streamName(kind.name, id);
    const reading = engine.watch(kind, id, () => undefined);
    try {
      const found = await read();
      if (this.closed) return found;
      const { watch, shown } = this.streams.get(name) ?? {
        watch: engine.watch(kind, id, () => this.check(name)),
        shown: found.version,
      };
      this.streams.set(name, { watch, shown: Math.min(shown, found.version) });
      this.check(name);
      return found;
    } catch (error) {
      this.readUnwatched();
      throw error;
    } finally {
      reading.stop();
    }
  }

  /** A result has rows in it, or the error of a read that may yet succeed. */
  readUnwatched(): void {
    if (!this.closed) this.poll ??= setTimeout(() => this.expire(), pollMs);
  }

  /** Resolves once `changed` has been called for any write that was acknowledged before the call. */
  async refresh(): Promise<void> {
    if (this.poll) this.expire();
    await Promise.all([...this.streams.values()].map(({ watch }) => watch.refresh()));
  }

  close(): void {
    this.closed = true;
    this.forget();
  }

  private check(name: string): void {
    const dependency = this.streams.get(name);
    if (dependency && dependency.watch.head().version > dependency.shown) this.expire();
  }

  private expire(): void {
    this.forget();
    this.changed();
  }

  private forget(): void {
    for (const { watch } of this.streams.values()) watch.stop();
    this.streams.clear();
    clearTimeout(this.poll);
    this.poll = undefined;
  }
}
