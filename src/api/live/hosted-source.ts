import type { Watch } from '#engine/engine.ts';
import type { Versioned } from '#contract/kind.ts';
import type { Hosting } from '../access/policy.ts';
import type { Delivery, Source } from './source.ts';
import { StreamSource, type Followed } from './stream-source.ts';

/** A stream's newest state, or its host's while that keeps its game. A reader that is behind skips to it. */
export class HostedSource<State, T> extends StreamSource<State> implements Source<T> {
  readonly restartable = true;
  private host: { readonly id: string; readonly watch: Watch<State> } | undefined;
  private shown: Versioned<State> | undefined;
  private tick = 0;
  /** Set while the source is open. */
  private changed: (() => void) | undefined;

  constructor(
    followed: Followed<State>,
    private readonly hosting: Hosting<State>,
    private readonly view: (current: Versioned<State>) => T,
  ) {
    super(followed);
  }

  override open(changed: () => void): void {
    this.changed = changed;
    super.open(changed);
  }

  override async refresh(): Promise<void> {
    await super.refresh();
    await this.followHost()?.refresh();
  }

  next(cursor: number | undefined): Delivery<T> | undefined {
    const host = this.followHost();
    const unreadable = this.watch?.unreadable() ?? host?.unreadable();
    if (unreadable) throw unreadable;
    const head = this.head(
      host && this.hosting.hosts(host.head().state, this.followed.id) ? host : this.watch,
    );
    if (!head) return undefined;
    if (head.id !== this.shown?.id || head.version !== this.shown.version) this.tick += 1;
    this.shown = head;
    const { tick } = this;
    return tick === cursor ? undefined : { values: [this.view(head)], cursor: tick, key: String(tick) };
  }

  override close(): void {
    this.changed = undefined;
    super.close();
    this.host?.watch.stop();
  }

  private followHost(): Watch<State> | undefined {
    const { watch: own, changed } = this;
    const id = own && this.hosting.hostOf(own.head().state);
    if (id === this.host?.id || !changed) return this.host?.watch;
    this.host?.watch.stop();
    const { engine, kind } = this.followed;
    this.host = id === undefined ? undefined : { id, watch: engine.watch(kind, id, changed) };
    // Should this fail, the feed checks every watched stream again within seconds.
    this.host?.watch.refresh().catch(() => undefined);
    return this.host?.watch;
  }
}
