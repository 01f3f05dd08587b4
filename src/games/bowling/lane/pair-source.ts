import type { Caller } from '#api/caller.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import { StreamSource } from '#api/live/stream-source.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import type { Watch } from '#engine/engine.ts';
import { laneKind } from './kind.ts';
import { laneId, secondOf, type Lane } from './rules/lane.ts';

/** For the second lane of a pair, the first: its host, which keeps its game. */
export const hostOf = ({ pairing }: Lane) => pairing?.host && orThrow(laneId(pairing.host.alley));

/** A lane, or its host while that keeps its game. Whoever may read the lane may read that. */
export async function readLane(caller: Caller, alley: string): Promise<Versioned<Lane>> {
  const { id, guard } = caller.follow(laneKind, alley);
  const load = (lane: string) => caller.trusted.load(laneKind, lane);
  let current = await load(id);
  const hostId = hostOf(current.state);
  if (hostId !== undefined) {
    const host = await load(hostId);
    // The two may have parted between the reads.
    current = secondOf(host.state) === id ? host : await load(id);
  }
  orThrow(guard?.(current.state));
  return current;
}

/** As `readLane`, now and after each change. A reader that is behind skips to the newest. */
export class PairSource extends StreamSource<Lane> implements Source<Versioned<Lane>> {
  readonly restartable = true;
  private host: { readonly id: string; readonly watch: Watch<Lane> } | undefined;
  private shown: Versioned<Lane> | undefined;
  private tick = 0;
  /** Set while the source is open. */
  private changed: (() => void) | undefined;

  override open(changed: () => void): void {
    this.changed = changed;
    super.open(changed);
  }

  override async refresh(): Promise<void> {
    await super.refresh();
    await this.followHost()?.refresh();
  }

  next(cursor: number | undefined): Delivery<Versioned<Lane>> | undefined {
    const host = this.followHost();
    const unreadable = this.watch?.unreadable() ?? host?.unreadable();
    if (unreadable) throw unreadable;
    const head = this.head(host && secondOf(host.head().state) === this.followed.id ? host : this.watch);
    if (!head) return undefined;
    if (head.id !== this.shown?.id || head.version !== this.shown.version) this.tick += 1;
    this.shown = head;
    const { tick } = this;
    return tick === cursor ? undefined : { values: [head], cursor: tick, key: String(tick) };
  }

  override close(): void {
    this.changed = undefined;
    super.close();
    this.host?.watch.stop();
  }

  private followHost(): Watch<Lane> | undefined {
    const { watch: own, changed } = this;
    const id = own && hostOf(own.head().state);
    if (id === this.host?.id || !changed) return this.host?.watch;
    this.host?.watch.stop();
    const { engine, kind } = this.followed;
    this.host = id === undefined ? undefined : { id, watch: engine.watch(kind, id, changed) };
    // Should this fail, the feed checks every watched stream again within seconds.
    this.host?.watch.refresh().catch(() => undefined);
    return this.host?.watch;
  }
}
