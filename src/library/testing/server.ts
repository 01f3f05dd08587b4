import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusalOf, type GraphqlError } from '#client/refusal.ts';
import { createPlacar, type AnyGame, type Calls, type PlacarOptions } from '../index.ts';

export interface TestServer extends Pick<Calls, 'send' | 'read'> {
  /** It may change with a restart. */
  readonly url: string;
  /**
   * Runs a query or a mutation, with the token or else as the operator, and gives its data. An empty token is none.
   * A refusal is thrown as an error that has its `code` and `details`.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a test reads what it asked for
  call<Data = any>(query: string, variables?: Record<string, unknown>, token?: string): Promise<Data>;
  /** Stops the server, and starts another on the same data. */
  restart(): Promise<void>;
  /** Stops the server, and deletes its data. */
  stop(): Promise<void>;
}

interface Answer<Data> {
  readonly data: Data;
  readonly errors?: readonly GraphqlError[];
}

/** Tests of the rules run before the pages are built, too. */
function withoutMissingPages(game: AnyGame & { readonly pages?: unknown }): AnyGame {
  const { pages, ...rest } = game;
  return pages instanceof URL && !existsSync(pages) ? rest : game;
}

/** A real server on a free port and a temporary database. */
export async function startTestServer(
  options: Omit<PlacarOptions, 'dataDir' | 'databaseUrl'> = {},
): Promise<TestServer> {
  const dataDir = await mkdtemp(join(tmpdir(), 'placar-test-'));
  const discard = () => rm(dataDir, { recursive: true, force: true });
  const games = options.games?.map(withoutMissingPages) ?? [];
  const start = () => createPlacar({ port: 0, logLevel: 'error', rateLimit: 0, ...options, games, dataDir });
  let placar = await start().catch(async (error: unknown) => {
    await discard();
    throw error;
  });
  return {
    get url() {
      return placar.url;
    },
    send: (game, id, command, ...rest) => placar.send(game, id, command, ...rest),
    read: (game, id, which) => placar.read(game, id, which),
    async call<Data>(query: string, variables = {}, token?: string) {
      if (token === undefined) return placar.call<Data>(query, variables);
      const response = await fetch(`${placar.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify({ query, variables }),
      });
      const { data, errors: [error] = [] } = (await response.json()) as Answer<Data>;
      if (error) throw refusalOf(error);
      return data;
    },
    async restart() {
      await placar.stop();
      placar = await start();
    },
    async stop() {
      await placar.stop();
      await discard();
    },
  };
}
