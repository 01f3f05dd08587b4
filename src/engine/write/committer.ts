import { Batcher } from '../batcher.ts';
import { Conflict, ConflictAt, type Journal } from '../journal.ts';
import type { Observer } from '../observer.ts';
import type { Change } from './round.ts';
import { bounded } from '../unavailable.ts';

export const largestGroup = 1000;
/** So many streams are worth a write of their own, which keeps the database busy while replies go out. */
const crowd = 16;
/** A transaction costs as much as dozens of events, so while such crowds come, rows wait to share one. */
const transactionGapMs = 80;
const crowdedForMs = 200;

/** An ordered write finds one conflict at a time. Where there are many, a read finds them all at once. */
const mostSendings = 3;

type Changes = readonly Change[];

/** The rounds of a group that were not stored: the one that met a conflict, and those behind it. */
interface Shortfall {
  readonly refused: Changes;
  readonly unsent: ReadonlySet<Changes>;
}

/** Commits in groups: what arrives while one write is in flight goes into the next. */
export class Committer {
  // A transaction with rows takes several round trips, so plain events do not queue behind one.
  private readonly plain = new Batcher<Changes, Shortfall | undefined>(
    (group) => this.inOrder(group),
    largestGroup,
    crowd,
  );
  private readonly withRows = this.grouped(() =>
    performance.now() - this.crowdedAt < crowdedForMs ? transactionGapMs : 0,
  );
  private crowdedAt = -Infinity;
  // Streams that have just been read seldom conflict, so newcomers must not undo them a second time.
  private readonly reread = this.grouped();

  constructor(
    private readonly journal: Journal,
    private readonly observer: Observer,
  ) {}

  /** Commits one stream's changes, with those of other streams. */
  async inGroup(changes: Changes): Promise<void> {
    if (changes.some((change) => change.rows.length > 0)) return this.withRows.add(changes, changes.length);
    for (let sending = 1; sending <= mostSendings; sending++) {
      const shortfall = await this.plain.add(changes, changes.length);
      if (shortfall?.refused === changes) break;
      if (!shortfall?.unsent.has(changes)) return;
    }
    throw new Conflict();
  }

  /** As `inGroup`, for changes whose last group failed. */
  again(changes: Changes): Promise<void> {
    return this.reread.add(changes, changes.length);
  }

  /** Commits at once, so that a failure undoes nobody else's work. */
  alone(changes: Changes): Promise<void> {
    const entries = changes.map((change) => change.entry);
    return this.watch(
      this.journal.append(
        entries,
        changes.flatMap((change) => change.rows),
      ),
      entries.length,
    );
  }

  private async inOrder(group: readonly Changes[]): Promise<Shortfall | undefined> {
    if (group.length >= crowd) this.crowdedAt = performance.now();
    const changes = group.flat();
    const write = this.journal.appendInOrder?.(changes.map((change) => change.entry));
    try {
      await (write ? this.watch(write, changes.length) : this.alone(changes));
      return undefined;
    } catch (error) {
      if (!(error instanceof ConflictAt)) throw error;
      let end = 0;
      const [refused = [], ...unsent] = group.filter(({ length }) => (end += length) > error.index);
      return { refused, unsent: new Set(unsent) };
    }
  }

  private async watch(write: Promise<void>, events: number): Promise<void> {
    const started = performance.now();
    const stored = (count: number) => this.observer.committed(count, (performance.now() - started) / 1000);
    try {
      await bounded(write, (error) => error instanceof Conflict);
    } catch (error) {
      if (error instanceof ConflictAt && error.index > 0) stored(error.index);
      if (!(error instanceof Conflict)) this.observer.trouble('committing', error);
      throw error;
    }
    stored(events);
  }

  private grouped(gapMs?: () => number) {
    return new Batcher<Changes>((group) => this.alone(group.flat()), largestGroup, Infinity, gapMs);
  }
}
