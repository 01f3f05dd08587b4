import type { Versioned } from '#contract/kind.ts';
import type { Delivery, Source } from './source.ts';
import { StreamSource, type Followed } from './stream-source.ts';

/** A stream's newest state. A reader that is behind skips to it. */
export class StateSource<State, T> extends StreamSource<State> implements Source<T> {
  readonly restartable = true;

  constructor(
    followed: Followed<State>,
    private readonly view: (current: Versioned<State>) => T,
  ) {
    super(followed);
  }

  next(cursor: number | undefined): Delivery<T> | undefined {
    const head = this.head();
    if (!head || head.version === cursor) return undefined;
    return { values: [this.view(head)], cursor: head.version, key: String(head.version) };
  }
}
