import type { Engine } from '../../engine/engine.ts';
import type { Game, Versioned } from '../../engine/game.ts';
import type { Delivery, Source } from './source.ts';
import { StreamSource } from './stream-source.ts';

/** A stream's newest state. A reader that is behind skips to it. */
export class StateSource<State, T> extends StreamSource<State> implements Source<T> {
  constructor(
    engine: Engine,
    game: Game<State>,
    id: string,
    private readonly view: (current: Versioned<State>) => T,
  ) {
    super(engine, game, id);
  }

  next(cursor: number | undefined): Delivery<T> | undefined {
    const head = this.watch?.head();
    if (!head || head.version === cursor) return undefined;
    return { values: [this.view(head)], cursor: head.version, key: String(head.version) };
  }
}
