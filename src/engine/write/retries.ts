import { Conflict } from '../journal.ts';
import type { Pending } from './pending.ts';

const contendedForMs = 1000;
/** Commits closer together than this leave a rival no time to read and write. */
const gapMs = 125;
const announceEveryMs = 100;
/** Past so many failed writes in a row, the stream's own changes may be the cause. */
const mostSharedFailures = 3;

/** Which write a round goes in. After a failure it keeps away from streams that have had none. */
export type Grouping = 'inGroup' | 'again' | 'alone';

/** All that a stream remembers in order to try its commands again: what failed, what was read, and who races it. */
export class Retries {
  /** Commands that arrived before the last read of the journal began. */
  private readonly fresh = new WeakSet<Pending>();
  /** Commands that were in a failed write. Until the stream has this version, that write may still land. */
  private readonly doubtfulUntil = new WeakMap<Pending, number>();
  /** Failed writes since the last that succeeded. */
  private failures = 0;
  /** How many of those met a conflict. */
  private conflicts = 0;
  /** The newest version that another node is known to have written. */
  private rivalVersion = 0;
  private contendedUntil = 0;
  private committedAt = -Infinity;
  private announcedAt = -Infinity;

  /** Whether another node raced for this stream a moment ago. */
  get contended(): boolean {
    return performance.now() < this.contendedUntil;
  }

  /** An outage fails every stream alike, and a transaction for each would swamp the database as it comes back. */
  get grouping(): Grouping {
    if (this.contended || this.conflicts > 1 || this.failures > mostSharedFailures) return 'alone';
    return this.failures > 0 ? 'again' : 'inGroup';
  }

  /** Whether commits follow one another so closely that a rival could lose every race, unseen. */
  get busy(): boolean {
    return performance.now() - this.committedAt < gapMs;
  }

  isFresh(pending: Pending): boolean {
    return this.fresh.has(pending);
  }

  hasFailed(pending: Pending): boolean {
    return this.doubtfulUntil.has(pending);
  }

  /** Whether the journal may already have an entry for this request. */
  mayBeStored(pending: Pending): boolean {
    return pending.repeatable || this.hasFailed(pending);
  }

  mayStillLand(pending: Pending, version: number): boolean {
    return version < (this.doubtfulUntil.get(pending) ?? 0);
  }

  /** Notes a read of the journal that began after these commands arrived. */
  read(commands: readonly Pending[]): void {
    for (const pending of commands) this.fresh.add(pending);
  }

  rivalWrote(version: number): void {
    this.rivalVersion = version;
  }

  /** Notes a lost race, if another node has written since this version. */
  racedAfter(version: number): void {
    if (this.rivalVersion > version) this.rivalWaits();
  }

  rivalWaits(): void {
    this.contendedUntil = performance.now() + contendedForMs;
  }

  /** Notes a failed write, which held each command as some version of the stream. */
  writeFailed(error: unknown, held: readonly { pending: Pending; version: number }[]): void {
    this.failures += 1;
    if (error instanceof Conflict) this.conflicts += 1;
    for (const { pending, version } of held) {
      const earlier = this.doubtfulUntil.get(pending) ?? 0;
      this.doubtfulUntil.set(pending, error instanceof Conflict ? earlier : version);
    }
  }

  /** How long to wait after a failed write. A lost race is run again at once. */
  pauseAfter(error: unknown): number {
    if (!(error instanceof Conflict)) return 100;
    // Where nobody has won, the write has met a transaction that is still open.
    return this.failures > 2 && !this.contended ? 25 : 0;
  }

  /** Whether this node has lost so often that it is time to tell the winner, which cannot know otherwise. */
  shouldAnnounce(): boolean {
    const now = performance.now();
    if (this.failures < 2 || !this.contended || now - this.announcedAt < announceEveryMs) return false;
    this.announcedAt = now;
    return true;
  }

  /** Notes a commit, and gives the milliseconds to stand back before the next, so that a rival gets its turn. */
  committed(): number {
    this.failures = this.conflicts = 0;
    this.committedAt = performance.now();
    return this.contended ? Math.random() * 10 : 0;
  }
}
