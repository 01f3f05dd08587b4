import type { Stamp, Versioned } from '#contract/kind.ts';
import type { Payer } from '#engine/payer.ts';
import type { StampedEvent } from '#engine/read/past.ts';
import { cursorOf, versionIn } from '../position.ts';
import { eventsKept, RecentSource } from './recent-source.ts';
import type { Delivery, Source } from './source.ts';
import type { Followed } from './stream-source.ts';

/** A reader that has missed more is sent the whole state. */
export const mostEvents = eventsKept;

/** A crowd's changes are told together, this often. */
const gapMs = 200;

export interface Change<State, Event> {
  readonly head: Versioned<State>;
  /** What resumes from this head. */
  readonly cursor: string;
  /** All that led to the head since the reader's last change. Undefined where it needs the whole state. */
  readonly events: readonly (Stamp & { readonly event: Event })[] | undefined;
}

/** A stream's state once, and then the events that change it. */
export class ChangeSource<State, Event, T> extends RecentSource<State> implements Source<T> {
  readonly restartable = true;
  readonly paced = true;
  private gap: NodeJS.Timeout | undefined;

  private constructor(
    followed: Followed<State>,
    private readonly view: (change: Change<State, Event>) => T,
    /** A reader that resumes stands at the negative of its version, so that it is answered even if it missed nothing. */
    readonly start: number | undefined,
    private readonly isCrowded: (state: State) => boolean,
  ) {
    super(followed);
  }

  static async resuming<State, Event, T>(
    followed: Followed<State>,
    view: (change: Change<State, Event>) => T,
    resume: string | null | undefined,
    isCrowded: (state: State) => boolean,
  ): Promise<Source<T>> {
    const { engine, kind, id } = followed;
    const version = resume == null ? 0 : versionIn(resume);
    const [last] = version > 0 ? await engine.events(kind, id, version - 1, 1).catch(() => []) : [];
    return new ChangeSource(
      followed,
      view,
      last && cursorOf(last) === resume ? -version : undefined,
      isCrowded,
    );
  }

  override open(changed: () => void): void {
    let untold = 0;
    const tell = () => {
      clearTimeout(this.gap);
      const state = untold > 0 ? this.watch?.head().state : undefined;
      this.gap = state && this.isCrowded(state) ? setTimeout(tell, gapMs) : undefined;
      if (untold > 0) changed();
      untold = 0;
    };
    // Before so many have come that readers would need the whole state.
    super.open(() => (++untold >= mostEvents / 2 || !this.gap) && tell());
  }

  override close(): void {
    clearTimeout(this.gap);
    super.close();
  }

  next(cursor: number | undefined, payer: Payer) {
    const head = this.head();
    if (!head || head.version === cursor) return undefined;
    const from = Math.abs(cursor ?? Infinity);
    const missing = head.version - from;
    if (missing < 0 || missing > mostEvents) return this.deliver(head, undefined);
    return this.eventsAfter(from, missing, payer, (events) =>
      this.deliver(head, events.length < missing ? undefined : events),
    );
  }

  private deliver(head: Versioned<State>, events: StampedEvent[] | undefined): Delivery<T> {
    const change = { head, cursor: cursorOf(head), events } as Change<State, Event>;
    return {
      values: [this.view(change)],
      cursor: head.version,
      key: `${head.version} ${events?.length ?? 'all'}`,
    };
  }
}
