import type { PrismaClient } from '#prisma';
import type { Engine } from '../engine/engine.ts';
import type { Game, Outcome, Typed, Unchecked, Versioned } from '../engine/game.ts';
import { orThrow } from '../engine/refusal.ts';
import { bounded } from '../engine/unavailable.ts';
import * as fields from '../input/fields.ts';
import { EventSource } from './live/event-source.ts';
import { ListSource, type ListUpdate } from './live/list-source.ts';
import type { Source } from './live/source.ts';
import { StateSource } from './live/state-source.ts';
import { publicEvents, type GameEvent } from './public-events.ts';

/** What every resolver is given. Only root fields may use it: subscribers share the rest of an execution. */
export interface Context {
  readonly caller: Caller;
}

export interface Services {
  readonly engine: Engine;
  readonly prisma: PrismaClient;
  readonly games: readonly Game[];
}

/**
 * One client's way to the games, and the only one that resolvers and routes have. Ids are taken as the
 * client spelt them. A refusal is thrown as `Refused`.
 */
export class Caller {
  constructor(private readonly services: Services) {}

  get games(): readonly Game[] {
    return this.services.games;
  }

  async execute<S, C extends Typed, E extends Typed>(
    game: Game<S, C, E>,
    id: string,
    command: NoInfer<C | Unchecked<C>>,
    requestId?: string | null,
  ): Promise<Outcome<S, E>> {
    const stream = orThrow(game.streamId(id));
    const checked = orThrow(game.check(command));
    return this.services.engine.execute(game, stream, checked, {
      requestId:
        requestId == null ? undefined : orThrow(fields.parse(fields.requestId, requestId, 'requestId')),
    });
  }

  /** The state with every write acknowledged so far. A stream with no events is at version 0. */
  async read<S, C extends Typed, E extends Typed>(game: Game<S, C, E>, id: string): Promise<Versioned<S>> {
    return this.services.engine.read(game, orThrow(game.streamId(id)));
  }

  /** Queries the rows that serve lists. */
  async rows<T>(query: (prisma: PrismaClient) => Promise<T>): Promise<T> {
    return bounded(query(this.services.prisma));
  }

  async events(game: Game, id: string, after: number, first: number): Promise<GameEvent[]> {
    return publicEvents(
      game,
      await this.services.engine.events(game, orThrow(game.streamId(id)), after, first),
    );
  }

  /**
   * For a subscription's `subscribe`: the stream's state as `view` shows it, at once and after each
   * change. `view` may throw `Refused`.
   */
  follow<S, C extends Typed, E extends Typed, T>(
    game: Game<S, C, E>,
    id: string,
    view: (current: Versioned<S>) => T,
  ): Source<T> {
    return new StateSource(this.services.engine, game, orThrow(game.streamId(id)), view);
  }

  followEvents(game: Game, id: string, after: number): Source<GameEvent> {
    return new EventSource(this.services.engine, game, orThrow(game.streamId(id)), after);
  }

  /** Every stream of a game that is in use, then those that change. */
  followList<S, C extends Typed, E extends Typed>(
    game: Game<S, C, E>,
    list: { inUse: (state: S) => boolean; ids: (prisma: PrismaClient) => Promise<string[]> },
  ): Source<ListUpdate<S>> {
    return new ListSource(this.services.engine, game, list.inUse, () => this.rows(list.ids));
  }
}
