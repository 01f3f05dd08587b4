import type { Collection, Db } from 'mongodb';
import type { RowChange } from '#contract/kind.ts';

const mostCharactersKept = 2_000_000;

/** Roughly what a row takes in memory and in a write. */
export const charactersIn = (change: RowChange) => JSON.stringify(change).length;

/**
 * The rows that one stream has so far. They stay out of their tables until the stream ends: one that it later
 * gives up may be another stream's by then, and must be left alone. Those that do not fit in memory wait in a
 * collection of their own.
 */
export class StreamRows {
  private readonly staging: Collection<{ _id: string; change: RowChange }>;
  private readonly kept = new Map<string, RowChange>();
  private characters = 0;
  private staged = false;

  constructor(db: Db) {
    this.staging = db.collection('staging');
  }

  get full(): boolean {
    return this.characters >= mostCharactersKept;
  }

  add(change: RowChange): void {
    this.kept.set(`${change.table} ${change.id}`, change);
    this.characters += charactersIn(change);
  }

  async stage(): Promise<void> {
    // A run that was killed may have left some.
    if (!this.staged) await this.staging.drop();
    this.staged = true;
    const writes = this.takeKept().map(([_id, change]) =>
      change.row
        ? { replaceOne: { filter: { _id }, replacement: { change }, upsert: true } }
        : { deleteOne: { filter: { _id } } },
    );
    if (writes.length > 0) await this.staging.bulkWrite(writes, { ignoreUndefined: true });
  }

  /** Hands over every row, and is then empty for the next stream. */
  async *take(): AsyncGenerator<RowChange> {
    if (!this.staged) {
      for (const [, change] of this.takeKept()) if (change.row) yield change;
      return;
    }
    await this.stage();
    for await (const { change } of this.staging.find({}, { hint: '_id_', batchSize: 500 })) yield change;
    await this.staging.drop();
    this.staged = false;
  }

  private takeKept(): [string, RowChange][] {
    const all = [...this.kept];
    this.kept.clear();
    this.characters = 0;
    return all;
  }
}
