// placar/client for Node, which has no WebSocket of its own before version 22.
// eslint-disable-next-line no-restricted-imports -- no browser loads this file
import { WebSocket } from 'ws';
import type { AnyGame } from '#library/game/definition.ts';
import { clientOver, type Client, type ClientOptions } from './client.ts';
import { tableOver } from './table/connect.ts';
import type { Table, TableOptions } from './table/types.ts';

export * from './index.ts';

/** How long a dead connection keeps the process alive once it is closed. The types of `ws` lack this option. */
const closing: object = { closeTimeout: 1000 };

class NodeSocket extends WebSocket {
  constructor(url: string, protocol: string) {
    super(url, protocol, closing);
    // Closed while it connects, it reports an error after graphql-ws has stopped listening, which would end the process.
    this.on('error', () => undefined);
  }
}

export const createClient = (options: ClientOptions): Client => clientOver(NodeSocket, options);

export const connect = <Game extends AnyGame = AnyGame>(options: TableOptions = {}): Table<Game> =>
  tableOver(NodeSocket, options);
