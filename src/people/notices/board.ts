import type { Grant, Standing } from '#api/access/grant.ts';
import type { Engine, Watch } from '#engine/engine.ts';
import type { Observer } from '#engine/observer.ts';
import { entriesAtOnce } from '#engine/read/past.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { allNotices, noticeKind, type Notice } from './kind.ts';

const retryMs = 250;
/** No write takes longer, so a grant that is older than this has its row. */
const longestWriteMs = 60_000;

/** This node's copy of the notices. The feed keeps it up with the journal, as it does any watched stream. */
export class NoticeBoard implements Standing {
  private readonly revoked = new Set<string>();
  private readonly erased = new Set<string>();
  private readonly merged = new Map<string, string>();
  private readonly separations = new Map<string, number>();
  private readonly listeners = new Set<() => void>();
  /** When each grant was made, of those that were stored as this node started. It has all from before `listedUpTo`. */
  private listed: ReadonlyMap<string, number> = new Map();
  private listedUpTo = 0;
  /** By this process's own timer, which nobody can set. */
  private startedAt = 0;
  private version = 0;
  private watch: Watch<null> | undefined;
  private retry: NodeJS.Timeout | undefined;
  /** Set while a notice cannot be read. It may have ended any token, so none is taken. */
  private unreadable: Unreadable | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly observer: Observer,
  ) {}

  /** Resolves once it has every notice. */
  async start(storedGrants: () => Promise<ReadonlyMap<string, number>>): Promise<void> {
    this.startedAt = performance.now();
    this.listedUpTo = this.engine.time.now() - longestWriteMs;
    this.listed = await storedGrants();
    this.watch = this.engine.watch(noticeKind, allNotices, ({ version }, event) => {
      if (event) this.take(version, event as Notice);
      if (this.version < version) this.readSoon(0);
      else this.tell();
    });
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    await this.watch?.refresh();
    await this.readOn();
  }

  stop(): Promise<void> {
    clearTimeout(this.retry);
    this.watch?.stop();
    this.watch = undefined;
    return Promise.resolve();
  }

  ended({ id, person }: Pick<Grant, 'id' | 'person'>): boolean {
    const unreadable = this.unreadable ?? this.watch?.unreadable();
    if (unreadable) throw unreadable;
    return this.revoked.has(id) || (person !== undefined && this.erased.has(this.personNow(person)));
  }

  /** A database is replaced only while its nodes are stopped, so a token that is newer than this node is of this one. */
  madeAt({ id, at = 0 }: Pick<Grant, 'id' | 'at'>): number | undefined {
    // Once the database's clock has been set back, a new token can have a time from before this node's start.
    const start = this.engine.time.now() - (performance.now() - this.startedAt);
    this.listedUpTo = Math.min(this.listedUpTo, start - longestWriteMs);
    return at > this.listedUpTo ? at : this.listed.get(id);
  }

  personNow(id: string): string {
    let now = id;
    // While the notice of a separation is on its way, merges can lead in a circle.
    for (let steps = this.merged.size; steps > 0 && this.merged.has(now); steps--)
      now = this.merged.get(now) ?? now;
    return now;
  }

  listen(changed: () => void): () => void {
    this.listeners.add(changed);
    return () => this.listeners.delete(changed);
  }

  private take(version: number, notice: Notice): void {
    if (version !== this.version + 1) return;
    this.version = version;
    if (notice.type === 'GrantRevoked')
      for (const id of [notice.grant, ...(notice.granted ?? [])]) this.revoked.add(id);
    if (notice.type === 'PersonErased') this.erased.add(notice.person);
    if (!('drop' in notice)) return;
    const { drop, separations = 0 } = notice;
    const known = this.separations.get(drop) ?? 0;
    if (separations > known) {
      this.separations.set(drop, separations);
      this.merged.delete(drop);
    }
    if (notice.type === 'PeopleMerged' && separations >= known) this.merged.set(drop, notice.keep);
  }

  private tell(): void {
    for (const listener of [...this.listeners]) listener();
  }

  /** Reads the notices that the stream passed without telling, as when it jumps to a snapshot. */
  private async readOn(): Promise<void> {
    const [before, wasUnreadable] = [this.version, this.unreadable];
    try {
      while (this.version < (this.watch?.head().version ?? 0)) {
        const from = this.version;
        for (const { version, event } of await this.engine.events(
          noticeKind,
          allNotices,
          from,
          entriesAtOnce,
        ))
          this.take(version, event as Notice);
        if (this.version === from) throw new Unreadable(`notice:${allNotices}`, from + 1, 'it is lost');
      }
      this.unreadable = undefined;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.unreadable = error;
      this.readSoon(20 * retryMs);
    }
    if (this.version !== before || this.unreadable !== wasUnreadable) this.tell();
  }

  private readSoon(afterMs: number): void {
    clearTimeout(this.retry);
    const read = () =>
      void this.readOn().catch((error: unknown) => {
        this.observer.trouble('reading revocations', error);
        this.readSoon(retryMs);
      });
    if (this.watch) this.retry = setTimeout(read, afterMs);
  }
}
