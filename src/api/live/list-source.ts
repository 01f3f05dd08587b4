import type { Engine, Watch } from '#engine/engine.ts';
import type { StreamKind, Versioned } from '#contract/kind.ts';
import type { Delivery, Source } from './source.ts';

export interface ListUpdate<State> {
  /** True when these are all the streams in use. */
  readonly complete: boolean;
  readonly streams: readonly Versioned<State>[];
}

export interface Listing<State> {
  inUse(state: State): boolean;
  /** The id of a stream that is listed, read and sent whenever this one is. */
  partner?(state: State): string | undefined;
}

/** How many streams that have left the list are remembered. A reader further behind starts afresh. */
const departuresKept = 1000;

interface Seen<State> {
  readonly head: Versioned<State>;
  readonly tick: number;
}

/** The streams of one kind that are in use: all of them at first, then those that change. */
export class ListSource<State> implements Source<ListUpdate<State>> {
  readonly restartable = true;
  private readonly watches = new Map<string, Watch<State>>();
  private readonly listed = new Map<string, Seen<State>>();
  private readonly departed = new Map<string, Seen<State>>();
  /** Streams whose first read failed, to be read again. */
  private readonly unread = new Set<string>();
  private tick = 0;
  private forgottenUpTo = 0;
  /** Set while the source is open. */
  private changed: (() => void) | undefined;
  private stop: (() => void) | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly kind: StreamKind<State>,
    private readonly listing: Listing<State>,
    private readonly idsInUse: () => Promise<string[]>,
  ) {}

  open(changed: () => void): void {
    this.changed = changed;
    this.stop = this.engine.feed.watchKind(this.kind.name, {
      touched: (id) => {
        if (!this.watches.has(id)) this.read(id).catch(() => this.unread.add(id));
      },
      recheck: () => this.refresh(),
    });
  }

  async refresh(): Promise<void> {
    const ids = new Set([...(await this.idsInUse()), ...this.listed.keys(), ...this.unread]);
    await Promise.all([...ids].map((id) => this.read(id)));
    const partners = [...this.listed.values()].flatMap(
      ({ head }) => this.listing.partner?.(head.state) ?? [],
    );
    await Promise.all(partners.filter((id) => !ids.has(id)).map((id) => this.read(id)));
  }

  next(cursor: number | undefined): Delivery<ListUpdate<State>> | undefined {
    if (cursor === this.tick) return undefined;
    const complete = cursor === undefined || cursor < this.forgottenUpTo;
    const seen = complete
      ? [...this.listed.values()]
      : [...this.listed.values(), ...this.departed.values()].filter(({ tick }) => tick > cursor);
    const partners = seen.flatMap(
      ({ head }) => this.listed.get(this.listing.partner?.(head.state) ?? '') ?? [],
    );
    const update = { complete, streams: [...new Set([...seen, ...partners])].map(({ head }) => head) };
    return { values: [update], cursor: this.tick, key: `${complete ? 'all' : cursor}-${this.tick}` };
  }

  close(): void {
    this.changed = undefined;
    this.stop?.();
    for (const watch of this.watches.values()) watch.stop();
  }

  /** The stream is watched from before it is read, so that no event slips between the two. */
  private async read(id: string): Promise<void> {
    const follow = () => this.engine.watch(this.kind, id, () => this.note(id));
    const reading = follow();
    try {
      await reading.refresh();
      this.unread.delete(id);
      if (this.changed && !this.watches.has(id)) this.watches.set(id, follow());
      this.note(id);
    } finally {
      reading.stop();
    }
  }

  /** No update says that a stream cannot be read, so every reader gets the whole list again, without it. */
  private leaveOut(id: string, watch: Watch<State>): void {
    watch.stop();
    this.watches.delete(id);
    if (!this.listed.delete(id)) return;
    this.forgottenUpTo = ++this.tick;
    this.changed?.();
  }

  private note(id: string): void {
    const watch = this.watches.get(id);
    if (!watch) return;
    if (watch.unreadable()) {
      this.leaveOut(id, watch);
      return;
    }
    const head = watch.head();
    const inUse = this.listing.inUse(head.state);
    if (!inUse) {
      watch.stop();
      this.watches.delete(id);
    }
    if ((this.listed.get(id) ?? this.departed.get(id))?.head.version === head.version) return;
    this.listed.delete(id);
    this.departed.delete(id);
    (inUse ? this.listed : this.departed).set(id, { head, tick: ++this.tick });
    for (const [oldest, { tick }] of this.departed) {
      if (this.departed.size <= departuresKept) break;
      this.departed.delete(oldest);
      this.forgottenUpTo = tick;
    }
    this.changed?.();
  }
}
