import type { BuiltInGame, GameSettings } from '#modules.ts';
import type { AnyGame } from './game/definition.ts';
import type { Calls, Routes } from './inside/types.ts';

/** The command's settings, under the names of its flags, and the games. None is read from the environment. */
export interface PlacarOptions extends Partial<GameSettings> {
  /** Your own games. */
  readonly games?: readonly AnyGame[];
  /** Which of Placar's games to serve beside them. Left out, it is all. */
  readonly builtIn?: readonly BuiltInGame[];
  /** Your own routes on the same port, as `{ 'GET /hello/:name': (request, { params }) => Response.json(params) }`. */
  readonly routes?: Routes;
  /** 4000 unless given. With 0 it is any free one. */
  readonly port?: number;
  /** 127.0.0.1 unless given. Any other needs `apiKey` or `open`. */
  readonly host?: string;
  /** A MongoDB replica set or sharded cluster, in place of the embedded one. */
  readonly databaseUrl?: string;
  /** The embedded database's files: ./.placar unless given. */
  readonly dataDir?: string;
  /** The mongod program to embed. */
  readonly mongod?: string;
  /** The address that other devices use, which links and QR codes carry. */
  readonly publicUrl?: string;
  /** The venue's time zone, such as America/Sao_Paulo: the machine's unless given. */
  readonly timeZone?: string;
  /** The operator key. Every write then needs it, or a token. */
  readonly apiKey?: string;
  /** Reads need the key or a token too. */
  readonly private?: boolean;
  /** Past games, results and people need the key or a token. With an `apiKey`, it is on unless false. */
  readonly privateHistory?: boolean;
  /** With no key, allows a `host` beyond loopback, and requests through a proxy. `direct` allows only the first. */
  readonly open?: boolean | 'direct';
  /** Other origins whose pages may call the server. */
  readonly origins?: readonly string[];
  /** Operations a second for one client: 1,000 unless given, or 0 for no limit. */
  readonly rateLimit?: number;
  /** The proxies whose X-Forwarded-For is believed. */
  readonly trustProxy?: readonly string[];
  /** The least that is logged, on standard error. */
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  /** The addresses to which each result is posted. */
  readonly webhooks?: readonly string[];
  /** What signs the posts to an address with no `#secret=` of its own. Give two while it is being changed. */
  readonly webhookSecret?: string | readonly string[];
  /** A new receiver is not sent the results up to this number. */
  readonly webhooksAfter?: number;
}

/** A running server. Its calls are the operator's. If the embedded database dies, it logs why and stops. */
export interface Placar extends Calls {
  /** Such as http://127.0.0.1:4000. GraphQL is at /graphql. */
  readonly url: string;
  /** Answers the calls in flight, and closes everything. It may be called again. */
  readonly stop: () => Promise<void>;
}
