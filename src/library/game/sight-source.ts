import type { Caller } from '#api/caller.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import { StreamSource } from '#api/live/stream-source.ts';
import type { ServedGame, Sight } from './served.ts';
import type { State } from './state.ts';
import type { Viewer } from './viewer.ts';

/** A game's newest state as one viewer sees it. At a table, a sitter counts as connected while it is open. */
export class SightSource<T> extends StreamSource<State> implements Source<T> {
  readonly restartable = true;
  private readonly viewer: Viewer;
  /** Counts the changes of state and of who is connected. */
  private tick = 0;
  private attending: { readonly sitter: string; readonly leave: () => void } | undefined;
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly served: ServedGame,
    caller: Caller,
    id: string,
    private readonly asked: string | undefined,
    private readonly shown: (sight: Sight) => T,
  ) {
    const viewer = served.viewer(caller, asked);
    super(caller.follow(served.kind, id, viewer.key));
    this.viewer = viewer;
  }

  override open(changed: () => void): void {
    const tell = () => {
      this.tick += 1;
      changed();
    };
    super.open(tell);
    this.unwatch = this.served.attendance.watch(this.followed.id, tell);
  }

  next(cursor: number | undefined): Delivery<T> | undefined {
    const head = this.head();
    if (!head || cursor === this.tick) return undefined;
    const sight = this.served.sight(this.viewer, head, this.asked);
    this.attend(this.viewer.sitterIn(head.state)?.id);
    return { values: [this.shown(sight)], cursor: this.tick, key: String(this.tick) };
  }

  override close(): void {
    super.close();
    this.unwatch?.();
    this.attend(undefined);
  }

  private attend(sitter: string | undefined): void {
    if (sitter === this.attending?.sitter) return;
    this.attending?.leave();
    this.attending =
      sitter === undefined
        ? undefined
        : { sitter, leave: this.served.attendance.enter(this.followed.id, sitter) };
  }
}
