import type { Engine, StampedEvent } from '../../engine/engine.ts';
import type { Game, Stamp, Typed } from '../../engine/game.ts';
import { publicEvents, type GameEvent } from '../public-events.ts';
import type { Delivery, Source } from './source.ts';
import { StreamSource } from './stream-source.ts';

const pageSize = 100;

/** Every event of a stream, in order. A reader that is far behind is served from the journal. */
export class EventSource extends StreamSource<unknown> implements Source<GameEvent> {
  /** The newest events, with no gap between them or before the stream's head. */
  private recent: StampedEvent[] = [];

  constructor(
    engine: Engine,
    game: Game,
    id: string,
    private readonly after: number,
  ) {
    super(engine, game, id);
  }

  protected override heard({ version, at }: Stamp, event?: Typed): void {
    if (!event) this.recent = [];
    else if (this.recent.push({ version, at, event }) > pageSize) this.recent.shift();
  }

  next(cursor = this.after) {
    const missing = (this.watch?.head().version ?? 0) - cursor;
    if (missing <= 0) return undefined;
    if (missing <= this.recent.length) return this.deliver(cursor, this.recent.slice(-missing));
    return this.engine
      .events(this.game, this.id, cursor, pageSize)
      .then((events) => this.deliver(cursor, events));
  }

  private deliver(from: number, events: StampedEvent[]): Delivery<GameEvent> {
    const cursor = from + events.length;
    return { values: publicEvents(this.game, events), cursor, key: `${from}-${cursor}` };
  }
}
