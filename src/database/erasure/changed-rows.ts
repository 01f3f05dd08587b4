import type { RowChange } from '#contract/kind.ts';
import { neutralNames } from '#contract/names.ts';
import { batchesOf } from '#engine/batches.ts';

const charactersAtOnce = 500_000;

const keyOf = ({ table, id }: RowChange) => `${table} ${id}`;

/**
 * The rows and tasks of one stream that have a neutral name in them, as its replay leaves them. Where they do not
 * fit in memory it keeps a range of them, and `rest` is for another replay.
 */
export class ChangedRows {
  private readonly kept = new Map<string, { change: RowChange; characters: number }>();
  private characters = 0;
  private end: string | undefined;

  constructor(
    private readonly mostCharacters = 20_000_000,
    private readonly start = '',
  ) {}

  get size(): number {
    return this.kept.size;
  }

  get rest(): ChangedRows | undefined {
    return this.end === undefined ? undefined : new ChangedRows(this.mostCharacters, this.end);
  }

  note(change: RowChange): void {
    const key = keyOf(change);
    if (key < this.start || (this.end !== undefined && key >= this.end)) return;
    this.drop(key);
    const text = JSON.stringify(change.row);
    if (!neutralNames.test(text)) return;
    this.kept.set(key, { change, characters: text.length });
    this.characters += text.length;
    if (this.characters > this.mostCharacters && this.size > 1) this.halve();
  }

  /** As many as one transaction should take. */
  batch(): RowChange[] {
    const [batch = []] = batchesOf(this.kept.values(), ({ characters }) => characters, charactersAtOnce);
    return batch.map(({ change }) => change);
  }

  stored(batch: readonly RowChange[]): void {
    for (const change of batch) this.drop(keyOf(change));
  }

  private halve(): void {
    const upper = [...this.kept.keys()].sort().slice(Math.ceil(this.size / 2));
    this.end = upper[0];
    for (const key of upper) this.drop(key);
  }

  private drop(key: string): void {
    this.characters -= this.kept.get(key)?.characters ?? 0;
    this.kept.delete(key);
  }
}
