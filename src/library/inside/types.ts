import type { z } from 'zod';
import type { Seating, ViewOf } from '#client/table/types.ts';
import type { AnyGame, Frozen } from '../game/definition.ts';

/** A game at one version, as one seat or the public sees it. */
export interface Seen<Game = AnyGame> {
  readonly id: string;
  readonly version: number;
  readonly view: ViewOf<Game>;
  /** Whose view it is. The public's has none. */
  readonly seat?: string;
  /** Only a game with a `table` has it. */
  readonly seating?: Seating;
}

export interface SendOptions {
  /** A call that is made again with the same one applies once. */
  readonly requestId?: string | undefined;
  /** At any other version, the call is STALE. */
  readonly ifVersion?: number | undefined;
}

type CommandsOf<Game> = Game extends { readonly commands: infer Commands }
  ? Commands
  : Record<string, z.ZodObject>;

/** The fields may be left out where none is needed. */
type Sending<Fields> = object extends Fields
  ? [fields?: Fields, options?: SendOptions]
  : [fields: Fields, options?: SendOptions];

/**
 * A server's API with no HTTP on the way. Each call rejects with a `Refusal` where a client's would be refused. Where a
 * game's own rule throws, `send` and `read` reject with that error. After `stop()`, each call is UNAVAILABLE.
 */
export interface Calls {
  /** Gives a command, and then the game as the command's seat sees it. */
  readonly send: <Game extends AnyGame, Name extends keyof CommandsOf<Game> & string>(
    game: Game,
    id: string,
    command: Name,
    ...rest: Sending<Frozen<z.input<CommandsOf<Game>[Name]>>>
  ) => Promise<Seen<Game>>;
  /** With no seat, it gives the caller's own view, which for the operator is the public's. */
  readonly read: <Game extends AnyGame>(
    game: Game,
    id: string,
    options?: { readonly seat?: string | undefined },
  ) => Promise<Seen<Game>>;
  /** Runs any query or mutation, and gives its data. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a caller reads what it asked for
  readonly call: <Data = any>(query: string, variables?: Record<string, unknown>) => Promise<Data>;
}

/** Whoever has sent a request. Their calls have their rights, and no more. */
export interface RouteCaller extends Calls {
  /** `TOKEN` is any other token in force, such as a sitter's. On an open server, a caller with none is the `OPERATOR`. */
  readonly role: 'OPERATOR' | 'DESK' | 'READER' | 'INVITATION' | 'TOKEN' | 'NOBODY';
  /** The id of the registered person whose link they hold. */
  readonly person: string | undefined;
}

export interface RouteContext {
  /** What stood for each `:name` of the path. */
  readonly params: Readonly<Record<string, string>>;
  readonly caller: RouteCaller;
  /** The operator's calls, whoever has sent the request. */
  readonly placar: Calls;
}

/** Its reply has `Cache-Control: no-store` and a Content-Security-Policy that allows nothing, unless it sets its own. */
export type RouteHandler = (request: Request, context: RouteContext) => Response | Promise<Response>;

/** By method and path, such as `GET /hello/:name`. */
export type Routes = Readonly<Record<string, RouteHandler>>;
