import type { Delivery, Source } from './source.ts';

/** A burst of changes is shown as one, and what goes by the clock alone is no later than the second of these. */
const [gapMs, staleMs] = [250, 10_000];

/** What a source of states would now give a new reader. */
export function newest<T>(source: { next(cursor: undefined): Delivery<T> | undefined }): T {
  const value = source.next(undefined)?.values[0];
  if (value === undefined) throw new Error('A source was read before it was opened.');
  return value;
}

/** A view that is made from several sources of states, and from the time. */
export class JoinedSource<T> implements Source<T> {
  readonly restartable = true;
  readonly audience: string;
  private shown: { readonly value: T; readonly text: string | undefined } | undefined;
  private stale = true;
  private tick = 0;
  private gap: NodeJS.Timeout | undefined;
  private clock: NodeJS.Timeout | undefined;

  constructor(
    private readonly parts: readonly Source<unknown>[],
    private readonly view: () => T,
    /** Where it is given, a view with the same text as the last is not sent. */
    private readonly textOf?: (value: T) => string,
  ) {
    this.audience = parts.map(({ audience = '' }) => audience).join('');
  }

  open(changed: () => void): void {
    let owed = false;
    const tell = () => {
      owed = this.gap !== undefined;
      if (owed) return;
      this.gap = setTimeout(() => {
        this.gap = undefined;
        if (owed) tell();
      }, gapMs);
      this.stale = true;
      changed();
    };
    this.clock = setInterval(tell, staleMs);
    for (const part of this.parts) part.open(tell);
  }

  async refresh(): Promise<void> {
    await Promise.all(this.parts.map((part) => part.refresh()));
    this.stale = true;
  }

  next(cursor: number | undefined): Delivery<T> | undefined {
    if (this.stale || !this.shown) {
      const value = this.view();
      const text = this.textOf?.(value);
      if (text === undefined || text !== this.shown?.text) this.tick += 1;
      [this.shown, this.stale] = [{ value, text }, false];
    }
    const { tick } = this;
    return cursor === tick ? undefined : { values: [this.shown.value], cursor: tick, key: String(tick) };
  }

  close(): void {
    clearTimeout(this.gap);
    clearInterval(this.clock);
    for (const part of this.parts) part.close();
  }
}
