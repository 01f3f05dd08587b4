import { clockOn } from './clock.ts';
import { Connection } from './connection.ts';
import { request } from './http.ts';
import { intentionsOn, type Intention, type IntentionOptions, type IntentionStorage } from './intention.ts';
import type { Operation, QueryOptions, Subscriber } from './operation.ts';
import { Socket } from './socket.ts';
import { bearer, faultOf, watchTokens, type TokenWatcher } from './tokens.ts';

export interface ClientOptions {
  /** The server's address, such as http://127.0.0.1:4000. */
  readonly url: string;
  /** The key or a token, or a game's token and then a personal link's. */
  readonly token?: string | readonly string[] | undefined;
  /** Where intentions are kept. In a browser it is `sessionStorage` unless given. */
  readonly storage?: IntentionStorage;
}

/** One connection to Placar, which mends itself. A call that comes to nothing rejects with a `Refusal`. */
export interface Client {
  /** A query's result. It waits through any loss of connection. */
  readonly query: <Result, Variables>(
    operation: Operation<Result, Variables>,
    variables?: Variables,
    options?: QueryOptions,
  ) => Promise<Result>;
  /** Follows a subscription through any loss of connection, and gives the way to stop. */
  readonly subscribe: <Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: Variables,
    subscriber: Subscriber<Result, Variables>,
  ) => () => void;
  /** Short for `intend().mutate`. */
  readonly mutate: Intention['mutate'];
  /** Makes an intention, with a new request id. */
  readonly intend: (options?: IntentionOptions) => Intention;
  /** The intention that was kept under this name and never answered, with the variables to send again. */
  readonly recall: (name: string) => (Intention & { readonly variables: object }) | undefined;
  /** Gets a file from a REST path, with the token that a plain link could not carry. It is tried once. */
  readonly download: (path: string) => Promise<Blob>;
  /** The server's time, as `Date.now()` would give it there. Until it has been measured, it is this device's. */
  readonly now: () => number;
  /** Measures the server's time. `now` does so by itself, but does not wait for it. */
  readonly syncClock: () => Promise<void>;
  /** Why the server does not take a token, or null where it does. */
  readonly faultOf: (token: string) => Promise<string | null>;
  /** Tells when one of this client's tokens ends, and gives the way to stop. */
  readonly watchTokens: (watcher: TokenWatcher) => () => void;
  /** Ends the subscriptions, rejects the queries and mutations that are waiting, and closes the socket for good. */
  readonly close: () => void;
}

export function clientOver(webSocketImpl: unknown, { url, token, storage }: ClientOptions): Client {
  if (!/^https?:\/\//.test(url)) throw new TypeError(`The url must begin with http:// or https://: ${url}`);
  const { origin } = new URL(url);
  const tokens = [token ?? []].flat().filter(Boolean);
  const site = { origin, authorization: bearer(tokens) };
  const connection = new Connection(new Socket(origin, site.authorization, webSocketImpl));
  const { intend, recall } = intentionsOn(connection, site, storage);
  return {
    query: (operation, variables, options) => connection.ask(operation, variables, options),
    subscribe: (operation, variables, subscriber) => connection.run(operation, variables, subscriber),
    mutate: (operation, variables) => intend().mutate(operation, variables),
    intend: (options) => intend(options),
    recall,
    download: (path) => request(site, path, (response) => response.blob()),
    ...clockOn(connection),
    faultOf: (other) => faultOf(origin, other),
    watchTokens: (watcher) => watchTokens(connection, origin, tokens, watcher),
    close: () => connection.close(),
  };
}
