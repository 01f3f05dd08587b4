import { Batcher } from './batcher.ts';
import { Conflict, type Journal } from './journal.ts';
import type { Observer } from './observer.ts';
import type { Change } from './round.ts';
import { bounded } from './unavailable.ts';

export const largestGroup = 1000;
/** So many streams are worth a write of their own, which keeps the database busy while replies go out. */
const crowd = 12;

/** Commits in groups: what arrives while one write is in flight goes into the next. */
export class Committer {
  // A transaction with rows takes several round trips, so plain events do not queue behind one.
  private readonly plain = new Batcher<readonly Change[]>(
    (group) => this.inOrder(group.flat()),
    largestGroup,
    crowd,
  );
  private readonly withRows = this.grouped();
  // Streams that have just been read seldom conflict, so newcomers must not undo them a second time.
  private readonly reread = this.grouped();

  constructor(
    private readonly journal: Journal,
    private readonly observer: Observer,
  ) {}

  /** Commits one stream's changes, with those of other streams. */
  inGroup(changes: readonly Change[]): Promise<void> {
    const groups = changes.some((change) => change.rows.length > 0) ? this.withRows : this.plain;
    return groups.add(changes, changes.length);
  }

  /** As `inGroup`, for changes whose last group failed. */
  again(changes: readonly Change[]): Promise<void> {
    return this.reread.add(changes, changes.length);
  }

  /** Commits at once, so that a failure undoes nobody else's work. */
  alone(changes: readonly Change[]): Promise<void> {
    const entries = changes.map((change) => change.entry);
    return this.watch(
      this.journal.append(
        entries,
        changes.flatMap((change) => change.rows),
      ),
      entries.length,
    );
  }

  private inOrder(changes: readonly Change[]): Promise<void> {
    const write = this.journal.appendInOrder?.(changes.map((change) => change.entry));
    return write ? this.watch(write, changes.length) : this.alone(changes);
  }

  private async watch(write: Promise<void>, events: number): Promise<void> {
    const started = performance.now();
    try {
      await bounded(write, (error) => error instanceof Conflict);
    } catch (error) {
      if (!(error instanceof Conflict)) this.observer.trouble('committing', error);
      throw error;
    }
    this.observer.committed(events, (performance.now() - started) / 1000);
  }

  private grouped() {
    return new Batcher<readonly Change[]>((group) => this.alone(group.flat()), largestGroup);
  }
}
